import PlatterCore
import PlatterLayout
import PlatterPicture

/// How a preview comes in, beyond what the springs of its style decide. These numbers were chosen
/// by eye.
///
/// The *source* is the thing that is pressed. A long press *lifts* it off the screen onto a rounded
/// card, its *platter*. A *custom* preview shows another view in place of the source.
private enum PreviewMotion {
  /// A preview with no source to grow from starts at this share of its size.
  static let startScale = 0.5
  /// A custom preview's content fades in while `moment.open` is in this range.
  static let contentFade = 0.02...0.5
  /// A custom preview's platter turns solid while `moment.open` is in this range, if the platter
  /// holds a copy of the source.
  static let platterFade = 0.02...0.12
  /// While the opacity of a custom preview's content is in this range, the lifted source behind the
  /// preview fades out.
  static let sourceFade = 0.5...1.0
}

/// When several things are selected, tilted cards behind the preview stand for the others. These
/// numbers are estimates.
private enum CardStack {
  /// In degrees.
  static let largestTilt = 5.0
  /// In points, how far a card's corner may swing out. So a long card tilts less than a small one.
  static let largestSwing = 8.0
  /// The share of the tilt that each card has, from back to front. A negative share tilts the other
  /// way. A lone card has the last share.
  static let tiltShares = [0.7, -1]
  /// The share of the preview's shadow that each card casts.
  static let shadowStrength = 0.5
}

// Paints the preview. It is either the lifted source itself, or a custom view that the source
// cross-fades into.
extension Painter {
  /// The frame of the fully open preview. During a change of layout, it lies between the old frame
  /// and the new.
  var openPreviewFrame: Rect? {
    guard let preview = layout.preview else { return nil }
    return (previous.preview ?? preview).frame.mixed(with: preview.frame, moment.change)
  }

  /// Where the preview is now, on its way from the source.
  var previewFrame: Rect? {
    guard let end = openPreviewFrame else { return nil }
    return previewStart(toward: end).mixed(with: end, moment.open)
  }

  /// The source, unless it is only a point.
  private var liftableSource: SourceLayout? {
    guard let source = layout.source, !source.platterFrame.isEmpty else { return nil }
    return source
  }

  private func previewStart(toward end: Rect) -> Rect {
    guard let source = liftableSource else {
      let center = layout.source?.point ?? end.center
      return Rect(center: center, size: end.size * PreviewMotion.startScale)
    }

    let scale = 1.0.mixed(with: source.pressedScale, moment.press)
    return Transform.scale(scale, about: source.platterFrame.center).apply(source.platterFrame)
  }

  func preview() -> [Node] {
    guard let preview = layout.preview, let frame = previewFrame, moment.isLifting else {
      return []
    }

    var nodes = stack(behind: preview, in: frame)
    if let view = preview.custom {
      nodes += customPreview(view, radius: preview.cornerRadius, in: frame)
    } else if let source = liftableSource {
      nodes.append(.group(lifted(source, to: frame)))
    }

    if !preview.badge.isEmpty {
      let placement = Transform.mapping(Rect(size: preview.frame.size), to: frame)
      let opacity = moment.fade.clampedToUnit
      nodes.append(.group(name: "badge", transform: placement, opacity: opacity, preview.badge))
    }
    return nodes
  }

  /// One or two tilted cards, when the badge says that several things are selected.
  private func stack(behind preview: PreviewLayout, in frame: Rect) -> [Node] {
    // Only a source that is lifted on one card gets a stack. An unmasked source has no card. A link
    // in a paragraph has a card for each line that it spans, which are its `lineRects`.
    guard let source = layout.source, source.isMasked, source.lineRects.isEmpty else { return [] }
    guard let count = layout.scene.source?.badge, count > 1 else { return [] }

    let halfLength = max(frame.width, frame.height, 1) / 2
    let radiansOfLargestSwing = CardStack.largestSwing / halfLength
    let tilt = min(CardStack.largestTilt, radiansOfLargestSwing * 180 / .pi)
    let radius = preview.custom == nil ? source.cornerRadius * preview.scale : preview.cornerRadius
    let upright = Path(Rect(center: .zero, size: frame.size), radius: radius)

    let fill = layout.scene.source?.background ?? .system(.tertiaryBackground)
    let shadow = look.preview.shadow.faded(CardStack.shadowStrength)
    var cards: [Node] = []
    // The preview itself is one of the `count` things.
    for share in CardStack.tiltShares.suffix(count - 1) {
      let turn = Transform.rotation(degrees: tilt * share * moment.open)
      let outline = upright.applying(turn.then(.translation(frame.center)))
      cards += [shadow.cast(by: outline), .fill(outline, layout.palette[color: fill])]
    }
    return [.group(name: "stack", opacity: moment.fade.clampedToUnit, cards)]
  }

  /// The card of a custom preview, and the lifted source until it has faded out.
  private func customPreview(_ view: ViewBox, radius: Double, in frame: Rect) -> [Node] {
    let progress = moment.open.eased(over: PreviewMotion.contentFade)
    var nodes: [Node] = []
    var sourceInCard: [Node] = []

    if progress < 1, let source = liftableSource {
      // The card may have another shape, so the source is fitted into it without stretching.
      let size = source.platterFrame.size
      let scale = min(frame.width / size.width, frame.height / size.height)
      let fitted = Rect(center: frame.center, size: size * scale)

      let opacity = 1 - progress.eased(over: PreviewMotion.sourceFade)
      nodes.append(.group(opacity: opacity, lifted(source, to: fitted)))
      if source.isMasked {
        let placement = Transform.mapping(source.platterFrame, to: fitted)
        sourceInCard = [.group(transform: placement, content(of: source))]
      }
    }
    guard progress > 0 else { return nodes }

    // A card that holds the source can turn solid early, since the source still shows within it.
    let earlyOpacity = moment.open.eased(over: PreviewMotion.platterFade)
    let opacity = sourceInCard.isEmpty ? progress : earlyOpacity
    let cardNodes = card(
      view, radius: radius, in: frame, replacing: sourceInCard, progress: progress)
    return nodes + [.group(opacity: opacity, cardNodes)]
  }

  /// The view on its platter. It takes the place of `source` as `progress` goes from 0 to 1.
  private func card(
    _ view: ViewBox, radius: Double, in frame: Rect, replacing source: [Node], progress: Double
  ) -> [Node] {
    // The view fills the card and hangs from its top edge, so a growing card uncovers it downward.
    let size = view.frame.size
    let scale = max(frame.width / size.width, frame.height / size.height)
    var viewFrame = Rect(center: frame.center, size: size * scale)
    viewFrame.y = frame.y
    let content = Node.group(transform: .mapping(view.frame, to: viewFrame), [views.node(view)])

    // The scene may ask for a preview with no platter. The view itself then casts the shadow.
    let hasNoPlatter = layout.scene.source?.isUnmasked ?? false
    if hasNoPlatter {
      return [.effect(.shadow(look.preview.shadow, content: [content])), content]
    }

    let startRadius = layout.source?.cornerRadius ?? radius
    let outline = Path(frame, radius: startRadius.mixed(with: radius, moment.open.clampedToUnit))
    let fill = layout.scene.source?.background ?? .system(.secondaryGroupedBackground)
    var inside = [Self.platter(outline, layout.palette[color: fill])]
    if source.isEmpty {
      inside.append(content)
    } else {
      inside += [.group(opacity: 1 - progress, source), .group(opacity: progress, [content])]
    }

    let shadows = look.preview.customShadows.map { $0.cast(by: outline) }
    return shadows + [.group(clip: outline, inside)]
  }
}
