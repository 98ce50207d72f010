/// One block of a deflate stream (RFC 1951) with its own Huffman code, made of tokens that each
/// stand for a run of zeros and the byte after it.
enum ZeroRunBlock {
  /// `run << 16 | byte`.
  typealias Token = UInt32

  /// The longest match that deflate has.
  static let longestMatch = 258
  /// A run is one zero and then a match that repeats it.
  static let longestRun = longestMatch + 1
  /// In place of a run's length: `longestMatch` more zeros, straight after another run.
  static let continuedRun = longestRun + 1
  /// In place of the byte, when none follows the run.
  static let noByte = 256

  /// Up to this many zeros cost less as literals than as a match.
  private static let longestLiteralRun = 6
  /// A token must fit in `Bits`: at worst, six zeros of 7 bits and a word of this many.
  private static let longestWord = 14
  private static let endOfBlock = 256

  /// Appends the block. `pending` holds the bits that do not yet fill a byte, before and after.
  static func write(
    _ tokens: UnsafePointer<Token>, count: Int, isLast: Bool, pending: inout Bits,
    to output: inout [UInt8]
  ) {
    let code = HuffmanCode(counts: symbolCounts(tokens, count), longest: longestWord).words
    let runs = runSymbols.map { run in
      let zeros = repeatElement(code[0], count: run.zeros).reduce(Bits(), +)
      return run.match.map { zeros + code[$0.symbol] + $0.extra } ?? zeros
    }
    let bytes = code[..<noByte] + [Bits()]
    withUnsafeTemporaryAllocation(byteCount: count * 7 + 512, alignment: 8) { scratch in
      guard let start = scratch.baseAddress else { return }
      var writer = BitWriter(end: start, pending: pending)
      for field in header(for: code, isLast: isLast) { writer.write(field) }
      write(tokens, count, runs: runs, bytes: Array(bytes), to: &writer)
      writer.write(code[endOfBlock])
      pending = writer.pending
      output += scratch[..<(writer.end - start)]
    }
  }

  @inline(never)
  private static func write(
    _ tokens: UnsafePointer<Token>, _ count: Int, runs: UnsafePointer<Bits>,
    bytes: UnsafePointer<Bits>, to shared: inout BitWriter
  ) {
    // A local copy stays in registers.
    var writer = shared
    var index = 0
    while index < count {
      let token = Int(tokens[index])
      writer.write(runs[token &>> 16] + bytes[token & 0xffff])
      index &+= 1
    }
    shared = writer
  }

  private static func symbolCounts(_ tokens: UnsafePointer<Token>, _ count: Int) -> [Int] {
    var runs = [Int](repeating: 0, count: runSymbols.count)
    var symbols = [Int](repeating: 0, count: 286)
    tally(tokens, count, runs: &runs, bytes: &symbols)
    symbols[endOfBlock] = 1
    for (run, count) in zip(runSymbols, runs) {
      symbols[0] += run.zeros * count
      if let match = run.match { symbols[match.symbol] += count }
    }
    // A symbol that is over 1/34 of all gets a Huffman word of at most 7 bits. This also makes
    // sure of the two symbols that a code needs.
    symbols[0] = max(symbols[0], symbols.reduce(0, +) / 24 + 1)
    return symbols
  }

  private static func tally(
    _ tokens: UnsafePointer<Token>, _ count: Int, runs: UnsafeMutablePointer<Int>,
    bytes: UnsafeMutablePointer<Int>
  ) {
    var index = 0
    while index < count {
      let token = Int(tokens[index])
      runs[token &>> 16] &+= 1
      bytes[token & 0xffff] &+= 1
      index &+= 1
    }
  }

  /// How each run is spelled: some literal zeros, then perhaps a match.
  private static let runSymbols: [(zeros: Int, match: (symbol: Int, extra: Bits)?)] =
    (0...longestRun).map { $0 <= longestLiteralRun ? ($0, nil) : (1, match(length: $0 - 1)) }
    + [(0, match(length: longestMatch))]

  /// The extra bits end with the one-bit word of the only distance, which is 1.
  private static func match(length: Int) -> (symbol: Int, extra: Bits) {
    guard length < longestMatch else { return (285, Bits(0, count: 1)) }
    let excess = length - 3
    let width = max(0, Int.bitWidth - excess.leadingZeroBitCount - 3)
    return (257 + 4 * width + excess >> width, Bits(excess & (1 << width - 1), count: width + 1))
  }

  /// The lengths of the words, themselves in a Huffman code.
  private static func header(for code: [Bits], isLast: Bool) -> [Bits] {
    let lengths = code.map { Int($0.count) } + [1]
    let order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
    var counts = [Int](repeating: 0, count: order.count)
    for length in lengths { counts[length] += 1 }
    let words = HuffmanCode(counts: counts, longest: 7).words
    let dynamicCode = 2
    let sizes = [
      Bits(isLast ? 1 : 0, count: 1), Bits(dynamicCode, count: 2), Bits(code.count - 257, count: 5),
      Bits(0, count: 5), Bits(order.count - 4, count: 4),
    ]
    return sizes + order.map { Bits(Int(words[$0].count), count: 3) } + lengths.map { words[$0] }
  }
}

/// Stores eight bytes at every write and keeps the whole ones, so that it never branches.
private struct BitWriter {
  var end: UnsafeMutableRawPointer
  var pending: Bits

  @inline(__always)
  mutating func write(_ bits: Bits) {
    pending = pending + bits
    end.storeBytes(of: pending.value, as: UInt64.self)
    end += Int(truncatingIfNeeded: pending.count &>> 3)
    pending.value &>>= pending.count & 56
    pending.count &= 7
  }
}
