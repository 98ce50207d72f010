import CDeflate
import PlatterCore

/// Writes PNG files, tagged as sRGB. An opaque bitmap becomes RGB, and any other becomes RGBA that
/// is not premultiplied.
package enum PNG {
  /// The raw values are the codes that the PNG header uses.
  enum ColorType: UInt8 {
    case rgb = 2
    case palette = 3
    case rgba = 6
  }

  static let signature: [UInt8] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]

  /// An image of at least this many pixels is embedded in SVG and PDF with the quick compressor. A
  /// general compressor would make a screenshot a quarter smaller, but would take longer than
  /// drawing the rest of the picture.
  package static let largeImage = 100_000

  /// The file, made with Platter's own quick compressor. It has the same bytes on every machine.
  package static func encode(_ bitmap: Bitmap) -> [UInt8] {
    encode(bitmap, in: bitmap.area)
  }

  private static func encode(_ bitmap: Bitmap, in area: PixelRect) -> [UInt8] {
    file(of: bitmap, in: area) { rows, file in ZeroRunCompressor.compress(rows, to: &file) }
  }

  /// As `encode`, but an opaque bitmap of at most 256 colours gets a palette. That loses nothing,
  /// and takes under half the bytes.
  package static func encodeWithPalette(_ bitmap: Bitmap) -> [UInt8] {
    encodeWithPalette(bitmap, in: bitmap.area)
  }

  static func encodeWithPalette(_ bitmap: Bitmap, in area: PixelRect) -> [UInt8] {
    guard let rows = PaletteRows(bitmap: bitmap, in: area) else { return encode(bitmap, in: area) }

    var file = start(width: area.width, height: area.height, .palette)
    file.appendChunk("PLTE") { content in
      for color in rows.palette {
        // The lowest three bytes of a pixel are its red, green and blue.
        content += [UInt8](bigEndian: Int(color), size: 3)
      }
    }
    file.appendChunk("IDAT") { content in ZeroRunCompressor.compress(rows, to: &content) }
    file.appendChunk("IEND")
    return file
  }

  /// Takes longer than `encode`, and usually makes a smaller file.
  package static func encodeCompactly(_ bitmap: Bitmap) -> [UInt8] {
    let quick = encode(bitmap)
    // In a noisy photograph, libdeflate's search for repeats can make the file larger.
    guard let thorough = encode(bitmap, libdeflateLevel: 7), thorough.count < quick.count else {
      return quick
    }
    return thorough
  }

  /// The file, compressed by libdeflate at a level from 1 to 12. Nil if memory runs out.
  package static func encode(_ bitmap: Bitmap, libdeflateLevel level: Int32) -> [UInt8]? {
    guard let compressor = libdeflate_alloc_compressor(level) else { return nil }
    defer { libdeflate_free_compressor(compressor) }

    return file(of: bitmap, in: bitmap.area) { rows, file in
      var data: [UInt8] = []
      // A row has up to four bytes for each pixel, and one that names its filter.
      data.reserveCapacity(bitmap.pixels.count * 4 + bitmap.height)
      let outcome = rows.forEachRow { row in data += row }
      guard outcome == .complete else { return outcome }

      let room = libdeflate_zlib_compress_bound(compressor, data.count)
      file += [UInt8](unsafeUninitializedCapacity: room) { buffer, count in
        count = libdeflate_zlib_compress(compressor, data, data.count, buffer.baseAddress, room)
      }
      return .complete
    }
  }

  /// The zlib stream that an RGB file would hold.
  static func compressedRows(ofOpaque bitmap: Bitmap) -> [UInt8] {
    var data: [UInt8] = []
    ZeroRunCompressor.compress(FilteredRows(bitmap: bitmap, hasAlpha: false), to: &data)
    return data
  }

  /// Builds a whole file. `compress` appends the compressed rows to the array that it is given.
  ///
  /// Most pictures are opaque, so RGB is tried first. If `compress` meets a pixel that is not
  /// opaque, it returns `.needsAlpha`, and the file is built again as RGBA.
  private static func file(
    of bitmap: Bitmap, in area: PixelRect, hasAlpha: Bool = false,
    compress: (FilteredRows, inout [UInt8]) -> ScanlinesOutcome
  ) -> [UInt8] {
    var file = start(width: area.width, height: area.height, hasAlpha ? .rgba : .rgb)
    // A usual picture compresses to under a third of a byte for each pixel. Reserving that much
    // saves moving the array as it grows.
    file.reserveCapacity(area.pixelCount / 3)

    let rows = FilteredRows(bitmap: bitmap, in: area, hasAlpha: hasAlpha)
    var outcome = ScanlinesOutcome.complete
    file.appendChunk("IDAT") { content in outcome = compress(rows, &content) }
    if outcome == .needsAlpha {
      return self.file(of: bitmap, in: area, hasAlpha: true, compress: compress)
    }

    file.appendChunk("IEND")
    return file
  }

  /// The signature, the header and the sRGB tag.
  static func start(width: Int, height: Int, _ colorType: ColorType) -> [UInt8] {
    let bitsPerSample: UInt8 = 8
    let standardMethodsWithoutInterlacing: [UInt8] = [0, 0, 0]
    let perceptualIntent: UInt8 = 0

    var file = signature
    file.appendChunk("IHDR") { content in
      content += [UInt8](bigEndian: width) + [UInt8](bigEndian: height)
      content += [bitsPerSample, colorType.rawValue] + standardMethodsWithoutInterlacing
    }
    file.appendChunk("sRGB") { content in content.append(perceptualIntent) }
    return file
  }
}

// MARK: Comments

extension PNG {
  /// The length in bytes of the signature and the header chunk together.
  private static let headerLength = 33

  /// Whether the file has this comment right after its header. The comment must be ASCII.
  package static func has(comment: String, _ file: [UInt8]) -> Bool {
    file.dropFirst(headerLength).starts(with: chunk(comment: comment))
  }

  private static func chunk(comment: String) -> [UInt8] {
    var chunk: [UInt8] = []
    chunk.appendChunk("tEXt") { content in content += "Comment\0\(comment)".utf8 }
    return chunk
  }
}

extension [UInt8] {
  /// Appends a PNG chunk: its length, its name, its content and a checksum. `content` appends to
  /// this array itself, so that a large chunk is never copied.
  mutating func appendChunk(_ name: String, content: (inout [UInt8]) -> Void = { _ in }) {
    let lengthField = count..<(count + 4)
    self += [0, 0, 0, 0] + name.utf8
    let contentStart = count
    content(&self)
    replaceSubrange(lengthField, with: [UInt8](bigEndian: count - contentStart))

    let checksum = self[lengthField.upperBound...].withUnsafeBytes { nameAndContent in
      libdeflate_crc32(0, nameAndContent.baseAddress, nameAndContent.count)
    }
    self += [UInt8](bigEndian: Int(checksum))
  }
}
