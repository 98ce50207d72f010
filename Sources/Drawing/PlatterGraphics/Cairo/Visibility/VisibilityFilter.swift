import PlatterCore
import PlatterPicture

/// Removes everything that is hidden from a picture, so that nobody can extract more from an SVG or
/// a PDF than from a PNG. The picture must be baked, which replaces its effects with images.
///
/// A fine grid is laid over the viewport, and the nodes are visited from front to back. A node
/// shows in the cells that lie inside its clips and under nothing opaque. A shape that shows
/// nowhere is dropped, text loses its hidden letters, and an image loses its hidden pixels. The
/// opaque part of each node that stays is recorded as a "cover", which hides the nodes behind it.
///
/// Blurs and frosted glass need no rule of their own. Baking has replaced a blur with an image of
/// the blurred content, and glass with an opaque image, which is a cover like any other.
package struct VisibilityFilter {
  /// The transform, clip and opacity that a node inherits from the groups around it.
  struct Context {
    var toCells: Transform
    var clip: Area
    var opacity = 1.0
  }

  /// A multiple of every device's scale, so that a screenshot's pixels are whole cells.
  private static let usualCellsPerPoint = 12.0
  /// Keeps the grid small for a huge picture that is drawn at a tiny scale.
  private static let mostCellsPerPixel = 16.0
  /// Half of one level in 255. An alpha this near to 0 or 1 draws the same pixels as 0 or 1.
  private static let alphaTolerance = 0.5 / 255
  /// In points. A stroke of up to this width, such as a border or a line of an icon, does not count
  /// as a cover.
  private static let widestIgnoredStroke = 2.0

  private let cellsPerPoint: Double
  private let keepsLayersMovable: Bool
  private let images: ImageRedactor
  private var covers: Covers
  /// The text of every run that has been kept so far.
  var shownText: [String] = []

  /// Filters the pictures of one file together, so that they still share their images.
  ///
  /// With `keepsLayersMovable`, what lies behind a group that is marked as movable is kept, so that
  /// moving the group in an editor leaves no hole.
  package static func apply(to pictures: [Picture], keepsLayersMovable: Bool = false) -> [Picture] {
    let images = ImageRedactor()
    var pictures = pictures
    for index in pictures.indices {
      var filter = VisibilityFilter(
        for: pictures[index], keepsLayersMovable: keepsLayersMovable, images: images)
      pictures[index].nodes = filter.visibleNodes(of: pictures[index])
    }

    // Only now is it known which pixels of an image show in any of its places.
    for index in pictures.indices {
      pictures[index].nodes = images.redacting(pictures[index].nodes)
    }
    return pictures
  }

  private init(for picture: Picture, keepsLayersMovable: Bool, images: ImageRedactor) {
    cellsPerPoint = min(Self.usualCellsPerPoint, Self.mostCellsPerPixel * picture.scale)
    self.keepsLayersMovable = keepsLayersMovable
    self.images = images
    covers = Covers(on: Rect(size: picture.viewport.size * cellsPerPoint))
  }

  private mutating func visibleNodes(of picture: Picture) -> [Node] {
    let toCells = Transform.translation(picture.viewport.origin * -1).then(.scale(cellsPerPoint))
    let grid = toCells.apply(picture.viewport)
    let wholeGrid = Area(bounds: grid) { Region([PixelRect(centersIn: grid)]) }
    return visibleParts(of: picture.nodes, in: Context(toCells: toCells, clip: wholeGrid))
  }

  // MARK: Nodes

  mutating func visibleParts(of nodes: [Node], in context: Context) -> [Node] {
    var frontToBack: [Node] = []
    for node in nodes.reversed() {
      frontToBack += visibleParts(of: node, in: context).reversed()
    }
    return frontToBack.reversed()
  }

  private mutating func visibleParts(of node: Node, in context: Context) -> [Node] {
    switch node {
    case .group(let group): visibleParts(of: group, in: context)
    case .shape(let shape): keeps(shape, in: context) ? [node] : []
    case .text(let run): visibleParts(of: run, in: context)
    case .image(let image): keeps(image, in: context) ? [node] : []
    case .effect: []
    }
  }

  private mutating func visibleParts(of group: Group, in outer: Context) -> [Node] {
    var context = outer
    context.toCells = group.transform.then(outer.toCells)
    context.opacity *= group.opacity
    if let clip = group.clip {
      context.clip = area(of: Shape(clip, .color(.black)), in: context)
    }
    // An eraser is a shape that is cut out of the group. It is filled if it has no stroke width.
    for eraser in group.erasers where eraser.strokeWidth == nil {
      context.clip = context.clip.subtracting(area(of: eraser, in: context))
    }

    let coverCountBefore = covers.count
    let textCountBefore = shownText.count
    var shown = group
    shown.children = visibleParts(of: group.children, in: context)

    // The children's covers must not hide what is behind the group in three cases. The group may be
    // translucent. It may have stroked erasers, which were not taken out of the clip above and so
    // are wrongly part of the covers. Or a designer may move it.
    let hasStrokedErasers = group.erasers.contains { $0.strokeWidth != nil }
    let isSolid = Self.isOpaque(alpha: group.opacity) && !hasStrokedErasers
    let mayMove = keepsLayersMovable && group.isMovable
    if !isSolid || mayMove { covers.keepFirst(coverCountBefore) }

    // A group's name may quote its text, and must not give away text that is hidden.
    let textShownInGroup = shownText[textCountBefore...]
    let showsAllOfItsName = group.quotedText.allSatisfy(textShownInGroup.contains)
    if !showsAllOfItsName { shown.name = nil }
    return shown.children.isEmpty ? [] : [.group(shown)]
  }

  /// Whether any of the shape shows. If so, its opaque part is also added to the covers.
  private mutating func keeps(_ shape: Shape, in context: Context) -> Bool {
    guard shape.paint.colors.contains(where: { shows(alpha: $0.alpha, in: context) }) else {
      return false
    }

    let ink = area(of: shape, in: context)
    guard shows(shape, inking: ink, in: context) else { return false }
    addCover(ink, paintedBy: shape, in: context)
    return true
  }

  /// Whether any of `ink`, the area that the shape paints, is not covered.
  private func shows(_ shape: Shape, inking ink: Area, in context: Context) -> Bool {
    let box = clippedCells(under: shape.bounds, in: context)
    let coversOverIt = covers.overlapping(ink.bounds)
    guard !coversOverIt.isEmpty else { return !box.isEmpty }

    // Finding the cells of a stroke is costly, and a very thin shape may miss every cell's centre.
    // For these two, the bounding box is tested instead.
    let testsExactCells = shape.strokeWidth == nil && !ink.cells.isEmpty
    let cells = testsExactCells ? ink.cells : box
    if !uncovered(cells).isEmpty { return true }

    // Where two covers meet within a pixel, a viewer lets a hairline of the background through. So
    // a background, which here means any rounded rect, is kept if such a joint runs across it.
    //
    // `interior` shrinks a region by one cell. Each cover is shrunk once, to open the joints. The
    // background is shrunk twice, so that the gap along its own edge does not count as a joint.
    guard shape.roundedRect != nil else { return false }
    let shrunkenCovers = Region.union(of: coversOverIt.map(\.cells.interior)[...])
    return !cells.interior.interior.subtracting(shrunkenCovers).isEmpty
  }

  /// Whether any of the image shows. If so, its visible pixels are noted, and its opaque part is
  /// added to the covers.
  private mutating func keeps(_ image: PlacedImage, in context: Context) -> Bool {
    guard shows(alpha: image.tint?.alpha ?? 1, in: context) else { return false }

    let cells = visibleCells(under: image.frame, in: context)
    guard images.keepPixels(of: image, under: cells, toCells: context.toCells) else { return false }
    addCover(paintedBy: image, in: context)
    return true
  }

  // MARK: Cells

  func shows(alpha: Double, in context: Context) -> Bool {
    alpha * context.opacity > Self.alphaTolerance
  }

  static func isOpaque(alpha: Double) -> Bool { alpha >= 1 - alphaTolerance }

  /// The cells inside the clip that a rect touches.
  private func clippedCells(under rect: Rect, in context: Context) -> Region {
    let bounds = context.toCells.apply(rect).intersection(context.clip.bounds)
    return Region(covering: bounds).intersection(context.clip.cells)
  }

  func visibleCells(under rect: Rect, in context: Context) -> Region {
    uncovered(clippedCells(under: rect, in: context))
  }

  private func uncovered(_ cells: Region) -> Region {
    let coversOverThem = covers.overlapping(cells.bounds).map(\.cells)
    return cells.subtracting(.union(of: coversOverThem[...]))
  }

  /// What the shape paints inside the clip.
  func area(of shape: Shape, in context: Context) -> Area {
    let bounds = context.toCells.apply(shape.bounds).intersection(context.clip.bounds)
    return Area(bounds: bounds) {
      Region(shape, toCells: context.toCells, within: bounds).intersection(context.clip.cells)
    }
  }

  // MARK: Covers

  mutating func addCover(_ ink: Area, paintedBy shape: Shape, in context: Context) {
    guard shape.paint.colors.allSatisfy({ Self.isOpaque(alpha: $0.alpha) }) else { return }
    if let width = shape.strokeWidth, width <= Self.widestIgnoredStroke { return }
    covers.add(ink)
  }

  mutating func addCover(paintedBy placed: PlacedImage, in context: Context) {
    guard Self.isOpaque(alpha: placed.tint?.alpha ?? 1) else { return }

    let bitmap = placed.image.bitmap
    let toCells = Transform.mapping(bitmap.bounds, to: placed.frame).then(context.toCells)
    let bounds = toCells.apply(bitmap.bounds).intersection(context.clip.bounds)
    let opaquePart = Area(bounds: bounds) {
      Region(opaquePartOf: bitmap, toCells: toCells, within: bounds)
        .intersection(context.clip.cells)
    }
    covers.add(opaquePart)
  }
}
