import PlatterCore
import PlatterPicture

// A run of text is filtered letter by letter. A letter that shows stays text, and a hidden letter
// is dropped. A partly hidden letter is called cut. It becomes a plain shape of the part that
// shows, because keeping it as text would give away the hidden part.
extension VisibilityFilter {
  private enum Visibility {
    case whole, cut, hidden
  }

  /// Neighbouring glyphs of a run that have the same visibility.
  private struct Stretch {
    var visibility: Visibility
    var glyphs: Range<Int>
  }

  /// A letter counts as whole if this share of its box shows, as it can still be read. For example,
  /// a clip may remove only the tail of a "g".
  private static let readableShare = 0.9
  /// If the visible part of a letter's box consists of at most this many rects, the letter is taken
  /// to be cut by straight edges.
  private static let mostRectsOfAStraightCut = 4
  /// In cells of the filter's grid. The kept part of a cut letter reaches this far under whatever
  /// hides the rest, so that no gap shows at the cut.
  private static let cutOverlap = 2.0

  mutating func visibleParts(of run: GlyphRun, in context: Context) -> [Node] {
    guard shows(alpha: run.color.alpha, in: context) else { return [] }

    var nodes: [Node] = []
    for stretch in stretches(of: run, in: context) {
      let part = run.part(withGlyphs: stretch.glyphs)
      switch stretch.visibility {
      case .whole:
        nodes.append(.text(part))
        shownText.append(part.text)
        addCovers(paintedBy: part, in: context)
      case .cut:
        for glyph in part.glyphs { nodes += visibleParts(of: glyph, in: part, context) }
      case .hidden:
        break
      }
    }
    return nodes
  }

  private func stretches(of run: GlyphRun, in context: Context) -> [Stretch] {
    guard let bounds = Node.text(run).bounds else { return [] }
    if shownShare(of: bounds, in: context) == 1 {
      return [Stretch(visibility: .whole, glyphs: run.glyphs.indices)]
    }

    var stretches: [Stretch] = []
    for cluster in run.clusters {
      // A space has no ink, and is skipped. If the letters on both sides of the space have the same
      // visibility, their stretch takes the space in.
      guard let box = Rect(around: run.glyphs[cluster].compactMap(run.bounds(of:))) else {
        continue
      }

      let visibility = visibility(of: box, in: context)
      if let last = stretches.last, last.visibility == visibility {
        stretches[stretches.count - 1].glyphs = last.glyphs.lowerBound..<cluster.upperBound
      } else {
        stretches.append(Stretch(visibility: visibility, glyphs: cluster))
      }
    }
    return stretches
  }

  private func visibility(of box: Rect, in context: Context) -> Visibility {
    let share = shownShare(of: box, in: context)
    if share >= Self.readableShare { return .whole }
    return share > 0 ? .cut : .hidden
  }

  /// How much of a rect shows, from 0 to 1.
  private func shownShare(of rect: Rect, in context: Context) -> Double {
    guard let whole = PixelRect(covering: context.toCells.apply(rect)) else { return 0 }
    return visibleCells(under: rect, in: context).cellCount / whole.rect.area
  }

  /// What shows of a glyph that is cut.
  private mutating func visibleParts(of glyph: Glyph, in run: GlyphRun, _ context: Context)
    -> [Node]
  {
    let placement = run.placement(of: glyph)
    switch glyph.drawing {
    case .image(let image, let frame):
      let emoji = Node.image(PlacedImage(image, in: placement.apply(frame)))
      return visibleParts(of: [.group(opacity: run.color.alpha, [emoji])], in: context)
    case .outline(let outline):
      let letter = Shape(outline.applying(placement), .color(run.color))
      let part = visibleOutline(of: letter, in: context)
      if run.isThick { addCover(area(of: letter, in: context), paintedBy: letter, in: context) }
      return part.isEmpty ? [] : [.fill(part, run.color)]
    }
  }

  private func visibleOutline(of letter: Shape, in context: Context) -> Path {
    guard let fromCells = context.toCells.inverse else { return Path() }

    let visibleRegion = visibleCells(under: letter.bounds, in: context)
    var part = Path()
    if visibleRegion.rects.count <= Self.mostRectsOfAStraightCut {
      let outline = letter.path.applying(context.toCells)
      for cells in visibleRegion.rects {
        part.append(outline.cut(to: cells.rect.grown(by: Self.cutOverlap)))
      }
    } else {
      // So many rects mean that the cut is curved. The letter is then rebuilt from the grid cells
      // that it paints, whose steps are too small to be seen.
      for cells in area(of: letter, in: context).cells.intersection(visibleRegion).rects {
        part.append(Path(cells.rect))
      }
    }
    return part.applying(fromCells)
  }

  /// A cover is an opaque area that hides what is behind it. Emoji, block characters and very large
  /// letters count as covers. Ordinary text is too thin.
  private mutating func addCovers(paintedBy run: GlyphRun, in context: Context) {
    guard Self.isOpaque(alpha: run.color.alpha) else { return }

    let isThick = run.isThick
    for glyph in run.glyphs {
      switch glyph.drawing {
      case .image(let image, let frame):
        let emoji = PlacedImage(image, in: run.placement(of: glyph).apply(frame))
        addCover(paintedBy: emoji, in: context)
      case .outline(let outline) where isThick:
        let letter = Shape(outline.applying(run.placement(of: glyph)), .color(run.color))
        addCover(area(of: letter, in: context), paintedBy: letter, in: context)
      case .outline:
        break
      }
    }
  }
}

extension GlyphRun {
  /// In points. Letters of this size are thick enough to be taken for covers.
  private static let smallestThickSize = 48.0
  /// Unicode's blocks and geometric shapes, such as █ and ■, with which people black things out.
  private static let blockCharacters: ClosedRange<Unicode.Scalar> = "\u{2580}"..."\u{25FF}"

  fileprivate var isThick: Bool {
    size >= Self.smallestThickSize
      || text.unicodeScalars.contains(where: Self.blockCharacters.contains)
  }
}
