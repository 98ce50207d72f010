import PlatterCore

/// A set of a bitmap's pixels.
struct Mask {
  let width: Int
  let height: Int
  /// One flag for each pixel, row after row.
  var isSet: [Bool]

  /// Pixels of a mask that are connected through their sides.
  struct Component {
    /// Its pixels, as ranges of indices into `isSet`. A *run* is an unbroken stretch of one row.
    var runs: [Range<Int>] = []
    var bounds: Rect
    /// The number of its pixels.
    var area = 0

    func contains(where test: (_ index: Int) -> Bool) -> Bool {
      runs.contains { run in run.contains(where: test) }
    }
  }

  /// The pixels that pass `test`. Without a test the mask is empty.
  init(width: Int, height: Int, where test: (_ x: Int, _ y: Int) -> Bool = { _, _ in false }) {
    self.width = width
    self.height = height

    // Pointers and `while` loops keep this fast in a debug build.
    isSet = [Bool](unsafeUninitializedCapacity: width * height) { buffer, count in
      guard let flags = buffer.baseAddress else { return }
      var y = 0
      while y < height {
        var x = 0
        while x < width {
          flags[y &* width &+ x] = test(x, y)
          x &+= 1
        }
        y &+= 1
      }
      count = width * height
    }
  }

  /// Whether a pixel is in the set. It is false for any position outside the bitmap.
  @inline(__always) subscript(x: Int, y: Int) -> Bool {
    x >= 0 && y >= 0 && x < width && y < height && isSet[y &* width &+ x]
  }

  /// The mask grown by one pixel in every direction, diagonals included.
  var dilated: Mask {
    let widened = Mask(width: width, height: height) { x, y in
      self[x, y] || self[x - 1, y] || self[x + 1, y]
    }
    return Mask(width: width, height: height) { x, y in
      widened[x, y] || widened[x, y - 1] || widened[x, y + 1]
    }
  }

  mutating func insert(_ component: Component) {
    for run in component.runs {
      isSet.replaceSubrange(run, with: repeatElement(true, count: run.count))
    }
  }

  func touchesBorder(_ component: Component) -> Bool {
    let interior = Rect(1, 1, Double(width - 2), Double(height - 2))
    return !interior.contains(component.bounds)
  }

  /// The connected parts of the mask, in the order of their first pixels.
  var components: [Component] {
    var groups = RunGroups()
    findRuns(into: &groups)

    var components: [Component] = []
    // A group's root is its earliest run, so a component is made before its other runs come up.
    var componentOfRoot = [Int](repeating: 0, count: groups.runs.count)
    for (index, run) in groups.runs.enumerated() {
      let x = Double(run.lowerBound % width)
      let y = Double(run.lowerBound / width)
      let rect = Rect(x, y, Double(run.count), 1)

      let root = groups.root(of: index)
      if root == index {
        componentOfRoot[root] = components.count
        components.append(Component(bounds: rect))
      }

      let component = componentOfRoot[root]
      components[component].runs.append(run)
      components[component].bounds = components[component].bounds.union(rect)
      components[component].area += run.count
    }
    return components
  }

  /// Finds the runs of each row, and joins each to the runs that it touches in the row above.
  private func findRuns(into groups: inout RunGroups) {
    isSet.withUnsafeBufferPointer { buffer in
      guard let flags = buffer.baseAddress else { return }

      // Runs before this index lie too far back to touch the current run or any later run.
      var firstInReach = 0
      for y in 0..<height {
        let rowEnd = (y + 1) * width
        var index = y * width
        while index < rowEnd {
          while index < rowEnd, !flags[index] { index &+= 1 }
          let start = index
          while index < rowEnd, flags[index] { index &+= 1 }
          guard index > start else { break }

          let run = groups.add(start..<index)

          // Subtracting `width` from an index gives the pixel above it.
          while groups.runs[firstInReach].upperBound <= start - width { firstInReach += 1 }
          for earlier in firstInReach..<run {
            guard groups.runs[earlier].lowerBound < index - width else { break }
            groups.join(earlier, run)
          }
        }
      }
    }
  }
}

/// Runs of pixels in a union-find structure. The root of each group is its earliest run.
private struct RunGroups {
  private(set) var runs: [Range<Int>] = []
  private var parents: [Int] = []

  /// Adds a run as a group of its own, and returns its index.
  mutating func add(_ run: Range<Int>) -> Int {
    let index = runs.count
    runs.append(run)
    parents.append(index)
    return index
  }

  mutating func join(_ first: Int, _ second: Int) {
    let firstRoot = root(of: first)
    let secondRoot = root(of: second)
    parents[max(firstRoot, secondRoot)] = min(firstRoot, secondRoot)
  }

  mutating func root(of run: Int) -> Int {
    var run = run
    while parents[run] != run {
      // Linking the run to its grandparent shortens the path for the next search.
      parents[run] = parents[parents[run]]
      run = parents[run]
    }
    return run
  }
}
