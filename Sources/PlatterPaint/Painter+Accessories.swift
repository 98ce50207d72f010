import PlatterCore
import PlatterLayout
import PlatterPicture

extension Painter {
  func accessories() -> [Node] {
    guard moment.fade > 0 else { return [] }
    let staying = layout.accessories.map { accessory in
      guard let old = previous.accessories.first(where: { $0.id == accessory.id }) else {
        return node(
          of: accessory, in: accessory.frame, presence: moment.change, entrance: moment.entrance)
      }
      let isOpening = previous.accessories.count == layout.accessories.count
      return node(
        of: accessory, in: old.frame.mixed(with: accessory.frame, moment.change), presence: 1,
        entrance: isOpening ? moment.entrance : nil)
    }
    let leaving = previous.accessories.filter { old in
      !layout.accessories.contains { $0.id == old.id }
    }
    return staying
      + leaving.map { node(of: $0, in: $0.frame, presence: 1 - moment.change, entrance: nil) }
  }

  /// `presence` is its own showing or hiding, apart from the menu's.
  private func node(
    of accessory: AccessoryLayout, in frame: Rect, presence: Double, entrance: Double?
  ) -> Node {
    let (growth, fade) = (presence * moment.open, presence.unit * moment.fade.unit)
    let origin = accessory.origin + (frame.origin - accessory.frame.origin)
    var placement = Transform.mapping(accessory.view.frame, to: frame)
    var opacity = fade
    switch accessory.transition {
    case .none: opacity = fade < 0.5 ? 0 : 1
    case .fade: break
    case .scale, .pop: placement = placement.then(.scale(0.2.mixed(with: 1, growth), about: origin))
    }
    let motion = look.motion
    let children = accessory.transition == .pop ? entrance : nil
    let view = views.node(
      accessory.view,
      entrance: children.map { seconds in { motion.popProgress(of: $0, at: seconds) } })
    return .group(
      name: accessory.id, transform: placement.then(.translation(lag(at: origin))),
      opacity: opacity, [view])
  }
}
