import PlatterCore
import PlatterResources
import PlatterScene

/// The state that the forms share while one variant of a written scene is resolved.
///
/// A form describes one kind of value: see `Form`. Resolving walks the scene key by key, as
/// `SceneKeys` describes it. On the way, each form checks its value, and asks the resolver to
/// translate a text, find a file or look up a colour.
final class Resolver {
  private enum Step {
    case key(String)
    case element(Int)
  }

  let report: Report
  let tables: StringTableStore
  /// False for values from a file, which were already checked as they were read.
  let checksRules: Bool

  /// The scene from which forms learn the variant's traits, such as its locale. Only its axes and
  /// the paths of its resources are resolved. The rest of it is still as written.
  private(set) var traits = Scene()
  var translator = Translator()
  var assets: AssetCatalogs?
  var unknownKeyCount = 0
  /// The words of every text that has been translated so far.
  var shownTexts: [String] = []

  /// The keys and list elements that lead to the value that is being resolved.
  private var steps: [Step] = []
  /// Set within a row whose conditions do not hold.
  private var isInUnshownRow = false
  /// Where each id was last seen. The dictionary's key is `[kind, id]`, such as `["item", "copy"]`.
  private var idUses: [[String]: Use] = [:]

  // These counts enforce the limits. A short Swift program can use one value many times over, and
  // so make a scene that is too large to walk.
  private var depth = 0
  private var partCount = 0
  private var itemCount = 0
  private var textBytes = 0

  var files: any FileReader { tables.files }

  init(report: Report, tables: StringTableStore, checksRules: Bool) {
    self.report = report
    self.tables = tables
    self.checksRules = checksRules
  }

  /// Resolves the keys in three rounds, as each round needs the results of those before it.
  func resolve(_ written: Scene) -> Scene {
    var scene = written

    // The axes come first, as a resource's path may name one, as in `{locale}.lproj`.
    resolve(SceneKeys.structure + SceneKeys.traits, of: &scene)
    traits = scene
    if let name = scene.$caseName { check(case: name, among: scene.cases) }

    // The resources come next, as texts, images and colours are looked up in them.
    resolve(SceneKeys.resources, of: &scene)
    traits = scene
    loadStringTables()
    loadAssetCatalogs()

    resolve(SceneKeys.settings + SceneKeys.content, of: &scene)
    scene.actionTitles = translator.actionTitles
    return scene
  }

  private func resolve(_ keys: [Key<Scene>], of scene: inout Scene) {
    for key in keys {
      key.resolve(&scene, self)
    }
  }

  func check(case name: Located<String>, among cases: [Case]) {
    let names = cases.map(\.name)
    guard !names.contains(name.value) else { return }

    error(
      "unknown case \(Names.quoted(name.value))",
      hint: names.isEmpty ? "the scene has no 'cases'" : hint(for: name.value, among: names),
      at: name.position)
  }

  // MARK: Walking the scene

  func under<Result>(key: String, _ resolve: () -> Result) -> Result {
    steps.append(.key(key))
    defer { steps.removeLast() }
    return resolve()
  }

  func under<Result>(element index: Int, _ resolve: () -> Result) -> Result {
    steps.append(.element(index))
    defer { steps.removeLast() }
    return resolve()
  }

  func resolveEach<Value>(_ values: [Value], with resolve: Form<Value>.Resolve) -> [Value] {
    guard partCount <= Limits.nodes else { return values }

    partCount += values.count
    guard partCount <= Limits.nodes else {
      error("the scene is over the limit of \(Limits.nodes) parts", at: nil)
      return values
    }

    var resolved = values
    for index in values.indices {
      if partCount > Limits.nodes { break }
      let value = under(element: index) { resolve(values[index], self) }
      if let value { resolved[index] = value }
    }
    return resolved
  }

  /// Resolves something nested, such as a view in a view or an item in a submenu. Gives nil if the
  /// nesting is too deep.
  func oneLevelDeeper<Value>(_ resolve: () -> Value?) -> Value? {
    guard depth < Limits.nesting else {
      // Only the first key is named, as the whole path would be too long to read.
      let start = Self.label(of: Array(steps.prefix(1)))
      report.add(Failure("\(start): the nesting is over the limit of \(Limits.nesting) levels"))
      return nil
    }

    depth += 1
    defer { depth -= 1 }
    return resolve()
  }

  /// Resolves a row of a menu. A row that this case does not show is still checked, but it needs no
  /// translation, and it may share its id with a row that does show.
  func inRow<Value>(shownIf conditions: [Condition], _ resolve: () -> Value) -> Value {
    guard !isInUnshownRow, !traits.meets(conditions) else { return resolve() }

    isInUnshownRow = true
    defer { isInUnshownRow = false }
    return resolve()
  }

  // MARK: Limits

  /// Counts an item. False if the menu already has as many as it may.
  func admitItem(at position: FilePosition?) -> Bool {
    itemCount += 1
    if itemCount == Limits.items + 1 {
      error("the menu is over the limit of \(Limits.items) items", at: position)
    }
    return itemCount <= Limits.items
  }

  var isWithinTextLimit: Bool { textBytes <= Limits.textBytes }

  /// Counts a text, and checks it. False if it must not be used.
  @discardableResult func admit(_ text: String, at position: FilePosition? = nil) -> Bool {
    guard isWithinTextLimit else { return false }

    textBytes += text.utf8.count
    guard isWithinTextLimit else {
      let subject = translator.hasTables ? "the translated text" : "the scene's text"
      error("\(subject) is over the limit of \(Limits.textBytes >> 20) MB", at: position)
      return false
    }

    guard checksRules, let fault = Fault.inText(text) else { return true }
    report(fault: fault)
    return false
  }

  // MARK: Ids

  /// Where an id is used. An id from a file has a position. An id from Swift has only the steps
  /// that lead to it.
  private struct Use {
    var position: FilePosition?
    var steps: [Step]

    var label: String { position?.label ?? Resolver.label(of: steps) }

    func comesAfter(_ other: Use) -> Bool {
      guard let here = position, let there = other.position else { return false }
      return (here.line, here.column) > (there.line, there.column)
    }
  }

  /// Reports an id that another view, item or the like already has.
  func claim(_ id: Located<String>, of kind: String) {
    guard !isInUnshownRow else { return }

    let use = Use(position: id.position, steps: steps)
    guard let other = idUses.updateValue(use, forKey: [kind, id.value]) else { return }

    // Keys are resolved in their table's order, but the error belongs at the later line.
    let isOtherLater = other.comesAfter(use)
    let earlier = isOtherLater ? use : other
    let later = isOtherLater ? other : use
    error(
      "the \(kind) id \(Names.quoted(id.value)) is used twice",
      hint: use.label == other.label ? "an alias repeats it" : "it is also at \(earlier.label)",
      at: later.position)
  }

  // MARK: Errors and warnings

  func error(_ message: String, hint: @autoclosure () -> String? = nil, at position: FilePosition?)
  {
    report.error(placed(message, at: position), hint: hint(), at: position)
  }

  func warn(_ rule: FileWarning, _ message: String, hint: String?, at position: FilePosition?) {
    guard !isInUnshownRow else { return }
    report.warn(rule, placed(message, at: position), hint: hint, at: position)
  }

  /// Reports a failure at `position`, unless the failure has a place of its own.
  @discardableResult func attempt<Value>(
    at position: FilePosition?,
    _ body: () throws -> Value
  ) -> Value? {
    do {
      return try body()
    } catch {
      let failure = error as? Failure ?? Failure("\(error)")
      for diagnostic in failure.diagnostics {
        self.error(diagnostic.message, hint: diagnostic.hint, at: diagnostic.position ?? position)
      }
      return nil
    }
  }

  /// Reports what a rule found in the value that is being resolved.
  func report(fault: Fault, at position: FilePosition? = nil) {
    let message =
      switch fault.problem {
      case .expected(let expected, let found): "expected \(expected), not \(found)"
      case .ofKey(let predicate): "'\(currentKey)' \(predicate)"
      case .sentence(let sentence): sentence
      }

    switch fault.spot {
    case .whole:
      error(message, hint: fault.hint, at: position)
    case .key(let key), .value(let key), .laterKey(_, let key):
      under(key: key) { error(message, hint: fault.hint, at: position) }
    }
  }

  /// A value from Swift has no line to point at, so the keys that lead to it start the message.
  private func placed(_ message: String, at position: FilePosition?) -> String {
    guard position == nil, !steps.isEmpty else { return message }
    return "\(Self.label(of: steps)): \(message)"
  }

  private var currentKey: String {
    for case .key(let key) in steps.reversed() { return key }
    return "scene"
  }

  /// Spells steps as `menu.items[2].icon`.
  private static func label(of steps: [Step]) -> String {
    var label = ""
    for step in steps {
      switch step {
      case .key(let key): label += label.isEmpty ? key : "." + key
      case .element(let index): label += "[\(index)]"
      }
    }
    return label
  }
}
