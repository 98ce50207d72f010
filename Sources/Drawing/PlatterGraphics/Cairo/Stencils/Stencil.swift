/// A coverage mask: how much of each pixel a shape covers, stored as runs along the rows of the
/// canvas. Once a shape has a stencil, filling it or clipping to it needs no geometry.
struct Stencil: Sendable {
  /// Neighbouring pixels of one row that are equally covered.
  struct Run {
    let x: Int
    let y: Int
    let length: Int
    /// From 0 to 255.
    let coverage: UInt64

    var maxX: Int { x &+ length }
  }

  /// A run in eight bytes, measured from the corner of `area`.
  private struct StoredRun {
    let x: UInt16
    let y: UInt16
    let length: UInt16
    let coverage: UInt8
  }

  /// Coverage is rounded to a multiple of this, which gives an edge 16 shades. The eye cannot tell
  /// that from 256, and a simple picture then has few enough colours for a PNG with a palette.
  private static let coverageStep = 17

  /// Moving the area moves the whole stencil.
  var area: PixelRect
  /// From the top down, and in each row from left to right.
  private var runs: [StoredRun] = []

  var runCount: Int { runs.count }

  private init(emptyIn area: PixelRect) {
    self.area = area
  }

  init(filling area: PixelRect) {
    self.area = area
    runs.reserveCapacity(area.height)
    for y in area.y..<area.maxY {
      append(Run(x: area.x, y: y, length: area.width, coverage: 255))
    }
  }

  /// From a mask with one byte of coverage for each pixel.
  init(mask: UnsafePointer<UInt8>, width: Int, height: Int, bytesPerRow: Int) {
    area = PixelRect(x: 0, y: 0, width: width, height: height)
    for y in 0..<height {
      let row = mask + y * bytesPerRow
      var x = 0
      while x < width {
        let length = Self.lengthOfRun(at: row + x, atMost: width &- x)
        let steps = (Int(row[x]) &+ Self.coverageStep / 2) / Self.coverageStep
        if steps > 0 {
          append(Run(x: x, y: y, length: length, coverage: UInt64(steps &* Self.coverageStep)))
        }
        x &+= length
      }
    }
  }

  /// How many consecutive bytes equal the first byte. Most runs are long, so eight bytes are
  /// compared at a time.
  @inline(__always)
  private static func lengthOfRun(at start: UnsafePointer<UInt8>, atMost limit: Int) -> Int {
    let eightOfFirst = UInt64(start[0]) &* 0x0101_0101_0101_0101
    var length = 0
    while length &+ 8 <= limit,
      UnsafeRawPointer(start + length).loadUnaligned(as: UInt64.self) == eightOfFirst
    {
      length &+= 8
    }
    while length < limit, start[length] == start[0] { length &+= 1 }
    return length
  }

  @inline(__always)
  private mutating func append(_ run: Run) {
    runs.append(
      StoredRun(
        x: UInt16(run.x - area.x), y: UInt16(run.y - area.y), length: UInt16(run.length),
        coverage: UInt8(run.coverage)))
  }

  @inline(__always)
  private subscript(index: Int) -> Run {
    let run = runs[index]
    return Run(
      x: area.x &+ Int(run.x), y: area.y &+ Int(run.y), length: Int(run.length),
      coverage: UInt64(run.coverage))
  }

  /// Visits the parts of the runs that lie within `limits`.
  @inline(__always)
  func forEachRun(within limits: PixelRect, _ visit: (Run) -> Void) {
    let right = limits.maxX
    let bottom = limits.maxY

    var index = firstIndex(fromRow: limits.y)
    while index < runs.count {
      let run = self[index]
      guard run.y < bottom else { return }

      // `min` and `max` are generic, and would make this loop slow in a debug build.
      let start = run.x > limits.x ? run.x : limits.x
      let end = run.maxX < right ? run.maxX : right
      if start < end {
        visit(Run(x: start, y: run.y, length: end &- start, coverage: run.coverage))
      }
      index &+= 1
    }
  }

  /// The pixels that both stencils cover.
  func intersection(_ other: Stencil) -> Stencil {
    var result = Stencil(emptyIn: area)
    result.runs.reserveCapacity(runs.count)

    // Both lists are in the same order, so one pass through each finds all the runs that overlap.
    var ownIndex = 0
    var otherIndex = other.firstIndex(fromRow: area.y)
    while ownIndex < runs.count, otherIndex < other.runs.count {
      let own = self[ownIndex]
      let theirs = other[otherIndex]

      let start = max(own.x, theirs.x)
      let end = min(own.maxX, theirs.maxX)
      if own.y == theirs.y, start < end {
        let coverage = (own.coverage * theirs.coverage + 127) / 255
        result.append(Run(x: start, y: own.y, length: end - start, coverage: coverage))
      }

      let ownEndsFirst = own.y == theirs.y ? own.maxX <= theirs.maxX : own.y < theirs.y
      if ownEndsFirst { ownIndex += 1 } else { otherIndex += 1 }
    }
    return result
  }

  /// The index of the first run in this row or below it, found by binary search.
  private func firstIndex(fromRow row: Int) -> Int {
    guard row > area.y else { return 0 }

    var low = 0
    var high = runs.count
    while low < high {
      let middle = (low + high) / 2
      if self[middle].y < row { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
