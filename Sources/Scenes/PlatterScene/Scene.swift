import PlatterCore

// This module is the model: what a scene says, as plain typed values. Scene files, the Swift
// library and `platter import` all build these same types. A scene may be drawn in several
// variants, such as light and dark, or English and German. Most values mean the same in every
// variant. The others, such as texts and paths, are marked `@Written`. Such a property reads as the
// value that the variant shows, and `$name` gives what was written, and where. Resolving a scene
// (see `WrittenScene` in PlatterFiles) checks it and fills in the shown values. Layout reads only
// the shown values.

/// Everything that describes one mockup: the screen, what was pressed, the menu and the output.
package struct Scene: Sendable {
  package var name = "scene"
  /// A remark that is shown beside the scene on a sheet, which is a page of many pictures.
  package var note: String?
  /// The release of iOS or macOS whose look is drawn.
  package var style = Style.ios18
  /// How the menu was called up. Nil means the style's usual presentation. See
  /// `effectivePresentation`.
  package var presentation: Presentation?
  /// Nil means the device that the screenshot was taken on, or else the style's usual device.
  @Written<WrittenDevice?> package var device: Device?
  /// Nil means the orientation of the screenshot, or else portrait.
  package var orientation: Orientation?
  package var appearance = Appearance.light
  /// Whether the appearance is to be read from the screenshot.
  package var followsScreenshot = false
  package var textSize = TextSize.large
  package var locale = "en"
  /// The states of the app that the scene can show. Each decides which rows of the menu appear.
  package var cases: [Case] = []
  /// Which of `cases` this variant shows. If nil, every name in a row's conditions counts as true.
  @Written<Located<String>?> package var caseName: String?
  /// Nil means the direction in which the locale's language is written.
  package var direction: Direction?
  package var accessibility = Accessibility()
  /// If nil, a screen that is an image keeps its own status bar, and any other screen has one
  /// drawn.
  package var statusBar: StatusBar?
  package var tint: Color?
  @Written<[WrittenPath]> package var fonts: [Located<String>] = []
  package var fontFamily: Located<String>?
  @Written<[WrittenPath]> package var iconFolders: [Located<String>] = []
  /// The string tables in which the scene's texts are looked up.
  @Written<[WrittenPath]> package var strings: [Located<String>] = []
  /// Asset catalogs, and folders in which to search for more catalogs.
  @Written<[WrittenPath]> package var assets: [Located<String>] = []
  /// The words that replace placeholders such as `‹name›` in the menu.
  package var samples: [Sample] = []
  /// What is on the screen before the press.
  package var screen: View?
  /// The parts of the screen that hold private information. Nothing that lies under them is drawn.
  package var redactions: [Located<Rect>] = []
  /// The ids of the warnings and lint rules that are not to be reported for this scene.
  package var allow: Set<String> = []
  /// The thing that was pressed. If nil, the menu stands alone.
  package var source: Source?
  package var preview = Preview.source
  package var menu = Menu()
  package var accessories: [Accessory] = []
  /// A bar of reactions. Layout places it on the source, and adds it as the last accessory.
  package var reactions: Tapback?
  /// How far a finger has dragged the preview and the menu from where they opened.
  package var drag = Point.zero
  /// The responder chain of an edit menu, starting with the first responder.
  package var responders: [Responder] = []
  /// The scene's own translations of the standard edit actions.
  package var actionTitles: [StandardAction: String] = [:]
  package var output = Output()
  package var annotations: [Annotation] = []
  /// The steps of an animation. Nil means `TimelineStep.standard`.
  package var timeline: [TimelineStep]?
  /// Where the scene is written in its file.
  package var position: FilePosition?

  package init() {}

  /// The scene's presentation, or else the usual one of its style.
  package var effectivePresentation: Presentation {
    if let presentation { return presentation }
    return style.isMac ? .pointer : .context
  }

  package var isRightToLeft: Bool {
    let direction = direction ?? Direction(locale: locale)
    return direction == .rtl
  }
}
