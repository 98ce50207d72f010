import PlatterCore
import PlatterPicture

extension SVGWriter {
  mutating func element(for shape: Shape) -> SVGElement {
    let style: [SVGElement.Attribute] =
      switch shape.style {
      case .fill: attributes(for: shape.paint, as: "fill")
      case .evenOddFill: attributes(for: shape.paint, as: "fill") + [("fill-rule", "evenodd")]
      case .stroke(let width):
        attributes(for: shape.paint, as: "stroke") + [
          ("stroke-width", max(0, width).svg), ("stroke-linecap", "round"),
          ("stroke-linejoin", "round"), ("fill", "none"),
        ]
      }
    guard mode == .editable, let rounded = shape.roundedRect, !rounded.rect.isEmpty else {
      return SVGElement("path", [shape.path.attribute] + style)
    }
    let radius = rounded.radius > 0 ? rounded.radius.svg : nil
    return SVGElement("rect", rounded.rect.attributes + [("rx", radius)] + style)
  }
}

extension Path {
  var attribute: SVGElement.Attribute { ("d", data(places: 3)) }
}
