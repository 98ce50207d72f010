import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

/// The keys at the top level of a scene.
///
/// A scene may be drawn in several variants. They differ along axes, such as the style, the device
/// and the locale. An override changes some keys for only some of the variants.
enum SceneKeys {
  static let table: Table<Scene> = Table<Scene>(
    "a scene",
    // A scene may have `x-` keys, and is a layer: it may be merged over a scene that it extends.
    record: ValueShape.Record(allowsExtensions: true, isLayer: true),
    position: \.position,
    structure + overridable)

  /// The keys that an override may have.
  static let overridable: [Key<Scene>] = traits + settings + resources + content

  static func read(_ node: SyntaxNode, _ reader: Reader) -> Scene {
    guard let fields = table.fields(of: node, reader) else { return Scene() }
    return table.read(fields, into: Scene(), reader)
  }

  /// The keys that decide which variants there are. An override cannot change them.
  static let structure: [Key<Scene>] = [
    .readApart("version", .integer(1...1), "The format of the file."),
    Key("name", name, \.name, "Names the pictures. Default: the file's name."),
    .readApart("extends", .file, "A scene file that this one is merged over."),
    .readApart("variants", .variants, "Draws every combination of these values."),
    Key("cases", .cases, \.cases, "Values for the names in `if`. Each case is a variant."),
    .readApart("overrides", .overrides, "Changes to some of the variants."),
  ]

  /// The keys of the axes, and `presentation`. The meaning of other keys depends on their values.
  static let traits: [Key<Scene>] = [
    Key("style", .style, \.style, "The look. Default: `ios18`."),
    Key(
      "presentation", .choice(Presentation.self), \.presentation,
      "How the menu was called up. Default: `context`, or `pointer` for macOS styles."),
    Key(
      "device", .device, "Default: the screenshot's, else `iphone-16`, or `mac` for macOS styles."
    ) { scene in
      scene.$device?.description
    } set: { scene, description in
      scene.$device = WrittenDevice(description, style: scene.style)
    },
    Key(
      "orientation", .choice(Orientation.self), \.orientation,
      "Default: the screenshot's, else `portrait`."),
    Key("appearance", appearance, "`auto` follows the screenshot. Default: `light`.") { scene in
      // The key always has a value, hence `.some`. The inner nil stands for `auto`.
      .some(scene.followsScreenshot ? nil : scene.appearance)
    } set: { scene, appearance in
      scene.appearance = appearance ?? .light
      scene.followsScreenshot = appearance == nil
    },
    Key("textSize", .textSize, \.textSize, "The Dynamic Type size. Default: `large`."),
    Key("locale", .locale, \.locale, "Picks translations and letterforms. Default: `en`."),
    Key("case", .reference, \.$caseName, "The one of `cases` to draw. Default: each of them."),
  ]

  /// The keys that apply to the whole picture.
  static let settings: [Key<Scene>] = [
    Key("note", .string("words"), \.note, "Shown with the scene on a sheet. It is not translated."),
    Key("direction", .choice(Direction.self), \.direction, "Default: the locale's."),
    Key("accessibility", accessibility, \.accessibility, "The system's display settings."),
    Key(
      "statusBar", statusBar, \.statusBar,
      "Also the home indicator. `keep`, the default over an image, leaves its own bar sharp."),
    Key("tint", .color, \.tint, "The accent colour."),
    Key("fonts", Form<WrittenPath>.file.oneOrMore(), \.$fonts, "Font files to load."),
    Key(
      "fontFamily", Form<String>.name.located, \.fontFamily,
      "The family for all interface text. `system` is a Mac's own San Francisco and emoji."),
  ]

  /// The keys that say where texts, images and colours are looked up.
  static let resources: [Key<Scene>] = [
    Key(
      "iconFolders", Form<WrittenPath>.folder.oneOrMore(), \.$iconFolders,
      "Folders of `NAME.svg` or `NAME.png`, searched before the built-in icons."),
    Key(
      "assets", Form<WrittenPath>.folder.oneOrMore(), \.$assets,
      "Asset catalogs, or folders to search for them. Any icon, image or colour may then be an asset's name."
    ),
    Key(
      "strings", Form<WrittenPath>.fileOrFolder.oneOrMore(), \.$strings,
      "String tables: `.xcstrings` catalogs, `.strings` files in `.lproj` folders, CSV or TSV spreadsheets, XLIFF files, or folders to search."
    ),
    Key(
      "samples", .samples, \.samples,
      "Words for each `‹name›` in the menu, as [import](import.md#replacing-samples) writes them. A list repeats the item."
    ),
  ]

  /// The keys that say what is drawn.
  static let content: [Key<Scene>] = [
    Key(
      "screen", screen, \.screen, "What is there before the press. Default: the system background."),
    Key(
      "redact", .redactions, \.redactions,
      "Rects of the screen to cover, in points. Nothing under them is left in any file."),
    Key("source", .source, \.source, "What was pressed. Without one, the menu stands alone."),
    Key("preview", preview, "Shown in place of the lifted source. A `frame` pins it.") { scene in
      if case .source = scene.preview { nil } else { scene.preview }
    } set: { scene, preview in
      scene.preview = preview
    },
    Key("menu", .menu, \.menu, "The menu."),
    Key("accessories", .accessories, \.accessories, "Views that are shown with the menu."),
    Key(
      "reactions", reactions, \.reactions,
      "A bar of reactions, placed on the source as the look has it."),
    Key("drag", .point, \.drag, "Moves the preview and the menu after layout, as a finger does."),
    Key(
      "responders", responder.list(limit: Limits.listLength), \.responders,
      "An edit menu's responder chain, first responder first."),
    Key("allow", rules, \.allow, "The warnings and lint rules that this scene accepts."),
    Key("output", .output, \.output, "How the finished picture is cropped and framed."),
    Key(
      "annotations", Form<Annotation>.annotation.list(limit: Limits.listLength), \.annotations,
      "Callouts."),
    Key(
      "timeline", .timeline, \.timeline,
      "The steps of an animation. Default: press, open, wait, dismiss."),
  ]

  // MARK: The forms of these keys

  static let name = Form<String>.fileName("name")

  /// Nil stands for `auto`.
  private static let appearance = Form<Appearance>.choice(Appearance.self).optional.or("auto", nil)

  private static let accessibility = Table<Accessibility>(
    "'accessibility'",
    [
      Key("boldText", .flag, \.boldText, "Heavier text and icons."),
      Key("increaseContrast", .flag, \.increaseContrast, "Stronger colours."),
      Key("reduceTransparency", .flag, \.reduceTransparency, "Opaque materials."),
    ]
  ).form { Accessibility() }.named("accessibility")

  private static let statusBarChoices = "true, false, keep or {time}"

  private static let statusBar = Form<StatusBar>.either(
    statusBarChoices, scalar: statusBarWord, mapping: statusBarWithTime)

  private static let statusBarWord = Form<StatusBar>(.either([.boolean, .names(["keep"])])) {
    node, reader in
    if fold(node.text ?? "") == "keep" { return .keep }
    guard let isDrawn = node.flag else { return reader.mismatch(node, expecting: statusBarChoices) }
    return isDrawn ? .standard : .hidden
  }
  .writing { bar in
    switch bar {
    case .keep: "keep"
    case .hidden: .bool(false)
    case .standard: .bool(true)
    case .drawn: nil
    }
  }

  private static let statusBarWithTime = Table<StatusBar>(
    "'statusBar'",
    [
      Key("time", .string("words")) { bar in
        if case .drawn(let time) = bar { time } else { nil }
      } set: { bar, time in
        bar = .drawn(time: time)
      }
    ]
  ).form { .standard }

  /// A view, or a colour that stands for an empty view filled with that colour.
  static let screen: Form<View> = {
    let view = Form<View>.view
    let color = Form<Color>.color.then { color, node, _ in
      var plain = View(.box([]), fill: .color(color))
      plain.position = node.position
      return plain
    }

    return .anyOf([view, color]) { node, reader in
      // A scalar or a pair of colours is read as a colour. But an image's path is read as a view,
      // so that the error shows how to write an image view.
      let isColor = (node.text != nil || node.isColorPair) && !node.namesImage
      return (isColor ? color : view).read(node, reader)
    }
  }()

  private static let preview: Form<Preview> = Form<View>.framedView.map { view in
    Preview.custom(view)
  } back: { preview in
    if case .custom(let view) = preview { view } else { nil }
  }
  .or("none", .hidden)

  /// A bar of reactions. `false` removes a bar that the scene would inherit through `extends`.
  private static let reactions: Form<Tapback?> = {
    let bar = Form<Tapback>.tapback.optional

    var form = bar.reading(nulls: .absent)
    form.shape = .either([.boolean, bar.shape])
    // `.some(nil)` means "no bar", whereas a plain nil would mean that reading failed.
    form.read = { node, reader in node.flag == false ? .some(nil) : bar.read(node, reader) }
    return form
  }()

  private static let responder = Table<Responder>(
    "a responder", position: \.position,
    [
      Key("id", .id(of: "responder"), \.$id, "Names it in the layout."),
      Key("can", Form<String>.name.oneOrMore(), \.can, "The actions that it can perform."),
    ]
  ).form { Responder(can: []) }.named("responder")

  /// The value of `allow`: the ids of warnings and lint rules.
  static let rules: Form<Set<String>> = Form<String>
    .respelled(.names(RuleID.all), expecting: "a rule", by: RuleID.parse)
    .oneOrMore()
    .map(Set.init, back: { $0.sorted() })
}
