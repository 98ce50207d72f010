import PlatterCore

/// A part of a picture, as a set of cells in the grid that the `VisibilityFilter` lays over it. The
/// cells are computed lazily, because a test of the bounding box is usually enough.
final class Area {
  let bounds: Rect
  private let findCells: () -> Region
  private(set) lazy var cells = findCells()

  init(bounds: Rect, cells: @escaping () -> Region) {
    self.bounds = bounds
    findCells = cells
  }

  func subtracting(_ other: Area) -> Area {
    Area(bounds: bounds) { self.cells.subtracting(other.cells) }
  }
}

/// The covers found so far. The `VisibilityFilter` visits a picture's nodes from front to back, and
/// a cover is an opaque area that hides the nodes behind it.
///
/// This is a spatial index. The picture is divided into tiles, and each area is listed under the
/// tiles that it touches. On a screen of thousands of views, each view is then compared only with
/// the areas near it.
struct Covers {
  private static let tilesPerSide = 16

  private let grid: Rect
  private var areas: [Area] = []
  /// For each tile, the indices in `areas` of the areas that touch the tile, in rising order.
  private var tiles = [[Int]](repeating: [], count: tilesPerSide * tilesPerSide)

  init(on grid: Rect) { self.grid = grid }

  var count: Int { areas.count }

  mutating func add(_ area: Area) {
    for tile in tiles(under: area.bounds) { tiles[tile].append(areas.count) }
    areas.append(area)
  }

  /// Forgets all but the first `count` areas that were added.
  mutating func keepFirst(_ count: Int) {
    while areas.count > count {
      // The newest area is also the last entry in each of its tiles.
      let newest = areas.removeLast()
      for tile in tiles(under: newest.bounds) { tiles[tile].removeLast() }
    }
  }

  func overlapping(_ rect: Rect) -> [Area] {
    let nearby = Set(tiles(under: rect).lazy.flatMap { tiles[$0] })
    return nearby.sorted().map { areas[$0] }.filter { $0.bounds.overlaps(rect) }
  }

  private func tiles(under rect: Rect) -> [Int] {
    func index(at share: Double) -> Int {
      (share * Double(Self.tilesPerSide)).saturatedInt.clamped(0, Self.tilesPerSide - 1)
    }
    let columns = index(at: rect.minX / grid.width)..<(index(at: rect.maxX / grid.width) + 1)
    let rows = index(at: rect.minY / grid.height)..<(index(at: rect.maxY / grid.height) + 1)
    return rows.flatMap { row in columns.map { column in row * Self.tilesPerSide + column } }
  }
}
