import PlatterCore
import PlatterPicture
import PlatterScene

/// Lays out single rows of a vertical menu. It works from the leading edge, and mirrors last.
struct RowBuilder {
  let context: LayoutContext
  let columns: MenuColumns
  let width: Double
  let highlighted: Set<Int>

  var metrics: MenuMetrics { context.look.menu }
  var inks: MenuInks { context.look.inks }

  func sectionBreak(at top: Double, height: Double) -> RowLayout {
    var row = RowLayout(.divider, frame: Rect(0, top, width, height))
    let line = metrics.breakInset.map { Rect($0, top + (height - 1) / 2, width - 2 * $0, 1) }
    row.plates = [.fill(line ?? row.frame, inks.sectionBreak)]
    return row
  }

  func header(_ title: String, at top: Double, height: Double? = nil, drop: Double = 0) -> RowLayout
  {
    let header = metrics.header
    let inset = header.isCentered ? metrics.trailingInset : columns.headerInset
    let text = text(
      title, size: header.size, weight: header.weight, color: inks.header,
      from: inset, room: width - inset - metrics.trailingInset,
      baseline: top + header.baseline + drop,
      maxLines: metrics.maxLines == 1 ? 1 : max(3, metrics.maxLines),
      alignment: header.isCentered ? 0.5 : 0)
    let extra = Double(text.lines.count - 1) * lineHeight(forSize: header.size)
    var row = RowLayout(
      .header, frame: Rect(0, top, width, snapped((height ?? header.height) + extra)), title: title)
    row.text = text
    return row
  }

  /// With `isHeading`, the bold row that heads the item's own submenu.
  func row(
    _ node: MenuNode, at top: Double, in group: MenuGroup, isHeading: Bool = false
  ) throws(Failure) -> RowLayout {
    let item = node.item
    let isLit = highlighted.contains(node.serial) && !item.isDisabled && !isHeading
    let ink = ink(of: item, isLit: isLit)
    let places = columns.columns(in: group)
    let chevron = node.groups == nil ? nil : metrics.trailingChevron
    // A trailing chevron takes the place of a trailing icon.
    let trailingIcon = item.hasPicture && chevron == nil ? metrics.trailingIcon : nil
    let room =
      columns.sharedTrailingRoom ?? chevron?.room ?? trailingIcon?.room ?? metrics.trailingInset

    let subtitle = item.subtitle.flatMap { $0.isEmpty ? nil : $0 }
    let maxLines = context.scene.menu.maxLines ?? metrics.maxLines
    let title = text(
      item.shownTitle, size: metrics.textSize, weight: isHeading ? 600 : 400, color: ink,
      from: places.text, room: width - places.text - room,
      baseline: top + metrics.baseline - (subtitle == nil ? 0 : metrics.subtitle.rise),
      maxLines: maxLines, lineHeight: metrics.lineHeight, at: item.position)
    var row = RowLayout(node, frame: Rect(0, top, width, metrics.rowHeight))
    row.frame.height += Double(title.lines.count - 1) * metrics.lineHeight
    (row.text, row.title) = (title, item.shownTitle)
    if let subtitle {
      let size = metrics.subtitle.size
      let text = text(
        subtitle, size: size, color: item.isDisabled ? ink : faint(inks.secondary, isLit: isLit),
        from: places.text, room: width - places.text - room,
        baseline: title.lines[title.lines.count - 1].baseline + metrics.subtitle.advance,
        maxLines: maxLines, at: item.position)
      row.subtitle = text
      row.frame.height +=
        metrics.subtitle.height + Double(text.lines.count - 1) * lineHeight(forSize: size)
    }
    row.frame.height = snapped(row.frame.height)
    if isHeading { row.kind = .header }
    if isLit { row.plates = [highlight(row.frame.grown(x: -metrics.highlightInset, y: 0))] }

    let middle = row.frame.midY + metrics.markDrop
    if let x = metrics.withIcons == nil ? trailingIcon.map({ width - $0.center }) : places.icon {
      row.icon = try context.picture(of: item, size: metrics.iconSize, ink: ink)?.placed(
        at: point(x, middle))
    }
    if node.groups != nil {
      let x = chevron.map { width - $0.center } ?? places.check + metrics.chevron.size.width / 5
      row.signs.append(
        sign(isHeading ? .down : .forward, metrics.chevron, at: point(x, middle), ink))
    }
    if item.state != .off, node.groups == nil || chevron != nil {
      row.signs.append(
        sign(
          item.state == .on ? .check : .dash, metrics.check, at: point(places.check, middle), ink))
    }
    if let shortcut = item.shortcut, node.groups == nil {
      row.signs += keys(
        shortcut, baseline: title.lines[0].baseline, color: faint(inks.disabled, isLit: isLit))
    }
    return row
  }

  func ink(of item: MenuItem, isLit: Bool) -> RGBA {
    if isLit, let ink = inks.onHighlight { return ink }
    if item.isDisabled { return inks.disabled }
    return item.isLoading ? inks.secondary : item.isDestructive ? inks.destructive : inks.label
  }

  func highlight(_ frame: Rect) -> Node {
    .fill(frame, radius: metrics.highlightRadius, inks.highlight)
  }

  func point(_ x: Double, _ y: Double) -> Point {
    context.directed(Rect(x, y, 0, 0), in: width).origin
  }

  func text(
    _ string: String, size: Double, weight: Int = 400, color: RGBA, from x: Double, room: Double,
    baseline: Double, maxLines: Int, lineHeight line: Double? = nil, alignment: Double = 0,
    at position: FilePosition? = nil
  ) -> PlacedText {
    let block = context.typeset(
      [.init(string, size: size, weight: weight)], maxWidth: room, maxLines: maxLines,
      avoidsOrphan: true, at: position)
    let line = line ?? lineHeight(forSize: size)
    let box = Rect(x, baseline - ascent(size: size, lineHeight: line), max(0, room), line)
    return PlacedText(
      block, in: context.directed(box, in: width), alignment: context.directed(alignment),
      size: size,
      lineHeight: line, colors: [color])
  }

  func snapped(_ length: Double) -> Double { length.snapped(to: context.scale) }

  private func faint(_ color: RGBA, isLit: Bool) -> RGBA {
    isLit ? inks.onHighlight ?? color : color
  }

  private func sign(_ sign: Sign, _ mark: MenuMetrics.Mark, at center: Point, _ ink: RGBA) -> Node {
    var bold = mark
    bold.pen *= context.traits.accessibility.boldText ? 1.25 : 1
    return sign.placed(bold, at: center, color: ink, isRightToLeft: context.traits.isRightToLeft)
      .node
  }

  /// The modifiers centred in columns, and the key at the start of its own.
  private func keys(_ shortcut: Shortcut, baseline: Double, color: RGBA) -> [Node] {
    guard let pitch = metrics.shortcuts?.modifierPitch else { return [] }
    // Keys are read from left to right in any language.
    if context.traits.isRightToLeft {
      return text(
        "\u{200E}" + shortcut.signs.joined(separator: "\u{2009}"), size: metrics.textSize,
        color: color, from: 0, room: width - metrics.trailingInset,
        baseline: baseline, maxLines: 1, alignment: 1
      ).nodes
    }
    return shortcut.signs.reversed().enumerated().flatMap { column, sign in
      let x = width - columns.keyInset - (column == 0 ? 0 : Double(column) * pitch + 1.25)
      return text(
        sign, size: metrics.textSize, color: color, from: x,
        room: column == 0 ? columns.keyInset : pitch,
        baseline: baseline, maxLines: 1, alignment: column == 0 ? 0 : 0.5
      ).nodes
    }
  }
}

extension LayoutContext {
  /// An item's icon or spinner, in its own colour if it has one.
  func picture(of item: MenuItem, size: Double, ink: RGBA) throws(Failure) -> IconDrawing? {
    if item.isLoading { return .spinner(size: size, color: ink) }
    guard let icon = item.shownIcon else { return nil }
    let opacity = item.isDisabled ? 0.4 : 1
    let own = item.iconColor.map { palette[color: $0].faded(opacity) }
    return try drawing(
      of: icon, size: size, weight: look.menu.iconWeight, color: own ?? ink,
      tintsImages: own != nil, imageOpacity: opacity
    )
  }
}
