import CCairo
import PlatterCore

/// A set of cells on a grid, such as the pixels of an image. It wraps Cairo's region type, which
/// stores the set as rects. A region is immutable.
final class Region {
  private let handle: OpaquePointer?

  /// The rects may overlap.
  init(_ rects: [PixelRect]) {
    let boxes = rects.filter { !$0.isEmpty }.map(cairo_rectangle_int_t.init)
    handle = cairo_region_create_rectangles(boxes, Int32(boxes.count))
  }

  /// The cells that the rect touches.
  convenience init(covering rect: Rect) {
    guard let cells = PixelRect(covering: rect) else {
      self.init([])
      return
    }
    self.init([cells])
  }

  private init(copying other: Region) {
    handle = cairo_region_copy(other.handle)
  }

  deinit { cairo_region_destroy(handle) }

  /// Joins each half of the list, and then the two results. Adding the regions one by one would
  /// take quadratic time.
  static func union(of regions: ArraySlice<Region>) -> Region {
    guard regions.count > 1 else { return regions.first ?? Region([]) }

    let middle = regions.startIndex + regions.count / 2
    return union(of: regions[..<middle]).union(union(of: regions[middle...]))
  }

  var isEmpty: Bool { cairo_region_is_empty(handle) != 0 }

  var bounds: Rect {
    var box = cairo_rectangle_int_t()
    cairo_region_get_extents(handle, &box)
    return PixelRect(box).rect
  }

  /// Rects that do not overlap, from top to bottom.
  var rects: [PixelRect] {
    (0..<cairo_region_num_rectangles(handle)).map { index in
      var box = cairo_rectangle_int_t()
      cairo_region_get_rectangle(handle, index, &box)
      return PixelRect(box)
    }
  }

  var cellCount: Double {
    rects.reduce(0) { count, cells in count + cells.rect.area }
  }

  func union(_ other: Region) -> Region {
    let result = Region(copying: self)
    cairo_region_union(result.handle, other.handle)
    return result
  }

  func intersection(_ other: Region) -> Region {
    let result = Region(copying: self)
    cairo_region_intersect(result.handle, other.handle)
    return result
  }

  func subtracting(_ other: Region) -> Region {
    let result = Region(copying: self)
    cairo_region_subtract(result.handle, other.handle)
    return result
  }

  func offset(x: Int, y: Int) -> Region {
    let result = Region(copying: self)
    cairo_region_translate(result.handle, Int32(x), Int32(y))
    return result
  }

  /// The region without the cells along its edge.
  var interior: Region {
    // A cell stays if the cells to its upper left and its lower right are in the region too.
    intersection(offset(x: 1, y: 1)).intersection(offset(x: -1, y: -1))
  }
}

extension cairo_rectangle_int_t {
  fileprivate init(_ cells: PixelRect) {
    self.init(
      x: Int32(clamping: cells.x),
      y: Int32(clamping: cells.y),
      width: Int32(clamping: cells.width),
      height: Int32(clamping: cells.height))
  }
}

extension PixelRect {
  fileprivate init(_ box: cairo_rectangle_int_t) {
    self.init(x: Int(box.x), y: Int(box.y), width: Int(box.width), height: Int(box.height))
  }
}
