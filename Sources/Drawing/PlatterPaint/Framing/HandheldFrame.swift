import PlatterCore
import PlatterPicture
import PlatterScene

/// The body of a phone or a tablet. It is drawn upright, and then turned if the screen is wide.
///
/// From the outside in, it has buttons, a metal band, a black glass bezel and the screen. Lengths
/// are points. The lengths and the colours were chosen by eye.
struct HandheldFrame: DeviceFrame {
  /// The colours of the band around the body.
  private struct Metal {
    let edge: RGBA
    let band: RGBA
    let glint: RGBA
    /// Where the band meets the glass.
    let seam: RGBA

    static let silver = Metal(
      edge: RGBA(0x85858b), band: RGBA(0xc2c2c8), glint: RGBA(0xf0f0f3), seam: RGBA(0x6c6c72))
    static let graphite = Metal(
      edge: RGBA(0x3a3a3e), band: RGBA(0x4a4a4f), glint: RGBA(0x8b8b92), seam: RGBA(0x232326))
  }

  private static let glass = RGBA(0x050506)
  /// How far the buttons stand out from the body.
  private static let buttonRise = 3.0
  /// How far the screen runs on under the bezel, so that no gap shows where their edges meet.
  private static let screenOverlap = 2.0
  /// How far inside the body's edge the bezel starts.
  private static let bezelInset = 6.0
  /// A corner's radius grows by this much for each point that its outline moves outward. For a
  /// circular corner this factor would be 1. Apple's continuous corners need a little less to keep
  /// the band evenly wide.
  private static let radiusPerOutset = 0.94

  private let device: Device
  private let metal: Metal
  /// The screen's frame in the upright drawing. Its top left is the origin.
  private let screen: Rect
  /// Maps the upright drawing to the picture.
  private let turn: Transform

  init(_ device: Device, appearance: Appearance) {
    self.device = device
    metal = appearance == .dark ? .graphite : .silver

    if device.isLandscape {
      screen = Rect(size: Size(device.size.height, device.size.width))
      // The quarter turn leaves the screen above the origin, so it is moved back down.
      turn = Transform.rotation(degrees: -90).then(.translation(Point(0, screen.width)))
    } else {
      screen = Rect(size: device.size)
      turn = .identity
    }
  }

  var frame: Rect { turn.apply(body.rect.grown(by: Self.buttonRise)) }
  /// A handheld casts no shadow.
  var frameWithShadow: Rect { frame }

  func nodes(around content: [Node]) -> [Node] {
    let opening = Path(
      screen.grown(by: Self.screenOverlap), radius: device.cornerRadius + Self.screenOverlap)
    return [
      .group(name: "device", transform: turn, buttons + shell),
      .group(clip: opening.applying(turn), content),
      .group(name: "bezel", transform: turn, [bezel] + frontFittings),
    ]
  }

  // MARK: The body

  /// A home button is inferred from the screen, because only devices with a home button have square
  /// corners and no cutout.
  private var hasHomeButton: Bool { device.cornerRadius == 0 && device.cutout == .none }

  /// The distance from the screen's edge to the body's, on a device with no home button.
  private var borderWidth: Double {
    if device.idiom == .pad { return 42 }
    return device.cutout == .notch ? 21 : 17
  }

  private var body: RoundedRect {
    if hasHomeButton {
      let sideBorder = 27.0
      let topAndBottomBorder = 108.0
      return RoundedRect(screen.grown(x: sideBorder, y: topAndBottomBorder), radius: 64)
    }

    let radius = device.cornerRadius + borderWidth * Self.radiusPerOutset
    return RoundedRect(screen.grown(by: borderWidth), radius: radius)
  }

  private func body(inset: Double) -> RoundedRect {
    RoundedRect(body.rect.grown(by: -inset), radius: body.radius - inset * Self.radiusPerOutset)
  }

  /// The metal band and the glass. Ever smaller copies of the body are painted on top of one
  /// another, so that each colour but the last shows as a thin ring.
  private var shell: [Node] {
    func layer(inset: Double, _ color: RGBA) -> Node {
      .shape(Shape(body(inset: inset), .color(color)))
    }
    return [
      layer(inset: 0, metal.edge),
      layer(inset: 0.8, metal.band),
      layer(inset: 1.7, metal.glint),
      layer(inset: 2.7, metal.band),
      layer(inset: 4.3, metal.seam),
      layer(inset: 5, Self.glass),
    ]
  }

  /// The ring of glass that lies over the screen's edge.
  private var bezel: Node {
    let outside = body(inset: Self.bezelInset).path
    let inside = Path(screen, radius: device.cornerRadius)
    return .shape(Shape(Path(joining: [outside, inside]), .color(Self.glass), .evenOddFill))
  }

  // MARK: Buttons

  private var buttons: [Node] {
    let frames = device.idiom == .pad ? tabletButtons : phoneButtons
    return frames.flatMap { frame -> [Node] in
      let edge = Node.fill(frame, radius: 2, metal.edge)
      let face = Node.fill(frame.grown(by: -0.8), radius: 1.3, metal.band)
      return [edge, face]
    }
  }

  private var phoneButtons: [Rect] {
    let silence = sideButton(x: body.rect.minX, startShare: 0.17, lengthShare: 0.042)
    let volumeUp = sideButton(x: body.rect.minX, startShare: 0.25, lengthShare: 0.074)
    let volumeDown = sideButton(x: body.rect.minX, startShare: 0.345, lengthShare: 0.074)
    let powerLength = hasHomeButton ? 0.074 : 0.118
    let power = sideButton(x: body.rect.maxX, startShare: 0.275, lengthShare: powerLength)
    return [silence, volumeUp, volumeDown, power]
  }

  private var tabletButtons: [Rect] {
    let volumeUp = sideButton(x: body.rect.maxX, startShare: 0.085, lengthShare: 0.042)
    let volumeDown = sideButton(x: body.rect.maxX, startShare: 0.135, lengthShare: 0.042)

    // The power button is on the top edge, a little to the left of where the right corner starts.
    let powerLength = 64.0
    let gapToCorner = 20.0
    let cornerStart = body.rect.maxX - body.radius
    let left = cornerStart - (powerLength + gapToCorner)
    let power = Rect(left, body.rect.y - Self.buttonRise, powerLength, 2 * Self.buttonRise)
    return [volumeUp, volumeDown, power]
  }

  /// A button on the body's left or right edge, which lies at `x`. Half of the button is hidden
  /// under the body. `startShare` is measured from the body's top, and both it and `lengthShare`
  /// are shares of the body's height.
  private func sideButton(x: Double, startShare: Double, lengthShare: Double) -> Rect {
    let rect = body.rect
    let top = rect.y + rect.height * startShare
    return Rect(x - Self.buttonRise, top, 2 * Self.buttonRise, rect.height * lengthShare)
  }

  // MARK: The front

  /// The camera, with the speaker, home button, notch or Dynamic Island that the device has.
  private var frontFittings: [Node] {
    let middle = screen.midX
    if hasHomeButton {
      let distanceFromScreen = 52.0
      let button = homeButton(at: Point(middle, screen.maxY + distanceFromScreen))
      let speaker = speaker(at: Point(middle, -distanceFromScreen), width: 72)
      let leftOfSpeaker = Point(middle - 64, -distanceFromScreen)
      return button + [speaker] + camera(at: leftOfSpeaker)
    }

    switch device.cutout {
    case .none:
      guard device.idiom == .pad else { return [] }
      let inRightBezel = Point(screen.maxX + 19, screen.midY)
      return camera(at: inRightBezel)
    case .island:
      let island = device.island
      let rightEnd = Point(island.maxX - island.height / 2, island.midY)
      return [.fill(island, radius: island.height, .black)] + camera(at: rightEnd)
    case .notch:
      let speaker = speaker(at: Point(middle, 7), width: 52)
      let rightOfSpeaker = Point(middle + 47, 9)
      return [.fill(notch, Self.glass), speaker] + camera(at: rightOfSpeaker)
    }
  }

  /// The notch's outline. Its two lower corners are round, and its two upper corners flare outward
  /// into the screen's top edge.
  private var notch: Path {
    // `flare` is the radius of the upper corners, and `radius` that of the lower corners.
    let flare = 6.0
    let radius = 21.0
    let depth = 32.0

    // Early notches are wider. Their phones have a safe area inset of less than 47 points at the
    // notch, which is at the top in portrait and on the left in landscape.
    let safeAreaAtNotch = max(device.safeArea.top, device.safeArea.left)
    let isWide = safeAreaAtNotch < 47
    let halfWidthShare = isWide ? 0.265 : 0.21
    let halfWidth = screen.width * halfWidthShare
    let left = screen.midX - halfWidth
    let right = screen.midX + halfWidth
    let cornerY = depth - radius

    // The left half: the flare, the side and the lower corner.
    var path = Path(polyline: [Point(left - flare, -Self.screenOverlap), Point(left - flare, 0)])
    path.addArc(center: Point(left - flare, flare), radius: flare, from: -.pi / 2, to: 0)
    path.line(to: Point(left, cornerY))
    path.addArc(center: Point(left + radius, cornerY), radius: radius, from: .pi, to: .pi / 2)

    // The bottom edge, and the right half in the opposite order.
    path.line(to: Point(right - radius, depth))
    path.addArc(center: Point(right - radius, cornerY), radius: radius, from: .pi / 2, to: 0)
    path.line(to: Point(right, flare))
    path.addArc(center: Point(right + flare, flare), radius: flare, from: .pi, to: 1.5 * .pi)
    path.line(to: Point(right + flare, -Self.screenOverlap))
    path.close()
    return path
  }

  private func homeButton(at center: Point) -> [Node] {
    let disc = Path(circleAt: center, radius: 32)
    return [.fill(disc, RGBA(0x0c0c0e)), .stroke(disc, width: 2, RGBA(0x3a3a3e))]
  }

  private func speaker(at center: Point, width: Double) -> Node {
    .fill(Rect(center: center, size: Size(width, 6)), radius: 3, RGBA(0x1f1f22))
  }

  private func camera(at center: Point) -> [Node] {
    let housing = Node.fill(Path(circleAt: center, radius: 6), RGBA(0x121216))
    let lens = Node.fill(Path(circleAt: center, radius: 3.4), RGBA(0x0d1430))
    let glint = Node.fill(Path(circleAt: center + Point(-1, -1), radius: 1.1), RGBA(0x34457e))
    return [housing, lens, glint]
  }
}
