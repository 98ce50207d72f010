import PlatterCore
import PlatterPicture

extension PlacedText {
  /// The text without any letter that one of the rects touches.
  ///
  /// The letters are replaced by a *blank*, which is a run with no glyphs. A blank is as wide as the
  /// rect and not as the letters, so the shape of a link or a selection cannot reveal their length.
  func withoutLetters(under rects: [Rect]) -> PlacedText {
    var text = self
    text.lines = lines.map { $0.withoutLetters(under: rects) }
    return text
  }
}

extension PlacedText.Line {
  fileprivate func withoutLetters(under rects: [Rect]) -> Self {
    var line = self
    line.runs = []
    for (span, run) in runs {
      for part in run.parts(around: rects) {
        // The words under one rect may be several runs, such as when they hold an emoji. Each run
        // gives the same blank, which is added only once.
        if let last = line.runs.last, last.span == span, last.run.isSameBlank(as: part) { continue }
        line.runs.append((span: span, run: part))
      }
    }
    let hasBlank = line.runs.contains(where: \.run.glyphs.isEmpty)
    guard hasBlank else { return self }

    let frames = line.runs.map { _, run in Rect(run.origin.x, frame.y, run.width, frame.height) }
    line.frame = Rect(around: frames) ?? frame
    line.text = line.runs.map(\.run.text).joined()
    return line
  }
}

extension GlyphRun {
  /// Neighbouring glyphs that lie under the same rect, or under none.
  private struct Stretch {
    var glyphs: Range<Int>
    let rect: Rect?
  }

  /// The height of a capital in ems. A letter is taken to reach from the baseline to this height,
  /// whatever its shape, so that a rect over one line leaves the neighbouring lines alone.
  private static let letterHeight = 0.72

  /// Splits the run at the rects, and replaces each stretch under a rect with a blank.
  fileprivate func parts(around rects: [Rect]) -> [GlyphRun] {
    let top = origin.y - size * Self.letterHeight
    let rectsOnLine = rects.filter { $0.maxY > top && $0.minY < origin.y }
    guard !rectsOnLine.isEmpty else { return [self] }

    var stretches: [Stretch] = []
    for cluster in clusters {
      let left = origin.x + edge(before: cluster.lowerBound)
      let right = origin.x + edge(before: cluster.upperBound)
      let rect = rectsOnLine.first { $0.maxX > left && $0.minX < right }

      if let last = stretches.last, last.rect == rect {
        stretches[stretches.count - 1].glyphs = last.glyphs.lowerBound..<cluster.upperBound
      } else {
        stretches.append(Stretch(glyphs: cluster, rect: rect))
      }
    }

    return stretches.map { stretch in
      stretch.rect.map(blank(across:)) ?? part(withGlyphs: stretch.glyphs)
    }
  }

  private func blank(across rect: Rect) -> GlyphRun {
    var blank = GlyphRun(text: "", typeface: typeface, size: size, glyphs: [], width: rect.width)
    blank.origin = Point(rect.x, origin.y)
    return blank
  }

  fileprivate func isSameBlank(as other: GlyphRun) -> Bool {
    glyphs.isEmpty && other.glyphs.isEmpty && origin == other.origin
  }
}
