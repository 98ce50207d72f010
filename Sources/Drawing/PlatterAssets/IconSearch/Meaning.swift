/// A phrase that menus use, such as `mark unread`, and the icons that go with it.
package struct Meaning: Sendable {
  let words: [Substring]
  /// The icons' names, with the most usual first. The list is never empty.
  package let icons: [String]
  /// Whether menus usually mark such an item as destructive.
  package fileprivate(set) var isDestructive: Bool

  package var icon: String { icons[0] }
  package var phrase: String { words.joined(separator: " ") }

  /// Every meaning in `MenuWords` that has an icon on this system.
  package static let all: [Meaning] = {
    let destructive = read(MenuWords.destructive, isDestructive: true)
    let ordinary = MenuWords.ordinary.flatMap { read($0, isDestructive: false) }
    return destructive + ordinary
  }()

  /// Reads lines such as `copy link, copy url: link doc.on.doc`, and makes a meaning of each
  /// phrase.
  private static func read(_ table: String, isDestructive: Bool) -> [Meaning] {
    table.split(separator: "\n").flatMap { line -> [Meaning] in
      let sides = line.split(separator: ":")
      let icons = sides[1].split(separator: " ").map(String.init).filter(IconNames.canBeDrawn)
      guard !icons.isEmpty else { return [] }

      return sides[0].split(separator: ",").map { phrase in
        Meaning(words: phrase.split(separator: " "), icons: icons, isDestructive: isDestructive)
      }
    }
  }
}

/// The words of a menu item's title or of a search query. It finds the meanings that those words
/// hold.
struct TitleWords {
  /// A title says what it does in its first words, so the rest of a long text is not read.
  private static let mostCharacters = 200

  private let words: [Substring]

  init(_ title: String) {
    let lowercased = title.prefix(Self.mostCharacters).lowercased()
    let allWords = lowercased.split { !$0.isLetter && !$0.isNumber }
    words = allWords.filter { !MenuWords.fillers.contains($0) }
  }

  /// The meanings whose phrase is the whole title, as `setting` is for `Settings…`.
  var exactMeanings: [Meaning] { meanings.filter { $0.words.count == words.count } }

  /// The meanings whose phrase begins with the title, as `rename` does while `ren` is being typed.
  var completions: [Meaning] {
    guard !words.isEmpty else { return [] }

    let typed = words.joined(separator: " ")
    return Meaning.all.filter { $0.phrase.hasPrefix(typed) }
  }

  /// The meanings whose words are all in the title, best match first.
  var meanings: [Meaning] {
    Meaning.all.compactMap(match).sorted { $0.rank < $1.rank }.map(\.meaning)
  }

  // MARK: Matching

  private struct Match {
    let meaning: Meaning
    /// The index of the title's word at which the phrase starts.
    let start: Int
    /// Whether that word is spelled as in the phrase, without an ending such as "s" or "ed".
    let isLiteral: Bool

    /// The sort key, lowest first. In order of importance, it prefers:
    ///
    /// 1. a phrase that is more than a vague verb, so `Show Comments` means `comment`;
    /// 2. an earlier phrase, as a title starts with its action, so `Delete Photo` means `delete`;
    /// 3. a longer phrase, so `Reply All` means `reply all` and not `reply`;
    /// 4. a literal match over an inflected one.
    var rank: (Int, Int, Int, Int) {
      let isVague = meaning.words.count == 1 && MenuWords.vagueVerbs.contains(meaning.words[0])
      return (isVague ? 1 : 0, start, -meaning.words.count, isLiteral ? 0 : 1)
    }
  }

  /// The phrase's words must come in their order, but other words may stand between them, as in
  /// `Remove Song from Favorites`.
  private func match(_ meaning: Meaning) -> Match? {
    var places: [Int] = []
    var rest = words[...]
    for wanted in meaning.words {
      guard let place = rest.firstIndex(where: { $0.isForm(of: wanted) }) else { return nil }
      places.append(place)
      rest = words[(place + 1)...]
    }

    let start = places[0]
    let isLiteral = words[start] == meaning.words[0]

    // `Block User` is destructive, because it starts with the bare verb. Other titles, such as
    // `Blocked Users` and `Confirm Delete`, only mention the action.
    var matchedMeaning = meaning
    matchedMeaning.isDestructive = meaning.isDestructive && start == 0 && isLiteral
    return Match(meaning: matchedMeaning, start: start, isLiteral: isLiteral)
  }
}

extension Substring {
  /// Whether this is the given word, alone or with a regular English ending.
  fileprivate func isForm(of word: Substring) -> Bool {
    // An ending may replace the word's last letter, so only the letters before it are certain.
    let stem = word.dropLast()
    guard hasPrefix(stem) else { return false }

    let endings = ["", "s", "es", "ed", "ing"]
    if endings.contains(where: { self == word + $0 }) { return true }

    switch word.last {
    case "e": return self == stem + "ed" || self == stem + "ing"
    case "y": return self == stem + "ies" || self == stem + "ied"
    default: return false
    }
  }
}
