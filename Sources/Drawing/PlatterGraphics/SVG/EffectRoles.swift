import PlatterCore
import PlatterPicture

extension Picture {
  /// The same drawing, with each shadow and each material (frost or glass) wrapped in a group whose
  /// `role` describes it. Baking later turns these effects into images, but keeps the groups. The
  /// editable SVG can then write shapes and filters in place of the images.
  package var withEffectRoles: Picture {
    var picture = self
    picture.nodes = nodes.withEffectRoles(platterShadow: nil)
    return picture
  }
}

/// A shadow that is cast by shapes alone, and not by text or images. A filter on those shapes can
/// draw it.
private struct ShapeShadow {
  let shadow: Shadow
  let casters: [Shape]
}

extension [Node] {
  /// `platterShadow` is the drop shadow to attach to a material among these nodes.
  fileprivate func withEffectRoles(platterShadow: Shadow?) -> [Node] {
    // A platter is the panel of material that a menu lies on. If these nodes hold a platter and a
    // shadow with the same outline, the shadow becomes a filter on the platter, so that the two
    // resize together.
    let platter = lazy.compactMap(\.platterPane).first
    let shadowIndex = platter.flatMap(indexOfShadow(castBy:))
    let ownShadow = shadowIndex.flatMap { self[$0].shapeShadow?.shadow }

    return enumerated().map { index, node in
      if index == shadowIndex, let ownShadow {
        // The platter's filter draws this shadow. With no casters, this group writes nothing.
        return .group(role: .shadow(ownShadow, of: []), [node])
      }

      switch node {
      case .group(var group):
        let isPlatter = node.platterPane == platter
        group.children = group.children.withEffectRoles(platterShadow: isPlatter ? ownShadow : nil)
        return .group(group)
      case .effect(.material(_, let pane)):
        return .group(role: .material(pane, shadow: platterShadow), [node])
      case .effect(.isolated(let picture)):
        return .effect(.isolated(picture.withEffectRoles))
      default:
        guard let shapeShadow = node.shapeShadow else { return node }
        return .group(role: .shadow(shapeShadow.shadow, of: shapeShadow.casters), [node])
      }
    }
  }

  private func indexOfShadow(castBy pane: Pane) -> Int? {
    let outline = pane.path()
    return firstIndex { $0.shapeShadow?.casters.first?.path == outline }
  }
}

extension Node {
  /// The pane, or outline, of the platter that this node is. A platter is a group that starts with
  /// a material, and has no clip or transform. A group with erasers, the shapes that cut gaps in
  /// it, does not count, because the gaps would also cut through the platter's shadow.
  fileprivate var platterPane: Pane? {
    guard let group = asGroup, case .effect(.material(_, let pane)) = group.children.first else {
      return nil
    }

    let isPlain = group.erasers.isEmpty && group.clip == nil && group.transform == .identity
    return isPlain ? pane : nil
  }

  fileprivate var shapeShadow: ShapeShadow? {
    guard case .effect(.shadow(let shadow, let content)) = withoutClip else { return nil }

    var casters: [Shape] = []
    for node in content {
      guard case .shape(let shape) = node else { return nil }
      casters.append(shape)
    }
    return ShapeShadow(shadow: shadow, casters: casters)
  }

  /// If this node is a group that only clips a single child, the result is that child. Otherwise it
  /// is the node itself. This finds the shadow of glass, which is wrapped in such a clip.
  private var withoutClip: Node {
    guard let group = asGroup, group.children.count == 1 else { return self }
    return group.clip != nil && group.transform == .identity ? group.children[0] : self
  }
}
