import PlatterCore

/// How a camera stored its pixels: the EXIF orientation, from 1 (upright) to 8.
struct Orientation {
  private var value = 1

  /// Reads the first directory of a TIFF structure. Whatever is missing or damaged means upright.
  init(exif: [UInt8]) {
    let tiff = exif.has("Exif\0\0") ? Array(exif.dropFirst(6)) : exif
    guard tiff.has("MM\0*") || tiff.has("II*\0") else { return }
    let isBigEndian = tiff.has("MM")
    func integer(_ offset: Int, _ size: Int) -> Int? {
      tiff.integer(at: offset, size: size, bigEndian: isBigEndian)
    }
    guard let directory = integer(4, 4), let count = integer(directory, 2) else { return }
    let (orientationTag, longType) = (0x112, 4)
    let entries = stride(
      from: directory + 2, to: min(directory + 2 + 12 * count, tiff.count), by: 12)
    guard let entry = entries.first(where: { integer($0, 2) == orientationTag }),
      let found = integer(entry + 8, integer(entry + 2, 2) == longType ? 4 : 2),
      (1...8).contains(found)
    else { return }
    value = found
  }

  func upright(_ stored: Bitmap) -> Bitmap {
    guard value != 1 else { return stored }
    let flipsX = [2, 3, 7, 8].contains(value)
    let flipsY = [3, 4, 6, 7].contains(value)
    let start = (flipsX ? stored.width - 1 : 0) + (flipsY ? stored.height - 1 : 0) * stored.width
    var (across, down) = (flipsX ? -1 : 1, flipsY ? -stored.width : stored.width)
    var (width, height) = (stored.width, stored.height)
    if value >= 5 { (across, down, width, height) = (down, across, height, width) }
    var result = Bitmap(width: width, height: height)
    for y in 0..<height {
      for x in 0..<width { result[x, y] = stored.pixels[start + x * across + y * down] }
    }
    return result
  }
}
