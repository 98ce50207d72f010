import PlatterCore
import PlatterScene

/// The views that stand for whole parts of an app.
enum ReadyMadeKeys {
  static let kinds: [Key<View>] = [
    Key("bubble", .richText, "A message bubble.") { $0.kind = .bubble(Bubble($1)) },
    Key("tapback", tapback, "The bar of reactions.") { $0.kind = .tapback($1) },
    Key("chat", chat, "A conversation, with its bar and input field.") { $0.kind = .chat($1) },
    Key("list", list, "Rows under a title.") { $0.kind = .list($1) },
    Key("grid", grid, "Tiles, for photos and files.") { $0.kind = .grid($1) },
    Key("homeScreen", homeScreen, "App icons and a dock.") { $0.kind = .homeScreen($1) },
    Key("article", article, "A page of text.") { $0.kind = .article($1) },
    Key("linkPreview", linkPreview, "A browser's preview card.") { $0.kind = .linkPreview($1) },
  ]

  private static let id = Form<String>.id(of: "view")
  private static let idDoc = "Lets `source` name it."

  private static let tapback: Form<Tapback> = {
    let long = Table<Tapback>(
      "a tapback",
      [
        Key("reactions", reaction.list(limit: 100), "Default: the six named ones.") {
          $0.reactions = $1
        },
        Key("selected", reaction, "An emoji that is not listed is added.") { $0.selected = $1 },
      ]
    ).form {
      Tapback()
    } finish: { tapback, fields, reader in
      if let list = fields["reactions"]?.value, list.isEmpty || list.elements?.isEmpty == true {
        reader.report.error("'reactions' needs at least one reaction", at: list)
      }
      guard let selected = tapback.selected, !tapback.reactions.contains(selected),
        let node = fields["selected"]?.value
      else { return }
      if case .emoji = selected { return tapback.reactions.append(selected) }
      reader.report.error(
        "the selected reaction \(node.summary) is not listed", hint: "add it to 'reactions'",
        at: node)
    }
    return Form(.either([.yes, .null, long.shape])) { node, reader in
      node.isNull || node.text.flatMap(Bool.init(word:)) == true
        ? Tapback() : long.read(node, reader)
    }.reading(nulls: .value).named("tapback")
  }()

  private static let reaction = Form<Tapback.Reaction>(
    .either([.names(Tapback.Glyph.names), .pattern("[^ -~]", label: "an emoji")]),
    expecting: "a reaction"
  ) { text in
    if text.count == 1, text.unicodeScalars.contains(where: { !$0.isASCII }),
      text.unicodeScalars.first?.properties.isEmoji == true
    {
      return .emoji(text)
    }
    let aliases: [String: Tapback.Glyph] = [
      "love": .heart, "like": .thumbsUp, "dislike": .thumbsDown, "laugh": .haha,
      "emphasise": .emphasize,
    ]
    return .glyph(try Tapback.Glyph(parsing: text, as: "reaction", aliases: aliases))
  }.named("reaction")

  private static let chat = Table<Chat>(
    "a chat",
    [
      Key("title", .text, "In the bar.") { $0.title = $1 },
      Key("messages", message.list(), "Oldest first.") { $0.messages = $1 },
      Key("placeholder", .text, "In the input field. Default: Message.") { $0.placeholder = $1 },
    ]
  ).form {
    Chat()
  } finish: { chat, fields, reader in
    guard !fields.has("placeholder") else { return }
    chat.placeholder =
      reader.translate(chat.placeholder, warns: false, at: fields.node)?.shown ?? ""
  }.named("chat")

  private static let message = Table<Chat.Message>(
    "a message", record: Shape.Record(kinds: ["sent", "received"]),
    [
      Key("sent", .richText, "Your own message.") { ($0.text, $0.side) = ($1, .sent) },
      Key("received", .richText, "The other side's.") { ($0.text, $0.side) = ($1, .received) },
      Key("id", id, idDoc) { $0.id = $1 },
    ]
  ).form {
    Chat.Message(Text(""), side: .sent)
  } finish: { _, fields, reader in
    fields.refuse("sent", with: "received", hint: "start each message with its own dash", reader)
    if !fields.has("sent"), !fields.has("received") {
      fields.lack("a message needs 'sent' or 'received'", reader)
    }
  }.named("message")

  private static let list = Table<List>(
    "a list",
    [
      Key("title", .text, "Above the rows.") { $0.title = $1 },
      Key("rows", row.list(), "From the top.") { $0.rows = $1 },
    ]
  ).form { List() }.named("list")

  private static let row = Table<List.Row>(
    "a row", replacesText: true,
    [
      Key("title", .text, "The first line.", isRequired: true) { $0.title = $1 },
      Key("subtitle", .text, "Below the title.") { $0.subtitle = $1 },
      Key("detail", .text, "At the trailing end.") { $0.detail = $1 },
      Key("icon", .icon, "At the leading end.", aliases: ["systemImage"]) { $0.icon = $1 },
      Key("iconColor", .color, "The icon's colour.") { $0.iconColor = $1 },
      Key("image", .image, "At the leading end.") { $0.image = $1 },
      Key("id", id, idDoc) { $0.id = $1 },
    ]
  ).form { List.Row("") }.orText { List.Row($0) }.named("list row")

  private static let grid = Table<Grid>(
    "a grid",
    [
      Key("title", .text, "Above the tiles.") { $0.title = $1 },
      Key("columns", .integer(Limits.gridColumns), "Default: as many as suit the width.") {
        $0.columns = $1
      },
      Key("tiles", Form<View>.view.list(), "Row by row.") { $0.tiles = $1 },
    ]
  ).form { Grid() }.named("grid")

  private static let homeScreen = Table<HomeScreen>(
    "a home screen",
    [
      Key("apps", app.list(limit: Limits.listLength), "Row by row.") { $0.apps = $1 },
      Key("dock", app.list(limit: 20), "The apps at the bottom, which show no titles.") {
        $0.dock = $1
      },
    ]
  ).form { HomeScreen() }.named("home screen")

  private static let app = Table<HomeScreen.App>(
    "an app", replacesText: true,
    [
      Key("title", .text, "Below the icon.") { $0.title = $1 },
      Key("icon", .icon, "Drawn over the fill.", aliases: ["systemImage"]) { $0.icon = $1 },
      Key("image", .image, "The app's own icon.") { $0.image = $1 },
      Key("fill", .fill, "Behind the icon.") { $0.fill = $1 },
      Key("id", id, idDoc) { $0.id = $1 },
    ]
  ).form { HomeScreen.App("") }.orText { HomeScreen.App($0) }.named("app")

  private static let article = Table<Article>(
    "an article",
    [
      Key("title", .text, "The headline.") { $0.title = $1 },
      Key("paragraphs", Form<Text>.richText.list(), "The body.") { $0.paragraphs = $1 },
    ]
  ).form { Article() }.named("article")

  private static let linkPreview = Table<LinkPreview>(
    "a link preview",
    [
      Key("url", .string("address"), "Shown in the card's bar.") { $0.url = $1 },
      Key("title", .text, "The page's title.") { $0.title = $1 },
      Key("content", .view, "The page.") { $0.content = $1 },
    ]
  ).form { LinkPreview() }.named("link preview")
}
