import PlatterCore
import PlatterGraphics

extension PixelDifference {
  /// The colours of the difference picture, as `0xAARRGGBB`.
  package enum Highlight {
    /// Magenta, for visible changes.
    package static let changed: UInt32 = 0xffe0_0070
    /// Pink, for changes too small to see, as in a shadow. In magenta they would drown out the
    /// visible changes.
    package static let faint: UInt32 = 0xffff_8fc4
    /// Amber, for changes within the tolerance.
    package static let tolerated: UInt32 = 0xffff_b000
    /// Blue, for the stripes where only one of the pictures has pixels.
    package static let unshared: UInt32 = 0xff3c_8cff
  }

  /// A change of fewer levels than this, out of 255, is marked as faint.
  private static let visibleLevels = 16
  /// Subtracting this from a grey pixel lowers its green and blue, which turns it pink.
  private static let tint: UInt32 = 0x00_2814
  private static let white: UInt32 = 0xffff_ffff

  /// The difference picture as a PNG.
  package var pictureFile: [UInt8] { PNG.encodeWithPalette(picture) }

  /// The difference picture: the actual picture in pale grey, with the changed pixels highlighted.
  /// It is also divided into a grid, and each square with a change is tinted, so that a single
  /// pixel can be found in a thumbnail.
  package var picture: Bitmap {
    var picture = blankCanvas
    let squares = changedSquares(of: picture)
    let highlights = (0...255).map(highlight(forChangeOf:))

    let width = picture.width
    let height = picture.height
    picture.pixels.withUnsafeMutableBufferPointer { pixels in
      guard let pixels = pixels.baseAddress else { return }

      for y in 0..<height {
        let row = pixels + y * width
        drawBackground(ofRow: y, on: row, width: width, squares: squares)
        withChanges(inRow: y, over: 0) { changes in
          for x in 0..<sharedWidth where changes[x] > 0 { row[x] = highlights[Int(changes[x])] }
        }
      }
    }
    return picture
  }

  private func changedSquares(of picture: Bitmap) -> SquareGrid {
    var squares = SquareGrid(covering: picture)
    for y in 0..<picture.height {
      withChanges(inRow: y, over: tolerance.levels) { changes in
        squares.mark(inRow: y, width: sharedWidth) { columns in
          columns.contains { x in changes[x] > tolerance.levels }
        }
      }
    }
    return squares
  }

  /// A white canvas that covers both pictures. If one is very wide and the other very tall, that
  /// would be too large, so it covers only the actual picture.
  private var blankCanvas: Bitmap {
    let width = max(expected.width, actual.width)
    let height = max(expected.height, actual.height)
    guard width * height <= Limits.pixels else {
      return Bitmap(width: actual.width, height: actual.height, fill: Self.white)
    }
    return Bitmap(width: width, height: height, fill: Self.white)
  }

  /// Draws one row in pale grey, tints its changed squares, and puts diagonal stripes where only
  /// one picture has pixels.
  private func drawBackground(
    ofRow y: Int, on row: UnsafeMutablePointer<UInt32>, width: Int, squares: SquareGrid
  ) {
    let expectedWidth = y < expected.height ? min(width, expected.width) : 0
    let actualWidth = y < actual.height ? actual.width : 0
    let coveredWidth = max(expectedWidth, actualWidth)

    Self.drawPale(actual, columns: 0..<actualWidth, ofRow: y, on: row)
    Self.drawPale(expected, columns: actualWidth..<coveredWidth, ofRow: y, on: row)
    squares.forEachMarked(inRow: y, width: coveredWidth) { columns in
      for x in columns { row[x] &-= Self.tint }
    }

    let stripePeriod = squares.side
    let stripeWidth = stripePeriod / 4
    let unshared = min(expectedWidth, actualWidth)..<coveredWidth
    for x in unshared where (x + y) % stripePeriod < stripeWidth { row[x] = Highlight.unshared }
  }

  private static func drawPale(
    _ source: Bitmap, columns: Range<Int>, ofRow y: Int, on row: UnsafeMutablePointer<UInt32>
  ) {
    source.pixels.withUnsafeBufferPointer { pixels in
      // Most pixels repeat their left neighbour, so the last grey is cached.
      var previous: UInt32 = 0
      var grey = paleGrey(previous)
      for x in columns {
        let pixel = pixels[y &* source.width &+ x]
        if pixel != previous {
          previous = pixel
          grey = paleGrey(pixel)
        }
        row[x] = grey
      }
    }
  }

  private func highlight(forChangeOf levels: Int) -> UInt32 {
    if levels <= tolerance.levels { return Highlight.tolerated }
    if levels < Self.visibleLevels { return Highlight.faint }
    return Highlight.changed
  }

  /// The pixel over white, as an opaque grey with a third of its darkness.
  private static func paleGrey(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    let red = pixel >> 16 & 255
    let green = pixel >> 8 & 255
    let blue = pixel & 255

    // These are the luma weights of Rec. 709, in 256ths.
    let luma = (54 * red + 183 * green + 19 * blue) >> 8
    let overWhite = min(255, luma + 255 - alpha)
    let grey = 255 - (255 - overWhite) / 3
    return 0xff00_0000 | grey << 16 | grey << 8 | grey
  }
}

/// Divides a picture into squares, each of which can be marked. The methods take pixel coordinates.
private struct SquareGrid {
  /// In pixels.
  let side: Int
  private let squaresPerRow: Int
  private var marks: [Bool]

  private static let squaresAlongLongSide = 100
  private static let smallestSide = 8

  init(covering picture: Bitmap) {
    let longSide = max(picture.width, picture.height)
    side = max(Self.smallestSide, longSide / Self.squaresAlongLongSide)
    squaresPerRow = picture.width / side + 1

    let rows = picture.height / side + 1
    marks = Array(repeating: false, count: squaresPerRow * rows)
  }

  /// Goes through the squares that pixel row `y` crosses. `isChanged` is given each square's range
  /// of x, and says whether to mark it.
  mutating func mark(inRow y: Int, width: Int, isChanged: (Range<Int>) -> Bool) {
    let firstMark = y / side * squaresPerRow
    for (square, x) in stride(from: 0, to: width, by: side).enumerated() {
      if !marks[firstMark + square], isChanged(x..<min(width, x + side)) {
        marks[firstMark + square] = true
      }
    }
  }

  /// Calls `visit` with the range of x of each marked square that pixel row `y` crosses.
  func forEachMarked(inRow y: Int, width: Int, _ visit: (Range<Int>) -> Void) {
    let firstMark = y / side * squaresPerRow
    for (square, x) in stride(from: 0, to: width, by: side).enumerated() {
      if marks[firstMark + square] { visit(x..<min(width, x + side)) }
    }
  }
}
