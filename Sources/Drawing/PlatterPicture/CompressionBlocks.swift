import PlatterCore

/// The squares of pixels that a lossy format, such as JPEG, compresses together. Each pixel affects
/// the other pixels of its block, so redacting an area must also cover the rest of the blocks that
/// it touches.
package struct CompressionBlocks: Sendable {
  /// The side of a block, in pixels.
  private let side: Double
  /// Whether the first block starts at the image's top left. If not, the blocks' positions are
  /// unknown.
  private let isAligned: Bool

  /// A decoder blends a block's colours into this many pixels of its neighbours.
  private static let blendedPixels = 2.0

  package init(side: Int, isAligned: Bool) {
    self.side = Double(side)
    self.isAligned = isAligned
  }

  /// All the pixels that may hold a trace of those in `area`.
  package func traces(of area: Rect) -> Rect {
    // At a scale of `1 / side`, `covering` grows the area to whole blocks.
    let blocks = isAligned ? area.covering(scale: 1 / side) : area.grown(by: side)
    return blocks.grown(by: Self.blendedPixels)
  }
}
