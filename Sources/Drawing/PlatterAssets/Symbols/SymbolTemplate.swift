import PlatterCore
import PlatterPicture

/// Reads an SVG template that the SF Symbols app exports. A symbol in an asset catalog is such a
/// file too.
///
/// A template is a sheet with three groups. `Notes` is ignored. `Symbols` has a group for each of
/// up to nine weights and three scales, with an id such as `Regular-M`. `Guides` has lines for the
/// baseline, the height of capitals and the margins, which give a glyph's size and position beside
/// text. A glyph here is the symbol as it is drawn for one weight and scale.
struct SymbolTemplate {
  /// One of the three scales: small, medium or large. `size` and `pen` are the factors that make a
  /// glyph of this scale look like one of the medium scale.
  private struct Scale {
    let name: String
    let size: Double
    /// The factor for the width of the glyph's lines.
    let pen: Double
  }

  /// The layers of each glyph, by an id such as `Regular-M`.
  private var glyphs: [String: [Symbol.Layer]] = [:]
  /// The bounds of each guide, by an id such as `Baseline-M`.
  private var guides: [String: Rect] = [:]

  private static let weights: [(name: String, value: Double)] = [
    ("Ultralight", 100), ("Thin", 200), ("Light", 300), ("Regular", 400), ("Medium", 500),
    ("Semibold", 600), ("Bold", 700), ("Heavy", 800), ("Black", 900),
  ]

  /// In order of preference. Medium comes first, because menus use it. The factors are measured
  /// from the three sample symbols in a template's notes.
  private static let scales = [
    Scale(name: "M", size: 1, pen: 1),
    Scale(name: "S", size: 1.264, pen: 1.13),
    Scale(name: "L", size: 0.783, pen: 0.857),
  ]

  /// The height of a capital, in ems. It is the distance between a template's baseline and capline.
  private static let capHeight = 0.70459
  /// The text size that a template is drawn for, unless its guides say otherwise.
  private static let usualTextSize = 100.0
  /// A stroke that is thinner than this is a hairline. It is in a template's units, in which a
  /// regular line is about 8 wide.
  private static let hairline = 1.0
  /// In points. A larger glyph, such as a word, is shrunk so that it stays in a row's icon column.
  private static let largest = Size(34, 30)

  /// Nil if the SVG is not a template.
  static func symbol(in svg: [UInt8]) throws(Failure) -> Symbol? {
    // Every template has these two ids. Searching for them avoids parsing most other SVG files.
    guard svg.holds("Symbols"), svg.holds("Regular-") else { return nil }

    var template = SymbolTemplate()
    for shape in try SVGShape.all(in: svg) { template.add(shape) }

    guard let scale = scales.first(where: { template.glyphs["Regular-" + $0.name] != nil }) else {
      let isTemplate = !template.glyphs.isEmpty || template.guides["Baseline-M"] != nil
      guard isTemplate else { return nil }
      throw Failure(
        "the symbol template has no Regular glyph",
        hint: "draw filled shapes in its group Regular-S or Regular-M")
    }
    return template.symbol(at: scale)
  }

  private mutating func add(_ shape: SVGShape) {
    if shape.ids.contains("Guides"), let id = shape.ids.last { guides[id] = shape.path.bounds }

    let idsWithinSymbols = shape.ids.drop { $0 != "Symbols" }.dropFirst()
    if let glyph = idsWithinSymbols.first, let layer = Self.layer(of: shape) {
      glyphs[glyph, default: []].append(layer)
    }
  }

  /// Nil for a shape that neither draws nor erases.
  private static func layer(of shape: SVGShape) -> Symbol.Layer? {
    // A hidden layer that "clears behind" cuts a gap, as around a badge.
    let isHidden = shape.style["opacity"].flatMap(Double.init) == 0
    let clearsBehind = shape.style["-sfsymbols-clear-behind"] == "true"
    guard !isHidden || clearsBehind else { return nil }

    let hasFill = shape.style["fill"] != "none"
    let hasStroke = shape.style["stroke", default: "none"] != "none"
    let strokeWidth = hasStroke ? shape.strokeWidth : 0
    guard hasFill || strokeWidth > 0 else { return nil }

    // A drawing program may give an outline a hairline stroke just to make it visible. Such a shape
    // is filled, and its stroke is dropped.
    let isHairline = strokeWidth < hairline
    var layer = Symbol.Layer(
      shape.path, isFilled: hasFill || isHairline, strokeWeight: isHairline ? 0 : strokeWidth,
      erases: isHidden)
    layer.isEvenOdd = hasFill && shape.style["fill-rule"] == "evenodd"
    return layer
  }

  private func symbol(at scale: Scale) -> Symbol {
    var symbol = Symbol([])
    // A master is the glyph as it is drawn for one weight. Other weights are blended from masters.
    var masters: [Symbol.Master] = []
    for weight in Self.weights {
      guard let layers = placedLayers(weight: weight.name, scale: scale) else { continue }
      masters.append(Symbol.Master(pen: Symbol.pens(weight.value) * scale.pen, layers: layers))
      if weight.name == "Regular" { symbol.layers = layers }
    }
    symbol.masters = masters
    return symbol
  }

  /// The layers of a glyph, scaled to the size of a `Symbol`. The origin is midway between the
  /// glyph's margins, and halfway up the capitals.
  private func placedLayers(weight: String, scale: Scale) -> [Symbol.Layer]? {
    let glyph = weight + "-" + scale.name
    guard let layers = glyphs[glyph],
      let ink = Rect(around: layers.filter { !$0.erases }.map(\.path.bounds))
    else { return nil }

    var center = Point(middleOfMargins(of: glyph) ?? ink.midX, ink.midY)
    var textSize = Self.usualTextSize
    // The guides are ignored unless the capline is at least one unit above the baseline.
    if let baseline = guides["Baseline-" + scale.name]?.midY,
      let capline = guides["Capline-" + scale.name]?.midY, baseline - capline >= 1
    {
      center.y = (baseline + capline) / 2
      textSize = (baseline - capline) / Self.capHeight
    }

    // A drawing program may have moved the glyph away from its guides. The glyph is then centred on
    // its own bounds.
    let isNearGuides = ink.grown(by: textSize / 2).contains(Rect(center: center, size: .zero))
    if !isNearGuides { center = ink.center }

    let naturalFactor = scale.size * Symbol.designSize / textSize
    let factor = min(
      naturalFactor, Self.largest.width / ink.width, Self.largest.height / ink.height)
    let placement = Transform.translation(Point(-center.x, -center.y)).then(.scale(factor))
    return layers.map { layer in
      var placed = layer
      placed.path = layer.path.applying(placement)
      placed.strokeWeight *= factor / Symbol.regularPen
      return placed
    }
  }

  private func middleOfMargins(of glyph: String) -> Double? {
    // The first two versions of the template have margins for Regular-M only, and the ids of those
    // guides do not name the glyph.
    let hasUnnamedMargins = glyph == "Regular-M" && guides["left-margin"] != nil
    let ending = hasUnnamedMargins ? "" : "-" + glyph

    guard let left = guides["left-margin" + ending], let right = guides["right-margin" + ending]
    else {
      return nil
    }
    return (left.midX + right.midX) / 2
  }
}
