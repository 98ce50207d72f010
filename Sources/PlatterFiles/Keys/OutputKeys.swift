import PlatterCore
import PlatterScene

extension Form where Value == Output {
  static let output = Table<Output>(
    "'output'",
    [
      Key("crop", .choice(Output.Crop.self), "What the picture shows. Default: `screen`.") {
        $0.crop = $1
      },
      Key("padding", .length, "Room around the crop.") { $0.padding = $1 },
      Key("background", background, "Behind the menu. Default: `screen`.") { $0.background = $1 },
      Key("scale", .scale, "Pixels per point. Default: the device's.") { $0.scale = $1 },
      Key("deviceFrame", .flag, "Draws a bezel around the screen.") { $0.hasDeviceFrame = $1 },
      Key("alt", .text, "Replaces the generated description.") { $0.alt = $1 },
      Key("touches", .flag, "Shows the finger in an animation.") { $0.showsTouches = $1 },
    ]
  ).form { Output() }.named("output")

  private static let background = Form<Output.Background>(
    .either([.names(["screen", "transparent"]), Form<Color>.color.shape])
  ) { node, reader in
    guard let text = node.text, !node.isEmpty else {
      return Form<Color>.color.read(node, reader).map { .color($0) }
    }
    return reader.attempt(at: node) { try Output.Background(parsing: text) }
  }.merging(Form<Color>.color.merge)
}

extension Form where Value == Annotation {
  static let annotation = Table<Annotation>(
    "an annotation",
    [
      Key(
        "target", target.located,
        "`source`, `preview`, `menu`, an item, an accessory, a view's id or a rect.",
        isRequired: true
      ) { $0.target = $1 },
      Key("text", .text, "The label.") { $0.text = $1 },
      Key("number", .integer(0...9999), "Shown in a badge.") { $0.number = $1 },
      Key("side", .choice(Annotation.Side.self), "Where the label goes. Default: `auto`.") {
        $0.side = $1
      },
    ]
  ).form { Annotation(Located(.named("menu"))) }.named("annotation")

  private static let target = Form<Annotation.Target>(
    .either([Form<String>.name.shape, Form<Rect>.rect.shape])
  ) { node, reader in
    node.text == nil
      ? Form<Rect>.rect.read(node, reader).map { .rect($0) }
      : Form<String>.name.read(node, reader).map { .named($0) }
  }.reading(nulls: .text)
}

extension Form where Value == [TimelineStep] {
  static let timeline: Form = step.list(limit: Limits.listLength).then { steps, node, reader in
    node.elements?.isEmpty == false
      ? steps : reader.refuse("a timeline needs at least one step", at: node)
  }

  private static let step = Form<TimelineStep>.either("a step", scalar: word, mapping: action)
    .named("step")

  private static let word = Form<TimelineStep>(
    .names(["press", "open", "dismiss"]), expecting: "a step"
  ) { text in
    switch fold(text) {
    case "press": return .press
    case "open": return .open
    case "dismiss": return .dismiss
    case let name where actions.contains { $0.name == name }:
      throw Failure("the step '\(name)' needs a value", hint: "write {\(name): …}")
    default:
      let names = ["press", "dismiss"] + actions.map(\.name)
      throw Failure("unknown step \(Names.quoted(text))", hint: hint(for: text, among: names))
    }
  }

  private static let actions: [Key<TimelineStep>] = [
    Key("wait", .number(0...60, unit: "s"), "Seconds.") { $0 = .wait(seconds: $1) },
    Key("highlight", .reference, "Moves to an item.") { $0 = .highlight($1) },
    Key("open", .reference, "Opens a submenu.") { $0 = .openSubmenu($1) },
    Key("drag", .point, "Drags to this distance from where the menu opened.") { $0 = .drag($1) },
    Key("show", .reference, "Shows an accessory.") { $0 = .show($1) },
    Key("hide", .reference, "Hides an accessory.") { $0 = .hide($1) },
    Key("select", .reference, "Highlights an item, then dismisses.") { $0 = .select($1) },
  ]

  private static let action = Table(
    "a step", record: Shape.Record(kinds: actions.map(\.name)), actions
  )
  .form {
    .press
  } finish: { _, fields, reader in
    guard let first = fields.all.first else {
      return fields.lack("a step needs one of " + listed(actions.map(\.name)), reader)
    }
    for other in fields.all.dropFirst() {
      fields.refuse(first.name, with: other.name, hint: "make each a step of its own", reader)
    }
  }
}
