import CICU
import PlatterCore

extension LocaleTag {
  /// The language that heads a column, by its tag or its English name. All of these are read:
  /// `pt_BR`, `Portuguese (Brazil)`, `Brazilian Portuguese`, `Portuguese (BR)` and
  /// `Portuguese [pt-BR]`.
  init?(heading: String) {
    guard heading.utf8.count <= Self.longestHeading else { return nil }

    let found =
      Self.tagOfKnownLanguage(heading) ?? Self.tag(named: heading) ?? Self.tag(inTwoParts: heading)
    guard let found else { return nil }
    self = found
  }

  /// A heading with more bytes than this is not taken for a language.
  private static let longestHeading = 100
  /// Maps informal names of regions to their standard subtags.
  private static let otherSubtags = ["uk": "GB", "latam": "419"]

  /// The text as a tag, if ICU knows the tag's language. That check is needed because any word of
  /// two or three letters has the form of a tag.
  private static func tagOfKnownLanguage(_ text: String) -> LocaleTag? {
    guard let tag = LocaleTag(text) else { return nil }

    var name = [UInt16](repeating: 0, count: longestHeading)
    let length = Int(platter_locale_name(tag.language, &name, Int32(name.count)))
    // For a language that it does not know, ICU gives the code as the name.
    let isKnown = length > 0 && !name.prefix(length).elementsEqual(tag.language.utf16)
    return isKnown ? tag : nil
  }

  private static func tag(named name: String) -> LocaleTag? {
    tagsByName[comparable(name)]
  }

  /// Reads a language's name that is followed by a tag or a region, as in `Portuguese (BR)`, or
  /// that follows a tag, as in `pt-BR (Portuguese)`.
  private static func tag(inTwoParts heading: String) -> LocaleTag? {
    let pieces = heading.replacing(" - ", with: "(").split { "()[]".contains($0) }
    let parts = pieces.map(\.trimmed).filter { !$0.isEmpty }
    guard let first = parts.first, let last = parts.last, parts.count > 1 else { return nil }

    guard let named = tag(named: parts.dropLast().joined(separator: " ")) else {
      guard let tag = LocaleTag(first), tag.language == self.tag(named: last)?.language else {
        return nil
      }
      return tag
    }

    if let tag = LocaleTag(last), tag.language == named.language {
      return tag.isNarrowed ? tag : named
    }
    let subtag = otherSubtags[last.lowercased()] ?? last
    let isRegion = subtag.count == 2 || subtag.allSatisfy(\.isNumber)
    return isRegion ? LocaleTag(named.text + "-" + subtag) : nil
  }

  /// A name's words in lower case and in alphabetical order, so that "Simplified Chinese" and
  /// "Chinese (Simplified)" compare equal.
  private static func comparable(_ name: String) -> String {
    let words = name.lowercased().split { !$0.isLetter && !$0.isNumber }
    return words.sorted().joined(separator: " ")
  }

  /// The tag for each English name of a locale, keyed by `comparable`. This index is needed because
  /// ICU can name a locale, but cannot find a locale by its name.
  private static let tagsByName: [String: LocaleTag] = {
    var identifiers: [String: String] = [:]

    // A C callback can capture nothing, so it is handed the dictionary's address.
    withUnsafeMutablePointer(to: &identifiers) { address in
      platter_list_locale_names(address) { address, locale, name, length in
        guard let address, let locale else { return }
        let identifiers = address.assumingMemoryBound(to: [String: String].self)
        let units = UnsafeBufferPointer(start: name, count: Int(length))
        let key = LocaleTag.comparable(String(decoding: units, as: UTF16.self))

        // ICU lists the outdated aliases last, and they must not replace the current tags.
        if identifiers.pointee[key] == nil { identifiers.pointee[key] = String(cString: locale) }
      }
    }
    return identifiers.compactMapValues { LocaleTag($0) }
  }()
}
