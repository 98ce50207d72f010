import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterGraphics
import PlatterPicture
import PlatterScene

/// A contact sheet: many labelled pictures in one PNG, SVG or PDF file.
///
/// A `SheetTable` puts the pictures in rows and columns, and a `SheetPage` gives them their places.
/// That settles the sheet's size and scale before any picture is drawn, so each can be drawn no
/// larger than it is shown. A picture that has been drawn for the sheet is called a tile.
struct Sheet: Sendable {
  /// The raw value is the file's extension.
  enum Format: String, Sendable, CaseIterable {
    case png, svg, pdf
  }

  /// The limit on the page's pixels. The tiles take as many again, and each pixel takes four bytes.
  private static let mostPixels = 48e6
  /// With more pictures than this, an SVG or a PDF has each tile as a bitmap.
  private static let mostVectorTiles = 400
  /// How many captions the sheet's accessibility description lists.
  private static let mostSpokenCaptions = 40

  /// Pixels per point.
  let scale: Double

  private let format: Format
  private let table: SheetTable
  private let page: SheetPage
  private let engine: Engine
  private let assets: any Assets

  private var pictureCount: Int { table.entries.count }

  /// `table` must not be empty. A sheet that would be too large gets a smaller scale.
  /// `heading` is written at its top.
  init(
    _ table: SheetTable, format: Format, scale wantedScale: Double, heading: String?, engine: Engine
  ) throws(Failure) {
    self.table = table
    self.format = format
    self.engine = engine

    assets = try engine.assets(for: Scene())
    let em = SheetPage.em(for: table.entries)
    page = SheetPage(table.sections, of: table, title: heading, em: em, assets: assets)

    scale = min(wantedScale, Self.largestScale(for: page.size, as: format))
  }

  private static func largestScale(for size: Size, as format: Format) -> Double {
    let byArea = (mostPixels / (size.width * size.height)).squareRoot()
    guard format == .png else { return byArea }

    // One pixel is left for the rounding of the page's size.
    let bySide = Double(Limits.pixelsPerSide - 1) / max(size.width, size.height)
    return min(byArea, bySide)
  }

  // MARK: The file

  /// `batch` has one job for each entry, and `progress` is told how many of them are drawn.
  func bytes(drawing batch: Batch, title: String, progress: (Int) -> Void) throws(Failure)
    -> [UInt8]
  {
    switch format {
    case .png:
      let tiles = try tiles(of: batch, progress: progress, drawnBy: flatTile)
      let nodes = tiles.map { tile in Node.group(tile.nodes) }
      return try engine.png(of: picture(of: nodes, title: title))

    case .svg:
      let tiles = try vectorTiles(of: batch, progress: progress)
      return SVGExporter.export(picture(of: tiles, title: title))

    case .pdf:
      let tiles = try vectorTiles(of: batch, progress: progress)
      let pdf = SheetPDF(table: table, title: title, assets: assets)
      return try pdf.bytes(tiles: tiles, scale: scale, description: description)
    }
  }

  private func picture(of tiles: [Node], title: String) -> Picture {
    // A PNG's tiles lie on whole pixels, and those of an SVG on whole points.
    let gridScale = format == .png ? scale : 1
    let bounds = Rect(size: page.size).covering(scale: gridScale)
    let nodes = page.nodes(tiles: tiles, pixelsPerPoint: gridScale)
    return Picture(
      viewport: bounds,
      scale: scale,
      title: title,
      description: description,
      nodes: [.fill(bounds, SheetPage.paper)] + nodes)
  }

  private var description: String {
    let listed = table.captions.prefix(Self.mostSpokenCaptions)
    let unlisted = pictureCount - listed.count
    let rest = unlisted > 0 ? " and \(unlisted) more" : ""
    return "A contact sheet of menus: \(listed.joined(separator: "; "))\(rest)."
  }

  // MARK: Tiles

  /// Runs the batch, and makes a tile of each of its pictures.
  private func tiles<Tile: Sendable>(
    of batch: Batch, progress: (Int) -> Void,
    drawnBy makeTile: @escaping @Sendable (Picture) throws(Failure) -> Tile
  ) throws(Failure) -> [Tile] {
    try batch.values(progress: progress) { item throws(Failure) in
      try makeTile(item.scene.picture())
    }
  }

  private func vectorTiles(of batch: Batch, progress: (Int) -> Void) throws(Failure) -> [Node] {
    let tiles = try tiles(of: batch, progress: progress, drawnBy: vectorTile)
    return VisibilityFilter.apply(to: tiles).map { .group($0.nodes) }
  }

  /// The picture as one image, with its corner at the origin.
  private func flatTile(of original: Picture) throws(Failure) -> Picture {
    let picture = rescaled(original)
    let frame = Rect(size: picture.viewport.size)
    let image = PlacedImage(Image(try Rasterizer.bitmap(of: picture)), in: frame)
    return Picture(viewport: frame, scale: scale, nodes: [.image(image)])
  }

  /// The picture as shapes and text, with its corner at the origin. Its blurs are baked, which means
  /// that they become images. If those would take too much memory, the tile is flat instead.
  private func vectorTile(of original: Picture) throws(Failure) -> Picture {
    guard pictureCount <= Self.mostVectorTiles else { return try flatTile(of: original) }

    // A screenshot keeps all its pixels in a baked picture, however small it is shown. A vector
    // sheet has no bitmap for its page, so its tiles may use that memory too.
    let baked = try Rasterizer.baked(rescaled(original))
    let pixelsPerTile = 2 * Self.mostPixels / Double(pictureCount)
    guard baked.nodes.imagePixels <= pixelsPerTile else { return try flatTile(of: original) }

    let toCorner = Transform.translation(baked.viewport.origin * -1)
    let node = Node.group(transform: toCorner, clip: Path(original.viewport), baked.nodes)
    return Picture(viewport: Rect(size: baked.viewport.size), scale: scale, nodes: [node])
  }

  private func rescaled(_ original: Picture) -> Picture {
    var picture = original
    picture.scale = scale
    picture.viewport = original.viewport.covering(scale: scale)
    picture.stage = original.stage.covering(scale: scale)
    return picture
  }
}

extension Batch {
  /// Runs the batch and returns each job's result, or fails if any job does. Warnings are dropped,
  /// because the run that measured the scenes has already reported them.
  func values<Value: Sendable>(
    progress: (Int) -> Void, work: @escaping @Sendable (inout Item) throws(Failure) -> Value
  ) throws(Failure) -> [Value] {
    var values: [Value] = []
    var errors: [Diagnostic] = []
    let summary = try run(work: work) { outcome in
      errors += outcome.diagnostics.filter { $0.severity == .error }
      if let value = outcome.value { values.append(value) }
      progress(values.count)
    }

    guard summary.failed.isEmpty else { throw Failure(errors) }
    return values
  }
}

extension [Node] {
  /// The number of pixels in all their images.
  fileprivate var imagePixels: Double {
    reduce(0) { sum, node in
      switch node {
      case .group(let group): sum + group.children.imagePixels
      case .image(let placed): sum + Double(placed.image.bitmap.pixels.count)
      case .shape, .text, .effect: sum
      }
    }
  }
}
