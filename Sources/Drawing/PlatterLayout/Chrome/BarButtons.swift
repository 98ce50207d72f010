import PlatterCore
import PlatterScene

// The buttons of a phone's or an iPad's bars. Before iOS 26 a bar is *fixed* to the screen's edge,
// and its buttons have the tint colour. From iOS 26 a bar is *floating*, and its buttons lie on
// glass capsules.
extension ViewBuilder {
  /// A bar's text follows the text size only within these sizes, as the bar itself does not grow.
  private static let barTextSizes = 17.0...21
  private static let backChevron = Icon.symbol("chevron.backward")
  /// In a fixed bar: the chevron's size, the width of its box, and the gap before the title.
  private static let chevronSize = 21.0
  private static let chevronWidth = 14.0
  private static let chevronGap = 8.0
  /// On glass, the chevron stands this far before its circle's centre, where it looks centred.
  private static let chevronShift = 1.33

  var barTextSize: Double {
    context.size(of: .style(.body))
      .clamped(Self.barTextSizes.lowerBound, Self.barTextSizes.upperBound)
  }

  /// The distance from the screen's side to a button's frame. A fixed bar's button shows no frame,
  /// so its text lines up with the content instead.
  var buttonMargin: Double { metrics.hasFloatingBars ? margin : margin - bars.textPadding }

  /// Buttons side by side. In a floating bar they share a capsule, but a prominent button gets its
  /// own.
  func buttonRow(_ buttons: [BarButton], height: Double) throws(Failure) -> ViewNode {
    var parts: [ViewNode] = []
    for group in buttons.groupedOnCapsules {
      var nodes: [ViewNode] = []
      for button in group { nodes.append(try barButton(button, height: height)) }

      // A button that is alone is its own capsule, so that the two are lifted or hidden together.
      let part = nodes.count == 1 ? nodes[0] : ViewNode.row(spacing: bars.gapInGroup, nodes)
      if metrics.hasFloatingBars { putOnCapsule(part, isProminent: group[0].isTinted) }
      if nodes.count > 1 { handOverSource(to: part) }
      parts.append(part)
    }
    return .row(spacing: bars.buttonGap, parts)
  }

  /// A glass pull-down menu grows out of a whole capsule, and replaces it. So if one of the
  /// capsule's buttons is the *source* (the pressed view), the capsule takes over that button's id.
  private func handOverSource(to capsule: ViewNode) {
    guard metrics.hasFloatingBars, context.traits.presentation == .pullDown,
      let id = context.scene.source?.id?.value,
      let button = capsule.children.first(where: { $0.id == id })
    else { return }

    button.id = nil
    capsule.id = id
    capsule.isBarItem = true
  }

  func backButton(_ button: BarButton) throws(Failure) -> ViewNode {
    // In a floating bar, the back button shows only its icon, which is a chevron by default.
    if metrics.hasFloatingBars {
      var chevron = button
      chevron.icon = button.icon ?? Self.backChevron
      let row = try buttonRow([chevron], height: bars.height)
      if button.icon == nil { row.children[0].padding.right = 2 * Self.chevronShift }
      return row
    }

    let color = color(of: button)
    let chevron = try icon(
      button.icon ?? Self.backChevron, size: Self.chevronSize, weight: .semibold, color: color)
    if button.icon == nil { chevron.width = .points(Self.chevronWidth) }
    let title = ViewNode.text(button.title, .size(barTextSize), color: color)

    let node = ViewNode.row(spacing: Self.chevronGap, [chevron, title]).sized(height: bars.height)
    node.widthRange = bars.height...Double.infinity
    return node.asBarItem(id: button.id)
  }

  private func barButton(_ button: BarButton, height: Double) throws(Failure) -> ViewNode {
    let color = color(of: button)

    let node: ViewNode
    if let icon = button.icon {
      let width = metrics.hasFloatingBars ? height : PlacementMetrics.touchTarget
      node = try barIcon(icon, size: bars.iconSize, color: color).sized(width: width)
    } else {
      let weight = button.isProminent ? FontWeight.semibold : .regular
      let words = ViewNode.barText(button.title, size: barTextSize, weight: weight, color: color)
      node = ViewNode.box([words]).padded(Insets(horizontal: bars.textPadding, vertical: 0))
      node.widthRange = height...Double.infinity
    }

    if metrics.hasFloatingBars { node.cornerRadius = height / 2 }
    return node.sized(height: height).asBarItem(id: button.id)
  }

  /// An icon in a bar's colour. An image that has colours of its own keeps them.
  func barIcon(_ icon: Icon, size: Double, weight: FontWeight = .regular, color: Color)
    throws(Failure) -> ViewNode
  {
    try self.icon(icon, size: size, weight: weight, color: context.hasOwnColors(icon) ? nil : color)
  }

  private func color(of button: BarButton) -> Color {
    if button.isDisabled { return .system(.tertiaryLabel) }
    guard metrics.hasFloatingBars else { return .system(.tint) }
    return button.isProminent ? .white : Self.inkOnGlass
  }

  /// The symbols and words on glass are not quite black or white.
  static let inkOnGlass = Color(light: RGBA(0x19191d), dark: RGBA(0xf3f3f3))

  func putOnCapsule(_ node: ViewNode, isProminent: Bool = false, isTabBar: Bool = false) {
    var glass = barGlass(isTabBar: isTabBar)
    if isProminent {
      glass.tint = context.palette[.tint]
      glass.rims = []
    }
    node.surface = glass
    node.cornerRadius = naturalSize(of: node).height / 2
  }
}

extension BarButton {
  /// Whether its capsule has the tint colour.
  var isTinted: Bool { isProminent && !isDisabled }
}

extension [BarButton] {
  /// The runs of buttons that share a capsule. A prominent button has one to itself.
  var groupedOnCapsules: [[BarButton]] {
    var groups: [[BarButton]] = []
    for button in self {
      if let previous = groups.last?.last, !previous.isProminent, !button.isProminent {
        groups[groups.count - 1].append(button)
      } else {
        groups.append([button])
      }
    }
    return groups
  }
}
