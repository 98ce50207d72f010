import PlatterScene

extension MenuScene.View {
  /// One row of a list.
  public struct ListRow: Sendable, Equatable {
    let value: List.Row

    /// A row with an icon or an image at its leading end, and `detail` at its trailing end. `image`
    /// is a path. With an `id`, the scene can name the row as the thing that was pressed.
    public static func row(
      _ title: String, subtitle: String? = nil, detail: String? = nil, icon: String? = nil,
      iconColor: MenuScene.Color? = nil, image: String? = nil, selected: Bool = false,
      id: String? = nil
    ) -> Self {
      var row = List.Row(title)
      row.subtitle = subtitle
      row.detail = detail
      row.isSelected = selected
      row.id = id
      row.icon = icon.map { Icon($0) }
      row.iconColor = iconColor?.value
      row.image = image.map { ImageView(path: $0) }
      return Self(value: row)
    }

    /// Its first line.
    public var title: String { value.title }

    /// Its second line.
    public var subtitle: String? { value.subtitle }

    /// The text at its trailing end.
    public var detail: String? { value.detail }

    /// The colour of its icon.
    public var iconColor: MenuScene.Color? { value.iconColor.map(MenuScene.Color.init(value:)) }

    /// The name, emoji or path of its icon.
    public var icon: String? { value.icon?.text }

    /// The path of its image.
    public var image: String? { value.image?.path.value.light }

    /// Whether the row was created with `selected: true`.
    public var isSelected: Bool { value.isSelected }

    /// The id by which the scene can name it as the thing that was pressed.
    public var id: String? { value.id }
  }

  /// A group of rows in a list or a sidebar.
  public struct ListSection: Sendable, Equatable {
    let value: List.Section

    /// Rows with a title above them and a remark below.
    public static func section(_ title: String? = nil, rows: [ListRow], footer: String? = nil)
      -> Self
    {
      Self(value: List.Section(title: title, rows: rows.map(\.value), footer: footer))
    }

    /// The words above its rows.
    public var title: String? { value.title }

    /// Its rows.
    public var rows: [ListRow] { value.rows.map(ListRow.init(value:)) }

    /// The remark below its rows.
    public var footer: String? { value.footer }
  }

  /// One app of a home screen.
  public struct App: Sendable, Equatable {
    let value: HomeScreen.App

    /// An app that shows either the file at the path `image`, or `icon` over `fill`. Several
    /// colours in `fill` make a gradient. With an `id`, the scene can name the app as the thing
    /// that was pressed.
    public static func app(
      _ title: String, icon: String? = nil, fill: [MenuScene.Color] = [], image: String? = nil,
      id: String? = nil
    ) -> Self {
      var app = HomeScreen.App(title)
      app.icon = icon.map { Icon($0) }
      app.image = image.map { ImageView(path: $0) }
      app.id = id

      let colors = fill.map(\.value)
      app.fill = colors.count > 1 ? .gradient(colors) : colors.first.map(Fill.color)
      return Self(value: app)
    }

    /// The name under its icon.
    public var title: String { value.title }

    /// The name, emoji or path of its icon.
    public var icon: String? { value.icon?.text }

    /// The path of its image.
    public var image: String? { value.image?.path.value.light }

    /// The id by which the scene can name it as the thing that was pressed.
    public var id: String? { value.id }

    /// The colour behind its icon, or the colours of a gradient.
    public var fill: [MenuScene.Color] {
      switch value.fill {
      case .color(let color): [MenuScene.Color(value: color)]
      case .gradient(let colors, _): colors.map(MenuScene.Color.init(value:))
      case .material, nil: []
      }
    }
  }

  /// Rows under a title, and then groups of rows. On a Mac the list is a table, and `columnTitles`
  /// are the headings of the rows' titles, subtitles and details.
  public static func list(
    title: String? = nil, rows: [ListRow] = [], sections: [ListSection] = [],
    columnTitles: [String] = []
  ) -> Self {
    var list = List(title: title, rows: rows.map(\.value), sections: sections.map(\.value))
    list.columnTitles = columnTitles
    return of(.list(list))
  }

  /// A grid of tiles, such as photos or files. By default it has as many columns as suit the width.
  public static func grid(title: String? = nil, columns: Int? = nil, tiles: [Self]) -> Self {
    of(.grid(Grid(title: title, columns: columns, tiles: tiles.map(\.value))), holding: tiles)
  }

  /// App icons, row by row, over a dock.
  public static func homeScreen(apps: [App], dock: [App] = []) -> Self {
    of(.homeScreen(HomeScreen(apps: apps.map(\.value), dock: dock.map(\.value))))
  }

  /// A page of text. Each paragraph is a list of spans.
  public static func article(title: String? = nil, paragraphs: [[MenuScene.Span]]) -> Self {
    of(.article(Article(title: title, paragraphs: paragraphs.map { Text($0) })))
  }

  /// The card that a browser shows for a link, with `content` as the page.
  public static func linkPreview(url: String, title: String? = nil, content: Self? = nil) -> Self {
    let card = LinkPreview(url: url, title: title, content: content?.value)
    return of(.linkPreview(card), holding: content.map { [$0] } ?? [])
  }
}
