import PlatterCore
import PlatterScene

/// Builds a list as a Mac shows it: a striped table, with a column each for the rows' titles,
/// subtitles and details.
struct MacTable {
  private enum Length {
    static let rowHeight = 20.0
    static let headerHeight = 28.0
    /// The room around the rows, which do not touch the table's sides.
    static let inset = Insets(top: 5, left: 10, right: 10)
    /// The room at each side of a cell's content.
    static let cellPadding = 8.0
    static let picture = 16.0
    static let pictureGap = 5.0
  }

  /// Empty stripes fill a window up to this many lines, which is more than any screen shows.
  private static let mostFilledLines = 150
  /// A selected row has the tint colour with this share of black.
  private static let selectionShade = 0.15

  /// A Mac's text is not quite black or white, and its secondary text is a neutral grey.
  private static let textColor = Color(light: .black.faded(0.85), dark: .white.faded(0.87))
  static let quietColor = Color(light: .black.faded(0.55), dark: .white.faded(0.58))
  private static let stripeColor = Color(light: RGBA(0xf4f5f5), dark: .white.faded(0.05))
  private static let lineColor = Color(light: .black.faded(0.1), dark: .white.faded(0.15))

  private let builder: ViewBuilder
  private let list: List
  private let rowRadius: Double
  /// The fields of a row that get a column after the title's: the subtitle, the detail, or both.
  private let extraColumns: [KeyPath<List.Row, String?>]
  /// Whether the titles are indented for an icon or an image.
  private let hasPictures: Bool

  init(_ list: List, builder: ViewBuilder, window: WindowMetrics) {
    self.builder = builder
    self.list = list
    rowRadius = window.rowRadius

    let rows = list.allRows
    let texts: [KeyPath<List.Row, String?>] = [\.subtitle, \.detail]
    extraColumns = texts.filter { text in rows.contains { $0[keyPath: text] != nil } }
    hasPictures = rows.contains { $0.icon != nil || $0.image != nil }
  }

  func node() throws(Failure) -> ViewNode {
    var lines: [ViewNode] = []
    if let title = list.title { lines.append(groupRow(title)) }

    for section in list.allSections {
      if let title = section.title { lines.append(groupRow(title)) }
      for row in section.rows {
        lines.append(try self.row(row, isStriped: !lines.count.isMultiple(of: 2)))
      }
      if let footer = section.footer { lines.append(groupRow(footer, weight: .regular)) }
    }

    // In a window, whose title bar gives the safe area a top, the stripes go on below the last row.
    let fillsWindow = builder.safeArea.top > 0
    let lineCount = fillsWindow ? (builder.size.height / Length.rowHeight).saturatedInt : 0
    while lines.count < min(lineCount, Self.mostFilledLines) {
      lines.append(line([], isStriped: !lines.count.isMultiple(of: 2)))
    }

    let body = ViewNode.column(lines).filling(.horizontal).padded(Length.inset)
    return builder.page([.spacer(builder.safeArea.top), header(), body])
  }

  // MARK: Rows

  private func row(_ row: List.Row, isStriped: Bool) throws(Failure) -> ViewNode {
    let color = row.isSelected ? Color.white : Self.textColor
    let quietColor = row.isSelected ? Color.white : Self.quietColor

    let title = ViewNode.text(row.title, .style(.body), color: color)
    var cells = [ViewNode.row(spacing: Length.pictureGap, [try picture(in: row), title])]
    cells += extraColumns.map { text in
      .text(row[keyPath: text] ?? "", .style(.body), color: quietColor)
    }

    let node = line(cells, isStriped: isStriped)
    if row.isSelected {
      let tint = builder.context.palette[.tint]
      node.fill = .color(.fixed(tint.mixed(with: .black, Self.selectionShade)))
    }
    node.id = row.id
    node.isRow = true
    return node
  }

  private func picture(in row: List.Row) throws(Failure) -> ViewNode? {
    if let image = row.image {
      let node = try builder.image(image).square(Length.picture).clipped()
      node.cornerRadius = Length.picture / ViewBuilder.pictureWidthPerRadius
      return node
    }
    guard let icon = row.icon else { return hasPictures ? .spacer(Length.picture) : nil }

    let color = row.isSelected ? Color.white : row.iconColor ?? .system(.tint)
    let size = builder.context.size(of: .style(.body))
    return try builder.barIcon(icon, size: size, color: color).square(Length.picture)
  }

  private func groupRow(_ words: String, weight: FontWeight = .semibold) -> ViewNode {
    ViewNode.text(words, .style(.subheadline), weight: weight, color: Self.quietColor)
      .padded(Insets(horizontal: Length.cellPadding, vertical: 0))
      .sized(height: Length.rowHeight)
  }

  private func line(_ cells: [ViewNode], isStriped: Bool) -> ViewNode {
    let node = ViewNode.row(inColumns(cells)).sized(height: Length.rowHeight).filling(.horizontal)
    node.cornerRadius = rowRadius
    if isStriped { node.fill = .color(Self.stripeColor) }
    return node
  }

  /// Puts cells in columns of equal width. Cells past the last column are left out.
  private func inColumns(_ cells: [ViewNode]) -> [ViewNode] {
    cells.prefix(1 + extraColumns.count).map { cell in
      let slot = ViewNode.row([cell]).padded(Insets(horizontal: Length.cellPadding, vertical: 0))
      slot.hasNoNaturalWidth = true
      return slot.filling(.horizontal)
    }
  }

  // MARK: The header

  private func header() -> ViewNode? {
    guard !list.columnTitles.isEmpty else { return nil }

    // Each column has a cell, even if the scene gives it no title.
    let titles = list.columnTitles + Array(repeating: "", count: extraColumns.count)
    let cells = titles.enumerated().map { index, title in
      let isFirst = index == 0
      let color = isFirst ? Self.textColor : Self.quietColor
      let weight: FontWeight = isFirst ? .semibold : .medium
      let words = ViewNode.text(title, .style(.subheadline), weight: weight, color: color)
      if isFirst, hasPictures { words.padding.left = Length.picture + Length.pictureGap }
      return words
    }

    var parts: [ViewNode] = []
    for column in inColumns(cells) {
      if !parts.isEmpty { parts += [rule().sized(width: 1, height: Length.picture), .spacer(-1)] }
      parts.append(column)
    }

    let row = ViewNode.row(parts)
      .sized(height: Length.headerHeight - 1)
      .padded(Insets(left: Length.inset.left, right: Length.inset.right))
    return .column([row, rule().sized(height: 1).filling(.horizontal)])
  }

  private func rule() -> ViewNode { ViewNode.box().filled(.color(Self.lineColor)) }
}
