import PlatterCore

/// Reads users' image files. Its messages are worded to follow "cannot use 'x.png': ".
package enum ImageDecoder {
  /// A PNG, JPEG or WebP file, whatever its name says, upright and in sRGB.
  package static func decode(_ bytes: [UInt8]) throws(Failure) -> Bitmap {
    if bytes.starts(with: PNG.signature) { return try PNGDecoder.decode(bytes) }
    if bytes.starts(with: [0xff, 0xd8, 0xff]) { return try JPEGDecoder.decode(bytes) }
    if bytes.has("RIFF") && bytes.has("WEBP", at: 8) { return try WebPDecoder.decode(bytes) }
    throw refusal(of: bytes)
  }

  package static func isSVG(_ bytes: [UInt8]) -> Bool {
    let text = bytes.dropFirst(bytes.has("\u{FEFF}") ? 3 : 0)
    guard text.first(where: { $0 > 32 }) == UInt8(ascii: "<") else { return false }
    return XMLTagNames(bytes).first { _ in true }?.elementsEqual("svg".utf8) ?? false
  }

  /// Names the formats that people try by mistake.
  private static func refusal(of bytes: [UInt8]) -> Failure {
    func unsupported(_ kind: String, _ cure: String = "export it as PNG or JPEG") -> Failure {
      Failure("it is \(kind), which Platter does not read", hint: cure)
    }
    func isBranded(_ brands: String...) -> Bool {
      bytes.has("ftyp", at: 4) && brands.contains { bytes.has($0, at: 8) }
    }
    if bytes.isEmpty { return Failure("the file is empty", hint: "export or copy it again") }
    if bytes.has("version https://git-lfs") {
      return Failure("it is a Git LFS pointer, not the image itself", hint: "run 'git lfs pull'")
    }
    if isBranded("avif", "avis") { return unsupported("an AVIF image") }
    if isBranded("hei", "hev", "mif1", "msf1") {
      return unsupported(
        "a HEIC image", "export it as PNG; on a Mac, 'sips -s format png IN --out OUT.png'")
    }
    if bytes.has("GIF8") { return unsupported("a GIF", "export one frame as PNG") }
    if bytes.has("%PDF-") { return unsupported("a PDF", "export the page as SVG or PNG") }
    if bytes.has("II*\0") || bytes.has("MM\0*") { return unsupported("a TIFF image") }
    return Failure(
      "it is not a PNG, JPEG, WebP or SVG image", hint: "export it in one of those formats")
  }
}

extension Failure {
  static func damaged(_ format: String, _ reason: String) -> Failure {
    Failure("the \(format) is damaged (\(reason))", hint: "export or copy it again")
  }

  static func truncated(_ format: String) -> Failure {
    Failure("the \(format) is cut short", hint: "export or copy it again")
  }
}

extension Bitmap {
  /// Checks the size against the limits, and only then has `fill` write every pixel.
  /// The memory is not touched before that, so a header that lies about its data costs nothing.
  init(
    checkingWidth width: Int, height: Int,
    fill: (UnsafeMutablePointer<UInt32>) throws(Failure) -> Void
  ) throws(Failure) {
    if let reason = Limits.refusal(width: Double(width), height: Double(height)) {
      throw Failure(reason, hint: min(width, height) > 0 ? "use a smaller image" : nil)
    }
    var failure: Failure?
    let pixels = [UInt32](unsafeUninitializedCapacity: width * height) { buffer, count in
      guard let start = buffer.baseAddress else { return }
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
