extension Collection<UInt8> {
  /// Whether the text's UTF-8 occurs anywhere in these bytes.
  package func holds(_ text: String) -> Bool {
    indices.contains { self[$0] == text.utf8.first && self[$0...].starts(with: text.utf8) }
  }
}
