import PlatterScene

extension MenuScene {
  /// The look.
  public var style: Style {
    get { Style(value: model.style) }
    set { choose(.style, \.style, newValue.value, named: newValue.description) }
  }

  /// Nil for the device that the screenshot was taken on, or else the style's own.
  public var device: Device? {
    get { model.device.map(Device.init) }
    set {
      let listed = newValue.flatMap { Device(named: $0.description) == $0 ? $0 : nil }
      choose(.device, \.device, newValue?.value, named: listed?.description)
    }
  }

  /// Nil for the screenshot's own, or else portrait.
  public var orientation: Orientation? {
    get { model.orientation.map(Orientation.init) }
    set { choose(.orientation, \.orientation, newValue?.value, named: newValue?.description) }
  }

  /// Light or dark.
  public var appearance: Appearance {
    get { Appearance(value: model.appearance) }
    set { choose(.appearance, \.appearance, newValue.value, named: newValue.description) }
  }

  /// The Dynamic Type size.
  public var textSize: TextSize {
    get { TextSize(value: model.textSize) }
    set { choose(.textSize, \.textSize, newValue.value, named: newValue.description) }
  }

  /// A BCP 47 tag, which picks translations, letterforms and the direction.
  public var locale: String {
    get { model.locale }
    set { choose(.locale, \.locale, newValue, named: newValue) }
  }

  /// Nil for a long press, or a secondary click in macOS styles.
  public var presentation: Presentation? {
    get { model.presentation.map(Presentation.init(value:)) }
    set { set(\.presentation, to: newValue?.value) }
  }

  /// Nil for the locale's own.
  public var direction: Direction? {
    get { model.direction.map(Direction.init(value:)) }
    set { set(\.direction, to: newValue?.value) }
  }

  /// The system's display settings.
  public var accessibility: Accessibility {
    get { Accessibility(value: model.accessibility) }
    set { set(\.accessibility, to: newValue.value) }
  }

  /// Nil keeps a screenshot's own, and draws one over any other screen.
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

  /// The family for all interface text; nil for the built-in choice.
  public var fontFamily: String? {
    get { model.fontFamily?.value }
    set { set(\.fontFamily, to: newValue.map { Located($0) }) }
  }

  /// Folders of `NAME.svg` or `NAME.png`, searched before the built-in icons.
  public var iconFolders: [String] {
    get { model.iconFolders.map(\.value) }
    set { set(\.iconFolders, to: newValue.map { Located($0) }) }
  }
}
