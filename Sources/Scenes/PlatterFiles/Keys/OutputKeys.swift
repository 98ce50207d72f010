import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

extension Form where Value == Output {
  static let output = Table<Output>(
    "'output'",
    [
      Key(
        "crop", .crop, \.crop,
        "What the picture shows: a part by its name, or a rect of the screen. Default: `screen`."),
      Key("padding", .length, \.padding, "Room around the crop."),
      Key("background", .background, \.background, "Behind the menu. Default: `screen`."),
      Key(
        "dim", .number(0...1, unit: ""), \.dim,
        "Darkens all but the source, the menu and the accessories. At 1 the rest is black."),
      Key("scale", .scale, \.scale, "Pixels per point. Default: the device's."),
      Key("deviceFrame", .flag, \.hasDeviceFrame, "Draws a bezel around the screen."),
      Key(
        "canvas", canvas, \.canvas,
        "The size in pixels. The picture is fitted inside, whatever the scale."),
      Key("caption", .caption, \.caption, "A headline above the picture."),
      Key("alt", .text, \.$alt, "Replaces the generated description."),
      Key("touches", .flag, \.showsTouches, "Shows the finger in an animation."),
    ]
  ).form { Output() }.named("output")

  /// The width or the height of the canvas, in pixels.
  private static let canvasSide = Form<Int>.integer(16...Limits.pixelsPerSide)

  /// A width and a height. An array literal in Swift that has more or fewer numbers is refused.
  private static let canvas = Form<Size>.tuple(
    "a canvas", ["width": canvasSide, "height": canvasSide]
  ) { pixels in
    Size(Double(pixels[0]), Double(pixels[1]))
  } split: { size in
    [size.width.saturatedInt, size.height.saturatedInt]
  }
  .refusingMiscounts(in: \.numbers)
}

extension Form where Value == Output.Crop {
  fileprivate static let crop = anyOf([name, rect]) { node, reader in
    let isRect = node.elements != nil || node.pairs != nil
    return (isRect ? rect : name).read(node, reader)
  }
  .merging(rect.merge)

  private static let name: Form = Form<Value.Name>.choice(Value.Name.self).map { name in
    .named(name)
  } back: { crop in
    if case .named(let name) = crop { name } else { nil }
  }

  private static let rect: Form = Form<Rect>.region.map { rect in
    .rect(rect)
  } back: { crop in
    crop.rect
  }
}

extension Output.Crop {
  /// Reads a flag's value, which is a name or `X,Y,WIDTH,HEIGHT`.
  package init(parsing text: String) throws(Failure) {
    guard text.contains(",") else {
      self = .named(try Name(parsing: text))
      return
    }

    let parts = text.split(separator: ",", omittingEmptySubsequences: false)
    let numbers = parts.compactMap { part in Double(written: String(part), unit: "pt") }
    let areFourNumbers = parts.count == 4 && numbers.count == 4
    let areInRange = numbers.allSatisfy { abs($0) <= Limits.length }
    guard areFourNumbers, areInRange, numbers[2] > 0, numbers[3] > 0 else {
      throw Failure(
        "\(Names.quoted(text)) is not a rect",
        hint: "write X,Y,WIDTH,HEIGHT in points, such as 0,120,393,300")
    }
    self = .rect(Rect(numbers[0], numbers[1], numbers[2], numbers[3]))
  }
}

extension Form where Value == Output.Caption {
  /// A caption is written as just its headline, or as a mapping. If a scene inherits a caption and
  /// writes just a headline, the inherited caption's other keys, such as its colour, are kept.
  fileprivate static let caption = anyOf([headline, styled]) { node, reader in
    (node.standsForText ? headline : styled).read(node, reader)
  }
  .merging { base, top in styled.merge(spelledOut(base), spelledOut(top)) }
  // In YAML, the word `null` is a headline like any other.
  .reading(nulls: .text)

  /// Turns a bare headline into `{text: …}`, so that it can be merged key by key.
  private static func spelledOut(_ node: SyntaxNode) -> SyntaxNode {
    // JSON's null removes the caption, so it must not be wrapped.
    let isJSONNull = NullMeaning.text.drops(node)
    let isHeadline = node.standsForText && !isJSONNull
    return isHeadline ? node.wrapped(in: "text") : node
  }

  private static let headline: Form = Form<Phrase>.text.map { phrase in
    var caption = Value()
    caption.$text = phrase
    return caption
  } back: { caption in
    // A caption is written as a bare headline only if it sets nothing else.
    var withoutText = caption
    withoutText.$text = nil
    return withoutText == Value() ? caption.$text : nil
  }

  private static let styled = Table<Value>(
    "a caption",
    [
      Key("text", .text, \.$text, "The headline."),
      Key("subtitle", .text, \.$subtitle, "A smaller line under it."),
      Key(
        "fontFamily", Form<String>.name.located, \.fontFamily,
        "A family from `fonts`, for both lines. Default: the scene's.", aliases: ["font"]),
      Key("weight", .weight, \.weight, "Of the headline. Default: `bold`."),
      Key("color", .color, \.color, "Default: black or white, whichever reads better."),
    ]
  ).form { Value() }.named("caption")
}

extension Form where Value == [Located<Rect>] {
  private static let mostRedactions = 100

  /// One rect, or a list of rects.
  static let redactions: Form = {
    let rect = Form<Rect>.region.located
    let list = rect.list(limit: mostRedactions)

    var form = list
    form.shape = .either([rect.shape, list.shape])
    form.read = { node, reader in
      // One rect is a mapping, or a list that starts with a scalar, such as `[0, 0, 80, 20]`.
      let isMapping = node.pairs != nil
      let startsWithScalar = node.elements?.first?.text != nil
      let isOneRect = isMapping || startsWithScalar
      return isOneRect ? rect.read(node, reader).map { [$0] } : list.read(node, reader)
    }
    return form
  }()
}

extension Form where Value == Output.Background {
  fileprivate static let background = anyOf([word, color, gradient]) { node, reader in
    if node[folded: "gradient"] != nil || node[folded: "angle"] != nil {
      return gradient.read(node, reader)
    }

    // A list, a mapping or an empty value is not a word.
    guard let text = node.text, !node.isEmpty else { return color.read(node, reader) }
    if fold(text) == "screen" { return word.read(node, reader) }

    // In a scene with asset catalogs, any other word may name a colour set. The catalogs are not
    // opened until the scene is resolved, so for now such a word is read as a colour.
    return (reader.mayHaveAssets ? color : word).read(node, reader)
  }
  .merging { base, top in
    // A scene's own colour (`top`) merges with an inherited one (`base`). Gradients never merge.
    let hasGradient = base[folded: "gradient"] != nil || top[folded: "gradient"] != nil
    return hasGradient ? top : color.merge(base, top)
  }

  /// `screen`, `transparent` or a plain colour.
  private static let word = Form(.names(["screen", "transparent"]), expecting: "a colour") { text in
    try Output.Background(parsing: text)
  }
  .spelled { background in
    switch background {
    case .screen: "screen"
    case .transparent: "transparent"
    case .color, .gradient: nil
    }
  }

  private static let color: Form = Form<Color>.color.map { color in
    Output.Background(color)
  } back: { background in
    if case .color(let color) = background { color } else { nil }
  }

  private static let gradient: Form = Form<Gradient>.gradient.map { gradient in
    .gradient(gradient.colors, angle: gradient.angle)
  } back: { background in
    guard case .gradient(let colors, let angle) = background else { return nil }
    return Gradient(colors: colors, angle: angle)
  }
}

extension Form where Value == Annotation {
  static let annotation = Table<Annotation>(
    "an annotation",
    [
      Key(
        "target", target.located, \.target,
        "`source`, `preview`, `menu`, an item, an accessory, a view's id or a rect.",
        isRequired: true),
      Key("text", .text, \.$text, "The label."),
      Key("number", .integer(0...9999), \.number, "Shown in a badge."),
      Key("side", .choice(Annotation.Side.self), \.side, "Where the label goes. Default: `auto`."),
    ]
  ).form { Annotation(Located(.named("menu"))) }.named("annotation")

  private static let target = Form<Annotation.Target>.anyOf([namedTarget, rectTarget]) {
    node, reader in
    (node.text == nil ? rectTarget : namedTarget).read(node, reader)
  }
  // In YAML, the word `null` is a name like any other.
  .reading(nulls: .text)

  private static let namedTarget = Form<String>.name.map { name in
    Annotation.Target.named(name)
  } back: { target in
    if case .named(let name) = target { name } else { nil }
  }

  private static let rectTarget = Form<Rect>.rect.map { rect in
    Annotation.Target.rect(rect)
  } back: { target in
    if case .rect(let rect) = target { rect } else { nil }
  }
}
