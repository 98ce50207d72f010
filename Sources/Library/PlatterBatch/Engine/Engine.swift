import PlatterAssets
import PlatterCore
import PlatterGraphics
import PlatterLayout
import PlatterPaint
import PlatterPicture
import PlatterScene

/// Takes a scene through layout and painting to a file.
///
/// One engine serves any number of scenes on any number of threads. It caches fonts, images and
/// bitmaps from scene to scene for speed, and the caches never change a picture.
package final class Engine: Sendable {
  private let store = AssetStore()
  private let spares = SpareBitmaps()

  package init() {}

  /// The fonts, icons and images of a scene. Each file that the scene needs is looked up through
  /// `files`.
  package func assets(for scene: Scene, files: any FileReader = Disk()) throws(Failure)
    -> any Assets
  {
    try store.assets(for: scene, files: files)
  }

  /// Lays a scene out. Any warnings are in the result's `layout`.
  package func prepare(_ scene: Scene, files: any FileReader = Disk()) throws(Failure)
    -> PreparedScene
  {
    do {
      return try PreparedScene(scene, assets: assets(for: scene, files: files))
    } catch {
      throw error.placed(at: scene.position)
    }
  }

  /// The scene as a file. Without a `time`, it shows the open menu at rest.
  package func bytes(
    of scene: PreparedScene, as format: OutputFormat, at time: PreparedScene.PhaseTime? = nil,
    svgText: SVGExporter.TextMode = .outlines
  ) throws(Failure) -> [UInt8] {
    do {
      switch format {
      case .json:
        return Array((scene.layout.json.text + "\n").utf8)
      case .png:
        return try png(of: scene.picture(at: time))
      case .jpg:
        return try jpeg(of: scene.picture(at: time))
      case .svg:
        // A menu's panel is translucent. With nothing behind it, the panel is one plain colour, and
        // the SVG needs no image of a blurred backdrop.
        let hasBackdrop = scene.output.background != .transparent || scene.output.hasDeviceFrame
        return try svg(of: scene.picture(at: time), text: svgText, showsThrough: hasBackdrop)
      case .pdf:
        return try pdf(of: scene.picture(at: time))
      }
    } catch {
      throw error.placed(at: scene.layout.scene.position)
    }
  }

  package func png(of picture: Picture) throws(Failure) -> [UInt8] {
    try spares.lend { canvas throws(Failure) in
      try Rasterizer.raster(of: picture, on: &canvas).png
    }
  }

  /// Draws the scene at rest, on a canvas that is reused once `body` returns.
  func withRaster<Result>(of scene: PreparedScene, _ body: (Raster) throws(Failure) -> Result)
    throws(Failure) -> Result
  {
    try spares.lend { canvas throws(Failure) in
      let raster: Raster
      do throws(Failure) {
        raster = try Rasterizer.raster(of: scene.picture(), on: &canvas)
      } catch {
        throw error.placed(at: scene.layout.scene.position)
      }
      return try body(raster)
    }
  }

  package func jpeg(of picture: Picture) throws(Failure) -> [UInt8] {
    try spares.lend { bitmap throws(Failure) in
      try Rasterizer.draw(picture, into: &bitmap)
      return try JPEGEncoder.encode(bitmap)
    }
  }

  package func svg(
    of picture: Picture, text: SVGExporter.TextMode = .outlines, showsThrough: Bool = true
  ) throws(Failure) -> [UInt8] {
    let drawing = try vectorDrawing(of: picture, isEditable: text == .editable)
    return SVGExporter.export(drawing, text: text, showsThrough: showsThrough)
  }

  package func pdf(of picture: Picture) throws(Failure) -> [UInt8] {
    try PDFExporter.export(vectorDrawing(of: picture, isEditable: false))
  }

  /// Prepares a picture for SVG or PDF. Effects such as blurs are baked into images, and whatever
  /// is hidden is removed.
  private func vectorDrawing(of picture: Picture, isEditable: Bool) throws(Failure) -> Picture {
    let picture = isEditable ? picture.withEffectRoles : picture
    let baked = try spares.lend { bitmap throws(Failure) in
      try Rasterizer.baked(picture, scratch: &bitmap)
    }
    // The filter takes a list of pictures, and returns one picture for each.
    return VisibilityFilter.apply(to: [baked], keepsLayersMovable: isEditable)[0]
  }
}
