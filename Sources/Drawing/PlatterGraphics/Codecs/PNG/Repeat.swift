/// A series of tokens that repeats an earlier series, in the input of the PNG compressor. A token
/// is a run of zeros and the byte after it. The series is sent as one match, which is deflate's
/// instruction to copy earlier bytes.
///
/// The search hashes the six tokens that start at each position. A table remembers the last
/// position that had each hash, and that position is the only candidate that is tried.
struct Repeat {
  let tokens: Range<Int>
  /// How many bytes the tokens stand for.
  let length: Int
  /// How many bytes back the earlier copy of the tokens starts.
  let distance: Int

  /// A position in the block, counted both in tokens and in the bytes that they stand for.
  private struct Position {
    var index: Int32
    var offset: Int32
  }

  /// A shorter series is not worth a match, which would take about as many bits.
  private static let fewestTokens = 6
  /// Most blocks have few repeats. So the search stops after a trial of this many tokens, unless
  /// over half of them were in repeats.
  private static let trialTokens = 2_000
  /// The greatest distance that deflate allows, in bytes.
  private static let farthest = 32_768
  /// How many bits of a hash choose a slot in the table.
  private static let hashBits: UInt64 = 12

  @inline(never)
  static func find(in tokens: UnsafePointer<Token>, count: Int) -> [Repeat] {
    let tableSize = 1 << hashBits
    let lastSeen = UnsafeMutablePointer<Position>.allocate(capacity: tableSize)
    defer { lastSeen.deallocate() }
    // An empty slot holds a position so far back that it can never be matched.
    let outOfReach = Position(index: 0, offset: Int32(-farthest - 1))
    lastSeen.initialize(repeating: outOfReach, count: tableSize)

    var repeats: [Repeat] = []
    var index = 0
    var offset = 0
    var repeatedTokens = 0
    var trialEnd = min(count, trialTokens)

    while index &+ fewestTokens <= count {
      if index >= trialEnd {
        let isMostlyRepeats = repeatedTokens &* 2 > index
        guard isMostlyRepeats else { break }
        trialEnd = count
      }

      let window = SixTokens(at: tokens + index)
      let topOfHash = window.hash &>> (64 - hashBits)
      let slot = lastSeen + Int(truncatingIfNeeded: topOfHash)
      let candidate = Int(slot.pointee.index)
      let distance = offset &- Int(slot.pointee.offset)
      slot.pointee = Position(
        index: Int32(truncatingIfNeeded: index), offset: Int32(truncatingIfNeeded: offset))

      if window.equals(SixTokens(at: tokens + candidate)), distance <= farthest {
        let match = longestMatch(
          of: tokens + index, with: tokens + candidate, limit: count &- index)
        if match.tokens >= fewestTokens {
          let range = index..<(index + match.tokens)
          repeats.append(Repeat(tokens: range, length: match.bytes, distance: distance))
          index &+= match.tokens
          offset &+= match.bytes
          repeatedTokens &+= match.tokens
          continue
        }
      }

      offset &+= tokens[index].length
      index &+= 1
    }
    return repeats
  }

  /// How far two series agree, up to `limit` tokens and the longest match that deflate has.
  @inline(__always)
  private static func longestMatch(
    of series: UnsafePointer<Token>, with earlier: UnsafePointer<Token>, limit: Int
  ) -> (tokens: Int, bytes: Int) {
    var count = 0
    var bytes = 0
    while count < limit, series[count].packed == earlier[count].packed {
      let longer = bytes &+ series[count].length
      guard longer <= Token.longestMatch else { break }
      bytes = longer
      count &+= 1
    }
    return (count, bytes)
  }
}

/// Six tokens, loaded as three pairs so that they are hashed and compared in few steps.
private struct SixTokens {
  private let first, second, third: UInt64

  @inline(__always)
  init(at tokens: UnsafeRawPointer) {
    // A token is four bytes, so each number holds two tokens.
    first = tokens.loadUnaligned(as: UInt64.self)
    second = tokens.loadUnaligned(fromByteOffset: 8, as: UInt64.self)
    third = tokens.loadUnaligned(fromByteOffset: 16, as: UInt64.self)
  }

  /// The hash's highest bits are the best mixed. The pairs are weighted by powers of 31, and their
  /// sum is multiplied by 2^64 divided by the golden ratio.
  @inline(__always)
  var hash: UInt64 { (first &+ second &* 31 &+ third &* 961) &* 0x9e37_79b9_7f4a_7c15 }

  /// Takes one branch, where comparing the three pairs in turn would take three.
  @inline(__always)
  func equals(_ other: SixTokens) -> Bool {
    let differingBits = (first ^ other.first) | (second ^ other.second) | (third ^ other.third)
    return differingBits == 0
  }
}
