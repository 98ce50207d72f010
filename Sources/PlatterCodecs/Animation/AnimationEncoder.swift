import PlatterCore

/// Writes an animation a frame at a time, in memory that does not grow with the frame count.
/// Each call returns bytes to append to the file. All frames must be of one size.
package protocol AnimationEncoder {
  mutating func add(_ frame: Bitmap, milliseconds: Int) throws(Failure) -> [UInt8]
  mutating func finish() throws(Failure) -> [UInt8]
}

extension Bitmap {
  /// Fails unless this can be the frame after `previous`.
  func checkAsFrame(after previous: Bitmap?) throws(Failure) {
    if let reason = Limits.refusal(width: Double(width), height: Double(height)) {
      throw Failure("cannot animate the picture: \(reason)")
    }
    if let previous, (previous.width, previous.height) != (width, height) {
      throw Failure(
        "cannot animate frames of different sizes: \(previous.width) x \(previous.height), "
          + "then \(width) x \(height) pixels")
    }
  }
}

extension Failure {
  static let noFrames = Failure("the animation has no frames")
}
