extension FileReader {
  /// The path of the file that a person means by `typed`. That is `typed` itself, unless nothing is
  /// there and exactly one file's path differs from it only in ways that cannot be seen.
  ///
  /// A Mac puts a narrow space, U+202F, before the "AM" in a screenshot's name, and may store "é"
  /// as two characters. Nobody types either.
  package func path(meantBy typed: String) -> String {
    // The longest start of the path that exists is taken as it is.
    var found = typed
    var missingNames: [String] = []
    while !found.isEmpty, status(of: found) == nil {
      guard found.utf8.count < PATH_MAX, found != "/" else { return typed }
      missingNames.append(Paths.name(of: found))
      found = Paths.folder(of: found)
    }

    for name in missingNames.reversed() {
      let wanted = name.withPlainSpaces
      // Swift's strings are equal whichever way an accent is stored.
      let lookalikes = names(in: found).filter { $0.withPlainSpaces == wanted }
      guard lookalikes.count == 1 else { return typed }
      found = Paths.join(found, lookalikes[0])
    }
    return found
  }
}

extension String {
  /// The text with an ordinary space in place of each other kind of space.
  fileprivate var withPlainSpaces: String {
    let scalars = unicodeScalars.map { scalar in
      scalar.properties.generalCategory == .spaceSeparator ? " " : scalar
    }
    return String(UnicodeScalarView(scalars))
  }
}
