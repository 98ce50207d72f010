import PlatterCore

/// Finds icons by their names, and by the words that menus use for them.
package enum IconSearch {
  /// A hint offers at most this many icons.
  private static let mostOffered = 3

  /// The names that match a search, best first. `own` lists the user's own icons, whose matches
  /// come before the built-in ones.
  package static func names(matching query: String, own: [String] = []) -> [String] {
    let ownMatches = NameMatches(of: query, in: own)
    let builtInMatches = NameMatches(of: query, in: IconNames.builtIn)

    // A query with a dot or a colon inside it is an icon's name, such as `arrow.up`, and is not
    // looked up as a menu's title. Trailing dots, as in `Settings...`, do not count.
    let isName = query.dropLast().contains(where: ".:".contains) && !query.hasSuffix("..")
    let title = TitleWords(isName ? "" : query)
    let exactIcons = title.exactMeanings.flatMap(\.icons)
    let relatedIcons = (title.completions + title.meanings).flatMap(\.icons)

    var ranked = ownMatches.atWordStart + ownMatches.insideWord + exactIcons
    ranked += builtInMatches.atWordStart.filter { !isBootstrap($0) }
    ranked += relatedIcons
    ranked += builtInMatches.atWordStart.filter(isBootstrap)
    // If the query is a known menu word, a match inside a longer word is mere chance, as with
    // `edit` in `creditcard`. Such matches are then left out.
    if exactIcons.isEmpty { ranked += builtInMatches.insideWord }

    var seen: Set<String> = []
    return ranked.filter { seen.insert($0).inserted }
  }

  /// The icon that menus usually give an item with this English title, and whether they usually
  /// mark the item as destructive. Nil if no word of the title is known.
  package static func meaning(ofTitle title: String) -> Meaning? {
    TitleWords(title).meanings.first
  }

  /// A hint of the form "did you mean 'x'?", for a name that is not among the `known` names. The
  /// name may be a typo, or it may describe what the icon is for, as `copy` and `ic_delete_24` do.
  package static func suggestion(for name: String, among known: [String]) -> String? {
    let title = TitleWords(name)

    // A menu word, such as `copy`, is answered with its usual icons. But if the word is itself the
    // name of one of those icons, as `trash` is, the user only misspelled that name.
    if let meaning = title.exactMeanings.first, !meaning.icons.contains(meaning.phrase) {
      return offer(meaning)
    }
    return Names.suggestion(for: name, in: known, limit: mostOffered)
      ?? title.meanings.first.map(offer)
  }

  private static func offer(_ meaning: Meaning) -> String {
    let names = meaning.icons.prefix(mostOffered).map(Names.quoted)
    return "did you mean \(names.joined(separator: " or "))?"
  }

  private static func isBootstrap(_ name: String) -> Bool { name.hasPrefix(BootstrapIcons.prefix) }
}

/// The names that contain a search text, split by whether the text starts one of the name's words.
/// In each list, the names that start with the text come first, and then shorter names come before
/// longer ones.
private struct NameMatches {
  var atWordStart: [String] = []
  var insideWord: [String] = []

  init(of text: String, in names: [String]) {
    // Tuples sort by their members in turn. `startsLater` is 0 or 1, as a `Bool` cannot be sorted.
    let matches = names.compactMap { name -> (startsLater: Int, length: Int, name: String)? in
      guard let offset = IconNames.place(of: text, in: name) else { return nil }
      return (offset == 0 ? 0 : 1, name.count, name)
    }

    for match in matches.sorted(by: <) {
      if Self.startsAWord(text, in: match.name) {
        atWordStart.append(match.name)
      } else {
        insideWord.append(match.name)
      }
    }
  }

  private static func startsAWord(_ text: String, in name: String) -> Bool {
    let words = name.split { !$0.isLetter && !$0.isNumber }
    return words.contains { word in
      IconNames.place(of: text, in: String(name[word.startIndex...])) == 0
    }
  }
}
