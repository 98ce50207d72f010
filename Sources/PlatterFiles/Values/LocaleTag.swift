import PlatterCore

/// A BCP 47 tag, in its usual capitals.
struct LocaleTag: Sendable, Equatable {
  private let parts: [String]

  static let english = LocaleTag(parts: ["en"])
  /// For the schema.
  static let pattern = "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"

  private init(parts: [String]) { self.parts = parts }

  init?(_ text: String) {
    guard text.utf8.count <= 64 else { return nil }
    let words = trimmed(text).lowercased().utf8.split(omittingEmptySubsequences: false) {
      $0.scalar == "-" || $0.scalar == "_"
    }
    guard let first = words.first, (2...3).contains(first.count), first.allSatisfy(\.isLetter),
      words.allSatisfy({ (1...8).contains($0.count) && $0.allSatisfy { $0.isLetter || $0.isDigit } }
      )
    else { return nil }
    // After a single letter come extensions, which stay in lower case.
    let end = words.firstIndex { $0.count == 1 } ?? words.count
    parts = words.enumerated().map { index, bytes in
      let word = String(decoding: bytes, as: UTF8.self)
      guard index > 0, index < end else { return word }
      if word.count == 4 { return word.prefix(1).uppercased() + word.dropFirst() }
      return word.count == 2 ? word.uppercased() : word
    }
  }

  init(parsing text: String) throws(Failure) {
    guard let tag = LocaleTag(text) else {
      throw Failure(
        "\(Names.quoted(text)) is not a language tag",
        hint: "write one such as en, de-AT or zh-Hans")
    }
    self = tag
  }

  var text: String { parts.joined(separator: "-") }

  /// Under its present code.
  var language: String { ["no": "nb", "iw": "he", "in": "id", "tl": "fil"][parts[0]] ?? parts[0] }

  var region: String? {
    parts.dropFirst().prefix { $0.count > 1 }.first { $0.count == 2 || $0.count == 3 }
  }

  /// As written, or as the region implies for a language with two.
  private var script: String? {
    if parts.count > 1, parts[1].count == 4 { return parts[1] }
    if language == "zh" { return ["TW", "HK", "MO"].contains(region) ? "Hant" : "Hans" }
    return language == "sr" ? "Cyrl" : nil
  }

  /// `de` covers `de-AT`.
  func covers(_ other: LocaleTag) -> Bool { other.parts.starts(with: parts) }

  /// Those of the candidates that a reader of this locale can use, best first: its own region,
  /// then no region, then any other.
  func matches<Value>(in candidates: [(tag: LocaleTag, value: Value)]) -> [Value] {
    func rank(_ tag: LocaleTag) -> Int {
      tag == self ? 0 : tag.region == region ? 1 : tag.region == nil ? 2 : 3
    }
    let (language, script) = (language, script)
    return candidates.filter {
      $0.tag.language == language
        && ($0.tag.script == script || $0.tag.script == nil || script == nil)
    }
    .sorted { rank($0.tag) < rank($1.tag) }.map(\.value)
  }
}
