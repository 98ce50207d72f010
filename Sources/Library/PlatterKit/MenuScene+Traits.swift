import PlatterFiles
import PlatterScene

// A scene's axes, settings and resources. An axis, such as `appearance`, is a setting in which the
// variants of one scene can differ. An axis is set through `choose`, which also switches a loaded
// scene to the matching variant of its file.
extension MenuScene {
  /// The system release whose look the menu has.
  public var style: Style {
    get { Style(value: model.style) }
    set { choose(.style(newValue.value)) }
  }

  /// The device. Nil means the device that the screenshot was taken on, or else the style's
  /// default.
  public var device: Device? {
    get { model.device.map(Device.init) }
    set { choose(.device(newValue.map { DeviceDescription(of: $0.value) })) }
  }

  /// Which way the device is held. With nil, it follows the screenshot, or else is portrait.
  public var orientation: Orientation? {
    get { model.orientation.map(Orientation.init) }
    set { choose(.orientation(newValue?.value)) }
  }

  /// Light or dark.
  public var appearance: Appearance {
    get { Appearance(value: model.appearance) }
    set { choose(.appearance(newValue.value)) }
  }

  /// The Dynamic Type size.
  public var textSize: TextSize {
    get { TextSize(value: model.textSize) }
    set { choose(.textSize(newValue.value)) }
  }

  /// A BCP 47 tag, which picks translations, letterforms and the direction.
  public var locale: String {
    get { model.locale }
    set { choose(.locale(newValue)) }
  }

  /// The names of a loaded scene's `cases`. A case is a state of the app that decides which of the
  /// conditional rows show.
  public var caseNames: [String] { model.cases.map(\.name) }

  /// Which of ``caseNames`` is shown. With nil, every name in a row's condition counts as true.
  public var caseName: String? {
    get { model.caseName }
    set { choose(.case(newValue.map { Located($0) })) }
  }

  /// This scene in every combination of these values, in the order in which `platter render` draws
  /// them. An axis with no values stays as it is.
  public func variants(
    styles: [Style] = [], devices: [Device] = [], orientations: [Orientation] = [],
    appearances: [Appearance] = [], textSizes: [TextSize] = [], locales: [String] = [],
    cases: [String] = []
  ) -> [MenuScene] {
    [self]
      .varying(\.style, styles)
      .varying(\.device, devices)
      .varying(\.orientation, orientations)
      .varying(\.appearance, appearances)
      .varying(\.textSize, textSizes)
      .varying(\.locale, locales)
      .varying(\.caseName, cases)
  }

  /// How the menu was called up. Nil means a long press or, in macOS styles, a secondary click.
  public var presentation: Presentation? {
    get { model.presentation.map(Presentation.init(value:)) }
    set { set(\.presentation, to: newValue?.value) }
  }

  /// The direction of the interface; nil for the locale's own.
  public var direction: Direction? {
    get { model.direction.map(Direction.init(value:)) }
    set { set(\.direction, to: newValue?.value) }
  }

  /// The system's display settings.
  public var accessibility: Accessibility {
    get { Accessibility(value: model.accessibility) }
    set { set(\.accessibility, to: newValue.value) }
  }

  /// The status bar. With nil, a screenshot keeps its own status bar, and any other screen has one
  /// drawn over it.
  public var statusBar: StatusBar? {
    get { model.statusBar.map(StatusBar.init(value:)) }
    set { set(\.statusBar, to: newValue?.value) }
  }

  /// The accent colour; nil for the system's.
  public var tint: Color? {
    get { model.tint.map(Color.init(value:)) }
    set { set(\.tint, to: newValue?.value) }
  }

  /// The paths of font files to load.
  public var fontFiles: [String] {
    get { model.fonts.map(\.value) }
    set { set(\.fonts, to: newValue.map { Located($0) }) }
  }

  /// The font family for all interface text; nil for the built-in choice. On a Mac, `"system"`
  /// selects the installed San Francisco and emoji fonts.
  public var fontFamily: String? {
    get { model.fontFamily?.value }
    set { set(\.fontFamily, to: newValue.map { Located($0) }) }
  }

  /// The paths of string tables, or of folders to search for them. Each text of the scene is then a
  /// key into those tables.
  public var strings: [String] {
    get { model.strings.map(\.value) }
    set { set(\.strings, to: newValue.map { Located($0) }) }
  }

  /// The paths of asset catalogs, or of folders to search for them. An icon or an image may then be
  /// an asset's name, and a colour may be ``Color/asset(_:)``.
  public var assets: [String] {
    get { model.assets.map(\.value) }
    set { set(\.assets, to: newValue.map { Located($0) }) }
  }

  /// Folders of `NAME.svg` or `NAME.png`, searched before the built-in icons.
  public var iconFolders: [String] {
    get { model.iconFolders.map(\.value) }
    set { set(\.iconFolders, to: newValue.map { Located($0) }) }
  }
}

extension [MenuScene] {
  /// A copy of each scene for each of the values. With no values, the scenes are unchanged.
  fileprivate func varying<Value>(_ axis: WritableKeyPath<MenuScene, Value>, _ values: [Value])
    -> Self
  {
    guard !values.isEmpty else { return self }
    return flatMap { scene in
      values.map { value in
        var variant = scene
        variant[keyPath: axis] = value
        return variant
      }
    }
  }
}
