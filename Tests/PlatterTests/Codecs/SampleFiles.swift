import CDeflate
import CTurboJPEG
import CWebP
import PlatterCore

/// Image files made on the spot, without the code under test.
enum SampleFiles {
  static func bigEndian(_ value: Int, _ size: Int = 4) -> [UInt8] {
    (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  }

  static func zlib(_ bytes: [UInt8]) -> [UInt8] {
    let compressor = libdeflate_alloc_compressor(6)
    defer { libdeflate_free_compressor(compressor) }
    var output = [UInt8](repeating: 0, count: bytes.count + 1000)
    let size = libdeflate_zlib_compress(compressor, bytes, bytes.count, &output, bytes.count + 1000)
    return Array(output.prefix(size))
  }

  typealias Chunk = (name: String, content: [UInt8])

  static func png(chunks: [Chunk]) -> [UInt8] {
    chunks.reduce([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]) { file, chunk in
      let body = Array(chunk.name.utf8) + chunk.content
      let checksum = Int(libdeflate_crc32(0, body, body.count))
      return file + bigEndian(chunk.content.count) + body + bigEndian(checksum)
    }
  }

  static func chunks(ofPNG file: [UInt8]) -> [Chunk] {
    var (chunks, rest) = ([Chunk](), file.dropFirst(8))
    while !rest.isEmpty {
      let length = rest.prefix(4).reduce(0) { $0 << 8 | Int($1) }
      let name = String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self)
      chunks.append((name, Array(rest.dropFirst(8).prefix(length))))
      rest = rest.dropFirst(length + 12)
    }
    return chunks
  }

  /// `rows` are packed samples, unfiltered. `before` and `after` go around the pixels.
  static func png(
    width: Int, height: Int? = nil, depth: UInt8 = 8, type: UInt8 = 2, interlaced: Bool = false,
    rows: [[UInt8]], before: [Chunk] = [], after: [Chunk] = []
  ) -> [UInt8] {
    let size = bigEndian(width) + bigEndian(height ?? rows.count)
    let header: Chunk = ("IHDR", size + [depth, type, 0, 0, interlaced ? 1 : 0])
    let data: Chunk = ("IDAT", zlib(rows.flatMap { [0] + $0 }))
    return png(chunks: [header] + before + [data] + after + [("IEND", [])])
  }

  static func profileChunk(_ icc: [UInt8]) -> Chunk { ("iCCP", Array("ICC\0\0".utf8) + zlib(icc)) }

  /// A JPEG of flat blocks of 8 x 8 pixels, each given by its samples, which lose next to nothing.
  static func jpeg(
    blocks: [[[UInt8]]], progressive: Bool = false, icc: [UInt8] = [], exif: [UInt8] = []
  ) -> [UInt8] {
    let samples = blocks.flatMap { row in
      repeatElement(row.flatMap { repeatElement($0, count: 8).joined() }, count: 8).joined()
    }
    let channels = blocks[0][0].count
    let format = channels == 1 ? TJPF_GRAY : channels == 3 ? TJPF_RGB : TJPF_CMYK
    let handle = tjInitCompress()
    var (buffer, size): (UnsafeMutablePointer<UInt8>?, UInt) = (nil, 0)
    defer {
      tjFree(buffer)
      tjDestroy(handle)
    }
    tjCompress2(
      handle, samples, Int32(blocks[0].count * 8), 0, Int32(blocks.count * 8), format.rawValue,
      &buffer, &size, Int32((channels == 1 ? TJSAMP_GRAY : TJSAMP_444).rawValue), 100,
      progressive ? TJFLAG_PROGRESSIVE : 0)
    func segment(_ kind: UInt8, _ label: String, _ content: some Collection<UInt8>) -> [UInt8] {
      let body = Array(label.utf8) + content
      return content.isEmpty ? [] : [0xff, kind] + bigEndian(body.count + 2, 2) + body
    }
    // The profile's second part comes first, which readers must allow for.
    let metadata = [
      segment(0xe1, "Exif\0\0", exif), segment(0xe2, "ICC_PROFILE\0\u{2}\u{2}", icc.dropFirst(99)),
      segment(0xe2, "ICC_PROFILE\0\u{1}\u{2}", icc.prefix(99)),
    ]
    return [0xff, 0xd8] + metadata.joined()
      + UnsafeBufferPointer(start: buffer, count: Int(size)).dropFirst(2)
  }

  /// Lossless, in the extended container.
  static func webp(width: Int, rgba: [UInt8], icc: [UInt8] = [], exif: [UInt8] = []) -> [UInt8] {
    let height = rgba.count / 4 / width
    var buffer: UnsafeMutablePointer<UInt8>?
    defer { WebPFree(buffer) }
    let size = WebPEncodeLosslessRGBA(rgba, Int32(width), Int32(height), Int32(width * 4), &buffer)
    func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
      let padding = [UInt8](repeating: 0, count: content.count % 2)
      let length = Array(bigEndian(content.count).reversed())
      return content.isEmpty ? [] : Array(name.utf8) + length + content + padding
    }
    let flags: UInt8 = 0x10 | (icc.isEmpty ? 0 : 0x20) | (exif.isEmpty ? 0 : 0x08)
    let canvas = Array((bigEndian(height - 1, 3) + bigEndian(width - 1, 3)).reversed())
    let parts = [
      Array("WEBP".utf8), chunk("VP8X", [flags, 0, 0, 0] + canvas), chunk("ICCP", icc),
      Array(UnsafeBufferPointer(start: buffer, count: size).dropFirst(12)), chunk("EXIF", exif),
    ]
    return chunk("RIFF", Array(parts.joined()))
  }

  /// A TIFF structure with an image width and then the orientation.
  static func exif(orientation: Int, bigEndian isBig: Bool = true) -> [UInt8] {
    let fields = [
      (42, 2), (8, 4), (2, 2), (0x100, 2), (4, 2), (1, 4), (7, 4),
      (0x112, 2), (3, 2), (1, 4), (orientation, 2), (0, 2), (0, 4),
    ]
    return Array((isBig ? "MM" : "II").utf8)
      + fields.flatMap { isBig ? bigEndian($0, $1) : bigEndian($0, $1).reversed() }
  }
}

extension Bitmap {
  /// The largest difference in any channel between the pixel and `expected`.
  func channelDistance(_ x: Int, _ y: Int, from expected: UInt32) -> Int {
    let pixel = self[x, y]
    func difference(_ shift: UInt32) -> Int {
      abs(Int(pixel >> shift & 255) - Int(expected >> shift & 255))
    }
    return max(difference(0), difference(8), difference(16), difference(24))
  }
}
