import PlatterCore
import PlatterPicture

extension PlacedImage {
  /// The pixels averaged down to less than twice the size that they are shown at, and their frame.
  func reduced(for place: Placement) -> (Bitmap, Rect) {
    let (full, shown) = (image.bitmap, place.transform.apply(frame))
    let excess = min(Double(full.width) / shown.width, Double(full.height) / shown.height)
    let factor = (excess + 1e-6).saturatedInt.clamped(1, max(full.width, full.height))
    guard factor > 1 else { return (full, frame) }
    let bitmap = image.reduced(by: factor) { $0.reduced(by: factor) }
    let size = Size(
      frame.width * Double(bitmap.width * factor) / Double(full.width),
      frame.height * Double(bitmap.height * factor) / Double(full.height))
    return (bitmap, Rect(origin: frame.origin, size: size))
  }

  /// Only the pixels that show, so that a lifted row does not carry its whole screenshot along.
  func trimmed(to place: Placement) -> PlacedImage? {
    let full = image.bitmap
    let grid = Rect(0, 0, Double(full.width), Double(full.height))
    let toFrame = Transform.mapping(grid, to: frame)
    guard place.shows(frame), let toImage = toFrame.then(place.transform).inverse,
      let part = PixelRect(covering: toImage.apply(place.visible).grown(by: 2).intersection(grid))
    else { return nil }
    guard part.rect.area < grid.area * 0.8 else { return self }
    let bitmap = full.cropped(x: part.x, y: part.y, width: part.width, height: part.height)
    return PlacedImage(Image(bitmap), in: toFrame.apply(part.rect), tint: tint)
  }
}

extension Bitmap {
  /// The mean of each square of `factor` pixels.
  fileprivate func reduced(by factor: Int) -> Bitmap {
    let whole = PixelRect(covering: Rect(0, 0, Double(width), Double(height)))
    return whole.flatMap { area in read { $0.reduced(area, by: factor, step: 1) } } ?? self
  }
}

extension PixelView {
  /// The mean of each square of `factor` pixels in `area`, looking at every `step`th one.
  func reduced(_ area: PixelRect, by factor: Int, step: Int) -> Bitmap {
    let (columns, rows) = ((area.width - 1) / factor + 1, (area.height - 1) / factor + 1)
    var result = Bitmap(width: columns, height: rows)
    result.pixels.withUnsafeMutableBufferPointer { result in
      for row in 0..<rows {
        let bottom = min(area.height, (row + 1) * factor)
        for column in 0..<columns {
          let right = min(area.width, (column + 1) * factor)
          // Two channels a sum, 32 bits apart.
          var (redBlue, alphaGreen, count): (UInt64, UInt64, UInt64) = (0, 0, 0)
          var y = min(bottom - 1, row * factor + step / 2)
          while y < bottom {
            let line = base + (area.y + y) * width + area.x
            var x = min(right - 1, column * factor + step / 2)
            while x < right {
              let pixel = UInt64(line[x])
              redBlue &+= (pixel | pixel &<< 16) & 0xff_0000_00ff
              alphaGreen &+= (pixel &>> 8 | pixel &<< 8) & 0xff_0000_00ff
              count &+= 1
              x &+= step
            }
            y &+= step
          }
          let weight = 1 / Float(count)
          result[row * columns + column] = pack(
            Float(redBlue & 0xffff_ffff) * weight, Float(alphaGreen & 0xffff_ffff) * weight,
            Float(redBlue >> 32) * weight, Float(alphaGreen >> 32) * weight)
        }
      }
    }
    return result
  }
}
