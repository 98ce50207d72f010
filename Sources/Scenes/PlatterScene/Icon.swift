import PlatterCore

/// The small picture of an item, a row or an app.
package struct Icon: Sendable, Equatable {
  package enum Kind: Sendable, Equatable {
    /// An SF Symbols name, the stem of a file in `iconFolders`, an asset's name, or `bi:NAME` for
    /// one of the Bootstrap Icons.
    case named(String)
    case emoji(String)
    /// The path of an image, which keeps its own colours unless the scene gives the icon a colour.
    case file(Themed<String>)
  }

  /// A name with this prefix refers to a symbol, even if an image set has the same name.
  package static let symbolPrefix = "sf:"

  private static let imageExtensions = [
    "png", "jpg", "jpeg", "webp", "heic", "heif", "avif", "svg", "pdf", "imageset", "symbolset",
  ]
  /// A text with more characters than this is taken for a name and not for emoji, even if it has
  /// letters outside ASCII.
  private static let mostEmojiCharacters = 2

  package let kind: Kind
  /// If `kind` is `.file`, its paths as the scene's author wrote them. Nil for the other kinds.
  package let files: Themed<WrittenPath>?
  /// Where the icon is written in its scene file.
  package var position: FilePosition?

  package init(files: Themed<WrittenPath>, at position: FilePosition? = nil) {
    kind = .file(files.map(\.shown.value))
    self.files = files
    self.position = position
  }

  package init(_ kind: Kind, at position: FilePosition? = nil) {
    self.kind = kind
    self.position = position

    if case .file(let paths) = kind {
      files = paths.map { WrittenPath($0, at: position) }
    } else {
      files = nil
    }
  }

  /// Works out whether the text is an image's path, an emoji or a name. A relative path starts from
  /// `folder`.
  package init(_ text: String, from folder: String = "", at position: FilePosition? = nil) {
    let isASCII = text.unicodeScalars.allSatisfy(\.isASCII)

    if Self.imageExtensions.contains(Paths.fileExtension(of: text)) {
      self.init(files: Themed(WrittenPath(text, from: folder, at: position)), at: position)
    } else if !isASCII, text.count <= Self.mostEmojiCharacters {
      self.init(.emoji(text), at: position)
    } else {
      self.init(.named(text), at: position)
    }
  }
}
