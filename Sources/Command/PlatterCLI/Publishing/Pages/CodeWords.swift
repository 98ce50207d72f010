/// Turns identifiers and file names into titles for readers who do not know the code.
enum CodeWords {
  // These words end or start the names of most code that makes a menu, and so tell a reader nothing.
  private static let genericEndings: Set = ["view", "controller"]
  private static let genericBeginnings: Set = ["make", "build", "create", "setup", "configure"]

  /// `MailRowView.makeFlagMenu` is "Mail row · Flag menu".
  static func title(ofMenu name: String) -> String {
    let parts = name.split(separator: ".").compactMap(title(ofPart:))
    return parts.isEmpty ? name : parts.joined(separator: " · ")
  }

  /// Nil for a part that says nothing, such as the `body` of a SwiftUI view.
  private static func title(ofPart part: Substring) -> String? {
    var words = words(in: part)[...]
    if words.isEmpty || words == ["body"] { return nil }

    while words.count > 1, let last = words.last, genericEndings.contains(last) {
      words.removeLast()
    }
    if words.count > 1, let first = words.first, genericBeginnings.contains(first) {
      words.removeFirst()
    }
    return capitalized(words.joined(separator: " "))
  }

  /// The title of a case, which is one state of the app. `not-isPinned` is "Not pinned",
  /// `not-hasFile` is "No file", and `not-canEdit` is "Can edit: no".
  static func title(ofCase name: String) -> String {
    var words = words(in: name[...])[...]
    var isNegated = false
    while words.count > 1, words.first == "not" {
      words.removeFirst()
      isNegated.toggle()
    }

    let whole = words.joined(separator: " ")
    let rest = words.dropFirst().joined(separator: " ")
    switch words.first {
    case nil: return name
    case "is" where !rest.isEmpty: return isNegated ? "Not " + rest : capitalized(rest)
    case "has" where !rest.isEmpty && isNegated: return "No " + rest
    default: return capitalized(whole) + (isNegated ? ": no" : "")
    }
  }

  /// The words of a name in camel case or with dashes. They are in lower case, but for
  /// abbreviations such as URL.
  private static func words(in name: Substring) -> [String] {
    let characters = Array(name)
    var spaced = ""
    for (index, character) in characters.enumerated() {
      if index > 0, startsWord(at: index, in: characters) { spaced.append(" ") }
      spaced.append("-_".contains(character) ? " " : character)
    }

    return spaced.split(separator: " ").map { word in
      let isAbbreviation = word.count > 1 && word.allSatisfy(\.isUppercase)
      return isAbbreviation ? String(word) : word.lowercased()
    }
  }

  private static func startsWord(at index: Int, in characters: [Character]) -> Bool {
    let previous = characters[index - 1]
    if characters[index].isNumber { return previous.isLetter }
    guard characters[index].isUppercase else { return false }

    // In `URLMenu`, the `M` starts a word although a capital comes before it.
    let endsAbbreviation = characters.dropFirst(index + 1).first?.isLowercase == true
    return !previous.isUppercase || endsAbbreviation
  }

  static func capitalized(_ text: String) -> String {
    text.prefix(1).uppercased() + text.dropFirst()
  }
}
