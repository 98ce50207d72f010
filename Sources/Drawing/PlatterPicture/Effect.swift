import PlatterCore

/// Drawing that has to be worked out in pixels. The groups around an effect may scale and move it,
/// but not rotate it.
package enum Effect: Sendable {
  /// Fills `frame` with `content`, given a Gaussian blur of standard deviation `sigma` and then
  /// covered with the colour `veil`. The content fills only the rect `mirror`, and is reflected
  /// outward from there to fill the rest of the frame.
  case blur(content: [Node], sigma: Double, veil: RGBA, frame: Rect, mirror: Rect)
  /// The shadow that `content` casts, without the content.
  case shadow(Shadow, content: [Node])
  /// A panel of frost or glass in the shape of the `Pane`. It blurs and tints whatever is already
  /// drawn behind it.
  case material(Material, Pane)
  /// A picture within another. The inner picture's effects work only on its own nodes, and on
  /// nothing that is drawn around it.
  case isolated(Picture)
  /// Inpaints the rect: covers it with colours taken from the pixels around it.
  case patch(Rect)
}

package struct Shadow: Sendable, Hashable {
  package var color: RGBA
  /// The standard deviation of its blur.
  package var sigma: Double
  package var offset: Point
  /// How much an outline is grown before it casts the shadow.
  package let spread: Double

  /// Maps a shadow's alpha to how far the shadow is visible from its shape, in sigmas. Beyond that
  /// distance the alpha is below half of 1/255, and so rounds to zero. Values between the points
  /// are interpolated.
  private static let reachByAlpha: Curve = [0: 0, 0.004: 0, 0.02: 1.3, 0.1: 2.1, 0.3: 2.5, 1: 2.9]

  package init(_ color: RGBA, sigma: Double, offset: Point = .zero, spread: Double = 0) {
    self.color = color
    self.sigma = sigma
    self.offset = offset
    self.spread = spread
  }

  package func cast(by outline: Path) -> Node {
    var casters = [Node.fill(outline, .black)]
    if spread > 0 { casters.append(.stroke(outline, width: 2 * spread, .black)) }
    return .effect(.shadow(self, content: casters))
  }

  /// The area that the shadow visibly darkens when it is cast by a shape with this frame.
  package func extent(around frame: Rect) -> Rect {
    frame.offset(by: offset).grown(by: sigma * Self.reachByAlpha(color.alpha))
  }

  package func faded(_ factor: Double) -> Shadow {
    Shadow(color.faded(factor), sigma: sigma, offset: offset, spread: spread)
  }
}
