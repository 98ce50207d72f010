import PlatterCore

// A `@Written` property reads as the value that is shown. With a `$` before its name, it gives what
// the scene's author wrote, and where. See `Written.swift`.

/// A message bubble.
package struct Bubble: Sendable, Equatable {
  package enum Side: String, Sendable, CaseIterable {
    case sent, received
  }

  package var text: Text
  package var side: Side
  package var hasTail: Bool

  package init(_ text: Text, side: Side = .sent, hasTail: Bool = true) {
    self.text = text
    self.side = side
    self.hasTail = hasTail
  }
}

/// The bar of reactions over a message.
package struct Tapback: Sendable, Equatable {
  /// The reactions that Messages draws with symbols of its own, and not as emoji.
  package enum Glyph: String, Sendable, CaseIterable {
    case heart, thumbsUp, thumbsDown, haha, emphasize, question
  }

  package enum Reaction: Sendable, Equatable {
    case glyph(Glyph)
    case emoji(String)

    package func isNamed(_ name: String) -> Bool {
      switch self {
      case .glyph(let glyph): Names.folded(glyph.rawValue) == Names.folded(name)
      case .emoji(let emoji): emoji == name
      }
    }
  }

  package var reactions = Glyph.allCases.map(Reaction.glyph)
  package var selected: Reaction?
  /// Whether the bar has the dots that lead to its message. In styles that have an emoji button,
  /// this also decides whether that button shows.
  package var hasTail = true
  /// Whether the bar ends in a button for more reactions.
  package var hasMoreButton = false

  package init(selected: Reaction? = nil) { self.selected = selected }
}

/// A conversation, with its title bar and its input field.
package struct Chat: Sendable, Equatable {
  package struct Message: Sendable, Equatable {
    package var text: Text
    package var side: Bubble.Side
    @Written<Located<String>?> package var id: String?

    package init(_ text: Text, side: Bubble.Side, id: String? = nil) {
      self.text = text
      self.side = side
      self.id = id
    }
  }

  @Written<Phrase?> package var title: String?
  package var messages: [Message]
  /// The words in the empty input field.
  @Written<Phrase> package var placeholder = "Message"

  package init(title: String? = nil, messages: [Message] = []) {
    self.title = title
    self.messages = messages
  }
}

/// A list of rows, which may have a title and be grouped into sections.
package struct List: Sendable, Equatable {
  package struct Row: Sendable, Equatable {
    @Written<Phrase> package var title: String
    @Written<Phrase?> package var subtitle: String?
    @Written<Phrase?> package var detail: String?
    package var icon: Icon?
    package var iconColor: Color?
    package var image: ImageView?
    package var isSelected = false
    @Written<Located<String>?> package var id: String?

    package init(_ title: String) { self.title = title }
  }

  package struct Section: Sendable, Equatable {
    @Written<Phrase?> package var title: String?
    package var rows: [Row]
    @Written<Phrase?> package var footer: String?

    package init(title: String? = nil, rows: [Row] = [], footer: String? = nil) {
      self.title = title
      self.rows = rows
      self.footer = footer
    }
  }

  @Written<Phrase?> package var title: String?
  /// The rows before the first section.
  package var rows: [Row]
  package var sections: [Section]
  /// The column headings, for when the list is drawn as a Mac's table. The columns hold the rows'
  /// titles, subtitles and details, in that order.
  @Written<[Phrase]> package var columnTitles: [String] = []

  package init(title: String? = nil, rows: [Row] = [], sections: [Section] = []) {
    self.title = title
    self.rows = rows
    self.sections = sections
  }

  /// All the sections to draw. If there are any `rows`, they come first, as a section with no
  /// title.
  package var allSections: [Section] { rows.isEmpty ? sections : [Section(rows: rows)] + sections }

  package var allRows: [Row] { allSections.flatMap(\.rows) }
}

/// A grid of tiles, such as photos or files.
package struct Grid: Sendable, Equatable {
  @Written<Phrase?> package var title: String?
  /// The number of columns. Nil means as many as suit the width.
  package var columns: Int?
  package var tiles: [View]

  package init(title: String? = nil, columns: Int? = nil, tiles: [View] = []) {
    self.title = title
    self.columns = columns
    self.tiles = tiles
  }
}

/// App icons over a dock.
package struct HomeScreen: Sendable, Equatable {
  package struct App: Sendable, Equatable {
    @Written<Phrase> package var title: String
    package var icon: Icon?
    package var image: ImageView?
    package var fill: Fill?
    @Written<Located<String>?> package var id: String?

    package init(_ title: String) { self.title = title }
  }

  package var apps: [App]
  /// The apps in the bar at the bottom, which show no titles.
  package var dock: [App]

  package init(apps: [App] = [], dock: [App] = []) {
    self.apps = apps
    self.dock = dock
  }
}

/// A page of text.
package struct Article: Sendable, Equatable {
  @Written<Phrase?> package var title: String?
  package var paragraphs: [Text]

  package init(title: String? = nil, paragraphs: [Text] = []) {
    self.title = title
    self.paragraphs = paragraphs
  }
}

/// The card that a browser shows for a link.
package struct LinkPreview: Sendable, Equatable {
  package var url: String
  @Written<Phrase?> package var title: String?
  package var content: View?

  package init(url: String = "", title: String? = nil, content: View? = nil) {
    self.url = url
    self.title = title
    self.content = content
  }
}
