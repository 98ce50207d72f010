import PlatterCore
import PlatterFiles
import PlatterScene

/// One picture's worth of a menu: what is on the screen, what was pressed, and the items.
///
/// Build one in Swift or load it from a scene file, then give it to a ``Renderer``. Lengths are
/// points, from the top left of the screen. Nothing is checked as you build: the renderer throws
/// a ``PlatterError`` for any value that is out of range.
///
/// Setting the ``style``, ``device``, ``orientation``, ``appearance``, ``textSize`` or ``locale`` of
/// a loaded scene reads it again as that variant, with its translations, overrides and paths. Any
/// other property that you have set keeps your value.
public struct MenuScene: Sendable {
  /// Not yet checked.
  private(set) var model = Scene()
  /// Nil for a scene that is built in Swift.
  private(set) var origin: Origin?
  /// The responders with their handlers, which the model does not hold.
  var ownResponders: [Responder]?
  /// What was set, by the property's name, to set again when the file is read again.
  private var edits: [String: @Sendable (inout Scene) -> Void] = [:]

  /// A scene with the most used options. The rest are properties.
  public init(
    style: Style = .ios18, presentation: Presentation? = nil, device: Device? = nil,
    orientation: Orientation? = nil, appearance: Appearance = .light, textSize: TextSize = .large,
    locale: String = "en", screen: View? = nil, source: Source? = nil, preview: Preview = .source,
    menu: Menu, accessories: [Accessory] = [], responders: [Responder] = [],
    output: Output = Output()
  ) {
    (self.style, self.presentation, self.device) = (style, presentation, device)
    (self.orientation, self.appearance, self.textSize) = (orientation, appearance, textSize)
    (self.locale, self.screen, self.source, self.preview) = (locale, screen, source, preview)
    (self.menu, self.accessories, self.responders) = (menu, accessories, responders)
    self.output = output
  }

  init(_ scene: Scene, from origin: Origin) {
    model = scene
    self.origin = origin
  }

  /// The name that `platter render` gives the picture, such as `tapback-dark-de`: the scene's, then
  /// its value on each axis that its file varies or that you have set since loading it. For a
  /// scene that is built in Swift, those are the axes that are not at their defaults.
  public var variantName: String {
    let axes =
      origin?.namedAxes ?? Axis.allCases.filter { $0.value(in: model) != usualValue(of: $0) }
    return ([name] + axes.map { $0.value(in: model) }).joined(separator: "-")
  }

  /// The only way to the model, so that no stage gets a value that is out of range.
  package var scene: Scene {
    get throws(Failure) {
      if let failure = origin?.failure { throw failure }
      return try onDeepStack { [model] () throws(Failure) in
        try SceneCheck.run(on: model)
        var scene = model
        scene.disguiseBuiltMenu()
        return scene
      }
    }
  }

  mutating func set<Value: Sendable>(
    _ key: any WritableKeyPath<Scene, Value> & Sendable, to value: Value,
    property: String = #function
  ) {
    model[keyPath: key] = value
    guard origin != nil else { return }
    edits = edits.filter { !$0.key.hasPrefix(property + ".") }
    edits[property] = { $0[keyPath: key] = value }
  }

  /// Keeps only the fields that were set, unless the value was replaced as a whole.
  mutating func change<Value>(
    _ key: any WritableKeyPath<Scene, Value> & Sendable, to editable: Editable<Value>,
    property: String = #function
  ) {
    guard origin != nil, let fields = editable.edits else {
      return set(key, to: editable.value, property: property)
    }
    model[keyPath: key] = editable.value
    for (field, edit) in fields { edits[property + "." + field] = { edit(&$0[keyPath: key]) } }
  }

  /// Sets an axis. `name` is nil for a value that a file's variants cannot be asked for.
  mutating func choose<Value: Sendable>(
    _ axis: Axis, _ key: any WritableKeyPath<Scene, Value> & Sendable, _ value: Value,
    named name: String?
  ) {
    set(key, to: value, property: axis.rawValue)
    if name != nil { edits[axis.rawValue] = nil }
    // A file that varies the axis must be asked for some value, and has the default without one.
    let isVaried = origin?.axes.contains { $0.axis == axis } == true
    let asked = name ?? (isVaried ? usualValue(of: axis) : nil)
    guard var fresh = origin?.read(with: axis, as: asked) else { return }
    // A whole value sorts before its fields.
    for (_, edit) in edits.sorted(by: { $0.key < $1.key }) { edit(&fresh) }
    model = fresh
  }

  private func usualValue(of axis: Axis) -> String {
    var plain = Scene()
    // The style decides the device.
    if axis != .style { plain.style = model.style }
    return axis.value(in: plain)
  }
}
