import PlatterCore

extension Node {
  /// The bounding box of everything that the node draws, shadows included. Nil when it draws
  /// nothing.
  package var bounds: Rect? {
    switch self {
    case .group(let group): group.contentBounds.map(group.transform.apply)
    case .shape(let shape): shape.bounds
    case .text(let run): Rect(around: run.glyphs.lazy.compactMap(run.bounds(of:)))
    case .image(let image): image.frame
    case .effect(let effect): effect.bounds
    }
  }
}

extension [Node] {
  package var bounds: Rect? { Rect(around: lazy.compactMap(\.bounds)) }
}

extension Group {
  /// The bounds of the children's visible parts, before the group's transform is applied. Nil when
  /// nothing is visible.
  package var contentBounds: Rect? {
    guard opacity > 0, let unclipped = children.bounds else { return nil }
    guard let clip else { return unclipped }
    return unclipped.overlaps(clip.bounds) ? unclipped.intersection(clip.bounds) : nil
  }
}

extension Effect {
  package var bounds: Rect? {
    switch self {
    case .blur(_, _, _, let frame, _), .patch(let frame): frame
    case .material(_, let pane): pane.bounds
    case .isolated(let picture): picture.viewport.union(picture.stage)
    case .shadow(let shadow, let content): content.bounds.map(shadow.extent(around:))
    }
  }
}

extension GlyphRun {
  /// A glyph's bounding box. Nil for a glyph that draws nothing, such as a space.
  package func bounds(of glyph: Glyph) -> Rect? {
    switch glyph.drawing {
    case .outline(let path): path.isEmpty ? nil : placement(of: glyph).apply(path.bounds)
    case .image(_, let frame): placement(of: glyph).apply(frame)
    }
  }
}

extension Shape {
  package var bounds: Rect {
    guard let strokeWidth else { return path.bounds }
    return path.bounds.grown(by: strokeWidth / 2)
  }
}
