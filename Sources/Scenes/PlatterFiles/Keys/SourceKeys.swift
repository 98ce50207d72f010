import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

extension Form where Value == Source {
  /// A scene's `source`: the thing that was pressed to call up the menu.
  ///
  /// A scene's own source replaces an inherited one whole. The two are not merged key by key, as
  /// many of the keys exclude one another.
  static let source: Form = either("a view's id or a mapping", scalar: byID, mapping: longSource)
    .resolving { source, resolver in
      checkPoint(of: source, resolver)
      return longSource.resolve(source, resolver)
    }
    .named("source")

  private static let byID: Form = Form<Located<String>>.reference.then { id, _, _ in
    var source = Source()
    source.id = id
    source.position = id.position
    return source
  }

  private static let longSource: Form = Table<Source>(
    "a source", record: ValueShape.Record(shorthand: "id"), position: \.position,
    [
      Key("id", .reference, \.id, "A view in `screen`, or a span of one of its texts."),
      Key(
        "press", presses, \.presses,
        "A point on the thing to lift, which is found in the screen's pixels; or a list of points, to select several."
      ),
      Key(
        "pick", .integer(1...Limits.pressCandidates), \.pick,
        "Which of the things that a press may mean, best first. Default: 1."),
      Key(
        "frame", .region, \.frame,
        "A region of the screen to lift; with `view`, the rect that it fills."),
      Key("view", .view, \.view, "Content of its own, drawn over the screen."),
      Key(
        "lineRects", lineRects, "A rect for each line of a link or a selection.",
        aliases: ["textLineRects"]
      ) { source in
        source.lineRects.isEmpty ? nil : source.lineRects
      } set: { source, rects in
        source.lineRects = rects
      },
      Key("point", Form<Point>.point.located, \.$point, "Where the pointer or the caret is."),
      Key(
        "units", .choice(Source.Units.self, aliases: ["points": .pt, "pixels": .px]), \.units,
        "Of this source's rects, points, radius and path. Default: `pt`."),
      Key(
        "cornerRadius", .length, \.cornerRadius,
        "Of the platter. Default: that of what a press finds, else the style's."),
      Key("path", .pathData, \.path, "The platter's shape, from the source's top left."),
      Key(
        "background", .color, \.background, "The platter's fill. Default: the system background."),
      Key(
        "unmasked", .flag, \.isUnmasked,
        "No platter: nothing is filled or clipped. A region then needs a `path`.",
        aliases: ["prefersUnmaskedPlatterStyle"]),
      Key(
        "lift", Form<Double>.scale.optional.or("auto", nil), \.lift,
        "How much the source grows. Default: `auto`."),
      Key(
        "badge", .integer(Limits.badges), \.badge,
        "The count shown when several things are selected."),
    ]
  )
  .form { Source() }
  .checked(by: faults)

  private static let lineRects = Form<Rect>.rect.list(limit: Limits.listLength).needingOne("rect")

  /// One point, or a list of points.
  private static let presses: Form<[Located<Point>]> = {
    let point = Form<Point>.point.located
    let list = point.list(limit: Limits.presses)

    var form = list.writingOneAlone()
    form.shape = .either([point.shape, list.shape])
    form.read = { node, reader in
      // One point may be a list too, but of numbers. A list of points starts with a list or a
      // mapping.
      let first = node.elements?.first
      let isListOfPoints = first?.elements != nil || first?.pairs != nil
      return isListOfPoints ? list.read(node, reader) : point.read(node, reader).map { [$0] }
    }
    return form
  }()

  // MARK: Rules

  private static let keepOneHint = "each says what was pressed; keep one"

  @Sendable private static func faults(in source: Source) -> [Fault] {
    guard let firstKey = source.identifyingKeys.first else {
      if source.point != nil { return optionFaults(in: source) }

      let hint = "give a press, an id, a frame, a view, lineRects or a point"
      return [.missingKey("the source does not say what was pressed", hint: hint)]
    }

    // Two of these keys clash unless they are an allowed pair: a `frame` may place a `view`, or
    // correct what a `press` finds.
    let allowedPairs = [["frame", "view"], ["press", "frame"]]
    let otherKeys = source.identifyingKeys.dropFirst()
    let clashing = otherKeys.filter { other in !allowedPairs.contains([firstKey, other]) }
    let clashes = clashing.map { other in Fault.clash(firstKey, other, hint: keepOneHint) }
    return clashes + optionFaults(in: source)
  }

  /// The faults in the keys that only adjust the source, such as `pick` and `cornerRadius`.
  private static func optionFaults(in source: Source) -> [Fault] {
    var faults: [Fault] = []

    let hasCustomPick = source.pick != Source().pick
    if hasCustomPick, source.presses.isEmpty {
      let hint = "it chooses among what a press finds"
      faults.append(Fault("'pick' needs a 'press'", hint: hint, at: .key("pick")))
    }
    if source.cornerRadius != nil, source.path != nil {
      faults.append(.clash("cornerRadius", "path", hint: "each gives the shape; keep one"))
    }
    if source.isUnmasked, source.identifyingKeys == ["frame"], source.path == nil {
      faults.append(
        Fault(
          "an unmasked region of the screen needs a 'path'",
          hint: "a region has no outline of its own: give one as SVG path data, or use a view",
          at: .key("unmasked")))
    }
    return faults
  }

  /// Reports a `point` beside another way of saying what was pressed. Only the pointer presentation
  /// allows both, as its `point` is where the source was clicked. In the other presentations, the
  /// point is itself the source.
  ///
  /// This is checked while resolving, because the presentation may follow from the style, and one
  /// scene may be drawn in several styles.
  private static func checkPoint(of source: Source, _ resolver: Resolver) {
    guard let point = source.$point, let otherKey = source.identifyingKeys.first else { return }
    guard resolver.traits.effectivePresentation != .pointer else { return }

    resolver.report(fault: .clash(otherKey, "point", hint: keepOneHint), at: point.position)
  }
}

extension Source {
  /// The names of the keys with which this source says what was pressed, always in the order below.
  /// `point` is not counted.
  fileprivate var identifyingKeys: [String] {
    let isGiven: KeyValuePairs = [
      "id": id != nil,
      "lineRects": !lineRects.isEmpty,
      "press": !presses.isEmpty,
      "frame": frame != nil,
      "view": view != nil,
    ]
    return isGiven.filter(\.value).map(\.key)
  }
}
