import PlatterCore

/// The squares of pixels that a lossy format, such as JPEG, compresses together. Each pixel leaves
/// a trace in all the others of its block.
package struct CompressionBlocks: Sendable {
  /// In pixels.
  private let side: Double
  /// Whether the first block starts at the image's top left. If not, their places are not known.
  private let isAligned: Bool

  /// A decoder blends a block's colours into this many pixels of its neighbours.
  private static let blendedPixels = 2.0

  package init(side: Int, isAligned: Bool) {
    self.side = Double(side)
    self.isAligned = isAligned
  }

  /// All the pixels that may hold a trace of those in `area`.
  package func traces(of area: Rect) -> Rect {
    let blocks = isAligned ? area.covering(scale: 1 / side) : area.grown(by: side)
    return blocks.grown(by: Self.blendedPixels)
  }
}
