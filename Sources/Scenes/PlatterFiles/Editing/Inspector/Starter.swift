import PlatterCore

/// The values that the editor writes when something is added. Each draws without an error, and
/// shows enough to be recognised on the picture.
enum Starter {
  /// One way of writing a value, such as a colour or a gradient, or one kind of view.
  struct Form {
    let label: String
    let value: JSON
    /// The key that needs a picture from the user before the value can be written.
    var pictureKey: String?

    var json: JSON { ["label": .string(label), "value": value, "pictureKey": JSON(pictureKey)] }
  }

  /// A new accessory that shows a line of text below the menu.
  static let label: JSON = accessory([
    "text": "Label", "font": "footnote", "padding": numbers(6, 12), "fill": "material",
    "cornerRadius": JSON(14),
  ])

  /// A new accessory that shows a row of icons above the preview.
  static let iconBar: JSON = accessory(
    [
      "row": .array(["heart", "bookmark", "square.and.arrow.up"].map(barIcon)),
      "spacing": JSON(24), "padding": numbers(11, 18), "fill": "material", "cornerRadius": JSON(22),
    ], on: "preview", edge: "top")

  /// A new drawn screen: a list, one of whose rows has an id by which to press it.
  static let screen: JSON = [
    "list": [
      "title": "Title",
      "rows": .array(["First", ["title": "Second", "id": pressedRowID], "Third"]),
    ]
  ]
  static let pressedRowID: JSON = "row"

  /// The starting values of particular keys. Any other key gets a generic value that is worked out
  /// from its shape. For these keys, the generic value would show too little, or be an error.
  private static let byKey: [String: JSON] = [
    "text": "Text",
    "bubble": "Hello",
    "row": .array([["text": "One"], ["text": "Two"]]),
    "column": .array([["text": "One"], ["text": "Two"]]),
    "box": .array([]),
    "spacer": JSON(20),
    "list": ["title": "Title", "rows": .array(["First", "Second", "Third"])],
    "chat": ["title": "Title", "messages": .array([["received": "Hello"], ["sent": "Hi"]])],
    "article": ["title": "Title", "paragraphs": .array(["Text"])],
    "linkPreview": ["url": "example.com", "title": "Title"],
    "navigationBar": ["back": .bool(true), "trailing": .array([["icon": "ellipsis"]])],
    "tabBar": .array([
      ["title": "Home", "icon": "house"], ["title": "Settings", "icon": "gearshape"],
    ]),
    "toolbar": .array([["icon": "square.and.arrow.up"], ["icon": "trash"]]),
    "gradient": .array(["teal", "indigo"]),
    "timeline": .array(["press", "open", ["wait": JSON(1)], "dismiss"]),
    "canvas": numbers(1290, 2796),
    "device": ["base": "iphone-16"],
  ]

  // MARK: Values

  /// The value that a key gets when it is first added.
  static func value(of shape: ValueShape, named name: String) -> JSON {
    forms(of: shape, named: name, replacing: nil).first?.value ?? .null
  }

  /// A new entry for the end of a list. If the last entry is a view other than an image, the new
  /// one has the same kind, font, weight and colour. The result is null if only the user can supply
  /// an entry, as with a file's path.
  static func entry(of shape: ValueShape, inListNamed name: String, after last: SceneValue?) -> JSON
  {
    if case .typed([], _) = shape.controls.first { return .null }

    guard let last, let (keys, record) = shape.record(for: last.node),
      let kind = keys.first(where: { record.kinds.contains($0.name) && last[$0.name] != nil }),
      kind.name != "image"
    else { return shape.controls.first.map { value(for: $0, named: name) } ?? .null }

    let lettering = ["font", "weight", "color"].compactMap { key in
      last[key].map { (key: key, value: $0.json) }
    }
    return .object([(kind.name, value(of: kind.shape, named: kind.name))] + lettering)
  }

  private static func value(for control: Control, named name: String) -> JSON {
    switch control {
    case .flag: .bool(true)
    case .number(let range, _): .number(1.0.clamped(range.lowerBound, range.upperBound))
    case .choice(let names, _), .typed(let names, _): .string(names.first ?? "name")
    case .words: "Title"
    case .color: "blue"
    case .icon: "star"
    case .picture: .null
    case .language: "en"
    case .numbers(let names): .array(names.map { JSON(["x", "y"].contains($0) ? 0 : 100) })
    case .list(let element): list(of: element, named: name)
    case .dictionary: .object([])
    case .group(let keys, let record): mapping(of: keys, record)
    }
  }

  private static func list(of element: ValueShape, named name: String) -> JSON {
    let first = entry(of: element, inListNamed: name, after: nil)
    if case .null = first { return .array([]) }
    return .array([first])
  }

  /// A mapping with only its required keys and its main key, such as an item's `title`.
  private static func mapping(of keys: [KeyDescription], _ record: ValueShape.Record) -> JSON {
    let mainName = record.kinds.first ?? record.shorthand
    let needed = keys.filter { $0.isRequired || $0.name == mainName }
    return .object(needed.map { key in (key.name, value(of: key.shape, named: key.name)) })
  }

  // MARK: Forms

  /// The forms that a key's value may take, each with a value to start from.
  static func forms(of shape: ValueShape, named name: String, replacing old: SceneValue?) -> [Form]
  {
    var unusedPreset = byKey[name]

    return shape.controls.flatMap { control -> [Form] in
      if case .group(let keys, let record) = control, !record.kinds.isEmpty {
        let kinds = keys.filter { record.kinds.contains($0.name) }
        return kinds.map { form(ofKind: $0, among: kinds, replacing: old) }
      }

      // A value in `byKey` is used for the first form that can show it.
      let label = formLabel(of: control, for: nil)
      if let preset = unusedPreset {
        let presetControl = shape.control(for: SyntaxNode(preset))
        if formLabel(of: presetControl, for: nil) == label {
          unusedPreset = nil
          return [Form(label: label, value: preset)]
        }
      }
      return [Form(label: label, value: value(for: control, named: name))]
    }
  }

  /// The form for one kind of view or message. If both the old and the new kind hold words, the
  /// words and the `id` are kept, as when a sent message becomes a received one.
  private static func form(
    ofKind kind: KeyDescription, among kinds: [KeyDescription], replacing old: SceneValue?
  ) -> Form {
    let label = DisplayName.ofKey(kind.name)
    switch kind.shape.controls.first {
    case .picture:
      return Form(label: label, value: .null, pictureKey: kind.name)
    case .words:
      let oldContent = kinds.lazy.compactMap { old?[$0.name] }.first
      if let oldContent, case .words = oldContent.shape.controls.first {
        let id = old?["id"].map { [(key: "id", value: $0.json)] } ?? []
        return Form(label: label, value: .object([(kind.name, oldContent.json)] + id))
      }
    default:
      break
    }

    // Generating a value for a kind that holds views, such as `row`, would recurse for ever. So
    // such kinds have their values in `byKey`.
    let content = byKey[kind.name] ?? kind.shape.controls.first.map { value(for: $0, named: "") }
    return Form(label: label, value: .object([(kind.name, content ?? .null)]))
  }

  /// What the inspector calls the form that a control shows.
  static func formLabel(of control: Control, for value: SceneValue?) -> String {
    switch control {
    case .flag: return "On or off"
    case .number: return "Number"
    case .choice: return "By name"
    case .typed, .language: return "Typed"
    case .words: return "Words"
    case .color: return "Colour"
    case .icon: return "Icon"
    case .picture: return "Picture"
    case .list, .dictionary: return "Several"
    case .numbers(let names): return DisplayName.ofKey(names.joined(separator: ", "))
    case .group(let keys, let record):
      if let kind = record.kinds.first(where: { value?[$0] != nil }) {
        return DisplayName.ofKey(kind)
      }
      let namedForms = ["light": "Light and dark", "gradient": "Gradient"]
      return namedForms[keys.first?.name ?? ""] ?? "Custom"
    }
  }

  // MARK: Spelling values

  private static func accessory(_ view: JSON, on location: String = "menu", edge: String = "bottom")
    -> JSON
  {
    [
      "view": view,
      "location": .string(location),
      "anchor": ["attachment": .string(edge), "attachmentOffset": JSON(8)],
    ]
  }

  private static func barIcon(_ name: String) -> JSON { ["icon": .string(name), "font": JSON(19)] }

  private static func numbers(_ numbers: Double...) -> JSON { .array(numbers.map(JSON.number)) }
}
