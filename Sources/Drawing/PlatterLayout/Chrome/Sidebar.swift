import PlatterCore
import PlatterPicture
import PlatterScene

/// Builds the rows at the leading side of an iPad's screen or a Mac's window.
struct Sidebar {
  let builder: ViewBuilder
  let metrics: SidebarMetrics

  /// A sidebar takes no more than this share of a narrow window.
  private static let largestShare = 0.42
  /// On an iPad, the distance from the sidebar's side to the button that hides it.
  private static let toggleMargin = 11.0
  private static let chevronSize = 14.0
  private static let footerPadding = 4.0

  private var context: LayoutContext { builder.context }
  private var textSize: Double { context.size(of: .style(.body)) }

  /// Its width, with the margin before a floating panel.
  var width: Double { min(metrics.width, (builder.size.width * Self.largestShare).rounded()) }

  /// `top` stands above the rows, and holds the controls.
  func node(for list: List, top: ViewNode) throws(Failure) -> ViewNode {
    var parts: [ViewNode] = []
    for section in list.allSections {
      if !parts.isEmpty { parts.append(.spacer(metrics.sectionGap)) }
      if let title = section.title { parts.append(try header(title)) }
      for row in section.rows { parts.append(try self.row(row)) }
      if let footer = section.footer { parts.append(self.footer(footer)) }
    }

    let rows = ViewNode.column(parts).padded(Insets(horizontal: metrics.rowInset, vertical: 0))
    let panel = ViewNode.column([top, rows]).filling(.horizontal, .vertical).clipped()
    let color = metrics.color[context.traits.appearance]

    guard let floating = metrics.floating else {
      let edge = ViewNode.box().sized(width: context.traits.hairline).filling(.vertical)
      return ViewNode.row([panel, edge.filled(.color(metrics.edgeColor))])
        .filled(.color(.fixed(color)))
        .sized(width: width)
    }

    panel.surface = .paintedGlass(color, appearance: context.traits.appearance)
    panel.surface?.shadow?.color.alpha = floating.shadowOpacity
    panel.cornerRadius = floating.radius
    let topMargin = max(floating.margin, builder.safeArea.top)
    return ViewNode.box([panel])
      .padded(Insets(top: topMargin, left: floating.margin, bottom: floating.margin))
      .sized(width: width)
  }

  /// The sidebar and the `pane` that holds the content, whose background reaches under the sidebar.
  func arranged(_ sidebar: ViewNode, beside pane: ViewNode) -> ViewNode {
    // The sidebar is in front, so that its shadow falls on the pane.
    let behind = ViewNode.row([.spacer(width), pane]).filling(.horizontal, .vertical)
    let inFront = ViewNode.row([sidebar, .spacer()]).filling(.horizontal, .vertical)

    let whole = ViewNode.box([behind, inFront]).filling(.horizontal, .vertical).clipped()
    whole.takeFill(from: pane)
    return whole
  }

  /// The top of an iPad's sidebar, with its title and the button that hides it.
  func padHeader(title: String?) throws(Failure) -> ViewNode {
    let bars = builder.bars
    let color: SystemColor = metrics.floating == nil ? .tint : .label
    let toggle = try builder.symbol("sidebar.leading", size: bars.iconSize, color: color)
      .square(PlacementMetrics.touchTarget)

    if metrics.floating != nil {
      let heading = title.map { ViewNode.text($0, .size(builder.barTextSize), weight: .semibold) }
      let indent = metrics.rowInset + metrics.padding
      return ViewNode.row([heading, .spacer(), toggle])
        .padded(Insets(left: indent, bottom: bars.gapBelow, right: Self.toggleMargin))
    }

    let controls = ViewNode.row([toggle])
      .sized(height: bars.height)
      .padded(Insets(left: Self.toggleMargin))

    var padding = ViewBuilder.largeTitlePadding
    padding.left = builder.margin
    padding.right = builder.margin
    let heading = title.map { ViewNode.text($0, .style(.largeTitle), weight: .bold) }
    return .column([.spacer(builder.safeArea.top), controls, heading?.padded(padding)])
  }

  // MARK: Rows

  private func header(_ title: String) throws(Failure) -> ViewNode {
    let style = metrics.header
    let words = ViewNode.text(
      title, .style(style.font), weight: style.weight, color: style.color)

    var chevron: ViewNode?
    if let color = style.chevronColor {
      chevron = try builder.symbol(
        "chevron.down", size: Self.chevronSize, weight: .semibold, color: color)
    }

    return ViewNode.row([words, .spacer(), chevron])
      .padded(Insets(left: style.padding, right: metrics.padding))
      .sized(height: max(style.height, builder.naturalSize(of: words).height))
  }

  private func footer(_ words: String) -> ViewNode {
    ViewNode.text(words, .style(.footnote), color: .system(.secondaryLabel), lines: .max)
      .padded(Insets(horizontal: metrics.header.padding, vertical: Self.footerPadding))
  }

  private func row(_ row: List.Row) throws(Failure) -> ViewNode {
    let selection = row.isSelected ? metrics.selection : nil
    let color = selection?.text ?? metrics.textColor
    let quietColor = selection?.text ?? metrics.detailColor

    let lines = context.traits.textSize.isAccessibilitySize ? 2 : 1
    let title = ViewNode.text(
      row.title, .style(.body), weight: selection?.weight, color: color, lines: lines)
    let subtitle = row.subtitle.map { ViewNode.text($0, .style(.subheadline), color: quietColor) }
    let words = ViewNode.column([title, subtitle])
      .filling(.horizontal)
      .padded(Insets(horizontal: 0, vertical: metrics.textPadding))
    let detail = row.detail.map { ViewNode.text($0, .style(metrics.detailFont), color: quietColor) }

    let usualIconColor =
      metrics.iconColor == .tint ? builder.vibrantTint : .system(metrics.iconColor)
    let iconColor = selection?.text ?? row.iconColor ?? usualIconColor
    let picture = try picture(in: row, color: iconColor)
    let node = ViewNode.row(spacing: metrics.iconGap, [picture, words, detail])
      .padded(Insets(horizontal: metrics.padding, vertical: 0))
    node.id = row.id
    node.fill = selection.map { .color($0.fill) }
    node.cornerRadius = metrics.rowRadius
    node.isRow = true
    // An unselected row gets a fill when a long press lifts it. A selected row keeps its own fill,
    // since its text may be white.
    if selection == nil { node.liftedFill = .system(.tertiaryBackground) }
    return node
  }

  private func picture(in row: List.Row, color: Color) throws(Failure) -> ViewNode? {
    let width = (textSize * metrics.iconBoxScale).rounded()

    if let image = row.image {
      let node = try builder.image(image).square(width).clipped()
      node.cornerRadius = width / ViewBuilder.pictureWidthPerRadius
      return node
    }

    guard let icon = row.icon else { return nil }
    return try builder.barIcon(icon, size: textSize * metrics.iconScale, color: color)
      .sized(width: width, height: textSize)
  }
}

extension Surface {
  /// Glass that has only a plain page behind it, and so can be drawn as one colour with a lit rim.
  static func paintedGlass(_ color: RGBA, appearance: Appearance) -> Surface {
    // The rim's opacities, from top to bottom.
    let shine = appearance == .dark ? [0.17, 0.1, 0.17] : [1, 1]
    return Surface(
      tint: color,
      shadow: Shadow(.black.faded(0.075), sigma: 14, offset: Point(0, 5)),
      rims: [Rim(offset: -0.4, width: 0.8, colors: shine.map { RGBA.white.faded($0) })])
  }
}
