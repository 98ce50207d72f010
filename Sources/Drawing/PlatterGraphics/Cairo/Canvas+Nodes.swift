import CCairo
import PlatterCore
import PlatterPicture

// Draws a picture's tree of nodes, from back to front. This file has the groups and the shapes.
// Text, images and effects each have a file of their own.
extension Canvas {
  /// A layer is a temporary bitmap on which a group is drawn before it is blended in. This limit on
  /// the pixels of all open layers bounds their memory.
  private static let mostLayerPixels = 3 * Double(Limits.pixels)
  /// In pixels. A wider stroke could overflow Cairo's fixed-point numbers.
  private static let widestStroke = 100_000.0
  /// A group that a PDF holds as an image gets 720 pixels to the inch, so that in print it looks as
  /// sharp as the text beside it.
  private static let flattenedPixelsPerPoint = 10.0
  /// In pixels. A large group gets a lower resolution, so that its image stays within this size.
  private static let longestFlattenedSide = 2048.0

  func draw(_ nodes: [Node], _ place: Placement) {
    for node in nodes { draw(node, place) }
  }

  func draw(_ node: Node, _ place: Placement) {
    switch node {
    case .group(let group): draw(group, place)
    case .shape(let shape): draw(shape, place)
    case .text(let run): draw(run, place)
    case .image(let image): draw(image, place)
    case .effect(let effect): draw(effect, place)
    }
  }

  // MARK: Groups

  private func draw(_ original: Group, _ place: Placement) {
    let group = resolvingVibrancy(of: original, place)
    if pdf != nil, !group.erasers.isEmpty {
      return drawFlattened(.group(group), place)
    }

    // A group of shapes in one colour, such as a faded icon, needs no layer. Its shapes are merged
    // into one silhouette, which is filled through a stencil (a cached coverage mask).
    if group.needsLayer, canUseStencils(place), let (icon, color) = Silhouette.of(group) {
      let toCanvas = group.transform.then(place.transform)
      if fill(icon, toCanvas, with: color.faded(group.opacity), place) { return }
    }
    enter(group, from: place) { inner in draw(group.children, inner) }
  }

  /// Runs `body` under the group's transform, clip, erasers and opacity, unless nothing can show.
  /// An eraser is a shape that is cut out of what the group draws.
  func enter(_ group: Group, from outer: Placement, _ body: (Placement) -> Void) {
    var place = outer
    place.transform = group.transform.then(outer.transform)
    guard group.opacity > 0, place.transform.inverse != nil else { return }

    let needsLayer = group.needsLayer
    guard needsLayer || group.clip != nil else { return body(place) }

    if let path = group.clip { place.limit(to: path.bounds) }
    if needsLayer { place.limit(to: group.children.bounds ?? .zero) }
    guard !place.visible.isEmpty else { return }

    cairo_save(context)
    defer { cairo_restore(context) }
    if let path = group.clip {
      clip(to: path, place.transform)
      // A rect of whole pixels needs no `ShapedClip`, as `place.visible` describes it exactly.
      let isPixelAlignedRect =
        path.isRect && PixelRect(exactly: place.transform.apply(path.bounds)) != nil
      if !isPixelAlignedRect { place.clip = ShapedClip(path, place.transform, within: outer.clip) }
    }

    if needsLayer { inLayer(for: group, place, body) } else { body(place) }
  }

  /// Runs `body` on a layer of its own, cuts the group's erasers out of the layer, and blends the
  /// layer into what is beneath.
  private func inLayer(for group: Group, _ outer: Placement, _ body: (Placement) -> Void) {
    var place = outer
    place.layerPixels += place.visible.area
    guard place.layerPixels <= Self.mostLayerPixels else {
      failure = Failure(
        cannotDraw: "too many translucent views lie within one another for a picture this large")
      return
    }

    // Cairo makes a layer as large as the clip, which would otherwise be the whole canvas.
    clip(to: Path(place.visible))
    cairo_push_group(context)
    body(place)

    cairo_set_operator(context, CAIRO_OPERATOR_DEST_OUT)
    for eraser in group.erasers { draw(Shape(eraser.path, .color(.black), eraser.style), place) }

    cairo_pop_group_to_source(context)
    cairo_paint_with_alpha(context, min(1, group.opacity))
  }

  /// Draws the node as an image. This is for a node with erasers, because PDF cannot erase. Cairo's
  /// own remedy would turn everything behind the node into an image too.
  private func drawFlattened(_ node: Node, _ place: Placement) {
    guard let frame = node.bounds, place.shows(frame) else { return }

    let wantedScale = Self.flattenedPixelsPerPoint * place.transform.scaleFactor
    let largestScale = Self.longestFlattenedSide / max(frame.width, frame.height)
    let size = frame.size * min(wantedScale, largestScale)
    guard let pixels = PixelRect(covering: Rect(size: size)) else { return }

    let bitmap = Canvas.bitmap(
      of: [node], .mapping(frame, to: pixels.rect), width: pixels.width, height: pixels.height)
    draw(PlacedImage(Image(bitmap), in: frame), place)
  }

  // MARK: Shapes

  private func draw(_ shape: Shape, _ place: Placement) {
    guard needs(shape.bounds, place) else { return }

    if case .color(let color) = shape.paint {
      let isRect = shape.strokeWidth == nil && shape.path.isRect
      if isRect, blendIntoSolidCanvas(with: color.pixel, in: shape.bounds, place) { return }

      // A stencil is quicker than Cairo, except for a rect whose clip is rectangular too.
      let isCairoQuicker = isRect && place.clip == nil
      if canUseStencils(place), !isCairoQuicker {
        if fill(Silhouette(shape.path, shape.style), place.transform, with: color, place) { return }
      }
    }
    drawWithCairo(shape, place.transform)
  }

  func drawWithCairo(_ shape: Shape, _ transform: Transform) {
    writeSolidPixels()
    setPaint(shape.paint, transform)
    add(shape.path, transform)

    switch shape.style {
    case .fill:
      cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING)
      cairo_fill(context)
    case .evenOddFill:
      cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD)
      cairo_fill(context)
    case .stroke(let width):
      cairo_set_line_width(context, min(width * transform.scaleFactor, Self.widestStroke))
      cairo_stroke(context)
    }
  }

  private func setPaint(_ paint: Paint, _ transform: Transform) {
    switch paint {
    case .color(let color):
      setColor(color)

    case .gradient(let colors, let start, let end):
      let start = transform.apply(start)
      let end = transform.apply(end)
      let pattern = cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
      defer { cairo_pattern_destroy(pattern) }

      for (index, color) in colors.enumerated() {
        let offset = Double(index) / Double(max(1, colors.count - 1))
        cairo_pattern_add_color_stop_rgba(
          pattern, offset, color.red, color.green, color.blue, color.alpha)
      }
      cairo_set_source(context, pattern)
    }
  }
}

extension Group {
  fileprivate var needsLayer: Bool { opacity < 1 || !erasers.isEmpty }
}

extension Placement {
  /// Narrows `visible` to the pixels that `rect` touches. `rect` is in the nodes' coordinates.
  fileprivate mutating func limit(to rect: Rect) {
    visible = visible.intersection(transform.apply(rect).covering(scale: 1))
  }
}
