import PlatterCore
import PlatterScene

extension Form where Value == Source {
  /// `extends` replaces a source whole, as its keys exclude one another.
  static let source = either(
    "a view's id or a mapping",
    scalar: Form<String>.name.located.map { id in
      var source = Source()
      (source.id, source.position) = (id, id.position)
      return source
    },
    mapping: table.form({ Source() }, finish: check)
  ).named("source")

  private static let table = Table<Source>(
    "a source",
    [
      Key("id", Form<String>.name.located, "A view in `screen`, or a span of one of its texts.") {
        $0.id = $1
      },
      Key("frame", .region, "A region of the screen to lift; with `view`, the rect that it fills.")
      {
        $0.frame = $1
      },
      Key("view", .view, "Content of its own, drawn over the screen.") { $0.view = $1 },
      Key(
        "lineRects", Form<Rect>.rect.list(limit: Limits.listLength),
        "A rect for each line of a link or a selection.", aliases: ["textLineRects"]
      ) { $0.lineRects = $1 },
      Key("point", .point, "Where the pointer or the caret is.") { $0.point = $1 },
      Key(
        "units", .choice(Source.Units.self, aliases: ["points": .pt, "pixels": .px]),
        "Of this source's rects, point, radius and path. Default: `pt`."
      ) { $0.units = $1 },
      Key("cornerRadius", .length, "Of the platter. Default: the style's.") {
        $0.cornerRadius = $1
      },
      Key("path", .pathData, "The platter's shape, from the source's top left.") { $0.path = $1 },
      Key("background", .color, "The platter's fill. Default: the system background.") {
        $0.background = $1
      },
      Key(
        "unmasked", .flag,
        "No platter: nothing is filled or clipped. A region then needs a `path`.",
        aliases: ["prefersUnmaskedPlatterStyle"]
      ) { $0.isUnmasked = $1 },
      Key(
        "lift", Form<Double>.scale.map { Optional($0) }.or("auto", nil),
        "How much the source grows. Default: `auto`."
      ) { $0.lift = $1 },
      Key("badge", .integer(Limits.badges), "The count shown when several things are selected.") {
        $0.badge = $1
      },
    ])

  @Sendable private static func check(_ source: inout Source, _ fields: Fields, _ reader: Reader) {
    source.position = fields.node.position
    let ways = ["id", "lineRects", "frame", "view", "point"].filter(fields.has)
    let choose = "give an id, a frame, a view, lineRects or a point"
    guard let first = ways.first else {
      return fields.lack("the source does not say what was pressed", hint: choose, reader)
    }
    // A pointer may click at a point on any source. A part does not know the presentation yet.
    let allowsPoint = reader.isPartial || reader.traits.effectivePresentation == .pointer
    for other in ways.dropFirst() where (first, other) != ("frame", "view") {
      if other == "point", allowsPoint { continue }
      fields.refuse(first, with: other, hint: "each says what was pressed; keep one", reader)
    }
    fields.refuse("cornerRadius", with: "path", hint: "each gives the shape; keep one", reader)
    if let rects = fields["lineRects"]?.value, rects.isEmpty || rects.elements?.isEmpty == true {
      reader.report.error("'lineRects' needs at least one rect", at: rects)
    }
    if source.isUnmasked, first == "frame", !fields.has("view"), !fields.has("path"),
      let field = fields["unmasked"]
    {
      reader.report.error(
        "an unmasked region of the screen needs a 'path'",
        hint: "a region has no outline of its own: give one as SVG path data, or use a view",
        at: field.key)
    }
  }
}
