import PlatterCore
import PlatterPicture

// Vibrancy makes text and shapes take on some of the colour of the material beneath them, such as
// a menu's frosted background. It is worked out here as plain colours and gradients, and not drawn
// with a blend mode. So text stays text, and PNG, SVG and PDF cannot differ.
extension Canvas {
  /// The group with its vibrancy, if it has any, applied to the colours of all that it holds.
  func resolvingVibrancy(of group: Group, _ place: Placement) -> Group {
    guard let vibrancy = group.vibrancy else { return group }

    var resolved = group
    resolved.vibrancy = nil
    guard let lastMaterial else { return resolved }

    let tinter = Tinter(vibrancy: vibrancy, material: lastMaterial, toCanvas: place.transform)
    return tinter.recolored(resolved)
  }
}

/// Changes the colours of nodes to suit the material beneath each of them.
private struct Tinter {
  let vibrancy: Vibrancy
  let material: EffectImage
  var toCanvas: Transform

  /// In points, the distance between the places across a node at which the material is read.
  private static let samplePitch = 12.0
  /// The most intervals between those places, however wide the node is.
  private static let mostSampleIntervals = 32

  func recolored(_ group: Group) -> Group {
    var inner = self
    inner.toCanvas = group.transform.then(toCanvas)

    var group = group
    group.children = group.children.map(inner.recolored)
    return group
  }

  private func recolored(_ node: Node) -> Node {
    switch node {
    case .group(let group):
      return .group(recolored(group))
    case .shape(var shape):
      if case .color(let color) = shape.paint { shape.paint = paint(color, across: shape.bounds) }
      return .shape(shape)
    case .text(var run):
      if let frame = node.bounds { run.color = meanShade(of: run.color, across: frame) }
      return .text(run)
    case .image(var image):
      if let tint = image.tint { image.tint = meanShade(of: tint, across: image.frame) }
      return .image(image)
    case .effect:
      return node
    }
  }

  /// The paint for a shape. A wide shape, such as a separator, gets a gradient, because the
  /// material's colour changes along it.
  private func paint(_ color: RGBA, across frame: Rect) -> Paint {
    let stops = shades(of: color, across: frame)
    let isNarrow = stops.count <= 2
    let isOneColor = isNarrow || stops.allSatisfy { $0 == stops[0] }
    if isOneColor { return .color(meanShade(of: color, across: frame)) }
    return .gradient(stops, from: Point(frame.minX, 0), to: Point(frame.maxX, 0))
  }

  /// The mean of `shades(of:across:)`, for a node that can have only one colour.
  private func meanShade(of color: RGBA, across frame: Rect) -> RGBA {
    // This is a running mean, in which the nth shade gets a share of 1/n. The first shade therefore
    // replaces the starting value.
    var mean = color
    for (index, shade) in shades(of: color, across: frame).enumerated() {
      mean = mean.mixed(with: shade, 1 / Double(index + 1))
    }
    return mean
  }

  /// The vibrant form of the colour at evenly spaced points, from the frame's left edge to its
  /// right.
  private func shades(of color: RGBA, across frame: Rect) -> [RGBA] {
    let steps = (frame.width / Self.samplePitch).saturatedInt.clamped(1, Self.mostSampleIntervals)
    return (0...steps).map { step in
      let x = frame.minX + frame.width * Double(step) / Double(steps)
      let beneath = material.color(at: toCanvas.apply(Point(x, frame.midY)))
      return vibrancy(color, over: beneath)
    }
  }
}

extension EffectImage {
  /// The colour of the pixel that is nearest to a point of the canvas.
  fileprivate func color(at point: Point) -> RGBA {
    let x = ((point.x - frame.x) / frame.width * Double(bitmap.width)).saturatedInt
    let y = ((point.y - frame.y) / frame.height * Double(bitmap.height)).saturatedInt
    return RGBA(bitmap[x.clamped(0, bitmap.width - 1), y.clamped(0, bitmap.height - 1)])
  }
}
