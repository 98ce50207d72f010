import PlatterCore

/// A bitmap in at most 255 colours. A colour that the palette lacks is a pattern of two that it
/// has. The pattern is fixed to the screen: unlike diffused error it holds still from frame to
/// frame, and it repeats, which is what a GIF compresses.
struct IndexedImage {
  let colors: [Palette.Color]
  /// 0 for a clear pixel, else 1 more than the index of its colour.
  let indices: [UInt8]

  /// Bayer's matrix: the order in which the pixels of a 2 x 2 tile take the second colour.
  private static let pattern: [UInt8] = [0, 2, 3, 1]

  /// Each pixel must be opaque or 0. `box` is where the bitmap lies on the screen.
  init(_ bitmap: Bitmap, in box: PixelBox) {
    let census = Census(bitmap.pixels)
    let palette = Palette(samples: census.samples, limit: 255)
    let mixes = census.samples.map { Mix(for: $0.color, in: palette) }
    var indices = [UInt8](repeating: 0, count: bitmap.pixels.count)
    var offset = 0
    for y in box.rows {
      for x in box.columns {
        let sample = Int(census.sampleOfPixel[offset])
        if sample >= 0 {
          let mix = mixes[sample]
          indices[offset] = Self.pattern[(y & 1) * 2 + (x & 1)] < mix.share ? mix.second : mix.first
        }
        offset += 1
      }
    }
    self.colors = palette.colors
    self.indices = indices
  }
}

/// The distinct colours of some pixels, in the order in which they first appear.
private struct Census {
  var samples: [(color: Palette.Color, weight: Int)] = []
  /// -1 for a clear pixel.
  var sampleOfPixel: [Int32] = []

  init(_ pixels: [UInt32]) {
    var known: [UInt32: Int32] = [0: -1]
    var (last, sample) = (UInt32(0), Int32(-1))
    sampleOfPixel.reserveCapacity(pixels.count)
    for pixel in pixels {
      if pixel != last {
        last = pixel
        sample = known[pixel] ?? Int32(samples.count)
        if sample == samples.count {
          known[pixel] = sample
          let (red, green, blue) = (Int(pixel >> 16 & 255), Int(pixel >> 8 & 255), Int(pixel & 255))
          samples.append((Palette.Color(red: red, green: green, blue: blue), 0))
        }
      }
      if sample >= 0 { samples[Int(sample)].weight += 1 }
      sampleOfPixel.append(sample)
    }
  }
}

/// Two entries of the colour table, and how many pixels in four take the second.
private struct Mix {
  /// Squared distances. A miss of a level or so makes no band, and between two colours more than
  /// about 30 levels apart the pattern itself would show.
  private static let unseenMiss = 6
  private static let widestStep = 3_000

  let first: UInt8
  var second: UInt8 = 0
  var share: UInt8 = 0

  init(for color: Palette.Color, in palette: Palette) {
    let nearest = palette.nearest(to: color)
    first = UInt8(nearest + 1)
    let miss = color - palette.colors[nearest]
    guard miss.dot(miss) > Self.unseenMiss else { return }
    // The partner lies on the far side: as far beyond the colour as the nearest is short of it.
    let beyond = color - (palette.colors[nearest] - color)
    let partner = palette.nearest(to: beyond, except: nearest)
    let step = palette.colors[partner] - palette.colors[nearest]
    let length = step.dot(step)
    guard length > 0, length <= Self.widestStep else { return }
    second = UInt8(partner + 1)
    share = UInt8(((miss.dot(step) * 4 + length / 2) / length).clamped(0, 2))
  }
}
