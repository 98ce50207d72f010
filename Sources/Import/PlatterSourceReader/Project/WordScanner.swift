/// Steps through the words of some source code without parsing it, and skips line comments.
///
/// Every byte of the app passes through here, so it allocates no strings: a word is known by its
/// hash. It loops over a pointer, with bytes written as numbers, to stay fast enough in a debug
/// build.
struct WordScanner {
  /// The constants of the 64-bit FNV-1a hash.
  static let hashSeed: UInt64 = 0xcbf2_9ce4_8422_2325
  static let hashPrime: UInt64 = 0x100_0000_01b3

  /// The offset of the current word in the bytes that are scanned.
  private(set) var start = 0
  private(set) var word: WordIndex.Word = 0

  private let bytes: UnsafePointer<UInt8>
  private let count: Int
  private var end = 0
  private var lineStart = 0
  private var braceDepth = 0

  private init(_ bytes: UnsafePointer<UInt8>, count: Int) {
    self.bytes = bytes
    self.count = count
  }

  static func scan(_ bytes: [UInt8], _ visit: (WordScanner) -> Void) {
    scan(bytes[...], visit)
  }

  static func scan(_ bytes: ArraySlice<UInt8>, _ visit: (WordScanner) -> Void) {
    bytes.withUnsafeBufferPointer { buffer in
      guard let address = buffer.baseAddress else { return }

      var scanner = WordScanner(address, count: buffer.count)
      while scanner.advance() { visit(scanner) }
    }
  }

  // MARK: The current word

  var text: String {
    String(decoding: UnsafeBufferPointer(start: bytes + start, count: end - start), as: UTF8.self)
  }

  /// The byte just before the word.
  var before: UInt8 { byte(at: start - 1) }

  /// The byte after the word. If that is a space, it is the byte after the space.
  var after: UInt8 { byte(at: afterIndex) }

  /// Whether this text comes just before the word.
  func follows(_ text: String) -> Bool {
    let length = text.utf8.count
    guard length <= start else { return false }

    let preceding = UnsafeBufferPointer(start: bytes + start - length, count: length)
    return preceding.elementsEqual(text.utf8)
  }

  /// Whether the word is outside all braces. Braces in strings can spoil the count, so a word on a
  /// line with no indentation counts as outside too.
  var isTopLevel: Bool { braceDepth <= 0 || bytes[lineStart] > Self.space }

  /// Whether the code might change the variable that the word names. That is so if the word stands
  /// before `=`, an operator such as `+=`, or `[`, or after `&` or `$`.
  var isChanged: Bool {
    let first = after
    let second = byte(at: afterIndex + 1)
    if first == Self.equals { return second != Self.equals }

    let isUpdated = second == Self.equals && Self.arithmeticSigns.contains(first)
    let isSubscripted = first == Self.openingBracket && afterIndex == end
    return isUpdated || isSubscripted || before == Self.ampersand || before == Self.dollar
  }

  // MARK: Scanning

  private static let space: UInt8 = 0x20
  private static let dollar: UInt8 = 0x24
  private static let ampersand: UInt8 = 0x26
  private static let arithmeticSigns = Array("+-*/".utf8)
  private static let equals: UInt8 = 0x3D
  private static let openingBracket: UInt8 = 0x5B

  private var afterIndex: Int { byte(at: end) == Self.space ? end + 1 : end }

  private func byte(at index: Int) -> UInt8 { index >= 0 && index < count ? bytes[index] : 0 }

  /// Moves to the next word, and returns whether there is one.
  private mutating func advance() -> Bool {
    var index = end
    var hash = Self.hashSeed
    var length = 0

    while index < count {
      let byte = bytes[index]
      // Setting this bit turns an ASCII capital into its lower-case letter.
      let lowercase = byte | 0x20
      let isLetter = lowercase >= 0x61 && lowercase <= 0x7A  // From `a` to `z`.
      let isDigit = byte >= 0x30 && byte <= 0x39

      if isLetter || isDigit || byte == 0x5F || byte >= 0x80 {  // Also `_`, and all beyond ASCII.
        hash = (hash ^ UInt64(truncatingIfNeeded: byte)) &* Self.hashPrime
        length += 1
      } else if length > 0 {
        break
      } else if byte == 0x0A {  // A line feed.
        lineStart = index + 1
      } else if byte == 0x7B {  // `{`
        braceDepth += 1
      } else if byte == 0x7D {  // `}`
        braceDepth -= 1
      } else if byte == 0x2F, startsComment(at: index) {  // `/`
        while index + 1 < count, bytes[index + 1] != 0x0A { index += 1 }
      }
      index += 1
    }

    start = index - length
    end = index
    word = hash
    return length > 0
  }

  /// Whether a line comment starts here. Its `//` follows white space, unlike the `//` in a URL.
  private func startsComment(at index: Int) -> Bool {
    byte(at: index + 1) == bytes[index] && byte(at: index - 1) <= Self.space
  }
}

/// Some words to look for with a scanner.
struct WordSet {
  private let words: Set<WordIndex.Word>

  init(_ names: some Sequence<String>) {
    words = Set(names.map(WordIndex.word))
  }

  /// Whether the scanner is at one of the words.
  func contains(_ scanner: WordScanner) -> Bool { words.contains(scanner.word) }
}
