import CCairo
import PlatterCore

/// A user's SVG file, drawn by librsvg. It gets the bytes and no address, so it can load no other
/// file or URL. Messages are worded to follow "cannot use 'x.svg': ".
package struct VectorImage: Sendable {
  /// Its own size in points (CSS pixels), else that of its `viewBox`.
  package let size: Size
  /// Whether it has `<text>`, which follows the system's fonts.
  package let containsText: Bool
  /// Whether it is painted with `currentColor`, and has no hex or `rgb()` colour beside it.
  package let usesOnlyCurrentColor: Bool
  /// The first other file or URL that it would show.
  package let linkedFile: String?
  /// A handle may not be shared between threads, so each drawing parses these again.
  private let bytes: [UInt8]
  private let elementCount: Int

  private static let mostElements = 50_000

  package init(_ bytes: [UInt8]) throws(Failure) {
    guard ImageDecoder.isSVG(bytes) else {
      throw Failure("it is not an SVG image", hint: "export it as plain SVG, in UTF-8")
    }
    elementCount = XMLTagNames(bytes).count { _ in true }
    guard elementCount <= Self.mostElements else {
      throw Failure(
        "the SVG is over the limit of \(Self.mostElements) elements",
        hint: "simplify it, or export it as PNG")
    }
    guard let size = try Document(bytes).size, size.width > 0, size.height > 0 else {
      throw Failure(
        "the SVG has no size", hint: "give its <svg> a viewBox, or a width and a height")
    }
    guard max(size.width, size.height) <= Limits.length, min(size.width, size.height) >= 0.001
    else {
      throw Failure(
        "the SVG's size is not between 0.001 and \(Limits.length.decimal()) points",
        hint: "change the width and height of its <svg>")
    }
    self.size = size
    self.bytes = bytes
    containsText = XMLTagNames(bytes).contains { $0.elementsEqual("text".utf8) }
    let colors = ["fill=\"#", "stroke=\"#", "color=\"#", ":#", ": #", "rgb("]
    usesOnlyCurrentColor = bytes.holds("currentColor") && !colors.contains(where: bytes.holds)
    linkedFile = XMLTagNames(bytes).lazy.compactMap { Self.link(ofTag: $0, in: bytes) }.first
  }

  private static func link(ofTag name: ArraySlice<UInt8>, in bytes: [UInt8]) -> String? {
    guard ["image", "use", "feImage"].contains(where: { name.elementsEqual($0.utf8) }) else {
      return nil
    }
    let attributes = bytes[name.endIndex...].prefix { !"<>".utf8.contains($0) }
    guard let key = attributes.indices.first(where: { bytes.has("href=", at: $0) }) else {
      return nil
    }
    let quoted = attributes[key...].dropFirst("href=".count)
    let value = quoted.dropFirst().prefix { $0 != quoted.first }.drop { $0 <= 32 }
    let isInside = value.isEmpty || ["#", "data:"].contains { value.starts(with: $0.utf8) }
    return isInside ? nil : String(decoding: value, as: UTF8.self)
  }

  /// The whole picture, stretched to that many pixels.
  package func bitmap(width: Int, height: Int) throws(Failure) -> Bitmap {
    try Bitmap(checkingWidth: width, height: height) { pixels throws(Failure) in
      pixels.initialize(repeating: 0, count: width * height)
      let surface = cairo_image_surface_create_for_data(
        UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32,
        Int32(width), Int32(height), Int32(width * 4))
      let context = cairo_create(surface)
      defer {
        cairo_destroy(context)
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
      }
      cairo_scale(context, Double(width) / size.width, Double(height) / size.height)
      // librsvg recurses once for each link of a chain of references, however long it is.
      try onDeepStack(megabytes: 8 + elementCount / 32) { () throws(Failure) in
        try Document(bytes).draw(in: context, size: size)
      }
    }
  }
}

/// An `RsvgHandle`.
private final class Document {
  private let library: RSVGLibrary
  private let handle: RSVGLibrary.Handle

  init(_ bytes: [UInt8]) throws(Failure) {
    let library = try RSVGLibrary.shared.get()
    var error: UnsafeMutableRawPointer?
    guard let handle = library.newHandle(bytes, bytes.count, &error) else {
      throw .damaged("SVG", library.message(consuming: error))
    }
    // As in a browser. librsvg's default is 90.
    library.setDPI(handle, 96)
    self.library = library
    self.handle = handle
  }

  deinit { library.release(handle) }

  var size: Size? {
    var (width, height) = (0.0, 0.0)
    if library.sizeInPixels(handle, &width, &height) != 0 { return Size(width, height) }
    var hasViewBox: Int32 = 0
    var viewBox = SIMD4<Double>.zero
    library.dimensions(handle, nil, nil, nil, nil, &hasViewBox, &viewBox)
    return hasViewBox != 0 ? Size(viewBox[2], viewBox[3]) : nil
  }

  func draw(in context: OpaquePointer?, size: Size) throws(Failure) {
    var error: UnsafeMutableRawPointer?
    guard library.render(handle, context, [0, 0, size.width, size.height], &error) != 0 else {
      throw Failure(
        "the SVG cannot be drawn (\(library.message(consuming: error)))",
        hint: "simplify it, or export it as PNG")
    }
  }
}
