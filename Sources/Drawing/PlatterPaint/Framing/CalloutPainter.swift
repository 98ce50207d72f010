import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// Paints callouts, which are labels with lines to the things that they name, in the scene's tint
/// colour. A label may have a *badge*, which is a capsule with a number in it. The *page* is the
/// background that the labels lie on. Lengths are points. The colours and the lengths below were
/// chosen by eye.
struct CalloutPainter {
  private static let darkPageColor = RGBA(0x1c1c1e)
  private static let textOnDark = RGBA(0xf5f5f7)
  private static let textOnLight = RGBA(0x1d1d1f)

  /// The background counts as the page's colour only if its alpha is above this.
  private static let nearlyOpaqueAlpha = 0.9
  /// A page is dark below this luma.
  private static let darkPageLuma = 0.55
  /// If the tint and the page differ in luma by less than this, the text's colour replaces the
  /// tint.
  private static let leastTintContrast = 0.15
  /// A badge's number is black if the badge's luma is above this, and otherwise white.
  private static let lightBadgeLuma = 0.68

  /// Below this many pixels per point, the usual line would blur over two pixels, so a thinner line
  /// is drawn.
  private static let leastSharpScale = 1.5
  private static let usualLineWidth = 1.5
  private static let thinLineWidth = 1.25
  private static let regionRadius = 5.0
  private static let backingRadius = 6.0
  /// A leader, the line from a label to its target, ends in a dot with a halo of the page's colour.
  private static let dotRadius = CalloutProblem.dotRadius - 1
  private static let haloRadius = CalloutProblem.dotRadius + 0.5

  private let accent: RGBA
  private let textColor: RGBA
  /// The colour of the page, or a guess from the appearance if the picture has no background.
  private let pageColor: RGBA
  private let isPageColorKnown: Bool
  private let lineWidth: Double

  /// `background` is what the labels lie on, if the picture has one.
  init(_ layout: Layout, background: RGBA?, scale: Double) {
    let isDark: Bool
    if let background, background.alpha > Self.nearlyOpaqueAlpha {
      isDark = background.luma < Self.darkPageLuma
      pageColor = background
      isPageColorKnown = true
    } else {
      isDark = layout.scene.appearance == .dark
      pageColor = isDark ? Self.darkPageColor : .white
      isPageColorKnown = false
    }

    let tint = layout.palette[.tint]
    textColor = isDark ? Self.textOnDark : Self.textOnLight
    accent = abs(tint.luma - pageColor.luma) < Self.leastTintContrast ? textColor : tint
    lineWidth = scale < Self.leastSharpScale ? Self.thinLineWidth : Self.usualLineWidth
  }

  func node(of callout: Callout, label: CalloutLabel, target: CalloutTarget) -> Node {
    let nodes = leader(of: callout, to: target) + nodes(of: label, for: callout)
    return .group(name: "callout", nodes).movable
  }

  private func leader(of callout: Callout, to target: CalloutTarget) -> [Node] {
    var path = callout.leader
    path.append(Path(polyline: callout.bracket))
    if target.kind == .region { path.append(Path(target.frame, radius: Self.regionRadius)) }

    let lines = Node.stroke(path, width: lineWidth, accent)
    guard let dot = callout.dot else { return [lines] }
    return [
      .fill(Path(circleAt: dot, radius: Self.haloRadius), pageColor),
      lines,
      .fill(Path(circleAt: dot, radius: Self.dotRadius), accent),
    ]
  }

  private func nodes(of label: CalloutLabel, for callout: Callout) -> [Node] {
    let numberColor: RGBA = accent.luma > Self.lightBadgeLuma ? .black : .white
    let placed = label.placed(
      in: callout.label, on: callout.side, textColor: textColor, numberColor: numberColor)
    var nodes: [Node] = []

    if let words = placed.words {
      // Where the page's colour is only a guess, the words get a backing of that colour. If the
      // guess is right the backing is invisible, and if it is wrong the backing keeps the words
      // readable.
      if !isPageColorKnown {
        let padding = CalloutLabel.padding
        let backing = words.frame.grown(x: padding.width, y: padding.height)
        nodes.append(.fill(backing, radius: Self.backingRadius, pageColor))
      }
      nodes += words.nodes
    }

    if let badge = placed.badge {
      // A radius of at least half the height makes the badge a capsule.
      nodes.append(.fill(badge.frame, radius: badge.frame.height, accent))
      nodes += badge.number.nodes
    }
    return nodes
  }
}
