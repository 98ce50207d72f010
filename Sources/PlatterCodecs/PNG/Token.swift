/// A run of zeros and the byte after it: the unit in which filtered rows are compressed.
struct Token {
  /// The longest match that deflate has.
  static let longestMatch = 258
  /// A run is one zero and then a match that repeats it.
  static let longestRun = longestMatch + 1
  /// In place of a run's length: `longestMatch` more zeros, straight after another run.
  static let continuedRun = longestRun + 1
  /// In place of the byte, when none follows the run.
  static let noByte = 256

  let packed: UInt32

  @inline(__always)
  init(run: Int, byte: Int) { packed = UInt32(truncatingIfNeeded: run &<< 16 | byte) }

  var run: Int { Int(packed &>> 16) }
  var byte: Int { Int(packed & 0xffff) }

  /// How many bytes it stands for.
  var length: Int {
    (run == Self.continuedRun ? Self.longestMatch : run) &+ (byte == Self.noByte ? 0 : 1)
  }
}
