import PlatterCore
import PlatterPicture

/// Platter's built-in icons, which are looked up by the names of Apple's SF Symbols.
package enum SymbolLibrary {
  private static let icons = IconSet(
    sources: BuiltInIcons.all, bootstrapTable: BootstrapTable.entries)

  /// The prefix by which a Bootstrap icon is named directly, as in `bi:balloon`.
  package static let bootstrapPrefix = IconSet.bootstrapPrefix

  /// The icon of that name. It may have a drawing of its own, be an alias of another icon, or be
  /// composed from the name's words, as `bell.slash` is. Some icons are built on an icon of the
  /// Bootstrap Icons set, which `bootstrap` reads, given the file's name without `.svg`.
  package static func symbol(
    named name: String, bootstrap: (String) -> Symbol? = { _ in nil }
  ) -> Symbol? {
    // A name with an underscore is a building block for other drawings, and is hidden from users.
    guard !name.contains("_") else { return nil }
    return icons.drawing(named: name, bootstrap: bootstrap)?.symbol
  }

  /// The longest prefix of `name` that names an icon, together with that icon: `figure.walk` for
  /// `figure.walk.treadmill`.
  package static func longestKnownBeginning(
    of name: String, bootstrap: (String) -> Symbol? = { _ in nil }
  ) -> (name: String, symbol: Symbol)? {
    var words = Spellings.words(of: String(name.prefix(IconSet.longestName)))
    while words.count > 1 {
      words.removeLast()
      let beginning = words.joined(separator: ".")
      if let symbol = symbol(named: beginning, bootstrap: bootstrap) { return (beginning, symbol) }
    }
    return nil
  }

  /// Every drawn name and alias, and the common composed names, sorted.
  package static var names: [String] {
    let composed = BuiltInIcons.composedNames.split(whereSeparator: \.isWhitespace)
    return Set(icons.names + composed.map(String.init)).sorted()
  }

  /// What to draw for an unknown name: a question mark in a dashed square.
  package static var placeholder: Symbol {
    icons.drawing(named: "_placeholder")?.symbol ?? Symbol([])
  }

  /// The file stem of the Bootstrap icon that is drawn for a name. Endings such as `.fill` are not
  /// taken off the name first.
  package static func bootstrapName(for name: String) -> String? {
    let words = Spellings.words(of: name)
    let leftToRight = Spellings.leftToRight(words[...]) ?? words
    return icons.bootstrapStem(for: name)
      ?? icons.bootstrapStem(for: leftToRight.joined(separator: "."))
  }

  /// The SF Symbols names that Bootstrap icons stand in for, sorted.
  package static var bootstrapAliases: [String] {
    (icons.bootstrapStems.keys + BootstrapTable.directionalNames).sorted()
  }

  /// A hash that changes whenever a drawing or the table of Bootstrap stand-ins changes.
  package static var fingerprint: Fingerprint {
    Fingerprint(Array((BuiltInIcons.all + [BootstrapTable.entries]).joined().utf8))
  }
}
