import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// The last step in making an image for the App Store or for social media. It fits the finished
/// picture, called the *subject*, into a canvas, under a caption and on a background.
package struct Poster: Sendable {
  /// A caption is black on a background whose luma is above this, and otherwise white.
  private static let lightLuma = 0.6

  /// The output settings as the user wrote them. The layout has a copy that `subject(of:)` has
  /// changed.
  private let output: Output
  private let plan: PosterPlan
  private let background: Paint?
  private let caption: Caption?

  private static func isWanted(by output: Output) -> Bool {
    if case .gradient = output.background { return true }
    return output.isPoster
  }

  /// The scene from which to draw the subject. A poster paints the background colour or gradient
  /// itself, so the scene's background is made transparent.
  package static func subject(of scene: Scene) -> Scene {
    var scene = scene
    if isWanted(by: scene.output), scene.output.background != .screen {
      scene.output.background = .transparent
    }
    return scene
  }

  /// Nil when the scene asks for no poster. `subject` is called only if a poster is wanted, to
  /// learn the size of the picture that must fit.
  package init?(_ layout: Layout, output: Output, assets: any Assets, subject: () -> Picture) {
    guard Self.isWanted(by: output) else { return nil }

    self.output = output
    plan = PosterPlan(for: subject(), output: output)
    background = Self.background(for: output, in: plan.bounds, palette: layout.palette)

    if !plan.captionBox.isEmpty {
      let behind = background?.color(at: plan.captionBox.center)
      let color = Self.captionColor(over: behind) ?? layout.palette[.label]
      caption = Caption(
        output.caption, in: plan.captionBox, usualColor: color, layout: layout, assets: assets)
    } else {
      caption = nil
    }
  }

  package var warnings: [Diagnostic] { caption?.warnings ?? [] }

  package func picture(of subject: Picture) -> Picture {
    var description = subject.description
    var nodes: [Node] = []

    if let background {
      let fill = Node.shape(Shape(RoundedRect(plan.bounds), background))
      nodes.append(.group(name: Painter.backgroundName, [fill]))
    }
    nodes.append(fitted(subject))

    if let caption {
      nodes.append(.group(name: "caption", caption.parts.flatMap(\.text.nodes)).movable)
      if output.alt == nil {
        let shown = caption.parts.map { part in part.text.shownPart(of: part.words) }
        description += " Caption: " + shown.joined(separator: " – ")
      }
    }

    return Picture(
      viewport: plan.bounds,
      scale: scale(around: subject),
      title: subject.title,
      description: description,
      nodes: nodes)
  }

  /// Centres the subject in the area that is planned for it. If the scene gives a canvas size, the
  /// subject is also scaled to fit that area.
  package func placement(of subject: Picture) -> Transform {
    let crop = subject.viewport
    let room = plan.room
    let zoomToFit = min(room.width / crop.width, room.height / crop.height)
    let zoom = output.canvas == nil ? 1 : zoomToFit

    let frame = Rect(center: room.center, size: crop.size * zoom)
    return .mapping(crop, to: frame.snapped(to: scale(around: subject)))
  }

  /// The poster's pixels per unit of length. A canvas is measured in pixels, so its scale is 1.
  private func scale(around subject: Picture) -> Double {
    output.canvas == nil ? subject.scale : 1
  }

  private func fitted(_ subject: Picture) -> Node {
    // A whole screen is isolated, so that its blurs do not pick up the poster's background. A menu
    // without its screen is not isolated, because its glass should show that background.
    let content = output.background == .screen ? [Node.effect(.isolated(subject))] : subject.nodes
    return .group(transform: placement(of: subject), clip: Path(subject.viewport), content)
  }

  /// App stores refuse transparent images, so there is a background unless the scene asks for none.
  private static func background(for output: Output, in bounds: Rect, palette: ColorResolver)
    -> Paint?
  {
    switch output.background {
    case .transparent: nil
    case .screen: .color(palette[.secondaryBackground])
    case .color(let color): .color(palette[color: color])
    case .gradient(let colors, let angle):
      .gradient(colors.map { palette[color: $0] }, angle: angle, in: bounds)
    }
  }

  /// Black or white, whichever reads better. Nil where the background is mostly transparent.
  private static func captionColor(over background: RGBA?) -> RGBA? {
    guard let background, background.alpha > 0.5 else { return nil }
    return background.luma > lightLuma ? .black : .white
  }
}

/// Where the parts of a poster lie. Lengths are pixels if the scene gives a canvas size, and
/// otherwise points.
///
/// The caption's box does not depend on its words, so the subject has the same size and place in
/// every language.
private struct PosterPlan: Sendable {
  /// The margin and the headline's height, as fractions of the canvas's shorter side. Without a
  /// canvas size, they are fractions of the subject's width. Both were chosen by eye.
  private static let marginShare = 0.06
  private static let headlineShare = 0.19
  /// The room above the caption plus the room below it, as a multiple of the margin.
  private static let marginsAroundCaption = 1.5

  let bounds: Rect
  /// Where the subject is fitted.
  let room: Rect
  let captionBox: Rect

  init(for subject: Picture, output: Output) {
    let size = subject.viewport.size
    let side = output.canvas.map { min($0.width, $0.height) } ?? size.width
    let headlineHeight = side * Self.headlineShare
    let captionHeight = Caption.height(of: output.caption, headlineHeight: headlineHeight).rounded()
    let hasCaption = captionHeight > 0

    let showsBackground = output.canvas != nil && output.background != .screen
    let hasMargin = hasCaption || showsBackground
    let margin = hasMargin ? (side * Self.marginShare).rounded() : 0

    var insets = Insets(all: margin)
    if hasCaption { insets.top = captionHeight + Self.marginsAroundCaption * margin }

    if let canvas = output.canvas {
      bounds = Rect(size: canvas).covering(scale: 1)
      room = bounds.inset(by: insets)
    } else {
      let whole = Size(size.width + insets.horizontal, size.height + insets.vertical)
      bounds = Rect(size: whole).covering(scale: subject.scale)
      room = Rect(origin: Point(insets.left, insets.top), size: size).snapped(to: subject.scale)
    }
    captionBox = Rect(margin, margin, bounds.width - 2 * margin, captionHeight)
  }
}

extension Paint {
  fileprivate func color(at point: Point) -> RGBA {
    guard case .gradient(_, let start, let end) = self, colors.count > 1 else {
      return colors.first ?? .clear
    }

    // The point is projected onto the gradient's line.
    let line = end - start
    let offset = point - start
    let share = (offset.x * line.x + offset.y * line.y) / (line.length * line.length)

    // The colours are evenly spaced, so a place of 1.5 is halfway from the second to the third.
    let place = share.clampedToUnit * Double(colors.count - 1)
    let stop = min(place.saturatedInt, colors.count - 2)
    return colors[stop].mixed(with: colors[stop + 1], place - Double(stop))
  }
}
