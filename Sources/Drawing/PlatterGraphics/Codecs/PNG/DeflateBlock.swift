/// One block of a deflate stream (RFC 1951), with Huffman codes of its own.
///
/// Deflate has two alphabets. The first has the 256 literal bytes, the end of the block, and the
/// lengths of matches. The second has the distances of matches. A match copies earlier bytes, and a
/// word is the bits that a Huffman code gives to a symbol.
///
/// The input is tokens, each a run of zeros and the byte after it. Once both codes are built, the
/// bits of every possible run and of every byte are worked out, so a token costs two look-ups and
/// one write.
struct DeflateBlock {
  /// How a run of zeros is sent: some literal zeros, and then perhaps a match at a distance of 1.
  private struct RunSpelling {
    let literalZeros: Int
    let match: MatchField?
  }

  /// Up to this many zeros cost less as literals than as a match.
  private static let longestLiteralRun = 6
  /// The most bits that a word may have. A whole token must fit in the 56 bits that `Bits` holds.
  /// The longest token is six literal zeros of 7 bits each and then a byte, which leaves 14 bits
  /// for the byte's word.
  private static let longestWord = 14

  private static let endOfBlock = 256
  /// The sizes of the first alphabet and of the second.
  private static let symbolCount = 286
  private static let distanceCount = 30

  /// Indexed by `Token.run`.
  private static let runSpellings: [RunSpelling] = (0...Token.continuedRun).map { run in
    if run <= longestLiteralRun { return RunSpelling(literalZeros: run, match: nil) }
    if run == Token.continuedRun {
      return RunSpelling(literalZeros: 0, match: MatchField(length: Token.longestMatch))
    }
    return RunSpelling(literalZeros: 1, match: MatchField(length: run - 1))
  }

  private let tokens: UnsafePointer<Token>
  private let count: Int
  /// The series of tokens that repeat earlier ones. Each series is sent as a single match.
  private let repeats: [Repeat]

  init(_ tokens: UnsafePointer<Token>, count: Int) {
    self.tokens = tokens
    self.count = count
    repeats = Repeat.find(in: tokens, count: count)
  }

  // MARK: Writing

  /// Appends the block to `output`. A block may end in the middle of a byte, so `pending` carries
  /// its last few bits to the next block.
  func write(isLast: Bool, pending: inout Bits, to output: inout [UInt8]) {
    let counts = symbolCounts()
    let symbolWords = HuffmanCode(counts: counts.symbols, longest: Self.longestWord).words
    let distanceWords = HuffmanCode(counts: counts.distances, longest: Self.longestWord).words
    let header = Self.header(symbolWords, distanceWords, isLast: isLast)

    // Distance symbol 0 means a distance of 1. `Token.noByte` gets no bits at all.
    let runBits = Self.runSpellings.map { run in
      let zeros = repeatElement(symbolWords[0], count: run.literalZeros).reduce(Bits(), +)
      guard let match = run.match else { return zeros }
      return zeros + match.bits(in: symbolWords) + distanceWords[0]
    }
    let byteBits = Array(symbolWords[..<Token.noByte]) + [Bits()]

    // There is one write for each field of the header, at most one for each token, and one for the
    // end.
    let capacity = BitWriter.capacity(writes: header.count + count + 1)
    withUnsafeTemporaryAllocation(byteCount: capacity, alignment: 8) { scratch in
      guard let start = scratch.baseAddress else { return }
      var writer = BitWriter(end: start, pending: pending)
      for field in header { writer.write(field) }

      var next = 0
      for match in repeats {
        write(next..<match.tokens.lowerBound, runs: runBits, bytes: byteBits, to: &writer)
        let length = MatchField(length: match.length).bits(in: symbolWords)
        let distance = MatchField(distance: match.distance).bits(in: distanceWords)
        writer.write(length + distance)
        next = match.tokens.upperBound
      }
      write(next..<count, runs: runBits, bytes: byteBits, to: &writer)
      writer.write(symbolWords[Self.endOfBlock])

      pending = writer.pending
      output += scratch[..<(writer.end - start)]
    }
  }

  private func write(
    _ range: Range<Int>, runs: UnsafePointer<Bits>, bytes: UnsafePointer<Bits>,
    to writer: inout BitWriter
  ) {
    var index = range.lowerBound
    while index < range.upperBound {
      writer.write(runs[tokens[index].run] + bytes[tokens[index].byte])
      index &+= 1
    }
  }

  /// The header describes both codes by the lengths of their words. Those lengths are themselves
  /// sent in a third Huffman code, which comes first.
  private static func header(_ symbolWords: [Bits], _ distanceWords: [Bits], isLast: Bool) -> [Bits]
  {
    // RFC 1951 fixes the order in which the third code is described, and the size of every field.
    let order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
    let dynamicHuffmanBlockType = 2

    let lengths = (symbolWords + distanceWords).map { Int($0.count) }
    var lengthCounts = [Int](repeating: 0, count: order.count)
    for length in lengths { lengthCounts[length] += 1 }
    // The header gives the length of each of these words in 3 bits, so 7 is the most.
    let lengthWords = HuffmanCode(counts: lengthCounts, longest: 7).words

    // Each of the three counts is sent as its excess over the format's minimum: 257, 1 and 4.
    var fields = [
      Bits(isLast ? 1 : 0, count: 1),
      Bits(dynamicHuffmanBlockType, count: 2),
      Bits(symbolWords.count - 257, count: 5),
      Bits(distanceWords.count - 1, count: 5),
      Bits(order.count - 4, count: 4),
    ]
    fields += order.map { length in Bits(Int(lengthWords[length].count), count: 3) }
    fields += lengths.map { length in lengthWords[length] }
    return fields
  }

  // MARK: Counting

  /// How often each symbol of the two alphabets will be sent.
  private func symbolCounts() -> (symbols: [Int], distances: [Int]) {
    var runs = [Int](repeating: 0, count: Self.runSpellings.count)
    var symbols = [Int](repeating: 0, count: Self.symbolCount)
    // A Huffman code needs two symbols, whether or not they occur.
    var distances = [1, 1] + [Int](repeating: 0, count: Self.distanceCount - 2)

    var next = 0
    for match in repeats {
      tally(next..<match.tokens.lowerBound, runs: &runs, bytes: &symbols)
      symbols[MatchField(length: match.length).symbol] += 1
      distances[MatchField(distance: match.distance).symbol] += 1
      next = match.tokens.upperBound
    }
    tally(next..<count, runs: &runs, bytes: &symbols)
    // `Token.noByte` and `endOfBlock` are both 256, so the tokens with no byte were counted in this
    // slot. Nothing is sent for them, and the end of the block is sent exactly once.
    symbols[Self.endOfBlock] = 1

    for (run, count) in zip(Self.runSpellings, runs) {
      symbols[0] += run.literalZeros * count
      guard let match = run.match else { continue }
      symbols[match.symbol] += count
      distances[0] += count
    }

    // `longestWord` relies on the word for zero having at most 7 bits. Huffman's algorithm
    // guarantees that for any symbol whose count is over 1/34 of the total. So the count of zero is
    // raised, if need be, to over 1/24 of the total.
    symbols[0] = max(symbols[0], symbols.reduce(0, +) / 24 + 1)
    return (symbols, distances)
  }

  private func tally(
    _ range: Range<Int>, runs: UnsafeMutablePointer<Int>, bytes: UnsafeMutablePointer<Int>
  ) {
    var index = range.lowerBound
    while index < range.upperBound {
      let token = tokens[index]
      runs[token.run] &+= 1
      bytes[token.byte] &+= 1
      index &+= 1
    }
  }
}

/// A match's length or distance as deflate sends it. A symbol stands for the value's few highest
/// bits and for the number of lower bits. The lower bits follow the symbol, uncoded, as `extra`.
private struct MatchField {
  let symbol: Int
  let extra: Bits

  private static let shortestMatch = 3
  private static let firstLengthSymbol = 257
  /// The longest match has a symbol to itself.
  private static let longestMatchSymbol = 285

  init(length: Int) {
    if length == Token.longestMatch {
      self.init(0, highBits: 3, firstSymbol: Self.longestMatchSymbol)
    } else {
      self.init(length - Self.shortestMatch, highBits: 3, firstSymbol: Self.firstLengthSymbol)
    }
  }

  init(distance: Int) {
    self.init(distance - 1, highBits: 2, firstSymbol: 0)
  }

  /// `value` counts from zero, and the symbol stands for at most `highBits` of its bits.
  private init(_ value: Int, highBits: Int, firstSymbol: Int) {
    let extraBits = max(0, Int.bitWidth - value.leadingZeroBitCount - highBits)
    let symbolsPerExtraBit = 1 &<< (highBits - 1)
    symbol = firstSymbol + extraBits * symbolsPerExtraBit + (value &>> extraBits)
    extra = Bits(value & ((1 &<< extraBits) - 1), count: extraBits)
  }

  func bits(in words: [Bits]) -> Bits { words[symbol] + extra }
}
