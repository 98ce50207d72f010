import PlatterCore
import PlatterLayout
import PlatterPicture

// Accessories are the views that are attached to a menu or a preview, such as a bar of reactions.
extension Painter {
  /// An accessory grows from this share of its size, as a menu of iOS 18 does.
  private static let accessoryStartScale = 0.2

  func accessories() -> [Node] {
    guard moment.fade > 0 else { return [] }

    let leaving = previous.accessories.filter { old in
      !layout.accessories.contains { $0.id == old.id }
    }
    let leavingNodes = leaving.map { accessory in
      node(of: accessory, in: accessory.frame, presence: 1 - moment.change, entrance: nil)
    }
    return layout.accessories.map(node(ofShown:)) + leavingNodes
  }

  /// Paints an accessory of the current layout. If the previous layout lacks the accessory, it is
  /// coming in. Otherwise it moves from its old place to its new place.
  private func node(ofShown accessory: AccessoryLayout) -> Node {
    guard let old = previous.accessories.first(where: { $0.id == accessory.id }) else {
      return node(
        of: accessory, in: accessory.frame, presence: moment.change, entrance: moment.entrance)
    }

    // If the number of accessories has changed, `moment.entrance` belongs to another accessory that
    // is coming in. This accessory's children must not pop in again then.
    let entersWithMenu = previous.accessories.count == layout.accessories.count
    return node(
      of: accessory,
      in: old.frame.mixed(with: accessory.frame, moment.change),
      presence: 1,
      entrance: entersWithMenu ? moment.entrance : nil)
  }

  /// `presence` goes from 0 to 1 as a timeline shows the accessory, and back to 0 as the timeline
  /// hides it. `entrance` is the seconds since its children began to pop in, if they are doing so.
  private func node(
    of accessory: AccessoryLayout, in frame: Rect, presence: Double, entrance: Double?
  ) -> Node {
    // The point that the accessory grows from moves along with its frame.
    let origin = accessory.origin + (frame.origin - accessory.frame.origin)
    var placement = Transform.mapping(accessory.view.frame, to: frame)
    var opacity = presence.clampedToUnit * moment.fade.clampedToUnit

    switch accessory.transition {
    case .none:
      // Without a transition, the accessory is either fully shown or hidden.
      opacity = opacity.rounded()
    case .fade:
      break
    case .scale, .pop:
      let scale = Self.accessoryStartScale.mixed(with: 1, presence * moment.open)
      placement = placement.then(.scale(scale, about: origin))
    }

    var childProgress: ((Int) -> Double)?
    if accessory.transition == .pop, let seconds = entrance {
      childProgress = { child in look.motion.popProgress(of: child, at: seconds) }
    }

    // `lag` moves the accessory along with the preview while that is still opening.
    return .group(
      name: accessory.id,
      transform: placement.then(.translation(lag(at: origin))),
      opacity: opacity,
      [views.node(accessory.view, entrance: childProgress)])
  }
}
