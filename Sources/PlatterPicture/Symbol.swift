import PlatterCore

/// A line icon. It is drawn for 17 pt text, in points, about the origin as its optical centre.
package struct Symbol: Sendable, Hashable {
  package struct Layer: Sendable, Hashable {
    package var path: Path
    /// Whether the inside is inked.
    package var isFilled: Bool
    /// The rule that tells the inside: even-odd, or else non-zero.
    package var isEvenOdd = true
    /// The stroke's width in multiples of the pen, which follows the text's weight. 0 is none.
    package var strokeWeight: Double
    /// Whether it removes the ink of the layers before it, and adds none.
    package var erases: Bool

    package init(
      _ path: Path, isFilled: Bool = false, strokeWeight: Double = 1, erases: Bool = false
    ) {
      self.path = path
      self.isFilled = isFilled
      self.strokeWeight = strokeWeight
      self.erases = erases
    }
  }

  /// The text size that symbols are drawn for.
  package static let designSize = 17.0
  /// The pen's width beside regular text of that size.
  package static let regularPen = 1.33

  package var layers: [Layer]
  /// Whether it points along the reading direction, and so is flipped for right-to-left.
  package var isDirectional: Bool

  package init(_ layers: [Layer], isDirectional: Bool = false) {
    self.layers = layers
    self.isDirectional = isDirectional
  }

  /// The symbol in one opaque colour, with a pen `pen` wide.
  package func nodes(pen: Double, color: RGBA) -> [Node] { nodes(pen: pen, paint: .color(color)) }

  package func nodes(pen: Double, paint: Paint) -> [Node] {
    var nodes: [Node] = []
    var erasers: [Shape] = []
    func erase() {
      if !erasers.isEmpty { nodes = [.group(Group(erasers: erasers, nodes))] }
      erasers = []
    }
    for layer in layers {
      var styles: [Shape.Style] = layer.isFilled ? [layer.isEvenOdd ? .evenOddFill : .fill] : []
      if layer.strokeWeight > 0 { styles.append(.stroke(width: pen * layer.strokeWeight)) }
      let shapes = styles.map { Shape(layer.path, paint, $0) }
      if layer.erases {
        erasers += shapes
      } else {
        erase()
        nodes += shapes.map(Node.shape)
      }
    }
    erase()
    return nodes
  }
}
