import PlatterCore
import PlatterPicture

/// An icon that has been given its place on the screen.
package struct PlacedIcon: Sendable {
  /// The room that it is given, which its drawing roughly fills.
  package var frame: Rect
  package var node: Node
}

/// An icon that has been looked up, drawn around the origin.
struct IconDrawing {
  /// The side of an icon's square box, in points, when the font size is `Symbol.designSize`.
  static let side = 22.0

  var size: Size
  var node: Node
  /// The icon's label in an exported file.
  var name: String?

  func placed(at center: Point) -> PlacedIcon {
    var group = Group(transform: .translation(center), [node])
    group.role = name.map { .icon(name: $0) }
    return PlacedIcon(frame: Rect(center: center, size: size), node: .group(group))
  }

  /// The wheel of fading spokes that stands for loading, beside text of `size`.
  static func spinner(size: Double, color: RGBA) -> IconDrawing {
    let spokeCount = 8
    // The spokes fade anticlockwise from the top, hence the negative angle.
    let degreesPerSpoke = -360 / Double(spokeCount)
    let fadePerSpoke = 0.15
    let faintestSpoke = 0.3
    let spokeWidth = size * 0.14
    let topSpoke = Path(polyline: [Point(0, -size * 0.26), Point(0, -size * 0.5)])

    let spokes = (0..<spokeCount).map { index in
      let spoke = topSpoke.applying(.rotation(degrees: Double(index) * degreesPerSpoke))
      let opacity = max(faintestSpoke, 1 - Double(index) * fadePerSpoke)
      return Node.stroke(spoke, width: spokeWidth, color.faded(opacity))
    }
    return IconDrawing(size: Size(side, side) * (size / Symbol.designSize), node: .group(spokes))
  }
}

/// A menu's check mark, dash and chevrons.
enum Indicator {
  case check, dash, forward, backward, down, up

  /// The indicator as a stroke that fills a box of `metrics.size`. For a chevron that points up or
  /// down, the box's width and height are swapped.
  func node(
    _ metrics: MenuMetrics.IndicatorSize, at center: Point, color: RGBA, isRightToLeft: Bool
  ) -> Node {
    let isTurned = self == .down || self == .up
    let size = isTurned ? Size(metrics.size.height, metrics.size.width) : metrics.size
    // `pen` is the stroke's width. The path runs half that width inside the box, so that the
    // stroke's outer edge meets the box.
    let centerline = Rect(center: center, size: size).grown(by: -metrics.pen / 2)

    let path = Path(polyline: unitPoints(isRightToLeft: isRightToLeft))
      .applying(.mapping(Rect(0, 0, 1, 1), to: centerline))
    return .stroke(path, width: metrics.pen, color)
  }

  /// The corners of its stroke in a square of side 1.
  private func unitPoints(isRightToLeft: Bool) -> [Point] {
    let right = [Point(0, 0), Point(1, 0.5), Point(0, 1)]
    let left = [Point(1, 0), Point(0, 0.5), Point(1, 1)]

    return switch self {
    case .check: [Point(0, 0.56), Point(0.36, 1), Point(1, 0)]
    case .dash: [Point(0, 0.5), Point(1, 0.5)]
    case .down: [Point(0, 0), Point(0.5, 1), Point(1, 0)]
    case .up: [Point(0, 1), Point(0.5, 0), Point(1, 1)]
    case .forward: isRightToLeft ? left : right
    case .backward: isRightToLeft ? right : left
    }
  }
}
