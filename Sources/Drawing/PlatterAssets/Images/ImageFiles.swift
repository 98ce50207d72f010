import PlatterCore
import PlatterGraphics
import PlatterPicture

/// A PNG, JPEG, WebP or HEIC file.
struct RasterFile: ImageFile {
  let image: Image
  var pixelsPerInch: Double?

  var size: Size { Size(Double(image.bitmap.width), Double(image.bitmap.height)) }
  var isVector: Bool { false }
  var usesSystemFonts: Bool { false }
  var takesTextColor: Bool { false }
  var linkedFile: String? { nil }

  func image(pixelSize: Size) -> Image { image }
}

/// An SVG or PDF file.
final class VectorFile: ImageFile {
  /// The file's outlines, if it is an SF Symbols template.
  let symbol: Symbol?
  private let path: String
  private let vector: any ScalableImage
  /// The last bitmap that was drawn is cached, because a file is usually shown at the same size
  /// every time.
  private let latest = Locked<Image?>(nil)
  /// The cached result of `beside(textColor:)`: a copy of this file, with its `currentColor` set to
  /// the last text colour.
  private let recolored = Locked<VectorFile?>(nil)

  // A drawing that would exceed these limits is made smaller, and is enlarged when it is painted.
  private static let mostPixels = 16_000_000.0
  private static let longestSide = 16_000

  init(path: String, vector: any ScalableImage, symbol: Symbol? = nil) {
    self.symbol = symbol
    self.path = path
    self.vector = vector
  }

  private var svg: VectorImage? { vector as? VectorImage }

  var size: Size { vector.size }
  var isVector: Bool { true }
  var usesSystemFonts: Bool { symbol == nil && svg?.containsText == true }
  var takesTextColor: Bool { svg?.usesOnlyCurrentColor ?? false }
  var linkedFile: String? { svg?.linkedFile }
  var unreadableColor: String? { svg?.unreadableColor }

  /// The file as it is shown beside text of this colour, which an SVG can refer to as
  /// `currentColor`.
  func beside(textColor: RGBA) -> any ImageFile {
    guard var svg, svg.usesCurrentColor else { return self }
    svg.currentColor = textColor

    return recolored.withLock { cached in
      if let cached, cached.svg?.currentColor == textColor { return cached }
      let file = VectorFile(path: path, vector: svg)
      cached = file
      return file
    }
  }

  func image(pixelSize: Size) throws(Failure) -> Image {
    let pixelCount = max(1, pixelSize.width * pixelSize.height)
    // Both sides shrink, so each shrinks by the square root of the factor for the area.
    let shrink = min(1, (Self.mostPixels / pixelCount).squareRoot())
    let width = (pixelSize.width * shrink).rounded().saturatedInt.clamped(1, Self.longestSide)
    let height = (pixelSize.height * shrink).rounded().saturatedInt.clamped(1, Self.longestSide)

    if let image = latest.withLock({ $0 }), image.bitmap.width == width,
      image.bitmap.height == height
    {
      return image
    }

    do {
      let image = Image(try vector.bitmap(width: width, height: height))
      latest.withLock { $0 = image }
      return image
    } catch {
      throw error.about(file: path)
    }
  }
}

extension Failure {
  /// The same failure, with the file's path in each message. A decoder is given only bytes, so it
  /// cannot name the file itself.
  func about(file path: String) -> Failure {
    Failure(
      diagnostics.map { diagnostic in
        var named = diagnostic
        named.message = "cannot use '\(path)': " + diagnostic.message
        return named
      })
  }
}
