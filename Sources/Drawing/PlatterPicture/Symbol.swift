import PlatterCore

/// A line icon. Its lengths are in points, at the size that it has beside 17 pt text, and the
/// origin is its optical centre. The "pen" is the width of the icon's lines. Bolder text gets a
/// wider pen.
package struct Symbol: Sendable, Hashable {
  package struct Layer: Sendable, Hashable {
    package var path: Path
    /// Whether the path is filled, as well as any stroke.
    package var isFilled: Bool
    /// Whether the path is filled by the even-odd rule. Otherwise the non-zero rule applies.
    package var isEvenOdd = true
    /// The stroke's width in multiples of the pen, or 0 for no stroke.
    package var strokeWeight: Double
    /// Whether this layer is cut out of the layers before it, instead of being drawn.
    package var erases: Bool

    package init(
      _ path: Path, isFilled: Bool = false, strokeWeight: Double = 1, erases: Bool = false
    ) {
      self.path = path
      self.isFilled = isFilled
      self.strokeWeight = strokeWeight
      self.erases = erases
    }

    fileprivate func shapes(pen: Double, paint: Paint) -> [Shape] {
      var shapes: [Shape] = []
      if isFilled { shapes.append(Shape(path, paint, isEvenOdd ? .evenOddFill : .fill)) }
      if strokeWeight > 0 { shapes.append(Shape(path, paint, .stroke(width: pen * strokeWeight))) }
      return shapes
    }
  }

  /// The whole symbol at one weight. A symbol that is made of filled outlines has no strokes to
  /// thicken. It comes with several masters instead, and other weights are interpolated between
  /// them, as in a variable font.
  package struct Master: Sendable, Hashable {
    /// The width of this master's lines.
    var pen: Double
    var layers: [Layer]

    package init(pen: Double, layers: [Layer]) {
      self.pen = pen
      self.layers = layers
    }
  }

  /// The text size that symbols are drawn for.
  package static let designSize = 17.0
  /// The pen's width beside regular text of `designSize`.
  package static let regularPen = 1.33
  /// The pen's width for each font weight, where 400 is regular.
  package static let pens: Curve = [100: 0.5, 300: 1.05, 400: regularPen, 600: 1.9, 900: 2.7]

  package var layers: [Layer]
  /// From the lightest to the heaviest. If there are any masters, they are drawn in place of
  /// `layers`.
  package var masters: [Master] = []
  /// Whether the symbol points along the reading direction, and so is flipped for right-to-left.
  package var isDirectional: Bool

  package init(_ layers: [Layer], isDirectional: Bool = false) {
    self.layers = layers
    self.isDirectional = isDirectional
  }

  /// The symbol in one opaque colour, with lines that are `pen` points wide.
  package func nodes(pen: Double, color: RGBA) -> [Node] { nodes(pen: pen, paint: .color(color)) }

  package func nodes(pen: Double, paint: Paint) -> [Node] {
    var nodes: [Node] = []
    var erasers: [Shape] = []

    /// Cuts the waiting erasers out of the nodes so far, so that later layers are not erased.
    func applyErasers() {
      guard !erasers.isEmpty else { return }
      nodes = [.group(Group(erasers: erasers, nodes))]
      erasers = []
    }

    for layer in layers(pen: pen) {
      let shapes = layer.shapes(pen: pen, paint: paint)
      if layer.erases {
        erasers += shapes
      } else {
        applyErasers()
        nodes += shapes.map(Node.shape)
      }
    }
    applyErasers()
    return nodes
  }

  /// A blend of the two masters whose pens are next below and above `pen`. If the two cannot be
  /// blended, the nearer one is used as it is.
  private func layers(pen: Double) -> [Layer] {
    guard let lightest = masters.first, let heaviest = masters.last else { return layers }

    let lighter = masters.last { $0.pen <= pen } ?? lightest
    let heavier = masters.first { $0.pen >= pen } ?? heaviest
    guard heavier.pen > lighter.pen else { return lighter.layers }

    let progress = (pen - lighter.pen) / (heavier.pen - lighter.pen)
    var result = progress < 0.5 ? lighter.layers : heavier.layers
    let blends = zip(lighter.layers, heavier.layers).compactMap { light, heavy in
      light.path.mixed(with: heavy.path, progress)
    }
    // A blend is missing if the masters differ in their number of layers, or in a path's elements.
    guard blends.count == max(lighter.layers.count, heavier.layers.count) else { return result }

    for index in blends.indices { result[index].path = blends[index] }
    return result
  }
}

extension Path {
  /// The path that lies part of the way to `other`. Nil unless the two paths have the same kinds of
  /// element in the same order.
  fileprivate func mixed(with other: Path, _ progress: Double) -> Path? {
    guard elements.count == other.elements.count else { return nil }

    func mix(_ own: Point, _ theirs: Point) -> Point { own.mixed(with: theirs, progress) }
    var path = Path()
    for pair in zip(elements, other.elements) {
      switch pair {
      case (.move(let own), .move(let theirs)): path.move(to: mix(own, theirs))
      case (.line(let own), .line(let theirs)): path.line(to: mix(own, theirs))
      case (.curve(let own1, let own2, let ownEnd), .curve(let their1, let their2, let theirEnd)):
        path.curve(mix(own1, their1), mix(own2, their2), to: mix(ownEnd, theirEnd))
      case (.close, .close): path.close()
      default: return nil
      }
    }
    return path
  }
}
