import PlatterCore
import PlatterPicture
import PlatterScene

// Finds the device in `Device.all` that a picture's size or shape belongs to.
extension Device {
  /// The share by which a picture's proportions may differ from a screen's. It allows for the
  /// rounding of a scaled picture's sides.
  static let shapeTolerance = 0.01

  /// Some phones scale their picture down to fit the display, so their screenshots are smaller than
  /// `size * scale`. This table gives such a phone's name for the pixel size of its screenshots.
  private static let downsampledPhones = [Size(1080, 2340): "iphone-13-mini"]
  /// Many phones have nearly the same shape, so a scaled picture is taken to be from one of these.
  private static let commonPhones = ["iphone-16", "iphone-17-pro", "iphone-14", "iphone-se"]

  private static var handhelds: [Device] { all.filter { $0.idiom != .mac } }

  /// The device whose screenshots have exactly the size of a file.
  static func withScreenshotSize(of file: any ImageFile) -> Device? {
    let size = file.size.upright
    let listed = handhelds.first { device in
      let scale = file.isVector ? 1 : device.scale
      return device.size * scale == size
    }
    return listed ?? downsampledPhones[size].flatMap(Device.named)
  }

  /// The device whose screen has this size at its own scale, at 1x or at 2x. Failing that, it is
  /// the iPad or common phone whose shape is nearest, or nil if no shape is near.
  static func nearest(toShape size: Size) -> Device? {
    let upright = size.upright
    if let exact = handhelds.first(where: { $0.size * $0.scale == upright }) {
      return exact
    }
    if let rescaled = handhelds.first(where: { $0.size == upright || $0.size * 2 == upright }) {
      return rescaled
    }

    let likely = handhelds.filter { $0.idiom == .pad || commonPhones.contains($0.name) }
    let similar = likely.filter { $0.hasShape(size) }
    return similar.min { $0.shapeError(size) < $1.shapeError(size) }
  }

  /// Whether the screen has the proportions of a size, in either orientation.
  func hasShape(_ size: Size) -> Bool { shapeError(size) <= Self.shapeTolerance }

  private func shapeError(_ other: Size) -> Double { other.upright.shapeError(from: size.upright) }
}

extension Size {
  /// The share by which this size's ratio of width to height differs from that of `other`.
  func shapeError(from other: Size) -> Double {
    abs(width / height * other.height / other.width - 1)
  }

  /// The same size in portrait.
  fileprivate var upright: Size { Size(min(width, height), max(width, height)) }
}
