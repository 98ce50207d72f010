/// Commands for a user to paste into a POSIX shell.
package enum Shell {
  package static func command(_ words: [String]) -> String {
    words.map(quoted).joined(separator: " ")
  }

  private static func quoted(_ word: String) -> String {
    let isPlain = word.unicodeScalars.allSatisfy {
      $0.isASCII
        && ($0.properties.isAlphabetic || "0123456789-_./,:+@=".unicodeScalars.contains($0))
    }
    // In zsh a leading `=` looks up a command.
    if isPlain && !word.isEmpty && !word.hasPrefix("=") { return word }
    return "'" + word.unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }
}
