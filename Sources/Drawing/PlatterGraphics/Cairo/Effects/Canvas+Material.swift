import PlatterCore
import PlatterPicture

// The two materials of a menu's background: frost, which blurs what is behind it, and glass, which
// also bends light at its edge. The shape that a material fills is called its pane.
//
// A material is an opaque image of what lies behind its pane, made on a `CoarseGrid` in these
// steps:
//
// 1. The pixels that are drawn so far are averaged into the grid's cells.
// 2. Large glass mixes in a very wide blur of its surroundings. That is called the bleed.
// 3. The cells are blurred, and the material's tone changes their brightness and saturation.
// 4. Near the edge of glass, each cell is replaced by one from further in, and is less blurred.
//    That is the lens. An `EdgeField` tells how deep in the pane a cell lies, and which way is out.
// 5. The highlight is a lighter copy of the cells along the edge, clipped to two thin rings.
//
// The image is then clipped to the pane, so the outline is sharp however coarse the grid is.
//
// This file averages the canvas's pixels and builds the clips. `MaterialRecipe` does the rest.
extension Canvas {
  /// One of the rings that together make a highlight fade inward.
  private struct HighlightRing {
    /// How far the ring reaches in from the pane's edge, as a share of the highlight's width.
    let width: Double
    let strength: Float
  }

  private static let highlightRings = [
    HighlightRing(width: 1, strength: 0.45),
    HighlightRing(width: 0.5, strength: 1),
  ]
  /// Glass gathers light from this many sigmas around its edge. Frost shows only what is under it.
  private static let glassReach = 2.5
  /// The bleed is gathered from around the pane, up to a distance of this many times
  /// `Material.bleedSigma`.
  private static let bleedReach = 2.0
  /// A lens is at its sharpest only at the very edge, so the grid may be this many times coarser
  /// than the lens's own blur asks for.
  private static let edgeCoarseness = 1.4
  /// About how many rows of pixels are read in each cell, behind a pane and for its bleed. The
  /// other rows are skipped, which cannot be seen after the blur.
  private static let samplesPerCell = 6
  private static let samplesPerBleedCell = 8
  /// In points, the side of a cell when the whole canvas has one colour. Only the highlight then
  /// varies across the pane.
  private static let solidCellSize = 3.0

  /// A group that is clipped to the pane. It holds the material's image, and then its highlight.
  func node(of material: Material, in pane: Pane, _ place: Placement, toLocal: Transform) -> Node {
    let frame = place.transform.apply(pane.bounds)
    let shown = frame.intersection(place.visible)
    let scale = place.transform.scaleFactor

    guard let grid = grid(for: material, behind: shown, scale: scale),
      let images = recipe(of: material, in: pane, on: grid, place)?.images
    else {
      // The stage is the part of the canvas from which effects may take colours. This pane lies
      // outside it, and so shows only the material's base colour.
      let color = ToneMap(material.tone, base: material.base)(.zero)
      let flat = EffectImage(bitmap: Bitmap(width: 1, height: 1, fill: color), frame: frame)
      lastMaterial = flat
      return .group(clip: pane.path(), [flat.node(toLocal)])
    }

    let image = EffectImage(bitmap: images.body, frame: grid.frame)
      .extended(toCover: shown, cellSize: grid.cellSize)
    lastMaterial = image

    var nodes = [image.node(toLocal)]
    if let light = images.light {
      nodes += Self.rings(of: EffectImage(bitmap: light, frame: grid.frame), in: pane, toLocal)
    }
    return .group(clip: pane.path(), nodes)
  }

  /// The grid on which the material is worked out. It covers `shown`, the visible part of the pane,
  /// and for glass a margin too. Nil if that area lies outside the stage.
  private func grid(for material: Material, behind shown: Rect, scale: Double) -> CoarseGrid? {
    let sigma = material.sigma * scale
    var sharpestSigma = sigma
    var reach = 0.0
    if let lens = material.lens {
      sharpestSigma = min(sigma, lens.sigma * scale * Self.edgeCoarseness)
      reach = sigma * Self.glassReach
    }

    guard let area = PixelRect(covering: shown.grown(by: reach).intersection(stage)) else {
      return nil
    }
    guard solidPixel == nil else {
      return CoarseGrid(area: area, cellSize: max(1, (Self.solidCellSize * scale).saturatedInt))
    }
    return CoarseGrid(area: area, forSigma: sharpestSigma)
  }

  private func recipe(of material: Material, in pane: Pane, on grid: CoarseGrid, _ place: Placement)
    -> MaterialRecipe?
  {
    guard let behind = cells(of: grid, samplesPerCell: Self.samplesPerCell) else { return nil }

    let scale = place.transform.scaleFactor
    var recipe = MaterialRecipe(
      material: material, pane: pane, toGrid: place.transform.then(grid.fromCanvas),
      pixelsPerPoint: scale, cellSize: grid.cellSize, behind: behind)
    if material.bleed > 0, solidPixel == nil {
      recipe.surroundings = surroundings(of: grid, scale: scale)
    }
    return recipe
  }

  /// The wide area around the grid, from which the bleed is made.
  private func surroundings(of grid: CoarseGrid, scale: Double) -> MaterialRecipe.Surroundings? {
    let sigma = Material.bleedSigma * scale
    let reach = grid.frame.grown(by: Self.bleedReach * sigma).intersection(stage)
    guard let area = PixelRect(covering: reach) else { return nil }

    let wideGrid = CoarseGrid(area: area, forSigma: sigma)
    guard let around = cells(of: wideGrid, samplesPerCell: Self.samplesPerBleedCell) else {
      return nil
    }

    let behind = Rect(0, 0, Double(grid.columns), Double(grid.rows))
    return MaterialRecipe.Surroundings(
      cells: around, cellSize: wideGrid.cellSize,
      fromBehind: .mapping(behind, to: wideGrid.fromCanvas.apply(grid.frame)))
  }

  /// What is drawn so far, averaged into the grid's cells.
  private func cells(of grid: CoarseGrid, samplesPerCell: Int) -> Bitmap? {
    if let solidPixel { return Bitmap(width: grid.columns, height: grid.rows, fill: solidPixel) }

    let step = max(1, grid.cellSize / samplesPerCell)
    return read { pixels in pixels.reduced(grid.area, by: grid.cellSize, rowStep: step) }
  }

  /// One copy of the highlight's image for each ring, clipped to that ring.
  private static func rings(of light: EffectImage, in pane: Pane, _ toLocal: Transform) -> [Node] {
    highlightRings.map { ring in
      var image = light
      if ring.strength != 1 { image.bitmap = light.bitmap.faded(ring.strength) }

      let innerEdge = pane.path(inset: Material.Highlight.width * ring.width)
      let outsideInnerEdge = innerEdge.toggling(pane.bounds)
      return .group(clip: outsideInnerEdge, [image.node(toLocal)])
    }
  }
}

extension Bitmap {
  fileprivate func faded(_ factor: Float) -> Bitmap {
    // Most of a highlight's pixels are clear, and are passed over for speed.
    let faded = pixels.map { pixel in pixel == 0 ? 0 : pack(unpack(pixel) * factor) }
    return Bitmap(width: width, height: height, pixels: faded)
  }
}

extension EffectImage {
  /// The image with its edge pixels repeated outward, until it covers `rect`. This is needed when a
  /// pane reaches past the stage, where there are no pixels to read.
  fileprivate func extended(toCover rect: Rect, cellSize: Int) -> EffectImage {
    let cell = Double(cellSize)
    func cells(toSpan gap: Double) -> Int { max(0, (gap / cell).rounded(.up).saturatedInt) }

    let left = cells(toSpan: frame.minX - rect.minX)
    let top = cells(toSpan: frame.minY - rect.minY)
    let width = left + bitmap.width + cells(toSpan: rect.maxX - frame.maxX)
    let height = top + bitmap.height + cells(toSpan: rect.maxY - frame.maxY)
    if width == bitmap.width, height == bitmap.height { return self }

    var larger = Bitmap(width: width, height: height)
    for y in 0..<height {
      let sourceY = (y - top).clamped(0, bitmap.height - 1)
      for x in 0..<width {
        larger[x, y] = bitmap[(x - left).clamped(0, bitmap.width - 1), sourceY]
      }
    }

    let origin = frame.origin - Point(Double(left), Double(top)) * cell
    return EffectImage(bitmap: larger, frame: Rect(origin: origin, size: larger.bounds.size * cell))
  }
}
