import PlatterCore
import PlatterPicture

extension Canvas {
  func marks(_ marks: Marks, erasing: Bool, _ place: Placement) -> Layer? {
    guard let area = PixelRect(covering: place.transform.apply(marks.frame).intersection(bounds))
    else { return nil }
    let band = Canvas.bitmap(
      of: marks.content, place.transform.then(.translation(area.rect.origin * -1)),
      width: area.width,
      height: area.height)
    let scale = place.transform.scaleFactor
    let ground = QuietGround(band, pixelsPerPoint: scale)
    let ink =
      marks.isBar || ground.fits(band) ? ground.ink(of: band) : band.pureInk(pixelsPerPoint: scale)
    let inked = (0..<ink.width).count { ink[$0, ink.height / 2] >> 24 > 64 }
    if marks.isBar, inked * 10 < ink.width * 8 { return nil }
    return Layer(bitmap: erasing ? band.covering(ink) : ink, frame: area.rect)
  }
}

extension Bitmap {
  /// Paint for each stretch of a row that has ink on or near it, blended from the stretch's two ends.
  fileprivate func covering(_ ink: Bitmap) -> Bitmap {
    var cover = Bitmap(width: width, height: height)
    for y in 0..<height {
      let rows = max(0, y - 1)...min(height - 1, y + 1)
      let isMarked = (0..<width).map { x in rows.contains { ink[x, $0] != 0 } }
      var start = 0
      while let first = isMarked[start...].firstIndex(of: true) {
        // Gaps of a few pixels are no clean background either.
        start = (first..<width).first { !isMarked[$0..<min(width, $0 + 4)].contains(true) } ?? width
        let (left, right) = (max(0, first - 2), min(width - 1, start + 1))
        let (from, to) = (unpack(self[left, y]), unpack(self[right, y]))
        for x in left...right {
          cover[x, y] = pack(from + (to - from) * (Float(x - left) / Float(max(1, right - left))))
        }
      }
    }
    return cover
  }
}
