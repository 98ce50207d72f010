import PlatterCore
import PlatterPicture

/// All the inputs of a material's image, and the code that makes the image from them. A material is
/// frost or glass, such as a menu's background, and its pane is the shape that it fills. The work
/// is done on a coarse grid, whose cells are squares of pixels.
///
/// The recipe is also the key of a cache. The translations of a scene mostly have the same pane
/// over the same screen, and so share one image.
struct MaterialRecipe: Hashable, Sendable {
  /// A wide area around the pane, on a coarser grid of its own. Large glass mixes in a very wide
  /// blur of this area, which is called the bleed.
  struct Surroundings: Equatable, Sendable {
    let cells: Bitmap
    let cellSize: Int
    /// Maps the grid of `behind` to the grid of `cells`.
    let fromBehind: Transform
  }

  /// The results, each with one pixel for each cell.
  struct Images: Sendable {
    let body: Bitmap
    /// The highlight along the edge. Nil if the material has none.
    let light: Bitmap?
  }

  let material: Material
  let pane: Pane
  /// Maps the pane to the cells.
  let toGrid: Transform
  let pixelsPerPoint: Double
  /// The side of a cell, in pixels.
  let cellSize: Int
  /// What is drawn behind the pane, with one pixel for each cell.
  let behind: Bitmap
  /// Nil if the material has no bleed, or the surroundings are no different from `behind`.
  var surroundings: Surroundings?

  /// The cache's capacity and its entries' sizes are counted in cells. A cell takes about 12 bytes.
  private static let cache = Memo<MaterialRecipe, Images>(capacity: 600_000) { recipe, _ in
    let overhead = 1_000
    return overhead + recipe.behind.pixels.count
  }

  /// The hash leaves out the pixels, because `==` compares them more quickly than they can be
  /// hashed.
  func hash(into hasher: inout Hasher) {
    hasher.combine(material)
    hasher.combine(pane)
  }

  var images: Images {
    Self.cache.value(for: self) {
      let body = body()
      let field = EdgeField(pane, toGrid, leastRadius: 0)
      return Images(body: body, light: material.highlight.map { body.light(of: $0, along: field) })
    }
  }

  /// Blurs what is behind the pane, changes its tone, and refracts it along the edge of glass.
  private func body() -> Bitmap {
    let tone = ToneMap(material.tone, base: material.base)
    if surroundings == nil, let pixel = behind.solidPixel {
      // One colour stays the same, however it is blurred or bent.
      return Bitmap(width: behind.width, height: behind.height, fill: tone(unpack(pixel)))
    }

    var plane = Plane(behind)
    if let surroundings {
      let wide = blur(Plane(surroundings.cells), by: Material.bleedSigma, in: surroundings.cellSize)
      plane.mix(with: wide, Float(material.bleed), toOther: surroundings.fromBehind)
    }

    let blurred = blur(plane, by: material.sigma, in: cellSize)
    var bitmap = blurred.bitmap { cell in tone(cell[0], cell[1], cell[2], cell[3]) }
    if let lens = material.lens {
      let rim = blur(plane, by: lens.sigma, in: cellSize)
      bitmap.refract(through: lens, of: pane, toGrid, body: blurred, rim: rim, tone: tone)
    }
    return bitmap
  }

  /// `sigma` is in points.
  private func blur(_ plane: Plane, by sigma: Double, in cellSize: Int) -> Plane {
    plane.blurred(sigma: sigma * pixelsPerPoint, cellSize: cellSize, repeatsEdges: false)
  }
}
