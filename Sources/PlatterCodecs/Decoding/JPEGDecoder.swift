import CTurboJPEG
import PlatterCore

/// JPEG through libjpeg-turbo.
enum JPEGDecoder {
  static func decode(_ bytes: [UInt8]) throws(Failure) -> Bitmap {
    let segments = try Segments(bytes)
    guard let handle = tjInitDecompress() else { throw Failure("out of memory") }
    defer { tjDestroy(handle) }
    func check(_ status: Int32) throws(Failure) {
      guard status != 0 else { return }
      let reason = String(cString: tjGetErrorStr2(handle))
      let isWarning = tjGetErrorCode(handle) == TJERR_WARNING.rawValue
      let text = Array(reason.utf8)
      let isHarmless = harmlessWarnings.contains { phrase in
        text.indices.contains { text.has(phrase, at: $0) }
      }
      if !(isWarning && isHarmless) { throw .damaged("JPEG", reason) }
    }
    var (width, height, sampling, space): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
    let size = UInt(bytes.count)
    try check(tjDecompressHeader3(handle, bytes, size, &width, &height, &sampling, &space))
    let isInk = space == TJCS_CMYK.rawValue || space == TJCS_YCCK.rawValue
    let stored = try Bitmap(checkingWidth: Int(width), height: Int(height)) {
      pixels throws(Failure) in
      let count = Int(width) * Int(height)
      let samples = UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self)
      let format = (isInk ? TJPF_CMYK : TJPF_RGBA).rawValue
      try check(
        tjDecompress2(handle, bytes, size, samples, width, 0, height, format, TJFLAG_LIMITSCANS))
      ColorConverter(ColorProfile(icc: segments.profile), isInk ? .invertedCMYK : .rgba8)
        .convert(samples, to: pixels, count: count)
    }
    return Orientation(exif: segments.exif).upright(stored)
  }

  /// Slips that some cameras and editors make in every file, and that lose no pixel.
  private static let harmlessWarnings = ["extraneous bytes", "JFIF revision", "SOS parameters"]
}

/// The metadata of a JPEG file, from a walk that also proves that the file reaches its end marker.
private struct Segments {
  var exif: [UInt8] = []
  var profile: [UInt8] = []

  init(_ bytes: [UInt8]) throws(Failure) {
    var parts: [UInt8: ArraySlice<UInt8>] = [:]
    var offset = 2
    while let marker = bytes.dropFirst(offset).firstIndex(of: 0xff), marker + 1 < bytes.count {
      let kind = bytes[marker + 1]
      offset = marker + 1
      if kind == 0xd9 {
        profile = parts.sorted { $0.key < $1.key }.flatMap(\.value)
        return
      }
      // Stuffing, padding and restart markers have no length.
      if kind <= 1 || kind == 0xff || (0xd0...0xd8).contains(kind) { continue }
      guard let length = bytes.integer(at: marker + 2, size: 2) else { break }
      let content = bytes.dropFirst(marker + 4).prefix(max(0, length - 2))
      if kind == 0xe1, exif.isEmpty, content.starts(with: "Exif\0\0".utf8) { exif = Array(content) }
      // A profile comes in parts, each with its number and the number of parts.
      if kind == 0xe2, content.starts(with: "ICC_PROFILE\0".utf8), content.count > 14 {
        parts[content[content.startIndex + 12]] = content.dropFirst(14)
      }
      offset = marker + 2 + length
    }
    throw .truncated("JPEG")
  }
}
