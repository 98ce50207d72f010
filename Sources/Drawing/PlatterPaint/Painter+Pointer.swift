import PlatterCore
import PlatterLayout
import PlatterPicture

extension Painter {
  /// The mouse pointer, or the mark of a finger.
  func pointer() -> [Node] {
    guard layout.traits.hasPointer else { return finger() }
    guard let source = layout.source, moment.fade > 0 else { return [] }

    let drawing = look.pointer == .arrow ? PointerArt.arrow : PointerArt.dot
    let position = movingPosition { $0.pointerPosition ?? source.point }
    return [.group(transform: .translation(position), opacity: moment.fade.clampedToUnit, drawing)]
  }

  private func finger() -> [Node] {
    guard layout.scene.output.showsTouches, moment.touch > 0 else { return [] }

    let center = movingPosition { $0.fingerPosition ?? $0.bounds.center }
    let mark = PointerArt.finger(at: center, touch: moment.touch)
    return [.group(opacity: moment.touch.clampedToUnit, mark)]
  }

  /// Interpolates between the `position` of the previous layout and the `position` of the current
  /// layout.
  private func movingPosition(_ position: (Layout) -> Point) -> Point {
    position(previous).mixed(with: position(layout), moment.change)
  }
}

/// This project's own drawings, in the manner of the system's. Lengths are points, chosen by eye.
private enum PointerArt {
  /// A Mac's arrow, with its tip at the origin.
  static var arrow: [Node] {
    let outline = Path(polygon: [
      Point(0, 0), Point(8.6, 8.8), Point(4.9, 8.9), Point(7.1, 14.1), Point(5.2, 14.9),
      Point(3, 9.6), Point(0, 12.2),
    ])
    // The white rim goes under the black fill, so only its outer half shows.
    let rim = Node.stroke(outline, width: 2.2, .white)
    let shadow = Shadow(.black.faded(0.4), sigma: 1.2, offset: Point(0, 1))
    return [.effect(.shadow(shadow, content: [rim])), rim, .fill(outline, .black)]
  }

  /// An iPad's pointer, around the origin.
  static var dot: [Node] {
    [.fill(Path(circleAt: .zero, radius: 9.5), RGBA(0x77777c, alpha: 0.5))]
  }

  /// A disc that shrinks as `touch` goes from 0 to 1, as if a finger came down on the screen.
  static func finger(at center: Point, touch: Double) -> [Node] {
    let hoveringRadius = 27.0
    let touchingRadius = 21.0
    let disc = Path(circleAt: center, radius: hoveringRadius.mixed(with: touchingRadius, touch))
    return [
      .fill(disc, RGBA(0x8e8e93, alpha: 0.45)),
      .stroke(disc, width: 1.5, .white.faded(0.85)),
    ]
  }
}

/// Where a pointer rests on a row, so that it hides none of the title. These numbers were chosen by
/// eye.
private enum PointerOnRow {
  /// If the title leaves room, the pointer is this share of the row's width from its leading edge.
  static let usualShare = 0.72
  /// In points, the least room after the title, and before the row's end.
  static let titleGap = 14.0
  static let endGap = 12.0
  /// An arrow hangs down from its tip, so the tip is put this many points above the row's middle.
  static let rise = 2.0
}

extension Layout {
  /// The pointer is on the highlighted row if there is one, and otherwise where the screen was
  /// pressed, moved by any drag.
  fileprivate var pointerPosition: Point? {
    position(onItem: highlightedSerial) ?? source.map { $0.point + scene.drag }
  }

  /// A finger is where a pointer would be, with one exception. If no row is highlighted and a
  /// submenu is open, the finger is on the item that opened the submenu.
  fileprivate var fingerPosition: Point? {
    position(onItem: highlightedSerial ?? menus.last?.owner) ?? pointerPosition
  }

  /// Where the pointer rests on an item's row. `serial` is the number that identifies the item. Nil
  /// if no open menu has the row.
  private func position(onItem serial: Int?) -> Point? {
    guard let serial else { return nil }

    for menu in menus.reversed() {
      let row = menu.rows.first { $0.serial == serial && $0.kind != .header }
      if let row { return pointerPosition(on: row, of: menu) }
    }
    return nil
  }

  private func pointerPosition(on row: RowLayout, of menu: MenuLayout) -> Point {
    let frame = menu.frame(of: row)
    let title = row.text.map { menu.transform(of: row).apply($0.frame) } ?? frame

    // These distances are from the row's leading edge.
    let titleEnd = traits.isRightToLeft ? frame.maxX - title.minX : title.maxX - frame.minX
    let wanted = max(titleEnd + PointerOnRow.titleGap, frame.width * PointerOnRow.usualShare)
    let distance = min(wanted, frame.width - PointerOnRow.endGap)

    let x = traits.isRightToLeft ? frame.maxX - distance : frame.minX + distance
    return Point(x, frame.midY - PointerOnRow.rise)
  }
}
