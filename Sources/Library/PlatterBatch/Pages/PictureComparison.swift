import PlatterCore

/// The HTML for a pair of before and after pictures, and perhaps their difference. The page shows
/// them side by side, or stacks them with a slider that wipes between them.
package struct PictureComparison {
  package enum Role: String {
    case before, difference, after
  }

  package struct Picture {
    let role: Role
    let label: String
    /// The image's URL.
    let address: String
    package var alt: String
    /// In points. If nil, the page uses the image's own size, and draws no marks.
    package var size: Size?
    /// The rectangles to highlight, in points.
    package var marks: [Rect] = []

    package init(_ role: Role, label: String, address: String) {
      self.role = role
      self.label = label
      self.address = address
      alt = label
    }
  }

  private let caption: String
  private let pictures: [Picture]

  private static let slider =
    #"<input type="range" min="0" max="100" aria-label="Divider between before and after">"#

  package init(caption: String = "", pictures: [Picture]) {
    self.caption = caption
    self.pictures = pictures
  }

  package var html: String {
    let canSlide = pictures.count > 1
    var lines = [canSlide ? #"<div class="comparison slides">"# : #"<div class="comparison">"#]
    if !caption.isEmpty { lines.append(HTML.element("h3", caption)) }

    lines.append(#"<div class="pictures">"#)
    lines += pictures.map(Self.figure)
    if canSlide { lines.append(Self.slider) }
    lines.append("</div></div>")
    return lines.joined(separator: "\n")
  }

  private static func figure(of picture: Picture) -> String {
    let image = HTML.image(at: picture.address, alt: picture.alt, size: picture.size)
    var marks: [String] = []
    if let size = picture.size { marks = picture.marks.map { mark($0, in: size) } }

    return """
      <figure class="\(picture.role)">\(HTML.element("figcaption", picture.label))\
      <div class="layer"><div class="picture">\(image)\(marks.joined())</div></div></figure>
      """
  }

  /// A highlight is placed in percentages, so that it scales with its picture.
  private static func mark(_ frame: Rect, in size: Size) -> String {
    func percent(_ part: Double, of whole: Double) -> String {
      (100 * part / whole).decimal() + "%"
    }
    let style = [
      "left:" + percent(frame.x, of: size.width),
      "top:" + percent(frame.y, of: size.height),
      "width:" + percent(frame.width, of: size.width),
      "height:" + percent(frame.height, of: size.height),
    ]
    return #"<span class="mark" style="\#(style.joined(separator: ";"))"></span>"#
  }
}
