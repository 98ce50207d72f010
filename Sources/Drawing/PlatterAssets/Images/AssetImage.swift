import PlatterCore
import PlatterPicture
import PlatterResources

/// An image file from an asset catalog, together with the catalog's settings for it.
struct AssetImage: ImageFile {
  var file: any ImageFile
  /// Whether only the image's shape counts, so that it is drawn in the colour of the text.
  var isTemplate: Bool
  /// Pixels per point, if the catalog says.
  var scale: Double?
  /// Whether the image is flipped from left to right, as a catalog can ask in a right-to-left
  /// scene.
  var isMirrored = false

  var size: Size { file.size }
  var isVector: Bool { file.isVector }
  var usesSystemFonts: Bool { file.usesSystemFonts }
  var takesTextColor: Bool { isTemplate || file.takesTextColor }
  var linkedFile: String? { file.linkedFile }
  var unreadableColor: String? { isTemplate ? nil : file.unreadableColor }

  var symbol: Symbol? {
    var symbol = file.symbol
    // A symbol is not mirrored here. It is marked as directional, and layout then flips it in a
    // right-to-left scene.
    symbol?.isDirectional = isMirrored
    return symbol
  }

  func beside(textColor: RGBA) -> any ImageFile {
    var image = self
    image.file = file.beside(textColor: textColor)
    return image
  }

  func image(pixelSize: Size) throws(Failure) -> Image {
    let image = try file.image(pixelSize: pixelSize)
    guard isMirrored else { return image }

    var bitmap = image.bitmap
    for row in 0..<bitmap.height {
      let start = row * bitmap.width
      bitmap.pixels[start..<(start + bitmap.width)].reverse()
    }
    return Image(bitmap)
  }
}

extension SceneAssets {
  /// `path` is the name of an asset in a catalog, the path of an asset's folder, or the path of an
  /// image file.
  func image(at path: String) throws(Failure) -> any ImageFile {
    if let asset = try catalogs.asset(named: path, of: AssetCatalogs.Kind.icons) {
      return try image(of: asset)
    }
    if let asset = try AssetSet(at: path, files: files) { return try image(of: asset) }

    // The file may lie in the folder of an asset that is marked as a template. The file is then a
    // template too, even though the scene names it by its path.
    let file = try store.images.image(at: path, files: files)
    let asset = try? AssetSet(at: Paths.folder(of: path), files: files)
    return asset?.isTemplate == true ? AssetImage(file: file, isTemplate: true) : file
  }

  func image(of asset: AssetSet) throws(Failure) -> any ImageFile {
    // An asset can hold several files, such as one for each scale. One is chosen to suit the scene.
    let chosen = try asset.file(for: traits)
    let file = try store.images.image(at: chosen.path, files: files)
    let scale = file.isVector ? 1 : (chosen.scale ?? 1)
    return AssetImage(
      file: file, isTemplate: asset.isTemplate, scale: scale, isMirrored: chosen.isMirrored)
  }
}
