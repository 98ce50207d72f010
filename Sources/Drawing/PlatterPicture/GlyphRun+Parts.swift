import PlatterCore

extension GlyphRun {
  /// The ranges of glyphs that stand for the same characters, such as a letter and its accent.
  package var clusters: [Range<Int>] {
    let starts = glyphs.indices.filter { index in
      index == 0 || glyphs[index].cluster != glyphs[index - 1].cluster
    }
    let ends = starts.dropFirst() + [glyphs.count]
    return zip(starts, ends).map { start, end in start..<end }
  }

  /// How far from the run's origin a glyph starts. The index `glyphs.count` gives the run's end.
  package func edge(before index: Int) -> Double {
    index < glyphs.count ? glyphs[index].offset.x : width
  }

  /// The part of this run that has the glyphs in `range`, which must be whole clusters. The glyphs
  /// stay where they are, and the text is cut down to their characters.
  package func part(withGlyphs range: Range<Int>) -> GlyphRun {
    guard range != glyphs.indices else { return self }

    // A glyph's `cluster` is the offset in bytes at which its text starts. In right-to-left text
    // these offsets decrease from glyph to glyph, so no order is assumed.
    let clusters = glyphs[range].map(\.cluster)
    let firstByte = clusters.min() ?? 0
    let lastCluster = clusters.max() ?? 0
    let laterClusters = glyphs.lazy.map(\.cluster).filter { $0 > lastCluster }
    let endByte = laterClusters.min() ?? text.utf8.count

    let left = edge(before: range.lowerBound)
    let right = edge(before: range.upperBound)

    var part = self
    part.text = String(decoding: text.utf8.prefix(endByte).dropFirst(firstByte), as: UTF8.self)
    part.origin.x += left
    part.width = right - left
    part.glyphs = glyphs[range].map { glyph in
      var glyph = glyph
      glyph.offset.x -= left
      glyph.cluster -= firstByte
      return glyph
    }
    return part
  }
}
