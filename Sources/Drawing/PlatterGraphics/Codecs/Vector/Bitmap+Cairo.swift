import CCairo
import PlatterCore

// Makes bitmaps of vector art that is not a `Picture`: SVG images, and the glyphs of colour fonts.
extension Bitmap {
  /// A bitmap that starts transparent, and is painted by `draw` through a Cairo context.
  init(
    drawingWidth width: Int, height: Int, draw: (OpaquePointer?) throws(Failure) -> Void
  ) throws(Failure) {
    try self.init(checkingWidth: width, height: height) { pixels throws(Failure) in
      pixels.initialize(repeating: 0, count: width * height)
      let surface = Canvas.surface(over: pixels, width: width, height: height)
      let context = cairo_create(surface)
      defer {
        cairo_destroy(context)
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
      }
      try draw(context)
    }
  }

  /// Fills the outlines one over another, as the layers of a colour glyph are. The outlines are in
  /// pixels.
  package init(layers: [(path: Path, color: RGBA)], width: Int, height: Int) throws(Failure) {
    try self.init(drawingWidth: width, height: height) { context in
      for (path, color) in layers {
        for element in path.elements {
          switch element {
          case .move(let end): cairo_move_to(context, end.x, end.y)
          case .line(let end): cairo_line_to(context, end.x, end.y)
          case .curve(let first, let second, let end):
            cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
          case .close: cairo_close_path(context)
          }
        }
        cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha)
        cairo_fill(context)
      }
    }
  }
}
