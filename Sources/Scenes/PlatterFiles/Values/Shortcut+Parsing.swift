import PlatterCore
import PlatterScene

extension Shortcut {
  /// Reads `cmd+shift+c` or `⇧⌘C`.
  package init(parsing text: String) throws(Failure) {
    // This invisible character asks for a sign, such as an arrow, to be drawn as an emoji.
    let emojiSelector = "\u{FE0F}"
    var rest = trimmed(text).replacingAll(emojiSelector, with: "")[...]

    var modifiers: Set<Modifier> = []
    while let (modifier, length) = Self.modifier(starting: rest) {
      modifiers.insert(modifier)
      rest = rest.dropFirst(length).drop { $0 == " " }

      // A `+` or `-` after a modifier is a separator, as in `cmd+c`. The exception is a final sign
      // after a symbol, as in `⌘-`, where the sign is the key.
      let startsWithSign = rest.first == "+" || rest.first == "-"
      let isSignTheKey = length == 1 && rest.count == 1
      if startsWithSign, !isSignTheKey {
        rest = rest.dropFirst().drop { $0 == " " }
      }
    }

    guard let key = Self.key(String(rest)) else {
      throw Failure(
        "cannot read the shortcut \(Names.quoted(text))",
        hint: Self.hint(for: text, unreadPart: rest))
    }
    self.init(modifiers: modifiers, key: key)
  }

  /// Reads a shortcut, for code that cannot throw. A text that cannot be read is kept as the key,
  /// and is reported later, when the scene is checked.
  package init(uncheckedText text: String) {
    self = (try? Shortcut(parsing: text)) ?? Shortcut(modifiers: [], key: text)
  }

  /// The shortcut as a file writes it, such as `shift+cmd+c`. `init(parsing:)` reads it back.
  package var spelling: String {
    let names = Modifier.allCases.filter(modifiers.contains).compactMap { modifier in
      Self.modifierNames.first { $0.value == modifier }?.key
    }
    let isASCII = key.unicodeScalars.allSatisfy(\.isASCII)
    let keyName = namedKey?.names.first ?? (isASCII ? key.lowercased() : key)
    return (names + [keyName]).joined(separator: "+")
  }

  /// The hint for a shortcut whose key cannot be read. `unreadPart` is what follows its modifiers.
  private static func hint(for text: String, unreadPart: Substring) -> String {
    // Inside brackets, YAML cuts `cmd+,` at the comma.
    if text.hasSuffix("+") { return "name the key; a comma is 'comma'" }

    let word = String(unreadPart.prefix { $0.isLetter })
    let names = modifierNames.map(\.key) + NamedKey.all.flatMap(\.names)
    let mayBeMisspelled = word.count >= 2 && !names.contains(word)
    if mayBeMisspelled, let suggestion = Names.suggestion(for: word, in: names) {
      return suggestion
    }
    return "write modifiers and then one key, as in cmd+shift+c or ⇧⌘C"
  }

  /// The modifier at the start of the text, as a symbol or a word, and its length in characters.
  private static func modifier(starting text: Substring) -> (Modifier, length: Int)? {
    if let sign = text.first, let modifier = Modifier(rawValue: String(sign)) {
      return (modifier, 1)
    }
    let word = text.prefix { $0.isLetter }.lowercased()
    return modifierNames.first { $0.key == word }.map { ($0.value, word.count) }
  }

  /// The key as a menu shows it: a capital letter, or a sign such as `⌫`. Nil for an unknown name.
  private static func key(_ text: String) -> String? {
    if text.count == 1 {
      // A letter whose capital is two letters, such as `ß`, stays as it is.
      let capital = text.uppercased()
      return capital.count == 1 ? capital : text
    }

    let name = fold(text).replacingAll("arrow", with: "")
    return NamedKey.all.first { $0.names.contains(name) }?.sign
  }

  /// The first name for each modifier is the one that is written to files.
  private static let modifierNames: [(key: String, value: Modifier)] = [
    ("cmd", .command), ("command", .command), ("shift", .shift), ("option", .option),
    ("opt", .option), ("alt", .option), ("control", .control), ("ctrl", .control), ("fn", .globe),
    ("globe", .globe),
  ]
}
