import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

/// The keys of the views that stand for whole parts of an app.
enum ReadyMadeKeys {
  /// One key for each kind of view. A key's first closure gives the view's content if the view is
  /// of that kind, and `set` makes the view that kind.
  static let kinds: [Key<View>] = [
    Key("bubble", .richText, "A message bubble.") { view in
      view.kind.bubble?.text
    } set: { view, text in
      // A view that is a bubble already keeps its other options, such as its side.
      var bubble = view.kind.bubble ?? Bubble(text)
      bubble.text = text
      view.kind = .bubble(bubble)
    },
    Key("tapback", .tapback, "The bar of reactions.") { view in
      if case .tapback(let tapback) = view.kind { tapback } else { nil }
    } set: { view, tapback in
      view.kind = .tapback(tapback)
    },
    Key("chat", chat, "A conversation, with its bar and input field.") { view in
      if case .chat(let chat) = view.kind { chat } else { nil }
    } set: { view, chat in
      view.kind = .chat(chat)
    },
    Key("list", list, "Rows under a title.") { view in
      if case .list(let list) = view.kind { list } else { nil }
    } set: { view, list in
      view.kind = .list(list)
    },
    Key("grid", grid, "Tiles, for photos and files.") { view in
      if case .grid(let grid) = view.kind { grid } else { nil }
    } set: { view, grid in
      view.kind = .grid(grid)
    },
    Key("homeScreen", homeScreen, "App icons and a dock.") { view in
      if case .homeScreen(let screen) = view.kind { screen } else { nil }
    } set: { view, screen in
      view.kind = .homeScreen(screen)
    },
    Key("article", article, "A page of text.") { view in
      if case .article(let article) = view.kind { article } else { nil }
    } set: { view, article in
      view.kind = .article(article)
    },
    Key("linkPreview", linkPreview, "A browser's preview card.") { view in
      if case .linkPreview(let card) = view.kind { card } else { nil }
    } set: { view, card in
      view.kind = .linkPreview(card)
    },
  ]

  static let id = Form<Located<String>>.id(of: "view")
  /// The description of every `id` key below. A scene's `source` is the thing that was pressed.
  static let idDoc = "Lets `source` name it."
  private static let mostAppsInDock = 20
  /// A Mac's table has a column each for the titles, the subtitles and the details.
  private static let mostColumns = 3

  // MARK: Chats

  private static let chat = Table<Chat>(
    "a chat",
    [
      Key("title", .text, \.$title, "In the bar."),
      Key("messages", message.list(), \.messages, "Oldest first."),
      Key("placeholder", .text, \.$placeholder, "In the input field. Default: Message."),
    ]
  )
  .form {
    Chat()
  } finish: { chat, fields, _ in
    // The default placeholder is translated too, and a warning about its translation needs a place
    // in the file to point at. It gets the chat's place.
    if !fields.has("placeholder") { chat.$placeholder.position = fields.node.position }
  }
  .named("chat")

  private static let message = Table<Chat.Message>(
    "a message", record: ValueShape.Record(kinds: ["sent", "received"]),
    [
      text(from: .sent, "Your own message."),
      text(from: .received, "The other side's."),
      Key("id", id, \.$id, idDoc),
    ]
  )
  .form {
    Chat.Message(Text(""), side: .sent)
  } finish: { _, fields, reader in
    fields.reportClash("sent", "received", hint: "start each message with its own dash", to: reader)
    if !fields.has("sent"), !fields.has("received") {
      fields.reportMissing("a message needs 'sent' or 'received'", to: reader)
    }
  }
  .named("message")

  /// The key that gives a message both its text and its side.
  private static func text(from side: Bubble.Side, _ doc: String) -> Key<Chat.Message> {
    Key(side.rawValue, .richText, doc) { message in
      message.side == side ? message.text : nil
    } set: { message, text in
      message.text = text
      message.side = side
    }
  }

  // MARK: Lists and grids

  /// The keys that a list and a sidebar share.
  static let listKeys: [Key<List>] = [
    Key("title", .text, \.$title, "Above the rows."),
    Key("rows", row.list(), \.rows, "From the top."),
    Key("sections", section.list(), \.sections, "Groups of rows, after `rows`."),
  ]

  private static let list = Table<List>("a list", listKeys + [columnTitles])
    .form { List() }
    .named("list")

  private static let columnTitles = Key<List>(
    "columnTitles", Form<Phrase>.text.list(limit: mostColumns), \.$columnTitles,
    "On a Mac, the headings of the rows' titles, subtitles and details, in that order.")

  private static let section = Table<List.Section>(
    "a list's section",
    [
      Key("title", .text, \.$title, "Above its rows."),
      Key("rows", row.list(), \.rows, "From the top."),
      Key("footer", .text, \.$footer, "A remark below its rows."),
    ]
  ).form { List.Section() }.named("list section")

  static let row = Table<List.Row>(
    "a row", record: ValueShape.Record(shorthand: "title"), acceptsPlainText: true,
    [
      Key("title", .text, \.$title, "The first line.", isRequired: true),
      Key("subtitle", .text, \.$subtitle, "Below the title."),
      Key("detail", .text, \.$detail, "At the trailing end."),
      Key("icon", .icon, \.icon, "At the leading end.", aliases: ["systemImage"]),
      Key("iconColor", .color, \.iconColor, "The icon's colour."),
      Key("image", .image, \.image, "At the leading end."),
      Key(
        "selected", .flag, \.isSelected,
        "Highlights it. Default in a sidebar: the row that has the screen's title."),
      Key("id", id, \.$id, idDoc),
    ]
  )
  .form { List.Row("") }
  .orText(\.$title) { List.Row("") }
  .named("list row")

  private static let grid = Table<Grid>(
    "a grid",
    [
      Key("title", .text, \.$title, "Above the tiles."),
      Key(
        "columns", .integer(Limits.gridColumns), \.columns, "Default: as many as suit the width."),
      Key("tiles", Form<View>.view.list(), \.tiles, "Row by row."),
    ]
  ).form { Grid() }.named("grid")

  // MARK: Home screens

  private static let homeScreen = Table<HomeScreen>(
    "a home screen",
    [
      Key("apps", app.list(limit: Limits.listLength), \.apps, "Row by row."),
      Key(
        "dock", app.list(limit: mostAppsInDock), \.dock,
        "The apps at the bottom, which show no titles."),
    ]
  ).form { HomeScreen() }.named("home screen")

  private static let app = Table<HomeScreen.App>(
    "an app", record: ValueShape.Record(shorthand: "title"), acceptsPlainText: true,
    [
      Key("title", .text, \.$title, "Below the icon."),
      Key("icon", .icon, \.icon, "Drawn over the fill.", aliases: ["systemImage"]),
      Key("image", .image, \.image, "The app's own icon."),
      Key("fill", .fill, \.fill, "Behind the icon."),
      Key("id", id, \.$id, idDoc),
    ]
  )
  .form { HomeScreen.App("") }
  .orText(\.$title) { HomeScreen.App("") }
  .named("app")

  // MARK: Pages

  private static let article = Table<Article>(
    "an article",
    [
      Key("title", .text, \.$title, "The headline."),
      Key("paragraphs", Form<Text>.richText.list(), \.paragraphs, "The body."),
    ]
  ).form { Article() }.named("article")

  private static let linkPreview = Table<LinkPreview>(
    "a link preview",
    [
      Key("url", .string("address"), \.url, "Shown in the card's bar."),
      Key("title", .text, \.$title, "The page's title."),
      Key("content", .view, \.content, "The page."),
    ]
  ).form { LinkPreview() }.named("link preview")
}
