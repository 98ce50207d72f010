import PlatterCore
import PlatterPicture
import PlatterScene

/// A screenshot's own status bar or home indicator, separated from what is behind it.
///
/// An open menu dims the screen, but the system draws these bars above the dimming. So the bars'
/// glyphs are found, painted over before the screen is dimmed, and laid on top again afterwards.
package struct SystemBar: Sendable {
  /// The bar's glyphs alone, on a clear background.
  package let glyphs: PlacedImage
  /// Background colours that hide the glyphs.
  package let cover: PlacedImage

  /// How far a JPEG's noise can change a colour, in levels, which are the 255 steps of a channel.
  static let noise = 6

  /// A status bar is looked for in a band along the top of the screen. The band must end below the
  /// glyphs and above the app's navigation bar. Without a notch or an island, it is at most this
  /// many points tall.
  private static let tallestPlainStatusBand = 32.0
  /// With a notch or an island, the band ends this many points above the safe area.
  private static let statusBandClearance = 5.0
  /// How far above and below its usual frame a home indicator is looked for, in points.
  private static let indicatorSlack = 4.0
  /// A channel's *room* is its distance from 0 or 255, in the direction that a glyph moves it. The
  /// room is taken to be at least this much. Otherwise, noise in a channel near 0 or 255 would count
  /// as an opaque glyph.
  private static let leastChannelRoom: Float = 16

  /// The bars that the device has and the screenshot really shows.
  static func all(in screenshot: Screenshot, on device: Device) -> [SystemBar] {
    var bars: [SystemBar?] = []

    if device.hasStatusBar {
      let height =
        device.cutout == .none
        ? min(device.safeArea.top, tallestPlainStatusBand)
        : device.safeArea.top - statusBandClearance
      let band = screenshot.part(in: Rect(0, 0, device.size.width, height))
      bars.append(SystemBar(in: band) { StatusGlyphFinder(band: $0).glyphs() })
    }

    if let usual = device.homeIndicator {
      // The indicator's size differs a little between devices and between versions of the system.
      let band = screenshot.part(in: usual.grown(x: usual.width / 4, y: indicatorSlack))
      bars.append(SystemBar(in: band) { HomeIndicatorFinder(band: $0).indicator() })
    }

    return bars.compactMap { $0 }
  }

  private init?(in band: Screenshot?, findGlyphs: (PixelGrid) -> Mask?) {
    guard let band, let mask = band.reading(findGlyphs), mask.isSet.contains(true) else {
      return nil
    }

    var glyphs = Bitmap(width: mask.width, height: mask.height)
    var cover = Bitmap(width: mask.width, height: mask.height)
    band.bitmap.forEachBackground(under: mask) { x, y, background in
      cover[x, y] = pack(background)
      glyphs[x, y] = Self.unmixed(unpack(band.bitmap[x, y]), from: background)
    }

    self.glyphs = PlacedImage(Image(glyphs), in: band.frame)
    self.cover = PlacedImage(Image(cover), in: band.frame)
  }

  /// The most transparent pixel that gives `color` when it is laid over `background`.
  private static func unmixed(_ color: SIMD4<Float>, from background: SIMD4<Float>) -> UInt32 {
    let alphaChannel = 3
    let isOpaque = color[alphaChannel] == 255
    guard difference(color, background) > Float(noise), isOpaque else { return 0 }

    // A channel that has gone half of the way from the background to 0 or 255 needs an alpha of at
    // least one half. The pixel takes the largest alpha that any of its channels needs.
    var alpha: Float = 0
    for channel in 0..<alphaChannel {
      let change = color[channel] - background[channel]
      let room = change > 0 ? 255 - background[channel] : background[channel]
      alpha = max(alpha, abs(change) / max(leastChannelRoom, room))
    }
    alpha = min(1, alpha)

    // The result is premultiplied, so no channel may exceed its alpha.
    var glyph = color - background * (1 - alpha)
    glyph[alphaChannel] = alpha * 255
    return pack(glyph.clamped(lowerBound: .zero, upperBound: SIMD4(repeating: alpha * 255)))
  }
}

extension Bitmap {
  /// Estimates what is behind each masked pixel, by blending the pixels above and below the mask.
  fileprivate func forEachBackground(
    under mask: Mask, _ body: (_ x: Int, _ y: Int, _ background: SIMD4<Float>) -> Void
  ) {
    for x in 0..<width {
      var start = 0
      while start < height {
        // The rows `start..<end` are one masked stretch of the column, which may be empty.
        // The mask is false outside its bounds, so the stretch ends at the bottom at the latest.
        var end = start
        while mask[x, end] { end += 1 }

        // A stretch that reaches the top or the bottom has only one neighbour, and takes that
        // neighbour's colour.
        let hasPixelAbove = start > 0
        let hasPixelBelow = end < height
        if end > start, hasPixelAbove || hasPixelBelow {
          let above = unpack(self[x, hasPixelAbove ? start - 1 : end])
          let below = unpack(self[x, hasPixelBelow ? end : start - 1])
          for y in start..<end {
            let progress = Float(y - start + 1) / Float(end - start + 1)
            body(x, y, above + (below - above) * progress)
          }
        }
        start = end + 1
      }
    }
  }
}
