import CICU

/// The results of Unicode's algorithms for one paragraph: where its characters start, where a line
/// may break, and whether each character runs left to right or right to left.
final class TextAnalysis {
  /// Whether a user-perceived character starts at each scalar. It has one more entry, for the end.
  let startsCluster: [Bool]
  /// The level of each scalar in Unicode's bidirectional algorithm. Odd levels run right to left.
  let levels: [UInt8]
  /// The level of the paragraph as a whole.
  let baseLevel: UInt8

  /// The text in UTF-16, which is what the Unicode library ICU takes.
  private let utf16Units: [UInt16]
  /// Where each scalar starts in `utf16Units`, and where the last one ends.
  private let offsets: [Int]
  private let language: String

  // The syllables of Japanese and of Korean.
  private static let kana: ClosedRange<UInt16> = 0x3041...0x30FA
  private static let hangul: ClosedRange<UInt16> = 0xAC00...0xD7A3

  /// The text must hold no control characters.
  init(_ scalars: [Unicode.Scalar], language: String, isRightToLeft: Bool) {
    let text = String(String.UnicodeScalarView(scalars))
    self.language = language
    utf16Units = Array(text.utf16)
    offsets = scalars.lazy.map(UTF16.width).runningTotals

    var starts: [Bool] = []
    for character in text {
      starts.append(true)
      starts += repeatElement(false, count: character.unicodeScalars.count - 1)
    }
    startsCluster = starts + [true]

    var unitLevels = [UInt8](repeating: 0, count: utf16Units.count)
    baseLevel = platter_bidi_levels(utf16Units, Int32(utf16Units.count), isRightToLeft, &unitLevels)
    levels = offsets.dropLast().map { unitLevels[$0] }
  }

  /// Whether a line may start at each scalar. It has one more entry, for the end. It is lazy
  /// because most text fits on one line, and for such text ICU's rules need not be loaded.
  private(set) lazy var canBreak: [Bool] = {
    var breaks = [Bool](repeating: false, count: utf16Units.count + 1)
    platter_line_breaks(utf16Units, Int32(utf16Units.count), lineBreakLocale, &breaks)

    // ICU breaks Korean between any two syllables, but Apple's labels break Korean only at spaces.
    let spaces = " \u{200B}".utf16  // A plain space and a zero-width space.
    for index in utf16Units.indices.dropFirst() where Self.hangul.contains(utf16Units[index]) {
      if !spaces.contains(utf16Units[index - 1]) { breaks[index] = false }
    }
    return offsets.map { breaks[$0] }
  }()

  /// The locale whose rules ICU is to use. `lb=strict` keeps a small kana or a long-vowel mark from
  /// starting a line, and `lw=phrase` allows breaks only between phrases.
  private var lineBreakLocale: String {
    // Japanese lines break only between phrases. A text with kana in it is taken to be Japanese,
    // whatever the scene's language is.
    let isJapanese = language.hasPrefix("ja") || utf16Units.contains(where: Self.kana.contains)
    if isJapanese { return "ja@lb=strict;lw=phrase" }
    return language.prefix { $0 != "-" } + "@lb=strict"
  }
}

extension Sequence where Element: AdditiveArithmetic {
  /// The sum of the elements before each one, and then the sum of all: `[0, 2, 5]` for `[2, 3]`.
  var runningTotals: [Element] {
    var total = Element.zero
    var totals = [total]
    for element in self {
      total += element
      totals.append(total)
    }
    return totals
  }
}
