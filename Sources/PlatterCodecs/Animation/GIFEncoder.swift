import PlatterCore

/// A GIF that loops for ever. Each frame stores only the pixels that changed, in a palette of its
/// own. A GIF has no partial transparency, so a pixel is drawn when it is at least half opaque.
///
/// Browsers show a frame of under two hundredths of a second for a whole tenth. Such frames are
/// dropped, and their time goes to the next: beyond 50 frames a second, the GIF has fewer.
package final class GIFEncoder: AnimationEncoder {
  private static let shortestDelay = 2
  private static let longestDelay = 0xffff
  /// A frame shown for less than a tenth of a second leaves changes of two levels for later, which
  /// nobody sees and which saves up to a third of the file. A longer one catches up.
  private static let restingDelay = 10
  private static let toleranceInMotion = 2

  private var file: GIFFile?
  /// The newest frame. It waits for the next, which decides whether it must be wiped away.
  private var waiting: Bitmap?
  /// What the frames written so far leave on the screen, in their true colours.
  private var screen = Bitmap(width: 0, height: 0)
  /// Milliseconds that have been added and not yet written, with the rounding carried along.
  private var unwritten = 0

  package init() {}

  package func add(_ frame: Bitmap, milliseconds: Int) throws(Failure) -> [UInt8] {
    try frame.checkAsFrame(after: waiting)
    let next = Self.opaqueOrClear(frame)
    if let waiting {
      if delay >= Self.shortestDelay { try write(waiting, before: next) }
    } else {
      file = try GIFFile(width: frame.width, height: frame.height)
      screen = Bitmap(width: frame.width, height: frame.height)
    }
    waiting = next
    unwritten += milliseconds.clamped(0, Self.longestDelay * 10)
    return file?.takeOutput() ?? []
  }

  package func finish() throws(Failure) -> [UInt8] {
    guard let file, let waiting else { throw .noFrames }
    try write(waiting, before: nil)
    try file.close()
    (self.file, self.waiting, unwritten) = (nil, nil, 0)
    return file.takeOutput()
  }

  /// In hundredths of a second.
  private var delay: Int { (unwritten + 5) / 10 }

  /// `next` is nil for the last frame.
  private func write(_ frame: Bitmap, before next: Bitmap?) throws(Failure) {
    let delay = delay.clamped(Self.shortestDelay, Self.longestDelay)
    // Drawing cannot make a pixel clear again; only wiping the whole of a frame's rect can.
    let vanishing = next.flatMap { frame.changes(to: $0) { $0 == 0 } }
    let box = (screen.changes(to: frame) ?? vanishing ?? .firstPixel).union(vanishing)
    let tolerance = next != nil && delay < Self.restingDelay ? Self.toleranceInMotion : 0
    var changed = Bitmap(width: box.columns.count, height: box.rows.count)
    for (y, row) in box.rows.enumerated() {
      for (x, column) in box.columns.enumerated() {
        let pixel = frame[column, row]
        if Pixel.distance(pixel, screen[column, row]) > tolerance {
          changed[x, y] = pixel
          // A level off in alpha, so that a frame at rest replaces what a crowded palette drew.
          screen[column, row] = tolerance > 0 && pixel != 0 ? pixel &- 0x0100_0000 : pixel
        }
        if vanishing != nil { screen[column, row] = 0 }
      }
    }
    try file?.put(
      IndexedImage(changed, in: box), in: box, delay: delay, wipesAfter: vanishing != nil)
    unwritten -= delay * 10
  }

  private static func opaqueOrClear(_ frame: Bitmap) -> Bitmap {
    guard !Bitmap.areOpaque(frame.pixels, count: frame.pixels.count) else { return frame }
    let pixels = frame.pixels.map { $0 < 0x8000_0000 ? 0 : Pixel.straight($0) | 0xff00_0000 }
    return Bitmap(width: frame.width, height: frame.height, pixels: pixels)
  }
}
