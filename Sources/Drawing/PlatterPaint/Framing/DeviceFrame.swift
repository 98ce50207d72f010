import PlatterCore
import PlatterPicture
import PlatterScene

/// What is drawn around a screen: the body of a phone or a tablet, or the edge of a Mac's window.
///
/// These are this project's own drawings, not Apple's artwork. Their colours, and their lengths in
/// points, were chosen by eye.
protocol DeviceFrame {
  /// The rect that the device itself takes up, buttons included.
  var frame: Rect { get }
  /// The rect that holds the device and any shadow that it casts.
  var frameWithShadow: Rect { get }

  /// The drawing of the device, with `content` on its screen.
  func nodes(around content: [Node]) -> [Node]
}

extension Device {
  func frame(in appearance: Appearance) -> any DeviceFrame {
    if idiom == .mac { return WindowFrame(self, appearance: appearance) }
    return HandheldFrame(self, appearance: appearance)
  }
}

/// A Mac window: a shadow, a dark line outside its edge and a light one inside.
private struct WindowFrame: DeviceFrame {
  private static let shadow = Shadow(.black.faded(0.3), sigma: 14, offset: Point(0, 10))

  let frame: Rect
  private let cornerRadius: Double
  private let outerLine: RGBA
  private let innerLine: RGBA

  init(_ device: Device, appearance: Appearance) {
    frame = Rect(size: device.size)
    cornerRadius = device.cornerRadius
    outerLine = .black.faded(appearance == .dark ? 0.8 : 0.22)
    innerLine = .white.faded(appearance == .dark ? 0.22 : 0.35)
  }

  var frameWithShadow: Rect { Self.shadow.extent(around: frame).union(frame) }

  func nodes(around content: [Node]) -> [Node] {
    // The dark line is stroked along the edge, and the content then covers its inner half.
    let edge = outline(inset: 0)
    return [
      Self.shadow.cast(by: edge),
      .stroke(edge, width: 1, outerLine),
      .group(clip: edge, content),
      .stroke(outline(inset: 0.5), width: 1, innerLine),
    ]
  }

  private func outline(inset: Double) -> Path {
    Path(frame.grown(by: -inset), radius: cornerRadius - inset)
  }
}
