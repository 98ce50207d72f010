import PlatterCore
import PlatterPicture

extension Canvas {
  func material(_ material: Material, in shape: RoundedRect, _ place: Placement) -> Layer? {
    let scale = place.transform.scaleFactor
    let frame = place.transform.apply(shape.rect)
    let sigma = material.sigma * scale
    let sharpest = min(sigma, (material.lens?.sigma ?? .infinity) * scale * 1.4)
    let shown = frame.intersection(place.visible)
    let tone = ToneMap(material)
    // Frost shows only what is under it. Glass also gathers light from around its edge.
    let reach = material.lens == nil ? 0 : sigma * 2.5
    let grid = PixelRect(covering: shown.grown(by: reach).intersection(stage))
      .map { Grid(area: $0, reduction: Plane.reduction(forSigma: sharpest)) }
    guard let grid,
      let behind = read({
        $0.reduced(grid.area, by: grid.reduction, step: max(1, grid.reduction / 6))
      })
    else {
      return Layer(bitmap: Bitmap(width: 1, height: 1, fill: tone(0, 0, 0, 0)), frame: frame)
    }
    let (plane, reduction) = (Plane(behind), grid.reduction)
    let blurred = plane.blurred(sigma: sigma, reduction: reduction)
    var bitmap = blurred.bitmap { tone($0[0], $0[1], $0[2], $0[3]) }
    if let lens = material.lens {
      let cells = scale / Double(reduction)
      let pane = RoundedRect(grid.fromCanvas.apply(frame), radius: shape.radius * cells)
      let depth = min(lens.depth * cells, min(pane.rect.width, pane.rect.height) / 2)
      let sharper = plane.blurred(sigma: lens.sigma * scale, reduction: reduction)
      bitmap.bendEdge(of: pane, depth: depth, reach: depth * lens.reach / lens.depth) {
        source, nearness in
        let inner = blurred.sample(source)
        let color = inner + (sharper.sample(source) - inner) * nearness
        return tone(color[0], color[1], color[2], color[3])
      }
    }
    return Layer(bitmap: bitmap, frame: grid.frame).extended(toCover: shown, cell: reduction)
  }
}

/// A material's change of tone, for premultiplied channels of 0 to 255.
private struct ToneMap {
  private let levels: [Float]
  private let saturation: Float
  private let base: (blue: Float, green: Float, red: Float)

  init(_ material: Material) {
    levels = (0...256).map { Float(material.tone(Double($0))) }
    saturation = Float(material.saturation)
    base = (Float(material.base.blue), Float(material.base.green), Float(material.base.red))
  }

  func callAsFunction(_ blue: Float, _ green: Float, _ red: Float, _ alpha: Float) -> UInt32 {
    let gap = 255 - alpha
    let (blue, green, red) = (
      blue + base.blue * gap, green + base.green * gap, red + base.red * gap
    )
    let luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    let index = luma > 0 ? (luma < 255 ? Int(luma) : 255) : 0
    let level = levels[index] + (levels[index + 1] - levels[index]) * (luma - Float(index))
    let shift = level - saturation * luma
    return pack(
      shift + saturation * blue, shift + saturation * green, shift + saturation * red, 255)
  }
}

extension Bitmap {
  /// Redraws the pixels within `depth` of the pane's edge from further in, as thick glass does.
  /// `pixel` gets the point to show, and how near the edge it is, from 0 to 1.
  fileprivate mutating func bendEdge(
    of pane: RoundedRect, depth: Double, reach: Double, pixel: (Point, Float) -> UInt32
  ) {
    guard depth > 0 else { return }
    // A radius under the depth would put a crease along each corner's diagonal.
    let radius = max(pane.radius, depth)
    let core = pane.rect.grown(by: -radius)
    for y in 0..<height {
      for x in 0..<width {
        let point = Point(Double(x) + 0.5, Double(y) + 0.5)
        let outward =
          point
          - Point(point.x.clamped(core.minX, core.maxX), point.y.clamped(core.minY, core.maxY))
        let distance = outward.length
        let nearness = min(1, 1 - (radius - distance) / depth)
        guard nearness > 0, distance > 0, distance < radius + 3 else { continue }
        let shift = reach * nearness * nearness
        self[x, y] = pixel(point - outward * (shift / distance), Float(nearness))
      }
    }
  }
}

extension Layer {
  /// With its edge pixels repeated outward, for a material that hangs off the stage.
  fileprivate func extended(toCover rect: Rect, cell: Int) -> Layer {
    let size = Double(cell)
    let margins = [
      frame.x - rect.x, frame.y - rect.y, rect.maxX - frame.maxX, rect.maxY - frame.maxY,
    ]
    .map { max(0, ($0 / size).rounded(.up).saturatedInt) }
    guard margins != [0, 0, 0, 0] else { return self }
    var wider = Bitmap(
      width: margins[0] + bitmap.width + margins[2], height: margins[1] + bitmap.height + margins[3]
    )
    for y in 0..<wider.height {
      for x in 0..<wider.width {
        wider[x, y] =
          bitmap[
            (x - margins[0]).clamped(0, bitmap.width - 1),
            (y - margins[1]).clamped(0, bitmap.height - 1)]
      }
    }
    return Layer(
      bitmap: wider,
      frame: Rect(
        frame.x - Double(margins[0]) * size, frame.y - Double(margins[1]) * size,
        Double(wider.width) * size, Double(wider.height) * size))
  }
}
