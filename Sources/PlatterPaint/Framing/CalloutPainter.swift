import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// Paints callouts in the scene's tint.
struct CalloutPainter {
  private let accent: RGBA
  private let ink: RGBA
  /// The colour that the page is taken to be.
  private let paper: RGBA
  private let isPageKnown: Bool
  private let lineWidth: Double

  /// `page` is what the labels lie on, if the picture has a background.
  init(_ layout: Layout, page: RGBA?, scale: Double) {
    let known = page.flatMap { $0.alpha > 0.9 ? $0 : nil }
    let isDark = known.map { $0.luma < 0.55 } ?? (layout.scene.appearance == .dark)
    isPageKnown = known != nil
    paper = known ?? (isDark ? RGBA(0x1c1c1e) : .white)
    ink = isDark ? RGBA(0xf5f5f7) : RGBA(0x1d1d1f)
    let tint = layout.palette[.tint]
    accent = abs(tint.luma - paper.luma) < 0.15 ? ink : tint
    lineWidth = scale < 1.5 ? 1.25 : 1.5
  }

  func node(of callout: Callout, label: CalloutLabel, target: CalloutTarget) -> Node {
    var lines = callout.leader
    lines.append(Path(polyline: callout.bracket))
    if target.kind == .region { lines.append(Path(target.frame, radius: 5)) }
    var nodes: [Node] = [.stroke(lines, width: lineWidth, accent)]
    if let dot = callout.dot {
      nodes.insert(.fill(Path(circleAt: dot, radius: CalloutProblem.dotRadius + 0.5), paper), at: 0)
      nodes.append(.fill(Path(circleAt: dot, radius: CalloutProblem.dotRadius - 1), accent))
    }
    let placed = label.placed(
      in: callout.label, on: callout.side, ink: ink,
      badgeInk: accent.luma > 0.68 ? .black : .white)
    if let words = placed.words {
      // The plate cannot be seen on the expected page, and keeps the words readable on any other.
      let plate = words.frame.grown(x: CalloutLabel.padding.width, y: CalloutLabel.padding.height)
      nodes += (isPageKnown ? [] : [.fill(plate, radius: 6, paper)]) + words.nodes
    }
    if let (frame, number) = placed.badge {
      nodes += [.fill(frame, radius: frame.height, accent)] + number.nodes
    }
    return .group(name: "callout", nodes)
  }
}
