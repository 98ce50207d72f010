import PlatterCore
import PlatterFiles
import PlatterResources
import PlatterScene

// This module is Platter's public face. Each type here wraps one value of the model in
// PlatterScene, and adds only a stable public name for it. The model's enums appear as
// structs with static members, so that a later release can add a look or a kind of view without
// breaking a `switch` in your code.

/// A description of one mockup: what is on the screen, what was pressed, and the menu's items.
///
/// Build one in Swift or load it from a scene file, then give it to a ``Renderer``. Lengths are
/// points, from the top left of the screen. Nothing is checked as you build: the renderer throws
/// a ``PlatterError`` for any value that is out of range.
///
/// Setting the ``style``, ``device``, ``orientation``, ``appearance``, ``textSize``, ``locale`` or
/// ``caseName`` of a loaded scene switches it to that variant of the scene, with the translations,
/// overrides and paths that the file gives the variant. Any other property that you have set keeps
/// your value.
public struct MenuScene: Sendable {
  /// Where a loaded scene came from, and what has been done to it since.
  private struct Origin {
    var variant: SceneVariant
    /// The warnings about the file's text.
    var warnings: [PlatterCore.Diagnostic]
    /// The properties that have been set since loading. Choosing another variant resolves the scene
    /// afresh, with that variant's overrides, and these edits are then applied again.
    var edits = Edits<Scene>()
  }

  /// The model value that the public properties read and write.
  private(set) var model = Scene()
  /// Nil for a scene that is built in Swift.
  private var origin: Origin?
  /// Loads the string tables that translate the scene.
  private let resources: StringTableStore

  /// A scene with the most used options. The rest are properties.
  public init(
    style: Style = .ios18, presentation: Presentation? = nil, device: Device? = nil,
    orientation: Orientation? = nil, appearance: Appearance = .light, textSize: TextSize = .large,
    locale: String = "en", screen: View? = nil, source: Source? = nil, preview: Preview = .source,
    menu: Menu, accessories: [Accessory] = [], responders: [Responder] = [],
    output: Output = Output()
  ) {
    resources = StringTableStore(placingErrorsIn: Disk())

    self.style = style
    self.presentation = presentation
    self.device = device
    self.orientation = orientation
    self.appearance = appearance
    self.textSize = textSize
    self.locale = locale

    self.screen = screen
    self.source = source
    self.preview = preview
    self.menu = menu
    self.accessories = accessories
    self.responders = responders
    self.output = output
  }

  init(_ variant: SceneVariant, fileWarnings: [PlatterCore.Diagnostic]) throws(Failure) {
    resources = variant.resources
    origin = Origin(variant: variant, warnings: fileWarnings)
    // `withMarks` is the resolved scene before samples replace its `‹name›` placeholders, so its
    // menu has the same entries as the file's.
    model = try resolved().withMarks
  }

  /// The name that `platter render` gives the picture, such as `tapback-dark-de`: the scene's name,
  /// followed by its values on some axes (settings such as `appearance` and `locale`). For a loaded
  /// scene, these are the axes that its file varies or that you have set. For a scene that is built
  /// in Swift, they are the axes that are not at their defaults.
  public var variantName: String {
    let axes = origin?.variant.traits.map(\.axis) ?? Axis.allCases.filter { !hasDefault(on: $0) }
    let values = axes.map { axis in axis.value(in: model) }
    return ([name] + values).joined(separator: "-")
  }

  private func hasDefault(on axis: Axis) -> Bool {
    var defaultScene = Scene()
    // The default device depends on the style.
    if axis == .device { defaultScene.style = model.style }
    return axis.value(in: model) == axis.value(in: defaultScene)
  }

  // MARK: Resolving

  var fileWarnings: [PlatterCore.Diagnostic] { origin?.warnings ?? [] }

  /// Checks the scene and resolves it for drawing. Everything that is drawn comes through here, so
  /// no later stage gets a value that is out of range. This function recurses through the scene, so
  /// call it on a large stack (`onDeepStack`).
  func resolved() throws(Failure) -> ResolvedScene {
    var scene = model
    if let origin {
      scene = try origin.variant.written().content
      origin.edits.apply(to: &scene)
    }
    return try WrittenScene(scene).resolved(resources: resources)
  }

  // MARK: Changing

  /// Sets a property of the model. A loaded scene also records the edit, so that the edit survives
  /// a switch to another variant.
  mutating func set<Value: Sendable>(_ property: WritableKeyPath<Scene, Value>, to value: Value) {
    model[keyPath: property] = value
    origin?.edits.set(property, to: value)
  }

  /// Stores a menu or an output that was changed in place, and records only the fields that were
  /// set.
  mutating func update<Value>(_ property: WritableKeyPath<Scene, Value>, from part: Part<Value>) {
    guard let edits = part.edits else { return set(property, to: part.value) }

    model[keyPath: property] = part.value
    origin?.edits.add(edits, under: property)
  }

  /// Sets the value of one axis, such as the appearance. A loaded scene is resolved again, so that
  /// it gets what its file says for that value.
  mutating func choose(_ trait: Trait) {
    model = model.choosing([trait])
    guard origin != nil else { return }
    origin?.variant.choose(trait)

    // A setter cannot throw, so an error is dropped here. The renderer will meet it again, and
    // throw it.
    let resolved = try? onDeepStack { [self] () throws(Failure) in try self.resolved() }
    if let resolved { model = resolved.withMarks }
  }
}
