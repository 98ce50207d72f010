import PlatterCore
import PlatterPicture

// Writes a run of text in one of two forms: as the outlines of its glyphs, which look the same
// everywhere, or as a `<text>` element, which a design tool can edit.
extension SVGWriter {
  /// A glyph's outline is written in thousandths of an em, with one decimal. In text whose size is
  /// 100 pixels, the outline is then exact to a hundredth of a pixel.
  private static let unitsPerEm = 1000.0
  /// In points. Smaller text cannot be seen, and its offsets in ems would be huge.
  private static let smallestTextSize = 0.001
  /// Apple's published tracking for SF Pro. It maps a size in points to the extra letter spacing,
  /// in thousandths of an em. The tracking is written into the file, because a design tool does not
  /// apply the tracking that the font holds.
  private static let systemTracking: Curve = [
    6: 41, 9: 19, 12: 0, 15: -16, 16: -20, 17: -26, 20: -23, 22: -12, 24: 3, 28: 14, 30: 14, 36: 10,
    48: 8, 80: 0,
  ]

  mutating func element(for run: GlyphRun) -> SVGElement? {
    guard run.size > Self.smallestTextSize else { return nil }

    // Viewers that do not support colour fonts would draw emoji black, so a run with emoji is never
    // written as editable text.
    if mode == .editable, !run.glyphs.contains(where: \.isImage) { return Self.text(of: run) }
    return outlines(of: run)
  }

  // MARK: Outlines

  private mutating func outlines(of run: GlyphRun) -> SVGElement {
    let glyphs = run.glyphs.compactMap { element(for: $0, size: run.size) }
    let placement = Transform.scale(run.size / Self.unitsPerEm).then(.translation(run.origin))

    // The colour's alpha is applied to the group and not to each glyph. That fades emoji too, and
    // leaves no dark spots where letters join.
    let attributes: [Attribute] = [
      ("aria-label", Markup.escaped(run.text)),
      placement.attribute,
      ("fill", run.color.hex),
      Self.opacity(run.color.alpha),
    ]
    return SVGElement("g", attributes, glyphs)
  }

  private mutating func element(for glyph: Glyph, size: Double) -> SVGElement? {
    let toUnits = Transform.scale(Self.unitsPerEm)
    let offset = glyph.offset * (Self.unitsPerEm / size)

    switch glyph.drawing {
    case .outline(let path):
      guard !path.isEmpty else { return nil }

      let outline = reference(to: .glyph(path), named: "glyph") { id in
        SVGElement("path", [id, ("d", path.applying(toUnits).data(places: 1))])
      }
      let x = offset.x.decimal(places: 1)
      let y = offset.y == 0 ? nil : offset.y.decimal(places: 1)
      return SVGElement("use", [("xlink:href", outline), ("x", x), ("y", y)])

    case .image(let image, let frame):
      let placement = toUnits.then(.translation(offset))
      return element(for: PlacedImage(image, in: placement.apply(frame)))
    }
  }

  // MARK: Editable text

  private static func text(of run: GlyphRun) -> SVGElement {
    // The contextual alternates of the font Inter were off when the text was shaped, so they must
    // be off here too, or "->" would become an arrow.
    let features = run.typeface.family.hasPrefix("Inter") ? "font-feature-settings:'calt' 0" : nil
    let appearance: [Attribute] = [
      ("fill", run.color.hex),
      opacity(run.color.alpha, as: "fill-opacity"),
      ("style", features),
      ("xml:space", "preserve"),
    ]
    return SVGElement("text", position(of: run) + font(of: run) + appearance, text: run.text)
  }

  private static func position(of run: GlyphRun) -> [Attribute] {
    let baseline: Attribute = ("y", run.origin.y.svg)
    guard run.isRightToLeft else { return [("x", run.origin.x.svg), baseline] }

    // Some design tools ignore `direction`. Only text that is anchored at its middle lies in the
    // same place in either direction.
    let middle = run.origin.x + run.width / 2
    return [("x", middle.svg), ("direction", "rtl"), ("text-anchor", "middle"), baseline]
  }

  /// If the run's typeface is a substitute for Apple's system font, the file names the real font,
  /// SF Pro, which a designer is likely to have.
  private static func font(of run: GlyphRun) -> [Attribute] {
    var families = quoted(run.typeface.family)
    var size = run.size
    var weight = run.typeface.weight
    var spacing = run.letterSpacing
    if let system = run.systemFont {
      families = "'SF Pro', 'SF Pro Text', Inter"
      size = system.size
      weight = system.weight
      spacing = size * systemTracking(size) / 1000
    }

    return [
      ("font-family", Markup.escaped(families + ", sans-serif")),
      ("font-size", size.svg),
      ("font-weight", String(weight)),
      ("font-style", run.typeface.isItalic ? "italic" : nil),
      ("letter-spacing", spacing == 0 ? nil : spacing.decimal()),
    ]
  }

  /// A family's name as a CSS string, without the characters that could end the string.
  private static func quoted(_ family: String) -> String {
    let safe = family.unicodeScalars.filter { scalar in
      scalar >= " " && scalar != "'" && scalar != "\\"
    }
    return "'\(String(safe))'"
  }
}

extension Glyph {
  fileprivate var isImage: Bool {
    guard case .image = drawing else { return false }
    return true
  }
}
