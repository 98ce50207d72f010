import PlatterCore
import PlatterPicture
import PlatterScene

extension ViewBuilder {
  /// The emoji that follow the usual reactions, in system versions whose bar shows recent emoji.
  private static let recentEmoji = ["😂", "❤️", "🎉"].map(Tapback.Reaction.emoji)
  /// The height of a reaction's glyph on the grid that icons are drawn on.
  private static let glyphHeight = 20.0

  private var bar: TapbackMetrics { metrics.tapback }

  /// A Tapback bar, the capsule of reactions that appears over a message. Each reaction has a
  /// *slot*, a square place in the bar.
  func tapback(_ tapback: Tapback) throws(Failure) -> ViewNode {
    let reactions = tapback.reactions + recentEmoji(after: tapback)

    var slots: [ViewNode] = []
    for reaction in reactions {
      slots.append(try slot(for: reaction, isSelected: reaction == tapback.selected))
    }
    if tapback.hasMoreButton { slots.append(try moreButton()) }

    let node = ViewNode.row(spacing: bar.pitch - bar.discSize, slots)
      .padded(Insets(horizontal: bar.inset - bar.discSize / 2, vertical: 0))
      .sized(width: bar.width(slots: slots.count), height: bar.height)
    node.surface = barSurface
    node.cornerRadius = bar.height / 2

    let face = try emojiButtonFace()
    if tapback.hasTail {
      node.tail = { frame, message in tail(from: frame, to: message, face: face) }
    }
    return node
  }

  /// As many recent emoji as fit whole. They follow only the system's usual reactions, and never a
  /// list that the scene chooses or a bar with a plus button.
  private func recentEmoji(after tapback: Tapback) -> [Tapback.Reaction] {
    guard let widest = bar.widthWithRecents, tapback.hasUsualReactions, !tapback.hasMoreButton
    else {
      return []
    }

    let safeArea = context.screen.inset(by: context.device.safeArea)
    let room = min(widest, safeArea.inset(by: context.look.placement.margins).width)

    var emoji = Self.recentEmoji.filter { !tapback.reactions.contains($0) }
    while !emoji.isEmpty, bar.width(slots: tapback.reactions.count + emoji.count) > room {
      emoji.removeLast()
    }
    return emoji
  }

  /// The bar's glass. If the metrics give a `sigma`, that replaces the glass's own blur radius.
  private var barSurface: Surface {
    var surface = metrics.floatingSurface
    guard let sigma = bar.sigma, surface.thinMaterial != nil else { return surface }

    // Glass normally varies with the size of its pane. Here the material for the bar's height is
    // picked in advance, so that there is a single material whose blur can be replaced.
    surface.material = surface.material(for: Size(bar.height, bar.height))
    surface.thinMaterial = nil
    surface.material?.sigma = sigma
    surface.material?.lens?.sigma = sigma / 2
    return surface
  }

  // MARK: Slots

  private func slot(for reaction: Tapback.Reaction, isSelected: Bool) throws(Failure) -> ViewNode {
    let icon: IconDrawing
    switch reaction {
    case .emoji(let text):
      let style = IconStyle(size: bar.glyphSize * bar.emojiScale, color: context.palette[.label])
      icon = try context.drawing(of: Icon(.emoji(text)), style)
    case .glyph(let glyph):
      icon = try drawing(of: glyph, isSelected: isSelected)
    }

    let slot = ViewNode(.icon(icon)).square(bar.discSize)
    guard isSelected else { return slot }

    // A radius this large is cut down to half the size, which makes a circle.
    let discColor = bar.discColor.map(Color.fixed) ?? .system(.blue)
    return slot.filled(.color(discColor), radius: bar.discSize)
  }

  private func drawing(of glyph: Tapback.Glyph, isSelected: Bool) throws(Failure) -> IconDrawing {
    let name = "tapback." + glyph.rawValue
    let textSize = bar.glyphSize * Symbol.designSize / Self.glyphHeight
    let plainColor = isSelected ? RGBA.white : context.palette[.gray]
    var drawing = try context.drawing(
      of: Icon(.named(name)), IconStyle(size: textSize, color: plainColor))

    if isColored(glyph, isSelected: isSelected),
      case .symbol(let symbol) = try context.art(named: name)
    {
      let top = Point(0, -Self.glyphHeight / 2)
      let bottom = Point(0, Self.glyphHeight / 2)
      let gradient = Paint.gradient(glyph.colors, from: top, to: bottom)
      drawing.node = context.node(symbol, size: textSize, paint: gradient)
    }
    return drawing
  }

  private func isColored(_ glyph: Tapback.Glyph, isSelected: Bool) -> Bool {
    guard isSelected else { return bar.isColored }

    // A selected glyph lies on a blue disc. The heart is always pink there. "Haha" and the question
    // mark turn white, since their blue and purple would not show.
    return switch glyph {
    case .heart: true
    case .haha, .question: false
    case .thumbsUp, .thumbsDown, .emphasize: bar.isColored
    }
  }

  private func moreButton() throws(Failure) -> ViewNode {
    let diameter = bar.glyphSize * bar.moreButtonScale
    let plus = try symbol("plus", size: diameter / 2, weight: .medium, color: .secondaryLabel)
    let disc = plus.square(diameter).filled(.tertiaryFill, radius: diameter)
    return ViewNode.box([disc]).square(bar.discSize)
  }

  private func emojiButtonFace() throws(Failure) -> IconDrawing? {
    guard let button = bar.emojiButton else { return nil }
    let style = IconStyle(size: bar.discSize / 2, color: button.color)
    return try context.drawing(of: Icon(.named("face.smiling")), style)
  }

  // MARK: The tail

  /// The dots that lead from the bar down to a corner of its message, as from a thought bubble. If
  /// the bar has an emoji button and there is room for it beside the message, the dots hang from
  /// the button. `face` is the button's icon.
  private func tail(from frame: Rect, to message: Rect, face: IconDrawing?) -> ViewBox.Tail {
    let gap = message.minY - frame.maxY
    guard let dots = bar.dots, (0...dots.largestGap).contains(gap) else { return ViewBox.Tail() }

    let isOnLeft = tailIsOnLeft(bar: frame, message: message)
    let outward: Double = isOnLeft ? -1 : 1
    let cornerX = isOnLeft ? message.minX : message.maxX

    func dotBoxes(from start: Point, offsets: TapbackMetrics.Dots.Offsets) -> [ViewBox] {
      let large = start + Point(offsets.large.x * outward, offsets.large.y)
      let small = start + Point(offsets.small.x * outward, offsets.small.y)
      return [
        dot(at: large, diameter: dots.largeDiameter), dot(at: small, diameter: dots.smallDiameter),
      ]
    }

    if let button = bar.emojiButton, let face {
      let x = cornerX + outward * (bar.discSize / 2 + button.gap)
      let center = Point(x, frame.maxY + button.drop)
      // The bar is a capsule, so each of its round ends takes half of its height.
      let isUnderStraightEdge = abs(center.x - frame.midX) <= (frame.width - frame.height) / 2
      if isUnderStraightEdge {
        let buttonFrame = Rect(center: center, size: Size(bar.discSize, bar.discSize))
        return ViewBox.Tail(
          dots: dotBoxes(from: center, offsets: dots.underButton),
          button: .init(frame: buttonFrame, icon: face.placed(at: center).node))
      }
    }

    // Without a button, the dots hang from the bar itself, clear of its round ends.
    guard gap >= dots.smallestGap else { return ViewBox.Tail() }
    let straightPart = frame.grown(x: -frame.height * dots.endShare, y: 0)
    let x = (cornerX + outward * dots.cornerOutset).clamped(straightPart.minX, straightPart.maxX)
    return ViewBox.Tail(dots: dotBoxes(from: Point(x, frame.maxY), offsets: dots.underBar))
  }

  /// The tail is on the side where the bar reaches farther past the message. If the bar is centred
  /// on the message to within half a point, the tail is on the leading side.
  private func tailIsOnLeft(bar: Rect, message: Rect) -> Bool {
    let offCenter = bar.midX - message.midX
    if abs(offCenter) < 0.5 { return !context.traits.isRightToLeft }
    return offCenter < 0
  }

  private func dot(at center: Point, diameter: Double) -> ViewBox {
    // The dots are so small that their shadows would only darken one another.
    var surface = metrics.floatingSurface
    surface.shadow = nil

    return ViewBox(
      frame: Rect(center: center, size: Size(diameter, diameter)),
      cornerRadius: diameter / 2,
      background: .surface(surface))
  }
}

extension Tapback {
  /// Whether the reactions are the system's usual ones. The selected reaction may follow them as
  /// one extra.
  fileprivate var hasUsualReactions: Bool {
    let usual = Tapback().reactions
    if let selected, reactions == usual + [selected] { return true }
    return reactions == usual
  }
}

extension Tapback.Glyph {
  /// Its gradient, from top to bottom.
  fileprivate var colors: [RGBA] {
    switch self {
    case .heart: [RGBA(0xff9ccb), RGBA(0xf9508f)]
    case .thumbsUp, .thumbsDown: [RGBA(0xffd84d), RGBA(0xf5a60f)]
    case .haha: [RGBA(0x4fcdfb), RGBA(0x0f7df2)]
    case .emphasize: [RGBA(0xff8062), RGBA(0xf2302f)]
    case .question: [RGBA(0xc08bff), RGBA(0x8148ef)]
    }
  }
}
