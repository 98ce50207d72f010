import CTurboJPEG
import PlatterCore
import PlatterPicture

/// Reads JPEG through libjpeg-turbo.
enum JPEGDecoder {
  /// These warnings are about small mistakes that some cameras and editors make in every file, and
  /// that spoil no pixel.
  private static let harmlessWarnings = ["extraneous bytes", "JFIF revision", "SOS parameters"]

  static func decode(_ bytes: [UInt8]) throws(Failure) -> Bitmap {
    // The header is read here, because libjpeg-turbo's function for that refuses all but the six
    // usual kinds of chroma subsampling.
    let metadata = try JPEGMetadata(bytes)
    guard let frame = metadata.frame else { throw .damaged("JPEG", "it has no frame header") }

    guard let handle = tjInitDecompress() else { throw Failure("out of memory") }
    defer { tjDestroy(handle) }

    let stored = try Bitmap(checkingWidth: frame.width, height: frame.height) {
      pixels throws(Failure) in
      // The library may read a smaller size from a damaged file, and then leave some pixels
      // unwritten. So all of them are cleared first.
      let count = frame.width * frame.height
      pixels.initialize(repeating: 0, count: count)

      let samples = UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self)
      let format = frame.isCMYK ? TJPF_CMYK : TJPF_RGBA
      let unpaddedRows: Int32 = 0
      let status = tjDecompress2(
        handle, bytes, UInt(bytes.count), samples, Int32(frame.width), unpaddedRows,
        Int32(frame.height), format.rawValue, TJFLAG_LIMITSCANS)
      if status != 0 { try checkLastError(of: handle) }

      let profile = ColorProfile(icc: metadata.profile)
      let converter = ColorConverter(profile, frame.isCMYK ? .invertedCMYK : .rgba8)
      converter.convert(samples, to: pixels, count: count)
    }
    return ExifOrientation(exif: metadata.exif).upright(stored)
  }

  /// From the JFIF header, whose fields have fixed places at the start of the file: its label at
  /// byte 6, the unit at 13, and the horizontal density at 14.
  static func pixelsPerInch(of bytes: [UInt8]) -> Double? {
    let perInch = 1
    guard bytes.has("JFIF", at: 6), bytes.integer(at: 13, size: 1) == perInch else { return nil }
    return bytes.integer(at: 14, size: 2).map(Double.init)
  }

  static func compressionBlocks(of bytes: [UInt8]) -> CompressionBlocks? {
    guard let metadata = try? JPEGMetadata(bytes), let frame = metadata.frame else { return nil }

    // The grid of blocks starts at the top left of the stored image. If the image has to be rotated
    // or flipped, the grid may no longer line up with the top left.
    let isUpright = ExifOrientation(exif: metadata.exif).isUpright
    return CompressionBlocks(side: frame.blockSide, isAligned: isUpright)
  }

  /// Fails with the library's last error, unless that is a harmless warning.
  private static func checkLastError(of handle: tjhandle) throws(Failure) {
    let reason = String(cString: tjGetErrorStr2(handle))
    if reason.utf8.holds("Fractional sampling") {
      throw Failure(
        "its colours are sampled at a fractional ratio, which libjpeg cannot read",
        hint: "export it again, as PNG or JPEG")
    }

    let isWarning = tjGetErrorCode(handle) == TJERR_WARNING.rawValue
    let isHarmless = isWarning && harmlessWarnings.contains(where: reason.utf8.holds)
    guard isHarmless else { throw .damaged("JPEG", reason) }
  }
}

/// What a JPEG file says about its image.
///
/// The file is a series of markers, each of which is the byte FF and a code. Most are followed by a
/// length and that much content. Walking through them also proves that the file is not cut short.
private struct JPEGMetadata {
  struct Frame {
    let width: Int
    let height: Int
    let isCMYK: Bool
    /// The side of the squares of pixels that are compressed together.
    let blockSide: Int
  }

  private(set) var frame: Frame?
  private(set) var exif: [UInt8] = []
  /// An ICC profile can be larger than one marker holds, so it comes in numbered parts.
  private var profileParts: [UInt8: ArraySlice<UInt8>] = [:]

  var profile: [UInt8] { profileParts.sorted { $0.key < $1.key }.flatMap(\.value) }

  private static let endOfImage: UInt8 = 0xd9
  private static let exifMarker: UInt8 = 0xe1
  private static let profileMarker: UInt8 = 0xe2
  /// The codes of a frame header, which gives the image's size. Of the codes from C0 to CF, two are
  /// for tables and one is reserved.
  private static let frameMarkers = Set<UInt8>(0xc0...0xcf).subtracting([0xc4, 0xc8, 0xcc])

  init(_ bytes: [UInt8]) throws(Failure) {
    // The first two bytes are the marker that starts the image.
    var offset = 2
    while let marker = bytes.dropFirst(offset).firstIndex(of: 0xff), marker + 1 < bytes.count {
      let code = bytes[marker + 1]
      if code == Self.endOfImage { return }
      guard Self.hasContent(code) else {
        offset = marker + 1
        continue
      }

      // The marker's two bytes are followed by a two-byte length, which counts itself too.
      guard let length = bytes.integer(at: marker + 2, size: 2) else { break }
      let content = bytes.dropFirst(marker + 4).prefix(max(0, length - 2))
      if Self.frameMarkers.contains(code) {
        frame = frame ?? Self.frame(in: bytes, at: marker + 4)
      } else if code == Self.exifMarker {
        if exif.isEmpty, content.starts(with: "Exif\0\0".utf8) { exif = Array(content) }
      } else if code == Self.profileMarker {
        addProfilePart(content)
      }
      offset = marker + 2 + length
    }
    throw .truncated("JPEG")
  }

  /// Whether a length and content follow the code. Nothing follows 00, which marks a literal FF in
  /// the image data, or FF, which is padding. Nothing follows the markers 01 and D0 to D8 either.
  private static func hasContent(_ code: UInt8) -> Bool {
    code > 1 && code != 0xff && !(0xd0...0xd8).contains(code)
  }

  /// A frame header has one byte for the bit depth, two each for the height and the width, and one
  /// for the number of channels. Three bytes follow for each channel.
  private static func frame(in bytes: [UInt8], at start: Int) -> Frame? {
    guard let height = bytes.integer(at: start + 1, size: 2),
      let width = bytes.integer(at: start + 3, size: 2),
      let channels = bytes.integer(at: start + 5, size: 1)
    else { return nil }

    // A channel's second byte holds its sampling factors, as two hex digits: one for across and one
    // for down. The squares that are compressed together measure 8 pixels times the largest factor.
    let firstChannel = start + 6
    let factorBytes = (0..<channels).compactMap { channel in
      bytes.integer(at: firstChannel + 3 * channel + 1, size: 1)
    }
    let largestFactor = factorBytes.map { byte in max(byte / 16, byte % 16, 1) }.max() ?? 1
    return Frame(width: width, height: height, isCMYK: channels == 4, blockSide: 8 * largestFactor)
  }

  /// A part has a label, its own number, the number of parts, and then its data.
  private mutating func addProfilePart(_ content: ArraySlice<UInt8>) {
    let label = "ICC_PROFILE\0".utf8
    guard content.starts(with: label) else { return }

    let fields = content.dropFirst(label.count)
    guard let number = fields.first, fields.count > 2 else { return }
    profileParts[number] = fields.dropFirst(2)
  }
}
