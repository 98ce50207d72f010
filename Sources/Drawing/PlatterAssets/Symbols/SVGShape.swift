import PlatterCore
import PlatterGraphics

/// One shape of an SVG file: its outline, and the ids, transform and style that it inherits from
/// the groups around it.
///
/// This reads the small part of SVG that the SF Symbols app's templates use. librsvg, which draws
/// other SVG files, gives only pixels. A symbol needs outlines, because its thin and bold versions
/// are blended point by point.
struct SVGShape {
  /// In the coordinates of the whole document.
  var path = Path()
  /// The ids of the elements around the shape, outermost first, and then the shape's own id.
  var ids: [String] = []
  /// The style that is set for the shape, by property name. Only the names in `properties` are
  /// kept.
  var style: [String: String] = [:]
  private var transform = Transform.identity

  private typealias Declarations = [String: String]

  private static let properties = [
    "fill", "fill-rule", "stroke", "stroke-width", "opacity", "display", "-sfsymbols-clear-behind",
  ]
  /// These elements only define things for other elements to refer to, so their children are
  /// skipped.
  private static let definitions: Set = ["defs", "clipPath", "mask", "marker", "pattern", "symbol"]
  /// Only the CSS classes with this prefix are read. A template's other classes are for other
  /// rendering modes and for the SF Symbols app's preview.
  private static let classPrefix = "monochrome-"

  var strokeWidth: Double {
    let width = numbers(in: style["stroke-width"] ?? "").first ?? 1
    return (width * transform.scaleFactor).clamped(0, Limits.length)
  }

  /// The shapes that a file shows, in the order in which they are drawn.
  static func all(in svg: [UInt8]) throws(Failure) -> [SVGShape] {
    let root = try VectorImage.root(of: svg)
    let styleSheet = root.selfAndDescendants.first { $0.localName == "style" }?.text ?? ""
    let classes = classes(in: styleSheet)

    var shapes: [SVGShape] = []
    func visit(_ element: XML.Element, within parent: SVGShape, depth: Int) throws(Failure) {
      guard depth < Limits.nesting else {
        throw Failure("the SVG is over the limit of \(Limits.nesting) levels")
      }
      let context = parent.entering(element, classes: classes)
      guard context.style["display"] != "none", !definitions.contains(element.localName) else {
        return
      }

      if let outline = try outline(of: element) { shapes.append(try context.placing(outline)) }
      for child in element.children { try visit(child, within: context, depth: depth + 1) }
    }
    try visit(root, within: SVGShape(), depth: 0)
    return shapes
  }

  /// A shape with no path yet, which carries the ids, transform and style that apply to `element`.
  /// `self` must carry those of the element's parent.
  private func entering(_ element: XML.Element, classes: [String: Declarations]) -> SVGShape {
    var inner = self
    if let id = element["id"] { inner.ids.append(id) }
    inner.transform = Self.transform(element["transform"] ?? "").then(transform)

    // A class overrides an attribute such as `fill`, and the `style` attribute overrides a class.
    for name in Self.properties {
      if let value = element[name] { inner.style[name] = value }
    }
    let classNames = (element["class"] ?? "").split(separator: " ")
    let rules = classNames.compactMap { classes[String($0)] }
    for rule in rules + [Self.declarations(in: element["style"] ?? "")] {
      inner.style.merge(rule) { _, new in new }
    }
    return inner
  }

  /// This shape with `outline` as its path, transformed to the document's coordinates.
  private func placing(_ outline: Path) throws(Failure) -> SVGShape {
    var shape = self
    shape.path = outline.applying(transform)

    let box = shape.path.bounds
    guard [box.minX, box.minY, box.maxX, box.maxY].allSatisfy({ abs($0) <= Limits.length }) else {
      throw Failure("a shape of the SVG lies past the limit of \(Limits.length.decimal()) points")
    }
    return shape
  }

  // MARK: Outlines

  /// Nil if the element is not a shape, or its path is empty.
  private static func outline(of element: XML.Element) throws(Failure) -> Path? {
    let data: String?
    switch element.localName {
    case "line":
      return Path(polyline: [element.point("x1", "y1"), element.point("x2", "y2")])
    case "circle":
      return ellipse(center: element.point("cx", "cy"), radii: element.point("r", "r"))
    case "ellipse":
      return ellipse(center: element.point("cx", "cy"), radii: element.point("rx", "ry"))
    case "path": data = element["d"]
    // In path data, `M` and a list of points joins the points with lines, and `Z` closes the shape.
    case "polygon": data = element["points"].map { "M\($0)Z" }
    case "polyline": data = element["points"].map { "M\($0)" }
    case "rect": data = pathData(ofRect: element)
    default: return nil
    }

    do {
      let path = try Path(data: data ?? "")
      return path.isEmpty ? nil : path
    } catch {
      throw Failure(
        "a <\(element.localName)> of the SVG is damaged (\(error.message))", hint: "export it again"
      )
    }
  }

  private static func ellipse(center: Point, radii: Point) -> Path {
    let placement = Transform.scale(x: radii.x, y: radii.y).then(.translation(center))
    return Path(circleAt: .zero, radius: 1).applying(placement)
  }

  /// `Path(_:radius:)` cannot be used here, because it makes Apple's continuous corners, and SVG
  /// rounds a rect's corners with circular arcs.
  private static func pathData(ofRect element: XML.Element) -> String {
    let origin = element.point("x", "y")
    let size = element.point("width", "height")
    let statedRadius = element.number("rx") ?? element.number("ry") ?? 0
    let radius = statedRadius.clamped(0, min(size.x, size.y) / 2)
    let across = size.x - 2 * radius
    let down = size.y - 2 * radius

    // The start of an arc command: its radii, no rotation, the short way round, and clockwise. The
    // offset to the arc's end follows it.
    let arc = "a\(radius) \(radius) 0 0 1"
    return """
      M\(origin.x + radius) \(origin.y)
      h\(across) \(arc) \(radius) \(radius)
      v\(down) \(arc) \(-radius) \(radius)
      h\(-across) \(arc) \(-radius) \(-radius)
      v\(-down) \(arc) \(radius) \(-radius) Z
      """
  }

  // MARK: Transforms

  /// Reads a list such as `translate(5 0) scale(2)`, whose last step is applied first.
  private static func transform(_ text: String) -> Transform {
    var result = Transform.identity
    for call in text.split(separator: ")") {
      let name = call.drop { !$0.isLetter }.prefix(while: \.isLetter)
      let values = numbers(in: String(call.drop { $0 != "(" }))
      result = transform(named: name, values: values).then(result)
    }
    return result
  }

  private static func transform(named name: Substring, values: [Double]) -> Transform {
    guard let first = values.first else { return .identity }
    let second = values.dropFirst().first
    let third = values.dropFirst(2).first

    var step = Transform.identity
    switch name {
    case "matrix" where values.count == 6:
      step.a = values[0]
      step.b = values[1]
      step.c = values[2]
      step.d = values[3]
      step.tx = values[4]
      step.ty = values[5]
    case "translate": step = .translation(Point(first, second ?? 0))
    case "scale": step = .scale(x: first, y: second ?? first)
    case "rotate": step = .rotation(degrees: first, about: Point(second ?? 0, third ?? 0))
    case "skewX": step.c = tan(first * .pi / 180)
    case "skewY": step.b = tan(first * .pi / 180)
    default: break
    }
    return step
  }

  // MARK: Styles

  /// The rules of the form `.monochrome-1 {opacity: 0}`, by the name of their class.
  private static func classes(in styleSheet: String) -> [String: Declarations] {
    var classes: [String: Declarations] = [:]
    for rule in styleSheet.split(separator: "}") {
      let parts = rule.split(separator: "{")
      guard parts.count == 2 else { continue }

      let names = parts[0].split { $0.isWhitespace || $0 == "." || $0 == "," }
      let declared = declarations(in: String(parts[1]))
      for name in names where name.hasPrefix(classPrefix) {
        classes[String(name), default: [:]].merge(declared) { _, new in new }
      }
    }
    return classes
  }

  /// Reads `fill: none; opacity: 0`, and keeps only the `properties`.
  private static func declarations(in text: String) -> Declarations {
    var declarations: Declarations = [:]
    for declaration in text.filter({ !$0.isWhitespace }).split(separator: ";") {
      let parts = declaration.split(separator: ":").map(String.init)
      if parts.count == 2, properties.contains(parts[0]) { declarations[parts[0]] = parts[1] }
    }
    return declarations
  }
}

/// The numbers of a list, without their units.
private func numbers(in text: String) -> [Double] {
  // Two numbers may be separated by only a minus sign, as in `5-3`, so a space is put before each
  // minus. The space is taken out again where the minus belongs to an exponent, as in `1e-3`.
  let spaced = text.lowercased().replacing("-", with: " -").replacing("e -", with: "e-")
  // Any character that cannot be part of a number is a separator.
  let words = spaced.split { !$0.isNumber && !"+-.e".contains($0) }
  return words.compactMap { Double($0) }.filter(\.isFinite)
}

extension XML.Element {
  fileprivate func number(_ attribute: String) -> Double? {
    numbers(in: self[attribute] ?? "").first
  }

  /// The point that two attributes give. One that is missing counts as 0.
  fileprivate func point(_ x: String, _ y: String) -> Point {
    Point(number(x) ?? 0, number(y) ?? 0)
  }
}
