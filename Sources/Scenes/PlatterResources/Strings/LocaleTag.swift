import CICU
import PlatterCore

/// A language tag (BCP 47) such as `de-AT`, in its usual capitals. Facts about the language, such
/// as its plural rules, come from ICU, Unicode's library for locales.
package struct LocaleTag: Sendable, Hashable {
  private let parts: [String]
  /// The language's current code, such as `he` for the outdated `iw`.
  let language: String

  package static let english = LocaleTag(parts: ["en"])
  /// A regular expression for a tag, which the schema of scene files uses: two or three letters,
  /// then any number of subtags of up to eight letters or digits, each after `-` or `_`.
  package static let pattern = "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"

  private static let longestTag = 64

  /// Parsed tags are cached, because a string catalog repeats the same few tags for each of its
  /// keys.
  private static let parsed = Memo<String, LocaleTag?>(capacity: 1_000)

  private init(parts: [String]) {
    self.parts = parts
    language = Self.currentCodes[parts[0]] ?? parts[0]
  }

  package init?(_ text: String) {
    guard text.utf8.count <= Self.longestTag,
      let tag = Self.parsed.value(for: text, make: { LocaleTag(reading: text) })
    else { return nil }
    self = tag
  }

  private init?(reading text: String) {
    let words = text.trimmed.lowercased().split(omittingEmptySubsequences: false) { sign in
      sign == "-" || sign == "_"
    }
    guard let language = words.first, (2...3).contains(language.count),
      language.allSatisfy(\.isLetter), words.allSatisfy(Self.isSubtag)
    else { return nil }

    // A subtag of one character starts the tag's extensions. They stay in lower case, and so does
    // the language, which is the first subtag.
    let extensionsStart = words.firstIndex { $0.count == 1 } ?? words.count
    let parts = words.enumerated().map { index, word in
      index > 0 && index < extensionsStart ? Self.capitalized(word) : String(word)
    }
    self.init(parts: parts)
  }

  private static func isSubtag(_ word: Substring) -> Bool {
    (1...8).contains(word.count) && word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
  }

  /// A script is written as `Hans`, and a region as `AT`.
  private static func capitalized(_ subtag: Substring) -> String {
    switch subtag.count {
    case 4: subtag.prefix(1).uppercased() + subtag.dropFirst()
    case 2: subtag.uppercased()
    default: String(subtag)
    }
  }

  package init(parsing text: String) throws(Failure) {
    guard let tag = LocaleTag(text) else {
      throw Failure(
        "\(Names.quoted(text)) is not a language tag",
        hint: "write one such as en, de-AT or zh-Hans")
    }
    self = tag
  }

  package var text: String { parts.joined(separator: "-") }

  /// Maps outdated language codes to current ones. Platter keeps its own table, because ICU's C
  /// interface has no function for this.
  private static let currentCodes = [
    "no": "nb", "iw": "he", "in": "id", "tl": "fil", "ji": "yi", "mo": "ro",
  ]

  /// The tag as ICU spells it, without extensions.
  private var identifier: String {
    ([language] + parts.dropFirst().prefix { $0.count > 1 }).joined(separator: "_")
  }

  /// Whether the tag names a script or a region too.
  var isNarrowed: Bool { parts.count > 1 }

  /// Whether `other` is this tag or a narrower one. For example, `de` covers `de-AT`.
  package func covers(_ other: LocaleTag) -> Bool { other.parts.starts(with: parts) }

  // MARK: Matching

  /// At most this many candidates are put in order of nearness, because each takes a call to ICU.
  /// The rest follow in the order in which they were given.
  private static let mostRankedCandidates = 8

  /// The values of the candidates that a reader of this locale can use, nearest first.
  package func matches<Value>(in candidates: [(tag: LocaleTag, value: Value)]) -> [Value] {
    matches(among: candidates.map { InLanguage($0.tag, $0.value) }).map(\.value)
  }

  /// The candidates that a reader of this locale can use, nearest first.
  ///
  /// Left to itself, ICU would also offer another language or script that the reader is likely to
  /// know, and that would hide a missing translation. So ICU is only asked to choose among the
  /// regions of one language and script.
  func matches<Value>(among candidates: [InLanguage<Value>]) -> [InLanguage<Value>] {
    // Exact matches come first. The other regions then join them one by one, nearest first.
    var ranked = candidates.filter { $0.language == self }
    var unranked = candidates.filter { candidate in
      candidate.language != self && reads(candidate.language) && candidate.language.script == script
    }

    while unranked.count > 1, ranked.count < Self.mostRankedCandidates {
      let index = nearestIndex(in: unranked.map(\.language.identifier)) ?? 0
      ranked.append(unranked.remove(at: index))
    }
    return ranked + unranked
  }

  /// Whether a reader of this locale can read `other`. The two must have the same language, except
  /// that a reader of Nynorsk can also read Bokmål.
  func reads(_ other: LocaleTag) -> Bool {
    other.language == language || (language == "nn" && other.language == "nb")
  }

  /// The index of the identifier that ICU finds nearest to this locale.
  private func nearestIndex(in identifiers: [String]) -> Int? {
    let copies = identifiers.map { strdup($0) }
    defer { for copy in copies { free(copy) } }
    let pointers = copies.map { UnsafePointer($0) }

    let nearest = Self.textWritten { buffer, capacity in
      platter_nearest_locale(identifier, pointers, Int32(pointers.count), buffer, capacity)
    }
    return identifiers.firstIndex { $0.lowercased() == nearest.lowercased() }
  }

  /// The script that the tag names, or else the one that its language and region imply.
  private var script: String {
    Self.textWritten { buffer, capacity in platter_likely_script(identifier, buffer, capacity) }
  }

  /// The text that a C function writes into a buffer. The function returns the text's length.
  private static func textWritten(by call: (UnsafeMutablePointer<CChar>, Int32) -> Int32) -> String
  {
    // ICU's identifiers have at most 157 bytes.
    var buffer = [CChar](repeating: 0, count: 160)
    let length = call(&buffer, Int32(buffer.count))
    return String(decoding: buffer.prefix(Int(length)).map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  // MARK: Plurals

  /// The plural category of a number as it is written. In English, "1" is `one` but "1.0" is
  /// `other`.
  func pluralCategory(of decimal: String) -> String {
    // ICU formats the number before it chooses. A "skeleton", which is ICU's kind of format string,
    // tells it how many decimal places to show.
    let places = decimal.drop { $0 != "." }.dropFirst().prefix(while: \.isNumber).count
    let precision =
      places == 0 ? "precision-unlimited" : "." + String(repeating: "0", count: places)
    let skeleton = Array(precision.utf16)

    // This leaves ample room for the longest category's name, "other".
    var category = [UInt16](repeating: 0, count: 16)
    let length = platter_plural_category(
      identifier, decimal, skeleton, Int32(skeleton.count), &category, Int32(category.count))
    return length > 0 ? String(decoding: category.prefix(Int(length)), as: UTF16.self) : "other"
  }
}

/// Something that belongs to one language, such as a message or a folder.
struct InLanguage<Value> {
  let language: LocaleTag
  let value: Value

  init(_ language: LocaleTag, _ value: Value) {
    self.language = language
    self.value = value
  }
}

extension InLanguage: Sendable where Value: Sendable {}
