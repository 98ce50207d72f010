/// Tokens that occurred shortly before, and are sent as one match.
struct Repeat {
  let tokens: Range<Int>
  /// In bytes.
  let length: Int
  let distance: Int

  /// Fewer tokens than this cost about as much as the match would.
  private static let fewestTokens = 6
  /// The search stops after this many tokens unless half of them were repeats.
  private static let trialTokens = 2_000
  private static let farthest = 32_768
  private static let hashBits: UInt64 = 12

  /// Tries one place for each token: the last at which the same six seemed to start.
  @inline(never)
  static func find(in tokens: UnsafePointer<Token>, count: Int) -> [Repeat] {
    typealias Place = (index: Int32, offset: Int32)
    let places = UnsafeMutablePointer<Place>.allocate(capacity: 1 << hashBits)
    defer { places.deallocate() }
    places.initialize(repeating: (0, Int32(-farthest - 1)), count: 1 << hashBits)
    @inline(__always) func pair(_ index: Int) -> UInt64 {
      UnsafeRawPointer(tokens + index).loadUnaligned(as: UInt64.self)
    }
    var repeats: [Repeat] = []
    var (index, offset) = (0, 0)
    var (end, matched) = (min(count, trialTokens), 0)
    while index &+ fewestTokens <= count {
      if index >= end {
        guard matched &* 2 > index else { break }
        end = count
      }
      let (a, b, c) = (pair(index), pair(index &+ 2), pair(index &+ 4))
      let hash = (a &+ b &* 31 &+ c &* 961) &* 0x9e37_79b9_7f4a_7c15
      let place = places + Int(truncatingIfNeeded: hash &>> (64 - hashBits))
      let (source, distance) = (Int(place.pointee.index), offset &- Int(place.pointee.offset))
      place.pointee = (Int32(truncatingIfNeeded: index), Int32(truncatingIfNeeded: offset))
      let difference = (a ^ pair(source)) | (b ^ pair(source &+ 2)) | (c ^ pair(source &+ 4))
      if difference == 0, distance <= farthest {
        var (same, length) = (0, 0)
        while index &+ same < count, tokens[index &+ same].packed == tokens[source &+ same].packed,
          length &+ tokens[index &+ same].length <= Token.longestMatch
        {
          length &+= tokens[index &+ same].length
          same &+= 1
        }
        if same >= fewestTokens {
          repeats.append(Repeat(tokens: index..<index + same, length: length, distance: distance))
          (index, offset, matched) = (index &+ same, offset &+ length, matched &+ same)
          continue
        }
      }
      (index, offset) = (index &+ 1, offset &+ tokens[index].length)
    }
    return repeats
  }
}
