import PlatterCore
import PlatterPicture

/// Removes duplicate images, by mapping each image to the earliest one that had the same pixels.
///
/// Whether two uses of an image file share one `Image` depends on what other threads were drawing
/// at the time. Comparing the pixels makes the exported file the same in every run, and stores each
/// image once.
struct DistinctImages {
  private struct Known {
    /// Held so that no other image can get the same `ObjectIdentifier`.
    let image: Image
    /// The earliest image with the same pixels as `image`, which may be `image` itself.
    let first: Image
  }

  /// About this many of an image's pixels are hashed. Two images are compared in full only if those
  /// samples are equal.
  private static let sampleCount = 256

  private var known: [ObjectIdentifier: Known] = [:]
  private var imagesBySample: [[UInt32]: [Image]] = [:]

  mutating func first(like image: Image) -> Image {
    if let known = known[ObjectIdentifier(image)] { return known.first }

    let pixels = image.bitmap.pixels
    let step = pixels.count / Self.sampleCount + 1  // The 1 keeps the step above zero.
    let sample = stride(from: 0, to: pixels.count, by: step).map { pixels[$0] }

    let earlier = imagesBySample[sample]?.first { $0.bitmap == image.bitmap }
    if earlier == nil { imagesBySample[sample, default: []].append(image) }

    let first = earlier ?? image
    known[ObjectIdentifier(image)] = Known(image: image, first: first)
    return first
  }
}
