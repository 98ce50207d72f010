import PlatterCore
import PlatterPicture

/// What a shape is to its icon, which decides how it looks outlined and filled.
enum Ink: String {
  /// A stroke in both forms.
  case line
  /// An outline that the filled form fills.
  case body
  /// A body that hides what is behind it and, when filled, keeps a gap around itself.
  case front
  /// A stroke on a body, knocked out of the filled form.
  case mark
  /// A solid shape on a body, knocked out of the filled form.
  case spot
  /// A solid shape in both forms.
  case solid
  /// Erases a shape and a margin around it.
  case gap
  /// Erases along a stroke.
  case cut

  /// The width, in pens, of an eraser that leaves a clear gap on each side of a stroke.
  static let gapWeight = 2.5

  func drawing(_ path: Path, weight: Double? = nil) -> Drawing {
    let weight = weight ?? (self == .gap ? Self.gapWeight : 1)
    func layer(fills: Bool = false, erases: Bool = false) -> [Symbol.Layer] {
      [Symbol.Layer(path, isFilled: fills, strokeWeight: weight, erases: erases)]
    }
    func same(_ layers: [Symbol.Layer]) -> Drawing { Drawing(outlined: layers, filled: layers) }
    switch self {
    case .line: return same(layer())
    case .solid: return same(layer(fills: true))
    case .gap: return same(layer(fills: true, erases: true))
    case .cut: return same(layer(erases: true))
    case .body: return Drawing(outlined: layer(), filled: layer(fills: true))
    case .mark: return Drawing(outlined: layer(), filled: layer(erases: true))
    case .spot:
      return Drawing(outlined: layer(fills: true), filled: layer(fills: true, erases: true))
    case .front:
      var drawing = Ink.gap.drawing(path)
      drawing.outlined = Ink.gap.drawing(path, weight: 0).outlined
      drawing.add(Ink.body.drawing(path, weight: weight))
      return drawing
    }
  }
}
