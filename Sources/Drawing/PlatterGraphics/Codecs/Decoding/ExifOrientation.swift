import PlatterCore

/// How a camera stored its pixels, as a number from 1 to 8. The number 1 means upright, and 2 to 8
/// stand for the seven ways in which an image can be flipped and turned.
struct ExifOrientation {
  private let value: Int

  private static let upright = 1
  /// The EXIF tag of the orientation.
  private static let tag = 0x112

  /// If the orientation is missing or damaged, the image is taken to be upright.
  init(exif: [UInt8]) {
    let label = "Exif\0\0"
    let tiff = exif.has(label) ? Array(exif.dropFirst(label.utf8.count)) : exif
    let stated = Self.orientation(inTIFF: tiff) ?? Self.upright
    value = (1...8).contains(stated) ? stated : Self.upright
  }

  /// EXIF data has the structure of a TIFF file. Bytes 4 to 7 of its header hold the offset of a
  /// directory. The directory is a two-byte count, followed by entries of 12 bytes. Each entry has
  /// a tag at byte 0, a type at byte 2 and a value at byte 8.
  private static func orientation(inTIFF tiff: [UInt8]) -> Int? {
    guard tiff.isTIFF else { return nil }
    let isBigEndian = tiff.has("MM")
    func integer(at offset: Int, size: Int) -> Int? {
      tiff.integer(at: offset, size: size, bigEndian: isBigEndian)
    }

    guard let directory = integer(at: 4, size: 4), let count = integer(at: directory, size: 2)
    else {
      return nil
    }
    let entrySize = 12
    let firstEntry = directory + 2
    let end = min(firstEntry + count * entrySize, tiff.count)
    let entries = stride(from: firstEntry, to: end, by: entrySize)
    guard let entry = entries.first(where: { integer(at: $0, size: 2) == tag }) else { return nil }

    // The value usually has two bytes, but has four if its type is the one that TIFF calls LONG.
    let longType = 4
    let isLong = integer(at: entry + 2, size: 2) == longType
    return integer(at: entry + 8, size: isLong ? 4 : 2)
  }

  var isUpright: Bool { value == Self.upright }

  /// The stored pixels, flipped and turned so that they are upright.
  func upright(_ stored: Bitmap) -> Bitmap {
    if isUpright { return stored }

    let flipsX = [2, 3, 7, 8].contains(value)
    let flipsY = [3, 4, 6, 7].contains(value)
    let swapsAxes = value >= 5

    // These say where the upright image starts among the stored pixels, and how to step through it.
    let firstColumn = flipsX ? stored.width - 1 : 0
    let firstRow = flipsY ? stored.height - 1 : 0
    let start = firstRow * stored.width + firstColumn
    var stepAcross = flipsX ? -1 : 1
    var stepDown = flipsY ? -stored.width : stored.width
    var width = stored.width
    var height = stored.height
    if swapsAxes {
      swap(&stepAcross, &stepDown)
      swap(&width, &height)
    }

    var result = Bitmap(width: width, height: height)
    for y in 0..<height {
      for x in 0..<width {
        result[x, y] = stored.pixels[start + x * stepAcross + y * stepDown]
      }
    }
    return result
  }
}

extension [UInt8] {
  /// Whether the data starts as a TIFF file does, in either byte order.
  var isTIFF: Bool { has("II*\0") || has("MM\0*") }
}
