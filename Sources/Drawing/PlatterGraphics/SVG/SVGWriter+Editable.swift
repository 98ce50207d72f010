import PlatterCore
import PlatterPicture

// An editable SVG file is meant for a design tool, so a group that has a `Group.Role` is written in
// that tool's terms. An icon gets a name, and a shadow becomes a filter. A material, such as a
// menu's frosted glass, becomes a filled shape, whose outline is called its pane.
extension SVGWriter {
  /// A blur fades out within this many standard deviations (sigmas), so a filter's region reaches
  /// that far beyond its shape.
  private static let filterReach = 3.0

  mutating func editableElements(for group: Group, as role: Group.Role) -> [SVGElement] {
    var withoutRole = group
    withoutRole.role = nil

    switch role {
    case .icon(let name):
      withoutRole.name = "icon-" + name
      return elements(for: [.group(withoutRole)])

    case .material(let pane, let shadow):
      let fill = fill(of: pane, color: Node.group(withoutRole).meanColor ?? .white, shadow: shadow)
      // The group holds the material's image, in which the blurred screen shows through.
      guard showsThrough else { return [fill] }

      withoutRole.name = "show-through"
      return [fill] + elements(for: [.group(withoutRole)])

    case .shadow(let shadow, let casters):
      guard let bounds = casters.map(Node.shape).bounds, !bounds.isEmpty else { return [] }

      let attributes: [Attribute] = [
        ("id", ids.make(from: "shadow")),
        ("filter", filter(for: shadow, around: bounds, keepsShape: false)),
      ]
      return [SVGElement("g", attributes, casters.map { element(for: $0) })]
    }
  }

  private mutating func fill(of pane: Pane, color: RGBA, shadow: Shadow?) -> SVGElement {
    let dropShadow = shadow.map { filter(for: $0, around: pane.bounds, keepsShape: true) }
    let attributes: [Attribute] = [("id", ids.make(from: "fill")), ("filter", dropShadow)]
    return element(for: pane.shape(.color(color)), adding: attributes)
  }

  /// Defines a drop shadow, and returns the reference to it. Without `keepsShape`, only the shadow
  /// is drawn.
  private mutating func filter(for shadow: Shadow, around rect: Rect, keepsShape: Bool) -> String {
    // Without `keepsShape`, the shapes exist only to cast the shadow, and have already been grown
    // by the shadow's spread.
    let spread = keepsShape ? shadow.spread : 0
    var steps = Self.filterSteps(for: shadow, spread: spread)
    if keepsShape {
      let inputs: [Attribute] = [("in", "SourceGraphic"), ("in2", "shadow")]
      steps.append(SVGElement("feBlend", [("mode", "normal")] + inputs))
    }

    // The region is given in shares of the shape's width and height, so that it follows when the
    // shape is resized.
    let reach = Self.filterReach * shadow.sigma + spread + shadow.offset.length
    let marginX = reach / max(1, rect.width)
    let marginY = reach / max(1, rect.height)
    let region = Rect(-marginX, -marginY, 1 + 2 * marginX, 1 + 2 * marginY)

    let id = ids.make(from: "drop-shadow")
    let attributes: [Attribute] = [("id", id), ("color-interpolation-filters", "sRGB")]
    define(SVGElement("filter", attributes + region.attributes, steps))
    return "url(#\(id))"
  }

  /// The shape's alpha is grown, moved, blurred and coloured. `feDropShadow` would do it in one
  /// step, but it is not part of SVG 1.1.
  private static func filterSteps(for shadow: Shadow, spread: Double) -> [SVGElement] {
    var steps: [SVGElement] = []
    if spread > 0 {
      let growth: [Attribute] = [("operator", "dilate"), ("radius", spread.svg)]
      steps.append(SVGElement("feMorphology", [("in", "SourceAlpha")] + growth))
    }

    // A step that names no input takes the result of the one before it.
    let input: Attribute = ("in", steps.isEmpty ? "SourceAlpha" : nil)
    let offset = shadow.offset
    steps.append(SVGElement("feOffset", [input, ("dx", offset.x.svg), ("dy", offset.y.svg)]))
    steps.append(SVGElement("feGaussianBlur", [("stdDeviation", shadow.sigma.svg)]))

    // This colour matrix sets red, green and blue to the shadow's, and scales the alpha.
    let color = shadow.color
    let rows = [
      "0 0 0 0 \(color.red.svg)",
      "0 0 0 0 \(color.green.svg)",
      "0 0 0 0 \(color.blue.svg)",
      "0 0 0 \(color.alpha.svg) 0",
    ]
    let matrix: [Attribute] = [("type", "matrix"), ("values", rows.joined(separator: " "))]
    return steps + [SVGElement("feColorMatrix", matrix + [("result", "shadow")])]
  }
}

extension Node {
  /// The mean colour of the first image in the node.
  fileprivate var meanColor: RGBA? {
    if let group = asGroup { return group.children.lazy.compactMap(\.meanColor).first }
    guard case .image(let placed) = self, !placed.image.bitmap.pixels.isEmpty else { return nil }

    let pixels = placed.image.bitmap.pixels
    func mean(ofChannelAtBit shift: UInt32) -> Double {
      let sum = pixels.reduce(0) { sum, pixel in sum + Int((pixel >> shift) & 255) }
      return Double(sum) / Double(255 * pixels.count)
    }
    return RGBA(
      red: mean(ofChannelAtBit: 16), green: mean(ofChannelAtBit: 8), blue: mean(ofChannelAtBit: 0))
  }
}
