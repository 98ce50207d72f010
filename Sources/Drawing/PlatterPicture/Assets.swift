import PlatterCore

/// Supplies typeset text, icons and images to layout and painting, which read no files themselves.
package protocol Assets: Sendable {
  func typeset(_ paragraph: Paragraph) -> TextBlock
  func icon(named name: String) throws(Failure) -> IconArt
  /// `path` is a file, or the name of an asset in a catalog.
  func image(at path: String) throws(Failure) -> any ImageFile
  /// The same assets, with text set in another family of the scene's fonts.
  func using(fontFamily: String) throws(Failure) -> any Assets
}

/// The result of looking up an icon by name.
package enum IconArt: Sendable {
  case symbol(Symbol)
  /// An image that is tinted, so that only its alpha counts.
  case template(any ImageFile)
  /// An asset of a catalog, by the path that `image(at:)` takes. The catalog says if it is tinted.
  case asset(String)
  /// No icon has the name. `hint` may suggest a name that exists.
  case unknown(placeholder: Symbol, hint: String?)
}

/// A bitmap or a vector image that a scene uses.
package protocol ImageFile: Sendable {
  /// Its size in pixels, or in points for a vector image.
  var size: Size { get }
  var isVector: Bool { get }
  /// Nil unless the file states it.
  var pixelsPerInch: Double? { get }
  /// Whether it draws text in the system's fonts, which differ between machines.
  var usesSystemFonts: Bool { get }
  /// Whether its only colour is SVG's `currentColor`, which stands for the colour of the
  /// surrounding text.
  var takesTextColor: Bool { get }
  /// The first file or URL that it links to. Links are never loaded.
  var linkedFile: String? { get }
  /// The first colour in the file that cannot be drawn, as the file spells it.
  var unreadableColor: String? { get }
  /// Pixels per point, where an asset catalog gives them.
  var scale: Double? { get }
  /// Whether an asset catalog says that it is to be tinted.
  var isTemplate: Bool { get }
  /// The symbol that it holds, if it was exported from the SF Symbols app.
  var symbol: Symbol? { get }
  /// The same image, with `textColor` as its `currentColor`.
  func beside(textColor: RGBA) -> any ImageFile
  /// The pixels. A vector image is drawn at roughly `pixelSize`.
  func image(pixelSize: Size) throws(Failure) -> Image
}

extension ImageFile {
  package var scale: Double? { nil }
  package var isTemplate: Bool { false }
  package var symbol: Symbol? { nil }
  package var pixelsPerInch: Double? { nil }
  package var unreadableColor: String? { nil }
  package func beside(textColor: RGBA) -> any ImageFile { self }
}

/// Text to be shaped and broken into lines.
package struct Paragraph: Sendable, Hashable {
  package struct Span: Sendable, Hashable {
    package var text: String
    package var size: Double
    /// The font's weight, from 100 to 900.
    package var weight: Int
    package var isItalic: Bool

    package init(_ text: String, size: Double, weight: Int = 400, isItalic: Bool = false) {
      self.text = text
      self.size = size
      self.weight = weight
      self.isItalic = isItalic
    }
  }

  package var spans: [Span]
  /// A BCP 47 tag, which picks letterforms and line breaks.
  package var language = "en"
  /// The direction of text that has none of its own, such as a number.
  package var isRightToLeft = false
  package var maxWidth = Double.infinity
  /// The last line ends in an ellipsis if the text needs more lines than this.
  package var maxLines = Int.max
  /// Whether a word moves down to join a short word that would be alone on the last line.
  package var avoidsOrphan = false
  /// Imitates a Mac's font smoothing, which thickens the strokes without widening the text. Each
  /// step is one font weight, such as from regular to medium.
  package var smoothingSteps = 0

  package init(_ spans: [Span]) { self.spans = spans }
}

/// A paragraph that has been shaped and broken into lines.
package struct TextBlock: Sendable {
  package struct Line: Sendable {
    /// The line's characters in reading order, with any ellipsis.
    package var text: String
    /// The runs of glyphs from left to right, each with the index of its span in the paragraph.
    /// Their origins are measured from the left end of the line's baseline.
    package var runs: [(span: Int, run: GlyphRun)]
    package var width: Double

    package init(text: String, runs: [(span: Int, run: GlyphRun)], width: Double) {
      self.text = text
      self.runs = runs
      self.width = width
    }
  }

  /// A font that the machine lacks, and the fallback font that is drawn instead.
  package typealias Substitution = (wanted: String, drawn: String)

  /// A typeset block has at least one line.
  package var lines: [Line] = []
  package var isTruncated = false
  /// The characters that no installed font has, and that installing `missingPackages` would not
  /// supply.
  package var missing: [Unicode.Scalar] = []
  /// Font packages that the text needs and the machine lacks.
  package var missingPackages: [SystemPackage] = []
  package var substitutions: [Substitution] = []
  /// The user's font files in which an emoji of this text has a format that Platter cannot draw.
  package var unreadableFonts: [String] = []

  package init() {}

  package var width: Double { lines.map(\.width).reduce(0, max) }
}
