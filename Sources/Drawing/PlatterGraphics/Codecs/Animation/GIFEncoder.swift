import PlatterCore

/// Writes a GIF that loops for ever.
///
/// The encoder keeps a copy of what a viewer has on screen. Each frame stores only the pixels that
/// differ from that copy, in a palette of its own, and leaves the others transparent.
///
/// A GIF has no partial transparency, so a pixel is drawn when it is at least half opaque. Drawing
/// cannot make a pixel transparent again. The only way is a "wipe", which clears a frame's whole
/// rect when the frame's time is up. So each frame is held back until the next one shows whether a
/// wipe is needed.
///
/// Browsers show a frame of under two hundredths of a second for a whole tenth of a second. Such a
/// frame is dropped and its time goes to the next, so a GIF has at most 50 frames a second.
package final class GIFEncoder: AnimationEncoder {
  // Delays are in hundredths of a second, as the file has them.
  private static let shortestDelay = 2
  private static let longestDelay = 0xffff
  private static let millisecondsPerDelay = 10

  /// A frame that is shown for less than `restingDelay` is "in motion", and any other is "at rest".
  /// A frame in motion skips changes of up to `toleranceInMotion` in a channel, which nobody sees.
  /// That saves up to a third of the file. The next frame at rest draws what was skipped.
  private static let restingDelay = 10
  private static let toleranceInMotion = 2

  private var file: GIFFile?
  /// The newest frame, which is not yet written.
  private var waiting: Bitmap?
  /// What the frames written so far leave on the screen, in the colours from before they were
  /// reduced to a palette.
  private var screen = Bitmap(width: 0, height: 0)
  /// The pixels that the current frame draws. It is a property so that its memory is used again.
  private var changed: [UInt32] = []
  /// The time that has been added and not yet written. Each delay's rounding error stays in here,
  /// so that the errors do not add up.
  private var unwrittenMilliseconds = 0

  package init() {}

  package func add(_ frame: Bitmap, milliseconds: Int) throws(Failure) -> [UInt8] {
    try frame.checkAsFrame(after: waiting)
    let next = Self.opaqueOrClear(frame)

    if let waiting {
      if unwrittenDelay >= Self.shortestDelay { try write(waiting, before: next) }
    } else {
      file = try GIFFile(width: frame.width, height: frame.height)
      screen = Bitmap(width: frame.width, height: frame.height)
    }

    waiting = next
    unwrittenMilliseconds += milliseconds.clamped(0, Self.longestDelay * Self.millisecondsPerDelay)
    return file?.takeOutput() ?? []
  }

  package func finish() throws(Failure) -> [UInt8] {
    guard let file, let waiting else { throw .noFrames }
    try write(waiting, before: nil)
    try file.close()

    self.file = nil
    self.waiting = nil
    unwrittenMilliseconds = 0
    return file.takeOutput()
  }

  /// The unwritten time, rounded to the nearest hundredth of a second.
  private var unwrittenDelay: Int {
    (unwrittenMilliseconds + Self.millisecondsPerDelay / 2) / Self.millisecondsPerDelay
  }

  /// `next` is nil for the last frame.
  private func write(_ frame: Bitmap, before next: Bitmap?) throws(Failure) {
    let delay = unwrittenDelay.clamped(Self.shortestDelay, Self.longestDelay)
    let isInMotion = next != nil && delay < Self.restingDelay

    // The frame's rect must also hold the pixels that become transparent in the next frame, so that
    // the wipe clears them.
    var vanishing: PixelBox?
    if let next, !next.isOpaque {
      vanishing = frame.changes(to: next) { newPixel in newPixel == 0 }
    }
    let wipesAfter = vanishing != nil
    let changedBox = screen.changes(to: frame)
    let box: PixelBox = changedBox?.union(vanishing) ?? vanishing ?? .firstPixel

    changed.removeAll(keepingCapacity: true)
    changed += repeatElement(0, count: box.columns.count * box.rows.count)
    Self.update(
      &screen.pixels, toward: frame.pixels, width: frame.width, in: box, isInMotion: isInMotion,
      wipesAfter: wipesAfter, changed: &changed)

    try file?.put(IndexedImage(changed, in: box), in: box, delay: delay, wipesAfter: wipesAfter)
    unwrittenMilliseconds -= delay * Self.millisecondsPerDelay
  }

  /// Brings a box of the screen up to date with the frame. `changed` gets the pixels that must be
  /// drawn for that, and 0 for the others.
  private static func update(
    _ screen: UnsafeMutablePointer<UInt32>, toward frame: UnsafePointer<UInt32>, width: Int,
    in box: PixelBox, isInMotion: Bool, wipesAfter: Bool, changed: UnsafeMutablePointer<UInt32>
  ) {
    let count = box.columns.count
    let tolerance = UInt32(isInMotion ? toleranceInMotion : 0)
    // A frame in motion has many colours to fit in its palette, so they come out inexact.
    // Subtracting this mark stores its pixels in `screen` with an alpha of 254 instead of 255, so
    // that the next frame at rest sees a difference and draws it again.
    let inexactMark: UInt32 = isInMotion ? 0x0100_0000 : 0
    // A wipe leaves the whole box clear, so this mask then sets the box's pixels in `screen` to 0.
    let keptBits: UInt32 = wipesAfter ? 0 : .max

    for (line, row) in box.rows.enumerated() {
      let start = row * width + box.columns.lowerBound
      let wanted = frame + start
      let shown = screen + start
      let output = changed + line * count

      // The conditions here compile without branches, which lets the optimiser work on four pixels
      // at a time.
      var x = 0
      while x < count {
        let new = wanted[x]
        let old = shown[x]
        @inline(__always) func exceedsTolerance(_ shift: UInt32) -> UInt32 {
          // Adding the tolerance moves the allowed differences to `0...2 * tolerance`. Anything
          // lower wraps round to a huge number, so one comparison tests both directions.
          let difference = ((new &>> shift) & 255) &- ((old &>> shift) & 255)
          return difference &+ tolerance > 2 &* tolerance ? 1 : 0
        }
        let exceedsInAnyChannel =
          exceedsTolerance(0) | exceedsTolerance(8) | exceedsTolerance(16) | exceedsTolerance(24)
        let isDrawn = exceedsInAnyChannel != 0

        let remembered = new == 0 ? 0 : new &- inexactMark
        output[x] = isDrawn ? new : 0
        shown[x] = (isDrawn ? remembered : old) & keptBits
        x &+= 1
      }
    }
  }

  /// The frame with each pixel made either fully opaque or 0.
  private static func opaqueOrClear(_ frame: Bitmap) -> Bitmap {
    guard !frame.isOpaque else { return frame }

    // Alpha is the top byte, so comparing whole pixels compares their alphas. `Pixel.straight`
    // undoes the premultiplication by alpha.
    let halfOpaque: UInt32 = 0x8000_0000
    let pixels = frame.pixels.map { pixel in
      pixel < halfOpaque ? 0 : Pixel.straight(pixel) | Pixel.opaque
    }
    return Bitmap(width: frame.width, height: frame.height, pixels: pixels)
  }
}
