import PlatterCore

/// Decoded pixels, shared by every picture that shows them.
package final class Image: Sendable {
  package let bitmap: Bitmap
  private let reductions = Locked<[Int: Bitmap]>([:])

  package init(_ bitmap: Bitmap) { self.bitmap = bitmap }

  /// The bitmap made `factor` times smaller, which is worked out once for a whole batch.
  package func reduced(by factor: Int, using reduce: (Bitmap) -> Bitmap) -> Bitmap {
    reductions.withLock { known in
      let reduced = known[factor] ?? reduce(bitmap)
      known[factor] = reduced
      return reduced
    }
  }
}
