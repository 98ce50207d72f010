import PlatterCore
import PlatterPicture
import PlatterScene

// Items that stand side by side, each in a cell. A small cell shows an icon, a medium one an icon
// over a label, and a palette a long row of icons. A cell with no icon shows its label instead.
extension RowBuilder {
  /// How many of a label's words are measured to find the longest word. Later words would not show
  /// in a cell.
  private static let measuredWords = 4
  /// A word that has to shrink is fitted to this fraction of the available width, so that rounding
  /// cannot make it wrap.
  private static let fitShare = 0.98

  private var compact: MenuMetrics.Compact { metrics.compact }

  /// One row of cells, from left to right. `next` is the group that follows it.
  func cells(
    _ nodes: [MenuNode], size: MenuSection.ElementSize, at top: Double, before next: MenuGroup?
  ) throws(Failure) -> [RowLayout] {
    let first = firstCellFrame(count: nodes.count, size: size, at: top, before: next)
    var cells: [RowLayout] = []
    for (index, node) in nodes.enumerated() {
      var frame = first
      frame.x += Double(index) * first.width
      cells.append(try cell(node, size: size, in: frame))
    }

    // A label of two lines makes every cell taller, so the backgrounds are made only now that the
    // row's height is known.
    let height = snapped(cells.map(\.frame.height).max() ?? 0)
    for (index, node) in nodes.enumerated() {
      var frame = cells[index].frame
      frame.height = height

      var backgrounds = cellBackgrounds(of: node, size: size, in: frame)
      if index > 0, size != .palette, metrics.separator > 0 {
        let line = Rect(snapped(frame.x), top, metrics.separator, height)
        backgrounds.append(.fill(line, colors.separator))
      }
      cells[index].frame = context.mirroredIfRightToLeft(frame, in: width)
      cells[index].backgrounds = backgrounds.map { .group(transform: mirror, [$0]) }
    }
    return context.traits.isRightToLeft ? cells.reversed() : cells
  }

  /// Flips a drawing across the menu in a right-to-left scene, and does nothing in any other.
  private var mirror: Transform {
    context.traits.isRightToLeft ? .scale(x: -1, y: 1, about: Point(width / 2, 0)) : .identity
  }

  private func firstCellFrame(
    count: Int, size: MenuSection.ElementSize, at top: Double, before next: MenuGroup?
  ) -> Rect {
    let height = compact.heights[size] ?? 0

    // On a Mac, a palette is a row of tags: small cells at a fixed pitch from the leading side.
    if let tags = compact.tags {
      let inset = columns.tagInset(before: next)
      let room = max(0, width - inset - compact.inset)
      return Rect(inset, top, min(tags.pitch, room / Double(count)), height)
    }

    var inset = compact.inset
    var shownCells = Double(count)
    if size == .palette {
      inset = max(inset, compact.leastPaletteInset)
      // A long palette ends in half a cell, which shows that it scrolls.
      let isLong = shownCells > compact.paletteCells + 1
      if isLong { shownCells = compact.paletteCells + 0.5 }
    }
    return Rect(inset, top, (width - 2 * inset) / shownCells, height)
  }

  private func cellBackgrounds(
    of node: MenuNode, size: MenuSection.ElementSize, in frame: Rect
  ) -> [Node] {
    if isActive(node) {
      if size == .palette { return [selectionBackground(in: frame, size: size)] }
      let inset = size == .small ? compact.smallOverlap / 2 : 0
      return highlight(frame.grown(x: 0, y: -inset))
    }

    // A cell has no room for a check mark, so a background shows that its item is on. An item with
    // a `selectedIcon` shows its state by that icon instead.
    if node.item.state != .off, node.item.selectedIcon == nil {
      return [selectionBackground(in: frame, size: size)]
    }
    return []
  }

  private func selectionBackground(in frame: Rect, size: MenuSection.ElementSize) -> Node {
    let selection = compact.selection
    let side = frame.shortSide - selection.inset
    let isLowCell = frame.height < metrics.rowHeight * selection.squareBelowRows
    let isSquare = size == .palette || isLowCell

    let rect =
      isSquare
      ? Rect(center: frame.center, size: Size(side, side))
      : frame.grown(by: -selection.inset)
    let radius = max(side / selection.sidePerRadius, metrics.highlightRadius)
    return .fill(rect, radius: radius, colors.label.faded(selection.opacity))
  }

  private func cell(
    _ node: MenuNode, size: MenuSection.ElementSize, in frame: Rect
  ) throws(Failure) -> RowLayout {
    let item = node.item
    let color = textColor(of: item, isHighlighted: false)
    var cell = RowLayout(node, frame: frame)
    cell.vibrancy = vibrancy(of: item)

    let loneIconSize = compact.tags?.iconSize ?? metrics.iconSize
    let iconSize = size == .medium ? compact.iconSize : loneIconSize

    // A label by itself is centred in the cell. Only a medium cell shows both an icon and a label.
    var baseline = frame.midY + compact.labelSize * baselineDrop
    if let icon = try context.icon(of: item, size: iconSize, color: color) {
      guard size == .medium else {
        cell.icon = icon.placed(at: point(frame.midX, frame.midY))
        return cell
      }
      cell.icon = icon.placed(at: point(frame.midX, frame.y + compact.iconCenter))
      baseline = frame.y + compact.labelBaseline
    }

    let room = frame.width - 2 * compact.labelPadding
    let mediumLines = min(compact.mediumLabelLines, context.scene.menu.maxLines ?? .max)
    let style = Lettering(
      size: labelSize(of: item, room: room),
      weight: compact.labelWeight,
      color: color,
      maxLines: size == .medium ? mediumLines : 1,
      alignment: 0.5)

    let x = frame.x + compact.labelPadding
    let label = text(
      item.shownTitle, style, from: x, room: room, baseline: baseline, at: item.position)
    cell.text = label
    cell.frame.height += label.extraLines * lineHeight(forSize: compact.labelSize)
    return cell
  }

  /// A label is set a little smaller if that keeps its longest word whole.
  private func labelSize(of item: MenuItem, room: Double) -> Double {
    let words = item.shownTitle.split(separator: " ").prefix(Self.measuredWords)
    let widths = words.map { word in
      context.width(
        of: String(word), size: compact.labelSize, weight: compact.labelWeight, at: item.position)
    }

    let scale = min(1, room * Self.fitShare / max(1, widths.max() ?? 0))
    // If the word would have to shrink too far, the label keeps its full size.
    return scale < compact.smallestLabelScale ? compact.labelSize : compact.labelSize * scale
  }
}
