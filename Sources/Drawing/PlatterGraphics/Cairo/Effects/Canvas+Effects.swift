import PlatterCore
import PlatterPicture

// Turns each kind of effect into plain nodes. Blurs and shadows are worked out in this file.
//
// A blur's width is given by its sigma, the standard deviation of its Gaussian curve. A wide blur
// has no fine detail, so it need not be worked out for every pixel. The content is drawn on a
// `CoarseGrid` whose cells are about a third of a sigma wide, and blurred there as a `Plane` of
// floats. The result is a small image, which is enlarged as it is drawn. The cost thus falls as the
// blur grows.
//
// A shadow is made in the same way from the content's alpha alone, and is then coloured.
extension Canvas {
  /// In pixels. From this sigma on, the content of a blur is halved in size after it is drawn and
  /// before it is blurred.
  private static let leastHalvedSigma = 6.0
  /// A blur spreads nothing visible further than this many sigmas.
  private static let blurReach = 3.0

  func draw(_ effect: Effect, _ place: Placement) {
    if let resolved = resolve(effect, place) { draw(resolved, place) }
  }

  /// The effect as an image or a fill, or nil if it does not show. PNG, SVG and PDF all draw these
  /// same nodes, so they cannot differ.
  func resolve(_ effect: Effect, _ place: Placement) -> Node? {
    defer { if effect.readsCanvas { canvasReadersLeft -= 1 } }
    guard let localBounds = effect.bounds, place.shows(localBounds) else { return nil }
    guard let toLocal = place.transform.inverse else { return nil }
    let onCanvas = place.transform.apply(localBounds)

    switch effect {
    case .blur(let content, let sigma, let veil, _, let mirror):
      let image = blur(content, sigma: sigma, veil: veil, over: onCanvas, mirror: mirror, place)
      guard let image else { return nil }
      if let pixel = image.bitmap.solidPixel, image.bitmap.isOpaque {
        return .fill(localBounds, RGBA(pixel))
      }
      return .group(clip: Path(localBounds), [image.node(toLocal)])
    case .shadow(let shadow, let content):
      return image(of: shadow, castBy: content, over: onCanvas, place)?.node(toLocal)
    case .material(let material, let pane):
      return node(of: material, in: pane, place, toLocal: toLocal)
    case .isolated(let picture):
      return bakedInIsolation(picture)
    case .patch:
      return patch(over: onCanvas, pixelsPerPoint: place.transform.scaleFactor)?.node(toLocal)
    }
  }

  /// Bakes the picture, which replaces its effects with images. That is done on a separate canvas,
  /// so that those effects cannot read this canvas's pixels.
  private func bakedInIsolation(_ picture: Picture) -> Node? {
    do {
      return .group(try Rasterizer.baked(picture).nodes)
    } catch {
      failure = error
      return nil
    }
  }

  /// The blurred content, with the colour `veil` laid over it. Before the blur, everything outside
  /// the rect `mirror` is replaced with a reflection of what is inside.
  private func blur(
    _ content: [Node], sigma: Double, veil: RGBA, over frame: Rect, mirror: Rect, _ place: Placement
  ) -> EffectImage? {
    guard let area = PixelRect(covering: frame.intersection(bounds)) else { return nil }
    let sigma = sigma * place.transform.scaleFactor

    // Where two shapes meet within a cell, the background leaks through as a seam. To hide such
    // seams, the content is drawn on a grid twice as fine, and the bitmap is then halved.
    let fine = CoarseGrid(area: area, forSigma: sigma / 2)
    var bitmap = fine.bitmap(of: content, place.transform, laterBlurSigma: sigma)
    var grid = fine
    if sigma >= Self.leastHalvedSigma {
      grid = CoarseGrid(area: area, cellSize: 2 * fine.cellSize)
      bitmap = bitmap.halved
    }

    bitmap.reflect(outFrom: place.transform.then(grid.fromCanvas).apply(mirror))
    if let pixel = bitmap.solidPixel {
      // A single colour looks the same when it is blurred.
      let cell = Plane(Bitmap(width: 1, height: 1, fill: pixel))
      return EffectImage(bitmap: cell.bitmap(under: veil), frame: grid.frame)
    }

    let blurred = Plane(bitmap).blurred(sigma: sigma, cellSize: grid.cellSize)
    return EffectImage(bitmap: blurred.bitmap(under: veil), frame: grid.frame)
  }

  private func image(
    of shadow: Shadow, castBy content: [Node], over frame: Rect, _ place: Placement
  )
    -> EffectImage?
  {
    let sigma = shadow.sigma * place.transform.scaleFactor
    let needed = frame.intersection(place.visible.grown(by: sigma * Self.blurReach))
    guard let area = PixelRect(covering: needed) else { return nil }

    let grid = CoarseGrid(area: area, forSigma: sigma)
    let toCanvas = Transform.translation(shadow.offset).then(place.transform)
    let caster = grid.bitmap(of: content, toCanvas, laterBlurSigma: sigma)
    let blurred = Plane(caster, alphaOnly: true).blurred(sigma: sigma, cellSize: grid.cellSize)
    return EffectImage(bitmap: blurred.bitmap(tinted: shadow.color), frame: grid.frame)
  }
}

extension Effect {
  /// Whether the effect takes colours from what is drawn before it.
  fileprivate var readsCanvas: Bool {
    switch self {
    case .material, .patch: true
    case .blur, .shadow, .isolated: false
    }
  }
}

extension [Node] {
  /// How many of the effects take colours from the canvas on which these nodes are drawn.
  var canvasReaderCount: Int {
    reduce(0) { count, node in
      switch node {
      case .group(let group): count + group.children.canvasReaderCount
      case .effect(let effect): effect.readsCanvas ? count + 1 : count
      case .shape, .text, .image: count
      }
    }
  }
}

extension Plane {
  /// The pixels of this plane, with a translucent colour laid over them. The plane must have four
  /// channels.
  fileprivate func bitmap(under veil: RGBA) -> Bitmap {
    let showsThrough = Float(1 - veil.alpha)
    let alpha = Float(veil.alpha * 255)
    let blue = Float(veil.blue) * alpha
    let green = Float(veil.green) * alpha
    let red = Float(veil.red) * alpha

    return bitmap { cell in
      pack(
        cell[0] * showsThrough + blue,
        cell[1] * showsThrough + green,
        cell[2] * showsThrough + red,
        cell[3] * showsThrough + alpha)
    }
  }

  /// A bitmap in `color`, whose alpha is multiplied by each cell's alpha. The plane must have only
  /// the alpha channel.
  fileprivate func bitmap(tinted color: RGBA) -> Bitmap {
    let strength = Float(color.alpha)
    let blue = Float(color.blue)
    let green = Float(color.green)
    let red = Float(color.red)

    return bitmap { cell in
      let alpha = cell[0] * strength
      return pack(blue * alpha, green * alpha, red * alpha, alpha)
    }
  }
}

extension Bitmap {
  /// Replaces all that lies outside the whole pixels of `rect` with a mirror image of the inside.
  fileprivate mutating func reflect(outFrom rect: Rect) {
    let sourceColumns = Self.reflectedIndices(count: width, from: rect.minX, to: rect.maxX)
    let outerColumns = sourceColumns.indices.filter { x in sourceColumns[x] != x }
    for y in 0..<height {
      for x in outerColumns { self[x, y] = self[sourceColumns[x], y] }
    }

    let sourceRows = Self.reflectedIndices(count: height, from: rect.minY, to: rect.maxY)
    for y in 0..<height where sourceRows[y] != y {
      for x in 0..<width { self[x, y] = self[x, sourceRows[y]] }
    }
  }

  /// For each of `count` rows or columns, the index to copy from. An index between `low` and `high`
  /// maps to itself. Any other is reflected inward, as by a mirror at `low` or at `high`.
  private static func reflectedIndices(count: Int, from low: Double, to high: Double) -> [Int] {
    // The slack keeps a rounding error from leaving out a row or column that is just inside.
    let slack = 1e-6
    let first = (low - slack).rounded(.up).saturatedInt.clamped(0, count - 1)
    let last = ((high + slack).rounded(.down).saturatedInt - 1).clamped(first, count - 1)

    return (0..<count).map { index in
      // So `first - 1` copies `first`, `first - 2` copies `first + 1`, and likewise beyond `last`.
      if index < first { return min(2 * first - 1 - index, last) }
      if index > last { return max(2 * last + 1 - index, first) }
      return index
    }
  }
}
