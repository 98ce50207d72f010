/// Matches names as people type them, and suggests the right one for a name that is mistyped.
package enum Names {
  /// A message shows at most this many characters of a user's text. A search for a near name
  /// compares at most this many too.
  private static let mostCharacters = 80
  /// Two names count as near if one is a prefix of the other, and the prefix has at least this many
  /// bytes.
  private static let shortestPrefix = 3

  /// A name as it is compared: in lower case, without spaces, hyphens or underscores. So
  /// `Text-Size` matches `textSize`.
  package static func folded(_ name: some StringProtocol) -> String {
    String(decoding: name.lowercased().utf8.filter { !isSeparator($0) }, as: UTF8.self)
  }

  private static func isSeparator(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: " ") || byte == UInt8(ascii: "-") || byte == UInt8(ascii: "_")
  }

  /// A user's text as a message shows it: in quotes, on one line, and not too long.
  package static func quoted(_ text: String) -> String {
    let scalars = text.unicodeScalars
    let shown = String(scalars.prefix(mostCharacters)).printable(mark: " ")
    let isCut = !scalars.dropFirst(mostCharacters).isEmpty
    return isCut ? "'\(shown)…'" : "'\(shown)'"
  }

  /// The character's number as Unicode writes it, such as `U+00A0`.
  package static func codePoint(_ scalar: Unicode.Scalar) -> String {
    "U+" + scalar.value.hex(digits: 4).uppercased()
  }

  // MARK: Suggestions

  /// The candidates that are close enough to be what was meant, nearest first.
  package static func nearest(
    to name: String, in candidates: some Sequence<String>, limit: Int = 1
  ) -> [String] {
    let typed = comparableBytes(of: name)
    // About one letter in three may be wrong.
    let mostEdits = max(1, (typed.count + 1) / 3)

    var matches: [(edits: Int, name: String)] = []
    for candidate in candidates {
      let known = comparableBytes(of: candidate)
      if oneIsPrefixOfOther(typed, known) {
        matches.append((abs(typed.count - known.count), candidate))
      } else if let edits = editDistance(typed, known, atMost: mostEdits) {
        matches.append((edits, candidate))
      }
    }
    return matches.sorted(by: <).prefix(limit).map(\.name)
  }

  /// "did you mean 'x'?", or nil when no candidate is near.
  package static func suggestion(
    for name: String, in candidates: some Sequence<String>, limit: Int = 1
  ) -> String? {
    let visibleScalars = name.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
    let visibleName = String(String.UnicodeScalarView(visibleScalars))

    // A candidate that would be printed exactly like the typed name is no help, and is left out.
    // One extra candidate is fetched to take its place.
    let typed = quoted(name)
    let near = nearest(to: visibleName, in: candidates, limit: limit + 1)
    let offers = near.filter { quoted($0) != typed }.prefix(limit)
    return offers.isEmpty ? nil : offer(Array(offers), for: name)
  }

  /// "did you mean 'x' or 'y'?". If the likeliest offer and `name` differ in a character that is
  /// hard to see, the hint points that character out, as the two might otherwise look the same.
  package static func offer(_ offers: [String], for name: String) -> String {
    let question = "did you mean \(offers.map(quoted).joined(separator: " or "))?"
    let likeliest = offers.first ?? ""

    if let culprit = hardToSeeScalar(in: name, missingFrom: likeliest) {
      return "\(question) Yours has \(codePoint(culprit)) in it"
    }
    if let culprit = hardToSeeScalar(in: likeliest, missingFrom: name) {
      return "\(question) That has \(codePoint(culprit)) in it"
    }
    return question
  }

  private static func hardToSeeScalar(in text: String, missingFrom twin: String) -> Unicode.Scalar?
  {
    let twinScalars = Set(twin.unicodeScalars)
    return text.unicodeScalars.first { isHardToSee($0) && !twinScalars.contains($0) }
  }

  private static func comparableBytes(of name: String) -> [UInt8] {
    Array(folded(name.prefix(mostCharacters)).utf8)
  }

  private static func oneIsPrefixOfOther(_ a: [UInt8], _ b: [UInt8]) -> Bool {
    min(a.count, b.count) >= shortestPrefix && (a.starts(with: b) || b.starts(with: a))
  }

  /// Whether a character is invisible, or easily taken for an ASCII one.
  private static func isHardToSee(_ scalar: Unicode.Scalar) -> Bool {
    guard !scalar.isASCII else { return false }

    let greekAndCyrillic: ClosedRange<UInt32> = 0x370...0x52F
    let properties = scalar.properties
    return properties.isDefaultIgnorableCodePoint || properties.isWhitespace || properties.isDash
      || greekAndCyrillic.contains(scalar.value)
  }

  /// How many letters must be added, dropped, changed or swapped with a neighbour to turn `a` into
  /// `b`. Nil if that is more than `limit`.
  ///
  /// This is the Damerau-Levenshtein distance, in its restricted form. It fills the usual table,
  /// whose cell (i, j) is the distance between the first i letters of `a` and the first j of `b`.
  /// Only the last three rows are kept.
  private static func editDistance(_ a: [UInt8], _ b: [UInt8], atMost limit: Int) -> Int? {
    guard abs(a.count - b.count) <= limit else { return nil }

    var twoRowsUp = Array(0...b.count)
    var rowAbove = Array(0...b.count)
    var row = Array(0...b.count)
    for i in a.indices {
      row[0] = i + 1
      var leastInRow = row[0]

      for j in b.indices {
        let byDropping = rowAbove[j + 1] + 1
        let byAdding = row[j] + 1
        let byChanging = rowAbove[j] + (a[i] == b[j] ? 0 : 1)
        var edits = min(byDropping, byAdding, byChanging)

        let isSwapped = i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]
        if isSwapped { edits = min(edits, twoRowsUp[j - 1] + 1) }

        row[j + 1] = edits
        leastInRow = min(leastInRow, edits)
      }
      // The distances cannot fall in later rows, so there is no need to go on.
      guard leastInRow <= limit else { return nil }

      // Each row moves up by one, and the oldest row's storage is used for the next.
      swap(&twoRowsUp, &rowAbove)
      swap(&rowAbove, &row)
    }

    let distance = rowAbove[b.count]
    return distance <= limit ? distance : nil
  }
}
