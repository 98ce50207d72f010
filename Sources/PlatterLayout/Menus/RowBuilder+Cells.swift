import PlatterCore
import PlatterPicture
import PlatterScene

extension RowBuilder {
  /// Items side by side: small (icons), medium (icons over titles) or a palette.
  func cells(
    _ nodes: [MenuNode], size: MenuSection.ElementSize, at top: Double
  ) throws(Failure) -> [RowLayout] {
    let compact = metrics.compact
    let inset = size == .palette ? max(compact.inset, 6) : compact.inset
    // A long palette shows half a cell at its end, which tells that it scrolls.
    let isLong =
      size == .palette && Double(nodes.count) > compact.paletteCells + 1 && metrics.width != nil
    let cellWidth =
      (width - 2 * inset) / (isLong ? compact.paletteCells + 0.5 : Double(nodes.count))
    var cells: [RowLayout] = []
    for (index, node) in nodes.enumerated() {
      let frame = Rect(
        inset + Double(index) * cellWidth, top, cellWidth, compact.heights[size] ?? 0)
      cells.append(try cell(node, size: size, in: frame))
    }
    let height = snapped(cells.map(\.frame.height).max() ?? 0)
    for (index, node) in nodes.enumerated() {
      cells[index].frame.height = height
      let frame = cells[index].frame
      if highlighted.contains(node.serial), !node.item.isDisabled {
        cells[index].plates.append(
          size == .palette ? plate(in: frame, size: size) : highlight(frame))
      } else if node.item.state != .off, node.item.selectedIcon == nil {
        cells[index].plates.append(plate(in: frame, size: size))
      }
      if index > 0, size != .palette, metrics.separator > 0 {
        let line = Rect(snapped(frame.x), top, metrics.separator, height)
        cells[index].plates.append(.fill(line, inks.separator))
      }
      cells[index].frame = context.directed(frame, in: width)
      cells[index].plates = cells[index].plates.map { .group(transform: flip, [$0]) }
    }
    return context.traits.isRightToLeft ? cells.reversed() : cells
  }

  private var flip: Transform {
    context.traits.isRightToLeft ? .scale(x: -1, y: 1, about: Point(width / 2, 0)) : .identity
  }

  /// What marks a chosen cell, which has no room for a check.
  private func plate(in frame: Rect, size: MenuSection.ElementSize) -> Node {
    let side = min(frame.width, frame.height) - 4
    let isSquat = size == .palette || frame.height < metrics.rowHeight * 1.35
    let rect = isSquat ? Rect(center: frame.center, size: Size(side, side)) : frame.grown(by: -4)
    return .fill(rect, radius: max(side / 4.5, metrics.highlightRadius), inks.label.faded(0.11))
  }

  private func cell(
    _ node: MenuNode, size: MenuSection.ElementSize, in frame: Rect
  ) throws(Failure) -> RowLayout {
    let (item, compact) = (node.item, metrics.compact)
    let ink = ink(of: item, isLit: false)
    var cell = RowLayout(node, frame: frame)
    let drawing = try context.picture(
      of: item, size: size == .medium ? compact.iconSize : metrics.iconSize, ink: ink)
    let hasBoth = size == .medium && drawing != nil
    cell.icon = drawing?.placed(
      at: point(frame.midX, hasBoth ? frame.y + compact.iconCenter : frame.midY))
    guard hasBoth || drawing == nil else { return cell }
    let baseline =
      hasBoth ? frame.y + compact.labelBaseline : frame.midY + compact.labelSize * 0.353
    // A long word is set a little smaller rather than broken.
    let widest =
      item.shownTitle.split(separator: " ").prefix(4)
      .map {
        context.typeset([.init(String($0), size: compact.labelSize)], at: item.position).width
      }.max() ?? 0
    let fit = min(1, (frame.width - 8) * 0.98 / max(1, widest))
    let title = text(
      item.shownTitle, size: compact.labelSize * (fit < 0.8 ? 1 : fit), color: ink,
      from: frame.x + 4,
      room: frame.width - 8,
      baseline: baseline, maxLines: size == .medium ? min(2, context.scene.menu.maxLines ?? 2) : 1,
      alignment: 0.5, at: item.position)
    cell.text = title
    cell.frame.height += Double(title.lines.count - 1) * lineHeight(forSize: compact.labelSize)
    return cell
  }
}
