import PlatterPicture

/// Breaks one paragraph into lines, each as full as it can be.
///
/// Unicode says where a line may break, and a line ends at the last such place that fits. A word
/// that is too long for any line is broken, with a hyphen where that reads well. Text that needs
/// more lines than it may have ends in an ellipsis. Every position here is an index into the
/// paragraph's scalars.
struct LineBreaker {
  private let text: ShapedParagraph
  /// The width of the text before each position.
  private let offsets: [Double]
  private let maxWidth: Double

  /// A line may be this many points too wide. Text that is measured and then given exactly its own
  /// width must still fit, in spite of rounding errors.
  private static let slack = 0.01
  /// An orphan is a short word that stands alone on the last line. A word with more characters than
  /// this does not count as an orphan.
  private static let longestOrphan = 10
  /// To avoid an orphan, the word before it is moved down too. That is not done if the first line
  /// would then be shorter than this share of the second line. Real menus move a word down at a
  /// share of 0.76, and do not at 0.52.
  private static let shortestFirstLine = 0.6
  /// How many scalars of a word are looked at on each side of a break.
  private static let longestWord = 64
  /// A broken word keeps at least this many characters on each side of the break, if it can.
  private static let shortestPart = 3
  private static let softHyphen: Unicode.Scalar = "\u{AD}"

  private var count: Int { text.scalars.count }

  init(_ text: ShapedParagraph, maxWidth: Double) {
    self.text = text
    self.maxWidth = maxWidth + Self.slack
    offsets = text.offsets
  }

  /// At most `limit` lines. `hasMore` says that other text follows, which will have no room if this
  /// paragraph takes all the lines.
  func lines(
    limit: Int, hasMore: Bool, avoidsOrphan: Bool
  ) -> (lines: [TextBlock.Line], isTruncated: Bool) {
    // Where each line starts, and where the last of those lines ends.
    var starts = [0]
    var end = lineEnd(from: 0)
    while end < count, starts.count < limit {
      starts.append(end)
      end = lineEnd(from: end)
    }

    let isTruncated = end < count || (hasMore && starts.count == limit)
    if avoidsOrphan, !isTruncated, starts.count == 2 {
      starts[1] = breakBeforeOrphan(at: starts[1]) ?? starts[1]
    }

    var lines = zip(starts, starts.dropFirst()).map { start, next in
      text.line(trimmed(start..<next), mark: takesHyphen(at: next) ? "-" : nil)
    }
    let lastStart = starts[starts.count - 1]
    lines.append(isTruncated ? truncatedLine(from: lastStart) : text.line(trimmed(lastStart..<end)))
    return (lines, isTruncated)
  }

  /// Where the line that begins at `start` ends.
  private func lineEnd(from start: Int) -> Int {
    // These are the ends of the user-perceived characters that fit.
    var fitting: [Int] = []
    for end in stride(from: start + 1, through: count, by: 1) where text.analysis.startsCluster[end]
    {
      // Spaces may hang over the edge.
      let overflows = text.scalars[end - 1] != " " && width(start, end) > maxWidth
      if overflows { return bestBreak(among: fitting, lineStart: start) ?? end }
      fitting.append(end)
    }
    return count
  }

  /// The last place at which Unicode allows a break, or else the best place within the word.
  private func bestBreak(among places: [Int], lineStart: Int) -> Int? {
    func hasRoomForHyphen(_ end: Int) -> Bool {
      !takesHyphen(at: end) || text.line(lineStart..<end, mark: "-").width <= maxWidth
    }

    let betweenWords = places.last { text.analysis.canBreak[$0] && hasRoomForHyphen($0) }
    if let betweenWords { return betweenWords }

    // Each place is the end of one character, so these places keep at least `shortestPart`
    // characters on the line.
    let keepingEnough = places.dropFirst(Self.shortestPart - 1)
    let balanced = keepingEnough.last { leavesEnough(after: $0) && hasRoomForHyphen($0) }
    return balanced ?? places.last(where: hasRoomForHyphen) ?? places.first
  }

  /// Whether enough of a word is left for the next line.
  private func leavesEnough(after end: Int) -> Bool {
    let restOfWord = (end..<count).prefix(Self.longestWord).prefix { text.scalars[$0] != " " }
    return restOfWord.count { text.analysis.startsCluster[$0] } >= Self.shortestPart
  }

  /// Whether a line that ends here shows a hyphen. It does after a soft hyphen, and within a plain
  /// word of a script that has capitals. A file name or an address gets no hyphen, because one
  /// would read as part of the name.
  private func takesHyphen(at end: Int) -> Bool {
    guard end < count else { return false }
    if text.scalars[end - 1] == Self.softHyphen { return true }
    guard text.scalars[end - 1].properties.isCased, text.scalars[end].properties.isCased else {
      return false
    }

    let before = text.scalars[..<end].reversed().prefix(Self.longestWord).prefix { $0 != " " }
    let after = text.scalars[end...].prefix(Self.longestWord).prefix { $0 != " " }
    // The word's last character is left out, as it may be the full stop of a sentence.
    let word = before + after.dropLast()
    let fileNameCharacters = "./_@0123456789".unicodeScalars
    return !word.contains(where: fileNameCharacters.contains)
  }

  /// If the last line, which begins at `start`, is an orphan, this gives an earlier break that
  /// moves another word down to join it. Nil means that the break should stay where it is.
  private func breakBeforeOrphan(at start: Int) -> Int? {
    let word = text.scalars[trimmed(start..<count)]
    guard text.scalars[start - 1] == " ", Self.isOrphan(word),
      let earlier = (1..<start).last(where: { text.analysis.canBreak[$0] })
    else { return nil }

    let firstWidth = width(0, trimmed(0..<earlier).upperBound)
    let secondWidth = width(earlier, word.endIndex)
    let isBalanced = firstWidth >= secondWidth * Self.shortestFirstLine
    return secondWidth <= maxWidth && isBalanced ? earlier : nil
  }

  /// Whether the line is one short word. A number or a word in brackets is not an orphan.
  private static func isOrphan(_ line: ArraySlice<Unicode.Scalar>) -> Bool {
    let isOneShortWord = line.count <= longestOrphan && !line.contains(" ")
    let hasLetters = line.contains(where: \.properties.isAlphabetic)
    let isInBrackets = line.first?.properties.generalCategory == .openPunctuation
    return isOneShortWord && hasLetters && !isInBrackets
  }

  /// A line with as much of the text as fits before an ellipsis. The search starts from what fits
  /// with no ellipsis, and drops a character at a time.
  private func truncatedLine(from start: Int) -> TextBlock.Line {
    var end = (start...count).prefix { width(start, $0) <= maxWidth }.last ?? start
    while true {
      while end > start, !text.analysis.startsCluster[end] { end -= 1 }

      let kept = trimmed(start..<end)
      let line = text.line(kept, mark: "…")
      if line.width <= maxWidth || kept.isEmpty { return line }
      end = kept.upperBound - 1
    }
  }

  private func width(_ start: Int, _ end: Int) -> Double {
    offsets[end] - offsets[start]
  }

  /// The range without the spaces at its end.
  private func trimmed(_ range: Range<Int>) -> Range<Int> {
    var end = range.upperBound
    while end > range.lowerBound, text.scalars[end - 1] == " " { end -= 1 }
    return range.lowerBound..<end
  }
}
