import PlatterCore
import PlatterPicture

/// Writes a picture as a self-contained SVG file. The picture must be baked first, which replaces
/// its effects, such as blurs and shadows, with images. Effects that were not baked are left out.
package enum SVGExporter {
  package enum TextMode: String, Sendable, CaseIterable {
    /// Glyphs as paths, which look the same everywhere.
    case outlines
    /// Real text, rectangles, filters and plain names, for a design tool.
    case editable
  }

  /// `showsThrough` matters only in an editable file, where a material, such as a menu's frosted
  /// glass, becomes a shape of one plain colour. If it is true, an image of the blurred screen
  /// behind the material is laid over that shape.
  package static func export(
    _ picture: Picture, text: TextMode = .outlines, showsThrough: Bool = true
  ) -> [UInt8] {
    var writer = SVGWriter(mode: text, showsThrough: showsThrough)
    let layers = writer.elements(for: picture.nodes)
    let titleID = writer.ids.make(from: "title")
    let descriptionID = writer.ids.make(from: "description")

    var children = [
      SVGElement("title", [("id", titleID)], text: picture.title),
      SVGElement("desc", [("id", descriptionID)], text: picture.description),
    ]
    if !writer.definitions.isEmpty { children.append(SVGElement("defs", [], writer.definitions)) }

    let viewport = picture.viewport
    let viewBoxNumbers = [viewport.x, viewport.y, viewport.width, viewport.height]
    let viewBox = viewBoxNumbers.map(\.svg).joined(separator: " ")
    let attributes: [SVGElement.Attribute] = [
      ("xmlns", "http://www.w3.org/2000/svg"),
      ("xmlns:xlink", "http://www.w3.org/1999/xlink"),
      ("width", viewport.width.svg),
      ("height", viewport.height.svg),
      ("viewBox", viewBox),
      ("role", "img"),
      ("aria-labelledby", titleID),
      ("aria-describedby", descriptionID),
    ]

    var document: [UInt8] = []
    SVGElement("svg", attributes, children + layers).write(to: &document)
    return Identifiers.completed(in: document)
  }
}
