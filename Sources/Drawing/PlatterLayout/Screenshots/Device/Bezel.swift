import PlatterCore
import PlatterScene

/// A device's body in a picture, as in a simulator window or a framed screenshot. Lengths are
/// pixels.
///
/// A screen is surrounded by a dark band of one colour. The search goes inward from each side of
/// the body to where that band ends. Where black content hides an edge of the screen, that edge is
/// worked out from a phone's usual shape. The numbers were tuned on simulator windows and framed
/// screenshots.
struct Bezel {
  /// Where the screen is, or probably is.
  let screen: Rect
  /// Whether the screen's edges were seen, and give it the shape of a device.
  let isSure: Bool

  /// Lengths as shares of the body's shorter side.
  private enum Share {
    /// A thinner band is only the rim of the body.
    static let thinnestBand = 0.013
    /// The distance from a phone's side to its screen, for when it cannot be seen.
    static let usualInset = 0.037
    /// The farthest that the screen can be from a long side of the body, and from a short side.
    static let deepestAtLongSide = 0.12
    static let deepestAtShortSide = 0.3
    /// How much of a long side and of a short one each round corner takes up.
    static let cornerOfLongSide = 0.18
    static let cornerOfShortSide = 0.16
  }

  /// Each side of a body is at least this many pixels long.
  private static let smallestBody = 100.0
  /// A phone's height divided by its width.
  private static let phoneBodyRatios = 1.85...2.2
  /// No channel of the band's colour is brighter than this, of 255.
  private static let brightestBand = 32
  /// How far a pixel of the band may differ from that colour in any channel.
  private static let bandTolerance = 6
  /// How many pixels are sampled along a side.
  private static let sampleCount = 120
  /// A line is still part of the band if at most this many of its samples have another colour.
  private static let mostStrayPixels = 1

  /// Nil when the picture shows no body on a clear or plain background.
  init?(in grid: PixelGrid) {
    guard let body = grid.bodyFrame(), body.shortSide >= Self.smallestBody, body != grid.bounds
    else { return nil }

    let left = Self.screenInset(of: body, inward: Point(1, 0), in: grid)
    let right = Self.screenInset(of: body, inward: Point(-1, 0), in: grid)
    let top = Self.screenInset(of: body, inward: Point(0, 1), in: grid)
    let bottom = Self.screenInset(of: body, inward: Point(0, -1), in: grid)
    if let left, let right, let top, let bottom {
      let seen = body.inset(by: Insets(top: top, left: left, bottom: bottom, right: right))
      if Device.nearest(toShape: seen.size) != nil {
        screen = seen
        isSure = true
        return
      }
    }

    // An edge is hidden or misleading, so the screen is worked out from a phone's usual shape. Black
    // content beside the band makes the band look wider, so the narrower side is the true one.
    let seenInset = [left, right].compactMap { $0 }.min()
    let hasPhoneShape = Self.phoneBodyRatios.contains(body.height / body.width)
    let isOnClearBackground = !grid[0, 0].isOpaquePixel
    guard hasPhoneShape, seenInset != nil || isOnClearBackground else { return nil }

    let inset = seenInset ?? (body.width * Share.usualInset).rounded()
    // The screen is taken to have the proportions of an iPhone 16.
    let width = body.width - 2 * inset
    let height = (width * Device.iPhone16.size.height / Device.iPhone16.size.width).rounded()

    // The screen's top edge or its bottom edge, if it was seen, tells where the screen lies. That
    // place is believed only if the band above or below the screen is then about as wide as the
    // band at its sides.
    var possibleTops: [Double] = []
    if let bottom { possibleTops.append(body.maxY - bottom - height) }
    if let top { possibleTops.append(body.minY + top) }
    let seenTop = possibleTops.first { screenTop in
      let margins = [screenTop - body.minY, body.maxY - screenTop - height]
      let fitsInBody = margins.allSatisfy { $0 >= 0 }
      let tolerance = inset / 4
      return fitsInBody && margins.contains { abs($0 - inset) <= tolerance }
    }

    let y = seenTop ?? (body.midY - height / 2).rounded()
    screen = Rect(body.x + inset, y, width, height).intersection(grid.bounds)
    isSure = seenInset != nil && seenTop != nil
  }

  /// How far in from one side of the body its dark band ends, or nil if no end is seen. `inward` is
  /// the direction from that side toward the body's centre.
  private static func screenInset(of body: Rect, inward: Point, in grid: PixelGrid) -> Double? {
    let isTopOrBottom = inward.x == 0
    let sideLength = isTopOrBottom ? body.width : body.height
    let bodyDepth = isTopOrBottom ? body.height : body.width
    let isLongSide = sideLength > bodyDepth

    let middle = body.center - inward * (bodyDepth / 2)
    let along = Point(abs(inward.y), abs(inward.x))
    let cornerShare = isLongSide ? Share.cornerOfLongSide : Share.cornerOfShortSide
    let straightLength = sideLength - 2 * body.shortSide * cornerShare
    /// Samples along the straight part of the side, `depth` pixels inside it.
    func line(atDepth depth: Double) -> [UInt32] {
      (0..<sampleCount).map { index in
        let offset = straightLength * (Double(index) / Double(sampleCount - 1) - 0.5)
        let position = middle + inward * (depth + 0.5) + along * offset
        return grid.at(position.x, position.y)
      }
    }

    // The search goes inward line by line, and tracks the latest stretch of one colour.
    var bandStart = 0.0
    var bandColor: UInt32 = 0
    func differenceFromBand(_ line: [UInt32]) -> Int {
      line.reduce(0) { sum, pixel in sum + contrast(pixel, bandColor) }
    }

    let deepestShare = isLongSide ? Share.deepestAtLongSide : Share.deepestAtShortSide
    for depth in stride(from: 0, to: body.shortSide * deepestShare, by: 1) {
      let pixels = line(atDepth: depth)
      let strayPixels = pixels.count { contrast($0, bandColor) > bandTolerance }
      let isBandDark = contrast(bandColor, .blackPixel) <= brightestBand
      let bandGoesOn = strayPixels <= mostStrayPixels && isBandDark
      if bandGoesOn { continue }

      if depth - bandStart >= body.shortSide * Share.thinnestBand {
        // An antialiased line belongs to the band if it is more like the band than the screen.
        let screenPixels = line(atDepth: depth + 1)
        let isMostlyBand = differenceFromBand(pixels) * 2 < differenceFromBand(screenPixels)
        return isMostlyBand ? depth + 1 : depth
      }

      // What came before was too thin to be the band, which may start here instead.
      bandStart = depth
      bandColor = pixels[pixels.count / 2]
    }
    return nil
  }
}
