import PlatterCore
import PlatterPicture

/// A grid over part of the canvas, in which each cell is a square of pixels. Blurs are worked out
/// with one value for each cell, which is much quicker than one for each pixel.
struct CoarseGrid {
  /// Blurring takes 32 bytes a cell, so a huge picture gets a coarser grid than it asks for.
  private static let mostCells = 8_000_000.0
  /// A blur's sigma is the standard deviation of its Gaussian curve. When the sigma spans this many
  /// cells, the enlarged result differs from a blur of every pixel by less than 1 in 255.
  private static let cellsPerSigma = 3.0
  /// In pixels.
  private static let largestCell = 4096

  let area: PixelRect
  /// The side of a cell, in pixels.
  let cellSize: Int

  init(area: PixelRect, cellSize: Int) {
    let smallestCell = (area.rect.area / Self.mostCells).squareRoot().rounded(.up).saturatedInt
    self.area = area
    self.cellSize = max(cellSize, smallestCell)
  }

  /// The coarsest grid on which a blur of `sigma` pixels still comes out right.
  init(area: PixelRect, forSigma sigma: Double) {
    let cellSize = (sigma / Self.cellsPerSigma).saturatedInt.clamped(1, Self.largestCell)
    self.init(area: area, cellSize: cellSize)
  }

  // Both divisions round up.
  var columns: Int { (area.width - 1) / cellSize + 1 }
  var rows: Int { (area.height - 1) / cellSize + 1 }

  /// Where the cells lie on the canvas. The last ones may reach past the area.
  var frame: Rect {
    Rect(Double(area.x), Double(area.y), Double(columns * cellSize), Double(rows * cellSize))
  }

  /// Maps the canvas's pixels to the grid's cells.
  var fromCanvas: Transform {
    Transform.translation(frame.origin * -1).then(.scale(1 / Double(cellSize)))
  }

  /// Draws the nodes with one pixel for each cell. `laterBlurSigma` is the sigma of the blur that
  /// the bitmap will get afterwards, in pixels of the canvas.
  func bitmap(of nodes: [Node], _ toCanvas: Transform, laterBlurSigma: Double) -> Bitmap {
    Canvas.bitmap(
      of: nodes, toCanvas.then(fromCanvas), width: columns, height: rows,
      laterBlurSigma: laterBlurSigma / Double(cellSize))
  }
}

/// The image that an effect makes. It is usually small, and is enlarged to fill its frame.
struct EffectImage {
  var bitmap: Bitmap
  /// Where the image lies, in the canvas's pixels.
  var frame: Rect

  /// `toLocal` maps the canvas to the coordinates of the group that holds the effect.
  func node(_ toLocal: Transform) -> Node {
    .image(PlacedImage(Image(bitmap), in: toLocal.apply(frame)))
  }
}
