import PlatterCore
import PlatterPicture

/// An icon on the grid, in both its outlined and its filled form.
struct Drawing {
  static let grid = Rect(0, 0, 24, 24)

  var outlined: [Symbol.Layer] = []
  var filled: [Symbol.Layer] = []
  var isDirectional = false
  /// The centre of a badge, when the top right corner is not the place for it.
  var badgeCenter: Point?
  /// How it shrinks inside a circle or square, when the rule does not suit it.
  var enclosure: (scale: Double, weight: Double)?

  var symbol: Symbol {
    let centered = applying(.translation(Self.grid.center * -1))
    return Symbol(centered.outlined, isDirectional: isDirectional)
  }

  /// The points along the middle of every line that adds ink.
  var inkPoints: [Point] { outlined.filter { !$0.erases }.flatMap { $0.path.flattened.joined() } }

  var bounds: Rect { Path(polyline: inkPoints).bounds }

  /// Draws another on top.
  mutating func add(_ other: Drawing) {
    outlined += other.outlined
    filled += other.filled
  }

  func applying(_ transform: Transform) -> Drawing {
    var result = changingLayers { $0.path = $0.path.applying(transform) }
    result.badgeCenter = badgeCenter.map(transform.apply)
    return result
  }

  func weighted(by factor: Double) -> Drawing { changingLayers { $0.strokeWeight *= factor } }

  /// Ink for gaps and gaps for ink, to lie on a solid shape.
  var inverted: Drawing { changingLayers { $0.erases.toggle() } }

  private func changingLayers(_ change: (inout Symbol.Layer) -> Void) -> Drawing {
    var result = self
    for index in outlined.indices { change(&result.outlined[index]) }
    for index in filled.indices { change(&result.filled[index]) }
    return result
  }
}
