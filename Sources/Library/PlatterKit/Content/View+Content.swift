import PlatterScene

// Properties that read back what a view was made with. A property that does not apply to the view's
// kind is nil or empty.
extension MenuScene.View {
  /// The kind of a view. Each kind is named after the function that makes such a view.
  public struct Kind: Sendable, Hashable, CustomStringConvertible {
    /// Its key in a scene file.
    public let description: String

    /// Words, which wrap.
    public static let text = Self(description: "text")
    /// An image.
    public static let image = Self(description: "image")
    /// An icon.
    public static let icon = Self(description: "icon")
    /// Views side by side.
    public static let row = Self(description: "row")
    /// Views from top to bottom.
    public static let column = Self(description: "column")
    /// Views over one another, or a plain shape.
    public static let box = Self(description: "box")
    /// Room in a row or a column.
    public static let spacer = Self(description: "spacer")
    /// A message bubble.
    public static let bubble = Self(description: "bubble")
    /// A bar of reactions.
    public static let tapback = Self(description: "tapback")
    /// A conversation.
    public static let chat = Self(description: "chat")
    /// Rows under a title.
    public static let list = Self(description: "list")
    /// Tiles.
    public static let grid = Self(description: "grid")
    /// App icons over a dock.
    public static let homeScreen = Self(description: "homeScreen")
    /// A page of text.
    public static let article = Self(description: "article")
    /// A browser's card for a link.
    public static let linkPreview = Self(description: "linkPreview")
  }

  /// The kind of this view.
  public var kind: Kind {
    switch value.kind {
    case .text: .text
    case .image: .image
    case .icon: .icon
    case .row: .row
    case .column: .column
    case .box: .box
    case .spacer: .spacer
    case .bubble: .bubble
    case .tapback: .tapback
    case .chat: .chat
    case .list: .list
    case .grid: .grid
    case .homeScreen: .homeScreen
    case .article: .article
    case .linkPreview: .linkPreview
    }
  }

  /// The views of a row, a column or a box, the tiles of a grid, or the page of a link preview.
  public var children: [Self] { value.branches.map(Self.init(measuring:)) }

  // MARK: Words and icons

  /// The words of a text or a bubble.
  public var text: String? { words?.string }

  /// The spans, or runs of text with one look, of a text or a bubble.
  public var spans: [MenuScene.Span] { words?.spans.map(MenuScene.Span.init(value:)) ?? [] }

  /// The name, emoji or path of an icon.
  public var icon: String? {
    if case .icon(let icon, _, _, _) = value.kind { icon.text } else { nil }
  }

  /// The font of a text or an icon; nil for the default.
  public var font: MenuScene.Font? { value.kind.lettering?.font.map { .init(value: $0) } }

  /// The weight of a text or an icon; nil for the font's own weight.
  public var weight: MenuScene.Font.Weight? {
    value.kind.lettering?.weight.map { .init(value: $0) }
  }

  /// The colour of a text or an icon; nil for the default.
  public var color: MenuScene.Color? { value.kind.lettering?.color.map { .init(value: $0) } }

  /// The most lines that a text may take before it is cut short.
  public var lines: Int? { words?.lines }

  /// How the lines of a text, or the views of a row or a column, are aligned.
  public var alignment: MenuScene.Alignment? {
    let alignment = words?.align ?? value.kind.stack?.align
    return alignment.map(MenuScene.Alignment.init(value:))
  }

  /// The text of a text view or a bubble. `lettering` gives that text, but it also gives an icon's
  /// font, weight and colour, so icons are excluded here.
  private var words: Text? { kind == .icon ? nil : value.kind.lettering }

  // MARK: Images

  /// The path of an image.
  public var imagePath: String? { value.kind.image?.path.value.light }

  /// The path of an image in the dark appearance.
  public var darkImagePath: String? { value.kind.image?.path.value.dark }

  /// How an image fills its view.
  public var fit: Fit? { value.kind.image.map { Fit(value: $0.fit) } }

  /// The part of an image that shows.
  public var crop: MenuScene.Rect? { value.kind.image?.crop.map(MenuScene.Rect.init) }

  /// The pixels per point of an image; nil for the default.
  public var imageScale: Double? { value.kind.image?.scale }

  // MARK: Room

  /// The room between the views of a row or a column.
  public var spacing: Double? { value.kind.stack?.spacing }

  /// The length of a spacer; nil if it takes all the room that is left.
  public var length: Double? { if case .spacer(let length) = value.kind { length } else { nil } }

  // MARK: Messages

  /// Whether a bubble was sent or received.
  public var side: Side? { value.kind.bubble.map { Side(value: $0.side) } }

  /// Whether a bubble has a tail.
  public var hasTail: Bool? { value.kind.bubble?.hasTail }

  /// The reactions of a Tapback bar.
  public var reactions: MenuScene.Reactions? {
    if case .tapback(let bar) = value.kind { MenuScene.Reactions(value: bar) } else { nil }
  }

  /// The messages of a chat.
  public var messages: [Message] {
    if case .chat(let chat) = value.kind { chat.messages.map(Message.init(value:)) } else { [] }
  }

  /// The words in the input field of a chat.
  public var placeholder: String? {
    if case .chat(let chat) = value.kind { chat.placeholder } else { nil }
  }

  // MARK: Screens

  /// The title of a chat, a list, a grid, an article or a link preview.
  public var title: String? {
    switch value.kind {
    case .chat(let chat): chat.title
    case .list(let list): list.title
    case .grid(let grid): grid.title
    case .article(let article): article.title
    case .linkPreview(let card): card.title
    default: nil
    }
  }

  /// The rows of a list.
  public var rows: [ListRow] {
    if case .list(let list) = value.kind { list.rows.map(ListRow.init(value:)) } else { [] }
  }

  /// The sections of a list.
  public var sections: [ListSection] {
    guard case .list(let list) = value.kind else { return [] }
    return list.sections.map(ListSection.init(value:))
  }

  /// The column headings of a list, for when it is drawn as a Mac's table.
  public var columnTitles: [String] {
    if case .list(let list) = value.kind { list.columnTitles } else { [] }
  }

  /// The number of columns in a grid; nil for as many as suit the width.
  public var columns: Int? { if case .grid(let grid) = value.kind { grid.columns } else { nil } }

  /// The apps of a home screen, apart from those in its dock.
  public var apps: [App] {
    if case .homeScreen(let home) = value.kind { home.apps.map(App.init(value:)) } else { [] }
  }

  /// The apps in the dock of a home screen.
  public var dock: [App] {
    if case .homeScreen(let home) = value.kind { home.dock.map(App.init(value:)) } else { [] }
  }

  /// The paragraphs of an article.
  public var paragraphs: [[MenuScene.Span]] {
    guard case .article(let article) = value.kind else { return [] }
    return article.paragraphs.map { paragraph in paragraph.spans.map(MenuScene.Span.init(value:)) }
  }

  /// The address of a link preview.
  public var url: String? { if case .linkPreview(let card) = value.kind { card.url } else { nil } }
}
