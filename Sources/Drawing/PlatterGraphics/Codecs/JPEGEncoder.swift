import CTurboJPEG
import PlatterCore

/// Writes JPEG through libjpeg-turbo.
package enum JPEGEncoder {
  /// From 1 to 100. At this quality the edges of small text show no ringing.
  private static let quality: Int32 = 92
  /// There is no chroma subsampling, because it would blur red and blue text.
  private static let sampling = Int32(TJSAMP_444.rawValue)

  /// A JPEG has no transparency, so the picture is put on white.
  package static func encode(_ bitmap: Bitmap) throws(Failure) -> [UInt8] {
    guard let handle = tjInitCompress() else { throw Failure("out of memory") }
    defer { tjDestroy(handle) }

    // The library allocates the file's memory.
    var file: UnsafeMutablePointer<UInt8>?
    var length: UInt = 0
    defer { tjFree(file) }

    let pixels = bitmap.isOpaque ? bitmap.pixels : bitmap.pixels.map(onWhite)
    let unpaddedRows: Int32 = 0
    let status = pixels.withUnsafeBytes { bytes in
      tjCompress2(
        handle, bytes.bindMemory(to: UInt8.self).baseAddress, Int32(bitmap.width), unpaddedRows,
        Int32(bitmap.height), TJPF_BGRX.rawValue, &file, &length, sampling, quality,
        TJFLAG_ACCURATEDCT)
    }

    guard status == 0 else {
      throw Failure("cannot make the JPEG: " + String(cString: tjGetErrorStr2(handle)))
    }
    return Array(UnsafeBufferPointer(start: file, count: Int(length)))
  }

  /// The pixel over white. Its channels are premultiplied, so each of them gains 255 minus the
  /// alpha. The multiplication repeats that amount in all four bytes.
  private static func onWhite(_ pixel: UInt32) -> UInt32 {
    let missingAlpha = 255 - (pixel >> 24)
    return pixel &+ missingAlpha &* 0x0101_0101
  }
}
