import PlatterCore

// Measures the pixels along the edge of a *cutout*, a thing that is cut out of a screenshot. The
// *page* is the background around the cutout. An *inset group* is a list's section that is drawn as
// a card with round corners. The numbers are tuned; see `PressFinder`.

extension DominantColor {
  /// Whether the samples agree well enough to be given one colour.
  var isMostlyEven: Bool { share >= 0.6 }
  /// Whether they agree well enough to be a background, with little drawn on it.
  var isBackground: Bool { share >= 0.7 }
}

extension PixelGrid {
  /// Lengths in points.
  private enum Length {
    /// How far inside a frame its fill is sampled.
    static let fillInset = 2.0
    /// How far outside a frame the page is sampled.
    static let pageOffset = 4.0
    /// How far above and below a row its neighbours are sampled.
    static let neighborOffset = 3.0
    /// How far inside a row's top or bottom a corner is looked for, to keep clear of a separator.
    static let separatorClearance = 1.5
    /// The largest radius of an inset group.
    static let largestGroupRadius = 32.0
    /// How much a row's radius may exceed half its height.
    static let radiusSlack = 2.0
  }

  /// How many levels (of a channel's 255) two neighbouring rows may differ by and still share a
  /// background.
  private static let sameBackground = 2
  /// How deep into a corner the search for its arc goes, as a share of the largest radius. It is a
  /// little more than `RoundedBox.cornerDepthShare`, the depth at which such an arc lies.
  private static let cornerSearchShare = 0.33
  /// At how many columns a separator is looked for.
  private static let separatorSamples = 20

  /// The colour just inside a frame.
  func fill(of frame: Rect) -> DominantColor {
    DominantColor(samples(along: frame.grown(by: -pixels(Length.fillInset))))
  }

  /// The colour just outside a frame.
  func page(around frame: Rect) -> DominantColor {
    DominantColor(samples(along: frame.grown(by: pixels(Length.pageOffset))))
  }

  /// Whether a fill is a background that goes on above or below a frame, as that of a list does.
  func continues(_ fill: DominantColor, past frame: Rect) -> Bool {
    guard fill.isBackground else { return false }

    let offset = pixels(Length.neighborOffset)
    return [frame.minY - offset, frame.maxY + offset].contains { y in
      let neighbor = DominantColor(samples(along: Rect(frame.x, y, frame.width, 0)))
      return contrast(neighbor.pixel, fill.pixel) <= Self.sameBackground
    }
  }

  /// The radii of a row's corners, clockwise from the top left. Only the first and last rows of an
  /// inset group have round corners.
  func radii(ofRow frame: Rect) -> [Double] {
    let fill = fill(of: frame)
    guard fill.isMostlyEven else { return [0, 0, 0, 0] }

    let box = RoundedBox(frame: frame)
    let radii = (0..<4).map { radius(ofCorner: $0, of: box, fill: fill.pixel) }
    let top = min(radii[0], radii[1])
    let bottom = min(radii[2], radii[3])
    return [top, top, bottom, bottom]
  }

  /// Walks in along a corner's diagonal to where the page gives way to the fill.
  private func radius(ofCorner index: Int, of box: RoundedBox, fill: UInt32) -> Double {
    let tip = box.corner(index)
    let inward = RoundedBox.diagonals[index] * -1
    let clearance = pixels(Length.separatorClearance)

    // A round corner shows the page near its tip. Adding 0.5 gives the centre of a pixel.
    let nearTip = at(tip.x + inward.x * 0.5, tip.y + inward.y * (clearance + 0.5))
    let pageContrast = contrast(nearTip, fill)
    guard pageContrast >= Self.faintestEdge else { return 0 }

    let largestRadius = min(box.frame.shortSide, pixels(Length.largestGroupRadius))
    let depths = stride(
      from: clearance.rounded(.down) + 0.5, to: largestRadius * Self.cornerSearchShare, by: 1)
    // The arc lies at the first pixel that is more like the fill than like the page.
    let depth = depths.first { depth in
      let pixel = at(tip.x + inward.x * depth, tip.y + inward.y * depth)
      return contrast(pixel, fill) * 2 < pageContrast
    }
    guard let depth else { return 0 }

    let radius = depth / RoundedBox.cornerDepthShare
    return min(radius, box.frame.shortSide / 2 + pixels(Length.radiusSlack))
  }

  /// A frame without the hairlines along its top and bottom.
  func withoutSeparators(_ frame: Rect) -> Rect {
    let deepest = Line.separatorDepth(in: self)
    // A frame is left alone if two separators could take up half of it.
    guard frame.height > 4 * deepest else { return frame }

    let columns = (0..<Self.separatorSamples).map { index in
      frame.x + frame.width * (Double(index) + 0.5) / Double(Self.separatorSamples)
    }
    /// The thickness of the hairline at an edge. The hairline ends at the innermost row of pixels in
    /// which at least half of the samples differ from the background.
    func thickness(from edge: Double, inward: Double) -> Double {
      let background = DominantColor(columns.map { at($0, edge + inward * (deepest + 0.5)) })
      guard background.isBackground else { return 0 }

      let innermost = stride(from: deepest, to: 0, by: -1).first { depth in
        let y = edge + inward * (depth - 0.5)
        let differing = columns.count { contrast(at($0, y), background.pixel) >= Self.faintestEdge }
        return differing * 2 >= columns.count
      }
      return innermost ?? 0
    }

    let top = thickness(from: frame.minY, inward: 1)
    let bottom = thickness(from: frame.maxY, inward: -1)
    return frame.inset(by: Insets(top: top, bottom: bottom))
  }
}
