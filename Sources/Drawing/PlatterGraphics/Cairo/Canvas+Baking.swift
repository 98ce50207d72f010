import PlatterCore
import PlatterPicture

// Baking replaces each effect of a picture, such as a blur or a shadow, with a plain image, which
// SVG and PDF can hold.
//
// Some effects, such as a menu's frosted glass, are made from the pixels behind them. So baking
// draws the whole picture as it goes, just as for a PNG. At each effect, it works out an image from
// what is drawn so far, draws the image, and keeps the image in the effect's place. Every format
// therefore shows the very same images. Shapes and text stay as they are. The exception is a
// "vibrant" colour, which depends on what is behind it, and becomes a fixed colour.
extension Canvas {
  /// Draws the nodes, and returns them with images in place of effects. Nodes that lie wholly
  /// outside the canvas or their clip are left out.
  func bake(_ nodes: [Node], _ place: Placement) -> [Node] {
    nodes.compactMap { bake($0, place) }
  }

  private func bake(_ node: Node, _ place: Placement) -> Node? {
    switch node {
    case .group(let original):
      var group = resolvingVibrancy(of: original, place)
      var children: [Node] = []
      enter(group, from: place) { inner in children = bake(group.children, inner) }
      group.children = children
      return children.isEmpty ? nil : .group(group)

    case .effect(let effect):
      guard let resolved = resolve(effect, place) else { return nil }
      return bake(resolved, place)

    case .image(let image):
      draw(image, place)
      return image.trimmed(to: place).map(Node.image)

    case .shape, .text:
      draw(node, place)
      guard let bounds = node.bounds, place.shows(bounds) else { return nil }
      return node
    }
  }
}

extension PlacedImage {
  /// How many of the image's pixels are kept beyond the clip. Resampling blends them into the
  /// pixels along the clip's edge.
  private static let trimMargin = 2.0
  /// An image is left whole if trimming would keep this share of it or more.
  private static let largestTrimmedShare = 0.8

  /// The image cut down to the clip and a margin. A picture that shows one row of a screenshot then
  /// does not embed the whole screenshot. Nil if none of the image shows.
  fileprivate func trimmed(to place: Placement) -> PlacedImage? {
    let whole = image.bitmap.bounds
    let toFrame = Transform.mapping(whole, to: frame)
    guard place.shows(frame), let toImage = toFrame.then(place.transform).inverse else {
      return nil
    }

    let needed = toImage.apply(place.visible).grown(by: Self.trimMargin).intersection(whole)
    guard let part = PixelRect(covering: needed) else { return nil }
    guard part.rect.area < whole.area * Self.largestTrimmedShare else { return self }

    let trimmed = Image(image.bitmap.cropped(to: part))
    return PlacedImage(trimmed, in: toFrame.apply(part.rect), tint: tint)
  }
}
