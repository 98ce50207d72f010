import PlatterCore
import PlatterScene

// The ready-made screens are Platter's own drawings in the system's manner. Each file in this
// folder builds such screens from the basic kinds of view. The plain numbers in these files are the
// lengths of those drawings, in points. This file has the parts that the screens share.
extension ViewBuilder {
  /// The height of a bar and of the buttons in it.
  private static let barHeight = 44.0

  /// The distance from the screen's side to its content.
  var margin: Double { Look.systemMargin(screenWidth: context.device.size.width) }

  /// The colour of a bar that is fixed to the screen's edge. Newer systems have *floating* bars
  /// instead, whose buttons lie on glass over the content.
  static let barColor = Color(light: RGBA(0xf7f7f8), dark: RGBA(0x161618))
  var barFill: Fill { .color(Self.barColor) }

  /// Padding that keeps content `sides` points inside the safe area on both sides. The result's
  /// `left` is the leading side.
  func safePadding(sides: Double, top: Double = 0, bottom: Double = 0) -> Insets {
    let safe = context.mirroredIfRightToLeft(safeArea)
    return Insets(top: top, left: safe.left + sides, bottom: bottom, right: safe.right + sides)
  }

  /// A column that fills its room, and cuts off what is too long.
  func page(background: SystemColor = .background, _ parts: [ViewNode?]) -> ViewNode {
    ViewNode.column(parts).filling(.horizontal, .vertical).filled(background).clipped()
  }

  func hairline() -> ViewNode {
    ViewNode.box().sized(height: context.traits.hairline).filling(.horizontal).filled(.separator)
  }

  /// The large title of a page that has no bar. Without a title, it only keeps the safe area clear.
  func heading(_ title: String?) -> ViewNode {
    guard let title else { return .spacer(safeArea.top) }

    let top = safeArea.top > 0 ? safeArea.top + Self.largeTitlePadding.top : 16
    return ViewNode.text(title, .style(.largeTitle), weight: .bold)
      .padded(safePadding(sides: margin, top: top, bottom: 9))
  }

  /// A bar's button. `name` is its symbol. The button is on glass in a floating bar, and tinted in
  /// a fixed bar.
  func barButton(_ name: String) throws(Failure) -> ViewNode {
    guard metrics.hasFloatingBars else {
      return try symbol(name, size: 21, color: .tint).sized(width: 32, height: Self.barHeight)
    }
    let icon = try symbol(name, size: 19, weight: .medium, color: .label)
    return floating(icon.square(Self.barHeight))
  }

  /// Puts a view on a glass capsule.
  func floating(_ node: ViewNode) -> ViewNode {
    node.surface = barGlass()
    node.cornerRadius = Self.barHeight / 2
    return node
  }

  /// Cells in columns of equal width.
  func table(_ cells: [ViewNode], columns: Int, spacing: Size) -> ViewNode {
    let rows = stride(from: 0, to: cells.count, by: columns).map { start in
      // The last row is filled up with empty slots, so that its cells are as wide as the others.
      let slots = (start..<(start + columns)).map { index in
        let cell = index < cells.count ? cells[index].filling(.horizontal) : nil
        let slot = ViewNode.box([cell]).filling(.horizontal)
        // The slots share the row's width equally, whatever their content would need.
        slot.hasNoNaturalWidth = true
        return slot
      }
      return ViewNode.row(spacing: spacing.width, align: 0, slots)
    }
    return .column(spacing: spacing.height, rows)
  }
}
