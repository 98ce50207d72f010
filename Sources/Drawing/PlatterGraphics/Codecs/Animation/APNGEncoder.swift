import PlatterCore

/// Writes a lossless animated PNG that loops for ever. A viewer that knows only still PNGs shows
/// the first frame. Each later frame stores only the rect that changed.
///
/// The file is a series of chunks. `acTL` describes the animation, and `fcTL` one frame. `IDAT`
/// holds the first frame's pixels, `fdAT` holds a later frame's, and `IEND` ends the file.
package struct APNGEncoder: AnimationEncoder {
  private let frameCount: Int
  private var framesAdded = 0
  /// The next number in the one sequence that the `fcTL` and `fdAT` chunks share.
  private var sequenceNumber = 0
  private var previous: Bitmap?

  /// The file states `frameCount` before any frame, so exactly that many frames must be added.
  package init(frameCount: Int) { self.frameCount = frameCount }

  package mutating func add(_ frame: Bitmap, milliseconds: Int) throws(Failure) -> [UInt8] {
    try frame.checkAsFrame(after: previous)
    guard framesAdded < frameCount else { throw miscount(framesAdded + 1) }

    var output: [UInt8] = []
    if let previous {
      let box = previous.changes(to: frame) ?? .firstPixel
      appendFrameControl(for: box, milliseconds: milliseconds, to: &output)
      output.appendChunk("fdAT") { content in
        content += nextSequenceNumber()
        Self.compress(frame.cropped(to: box), to: &content)
      }
    } else {
      output = start(for: frame)
      appendFrameControl(for: frame.box, milliseconds: milliseconds, to: &output)
      output.appendChunk("IDAT") { content in Self.compress(frame, to: &content) }
    }

    previous = frame
    framesAdded += 1
    return output
  }

  package mutating func finish() throws(Failure) -> [UInt8] {
    guard framesAdded > 0 else { throw .noFrames }
    guard framesAdded == frameCount else { throw miscount(framesAdded) }
    var output: [UInt8] = []
    output.appendChunk("IEND")
    return output
  }

  /// The bytes that come before the first frame. The file always has alpha, since a later frame may
  /// need it.
  private func start(for frame: Bitmap) -> [UInt8] {
    let loopForEver = 0
    var start = PNG.start(width: frame.width, height: frame.height, .rgba)
    start.appendChunk("acTL") { content in
      content += [UInt8](bigEndian: frameCount) + [UInt8](bigEndian: loopForEver)
    }
    return start
  }

  private mutating func appendFrameControl(
    for box: PixelBox, milliseconds: Int, to output: inout [UInt8]
  ) {
    let sizeAndOrigin = [
      box.columns.count, box.rows.count, box.columns.lowerBound, box.rows.lowerBound,
    ]
    // The frame stays on screen when its time is up, and its pixels replace those beneath without
    // blending. The format calls these two fields `dispose_op` and `blend_op`.
    let disposeNone: UInt8 = 0
    let blendSource: UInt8 = 0

    output.appendChunk("fcTL") { content in
      content += nextSequenceNumber()
      content += sizeAndOrigin.flatMap { [UInt8](bigEndian: $0) }
      content += Self.delay(milliseconds)
      content += [disposeNone, blendSource]
    }
  }

  private static func compress(_ pixels: Bitmap, to output: inout [UInt8]) {
    ZeroRunCompressor.compress(FilteredRows(bitmap: pixels, hasAlpha: true), to: &output)
  }

  private mutating func nextSequenceNumber() -> [UInt8] {
    defer { sequenceNumber += 1 }
    return [UInt8](bigEndian: sequenceNumber)
  }

  /// The time in seconds, as a 16-bit numerator and denominator. The denominator is the largest of
  /// 1000, 100, 10 and 1 for which the numerator fits.
  private static func delay(_ milliseconds: Int) -> [UInt8] {
    let largest = Int(UInt16.max)
    let millisecondsPerUnit = [1, 10, 100].first { milliseconds / $0 <= largest } ?? 1000

    let numerator = (milliseconds / millisecondsPerUnit).clamped(0, largest)
    let denominator = 1000 / millisecondsPerUnit
    return [UInt8](bigEndian: numerator, size: 2) + [UInt8](bigEndian: denominator, size: 2)
  }

  private func miscount(_ count: Int) -> Failure {
    Failure("the animation was to have \(frameCount) frames, but has \(count)")
  }
}
