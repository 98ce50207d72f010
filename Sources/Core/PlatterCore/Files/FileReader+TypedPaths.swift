extension FileReader {
  /// The path of the file that a person means by `typed`. If `typed` does not exist, but exactly
  /// one existing path looks the same to the eye, the result is that path. Otherwise the result is
  /// `typed`.
  ///
  /// A Mac puts a narrow space, U+202F, before the "AM" in a screenshot's name, and may store "é"
  /// as two characters. Nobody types either.
  package func path(meantBy typed: String) -> String {
    // Go up to the nearest ancestor that exists.
    var existing = typed
    var missingNames: [String] = []
    while !existing.isEmpty, status(of: existing) == nil {
      guard existing.utf8.count < PATH_MAX, existing != "/" else { return typed }
      missingNames.append(Paths.name(of: existing))
      existing = Paths.folder(of: existing)
    }

    // Go back down, and replace each missing name with its only lookalike.
    for name in missingNames.reversed() {
      let wanted = name.withPlainSpaces
      // Accents need no work here, because `==` on strings ignores Unicode normalization.
      let lookalikes = names(in: existing).filter { $0.withPlainSpaces == wanted }
      guard lookalikes.count == 1 else { return typed }
      existing = Paths.join(existing, lookalikes[0])
    }
    return existing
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
