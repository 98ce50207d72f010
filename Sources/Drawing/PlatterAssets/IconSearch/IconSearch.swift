import PlatterCore

/// Finds icons by their names, and by the words that menus use for them.
package enum IconSearch {
  /// A hint offers at most this many icons.
  private static let mostOffered = 3

  /// The names that suit a search, best first. Those of the user's `own` icons that match come
  /// before the built-in ones.
  package static func names(matching query: String, own: [String] = []) -> [String] {
    let owned = NameMatches(of: query, in: own)
    let named = NameMatches(of: query, in: IconNames.builtIn)

    // A dot or a colon shows that a name is being typed, and not a title.
    let isName = query.dropLast().contains(where: ".:".contains) && !query.hasSuffix("..")
    let title = TitleWords(isName ? "" : query)
    let usual = title.exactMeanings.flatMap(\.icons)
    let related = (title.begunMeanings + title.meanings).flatMap(\.icons)

    var found = owned.atWordStart + owned.insideWord + usual
    found += named.atWordStart.filter { !isBootstrap($0) }
    found += related
    found += named.atWordStart.filter(isBootstrap)
    // A known word is inside another only by chance, as `edit` is in `creditcard`.
    if usual.isEmpty { found += named.insideWord }

    var seen: Set<String> = []
    return found.filter { seen.insert($0).inserted }
  }

  /// The icon that menus usually give an item with this English title, and whether they usually
  /// mark the item as destructive. Nil if no word of the title is known.
  package static func meaning(ofTitle title: String) -> Meaning? {
    TitleWords(title).meanings.first
  }

  /// "did you mean 'x'?" for a name that is none of the `known` ones. It may be a mistyped name, or
  /// say what the icon is for, as `copy` and `ic_delete_24` do.
  package static func suggestion(for name: String, among known: [String]) -> String? {
    let title = TitleWords(name)

    // When a name's words are those of its icon, the name is only misspelled.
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

/// The names that hold a text. In each list, the names that start with the text come first, and
/// then shorter names come before longer ones.
private struct NameMatches {
  var atWordStart: [String] = []
  var insideWord: [String] = []

  init(of text: String, in names: [String]) {
    let matches = names.compactMap { name -> (order: (Int, Int, String), name: String)? in
      guard let place = IconNames.place(of: text, in: name) else { return nil }
      return ((min(place, 1), name.count, name), name)
    }

    for match in matches.sorted(by: { $0.order < $1.order }) {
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
