/// How Apple's systems space Japanese and Chinese, in addition to the fonts' own spacing. Lengths
/// are ems.
enum EastAsianSpacing {
  /// The gap between an ideograph or a kana and a letter or a digit of a Western script.
  static let scriptGap = 0.14
  /// A full-width bracket is blank on its outer half. In Japanese, this much of the blank half is
  /// removed.
  static let bracketTrim = 0.25

  private static let openingBrackets = Set("（「『【〔［｛〈《".unicodeScalars)
  private static let closingBrackets = Set("）」』】〕］｝〉》".unicodeScalars)

  /// The Latin, Greek and Cyrillic alphabets all lie below this character.
  private static let endOfWesternScripts: Unicode.Scalar = "\u{530}"
  private static let kana: ClosedRange<Unicode.Scalar> = "\u{3041}"..."\u{30FF}"

  /// Whether `scriptGap` goes between two neighbouring characters.
  static func hasGap(between first: Unicode.Scalar, and second: Unicode.Scalar) -> Bool {
    (isEastern(first) && isWestern(second)) || (isEastern(second) && isWestern(first))
  }

  static func isOpeningBracket(_ scalar: Unicode.Scalar) -> Bool {
    openingBrackets.contains(scalar)
  }
  static func isClosingBracket(_ scalar: Unicode.Scalar) -> Bool {
    closingBrackets.contains(scalar)
  }

  private static func isEastern(_ scalar: Unicode.Scalar) -> Bool {
    // Most text is Western, and this quick test saves looking it up in Unicode's tables.
    guard scalar >= endOfWesternScripts else { return false }

    // The block of kana also holds punctuation, which is not alphabetic.
    return kana.contains(scalar) ? scalar.properties.isAlphabetic : scalar.properties.isIdeographic
  }

  private static func isWestern(_ scalar: Unicode.Scalar) -> Bool {
    guard scalar < endOfWesternScripts else { return false }
    return scalar.properties.isAlphabetic || scalar.properties.numericType == .decimal
  }
}
