import CCairo
import PlatterCore

/// An image file that can be drawn at any size.
package protocol ScalableImage: Sendable {
  /// Its own size in points.
  var size: Size { get }
  /// The whole picture, stretched to that many pixels.
  func bitmap(width: Int, height: Int) throws(Failure) -> Bitmap
}

/// A user's SVG file, drawn by librsvg. librsvg gets the bytes without a base URL, so it can load
/// no other file or URL. Messages are worded to follow "cannot use 'x.svg': ".
package struct VectorImage: ScalableImage {
  /// The width and height that the file states, or else the size of its `viewBox`. The unit is
  /// points, which CSS calls pixels.
  package let size: Size
  /// Whether the file has `<text>`, which librsvg draws in whatever fonts the system has.
  package let containsText: Bool
  /// Whether the file names `currentColor`, the colour of the text around it.
  package let usesCurrentColor: Bool
  /// Whether the image shows no colour but `currentColor`.
  package private(set) var usesOnlyCurrentColor = false
  /// The first outside file or URL that the image refers to for its content.
  package let linkedFile: String?
  /// The file's first colour that cannot be drawn, such as a `color-mix()`.
  package let unreadableColor: String?
  /// The value of `currentColor`, unless the file sets its own.
  package var currentColor: RGBA?

  /// librsvg's handles may not be shared between threads, so each drawing parses these bytes again.
  private let bytes: [UInt8]
  private let elementCount: Int
  private let filters: SVGFilters

  private static let mostElements = 50_000
  /// How deeply elements may nest. librsvg stops at 256 levels, so this limit refuses no file that
  /// librsvg would draw.
  private static let mostLevels = 300
  /// In points, the widths and heights that an image may have.
  private static let sides = 0.001...Limits.length
  /// In pixels, the side of the small trial drawings, which find a file's colours and the cost of
  /// its filters.
  private static let trialSide = 96

  package init(_ file: [UInt8]) throws(Failure) {
    guard ImageDecoder.isSVG(file) else {
      throw Failure("it is not an SVG image", hint: "export it as plain SVG, in UTF-8")
    }
    let bytes = CSSColors.simplified(file)
    let elements = try Self.root(of: bytes).selfAndDescendants

    self.bytes = bytes
    elementCount = elements.count
    size = try Self.size(of: bytes)
    filters = SVGFilters(elements, in: bytes, width: size.width)

    containsText = elements.contains { $0.localName == "text" }
    linkedFile = elements.lazy.compactMap(Self.linkedFile(of:)).first
    unreadableColor = CSSColors.firstUnreadable(in: bytes)
    usesCurrentColor = ["currentColor", "currentcolor"].contains { bytes.offset(of: $0) != nil }
    usesOnlyCurrentColor = usesCurrentColor && (try? showsOnlyCurrentColor()) == true
  }

  package func bitmap(width: Int, height: Int) throws(Failure) -> Bitmap {
    let styleSheet = currentColor.map(Self.styleSheet(currentColor:)) ?? ""
    return try checkedBitmap(width: width, height: height, styleSheet: styleSheet)
  }

  /// The `<svg>` element of a file. Fails if the file is damaged or over the limits.
  package static func root(of bytes: [UInt8]) throws(Failure) -> XML.Element {
    do {
      return try XML.parse(bytes, mostLevels: mostLevels, mostElements: mostElements)
    } catch {
      guard error.kind == .tooManyElements else {
        throw .damaged("SVG", "line \(error.line): \(error.reason)")
      }
      throw Failure(
        "the SVG is over the limit of \(mostElements) elements",
        hint: "simplify it, or export it as PNG")
    }
  }

  private static func size(of bytes: [UInt8]) throws(Failure) -> Size {
    guard let size = try SVGDocument(bytes).size, size.width > 0, size.height > 0 else {
      throw Failure(
        "the SVG has no size", hint: "give its <svg> a viewBox, or a width and a height")
    }
    guard sides.contains(size.width), sides.contains(size.height) else {
      throw Failure(
        "the SVG's size is not between \(sides.lowerBound) and \(sides.upperBound.decimal()) points",
        hint: "change the width and height of its <svg>")
    }
    return size
  }

  /// The address that the element shows, if that lies outside the file.
  private static func linkedFile(of element: XML.Element) -> String? {
    guard ["image", "use", "feImage"].contains(element.localName) else { return nil }

    // Older files write `xlink:href`, and are free to choose another prefix. If an element has
    // several such names, `min` picks the same one on every run.
    let name = element.attributes.keys.filter { $0 == "href" || $0.hasSuffix(":href") }.min()
    guard let name, let address = element[name]?.drop(while: \.isWhitespace) else { return nil }

    let isInside = address.isEmpty || address.hasPrefix("#") || address.hasPrefix("data:")
    return isInside ? nil : String(address)
  }

  /// Sets `currentColor`, unless the `<svg>` element has a `color` attribute of its own.
  private static func styleSheet(currentColor: RGBA) -> String {
    ":root:not([color]) { color: \(currentColor.hex) }"
  }

  /// Draws the image with an unusual colour for `currentColor`, and looks for any other colour.
  /// Unlike a search of the text, this is right for every notation, and is not misled by the
  /// colours of masks.
  private func showsOnlyCurrentColor() throws(Failure) -> Bool {
    let unusualColor: UInt32 = 0x6b_d3_2f
    // A shape with no fill of its own would be black, but is meant to take the text's colour too.
    let styleSheet = """
      \(Self.styleSheet(currentColor: RGBA(unusualColor)))
      :root:not([fill]) { fill: currentColor }
      """
    let trial = try checkedBitmap(
      width: Self.trialSide, height: Self.trialSide, styleSheet: styleSheet)

    // How far rounding may move a channel, out of 255.
    let roundingLevels = 6
    return trial.pixels.allSatisfy { pixel in
      let expected = Pixel.premultiplied(
        red: unusualColor >> 16, green: (unusualColor >> 8) & 255, blue: unusualColor & 255,
        alpha: pixel >> 24)
      return Pixel.distance(pixel, expected) <= roundingLevels
    }
  }

  /// Draws the image, unless its filters would take too long.
  private func checkedBitmap(width: Int, height: Int, styleSheet: String) throws(Failure) -> Bitmap
  {
    try filters.checkCost(width: width, height: height) { bytes, styleSheet throws(Failure) in
      try draw(bytes, width: Self.trialSide, height: Self.trialSide, styleSheet: styleSheet)
    }
    return try draw(bytes, width: width, height: height, styleSheet: styleSheet)
  }

  private func draw(_ bytes: [UInt8], width: Int, height: Int, styleSheet: String) throws(Failure)
    -> Bitmap
  {
    // librsvg recurses for each link in a chain of references, which may run through every element.
    // So the stack grows with the number of elements.
    let elementsPerMegabyte = 32
    let stackMegabytes = 8 + elementCount / elementsPerMegabyte

    return try Bitmap(drawingWidth: width, height: height) { context throws(Failure) in
      cairo_scale(context, Double(width) / size.width, Double(height) / size.height)
      try onDeepStack(megabytes: stackMegabytes) { () throws(Failure) in
        try SVGDocument(bytes, styleSheet: styleSheet).draw(in: context, size: size)
      }
    }
  }
}
