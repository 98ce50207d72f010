import PlatterCore

/// Applies PNG's Paeth filter to one row after another. The filter replaces each sample, or byte of
/// a pixel, with its difference from a guess that is made from its neighbours.
///
/// This type holds three rows: the samples, those of the row above, and the result.
struct RowFilter {
  /// How many bytes lie on each side of a row in memory. The bytes after a filtered row are zeros,
  /// so that a reader that takes many bytes at a time may run past the row's end. The zeros before
  /// a row of samples are what the predictor sees to the left of its first pixel.
  static let padding = 64
  private static let upFilter: UInt8 = 2
  private static let paethFilter: UInt8 = 4

  /// The caller writes each row's samples here.
  let samples: UnsafeMutablePointer<UInt8>
  private let samplesAbove: UnsafeMutablePointer<UInt8>
  private let filtered: UnsafeMutablePointer<UInt8>
  private let channels: Int
  private let sampleCount: Int

  init(width: Int, channels: Int) {
    self.channels = channels
    sampleCount = width * channels

    let paddedCount = Self.padding + sampleCount + Self.padding
    let memory = UnsafeMutablePointer<UInt8>.allocate(capacity: paddedCount * 3)
    memory.initialize(repeating: 0, count: paddedCount * 3)
    filtered = memory + Self.padding
    samples = filtered + paddedCount
    samplesAbove = samples + paddedCount
  }

  func deallocate() { (filtered - Self.padding).deallocate() }

  /// The byte that names the filter, and the filtered row.
  var scanline: UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: filtered - 1, count: sampleCount + 1)
  }

  /// A row starts as zeros, which is the result wherever it equals the row above.
  func startRow() {
    // The byte that names the filter comes just before the row, in the padding.
    filtered[-1] = Self.paethFilter
    memset(filtered, 0, sampleCount)
  }

  /// Filters the whole row with PNG's Up filter instead, whose guess is the sample above.
  /// `changedSamples` are the indices of all the samples that differ from that guess.
  func filterWithUp(changedSamples: some Sequence<Int>) {
    filtered[-1] = Self.upFilter
    for index in changedSamples {
      filtered[index] = samples[index] &- samplesAbove[index]
      samplesAbove[index] = samples[index]
    }
  }

  /// Filters these columns of the current row. `samples` must hold these columns, and the one
  /// before them.
  func filter(columns: Range<Int>) {
    let start = columns.lowerBound * channels
    let length = columns.count * channels
    Self.filter(
      samples + start, above: samplesAbove + start, channels: channels, length: length,
      to: filtered + start)
    memcpy(samplesAbove + start, samples + start, length)
  }

  /// Subtracts Paeth's guess from each sample.
  ///
  /// The guess is whichever of the left, upper and corner neighbours is nearest to left + up −
  /// corner. That sum needs more than 8 bits, which would halve the speed of vector code, so the
  /// same choice is made in another way. The corner is first clamped between left and up. If either
  /// of those two is then at least twice as far from the corner as the other, the farther one is
  /// the guess. Otherwise the corner is the guess.
  private static func filter(
    _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, channels: Int, length: Int,
    to output: UnsafeMutablePointer<UInt8>
  ) {
    let lefts = row - channels
    let corners = above - channels

    // `min` and `max` are generic, and would make this loop many times slower in a debug build.
    var index = 0
    while index < length {
      let left = lefts[index]
      let up = above[index]
      let corner = corners[index]

      let low = left < up ? left : up
      let high = left < up ? up : left
      let raisedCorner = corner < low ? low : corner
      let clampedCorner = raisedCorner < high ? raisedCorner : high

      let toHigh = high &- clampedCorner
      let toLow = clampedCorner &- low
      let lowOrCorner = toHigh <= toLow / 2 ? low : clampedCorner
      let guess = toLow <= toHigh / 2 ? high : lowOrCorner

      output[index] = row[index] &- guess
      index &+= 1
    }
  }
}
