import CDeflate
import PlatterCore

/// Writes PNG files: RGB when the bitmap is opaque, else straight RGBA, tagged sRGB.
package enum PNG {
  static let signature: [UInt8] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]

  package static func encode(_ bitmap: Bitmap) -> [UInt8] { encode(bitmap, level: 2) }

  /// Slower and smaller, for images embedded in SVG.
  package static func encodeCompactly(_ bitmap: Bitmap) -> [UInt8] { encode(bitmap, level: 7) }

  private static func encode(_ bitmap: Bitmap, level: Int32) -> [UInt8] {
    let hasAlpha = bitmap.pixels.contains { $0 < 0xff00_0000 }
    var rows: [UInt8] = []
    rows.reserveCapacity(bitmap.pixels.count * 4 + bitmap.height)
    for y in 0..<bitmap.height {
      rows.append(2)
      for x in 0..<bitmap.width {
        let pixel = Pixel.straight(bitmap[x, y])
        let above = y > 0 ? Pixel.straight(bitmap[x, y - 1]) : 0
        rows.append(UInt8(truncatingIfNeeded: pixel >> 16 &- above >> 16))
        rows.append(UInt8(truncatingIfNeeded: pixel >> 8 &- above >> 8))
        rows.append(UInt8(truncatingIfNeeded: pixel &- above))
        if hasAlpha { rows.append(UInt8(truncatingIfNeeded: pixel >> 24 &- above >> 24)) }
      }
    }
    let compressor = libdeflate_alloc_compressor(level)
    defer { libdeflate_free_compressor(compressor) }
    let bound = libdeflate_zlib_compress_bound(compressor, rows.count)
    let data = [UInt8](unsafeUninitializedCapacity: bound) { buffer, count in
      count = libdeflate_zlib_compress(compressor, rows, rows.count, buffer.baseAddress, bound)
    }
    return start(width: bitmap.width, height: bitmap.height, hasAlpha: hasAlpha)
      + chunk("IDAT", data) + chunk("IEND", [])
  }

  /// The signature, the header and the sRGB tag.
  static func start(width: Int, height: Int, hasAlpha: Bool) -> [UInt8] {
    let size = [UInt8](bigEndian: width) + [UInt8](bigEndian: height)
    return signature + chunk("IHDR", size + [8, hasAlpha ? 6 : 2, 0, 0, 0]) + chunk("sRGB", [0])
  }

  static func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
    let body = Array(name.utf8) + content
    let checksum = libdeflate_crc32(0, body, body.count)
    return [UInt8](bigEndian: content.count) + body + [UInt8](bigEndian: Int(checksum))
  }
}
