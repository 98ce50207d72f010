import CCairo
import PlatterCore
import PlatterPicture

/// The fonts and the large images of one PDF, which all its pages share.
struct PDFResources {
  let fonts = EmbeddedFonts()
  let standIns = ImageStandIns()
}

/// The tiny surfaces that Cairo is given in place of large images, which it would compress slowly.
/// `PDFUpdate` puts the real images into the finished file.
final class ImageStandIns {
  private struct StandIn {
    /// Held so that no other image can get the same `ObjectIdentifier`.
    let image: Image
    let surface: OpaquePointer?
  }

  private(set) var update = PDFUpdate()
  private var standIns: [ObjectIdentifier: StandIn] = [:]

  deinit {
    for standIn in standIns.values { cairo_surface_destroy(standIn.surface) }
  }

  /// The same surface each time for one image, so that the file holds the image once. Nil if the
  /// image is small or translucent, in which case Cairo embeds the image itself.
  func surface(for image: Image) -> OpaquePointer? {
    if let known = standIns[ObjectIdentifier(image)] { return known.surface }
    guard image.bitmap.pixels.count >= PNG.largeImage, image.bitmap.isOpaque else { return nil }

    // The stand-in is a tiny JPEG, which Cairo copies into the file unchanged. Cairo frees the
    // bytes when the surface is destroyed, so it is given a copy from `malloc`.
    let jpeg = update.add(image.bitmap)
    guard let copy = malloc(jpeg.count) else { return nil }
    copy.copyMemory(from: jpeg, byteCount: jpeg.count)
    let bytes = copy.assumingMemoryBound(to: UInt8.self)

    let side = Int32(PDFUpdate.standInSide)
    let surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side)
    cairo_surface_set_mime_data(
      surface, CAIRO_MIME_TYPE_JPEG, bytes, UInt(jpeg.count), { free($0) }, copy)
    standIns[ObjectIdentifier(image)] = StandIn(image: image, surface: surface)
    return surface
  }
}

/// Writes runs of glyphs through Cairo's own fonts, so that a PDF's text can be selected and
/// searched.
final class EmbeddedFonts {
  /// In points. Smaller text is left out. It cannot be seen, and Cairo fails on a font whose size
  /// is nearly zero.
  private static let smallestSize = 1e-3

  private var faces: [Typeface: OpaquePointer] = [:]

  deinit { faces.values.forEach(cairo_font_face_destroy) }

  func show(_ run: GlyphRun, _ transform: Transform, in context: OpaquePointer?) {
    var emToPage = Transform.scale(run.size).then(transform)
    guard emToPage.scaleFactor > Self.smallestSize else { return }

    // The font's matrix only sizes the glyphs. Each glyph is given its own position below.
    emToPage.tx = 0
    emToPage.ty = 0
    var matrix = cairo_matrix_t(emToPage)
    cairo_set_font_face(context, face(for: run.typeface))
    cairo_set_font_matrix(context, &matrix)

    let glyphs = run.glyphs.map { glyph in
      let point = transform.apply(run.origin + glyph.offset)
      return cairo_glyph_t(index: UInt(glyph.id), x: point.x, y: point.y)
    }

    // Cairo refuses text with noncharacters, and one error would spoil the whole file.
    if run.text.unicodeScalars.contains(where: \.properties.isNoncharacterCodePoint) {
      return cairo_show_glyphs(context, glyphs, Int32(glyphs.count))
    }

    let clusters = Self.clusters(of: run)
    let forward = cairo_text_cluster_flags_t(0)
    let order = run.isRightToLeft ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : forward
    cairo_show_text_glyphs(
      context,
      run.text, Int32(run.text.utf8.count),
      glyphs, Int32(glyphs.count),
      clusters, Int32(clusters.count), order)
  }

  /// How many bytes of the text go with how many glyphs, in reading order. From these a PDF reader
  /// knows which characters each glyph stands for.
  private static func clusters(of run: GlyphRun) -> [cairo_text_cluster_t] {
    // A glyph's `cluster` is the offset in bytes at which its text starts.
    var glyphCounts: [Int: Int32] = [:]
    for glyph in run.glyphs { glyphCounts[glyph.cluster, default: 0] += 1 }

    let starts = glyphCounts.keys.sorted()
    let ends = starts.dropFirst() + [run.text.utf8.count]
    return zip(starts, ends).map { start, end in
      // Every byte must be in a cluster, so the first cluster also takes any bytes before its
      // start.
      let byteCount = start == starts[0] ? end : end - start
      return cairo_text_cluster_t(num_bytes: Int32(byteCount), num_glyphs: glyphCounts[start] ?? 0)
    }
  }

  private func face(for typeface: Typeface) -> OpaquePointer? {
    if let face = faces[typeface] { return face }

    // A pattern that names its file is not matched against the system's fonts.
    let pattern = FcPatternCreate()
    defer { FcPatternDestroy(pattern) }
    FcPatternAddString(pattern, FC_FILE, typeface.file)
    FcPatternAddInteger(pattern, FC_INDEX, Int32(typeface.index))

    faces[typeface] = cairo_ft_font_face_create_for_pattern(pattern)
    return faces[typeface]
  }
}
