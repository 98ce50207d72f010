import CDeflate
import PlatterCore

/// A zlib compressor for the filtered rows of a PNG. In a mockup of a screen, nine in ten of those
/// bytes are zero.
///
/// A general compressor looks for a match at every byte. This compressor skips over whole runs of
/// zeros instead:
///
/// 1. `tokenize` tests 64 bytes at a time for those that are not zero. Each of them becomes a
///    `Token`, together with the run of zeros before it.
/// 2. `Repeat` looks for series of tokens that came shortly before, as they do in a pattern.
/// 3. `DeflateBlock` counts the symbols, builds Huffman codes for them, and writes each token with
///    two look-ups in tables.
///
/// The result is an ordinary zlib stream. It is nearly as small as a general compressor's, and
/// takes a fraction of the time.
enum ZeroRunCompressor {
  /// Smaller blocks spend more on headers. Larger blocks do not stay in the cache, and their
  /// Huffman codes fit their content less well.
  private static let tokensPerBlock = 16_384
  /// Declares deflate with a 32 KB window, at the fastest level.
  private static let zlibHeader: [UInt8] = [0x78, 0x01]
  /// How many bytes `nonZeroMarks` tests at once.
  private static let bytesPerStep = 64

  /// Appends the stream to `output`. If the result is `.needsAlpha`, the stream lacks some rows and
  /// must be discarded.
  @discardableResult
  static func compress(_ rows: some Scanlines, to output: inout [UInt8]) -> ScanlinesOutcome {
    // A block is written once it is full, but only between rows. So it may run over by one row.
    let capacity = tokensPerBlock + rows.rowLength
    let tokens = UnsafeMutablePointer<Token>.allocate(capacity: capacity)
    defer { tokens.deallocate() }

    var tokenCount = 0
    // An Adler-32 checksum starts at 1.
    var checksum: UInt32 = 1
    // The last bits written, which do not yet fill a byte.
    var pending = Bits()
    output += zlibHeader

    let outcome = rows.forEachRow { row in
      guard let bytes = row.baseAddress else { return }
      checksum = libdeflate_adler32(checksum, bytes, row.count)

      precondition(tokenCount + row.count <= capacity)
      tokenCount += tokenize(bytes, count: row.count, to: tokens + tokenCount)
      if tokenCount >= tokensPerBlock {
        DeflateBlock(tokens, count: tokenCount).write(isLast: false, pending: &pending, to: &output)
        tokenCount = 0
      }
    }

    DeflateBlock(tokens, count: tokenCount).write(isLast: true, pending: &pending, to: &output)
    if pending.count > 0 { output.append(UInt8(pending.value)) }
    output += [UInt8](bigEndian: Int(checksum))
    return outcome
  }

  /// Writes the tokens of one row and returns their number, which is at most `count`. It reads past
  /// the row's end, into the zeros of `RowFilter.padding`.
  @inline(never)
  private static func tokenize(
    _ bytes: UnsafePointer<UInt8>, count: Int, to tokens: UnsafeMutablePointer<Token>
  ) -> Int {
    var end = tokens
    @inline(__always) func put(run: Int, byte: Int) {
      end.pointee = Token(run: run, byte: byte)
      end += 1
    }
    // A run that is too long for one token is split over several.
    @inline(__always) func add(run: Int, byte: Int) {
      var run = run
      if run > Token.longestRun {
        put(run: Token.longestRun, byte: Token.noByte)
        run &-= Token.longestRun
        while run >= Token.longestMatch {
          put(run: Token.continuedRun, byte: Token.noByte)
          run &-= Token.longestMatch
        }
      }
      put(run: run, byte: byte)
    }

    var offset = 0
    var runStart = 0
    while offset < count {
      var marks = nonZeroMarks(bytes + offset)
      while marks != 0 {
        let index = offset &+ marks.trailingZeroBitCount
        add(run: index &- runStart, byte: Int(bytes[index]))
        runStart = index &+ 1
        // This clears the lowest bit that is set.
        marks &= marks &- 1
      }
      offset &+= bytesPerStep
    }

    if runStart < count { add(run: count - runStart, byte: Token.noByte) }
    return end - tokens
  }

  /// A bit for each of 64 bytes, which is set where the byte is not zero.
  @inline(__always)
  private static func nonZeroMarks(_ bytes: UnsafeRawPointer) -> UInt64 {
    func marks(at offset: Int) -> UInt64 { (bytes + offset).nonZeroMarks }
    return marks(at: 0) | (marks(at: 16) &<< 16) | (marks(at: 32) &<< 32) | (marks(at: 48) &<< 48)
  }
}

/// A run of zeros, which may be empty, and the byte after it.
struct Token {
  /// The most bytes that a match, deflate's instruction to copy earlier bytes, can copy.
  static let longestMatch = 258
  /// The most zeros in one token. A long run is sent as one zero and a match that repeats it.
  static let longestRun = longestMatch + 1
  /// A special value of `run`. It stands for `longestMatch` more zeros straight after another run.
  /// They are sent as a match alone, which repeats the last zero of that run.
  static let continuedRun = longestRun + 1
  /// A special value of `byte`, for a run that no byte follows.
  static let noByte = 256

  /// The run in the high half, and the byte in the low half.
  let packed: UInt32

  @inline(__always)
  init(run: Int, byte: Int) {
    packed = UInt32(truncatingIfNeeded: (run &<< 16) | byte)
  }

  var run: Int { Int(packed &>> 16) }
  var byte: Int { Int(packed & 0xffff) }

  /// How many bytes of the row the token stands for.
  var length: Int {
    let zeros = run == Self.continuedRun ? Self.longestMatch : run
    return byte == Self.noByte ? zeros : zeros &+ 1
  }
}
