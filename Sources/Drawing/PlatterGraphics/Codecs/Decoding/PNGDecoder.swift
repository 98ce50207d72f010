import CSPNG
import PlatterCore

/// Reads PNG through libspng. It goes a row at a time, so that 16-bit samples never need a buffer
/// of the whole image.
final class PNGDecoder {
  private let context: OpaquePointer

  // Profiles and text are compressed, so without limits a small file could unpack to gigabytes.
  // The limits are 32 MiB for one chunk, and 64 MiB for all chunks together.
  private static let largestChunk = 32 << 20
  private static let mostChunkBytes = 64 << 20

  /// For each of the seven passes of an interlaced file, the columns that its rows hold.
  private static let interlacedColumns: [(first: Int, step: Int)] = [
    (0, 8), (4, 8), (0, 4), (2, 4), (0, 2), (1, 2), (0, 1),
  ]

  static func decode(_ bytes: [UInt8]) throws(Failure) -> Bitmap {
    // The first chunk's name follows the signature and four bytes of length.
    if bytes.has("CgBI", at: PNG.signature.count + 4) {
      throw Failure(
        "it is one of the CgBI files that Xcode makes of the PNGs in an app",
        hint: "use the original, or run 'xcrun pngcrush -revert-iphone-optimizations IN OUT'")
    }
    let extras = ExtraChunks(bytes)
    guard extras.reachesEnd else { throw .truncated("PNG") }

    let stored = try bytes.withUnsafeBufferPointer { file throws(Failure) in
      try PNGDecoder(file).read(codePoints: extras.codePoints)
    }
    return ExifOrientation(exif: extras.exif).upright(stored)
  }

  /// From the `pHYs` chunk, which has the horizontal pixels per unit at byte 0, and the unit at
  /// byte 8.
  static func pixelsPerInch(of bytes: [UInt8]) -> Double? {
    let resolution = ExtraChunks(bytes).resolution
    let perMetre = 1
    guard resolution.integer(at: 8, size: 1) == perMetre else { return nil }

    let metresPerInch = 0.0254
    return resolution.integer(at: 0, size: 4).map { Double($0) * metresPerInch }
  }

  private init(_ file: UnsafeBufferPointer<UInt8>) throws(Failure) {
    guard let context = spng_ctx_new(0) else { throw Failure("out of memory") }
    self.context = context
    try check(spng_set_chunk_limits(context, Self.largestChunk, Self.mostChunkBytes))
    try check(spng_set_png_buffer(context, file.baseAddress, file.count))
  }

  deinit { spng_ctx_free(context) }

  private func read(codePoints: [UInt8]) throws(Failure) -> Bitmap {
    var header = spng_ihdr()
    try check(spng_get_ihdr(context, &header))

    return try Bitmap(checkingWidth: Int(header.width), height: Int(header.height)) {
      pixels throws(Failure) in
      try readRows(into: pixels, header: header, profile: profile(codePoints: codePoints))
    }
  }

  private func readRows(
    into pixels: UnsafeMutablePointer<UInt32>, header: spng_ihdr, profile: ColorProfile?
  ) throws(Failure) {
    let width = Int(header.width)
    let is16Bit = header.bit_depth == 16
    let bytesPerPixel = is16Bit ? 8 : 4
    let converter = ColorConverter(profile, is16Bit ? .rgba16 : .rgba8)

    let format = is16Bit ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8
    // `TRNS` applies the file's transparency chunk. With `PROGRESSIVE`, the call below only
    // prepares to decode row by row, and so needs no buffer.
    let flags = SPNG_DECODE_TRNS.rawValue | SPNG_DECODE_PROGRESSIVE.rawValue
    try check(spng_decode_image(context, nil, 0, Int32(format.rawValue), Int32(flags)))

    let lineBytes = width * bytesPerPixel
    let line = UnsafeMutableRawPointer.allocate(byteCount: lineBytes, alignment: 16)
    defer { line.deallocate() }

    var isLast = false
    while !isLast {
      var info = spng_row_info()
      try check(spng_get_row_info(context, &info))
      let status = spng_decode_scanline(context, line, lineBytes)
      isLast = status == SPNG_EOI.rawValue  // "End of image" comes with the last row.
      if !isLast { try check(status) }

      let row = pixels + Int(info.row_num) * width
      if header.interlace_method == 0 {
        converter.convert(line, to: row, count: width)
      } else {
        let columns = Self.interlacedColumns[Int(info.pass)]
        for (index, x) in stride(from: columns.first, to: width, by: columns.step).enumerated() {
          converter.convert(line + index * bytesPerPixel, to: row + x, count: 1)
        }
      }
    }

    // libspng checks a chunk's CRC only as it reads the next chunk, and the last chunk of pixels is
    // often the only one. Other faults in the chunks that follow cannot change the picture.
    let status = spng_decode_chunks(context)
    if status == SPNG_ECHUNK_CRC.rawValue { try check(status) }
  }

  /// The colour space. The chunks that can state it are tried in this order: `cICP`, `iCCP`,
  /// `sRGB`, and then `gAMA` with `cHRM`. Nil means sRGB.
  private func profile(codePoints: [UInt8]) throws(Failure) -> ColorProfile? {
    if let profile = ColorProfile(codePoints: codePoints) { return profile }

    var embedded = spng_iccp()
    let status = spng_get_iccp(context, &embedded)
    if status == 0 {
      let icc = UnsafeRawBufferPointer(start: embedded.profile, count: embedded.profile_len)
      return ColorProfile(icc: Array(icc))
    }
    let isChunkAbsent = status == SPNG_ECHUNKAVAIL.rawValue
    if !isChunkAbsent { try check(status) }

    // An HDR image can be shown only through an embedded ICC profile, and this file has none.
    if ColorProfile.isHighDynamicRange(codePoints: codePoints) { throw .highDynamicRange }

    var intent: UInt8 = 0
    let isTaggedSRGB = spng_get_srgb(context, &intent) == 0
    return isTaggedSRGB ? nil : ColorProfile(gamma: gamma, chromaticities: chromaticities)
  }

  private var gamma: Double? {
    var gamma = 0.0
    return spng_get_gama(context, &gamma) == 0 ? gamma : nil
  }

  private var chromaticities: [Double]? {
    var xy = spng_chrm()
    guard spng_get_chrm(context, &xy) == 0 else { return nil }
    return [
      xy.white_point_x, xy.white_point_y, xy.red_x, xy.red_y, xy.green_x, xy.green_y, xy.blue_x,
      xy.blue_y,
    ]
  }

  private func check(_ status: Int32) throws(Failure) {
    if status != 0 { throw .damaged("PNG", String(cString: spng_strerror(status))) }
  }
}

/// The contents of the chunks that Platter reads itself. libspng either does not know these chunks,
/// or reads them only while it decodes the image. Each property is empty if the file lacks its
/// chunk.
private struct ExtraChunks {
  /// The `cICP` chunk: four numbers that name a standard colour space.
  private(set) var codePoints: [UInt8] = []
  private(set) var exif: [UInt8] = []
  private(set) var resolution: [UInt8] = []
  /// False for a file that is cut short.
  private(set) var reachesEnd = false

  init(_ bytes: [UInt8]) {
    // A chunk has four bytes each of length and name, then its content, then four of checksum.
    var offset = PNG.signature.count
    while !reachesEnd, let length = bytes.integer(at: offset, size: 4) {
      let name = (offset + 4)..<(offset + 8)
      let content = name.upperBound..<(name.upperBound + length)
      let end = content.upperBound + 4
      guard end <= bytes.count else { return }

      switch String(decoding: bytes[name], as: UTF8.self) {
      case "cICP": codePoints = Array(bytes[content])
      case "eXIf": exif = Array(bytes[content])
      case "pHYs": resolution = Array(bytes[content])
      case "IEND": reachesEnd = true
      default: break
      }
      offset = end
    }
  }
}
