import PlatterCore
import PlatterPicture
import PlatterScene

/// Lays out single rows of a vertical menu. Positions are worked out from the leading edge. In a
/// right-to-left scene, each part is mirrored as the last step. Sizes and colours come from the
/// *look*, the table of numbers for one system version.
struct RowBuilder {
  /// The highlighted rows, each given by its item's serial, or identifying number.
  struct Highlights {
    /// The row under the finger or pointer.
    var active: Int?
    /// The rows whose submenus are open.
    var inactive: [Int] = []
  }

  /// How a piece of text in a row is set.
  struct Lettering {
    var size: Double
    var weight = Weight.regular
    var color: RGBA
    var maxLines: Int
    /// Nil for the usual height of lines at this size.
    var lineHeight: Double?
    /// 0 for the leading edge, and 0.5 for the centre.
    var alignment = 0.0
  }

  let context: LayoutContext
  let columns: MenuColumns
  let width: Double
  let highlights: Highlights

  var metrics: MenuMetrics { context.look.menu }
  var colors: MenuColors { context.look.menuColors }

  // MARK: Breaks and headers

  func sectionBreak(at top: Double, height: Double) -> RowLayout {
    var row = RowLayout(.divider, frame: Rect(0, top, width, height))

    var shape = row.frame
    if let inset = metrics.breakInset {
      let y = top + (height - metrics.breakLine) / 2
      shape = Rect(inset, y, width - 2 * inset, metrics.breakLine)
    }
    row.backgrounds = [.fill(shape, colors.sectionBreak)]
    return row
  }

  /// A row with the title of a menu or a section. `height` is the row's height for a title of one
  /// line, and further lines add to it.
  func header(_ title: String, at top: Double, height: Double, baseline: Double) -> RowLayout {
    let header = metrics.header
    let line = lineHeight(forSize: header.size) + header.lineSpacing
    let maxLines = metrics.maxLines == 1 ? 1 : max(header.wrappedLines, metrics.maxLines)
    let style = Lettering(
      size: header.size,
      weight: header.weight,
      color: colors.header,
      maxLines: maxLines,
      lineHeight: line,
      alignment: header.isCentered ? 0.5 : 0)

    let inset = header.isCentered ? metrics.trailingInset : columns.headerInset
    let room = width - inset - metrics.trailingInset
    let text = text(title, style, from: inset, room: room, baseline: top + baseline)

    let fullHeight = snapped(height + text.extraLines * line)
    var row = RowLayout(.header, frame: Rect(0, top, width, fullHeight), title: title)
    row.text = text
    return row
  }

  // MARK: Items

  /// The row of an item. With `isHeading`, it is the bold row that heads the item's own submenu.
  func row(
    _ node: MenuNode, at top: Double, in group: MenuGroup, isHeading: Bool = false
  ) throws(Failure) -> RowLayout {
    let item = node.item
    let isHighlighted = isActive(node) && !isHeading
    let color = textColor(of: item, isHighlighted: isHighlighted)
    let positions = columns.columns(in: group)

    var row = RowLayout(node, frame: Rect(0, top, width, metrics.rowHeight))
    if isHeading { row.kind = .header }
    row.title = item.shownTitle
    row.vibrancy = vibrancy(of: item)

    // The text comes first, since it decides the row's height.
    let titleStyle = Lettering(
      size: metrics.textSize,
      weight: isHeading ? metrics.headingWeight : Weight.regular,
      color: color,
      maxLines: context.scene.menu.maxLines ?? metrics.maxLines,
      lineHeight: metrics.lineHeight)
    let secondary =
      item.isDisabled ? color : readable(colors.secondary, isHighlighted: isHighlighted)
    addText(of: node, to: &row, from: positions.text, style: titleStyle, subtitleColor: secondary)
    row.backgrounds = backgrounds(of: node, in: row.frame, isHighlighted: isHighlighted)

    let middle = row.frame.midY + metrics.iconDrop
    if let x = iconCenter(of: node, positions: positions) {
      let weight = isHeading ? metrics.headingWeight : metrics.iconWeight
      let icon = try context.icon(of: item, size: metrics.iconSize, weight: weight, color: color)
      row.icon = icon?.placed(at: point(x, middle))
    }

    if node.isSubmenu {
      row.indicators.append(
        chevron(isOpen: isHeading, positions: positions, y: middle, color: color))
    }
    let chevronTakesCheckColumn = node.isSubmenu && metrics.trailingChevron == nil
    if item.state != .off, !chevronTakesCheckColumn {
      let mark: Indicator = item.state == .on ? .check : .dash
      let center = point(positions.check, middle)
      row.indicators.append(indicator(mark, size: metrics.check, at: center, color: color))
    }
    if let shortcut = item.shortcut, !node.isSubmenu, let firstLine = row.text?.lines.first {
      // A shortcut is as faint as a disabled title, even when its item is enabled.
      let keyColor = readable(colors.disabled, isHighlighted: isHighlighted)
      row.indicators += try keys(of: shortcut, baseline: firstLine.baseline, color: keyColor)
    }
    return row
  }

  /// Sets a row's title and subtitle, and makes the row tall enough for them.
  private func addText(
    of node: MenuNode, to row: inout RowLayout, from x: Double, style: Lettering,
    subtitleColor: RGBA
  ) {
    let item = node.item
    let room = width - x - trailingRoom(of: node)
    let subtitle = item.subtitle ?? ""

    let rise = subtitle.isEmpty ? 0 : metrics.subtitle.rise
    let baseline = row.frame.y + metrics.baseline - rise
    let title = text(
      item.shownTitle, style, from: x, room: room, baseline: baseline, at: item.position)
    row.text = title
    row.frame.height += title.extraLines * metrics.lineHeight

    if !subtitle.isEmpty {
      let size = metrics.subtitle.size
      let style = Lettering(size: size, color: subtitleColor, maxLines: style.maxLines)
      let baseline = title.lines[title.lines.count - 1].baseline + metrics.subtitle.advance
      let text = text(subtitle, style, from: x, room: room, baseline: baseline, at: item.position)
      row.subtitle = text
      row.frame.height += metrics.subtitle.height + text.extraLines * lineHeight(forSize: size)
    }
    row.frame.height = snapped(row.frame.height)
  }

  /// What a row's text leaves free at the trailing edge.
  private func trailingRoom(of node: MenuNode) -> Double {
    if let shared = columns.trailingRoom(of: node) { return shared }
    if let icon = trailingIcon(of: node) { return icon.room }
    if node.isSubmenu, let chevron = metrics.trailingChevron { return chevron.room }
    return metrics.trailingInset
  }

  /// The column of a row's icon, in looks that put icons at the trailing edge. If a submenu's
  /// chevron is at that edge too, the chevron either replaces the icon or moves all the menu's
  /// icons inward.
  private func trailingIcon(of node: MenuNode) -> MenuMetrics.TrailingColumn? {
    guard node.item.hasIcon, var column = metrics.trailingIcon else { return nil }

    guard let shift = metrics.chevronAfterIcon else {
      let isReplacedByChevron = node.isSubmenu && metrics.trailingChevron != nil
      return isReplacedByChevron ? nil : column
    }
    if columns.hasSubmenus {
      column.room += shift
      column.center += shift
    }
    return column
  }

  /// The distance from the leading edge to the centre of a row's icon, or nil if the row has no
  /// place for an icon.
  private func iconCenter(of node: MenuNode, positions: MenuMetrics.Columns) -> Double? {
    let hasLeadingIcons = metrics.withIcons != nil
    if hasLeadingIcons { return positions.icon }
    return trailingIcon(of: node).map { width - $0.center }
  }

  private func chevron(isOpen: Bool, positions: MenuMetrics.Columns, y: Double, color: RGBA) -> Node
  {
    // Unless the look has a trailing column for it, the chevron stands in the column of check
    // marks, moved inward by a fraction of its own width.
    var x = positions.check + metrics.chevron.size.width / metrics.leadingChevronDivisor
    if let column = metrics.trailingChevron { x = width - column.center }

    // The looks that put the chevron after the icon also draw it faintly.
    let isFaint = metrics.chevronAfterIcon != nil
    return indicator(
      isOpen ? .down : .forward,
      size: metrics.chevron,
      at: point(x, y),
      color: isFaint ? context.palette[.tertiaryLabel] : color)
  }

  private func indicator(
    _ indicator: Indicator, size: MenuMetrics.IndicatorSize, at center: Point, color: RGBA
  ) -> Node {
    var size = size
    if context.traits.accessibility.boldText { size.pen *= BoldText.penScale }
    return indicator.node(
      size, at: center, color: color, isRightToLeft: context.traits.isRightToLeft)
  }

  // MARK: Highlights and colours

  /// Whether the finger or pointer is on an item that responds to it.
  func isActive(_ node: MenuNode) -> Bool {
    highlights.active == node.serial && !node.item.isDisabled
  }

  private func backgrounds(of node: MenuNode, in frame: Rect, isHighlighted: Bool) -> [Node] {
    let highlightFrame = frame.grown(x: -metrics.highlightInset, y: 0)

    if isHighlighted {
      guard let glow = colors.touchGlow else { return highlight(highlightFrame) }
      let fingerCenter = point(width * metrics.fingerShare, frame.midY)
      let finger = Path(circleAt: fingerCenter, radius: metrics.rowHeight / 2)
      return [glow.cast(by: finger)] + highlight(highlightFrame)
    }

    if highlights.inactive.contains(node.serial), let gray = colors.inactiveHighlight {
      return [.fill(highlightFrame, radius: metrics.highlightRadius, gray)]
    }
    return []
  }

  func highlight(_ frame: Rect) -> [Node] {
    let fill = Node.fill(frame, radius: metrics.highlightRadius, colors.highlight)
    return Node.vibrant(colors.highlightVibrancy, [fill])
  }

  func textColor(of item: MenuItem, isHighlighted: Bool) -> RGBA {
    if isHighlighted, let color = colors.onHighlight { return color }
    if item.isDisabled { return colors.disabled }
    if item.isLoading { return colors.secondary }
    return item.isDestructive ? colors.destructive : colors.label
  }

  /// Returns `color`, unless the text lies on a highlight in the accent colour. A faint colour
  /// would be hard to read there, so the highlight's own text colour is returned.
  private func readable(_ color: RGBA, isHighlighted: Bool) -> RGBA {
    guard isHighlighted else { return color }
    return colors.onHighlight ?? color
  }

  /// How an item's text blends with the menu's material. Only text in the destructive colour
  /// blends, so this is nil for any other.
  func vibrancy(of item: MenuItem) -> Vibrancy? {
    let isRed = item.isDestructive && !item.isDisabled && !item.isLoading
    return isRed ? colors.destructiveVibrancy : nil
  }

  // MARK: Placing parts

  /// The point that is `x` from the leading edge.
  func point(_ x: Double, _ y: Double) -> Point {
    context.mirroredIfRightToLeft(Point(x, y), in: width)
  }

  func snapped(_ length: Double) -> Double { length.snapped(to: context.scale) }

  /// Text that starts `x` from the leading edge, and wraps or is cut off at a width of `room`.
  func text(
    _ string: String, _ style: Lettering, from x: Double, room: Double, baseline: Double,
    at position: FilePosition? = nil
  ) -> PlacedText {
    let span = Paragraph.Span(string, size: style.size, weight: style.weight)
    let block = context.typeset(
      [span], maxWidth: room, maxLines: style.maxLines, avoidsOrphan: true, at: position)

    let line = style.lineHeight ?? lineHeight(forSize: style.size)
    let top = baseline - ascent(size: style.size, lineHeight: line)
    return PlacedText(
      block,
      in: context.mirroredIfRightToLeft(Rect(x, top, max(0, room), line), in: width),
      alignment: context.mirroredIfRightToLeft(style.alignment),
      size: style.size,
      lineHeight: line,
      colors: [style.color])
  }
}

extension LayoutContext {
  /// An item's icon, or its spinner while it loads. `color` is used unless the item has its own.
  /// Without a `weight`, the icon has the weight that is usual in this look.
  func icon(of item: MenuItem, size: Double, weight: Int? = nil, color: RGBA) throws(Failure)
    -> IconDrawing?
  {
    if item.isLoading { return .spinner(size: size, color: color) }
    guard let icon = item.shownIcon else { return nil }

    let opacity = item.isDisabled ? look.menu.disabledImageOpacity : 1
    let ownColor = item.iconColor.map { palette[color: $0].faded(opacity) }
    let style = IconStyle(
      size: size,
      weight: weight ?? look.menu.iconWeight,
      color: ownColor ?? color,
      tintsImages: ownColor != nil,
      imageOpacity: opacity,
      photo: .init(side: size * look.menu.photoScale, isRound: item.hasRoundIcon))
    return try drawing(of: icon, style)
  }
}
