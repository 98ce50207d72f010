import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

extension Form where Value == View {
  /// A view that its container positions, and which therefore may not have a `frame`.
  static let view: Form = framedView.checked { view in
    guard view.frame != nil else { return [] }

    let fault = Fault(
      "only a view in a box, or a preview, takes a 'frame'",
      hint: "use 'size' here, or put the view in a box",
      at: .value(ofKey: "frame"))
    return [fault]
  }

  /// A view that may have a `frame` of its own.
  static let framedView: Form = recursive("view") { ViewKeys.form }
}

/// A view is a mapping with one key that gives its kind. The other keys adjust it.
enum ViewKeys {
  fileprivate static let form: Form<View> = Form<View>(table.shape, read: read)
    .resolving(table.resolve)
    .writing { view in table.write(view, unlike: View(view.kind.withDefaultOptions)) }

  private static let table: Table<View> = Table<View>(
    "a view", record: ValueShape.Record(kinds: kinds.map(\.name)), position: \.position,
    kinds + options + common + ChromeKeys.all)

  // MARK: Reading

  @Sendable private static func read(_ node: SyntaxNode, _ reader: Reader) -> View? {
    guard node.pairs != nil else {
      let hint = "give its kind, as in {\(likelyKind(of: node)): …}"
      return reader.mismatch(node, expecting: "a view", hint: hint)
    }
    guard var fields = table.fields(of: node, reader) else { return nil }

    checkKind(of: &fields, reader)
    return table.read(fields, into: View(.box([])), reader)
  }

  /// The kind of view that a scalar or a list was most likely meant to be.
  private static func likelyKind(of node: SyntaxNode) -> String {
    if node.namesImage { return "image" }
    return node.elements == nil ? "text" : "column"
  }

  /// Checks that the view has one kind. Keys that do not apply to that kind are reported and
  /// dropped.
  private static func checkKind(of fields: inout Fields, _ reader: Reader) {
    // The kinds come first in the table, and the fields are in the table's order.
    let givenKinds = fields.all.prefix { field in field.index < kinds.count }.map(\.name)
    guard let kind = givenKinds.first else {
      let hint = "add one of " + listed(kinds.map(\.name)) + "; a plain shape is box: []"
      fields.reportMissing("a view needs a kind", hint: hint, to: reader)
      return
    }

    for other in givenKinds.dropFirst() {
      let hint = "a view has one kind; put several in a row, column or box"
      fields.reportClash(kind, other, hint: hint, to: reader)
    }

    fields.all.removeAll { field in
      // A key's scope lists the kinds that take it. An empty scope means every kind.
      let scope = table.keys[field.index].description.scope
      if scope.isEmpty || scope.contains(where: givenKinds.contains) { return false }

      let hint =
        field.name == "color" ? "did you mean 'fill'?" : "it is for " + listed(scope, "and")
      reader.report.error("'\(field.name)' does not apply to '\(kind)'", hint: hint, at: field.key)
      return true
    }
  }

  // MARK: The kinds

  private static let kinds: [Key<View>] = basicKinds + ReadyMadeKeys.kinds

  // `set` is called when a file is read, and again on the finished view when the scene is resolved
  // (when its texts are translated and its files are found). So each `set` must keep the options,
  // such as the spacing, that the view already has.
  private static let basicKinds: [Key<View>] = [
    Key("text", .richText, "Words, which wrap.") { view in
      if case .text(let text) = view.kind { text } else { nil }
    } set: { view, text in
      view.kind = .text(text)
    },
    Key("image", .image, "A PNG, JPEG, WebP, HEIC, SVG or PDF file.") { view in
      view.kind.image
    } set: { view, image in
      view.kind = .image(image)
    },
    Key("icon", .icon, "As on an item.", aliases: ["systemImage"]) { view in
      if case .icon(let icon, _, _, _) = view.kind { icon } else { nil }
    } set: { view, icon in
      // The lettering is the font, weight and colour, which the new icon must keep.
      let lettering = view.kind.lettering
      view.kind = .icon(icon)
      view.kind.lettering = lettering
    },
    Key("row", Form<View>.view.list(), "Views side by side.") { view in
      if case .row(let stack) = view.kind { stack.children } else { nil }
    } set: { view, children in
      view.kind = .row(view.stack(of: children))
    },
    Key("column", Form<View>.view.list(), "Views from top to bottom.") { view in
      if case .column(let stack) = view.kind { stack.children } else { nil }
    } set: { view, children in
      view.kind = .column(view.stack(of: children))
    },
    Key(
      "box", Form<View>.framedView.list(),
      "Views over one another, each centred or at its `frame`. `box: []` is a plain shape."
    ) { view in
      if case .box(let children) = view.kind { children } else { nil }
    } set: { view, children in
      view.kind = .box(children)
    },
    Key("spacer", spacer, "Flexible room, or a length.") { view in
      if case .spacer(let length) = view.kind { .some(length) } else { nil }
    } set: { view, length in
      view.kind = .spacer(length)
    },
  ]

  /// A length, or nil for flexible room, which a file writes as `true` or as nothing.
  private static let spacer: Form<Double?> = {
    let length = Form<Double>.length.optional

    return Form<Double?>(.either([.boolean, .null, length.shape])) { node, reader in
      if node.isEmpty || node.isNull || node.flag == true { return .some(nil) }
      // `false` is a spacer that takes no room.
      if node.flag == false { return 0 }
      return length.read(node, reader)
    }
    .resolving(length.resolve)
    .writing { room in length.write(room) ?? .bool(true) }
    .reading(nulls: .value)
  }()

  // MARK: The keys of some kinds

  /// The kinds of view that have a font, a weight and a colour.
  private static let letteredKinds = ["text", "icon", "bubble"]

  private static let options: [Key<View>] = [
    Key("font", .font, "A text style, which follows `textSize`, or a size.", scope: letteredKinds) {
      view in
      view.kind.lettering?.font
    } set: { view, font in
      view.kind.lettering?.font = font
    },
    Key("weight", .weight, "Default: the font's.", scope: letteredKinds) { view in
      view.kind.lettering?.weight
    } set: { view, weight in
      view.kind.lettering?.weight = weight
    },
    Key("color", .color, "Of the words or the icon.", scope: letteredKinds) { view in
      view.kind.lettering?.color
    } set: { view, color in
      view.kind.lettering?.color = color
    },
    Key(
      "align", .choice(Alignment.self), "Default: `leading` for words, `center` across a stack.",
      aliases: ["alignment"], scope: ["text", "bubble", "row", "column"]
    ) { view in
      view.kind.lettering?.align ?? view.kind.stack?.align
    } set: { view, alignment in
      view.kind.lettering?.align = alignment
      view.kind.stack?.align = alignment
    },
    Key(
      "lines", .integer(Limits.textLines), "Lines before the ellipsis.", scope: ["text", "bubble"]
    ) { view in
      view.kind.lettering?.lines
    } set: { view, lines in
      view.kind.lettering?.lines = lines
    },
    Key("fit", .choice(ImageView.Fit.self), "Default: `fill`.", scope: ["image"]) { view in
      view.kind.image?.fit
    } set: { view, fit in
      view.kind.image?.fit = fit
    },
    Key("crop", .region, "The part to show, in the image's points.", scope: ["image"]) { view in
      view.kind.image?.crop
    } set: { view, crop in
      view.kind.image?.crop = crop
    },
    Key(
      "imageScale", .scale, "Pixels per point. Default: from an `@2x` name, else the device's.",
      scope: ["image"]
    ) { view in
      view.kind.image?.scale
    } set: { view, scale in
      view.kind.image?.scale = scale
    },
    Key("spacing", .coordinate, "Between the views. Default: 8.", scope: ["row", "column"]) {
      view in
      view.kind.stack?.spacing
    } set: { view, spacing in
      view.kind.stack?.spacing = spacing
    },
    Key("side", .choice(Bubble.Side.self), "Default: `sent`.", scope: ["bubble"]) { view in
      view.kind.bubble?.side
    } set: { view, side in
      view.kind.bubble?.side = side
    },
    Key("tail", .flag, "Default: `true`.", scope: ["bubble"]) { view in
      view.kind.bubble?.hasTail
    } set: { view, hasTail in
      view.kind.bubble?.hasTail = hasTail
    },
  ]

  // MARK: The keys of every kind

  private static let common: [Key<View>] = [
    Key("id", .id(of: "view"), \.$id, "Lets `source` and annotations name it."),
    Key("frame", .rect, \.frame, "Its place in a box, or on the screen for a preview."),
    .shorthand("size", size, "Sets `width` and `height`.") { view, lengths in
      view.width = lengths[0]
      view.height = lengths[1]
    },
    Key("width", length, \.width, "Default: that of its content."),
    Key("height", length, \.height, "Default: that of its content."),
    Key("padding", .padding, \.padding, "Room around its content."),
    Key("fill", .fill, \.fill, "Behind its content.", aliases: ["background"]),
    Key("cornerRadius", .length, \.cornerRadius, "Corners are continuous curves."),
    Key("border", .border, \.border, "A line along its edge."),
    Key("shadow", .shadow, \.shadow, "A drop shadow."),
    Key("opacity", .number(0...1, unit: ""), \.opacity, "Default: 1."),
  ]

  private static let length = Form<Double>.length.map { points in
    View.Length.points(points)
  } back: { length in
    if case .points(let points) = length { points } else { nil }
  }
  .or("fill", .fill)

  private static let size = Form<[View.Length]>.tuple(
    "a size", ["width": length, "height": length], make: { $0 }, split: { $0 })
}

extension View {
  /// A stack of these children, with the view's spacing and alignment if the view is a stack
  /// already.
  fileprivate func stack(of children: [View]) -> Stack {
    var stack = kind.stack ?? Stack([])
    stack.children = children
    return stack
  }
}

extension SyntaxNode {
  /// Whether the node is an image's path, such as `inbox.png`. The test is the one by which `Icon`
  /// tells a path from a symbol's name.
  var namesImage: Bool {
    guard let text else { return false }
    return Icon(text).files != nil
  }
}
