import PlatterCore
import PlatterPicture
import PlatterScene

extension LayoutContext {
  /// A vector image of fewer pixels than this is drawn at twice the size, so that it stays sharp
  /// when a long press enlarges it. Doubling a larger image would take too long.
  private static let smallImagePixels = 250_000.0

  /// Opens an image file. Its errors and warnings point at `position`, where the scene file names
  /// the image.
  func imageFile(
    _ paths: Themed<String>, at position: FilePosition?
  ) throws(Failure) -> any ImageFile {
    let path = paths[scene.appearance]
    do {
      let file = try assets.image(at: path)
      warnOfSVGLimits(in: file, path: path, at: position)
      return file
    } catch {
      throw error.placed(at: position)
    }
  }

  /// Decodes or rasterises an image file, to be shown at `size` in points.
  func image(
    of file: any ImageFile, size: Size, at position: FilePosition?
  ) throws(Failure) -> Image {
    let pixelSize = size * (scene.output.scale ?? scale)
    let isSmall = pixelSize.width * pixelSize.height < Self.smallImagePixels

    let image: Image
    do {
      image = try file.image(pixelSize: isSmall ? pixelSize * 2 : pixelSize)
    } catch {
      throw error.placed(at: position)
    }

    // An SVG may be empty because a linked file or a colour was left out. `warnOfSVGLimits` has
    // then given a more exact warning already.
    let isExplained = file.linkedFile != nil || file.unreadableColor != nil
    if !isExplained, image.bitmap.pixels.allSatisfy({ $0 == 0 }) {
      warn(
        Warning.emptyImage(
          "the image draws nothing, as every pixel of it is transparent",
          hint: "open the file to check it, and export it again",
          at: position))
    }
    return image
  }

  private func warnOfSVGLimits(in file: any ImageFile, path: String, at position: FilePosition?) {
    if file.usesSystemFonts {
      warn(
        Warning.svgText(
          "'\(path)' has text, which is drawn with this machine's fonts",
          hint: "convert the text to outlines for the same picture everywhere",
          at: position))
    }

    if let link = file.linkedFile {
      warn(
        Warning.svgLink(
          "'\(path)' is drawn without \(Names.quoted(link)), which it links to",
          hint: "export it with its images embedded",
          at: position))
    }

    if let color = file.unreadableColor {
      warn(
        Warning.svgColor(
          "'\(path)' is drawn without its colour \(Names.quoted(color))",
          hint: "write it in hex, or as rgb(), hsl() or oklch()",
          at: position))
    }
  }
}
