import PlatterCore

/// A rect with a radius for each corner, and how clearly its outline shows in a screenshot. Lengths
/// are pixels.
///
/// Corners are numbered clockwise from the top left, and sides clockwise from the top. So side `n`
/// runs from corner `n` to the next.
struct RoundedBox {
  var frame: Rect
  var radii = [0.0, 0, 0, 0]
  /// The box's *support*: the share of its outline that is an edge in the screenshot.
  var support = 1.0
  /// The lowest support that any one of its sides has.
  var weakestSide = 1.0
  /// Whether one of its sides lies on the screen's border, where no edge can be seen.
  var touchesBorder = false

  /// A corner looks round if its radius is above this many points, and square if it is below.
  static let roundCorner = 3.0

  /// A round corner's *depth* is how far the middle of its arc lies inside each of the two sides.
  /// The depth is this share of the radius, which is 1 - cos 45°.
  static let cornerDepthShare = 0.293

  /// The outward direction of each side.
  static let normals = [Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)]
  /// The outward direction of each corner.
  static let diagonals = [Point(-1, -1), Point(1, -1), Point(1, 1), Point(-1, 1)]

  init(frame: Rect) { self.frame = frame }

  /// The second largest of the four radii. A single odd corner does not change it.
  var radius: Double { radii.sorted()[2] }

  /// Where a corner's tip would be if it were square.
  func corner(_ index: Int) -> Point {
    let diagonal = Self.diagonals[index]
    let x = diagonal.x < 0 ? frame.minX : frame.maxX
    let y = diagonal.y < 0 ? frame.minY : frame.maxY
    return Point(x, y)
  }

  /// The distance from a position to the outline. It is negative inside the box.
  func distance(_ x: Double, _ y: Double) -> Double {
    let isRight = x > frame.x + frame.width / 2
    let isBottom = y > frame.y + frame.height / 2
    let upperCorner = isRight ? 1 : 0
    let lowerCorner = isRight ? 2 : 3
    let radius = radii[isBottom ? lowerCorner : upperCorner]

    // How far the position lies outward from the centre of the nearest corner's arc.
    let dx = (isRight ? x - frame.x - frame.width : frame.x - x) + radius
    let dy = (isBottom ? y - frame.y - frame.height : frame.y - y) + radius
    if dx > 0, dy > 0 { return (dx * dx + dy * dy).squareRoot() - radius }

    // The position is beside a straight side, or deep inside the box.
    return (dx > dy ? dx : dy) - radius
  }

  var path: Path {
    // A box with four equal corners is an ordinary rounded rect.
    if radii.allSatisfy({ $0 == radii[0] }) { return Path(frame, radius: radii[0]) }

    var path = Path()
    for (index, radius) in radii.enumerated() {
      let center = corner(index) - Self.diagonals[index] * radius
      // Each arc is a quarter turn, and the top left one starts at half a turn.
      let startAngle = Double(index + 2) * .pi / 2
      let start = center + Point(cos(startAngle), sin(startAngle)) * radius

      if index == 0 {
        path.move(to: start)
      } else {
        path.line(to: start)
      }
      if radius > 0 {
        path.addArc(center: center, radius: radius, from: startAngle, to: startAngle + .pi / 2)
      }
    }
    path.close()
    return path
  }
}
