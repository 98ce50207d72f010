import PlatterCore
import PlatterScene

/// The fields that the editor's page shows for one part of a scene. They are built from the keys'
/// own descriptions. The page's `server.js` documents the type of this JSON, as `Field`.
struct Inspector {
  private let scene: SceneValue
  /// The language that is being looked at.
  private let locale: String

  /// Groups and lists that lie deeper than this are not shown in place, but opened with a click.
  private static let deepestInPlace = 2
  /// These keys of a scene have rows of their own in the page's list of layers.
  private static let layerKeys: Set = [
    "screen", "source", "preview", "menu", "accessories", "reactions", "annotations", "redact",
  ]

  /// A place in the scene that takes a value. `value` is nil if the scene sets none there.
  private struct Slot {
    let path: ValuePath
    let shape: ValueShape
    let value: SceneValue?
    var doc = ""

    var name: String { path.lastKey }

    var label: String {
      let isEntry = path.last?.index != nil
      return isEntry ? DisplayName.ofEntry(inList: name) : DisplayName.ofKey(name)
    }

    var control: Control {
      if let value { return shape.control(for: value.node) }
      return shape.controls.first ?? .typed([], takesNumber: false)
    }

    func child(_ key: KeyDescription) -> Slot {
      Slot(path: path + [.key(key.name)], shape: key.shape, value: value?[key.name], doc: key.doc)
    }
  }

  private typealias Members = [(key: String, value: JSON)]

  init(_ scene: SceneValue, locale: String) {
    self.scene = scene
    self.locale = locale
  }

  /// The field for the value at a path, including its nested fields. Null if there is no such
  /// value.
  func field(at path: ValuePath) -> JSON {
    guard let value = scene.value(at: path), !value.node.isDivider else { return .null }
    return field(Slot(path: path, shape: value.shape, value: value), depth: 0)
  }

  private func field(_ slot: Slot, depth: Int) -> JSON {
    let control = slot.control
    let forms = Starter.forms(of: slot.shape, named: slot.name, replacing: slot.value)

    let members: Members = [
      ("name", .string(slot.name)),
      ("label", .string(slot.label)),
      ("doc", .string(slot.doc)),
      ("usual", .string(Self.usualValue(in: slot.doc))),
      ("path", slot.path.json),
      ("isSet", .bool(slot.value != nil)),
      ("value", .string(slot.value?.text ?? "")),
      ("forms", .array(forms.map(\.json))),
      ("form", .string(Starter.formLabel(of: control, for: slot.value))),
    ]
    return .object(members + details(of: control, in: slot, depth: depth))
  }

  private func details(of control: Control, in slot: Slot, depth: Int) -> Members {
    switch control {
    case .flag:
      let isOn = slot.value?.node.flag ?? (Self.usualValue(in: slot.doc) == "true")
      return [("control", "flag"), ("isOn", .bool(isOn))]
    case .number(let range, let isWhole):
      let limits = JSON.array([.number(range.lowerBound), .number(range.upperBound)])
      return [("control", "number"), ("range", limits), ("isWhole", .bool(isWhole))]
    case .choice(let names, let takesFlag):
      return [("control", "choice"), options(names + (takesFlag ? ["true", "false"] : []))]
    case .typed(let names, let takesNumber):
      return [("control", "typed"), options(names), ("takesNumber", .bool(takesNumber))]
    case .color(let names):
      return [("control", "color"), options(names + SystemColor.allCases.map(\.rawValue))]
    case .words:
      return [("control", "words"), ("wordings", wordings(of: slot.value))]
    case .icon:
      return [("control", "icon")]
    case .picture:
      return [("control", "picture")]
    case .language:
      return [("control", "language")]
    case .numbers(let names):
      return [("control", "numbers"), ("parts", parts(named: names, of: slot.value))]
    case .group, .list, .dictionary:
      guard depth <= Self.deepestInPlace else { return [("control", "closed")] }
      return contents(of: control, in: slot, depth: depth)
    }
  }

  // MARK: Values

  /// What a key's description gives as its default, such as `auto`. Empty if it gives none.
  private static func usualValue(in doc: String) -> String {
    guard let start = doc.firstRange(of: "Default: ")?.upperBound else { return "" }
    let sentence = doc[start...].split(separator: ". ").first ?? ""
    let words = sentence.last == "." ? sentence.dropLast() : sentence
    return String(words.filter { $0 != "`" })
  }

  private func options(_ names: [String]) -> (key: String, value: JSON) {
    ("options", .array(names.map(DisplayName.option)))
  }

  /// A text's words in each language that can be edited here. If the text lacks a language, `words`
  /// is empty and `standIn` holds the words that the picture shows instead.
  private func wordings(of text: SceneValue?) -> JSON {
    let languages = scene.isTranslatedInPlace(text) ? scene.drawnLocales : [locale]
    let wordings = languages.map { language -> JSON in
      let shown = text?.words(in: language).text ?? ""
      let isOwn = text.map { scene.hasWords($0, in: language) } ?? true
      return [
        "locale": .string(language),
        "words": .string(isOwn ? shown : ""),
        "standIn": .string(isOwn ? "" : shown),
      ]
    }
    return .array(wordings)
  }

  /// The numbers are sent as they are written. As JSON numbers they would be rounded, and the page
  /// sends them all back when one is changed.
  private func parts(named names: [String], of value: SceneValue?) -> JSON {
    let parts = names.enumerated().map { index, name -> JSON in
      let part = value?.value(at: [.index(index)]) ?? value?[name]
      return ["name": .string(name), "value": .string(part?.text ?? "")]
    }
    return .array(parts)
  }

  // MARK: Groups and lists

  private func contents(of control: Control, in slot: Slot, depth: Int) -> Members {
    switch control {
    case .group(let keys, let record):
      // The key that gives a view its kind, such as `list`, holds the view's main content. It keeps
      // the view's own depth, so that the content is shown in place whenever the view is.
      var fields = shownKeys(keys, of: record, in: slot).map { key in
        field(slot.child(key), depth: record.kinds.contains(key.name) ? depth : depth + 1)
      }
      if slot.path == ["source"] { fields += presentationField }

      let kind = record.kinds.first { slot.value?[$0] != nil }
      return [("control", "group"), ("fields", .array(fields)), ("kind", JSON(kind))]

    case .list(let element):
      let values = slot.value?.asList(of: element) ?? []
      let starter = Starter.entry(of: element, inListNamed: slot.name, after: values.last)
      let entries = values.map { entry(Slot(path: $0.path, shape: element, value: $0)) }
      return [
        ("control", "list"), ("entries", .array(entries)), ("starter", starter),
        ("noun", .string(DisplayName.ofEntry(inList: slot.name))),
      ]

    case .dictionary(let noun, let shape):
      let names = slot.value?.node.pairs?.map(\.name) ?? []
      let fields = names.compactMap { slot.value?[$0] }.map { value in
        field(Slot(path: value.path, shape: shape, value: value), depth: depth + 1)
      }
      return [
        ("control", "dictionary"), ("fields", .array(fields)), ("noun", .string(noun)),
        ("starter", Starter.value(of: shape, named: noun)),
      ]

    default:
      return []
    }
  }

  /// The field for `presentation`, which says how the menu is opened. It is a top-level key, but it
  /// is shown with `source` (the thing that is pressed), because users look for it there.
  private var presentationField: [JSON] {
    let root = Slot(path: [], shape: scene.shape, value: scene)
    let keys = scene.shape.records.flatMap(\.keys).filter { $0.name == "presentation" }
    return keys.map { field(root.child($0), depth: 1) }
  }

  private func shownKeys(_ keys: [KeyDescription], of record: ValueShape.Record, in slot: Slot)
    -> [KeyDescription]
  {
    // A mapping that needs no key, such as `output`, can be filled in without being added first.
    let starter = Starter.value(of: slot.shape, named: slot.name)
    guard slot.value != nil || starter.text == "{}" else { return [] }

    let isInMenu = slot.path.first == "menu"
    return keys.filter { key in
      if slot.path.isEmpty, Self.layerKeys.contains(key.name) { return false }
      if isInMenu, key.name == "items" || key.name == "section" { return false }
      if record.kinds.contains(key.name) { return slot.value?[key.name] != nil }
      return key.scope.isEmpty || key.scope.contains { kind in slot.value?[kind] != nil }
    }
  }

  /// One line of a list. For a mapping, the line has its main value and its icon, and a click opens
  /// the rest.
  private func entry(_ slot: Slot) -> JSON {
    // At this depth, a group or a list is shown closed.
    let depth = Self.deepestInPlace + 1
    guard case .group(let keys, let record) = slot.control else {
      return ["path": slot.path.json, "fields": .array([field(slot, depth: depth)])]
    }

    let writtenKeys = keys.filter { slot.value?[$0.name] != nil }
    let mainKey = keys.named(record.shorthand) ?? writtenKeys.first ?? keys.first
    let showsIconToo = record.kinds.isEmpty && mainKey?.name != "icon"
    let iconKey = showsIconToo ? keys.named("icon") : nil

    let shownKeys = [iconKey, mainKey].compactMap { $0 }
    let fields = shownKeys.map { key in field(slot.child(key), depth: depth) }
    return ["path": slot.path.json, "fields": .array(fields), "hasMore": .bool(true)]
  }
}

extension [KeyDescription] {
  fileprivate func named(_ name: String?) -> KeyDescription? {
    name.flatMap { index(of: $0) }.map { self[$0] }
  }
}
