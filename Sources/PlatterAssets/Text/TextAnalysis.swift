import CPango

/// What Unicode says about one paragraph, by way of Pango: where it may break, and which way each
/// character runs.
struct TextAnalysis {
  /// Whether a line may start at each character. One longer than the text.
  let canBreak: [Bool]
  /// Whether a user-perceived character starts at each. One longer than the text.
  let startsCluster: [Bool]
  /// The bidirectional embedding level of each character; odd ones run right to left.
  let levels: [UInt8]
  let baseLevel: UInt8

  /// The text holds no control characters.
  init(_ scalars: [Unicode.Scalar], language: String, isRightToLeft: Bool) {
    let text = String(String.UnicodeScalarView(scalars))
    let length = Int32(text.utf8.count)
    var attributes = [PangoLogAttr](repeating: PangoLogAttr(), count: scalars.count + 1)
    pango_get_log_attrs(
      text, length, -1, pango_language_from_string(language), &attributes, Int32(attributes.count))
    canBreak = attributes.map { $0.is_line_break != 0 }
    startsCluster = attributes.map { $0.is_cursor_position != 0 }

    var direction = isRightToLeft ? PANGO_DIRECTION_WEAK_RTL : PANGO_DIRECTION_WEAK_LTR
    let found = pango_log2vis_get_embedding_levels(text, length, &direction)
    defer { g_free(found) }
    levels = Array(UnsafeBufferPointer(start: found, count: found == nil ? 0 : scalars.count))
    baseLevel = direction == PANGO_DIRECTION_RTL ? 1 : 0
  }
}
