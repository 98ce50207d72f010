import PlatterCore

/// Applies what a user did to the text of a scene file, and changes nothing else in it.
///
/// Four types share the work. This type turns a `SceneEdit` into changes of values.
/// `LayeredScene` makes those changes take effect over the files that the scene extends, and keeps
/// references such as `highlight` pointing at their targets. `SceneText` finds where each value is
/// written, and `Splicer` changes the characters there.
package struct SceneEditor {
  /// What the editor's web page should do after an edit.
  package struct Outcome: Sendable {
    /// The entry that was added or moved, or the one before an entry that was removed.
    package var selection: ValuePath?
    /// Tells the user of any callouts or timeline steps that were removed along with their target.
    package var note: String?
  }

  var scene: LayeredScene
  private var removedReferences: [SceneNames.Reference] = []

  /// The most room that a dropped picture takes as a preview, in points. On any phone it leaves
  /// room for a menu.
  private static let largestPreview = Size(320, 320)

  /// `scene` picks among the file's documents, from 0. Bases are read through `files`.
  package init(
    bytes: [UInt8], path: String, scene index: Int = 0, files: any FileReader = Disk()
  ) throws(Failure) {
    scene = LayeredScene(try SceneText(bytes: bytes, file: path, sceneIndex: index), files: files)
  }

  /// The file, in the encoding and with the line ends that it came with.
  package var bytes: [UInt8] { scene.own.bytes }

  /// How many scenes the file has.
  package var sceneCount: Int { scene.own.sceneCount }

  /// The scene as the editor's page shows it. A text in several languages is given in the language
  /// of `locale`, or else in the first language that the scene draws.
  package func outline(locale: String? = nil) -> JSON {
    SceneOutline(scene.merged, locale: scene.merged.shownLocale(choosing: locale)).json
  }

  /// The inspector's controls for the part at a path. Null if there is no such part.
  package func field(at path: ValuePath, locale: String? = nil) -> JSON {
    Inspector(scene.merged, locale: scene.merged.shownLocale(choosing: locale)).field(at: path)
  }

  /// Makes an edit. If the edit fails, the file is left unchanged.
  @discardableResult package mutating func apply(_ edit: SceneEdit) throws(Failure) -> Outcome {
    // The edit is made on a copy, which is dropped if the edit throws.
    var editor = self
    let selection = try editor.perform(edit)
    scene = editor.scene
    return Outcome(selection: selection, note: Self.note(about: editor.removedReferences))
  }

  /// Returns the entry to select, or nil to leave the selection as it is.
  private mutating func perform(_ edit: SceneEdit) throws(Failure) -> ValuePath? {
    switch edit {
    case .set(let path, let value): try make(.set(path, value))
    case .insert(let value, let path): try make(.insert(path, value))
    case .append(let value, let list): try append(value, to: list)
    case .remove(let path): return try remove(path)
    case .move(let source, let destination): return try move(source, to: destination)
    case .rename(let path, let words, let locale): try rename(path, to: words, locale: locale)
    case .addLanguage(let locale): try addLanguage(locale)
    case .add(let part, let previous): return try add(part, after: previous)
    case .activate(let path, let isOn): try activate(path, isOn: isOn)
    case .reveal(let path): try reveal(path)
    case .attach(let path, let edge): try attach(path, to: edge)
    case .setReactions(let path, let typed): try setReactions(of: path, typed: typed)
    case .addCallout(let target): return try addCallout(to: target)
    case .aim(let callout, let target): try aim(callout, at: target)
    case .useScreenshot(let image, let style): try useScreenshot(image, style: style)
    case .usePreview(let image, let size): return try usePreview(image, size: size)
    }
    return nil
  }

  // MARK: Values

  mutating func make(_ change: LayeredScene.Change) throws(Failure) {
    removedReferences += try scene.applyKeepingReferences(change)
  }

  /// Returns the path of the new entry.
  @discardableResult private mutating func append(_ value: JSON, to list: ValuePath)
    throws(Failure) -> ValuePath
  {
    if let only = scene.merged.value(at: list), only.isOneTuple {
      try scene.set(list, to: .array([only.json]))
    }

    let count = scene.merged.value(at: list)?.asList(of: .any).count ?? 0
    try make(.insert(list + [.index(count)], value))
    return list + [.index(count)]
  }

  /// Removes a value. For an entry of the menu, it returns what to select next: the entry before,
  /// or else the submenu or section that held it. If the menu's first entry is removed, the entry
  /// that takes its place is selected.
  private mutating func remove(_ path: ValuePath) throws(Failure) -> ValuePath? {
    if path.parent == Self.callouts {
      try removeCallout(path)
    } else {
      try make(.remove(path))
    }

    guard let index = path.last?.index else { return nil }
    guard isMenuEntry(path) else {
      try removeIfEmptyAndOwn(path.parent)
      return nil
    }
    if index > 0 { return path.sibling(-1) }
    return path.parent == WrittenEntry.topList ? path : path.parent.parent
  }

  private func isMenuEntry(_ path: ValuePath) -> Bool {
    path.starts(with: WrittenEntry.topList) && ["items", "section"].contains(path.lastKey)
  }

  /// Removes a list that has become empty. The list is kept if it is needed, as a view's `row` is.
  /// It is also kept if the scene extends a file, whose list could then take its place.
  private mutating func removeIfEmptyAndOwn(_ list: ValuePath) throws(Failure) {
    let isEmpty = scene.merged.value(at: list)?.node.elements?.isEmpty == true
    let isOptional = scene.merged.value(at: list.parent)?.canDoWithout(list.lastKey) == true
    let hasBase = scene.own.value(at: ["extends"]) != nil
    if isEmpty, isOptional, !hasBase { try scene.remove(list) }
  }

  private mutating func move(_ source: ValuePath, to destination: ValuePath) throws(Failure)
    -> ValuePath?
  {
    guard scene.merged.value(at: source) != nil, source.last?.index != nil else {
      throw Failure("the scene has no entry at \(source.json.text)")
    }
    // An entry cannot go inside itself. Moving it to just before or after itself changes nothing.
    if destination.starts(with: source) || destination == source.sibling(1) { return source }

    try make(.move(source, to: destination))
    return isMenuEntry(source) ? source.afterMoving(source, to: destination) : nil
  }

  // MARK: The menu

  private mutating func add(_ part: SceneEdit.NewPart, after previous: ValuePath?) throws(Failure)
    -> ValuePath
  {
    let newItem = JSON.string(SceneEdit.newTitle)
    let entry = previous.flatMap(scene.merged.value).map(WrittenEntry.init)
    func insert(_ value: JSON, at place: ValuePath?) throws(Failure) -> ValuePath {
      guard let place else { return try append(value, to: WrittenEntry.topList) }
      try make(.insert(place, value))
      return place
    }

    let next = entry?.path.sibling(1)
    switch part {
    case .item: return try insert(newItem, at: next)
    case .divider: return try insert(.string(SyntaxNode.divider), at: next)
    case .section: return try insert(["section": .array([newItem])], at: next) + ["section", 0]
    case .label: return try append(Starter.label, to: ["accessories"])
    case .iconBar: return try append(Starter.iconBar, to: ["accessories"])
    case .screen: return try addDrawnScreen()
    case .innerItem:
      let path = try insert(newItem, at: entry?.endOfChildren)
      try reveal(path)
      return path
    }
  }

  private mutating func activate(_ path: ValuePath, isOn: Bool) throws(Failure) {
    guard let item = SceneNames(scene.merged).target(at: path) else {
      throw Failure("the scene has no item at \(path.json.text)")
    }
    let key: ValuePath = ["menu", item.isSubmenu ? "open" : "highlight"]
    guard isOn else { return try scene.remove(key) }

    let name = try clearName(of: path)
    try scene.set(key, to: .string(name))
  }

  /// Opens the innermost submenu that holds an entry. Nothing changes if that submenu, or a submenu
  /// inside it, is open already.
  private mutating func reveal(_ entry: ValuePath) throws(Failure) {
    let names = SceneNames(scene.merged)
    var submenu = entry.parent
    while !submenu.isEmpty, names.target(at: submenu) == nil { submenu = submenu.parent }
    guard !submenu.isEmpty else { return }

    let open = names.reference(at: ["menu", "open"]).map(names.targets) ?? []
    if open.contains(where: { $0.path.starts(with: submenu) }) { return }
    try activate(submenu, isOn: true)
  }

  /// A name that refers only to the item or accessory at `path`. If its present name is ambiguous,
  /// it is given an id, and the id is returned.
  mutating func clearName(of path: ValuePath) throws(Failure) -> String {
    let names = SceneNames(scene.merged)
    guard let target = names.target(at: path) else {
      throw Failure("the scene has no item at \(path.json.text)")
    }

    // If an override has an item of the same name, the name is kept, so that it works in that
    // override's variants too.
    if target.id != nil || names.hasUnambiguousName(target) || names.isUsedInOverrides(target.name)
    {
      return target.name
    }
    let id = names.unusedID(like: target.name.isEmpty ? "item" : target.name)
    try scene.set(path + ["id"], to: .string(id))
    return id
  }

  // MARK: Accessories and the screen

  private mutating func attach(_ accessory: ValuePath, to edge: String) throws(Failure) {
    try scene.set(accessory + ["anchor", "attachment"], to: .string(edge))

    let alignmentPath = accessory + ["anchor", "alignment"]
    guard let alignment = scene.merged.value(at: alignmentPath)?.text else { return }

    // An accessory on the top or the bottom edge aligns to leading or trailing, and the reverse.
    let directions = [["top", "bottom"], ["leading", "trailing"]]
    let clashes = directions.contains { $0.contains(edge) && $0.contains(alignment) }
    if clashes { try scene.remove(alignmentPath) }
  }

  private mutating func setReactions(of bar: ValuePath, typed: String) throws(Failure) {
    // Names have spaces or commas between them, and emoji need none.
    let words = typed.split { $0.isWhitespace || $0 == "," }
    let reactions = words.flatMap { word in
      word.allSatisfy(\.isASCII) ? [String(word)] : word.map(String.init)
    }

    if !reactions.isEmpty {
      try scene.set(bar + ["reactions"], to: .array(reactions.map(JSON.string)))
    } else if scene.merged.value(at: bar)?.node.elements != nil {
      // The bar was written as just its list. `true` keeps the bar, with the default reactions.
      try scene.set(bar, to: .bool(true))
    } else {
      try scene.remove(bar + ["reactions"])
    }

    // A bar adds a selected emoji to its list by itself. But a selected name, such as `heart`, is
    // an error unless it is listed, so such a selection is removed.
    guard let selected = scene.merged.value(at: bar + ["selected"])?.text else { return }
    let isUnlistedName = selected.allSatisfy(\.isASCII) && !reactions.contains(selected)
    if isUnlistedName, !reactions.isEmpty { try scene.remove(bar + ["selected"]) }
  }

  /// One of the new rows is pressed, so that the menu has something to open from.
  private mutating func addDrawnScreen() throws(Failure) -> ValuePath {
    try scene.set(["screen"], to: Starter.screen)
    if scene.merged["source"] == nil { try scene.set(["source"], to: Starter.pressedRowID) }
    return ["screen"]
  }

  private var hasMacLook: Bool {
    scene.merged["style"]?.text?.lowercased().hasPrefix("mac") == true
  }

  private mutating func useScreenshot(_ image: JSON, style: String) throws(Failure) {
    try scene.set(["screen"], to: image)
    try scene.set(["appearance"], to: "auto")

    // The style changes only if it is for macOS and the screenshot is from iOS, or the reverse.
    if hasMacLook != style.hasPrefix("mac") { try scene.set(["style"], to: .string(style)) }

    // The device can be worked out from the screenshot, and the old source is not on the new
    // screen.
    let outdated: [ValuePath] = [["source"], ["device"], ["menu", "origin"]]
    for path in outdated { try scene.remove(path) }
  }

  private mutating func usePreview(_ image: String, size: Size) throws(Failure) -> ValuePath {
    guard size.width >= 1, size.height >= 1 else { throw Failure("the picture has no size") }
    guard !hasMacLook else {
      throw Failure("a Mac's menu shows no preview", hint: "choose an iOS look first")
    }

    let room = Self.largestPreview
    let shown = size * min(room.width / size.width, room.height / size.height)
    let points = Size(max(1, shown.width.rounded()), max(1, shown.height.rounded()))
    try scene.set(["preview"], to: ["image": .string(image), "size": JSON(points)])

    // Only a long press shows a preview.
    try scene.remove(["presentation"])
    return ["preview"]
  }

  private static func note(about removed: [SceneNames.Reference]) -> String? {
    let callouts = removed.count { $0.kind == .callout }
    let steps = removed.count { $0.dependent.parent.last == "timeline" }

    var parts: [String] = []
    if callouts > 0 { parts.append(callouts == 1 ? "a callout" : "\(callouts) callouts") }
    if steps > 0 { parts.append(steps == 1 ? "a timeline step" : "\(steps) timeline steps") }
    guard !parts.isEmpty else { return nil }
    return "Also removed \(parts.joined(separator: " and ")) that pointed at it. Undo restores all."
  }
}
