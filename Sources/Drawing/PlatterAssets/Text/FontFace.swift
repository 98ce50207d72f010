import CHarfBuzz
import PlatterCore
import PlatterPicture

/// One face of a font file, such as Inter Bold. It wraps a font of HarfBuzz, the library that
/// shapes text into glyphs. That font is immutable, so threads can share it.
final class FontFace: @unchecked Sendable {
  struct ShapedGlyph {
    var id: UInt32
    /// The index in the text of the first character that the glyph shows.
    var cluster: Int
    /// How far along the line the next glyph starts. `shape` gives this and `offset` in ems.
    var advance: Double
    var offset: Point
  }

  let typeface: Typeface
  /// Whether the face has colour glyphs that can be drawn: PNG images, or COLRv0 layers.
  let hasColorGlyphs: Bool
  /// Whether the face has colour glyphs only in formats that cannot be drawn: COLRv1 or SVG.
  let hasUnreadableColorGlyphs: Bool
  /// Whether the face has a `trak` table, which spaces letters by the size of the text.
  let hasTracking: Bool
  /// Whether the face is neither condensed nor expanded.
  let hasUsualWidth: Bool

  /// HarfBuzz's `hb_font_t`.
  let font: OpaquePointer
  let unitsPerEm: Double
  /// A cache of the glyphs' outlines and images, by glyph id.
  private let drawings = Locked<[UInt32: Glyph.Drawing]>([:])

  // The ids of the two entries in a font's name table that can name its family. Only a family with
  // more than four styles has the typographic entry.
  private static let typographicFamilyName: hb_ot_name_id_t = 16
  private static let plainFamilyName: hb_ot_name_id_t = 1
  /// In degrees. A variable font's `slnt` axis is set to this for italic text.
  private static let italicSlant = -10.0

  /// Nil when the file holds no such face. Each of `variations` has the form `wght=600`.
  /// `pointSize` picks the letter spacing in a font that has a `trak` table.
  init?(file: String, index: Int = 0, variations: [String] = [], pointSize: Double = 0) {
    guard let blob = hb_blob_create_from_file_or_fail(file) else { return nil }
    defer { hb_blob_destroy(blob) }
    guard index < hb_face_count(blob), let face = hb_face_create(blob, UInt32(index)) else {
      return nil
    }
    defer { hb_face_destroy(face) }
    guard hb_face_get_glyph_count(face) > 0, let font = hb_font_create(face) else { return nil }

    let settings = variations.map { text in
      var setting = hb_variation_t()
      // Here and below, a length of -1 tells HarfBuzz that the string ends with a zero.
      hb_variation_from_string(text, -1, &setting)
      return setting
    }
    if !settings.isEmpty { hb_font_set_variations(font, settings, UInt32(settings.count)) }
    hb_font_set_ptem(font, Float(pointSize))
    hb_font_make_immutable(font)

    self.font = font
    unitsPerEm = Double(hb_face_get_upem(face))
    hasColorGlyphs = hb_ot_color_has_png(face) != 0 || hb_ot_color_has_layers(face) != 0
    hasUnreadableColorGlyphs =
      !hasColorGlyphs && ["COLR", "SVG "].contains { Self.has(table: $0, face) }
    hasTracking = hb_aat_layout_has_tracking(face) != 0
    let widthPercent = hb_style_get_value(font, HB_STYLE_TAG_WIDTH)
    hasUsualWidth = widthPercent == 100

    let family =
      Self.name(Self.typographicFamilyName, of: face) ?? Self.name(Self.plainFamilyName, of: face)
    typeface = Typeface(
      file: file, index: index, family: family ?? "",
      weight: Double(hb_style_get_value(font, HB_STYLE_TAG_WEIGHT)).saturatedInt,
      isItalic: hb_style_get_value(font, HB_STYLE_TAG_ITALIC) > 0,
      variations: variations.joined(separator: ","))
  }

  deinit { hb_font_destroy(font) }

  /// Whether the face is a variable font with this axis, such as `wght`.
  func hasAxis(_ tag: String) -> Bool {
    var axis = hb_ot_var_axis_info_t()
    return hb_ot_var_find_axis_info(hb_font_get_face(font), hb_tag_from_string(tag, -1), &axis) != 0
  }

  /// The variations, such as `wght=600`, that set a variable font to this style. An axis is left
  /// out if the font lacks it, or if its argument is nil.
  func settings(weight: Int?, opticalSize: Double?, isItalic: Bool) -> [String] {
    var settings: [String] = []
    func set(_ axis: String, to value: Double) {
      if hasAxis(axis) { settings.append("\(axis)=\(value.decimal(places: 0))") }
    }

    if let weight { set("wght", to: Double(weight)) }
    if let opticalSize { set("opsz", to: opticalSize) }
    if isItalic, !typeface.isItalic {
      set("slnt", to: Self.italicSlant)
      set("ital", to: 1)
    }
    return settings
  }

  /// The same face with other variations.
  func varied(_ settings: [String], pointSize: Double = 0) -> FontFace {
    FontFace(file: typeface.file, index: typeface.index, variations: settings, pointSize: pointSize)
      ?? self
  }

  func has(_ scalar: Unicode.Scalar) -> Bool {
    var glyph: hb_codepoint_t = 0
    return hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0
  }

  /// The glyphs for `range` of the text, from left to right. The rest of the text is context, which
  /// decides how the letters at the range's ends join their neighbours, as in Arabic.
  func shape(
    _ text: [UInt32], _ range: Range<Int>, script: Script, language: String, isRightToLeft: Bool,
    features: [String]
  ) -> [ShapedGlyph] {
    let buffer = hb_buffer_create()
    defer { hb_buffer_destroy(buffer) }
    hb_buffer_add_codepoints(
      buffer, text, Int32(text.count), UInt32(range.lowerBound), Int32(range.count))
    hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    hb_buffer_set_script(buffer, script.code)
    hb_buffer_set_language(buffer, hb_language_from_string(language, -1))

    let settings = features.map { text in
      var feature = hb_feature_t()
      hb_feature_from_string(text, -1, &feature)
      return feature
    }
    hb_shape(font, buffer, settings, UInt32(settings.count))

    var count: UInt32 = 0
    guard let glyphs = hb_buffer_get_glyph_infos(buffer, &count),
      let positions = hb_buffer_get_glyph_positions(buffer, &count)
    else { return [] }

    return (0..<Int(count)).map { index in
      // A font's y grows upward.
      let position = positions[index]
      let offset = Point(Double(position.x_offset), -Double(position.y_offset))
      return ShapedGlyph(
        id: glyphs[index].codepoint,
        cluster: Int(glyphs[index].cluster),
        advance: Double(position.x_advance) / unitsPerEm,
        offset: offset * (1 / unitsPerEm))
    }
  }

  func drawing(of glyph: UInt32) -> Glyph.Drawing {
    drawings.withLock { cache in
      if let drawing = cache[glyph] { return drawing }

      let drawing = colorImage(of: glyph) ?? layeredImage(of: glyph) ?? .outline(outline(of: glyph))
      cache[glyph] = drawing
      return drawing
    }
  }

  private static func has(table tag: String, _ face: OpaquePointer) -> Bool {
    let table = hb_face_reference_table(face, hb_tag_from_string(tag, -1))
    defer { hb_blob_destroy(table) }
    return hb_blob_get_length(table) > 0
  }

  /// An entry of the name table, in English.
  private static func name(_ id: hb_ot_name_id_t, of face: OpaquePointer) -> String? {
    var text = [CChar](repeating: 0, count: 256)
    var length = UInt32(text.count)
    hb_ot_name_get_utf8(face, id, hb_language_from_string("en", -1), &length, &text)

    guard length > 0 else { return nil }
    return String(decoding: text.prefix(Int(length)).map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}

/// A writing system.
struct Script: Equatable {
  fileprivate let code: hb_script_t

  static let latin = Script(code: HB_SCRIPT_LATIN)

  /// Nil for a character that all scripts share, such as a digit or a comma.
  static func of(_ scalar: Unicode.Scalar) -> Script? {
    let code = hb_unicode_script(hb_unicode_funcs_get_default(), scalar.value)
    let isShared = [HB_SCRIPT_COMMON, HB_SCRIPT_INHERITED, HB_SCRIPT_UNKNOWN].contains(code)
    return isShared ? nil : Script(code: code)
  }
}
