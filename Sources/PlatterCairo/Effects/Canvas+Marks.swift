import PlatterCore
import PlatterPicture

extension Canvas {
  /// Lifts a status bar's glyphs off their background, which is told from the band's top and
  /// bottom rows, where there are none.
  func marks(of content: [Node], in frame: Rect, isBar: Bool, _ place: Placement) -> Layer? {
    guard let area = PixelRect(covering: frame.intersection(bounds)) else { return nil }
    var band = Canvas.bitmap(
      of: content, place.transform.then(.translation(area.rect.origin * -1)), width: area.width,
      height: area.height)
    let (width, height) = (band.width, band.height)
    let reach = (6 * place.transform.scaleFactor).saturatedInt.clamped(1, 1000)
    func edge(_ y: Int) -> [SIMD4<Float>] {
      stride(from: 0, to: width, by: reach).map { x in
        median((-2...3).map { unpack(band[(x + $0 * reach).clamped(0, width - 1), y]) }) ?? .zero
      }
    }
    let (top, bottom) = (edge(0), edge(height - 1))
    func ground(_ x: Int, _ y: Int) -> SIMD4<Float> {
      top[x / reach] + (bottom[x / reach] - top[x / reach]) * (Float(y) / Float(height))
    }
    // Over a photo the estimate is poor, and only what is nearly black or white can be trusted.
    let probes = stride(from: 0, to: width * height, by: max(1, width * height / 400) | 1)
    let misses = probes.map { difference(unpack(band.pixels[$0]), ground($0 % width, $0 / width)) }
    let isBusy = !isBar && misses.count { $0 > 6 } * 5 > misses.count * 2

    band.pixels.withUnsafeMutableBufferPointer { pixels in
      for y in 0..<height {
        for start in stride(from: 0, to: width, by: reach) {
          let color = ground(start, y)
          let plain = pack(color)
          for index in y * width + start..<y * width + min(width, start + reach) {
            pixels[index] =
              pixels[index] == plain ? 0 : Self.unmix(unpack(pixels[index]), color, isBusy: isBusy)
          }
        }
      }
    }
    let inked = (0..<width).count { band[$0, height / 2] >> 24 > 64 }
    return isBar && inked * 10 < width * 8 ? nil : Layer(bitmap: band, frame: area.rect)
  }

  /// The most transparent ink that gives `color` when it is laid over `ground`.
  private static func unmix(_ color: SIMD4<Float>, _ ground: SIMD4<Float>, isBusy: Bool) -> UInt32 {
    let contrast = difference(color, ground)
    guard contrast > 8, color[3] == 255 else { return 0 }
    var alpha: Float = 0
    for channel in 0..<3 {
      let change = color[channel] - ground[channel]
      // The floor keeps noise in a channel that is nearly full or empty from counting as ink.
      alpha = max(
        alpha, abs(change) / max(32, change > 0 ? 255 - ground[channel] : ground[channel]))
    }
    var ink = color - ground * (1 - alpha)
    ink[3] = alpha * 255
    let (darkest, lightest) = (min(color[0], color[1], color[2]), max(color[0], color[1], color[2]))
    let purity = isBusy ? (max(darkest - 195, 60 - lightest) / 40).clamped(0, 1) : 1
    return pack(ink.clamped(lowerBound: .zero, upperBound: .init(repeating: ink[3])) * purity)
  }
}
