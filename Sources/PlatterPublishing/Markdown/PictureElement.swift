import PlatterCore

/// The HTML that shows a light and a dark picture.
package struct PictureElement {
  /// Paths from the Markdown file.
  package var light: String
  package var dark: String
  package var alt: String
  /// In points, so that a picture at 2x is not shown twice as large.
  package var width: Double

  /// Tells the elements that are ours to replace from those that the writer made.
  private static let marker = "<!-- Kept up to date by `platter docs`. -->"
  private static let starts = ["<picture>", marker, "<source ", "<img ", "</picture>"]

  package init(light: String, dark: String, alt: String, width: Double) {
    (self.light, self.dark, self.alt, self.width) = (light, dark, alt, width)
  }

  var lines: [String] {
    [
      "<picture>", "  " + Self.marker,
      "  <source media=\"(prefers-color-scheme: dark)\" srcset=\"\(Self.url(of: dark))\">",
      "  <img src=\"\(Self.url(of: light))\" width=\"\(width.decimal(places: 0))\" alt=\"\(Markup.escaped(alt))\">",
      "</picture>",
    ]
  }

  /// The lines of the element that starts at `index`, if one of ours does.
  static func range(at index: Int, in lines: [MarkdownLine]) -> Range<Int>? {
    let range = index..<index + starts.count
    guard range.upperBound <= lines.count,
      zip(lines[range], starts).allSatisfy({ $0.text.starts(with: $1.utf8) }),
      lines[index].text.elementsEqual("<picture>".utf8)
    else { return nil }
    return range
  }

  /// What the writer added after an element, on its last line.
  static func caption(in line: MarkdownLine) -> ArraySlice<UInt8> {
    line.text.dropFirst("</picture>".count)
  }

  /// A space or a comma would split a `srcset`, and `#` or `?` would end the path.
  static func url(of path: String) -> String {
    path.utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain =
        character.isASCII
        && (character.isLetter || character.isNumber || "-._~/".contains(character))
      return isPlain
        ? String(character) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }.joined()
  }
}
