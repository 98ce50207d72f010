import PlatterCore
import PlatterScene

extension Form where Value == View {
  /// A view whose place is given by what holds it.
  static let view: Form = framedView.then { view, node, reader in
    guard view.frame != nil else { return view }
    return reader.refuse(
      "only a view in a box, or a preview, takes a 'frame'",
      hint: "use 'size' here, or put the view in a box", at: node[folded: "frame"] ?? node)
  }

  static let framedView = Form(.defined("view") { ViewKeys.table.shape }) { node, reader in
    ViewKeys.read(node, reader)
  }
}

/// A view is a mapping with one key that gives its kind. The others adjust it.
enum ViewKeys {
  static let table = Table<View>(
    "a view", record: Shape.Record(kinds: kinds.map(\.name)), kinds + options + common)

  static func read(_ node: Node, _ reader: Reader) -> View? {
    guard node.pairs != nil else {
      let kind = node.namesImage ? "image" : node.elements == nil ? "text" : "column"
      return reader.mismatch(node, expecting: "a view", hint: "give its kind, as in {\(kind): …}")
    }
    guard var fields = table.fields(of: node, reader) else { return nil }
    check(&fields, reader)
    var view = View(.box([]))
    view.position = node.position
    table.apply(fields, to: &view, reader)
    return view
  }

  /// Drops the keys that do not suit the kind.
  private static func check(_ fields: inout Fields, _ reader: Reader) {
    let found = fields.all.prefix { $0.index < kinds.count }.map(\.name)
    guard let kind = found.first else {
      let hint = "add one of " + listed(kinds.map(\.name)) + "; a plain shape is box: []"
      return fields.lack("a view needs a kind", hint: hint, reader)
    }
    for other in found.dropFirst() {
      fields.refuse(
        kind, with: other, hint: "a view has one kind; put several in a row, column or box", reader)
    }
    fields.all.removeAll { field in
      let scope = table.keys[field.index].description.scope
      guard !scope.isEmpty, !scope.contains(where: found.contains) else { return false }
      reader.report.error(
        "'\(field.name)' does not apply to '\(kind)'",
        hint: field.name == "color" ? "did you mean 'fill'?" : "it is for " + listed(scope, "and"),
        at: field.key)
      return true
    }
  }

  private static let kinds: [Key<View>] =
    [
      Key("text", .richText, "Words, which wrap.") { $0.kind = .text($1) },
      Key("image", .image, "A PNG, JPEG, WebP or SVG file.") { $0.kind = .image($1) },
      Key("icon", .icon, "As on an item.", aliases: ["systemImage"]) { $0.kind = .icon($1) },
      Key("row", Form<View>.view.list(), "Views side by side.") { $0.kind = .row(Stack($1)) },
      Key("column", Form<View>.view.list(), "Views from top to bottom.") {
        $0.kind = .column(Stack($1))
      },
      Key(
        "box", Form<View>.framedView.list(),
        "Views over one another, each centred or at its `frame`. `box: []` is a plain shape."
      ) { $0.kind = .box($1) },
      Key("spacer", spacer, "Flexible room, or a length.") { $0.kind = .spacer($1) },
    ] + ReadyMadeKeys.kinds

  private static let options: [Key<View>] = [
    Key("font", .font, "A text style, which follows `textSize`, or a size.", scope: lettered) {
      view, font in view.kind.editText { $0.font = font }
    },
    Key("weight", .weight, "Default: the font's.", scope: lettered) { view, weight in
      view.kind.editText { $0.weight = weight }
    },
    Key("color", .color, "Of the words or the icon.", scope: lettered) { view, color in
      view.kind.editText { $0.color = color }
    },
    Key(
      "align", .alignment, "Default: `leading` for words, `center` across a stack.",
      aliases: ["alignment"], scope: ["text", "bubble", "row", "column"]
    ) { view, align in
      view.kind.editText { $0.align = align }
      view.kind.editStack { $0.align = align }
    },
    Key(
      "lines", .integer(Limits.textLines), "Lines before the ellipsis.", scope: ["text", "bubble"]
    ) {
      view, lines in view.kind.editText { $0.lines = lines }
    },
    Key("fit", .choice(ImageView.Fit.self), "Default: `fill`.", scope: ["image"]) { view, fit in
      view.kind.editImage { $0.fit = fit }
    },
    Key("crop", .region, "The part to show, in the image's points.", scope: ["image"]) {
      view, crop in view.kind.editImage { $0.crop = crop }
    },
    Key(
      "imageScale", .scale, "Pixels per point. Default: from an `@2x` name, else the device's.",
      scope: ["image"]
    ) { view, scale in view.kind.editImage { $0.scale = scale } },
    Key("spacing", .coordinate, "Between the views. Default: 8.", scope: ["row", "column"]) {
      view, spacing in view.kind.editStack { $0.spacing = spacing }
    },
    Key("side", .choice(Bubble.Side.self), "Default: `sent`.", scope: ["bubble"]) { view, side in
      view.kind.editBubble { $0.side = side }
    },
    Key("tail", .flag, "Default: `true`.", scope: ["bubble"]) { view, tail in
      view.kind.editBubble { $0.hasTail = tail }
    },
  ]

  private static let lettered = ["text", "icon", "bubble"]

  private static let common: [Key<View>] = [
    Key("id", .id(of: "view"), "Lets `source` and annotations name it.") { $0.id = $1 },
    Key("frame", .rect, "Its place in a box, or on the screen for a preview.") { $0.frame = $1 },
    Key("size", size, "Sets `width` and `height`.") { ($0.width, $0.height) = ($1[0], $1[1]) },
    Key("width", length, "Default: that of its content.") { $0.width = $1 },
    Key("height", length, "Default: that of its content.") { $0.height = $1 },
    Key("padding", .padding, "Room around its content.") { $0.padding = $1 },
    Key("fill", .fill, "Behind its content.", aliases: ["background"]) { $0.fill = $1 },
    Key("cornerRadius", .length, "Corners are continuous curves.") { $0.cornerRadius = $1 },
    Key("border", .border, "A line along its edge.") { $0.border = $1 },
    Key("shadow", .shadow, "A drop shadow.") { $0.shadow = $1 },
    Key("opacity", .number(0...1, unit: ""), "Default: 1.") { $0.opacity = $1 },
  ]

  private static let length = Form<Double>.length.map { View.Length.points($0) }.or("fill", .fill)

  private static let size = Form<[View.Length]>.tuple(
    "a size", [("width", length), ("height", length)]
  ) { $0 }

  private static let spacer = Form<Double?>(.either([.boolean, .null, Form<Double>.length.shape])) {
    node, reader in
    if let isFlexible = node.isEmpty || node.isNull ? true : node.text.flatMap(Bool.init(word:)) {
      return .some(isFlexible ? nil : 0)
    }
    return Form<Double>.length.read(node, reader).map { $0 }
  }.reading(nulls: .value)
}

extension Form where Value == ImageView {
  static let image: Form = Form<Themed<String>>.imagePath.located.map { ImageView($0) }
}

extension Node {
  /// Whether it is a path such as `inbox.png`.
  var namesImage: Bool {
    if case .file = text.map({ Icon($0).kind }) { true } else { false }
  }
}
