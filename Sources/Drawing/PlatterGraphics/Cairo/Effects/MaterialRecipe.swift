import PlatterCore
import PlatterPicture

/// Everything that a material's image is worked out from. A scene's languages mostly have the same
/// pane over the same screen, and so share one image.
struct MaterialRecipe: Hashable, Sendable {
  /// What lies far around the pane, on a grid of its own.
  struct Surroundings: Equatable, Sendable {
    let cells: Bitmap
    let cellSize: Int
    /// Maps the cells behind the pane to these.
    let fromBehind: Transform
  }

  /// Both have one pixel for each cell.
  struct Images: Sendable {
    let body: Bitmap
    /// Nil unless the material has a highlight.
    let light: Bitmap?
  }

  let material: Material
  let pane: Pane
  /// Maps the pane to the cells.
  let toGrid: Transform
  let pixelsPerPoint: Double
  /// In pixels.
  let cellSize: Int
  /// What is drawn behind the pane, with one pixel for each cell.
  let behind: Bitmap
  /// Nil if the material has no bleed, or the surroundings are no different from `behind`.
  var surroundings: Surroundings?

  /// The sizes are in cells. An entry takes about 12 bytes for each.
  private static let known = Memo<MaterialRecipe, Images>(capacity: 600_000) { recipe, _ in
    let leastSize = 1_000
    return leastSize + recipe.behind.pixels.count
  }

  /// The pixels are left out, because comparing them is quicker than hashing them.
  func hash(into hasher: inout Hasher) {
    hasher.combine(material)
    hasher.combine(pane)
  }

  var images: Images {
    Self.known.value(for: self) {
      let body = body()
      let field = EdgeField(pane, toGrid, leastRadius: 0)
      return Images(body: body, light: material.highlight.map { body.light(of: $0, along: field) })
    }
  }

  private func body() -> Bitmap {
    let tone = ToneMap(material.tone, base: material.base)
    if surroundings == nil, let pixel = behind.plainPixel {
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
