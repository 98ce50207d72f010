import PlatterCore
import PlatterPicture

/// Wraps a scene's `Assets`, so that the screenshot loads with opaque bars in place of its private
/// pixels. Every view that shows the file gets the redacted image, including a custom preview.
struct ScreenshotRedaction: Sendable {
  let path: String
  /// Where the whole image lies on the screen.
  let frame: Rect
  /// The private rects of the screen.
  let rects: [Rect]
  let deviceScale: Double

  func applied(to assets: any Assets) -> any Assets {
    RedactedAssets(original: assets, redaction: self)
  }
}

private struct RedactedAssets: Assets {
  let original: any Assets
  let redaction: ScreenshotRedaction

  func typeset(_ paragraph: Paragraph) -> TextBlock { original.typeset(paragraph) }

  func icon(named name: String) throws(Failure) -> IconArt { try original.icon(named: name) }

  func using(fontFamily: String) throws(Failure) -> any Assets {
    redaction.applied(to: try original.using(fontFamily: fontFamily))
  }

  func image(at path: String) throws(Failure) -> any ImageFile {
    let file = try original.image(at: path)
    return path == redaction.path ? RedactedFile(original: file, redaction: redaction) : file
  }
}

private struct RedactedFile: ImageFile {
  let original: any ImageFile
  let redaction: ScreenshotRedaction

  var size: Size { original.size }
  var isVector: Bool { original.isVector }
  var pixelsPerInch: Double? { original.pixelsPerInch }
  var usesSystemFonts: Bool { original.usesSystemFonts }
  var takesTextColor: Bool { original.takesTextColor }
  var linkedFile: String? { original.linkedFile }
  var unreadableColor: String? { original.unreadableColor }
  var scale: Double? { original.scale }
  var isTemplate: Bool { original.isTemplate }

  func image(pixelSize: Size) throws(Failure) -> Image {
    let pixels = PixelRedaction(
      frame: redaction.frame,
      rects: redaction.rects,
      deviceScale: isVector ? nil : redaction.deviceScale,
      drawsCovers: true)
    return pixels.applied(to: try original.image(pixelSize: pixelSize))
  }
}
