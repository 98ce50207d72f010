extension Rect {
  /// What `cover` leaves in sight: up to four strips, which may overlap at the corners.
  package func remainders(under cover: Rect) -> [Rect] {
    guard overlaps(cover) else { return [self] }
    return [
      Rect(minX: minX, minY: minY, maxX: cover.minX, maxY: maxY),
      Rect(minX: cover.maxX, minY: minY, maxX: maxX, maxY: maxY),
      Rect(minX: minX, minY: minY, maxX: maxX, maxY: cover.minY),
      Rect(minX: minX, minY: cover.maxY, maxX: maxX, maxY: maxY),
    ].filter { !$0.isEmpty }
  }
}
