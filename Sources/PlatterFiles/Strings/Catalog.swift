import PlatterCore
import PlatterScene

/// The strings of one language.
struct StringTable {
  var locale: LocaleTag
  /// A string, or a localization of an `.xcstrings` catalog.
  var entry: (_ key: String) -> Node?
}

/// A catalog as one locale sees it.
struct Catalog {
  /// The languages that suit the locale, best first.
  var tables: [StringTable]
  var source: StringTable
  /// In the source language the key is the text, so nothing can be missing.
  var isSourceLanguage: Bool
  var isExempt: (_ key: String) -> Bool = { _ in false }

  init(for locale: LocaleTag, tables: [StringTable], source: StringTable) {
    let isPseudo = PseudoLocale(rawValue: locale.text) != nil
    self.tables = isPseudo ? [source] : tables
    self.source = source
    isSourceLanguage = isPseudo || !locale.matches(in: [(source.locale, ())]).isEmpty
  }

  func translation(of key: String) -> Translation? {
    for table in tables {
      if let found = Translation(key, in: table) { return found }
      // A key that the source language lacks is its text, whatever another region says.
      if table.locale == source.locale { break }
    }
    return nil
  }

  func original(of key: String) -> Translation? { Translation(key, in: source) }

  func expectsTranslation(of key: String) -> Bool { !isSourceLanguage && !isExempt(key) }
}

/// What a catalog holds for one key in one language.
struct Translation {
  private let node: Node
  private let locale: LocaleTag

  /// Nil also for the empty entry that Xcode keeps for what is not yet translated.
  init?(_ key: String, in table: StringTable) {
    guard let node = table.entry(key), node["variations"] != nil || Self.text(of: node) != nil
    else { return nil }
    self.node = node
    locale = table.locale
  }

  func template(key: String, idiom: Device.Idiom, arguments: [String]) -> Template? {
    let numbers = arguments.map { Double(written: $0) }
    func number(_ index: Int?) -> Double? {
      index.flatMap { numbers.indices.contains($0) ? numbers[$0] : nil }
    }
    let text = text(of: node, idiom: idiom) { other in
      number(Template(text: other).countedArgument ?? Template(text: key).countedArgument)
        ?? numbers.lazy.compactMap { $0 }.first
    }
    return text.map { text in
      Template(text: text) { name, next in
        guard let part = node["substitutions"]?[name] else { return nil }
        let index = part["argNum"]?.text.flatMap { UInt8($0) }.map { Int($0) - 1 } ?? next
        let specifier = "%\(index + 1)$" + (part["formatSpecifier"]?.text ?? "@").prefix(8)
        return self.text(of: part, idiom: idiom) { _ in number(index) }
          .map { ($0.replacingAll("%arg", with: specifier), index) }
      }
    }
  }

  /// Walks down the variations. `count` is given the text of the plural form `other`.
  private func text(of start: Node, idiom: Device.Idiom, count: (String) -> Double?) -> String? {
    var node = start
    while let variations = node["variations"] {
      var names = [idiom == .phone ? "iphone" : idiom == .pad ? "ipad" : "mac"]
      if let plural = variations["plural"],
        let count = count(plural["other"].flatMap(Self.text) ?? "")
      {
        // Apple's platforms use `zero` in any language that gives it.
        names = (count == 0 ? ["zero"] : []) + [PluralRule.category(of: count, in: locale)]
      }
      let cases = variations["plural"] ?? variations["device"]
      guard
        let next = (names + ["other"]).lazy.compactMap({ cases?[$0] }).first
          ?? cases?.pairs?.first?.value
      else { break }
      node = next
    }
    return Self.text(of: node)
  }

  private static func text(of node: Node) -> String? {
    (node.text ?? node["stringUnit"]?["value"]?.text).flatMap { $0.isEmpty ? nil : $0 }
  }
}
