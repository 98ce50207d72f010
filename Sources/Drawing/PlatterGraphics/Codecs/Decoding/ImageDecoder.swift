import PlatterCore
import PlatterPicture

/// Reads users' image files. Its messages are worded to follow "cannot use 'x.png': ".
package enum ImageDecoder {
  private static let jpegSignature: [UInt8] = [0xff, 0xd8, 0xff]
  /// How many bytes at the start of a file are searched for the signs of a PDF or an SVG.
  private static let headLength = 1024

  /// The pixels of a PNG, JPEG, WebP, HEIC or AVIF file, upright and in sRGB. The format is told
  /// from the file's first bytes.
  package static func decode(_ bytes: [UInt8]) throws(Failure) -> Bitmap {
    if bytes.starts(with: PNG.signature) { return try PNGDecoder.decode(bytes) }
    if bytes.starts(with: jpegSignature) { return try JPEGDecoder.decode(bytes) }
    if bytes.has("RIFF") && bytes.has("WEBP", at: 8) { return try WebPDecoder.decode(bytes) }
    if let format = heifFormat(of: bytes) {
      return try HEIFDecoder.shared.get().decode(bytes, format: format)
    }
    throw refusal(of: bytes)
  }

  package static var supportsHEIC: Bool { (try? HEIFDecoder.shared.get()) != nil }

  package static func isPDF(_ bytes: [UInt8]) -> Bool {
    bytes.prefix(headLength).drop(while: \.isSpace).starts(with: "%PDF-".utf8)
  }

  /// Whether the file is XML whose first element is `<svg>`. The rest of it may be damaged.
  package static func isSVG(_ bytes: [UInt8]) -> Bool {
    let byteOrderMark = "\u{FEFF}"
    let text = bytes.dropFirst(bytes.has(byteOrderMark) ? byteOrderMark.utf8.count : 0)
    guard text.first(where: { !$0.isSpace }) == UInt8(ascii: "<") else { return false }

    do {
      // Parsing stops with an error at the second element, and that error still holds the root.
      return try XML.parse(bytes, mostElements: 1).localName == "svg"
    } catch {
      if let root = error.root { return root.localName == "svg" }
      // The damage comes before the first tag is complete.
      let head = bytes.prefix(headLength)
      return head.holds("<svg") || head.holds(":svg")
    }
  }

  /// The resolution that a PNG or a JPEG states for itself.
  package static func pixelsPerInch(of bytes: [UInt8]) -> Double? {
    bytes.starts(with: PNG.signature)
      ? PNGDecoder.pixelsPerInch(of: bytes) : JPEGDecoder.pixelsPerInch(of: bytes)
  }

  /// The grid of blocks in which the file was compressed with a loss. Nil for a lossless file.
  package static func compressionBlocks(of bytes: [UInt8]) -> CompressionBlocks? {
    let isLosslessWebP = bytes.has("WEBPVP8L", at: 8)
    if bytes.starts(with: PNG.signature) || isLosslessWebP { return nil }
    if bytes.starts(with: jpegSignature) { return JPEGDecoder.compressionBlocks(of: bytes) }

    // WebP's blocks have this size. Those of HEIC and AVIF vary, and are small around fine detail.
    return CompressionBlocks(side: 16, isAligned: false)
  }

  /// "HEIC" or "AVIF", going by the brand, a code that follows "ftyp" at the start of the file.
  private static func heifFormat(of bytes: [UInt8]) -> String? {
    guard bytes.has("ftyp", at: 4) else { return nil }

    func hasBrand(_ brands: String...) -> Bool { brands.contains { bytes.has($0, at: 8) } }
    if hasBrand("avif", "avis") { return "AVIF" }
    if hasBrand("hei", "hev", "mif1", "msf1") { return "HEIC" }
    return nil
  }

  /// Why the file cannot be read. It names the formats that people try by mistake.
  private static func refusal(of bytes: [UInt8]) -> Failure {
    func unsupported(_ kind: String, hint: String) -> Failure {
      Failure("it is \(kind), which Platter does not read", hint: hint)
    }

    if bytes.isEmpty { return Failure("the file is empty", hint: "export or copy it again") }
    if bytes.has("version https://git-lfs") {
      return Failure("it is a Git LFS pointer, not the image itself", hint: "run 'git lfs pull'")
    }
    if bytes.has("GIF8") { return unsupported("a GIF", hint: "export one frame as PNG") }
    if isPDF(bytes) {
      return Failure("it is a PDF, where pixels are needed", hint: "export it as PNG")
    }
    if bytes.isTIFF { return unsupported("a TIFF image", hint: "export it as PNG or JPEG") }
    return Failure(
      "it is not a PNG, JPEG, WebP, HEIC, SVG or PDF image",
      hint: "export it in one of those formats")
  }
}

extension Failure {
  static let highDynamicRange = Failure(
    "it is an HDR image", hint: "export it as SDR, in sRGB or Display P3")

  static func damaged(_ format: String, _ reason: String) -> Failure {
    Failure("the \(format) is damaged (\(reason))", hint: "export or copy it again")
  }

  static func truncated(_ format: String) -> Failure {
    Failure("the \(format) is cut short", hint: "export or copy it again")
  }
}

extension Bitmap {
  /// Checks the size against the limits, and then has `fill` write every pixel. The memory is not
  /// cleared first, so a damaged file that only claims a huge size uses little memory.
  init(
    checkingWidth width: Int, height: Int,
    fill: (UnsafeMutablePointer<UInt32>) throws(Failure) -> Void
  ) throws(Failure) {
    if let reason = Limits.refusal(width: Double(width), height: Double(height)) {
      throw Failure(reason, hint: min(width, height) > 0 ? "use a smaller image" : nil)
    }

    // This initializer of `Array` would lose the type of the error, so the failure is stored and
    // thrown afterwards.
    var failure: Failure?
    let pixels = [UInt32](unsafeUninitializedCapacity: width * height) { buffer, count in
      guard let start = buffer.baseAddress else { return }
      preferHugePages(for: UnsafeMutableRawBufferPointer(buffer))
      do throws(Failure) {
        try fill(start)
        count = width * height
      } catch {
        failure = error
      }
    }
    if let failure { throw failure }

    self.init(width: width, height: height, pixels: pixels)
  }
}
