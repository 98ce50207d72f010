import PlatterCore

/// The HTML or Markdown that shows a picture on a Markdown page, or a light and a dark one.
package struct PictureElement {
  /// How a Markdown image is given its width.
  enum Sizing {
    case none
    /// `{ width="200" }`, which needs the extension `attr_list`.
    case attributeList
    /// A `<span>` of that width. Every theme of MkDocs keeps an image within its container.
    case wrapper
  }

  /// The pictures' paths, relative to the Markdown file. For DocC both hold the same bare name,
  /// from which DocC finds the light and the dark file.
  package var light: String
  /// Nil where one picture serves every reader.
  package var dark: String?
  package var alt: String
  /// In points, so that a picture at 2x is not shown twice as large.
  package var width: Double
  /// The tool that builds the page.
  package var flavor: Flavor
  var mkDocsSizing = Sizing.none
  /// Whether the element includes the CSS that chooses between light and dark, for an MkDocs theme
  /// that lacks it. A page needs that only once.
  var hasStyleSheet = false

  /// These comments tell the elements that `platter docs` may replace from the writer's own.
  private static let htmlMarker = "<!-- Kept up to date by `platter docs`. -->"
  private static let mdxMarker = "{/* Kept up to date by `platter docs`. */}"
  private static let imageMarker = "<!-- Kept up to date by platter docs. -->"

  /// This CSS avoids quotes, because an MkDocs extension may turn them into curly ones.
  private static let styleSheet =
    "<style>img[src$=only-dark]{display:none}@media (prefers-color-scheme:dark)"
    + "{img[src$=only-dark]{display:inline-block}img[src$=only-light]{display:none}}</style>"
  private static let wrapperStart = #"<span style="display:inline-block;max-width:"#

  private static let startTag = "<picture>"
  private static let endTag = "</picture>"
  /// The most lines that an element may have and still be recognised. It is generous, because a
  /// formatter may give each attribute a line, or wrap a long one.
  private static let mostLines = 60

  package init(light: String, dark: String?, alt: String, width: Double, flavor: Flavor = .github) {
    self.light = light
    self.dark = dark
    self.alt = alt
    self.width = width
    self.flavor = flavor
  }

  // MARK: Writing

  var lines: [String] {
    switch flavor {
    case .github: pictureTag(marker: Self.htmlMarker, sourceAttribute: "srcset", tagEnd: ">")
    case .mdx: pictureTag(marker: Self.mdxMarker, sourceAttribute: "srcSet", tagEnd: " />")
    case .mkdocs: [mkDocsImages + Self.imageMarker]
    case .docc: [markdownImage(Self.url(of: light)) + Self.imageMarker]
    }
  }

  private var wholeWidth: String { width.decimal(places: 0) }

  private func pictureTag(marker: String, sourceAttribute: String, tagEnd: String) -> [String] {
    var content = [marker]
    if let dark {
      let media = #"media="(prefers-color-scheme: dark)""#
      content.append(#"<source \#(media) \#(sourceAttribute)="\#(Self.url(of: dark))""# + tagEnd)
    }

    let source = #"src="\#(Self.url(of: light))""#
    content.append(
      #"<img \#(source) width="\#(wholeWidth)" alt="\#(Markup.escaped(alt))""# + tagEnd)
    return [Self.startTag] + content.map { "  " + $0 } + [Self.endTag]
  }

  /// MkDocs adapts the paths of Markdown images to the built site, but not those in HTML.
  private var mkDocsImages: String {
    var urls = [Self.url(of: light)]
    if let dark {
      // These endings are how Material for MkDocs knows which image suits which colour scheme.
      urls = [Self.url(of: light) + "#only-light", Self.url(of: dark) + "#only-dark"]
    }
    let images = urls.map(markdownImage)

    let sizedImages =
      switch mkDocsSizing {
      case .none: images.joined()
      case .attributeList: images.map { $0 + #"{ width="\#(wholeWidth)" }"# }.joined()
      case .wrapper: Self.wrapperStart + wholeWidth + #"px">"# + images.joined() + "</span>"
      }
    return hasStyleSheet ? sizedImages + Self.styleSheet : sizedImages
  }

  /// `![alt](url)`. Special characters in the alt text become references such as `&#42;`, because
  /// Markdown dialects differ in what a backslash escapes, but all of them read references.
  private func markdownImage(_ url: String) -> String {
    let escapedAlt = alt.unicodeScalars.map { scalar in
      let isSpecial = scalar < " " || #"\`*_~[]{}<>&""#.unicodeScalars.contains(scalar)
      return isSpecial ? "&#\(scalar.value);" : String(scalar)
    }
    return "![\(escapedAlt.joined())](\(url))"
  }

  /// A path with percent escapes. A space or a comma would split a `srcset`, and `#` or `?` would
  /// end the path.
  static func url(of path: String) -> String {
    path.utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isAlphanumeric = character.isASCII && (character.isLetter || character.isNumber)
      if isAlphanumeric || "-._~/".contains(character) { return String(character) }
      return "%" + byte.hex(digits: 2).uppercased()
    }.joined()
  }

  // MARK: Finding

  /// The lines of the element that starts at `index`, if `platter docs` wrote one there in any
  /// flavor.
  static func range(at index: Int, in lines: [MarkdownLine]) -> Range<Int>? {
    let firstText = lines[index].text
    let isImage = startsImages(firstText)
    guard isImage || firstText.elementsEqual(startTag.utf8) else { return nil }

    let paragraph = lines[index...].prefix(mostLines).prefix { !$0.isBlank }
    guard let last = isImage ? endOfImages(paragraph) : endOfPictureTag(paragraph) else {
      return nil
    }
    return index..<(last + 1)
  }

  private static func startsImages(_ text: ArraySlice<UInt8>) -> Bool {
    text.starts(with: "![".utf8) || text.starts(with: wrapperStart.utf8)
  }

  private static func endOfImages(_ paragraph: ArraySlice<MarkdownLine>) -> Int? {
    // The search stops at the next line that starts with an image. Otherwise the writer's own
    // image, just above a generated one, would be taken for part of the element.
    let continuation = paragraph.dropFirst().prefix { !startsImages($0.text) }
    return paragraph[..<continuation.endIndex].firstIndex { $0.bytes.holds(imageMarker) }
  }

  private static func endOfPictureTag(_ paragraph: ArraySlice<MarkdownLine>) -> Int? {
    guard let second = paragraph.dropFirst().first?.text,
      second.starts(with: htmlMarker.utf8) || second.starts(with: mdxMarker.utf8)
    else { return nil }

    // The first two lines are the start tag and the marker.
    let body = paragraph.dropFirst(2)
    guard let last = body.firstIndex(where: { $0.bytes.holds(endTag) }) else { return nil }

    // With a tag of the writer's in it, the element is no longer safe to replace.
    let tags = body[..<last].map(\.text).filter { $0.first == UInt8(ascii: "<") }
    let isUntouched = tags.allSatisfy { tag in
      tag.starts(with: "<source".utf8) || tag.starts(with: "<img".utf8)
    }
    return isUntouched ? last : nil
  }

  /// What the writer added after an element, on its last line.
  static func caption(in line: MarkdownLine) -> ArraySlice<UInt8> {
    let text = line.text
    let end = text.firstRange(of: imageMarker.utf8) ?? text.firstRange(of: endTag.utf8)
    guard let end else { return [] }
    return text[end.upperBound...]
  }
}
