import PlatterCore
import PlatterPicture

/// An icon on a grid of 24 by 24 units, in both its outlined and its filled form. Each form is a
/// list of layers, and a layer either draws or erases what is beneath it. A layer's weight is the
/// width of its stroke, as a multiple of the usual width.
struct Drawing {
  /// How this icon is shrunk when it is put inside a circle, as in `plus.circle`.
  struct Enclosure {
    var scale: Double
    /// The factor by which the width of its strokes is multiplied.
    var weight: Double
  }

  /// A frame is a drawing, such as a circle, that can hold another icon. This says where the icon
  /// goes.
  struct Interior {
    var center = Drawing.grid.center
    /// The held icon's size in this frame, as a share of the size that it has in a circle.
    var scale = 1.0
  }

  static let grid = Rect(0, 0, 24, 24)

  var outlined: [Symbol.Layer] = []
  var filled: [Symbol.Layer] = []
  /// Whether the icon is flipped in a right-to-left scene.
  var isDirectional = false
  /// Where a badge goes, such as the small plus of `folder.badge.plus`. Nil means the top right
  /// corner.
  var badgeCenter: Point?
  /// How the drawing is shrunk into a frame. Nil means that this is worked out from its outlines.
  var enclosure: Enclosure?
  /// Where this drawing holds another icon, if it is used as a frame.
  var interior = Interior()

  /// The outlined form, moved so that the centre of the grid is at the origin.
  var symbol: Symbol {
    let centered = applying(.translation(Self.grid.center * -1))
    return Symbol(centered.outlined, isDirectional: isDirectional)
  }

  /// Points along the paths of the outlined form. The width of strokes does not count, nor do the
  /// layers that erase.
  var inkPoints: [Point] { outlined.filter { !$0.erases }.flatMap { $0.path.flattened.joined() } }

  var bounds: Rect { Path(polyline: inkPoints).bounds }

  /// Draws another drawing on top.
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

  /// The drawing with each painting layer made an eraser, and each eraser made to paint. Over a
  /// solid shape, it shows as a hole.
  var inverted: Drawing { changingLayers { $0.erases.toggle() } }

  /// The drawing, preceded by an eraser of its own shape. It then hides whatever was drawn before
  /// it, and has a clear gap around it.
  var withGapBehind: Drawing {
    let silhouette = filled.filter { !$0.erases }
    var result = Drawing(outlined: silhouette, filled: silhouette).changingLayers { layer in
      layer.erases = true
      // An eraser of `gapWeight` leaves the right gap around a stroke of weight 1. Every stroke is
      // widened by that same difference, so that all gaps are equally wide.
      layer.strokeWeight += ShapeRole.gapWeight - 1
    }
    result.add(self)
    return result
  }

  private func changingLayers(_ change: (inout Symbol.Layer) -> Void) -> Drawing {
    var result = self
    for index in outlined.indices { change(&result.outlined[index]) }
    for index in filled.indices { change(&result.filled[index]) }
    return result
  }
}

extension Drawing {
  /// Converts an icon of the Bootstrap Icons set. That set draws each line as a thin filled shape
  /// and not as a stroke. If `filled` is nil, the filled form is derived from `outlined`.
  init(outlined: Symbol, filled: Symbol?) {
    self.init(
      outlined: outlined.layers, filled: filled?.layers ?? Self.fillingBody(of: outlined.layers))
    self = applying(.translation(Self.grid.center))
  }

  /// Derives a filled form, by removing the hole that makes the largest outline hollow. By the
  /// even-odd rule, the details that were drawn inside that hole then become holes themselves. An
  /// icon with no such hole is returned as it is.
  private static func fillingBody(of layers: [Symbol.Layer]) -> [Symbol.Layer] {
    var outlines = layers.flatMap(\.path.subpaths).map { (path: $0, box: $0.drawnBounds) }
    outlines.sort { $0.box.area > $1.box.area }
    guard outlines.count > 1, var body = layers.first else { return layers }

    let outer = outlines[0].box
    let inner = outlines[1].box
    let isHollow = outer.contains(inner) && inner.area > outer.area / 2
    guard isHollow else { return layers }

    outlines.remove(at: 1)
    body.path = Path()
    for outline in outlines { body.path.append(outline.path) }
    body.isEvenOdd = true
    return [body]
  }
}

extension Path {
  /// The bounds of the curves themselves, without their control points.
  fileprivate var drawnBounds: Rect { Path(polyline: Array(flattened.joined())).bounds }

  fileprivate var subpaths: [Path] {
    var paths: [Path] = []
    for element in elements {
      if case .move = element { paths.append(Path()) }
      guard let last = paths.indices.last else { continue }
      switch element {
      case .move(let point): paths[last].move(to: point)
      case .line(let point): paths[last].line(to: point)
      case .curve(let first, let second, let end): paths[last].curve(first, second, to: end)
      case .close: paths[last].close()
      }
    }
    return paths
  }
}
