import PlatterCore
import PlatterScene

extension ViewBuilder {
  /// Rows from edge to edge, or in a rounded card where bars float.
  func list(_ list: List) throws(Failure) -> ViewNode {
    let isCard = metrics.hasFloatingBars
    var parts: [ViewNode] = []
    for (index, row) in list.rows.enumerated() {
      let (node, textInset) = try listRow(row, isCard: isCard)
      parts.append(node)
      if !isCard || index < list.rows.count - 1 {
        parts.append(
          ViewNode.box([hairline()]).padded(Insets(left: textInset, right: isCard ? 16 : 0)))
      }
    }
    let rows = ViewNode.column(parts).filling(.horizontal)
    guard isCard, !parts.isEmpty else { return page(.background, [heading(list.title), rows]) }
    rows.filled(.secondaryGroupedBackground, radius: 26).clips = true
    return page(
      .groupedBackground,
      [heading(list.title), ViewNode.box([rows]).padded(sides(plus: margin, top: 6))])
  }

  private func listRow(_ row: List.Row, isCard: Bool) throws(Failure) -> (
    ViewNode, textInset: Double
  ) {
    let body = context.size(of: .style(.body))
    let isTall = row.subtitle != nil
    var lead: ViewNode?
    let leadWidth = min(64, (body * (row.image != nil && isTall ? 3 : 1.7)).rounded())
    if let image = row.image {
      lead = try self.image(image).sized(leadWidth, leadWidth)
        .with { ($0.cornerRadius, $0.clips) = (leadWidth / 6, true) }
    } else if let icon = row.icon {
      let keepsColors = if case .file = icon.kind { true } else { false }
      lead = try self.icon(
        icon, size: body * 1.15, color: row.iconColor ?? (keepsColors ? nil : .system(.tint))
      ).sized(leadWidth, nil)
    }
    let secondary = Color.system(.secondaryLabel)
    let detail = row.detail.map {
      ViewNode.text($0, .style(isTall ? .subheadline : .body), color: secondary)
    }
    // Very large text leaves no room for a detail beside the title.
    let isStacked = context.traits.textSize.isAccessibilitySize
    let headline = ViewNode.row(
      spacing: 8,
      [
        ViewNode.text(row.title, .style(isTall ? .headline : .body), lines: isStacked ? 2 : 1)
          .filling(.horizontal),
        isStacked ? nil : detail,
        ViewNode.box([
          try symbol("chevron.forward", size: body * 0.72, weight: .semibold, color: .tertiaryLabel)
        ]).sized((body * 0.5).rounded(), nil),
      ])
    let words = ViewNode.column(
      spacing: 1,
      [
        headline, isStacked ? detail : nil,
        row.subtitle.map { .text($0, .style(.subheadline), color: secondary, lines: 2) },
      ])
    let vertical = isCard ? 15.0 : 11
    let padding =
      isCard
      ? Insets(horizontal: 16, vertical: vertical)
      : sides(plus: margin, top: vertical, bottom: vertical)
    let node = ViewNode.row(spacing: 12, [lead, words]).padded(padding)
      .filled(isCard ? .secondaryGroupedBackground : .background)
    node.id = row.id
    // A lifted row is raised a level, or in the dark it would vanish against the page.
    let raised: SystemColor = isCard ? .tertiaryGroupedBackground : .secondaryGroupedBackground
    node.liftedFill = .themed(Themed(light: .system(.background), dark: .system(raised)))
    return (node, padding.left + (lead == nil ? 0 : leadWidth + 12))
  }
}
