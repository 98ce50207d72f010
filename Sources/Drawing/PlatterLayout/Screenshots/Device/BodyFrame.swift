import PlatterCore

extension PixelGrid {
  /// The frame of the *body*: the opaque thing in the middle of a picture, such as a phone or a
  /// Mac's window. It leaves out the thing's buttons, its shadow, and a toolbar that floats above
  /// it. It is nil unless the picture's corners are clear or all of one colour.
  func bodyFrame() -> Rect? { BodyFinder(grid: self)?.frame }
}

/// Casts rays outward from the middle of a picture to see where the body ends on each side. The
/// numbers were tuned on simulator windows and framed screenshots.
private struct BodyFinder {
  private let grid: PixelGrid
  /// The colour around the body, or nil if the picture is clear there.
  private let background: UInt32?

  /// How many levels (of a channel's 255) the corners of a plain background may differ by.
  private static let backgroundTolerance = 4
  /// A body differs from a plain background by more levels than this, and its shadow does not.
  private static let shadowContrast = 96
  /// On a clear background, a body has at least this alpha, and its shadow has less.
  private static let bodyAlpha: UInt32 = 250
  /// The rows of the rays to the left and right, in sixteenths of the height.
  private static let rayRows = 3...13
  /// The columns of the rays up and down, in thirty-seconds of the width. They keep to the middle
  /// third, since a phone may fill little of the picture's width.
  private static let rayColumns = 11...21
  /// The rays towards one side are sorted by length, and the ray at this index decides where the
  /// side is. The longer rays are not trusted, because a phone's buttons can lengthen half of them.
  private static let trustedRay = 3

  init?(grid: PixelGrid) {
    self.grid = grid

    // A position past the grid's end gives the last pixel.
    let corners = [
      grid[0, 0], grid[grid.width, 0], grid[0, grid.height], grid[grid.width, grid.height],
    ]
    if corners.allSatisfy(\.isMostlyClear) {
      background = nil
    } else if corners.allSatisfy({ contrast($0, corners[0]) <= Self.backgroundTolerance }) {
      background = corners[0]
    } else {
      return nil
    }
  }

  var frame: Rect? {
    let centerX = grid.width / 2
    let centerY = grid.height / 2
    let rows = Self.rayRows.map { grid.height * $0 / 16 }
    let columns = Self.rayColumns.map { grid.width * $0 / 32 }

    let left = rows.map { y in
      rayLength(limit: centerX + 1) { step in grid[centerX - step, y] }
    }
    let right = rows.map { y in
      rayLength(limit: grid.width - centerX) { step in grid[centerX + step, y] }
    }
    let up = columns.map { x in
      rayLength(limit: centerY + 1) { step in grid[x, centerY - step] }
    }
    let down = columns.map { x in
      rayLength(limit: grid.height - centerY) { step in grid[x, centerY + step] }
    }

    // Every ray counts the pixel that it starts from, hence the 1 on the left and at the top.
    func trusted(_ lengths: [Int]) -> Int { lengths.sorted()[Self.trustedRay] }
    let body = Rect(
      minX: Double(centerX + 1 - trusted(left)), minY: Double(centerY + 1 - trusted(up)),
      maxX: Double(centerX + trusted(right)), maxY: Double(centerY + trusted(down)))
    return body.isEmpty ? nil : body
  }

  /// How many of a ray's pixels lie on the body. `limit` is the ray's length up to the picture's
  /// edge.
  private func rayLength(limit: Int, pixel: (_ step: Int) -> UInt32) -> Int {
    guard let background else {
      return (0..<limit).first { pixel($0).alphaLevel < Self.bodyAlpha } ?? limit
    }

    // The screen may have the background's colour, so this search comes in from the outside.
    let outermost = (0..<limit).last { contrast(pixel($0), background) > Self.shadowContrast }
    return outermost.map { $0 + 1 } ?? 0
  }
}
