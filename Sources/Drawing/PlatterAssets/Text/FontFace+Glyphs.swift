import CHarfBuzz
import PlatterCore
import PlatterGraphics
import PlatterPicture

/// Reads a glyph in each of the three ways that a font can hold one: as an image, as coloured
/// layers or as an outline. All lengths come out in ems, with y growing downward.
extension FontFace {
  /// The resolution at which a layered glyph is drawn. It is twice the resolution of Noto's emoji
  /// images.
  private static let layerPixelsPerEm = 256.0
  /// In ems from the glyph's origin on the baseline. A layered glyph is cut off outside this rect.
  private static let layerLimits = Rect(minX: -2, minY: -3, maxX: 6, maxY: 2)

  // MARK: Images

  /// A glyph that the font holds as a PNG.
  func colorImage(of glyph: UInt32) -> Glyph.Drawing? {
    guard hasColorGlyphs else { return nil }

    let blob = hb_ot_color_glyph_reference_png(font, glyph)
    defer { hb_blob_destroy(blob) }
    var length: UInt32 = 0
    guard let data = hb_blob_get_data(blob, &length), length > 0 else { return nil }
    let png = Array(UnsafeRawBufferPointer(start: data, count: Int(length)))

    var box = hb_glyph_extents_t()
    guard hb_font_get_glyph_extents(font, glyph, &box) != 0,
      let bitmap = try? ImageDecoder.decode(png)
    else { return nil }

    // A font's y grows upward, so the top and the height change sign.
    let frameInUnits = Rect(
      Double(box.x_bearing), -Double(box.y_bearing), Double(box.width), -Double(box.height))
    return .image(Image(bitmap), frame: Transform.scale(1 / unitsPerEm).apply(frameInUnits))
  }

  // MARK: Layers

  /// A glyph that the font holds as coloured outlines, one over another, in the format COLRv0.
  func layeredImage(of glyph: UInt32) -> Glyph.Drawing? {
    let face = hb_font_get_face(font)
    // The first call only counts the layers, and the second copies them.
    var count = hb_ot_color_glyph_get_layers(face, glyph, 0, nil, nil)
    var fontLayers = [hb_ot_color_layer_t](repeating: hb_ot_color_layer_t(), count: Int(count))
    hb_ot_color_glyph_get_layers(face, glyph, 0, &count, &fontLayers)

    let outlines = fontLayers.map { outline(of: $0.glyph) }
    guard let bounds = Rect(around: outlines.filter { !$0.isEmpty }.map(\.bounds)) else {
      return nil
    }
    let frame = bounds.intersection(Self.layerLimits).covering(scale: Self.layerPixelsPerEm)

    let toPixels = Transform.translation(frame.origin * -1).then(.scale(Self.layerPixelsPerEm))
    let layers = zip(outlines, fontLayers).map { outline, layer in
      (path: outline.applying(toPixels), color: color(at: layer.color_index))
    }
    let width = (frame.width * Self.layerPixelsPerEm).rounded().saturatedInt
    let height = (frame.height * Self.layerPixelsPerEm).rounded().saturatedInt
    guard let bitmap = try? Bitmap(layers: layers, width: width, height: height) else { return nil }
    return .image(Image(bitmap), frame: frame)
  }

  /// A colour of the font's first palette. A font can also ask for the text's colour, by a special
  /// index that is not in the palette. That index gives black.
  private func color(at index: UInt32) -> RGBA {
    // HarfBuzz reads `count` as how many colours are wanted, and sets it to how many it gave.
    var count: UInt32 = 1
    var bgra: hb_color_t = 0
    hb_ot_color_palette_get_colors(hb_font_get_face(font), 0, index, &count, &bgra)
    guard count == 1 else { return .black }

    let argb = bgra.byteSwapped
    return RGBA(argb & 0xff_ffff, alpha: Double(argb >> 24) / 255)
  }

  // MARK: Outlines

  func outline(of glyph: UInt32) -> Path {
    var path = Path()
    withUnsafeMutablePointer(to: &path) { target in
      platter_draw_glyph(font, glyph, Self.drawFunctions, target)
    }
    return path.applying(.scale(x: 1 / unitsPerEm, y: -1 / unitsPerEm))
  }

  /// The callbacks through which HarfBuzz appends to a `Path`. There is no callback for quadratic
  /// curves, so HarfBuzz turns those into cubic ones.
  private nonisolated(unsafe) static let drawFunctions: OpaquePointer? = {
    let move: hb_draw_move_to_func_t = { _, target, _, x, y, _ in
      path(at: target)?.pointee.move(to: point(x, y))
    }
    let line: hb_draw_line_to_func_t = { _, target, _, x, y, _ in
      path(at: target)?.pointee.line(to: point(x, y))
    }
    let curve: hb_draw_cubic_to_func_t = { _, target, _, x1, y1, x2, y2, x, y, _ in
      path(at: target)?.pointee.curve(point(x1, y1), point(x2, y2), to: point(x, y))
    }
    let close: hb_draw_close_path_func_t = { _, target, _, _ in
      path(at: target)?.pointee.close()
    }

    let drawFunctions = hb_draw_funcs_create()
    hb_draw_funcs_set_move_to_func(drawFunctions, move, nil, nil)
    hb_draw_funcs_set_line_to_func(drawFunctions, line, nil, nil)
    hb_draw_funcs_set_cubic_to_func(drawFunctions, curve, nil, nil)
    hb_draw_funcs_set_close_path_func(drawFunctions, close, nil, nil)
    hb_draw_funcs_make_immutable(drawFunctions)
    return drawFunctions
  }()
}

// A C callback can capture nothing, so its helpers are free functions.

private func point(_ x: Float, _ y: Float) -> Point { Point(Double(x), Double(y)) }

private func path(at address: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<Path>? {
  address?.assumingMemoryBound(to: Path.self)
}
