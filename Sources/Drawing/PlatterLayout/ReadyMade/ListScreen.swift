import PlatterCore
import PlatterScene

/// The rounded card that holds the rows of a section. Lengths are points.
private struct ListCard {
  /// The room above a list's first card, if that card has no title.
  static let topGap = 6.0
  /// The room above a later section's title. A later card with no title has twice as much above it.
  static let sectionGap = 17.5
  static let footerGap = 7.0
  static let glassSeparator = Color(light: RGBA(0xe8e8e8), dark: RGBA(0x38383b))

  var radius: Double
  var rowPadding: Insets
  var titleFont: TextStyle
  var titlePadding: Insets
  var hasCapitalTitles: Bool

  static let frosted = ListCard(
    radius: 10,
    rowPadding: Insets(horizontal: 20, vertical: 11),
    titleFont: .footnote,
    titlePadding: Insets(top: 14.67, left: 20, bottom: 5.33, right: 20),
    hasCapitalTitles: true)

  static let glass = ListCard(
    radius: 26,
    rowPadding: Insets(horizontal: 16, vertical: 15),
    titleFont: .headline,
    titlePadding: Insets(top: 9.67, left: 16, bottom: 8.67, right: 16),
    hasCapitalTitles: false)
}

extension ViewBuilder {
  private enum ListLength {
    /// The room above and below a row's content, when the list is not in a card.
    static let plainPadding = 11.0
    /// The gap between a row's picture and its text.
    static let pictureGap = 12.0
    static let widestPicture = 64.0
  }

  /// Sizes as multiples of the size of body text.
  private enum ListScale {
    static let icon = 1.15
    /// The width of the icon or image at the start of a row.
    static let picture = 1.7
    /// The width of an image in a row that has a subtitle.
    static let tallPicture = 3.0
    static let chevron = 0.8
    /// The width that a row sets aside for its chevron.
    static let chevronRoom = 0.5
  }

  /// The width of a row's image, divided by the radius of its corners.
  static let pictureWidthPerRadius = 6.0

  private var bodySize: Double { context.size(of: .style(.body)) }

  func list(_ list: List) throws(Failure) -> ViewNode {
    if let window = metrics.window {
      return try MacTable(list, builder: self, window: window).node()
    }

    // Before iOS 26, a list without sections runs from edge to edge. Any other list has cards.
    let usesCards = metrics.hasFloatingBars || !list.sections.isEmpty
    guard usesCards, !list.allSections.isEmpty else {
      return page([heading(list.title), try rows(list.rows, in: nil)])
    }

    let card = metrics.hasFloatingBars ? ListCard.glass : ListCard.frosted
    var parts: [ViewNode] = []
    for section in list.allSections {
      parts += try self.section(section, isFirst: parts.isEmpty, card: card)
    }
    let cards = ViewNode.column(parts).filling(.horizontal).padded(safePadding(sides: margin))
    return page(background: .groupedBackground, [heading(list.title), cards])
  }

  // MARK: Sections

  private func section(_ section: List.Section, isFirst: Bool, card: ListCard) throws(Failure)
    -> [ViewNode]
  {
    var parts: [ViewNode] = []
    if let title = section.title {
      parts = [.spacer(isFirst ? 0 : ListCard.sectionGap), sectionTitle(title, card: card)]
    } else {
      parts = [.spacer(isFirst ? ListCard.topGap : 2 * ListCard.sectionGap)]
    }

    let rows = try rows(section.rows, in: card)
    parts.append(rows.filled(.secondaryGroupedBackground, radius: card.radius).clipped())

    if let footer = section.footer {
      let words = ViewNode.text(
        footer, .style(.footnote), color: .system(.secondaryLabel), lines: .max)
      let sides = card.rowPadding.left
      parts.append(words.padded(Insets(top: ListCard.footerGap, left: sides, right: sides)))
    }
    return parts
  }

  private func sectionTitle(_ title: String, card: ListCard) -> ViewNode {
    let words = card.hasCapitalTitles ? title.uppercased(in: context.scene.locale) : title
    return ViewNode.text(words, .style(card.titleFont), color: .system(.secondaryLabel), lines: 2)
      .padded(card.titlePadding)
  }

  // MARK: Rows

  /// Rows with lines between them. `card` is nil for rows that run from edge to edge.
  private func rows(_ rows: [List.Row], in card: ListCard?) throws(Failure) -> ViewNode {
    let vertical = ListLength.plainPadding
    let padding = card?.rowPadding ?? safePadding(sides: margin, top: vertical, bottom: vertical)

    var parts: [ViewNode] = []
    for (index, row) in rows.enumerated() {
      parts.append(try listRow(row, isInCard: card != nil).padded(padding))

      let endsCard = card != nil && index == rows.count - 1
      if !endsCard { parts += separator(under: row, padding: padding) }
    }
    return ViewNode.column(parts).filling(.horizontal)
  }

  /// A line that starts under the row's text. It lies on the row's lower edge, and takes no room.
  private func separator(under row: List.Row, padding: Insets) -> [ViewNode] {
    let hasPicture = row.image != nil || row.icon != nil
    let pictureRoom = hasPicture ? pictureWidth(in: row) + ListLength.pictureGap : 0

    var line = hairline()
    var insets = Insets(left: padding.left + pictureRoom)
    if metrics.hasFloatingBars {
      line = line.sized(height: 1).filled(.color(ListCard.glassSeparator))
      insets.right = padding.right
    }
    return [.spacer(-naturalSize(of: line).height), ViewNode.box([line]).padded(insets)]
  }

  private func listRow(_ row: List.Row, isInCard: Bool) throws(Failure) -> ViewNode {
    let parts = [try picture(in: row), try words(in: row)]
    let background: SystemColor = isInCard ? .secondaryGroupedBackground : .background
    let node = ViewNode.row(spacing: ListLength.pictureGap, parts)
      .filled(row.isSelected ? .gray4 : background)
    node.id = row.id

    // In the dark appearance, a row that a long press lifts gets the next lighter background
    // colour. Otherwise it would vanish against the page.
    let raised: SystemColor = isInCard ? .tertiaryGroupedBackground : .secondaryGroupedBackground
    node.liftedFill = .themed(Themed(light: .system(.background), dark: .system(raised)))
    return node
  }

  private func pictureWidth(in row: List.Row) -> Double {
    let isTall = row.image != nil && row.subtitle != nil
    let scale = isTall ? ListScale.tallPicture : ListScale.picture
    return min(ListLength.widestPicture, (bodySize * scale).rounded())
  }

  /// The image or the icon that a row starts with.
  private func picture(in row: List.Row) throws(Failure) -> ViewNode? {
    let width = pictureWidth(in: row)

    if let image = row.image {
      let node = try self.image(image).square(width).clipped()
      node.cornerRadius = width / Self.pictureWidthPerRadius
      return node
    }

    guard let icon = row.icon else { return nil }
    let usualColor: Color? = context.hasOwnColors(icon) ? nil : .system(.tint)
    return try self.icon(icon, size: bodySize * ListScale.icon, color: row.iconColor ?? usualColor)
      .sized(width: width)
  }

  /// A row's title, detail, chevron and subtitle.
  private func words(in row: List.Row) throws(Failure) -> ViewNode {
    let hasSubtitle = row.subtitle != nil
    let secondary = Color.system(.secondaryLabel)
    // Very large text leaves no room for a detail beside the title, so the detail goes under it.
    let isStacked = context.traits.textSize.isAccessibilitySize

    let titleFont = Font.style(hasSubtitle ? .headline : .body)
    let title = ViewNode.text(row.title, titleFont, lines: isStacked ? 2 : 1).filling(.horizontal)
    let detailFont = Font.style(hasSubtitle ? .subheadline : .body)
    let detail = row.detail.map { ViewNode.text($0, detailFont, color: secondary) }
    let subtitle = row.subtitle.map {
      ViewNode.text($0, .style(.subheadline), color: secondary, lines: 2)
    }

    let chevron = try symbol(
      "chevron.forward", size: bodySize * ListScale.chevron, weight: .semibold,
      color: .tertiaryLabel)
    let chevronWidth = (bodySize * ListScale.chevronRoom).rounded()
    let chevronBox = ViewNode.box([chevron]).sized(width: chevronWidth)

    let firstLine = ViewNode.row(spacing: 8, [title, isStacked ? nil : detail, chevronBox])
    return .column(spacing: 1, [firstLine, isStacked ? detail : nil, subtitle])
  }
}

extension String {
  /// The text in capitals. Turkish and Azerbaijani keep the dot of their i.
  fileprivate func uppercased(in locale: String) -> String {
    let keepsDot = ["tr", "az"].contains(subtags(of: locale).first)
    guard keepsDot else { return uppercased() }

    let dotted = map { letter in letter == "i" ? "İ" : letter }
    return String(dotted).uppercased()
  }
}
