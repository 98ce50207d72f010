import PlatterCore
import PlatterLayout
import PlatterPicture

/// How the *source*, which is the thing that was pressed, is lifted off the screen. A *platter* is
/// the card that the source then lies on, and the source is *masked* if it is clipped to that card.
/// These numbers were chosen by eye.
private enum Lift {
  /// A link's platter fades in this many times faster than other platters do. The platter carries a
  /// copy of the link's words. It must hide the original words before the copy has moved far, or
  /// the words would be seen double.
  static let linkFadeSpeed = 6.0
  /// The parts of the source that lie outside the platter fade out while `Moment.liftProgress` is
  /// in this range.
  static let maskFade = 0.6...1.0
  /// A platter's fill stops this many points inside its outline, so that the fill does not show as
  /// a fringe around the content.
  static let fillInset = 0.5
}

/// How a dark source is lightened so that it stands out from its dimmed *page*, which is the
/// background around it.
///
/// When a real device lifts a source, it changes the system's black and dark grey to the next
/// lighter system colour. It does not change an app's own colour, however dark that is.
private enum Lightening {
  /// The system's dark backgrounds. Laying white of the given alpha over each gives the next
  /// lighter system colour.
  static let steps: [(background: RGBA, white: Double)] = [(.black, 0.11), (RGBA(0x1c1c1e), 0.07)]
  /// A colour is one of those backgrounds if none of its channels is further from it than this.
  static let tolerance = 0.02
  /// A source needs no lightening if its luma differs from the dimmed page's by this much. Below
  /// that, the smaller the difference is, the more the source is lightened.
  static let enoughContrast = 0.06

  /// The alpha of the white that is laid over a source of this colour.
  static func white(over color: RGBA) -> Double {
    let step = steps.first { background, _ in
      let differences = [
        color.red - background.red, color.green - background.green, color.blue - background.blue,
      ]
      return differences.allSatisfy { abs($0) <= tolerance }
    }
    return step?.white ?? 0
  }
}

// Paints the source, both at rest on the screen and lifted.
extension Painter {
  /// The source's content, at its original place on the screen.
  func content(of source: SourceLayout) -> [Node] {
    // A cutout holds the source's pixels, cut out of a screenshot.
    if let cutout = source.cutout { return [.group(clip: cutout.outline, [.image(cutout.image)])] }

    switch source.content {
    case .view(let box, _):
      return [views.node(box)]
    case .region:
      return [.group(clip: Path(source.frame), screen(under: source))]
    case .text(let words?):
      // The words are not clipped to their lines, because a glyph may lean out of its line's rect.
      return words
    case .text(nil):
      // These words have no nodes of their own, so they are clipped out of the screen.
      let lines = Path(joining: source.lineRects.map { Path($0) })
      return [.group(clip: lines, screen(under: source))]
    case .point:
      return []
    }
  }

  /// The screen that a source is clipped out of.
  private func screen(under source: SourceLayout) -> [Node] {
    // `screen()` paints the page's colour behind the screenshot, and that colour would show as a
    // seam at the clip's antialiased edge. A source with its own background does not need the
    // page's colour.
    let needsNoPage = source.background != nil && layout.scene.screenshot != nil
    return needsNoPage ? [views.node(layout.screen)] : screen()
  }

  /// The source on its platter in `frame`, with its shadow.
  func lifted(_ source: SourceLayout, to frame: Rect) -> [Node] {
    let progress = moment.liftProgress
    let source = source.withLiftedFill(progress: progress)
    let content = content(of: source)
    let placement = Transform.mapping(source.platterFrame, to: frame)
    let shadow = look.preview.shadow.faded(progress)

    guard source.isMasked else {
      let placed = Node.group(transform: placement, content)
      return [.effect(.shadow(shadow, content: [placed])), placed]
    }

    let outline = Path(joining: source.outlines)
    let isLink = !source.lineRects.isEmpty
    var nodes = [shadow.cast(by: outline.applying(placement))]

    // An unmasked copy fades out beneath the platter, so that the mask comes in gradually.
    if progress < 1, !isLink {
      let opacity = 1 - progress.eased(over: Lift.maskFade)
      nodes.append(.group(transform: placement, opacity: opacity, content))
    }

    let linkOpacity = (progress * Lift.linkFadeSpeed).clampedToUnit
    let opacity = isLink ? linkOpacity : progress
    let inside = onPlatter(source, content: content, outline: outline) + lightening(of: source)
    return nodes + [.group(transform: placement, opacity: opacity, clip: outline, inside)]
  }

  /// The source's content over the platter's fill.
  private func onPlatter(_ source: SourceLayout, content: [Node], outline: Path) -> [Node] {
    let fill = source.background.map { [Self.platter(outline, $0)] } ?? []
    guard let cutout = source.cutout else { return fill + content }

    // A cutout's pixels cover the whole platter, so a fill would show only through translucent
    // pixels.
    return cutout.isOpaque ? [.image(cutout.image)] : fill + [.image(cutout.image)]
  }

  /// The fill behind a preview's content.
  static func platter(_ outline: Path, _ color: RGBA) -> Node {
    let shrink = Transform.mapping(outline.bounds, to: outline.bounds.grown(by: -Lift.fillInset))
    return .fill(outline.applying(shrink), color)
  }

  /// A veil of white over a dark row or link, which would otherwise vanish into its page.
  private func lightening(of source: SourceLayout) -> [Node] {
    guard let edgeColors = source.colorsAtEdge else { return [] }
    let own = edgeColors.inside
    let page = edgeColors.outside

    // The need for white is 1 if the source is as dark as the dimmed page, and 0 at
    // `enoughContrast`.
    let dimmedPage = page.mixed(with: look.backdrop.dim, look.backdrop.dim.alpha)
    let contrast = abs(own.luma - dimmedPage.luma)
    let need = (1 - contrast / Lightening.enoughContrast).clampedToUnit

    let veil = RGBA.white.faded(Lightening.white(over: own) * need * moment.liftProgress)

    // The caller clips the veil to the platter, so the veil may safely be a little larger.
    let area = Path(joining: source.outlines).bounds.union(source.platterFrame).grown(by: 1)
    return veil.alpha > 0 ? [.fill(area, veil)] : []
  }
}

extension SourceLayout {
  /// A view, such as a list's row, may have another fill when it is lifted. This is the source with
  /// its fill mixed `progress` of the way from the resting fill to the lifted fill.
  fileprivate func withLiftedFill(progress: Double) -> SourceLayout {
    guard case .view(var box, let id) = content,
      case .paint(.color(let resting)) = box.background,
      let raised = box.liftedFill
    else { return self }

    box.background = .paint(.color(resting.mixed(with: raised, progress)))
    var source = self
    source.content = .view(box, id: id)
    return source
  }

  /// The colours just inside and just outside the source's edge. They are known only for a source
  /// that is cut out of the screen's pixels.
  fileprivate var colorsAtEdge: (inside: RGBA, outside: RGBA)? {
    // Words that are clipped out of the screen have the page's colour on both sides of their edge.
    if case .text(nil) = content {
      return background.map { page in (inside: page, outside: page) }
    }
    return cutout?.edgeColors.map { (inside: $0.inside, outside: $0.outside) }
  }
}

extension Path {
  /// One path that has all of these as its subpaths.
  init(joining paths: [Path]) {
    self.init()
    for path in paths { append(path) }
  }
}
