import PlatterCore

extension Bitmap {
  /// The largest difference between two pixels in any channel, alpha included.
  package static func distance(_ a: UInt32, _ b: UInt32) -> Int { Pixel.distance(a, b) }
}
