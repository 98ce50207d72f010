import PlatterCore
import PlatterPicture

extension SVGWriter {
  /// `property` is `fill` or `stroke`.
  mutating func attributes(for paint: Paint, as property: String) -> [SVGElement.Attribute] {
    switch paint {
    case .color(let color):
      return [(property, color.hex), Self.opacity(color.alpha, as: property + "-opacity")]
    case .gradient(let colors, let from, let to):
      let gradient = reference(to: .gradient(paint), named: "gradient") { id in
        let stops = colors.enumerated().map { index, color in
          SVGElement(
            "stop",
            [
              ("offset", (Double(index) / Double(max(1, colors.count - 1))).svg),
              ("stop-color", color.hex), Self.opacity(color.alpha, as: "stop-opacity"),
            ])
        }
        return SVGElement(
          "linearGradient",
          [
            id, ("gradientUnits", "userSpaceOnUse"), ("x1", from.x.svg), ("y1", from.y.svg),
            ("x2", to.x.svg), ("y2", to.y.svg),
          ], stops)
      }
      return [(property, "url(\(gradient))")]
    }
  }

  static func opacity(_ alpha: Double, as name: String = "opacity") -> SVGElement.Attribute {
    (name, alpha < 1 ? max(0, alpha).svg : nil)
  }
}
