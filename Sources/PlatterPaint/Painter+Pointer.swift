import PlatterCore
import PlatterLayout
import PlatterPicture

extension Painter {
  /// The mouse pointer, or the finger's mark.
  func pointer() -> [Node] {
    guard layout.traits.hasPointer else { return finger() }
    guard let source = layout.source, moment.fade > 0 else { return [] }
    let resting = (previous.pointerPosition ?? source.point).mixed(
      with: layout.pointerPosition ?? source.point, moment.change)
    let shape = layout.traits.style.isMac ? Self.arrow : Self.dot
    return [.group(transform: .translation(resting), opacity: moment.fade.unit, shape)]
  }

  private func finger() -> [Node] {
    guard layout.scene.output.showsTouches, moment.touch > 0 else { return [] }
    let rest = layout.bounds.center
    let center = (previous.pointerPosition ?? rest).mixed(
      with: layout.pointerPosition ?? rest, moment.change)
    let disc = Path(circleAt: center, radius: 27.0.mixed(with: 21, moment.touch))
    return [
      .group(
        opacity: moment.touch.unit,
        [.fill(disc, RGBA(0x8e8e93, alpha: 0.45)), .stroke(disc, width: 1.5, .white.faded(0.85))])
    ]
  }

  /// With its tip at the origin.
  private static var arrow: [Node] {
    let outline = Path(
      polygon: [
        Point(0, 0), Point(8.6, 8.8), Point(4.9, 8.9), Point(7.1, 14.1), Point(5.2, 14.9),
        Point(3, 9.6), Point(0, 12.2),
      ])
    let rim = Node.stroke(outline, width: 2.2, .white)
    return [
      .effect(.shadow(Shadow(.black.faded(0.4), sigma: 1.2, offset: Point(0, 1)), content: [rim])),
      rim,
      .fill(outline, .black),
    ]
  }

  private static var dot: [Node] {
    [.fill(Path(circleAt: .zero, radius: 9.5), RGBA(0x77777c, alpha: 0.5))]
  }
}

extension Layout {
  /// On the highlighted row, past its title; else where the source was pressed.
  fileprivate var pointerPosition: Point? {
    let serial = scene.menu.highlight.flatMap { try? item(named: $0).serial }
    for menu in menus.reversed() {
      guard
        let row = menu.rows.first(where: {
          $0.serial == serial && serial != nil && $0.kind != .header
        })
      else { continue }
      let frame = menu.frame(of: row)
      let title = row.text.map { menu.transform(of: row).apply($0.frame) } ?? frame
      let words = traits.isRightToLeft ? frame.maxX - title.minX : title.maxX - frame.minX
      let reach = min(max(words + 14, frame.width * 0.72), frame.width - 12)
      return Point(traits.isRightToLeft ? frame.maxX - reach : frame.minX + reach, frame.midY - 2)
    }
    return source.map { $0.point + scene.drag }
  }
}
