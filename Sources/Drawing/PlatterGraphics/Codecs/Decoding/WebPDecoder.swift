import CWebP
import PlatterCore

/// Reads still WebP images through libwebp.
enum WebPDecoder {
  static func decode(_ bytes: [UInt8]) throws(Failure) -> Bitmap {
    // The file starts with "RIFF" and the length of all that follows those eight bytes.
    guard let length = bytes.integer(at: 4, size: 4, bigEndian: false), length + 8 <= bytes.count
    else { throw .truncated("WebP") }

    var features = WebPBitstreamFeatures()
    guard WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK else {
      throw .damaged("WebP", "invalid header")
    }
    guard features.has_animation == 0 else {
      throw Failure("it is an animated WebP", hint: "export one frame as PNG")
    }

    let width = Int(features.width)
    let height = Int(features.height)
    let stored = try Bitmap(checkingWidth: width, height: height) { pixels throws(Failure) in
      let samples = UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self)
      let rowBytes = width * 4
      let decoded = WebPDecodeRGBAInto(
        bytes, bytes.count, samples, rowBytes * height, Int32(rowBytes))
      guard decoded != nil else { throw .damaged("WebP", "invalid image data") }

      let profile = ColorProfile(icc: chunk("ICCP", of: bytes))
      ColorConverter(profile, .rgba8).convert(samples, to: pixels, count: width * height)
    }
    return ExifOrientation(exif: chunk("EXIF", of: bytes)).upright(stored)
  }

  /// The content of the first chunk with this name. Empty when there is none.
  private static func chunk(_ name: String, of bytes: [UInt8]) -> [UInt8] {
    bytes.withUnsafeBufferPointer { file in
      var data = WebPData(bytes: file.baseAddress, size: file.count)
      guard let demuxer = WebPDemux(&data) else { return [] }
      defer { WebPDemuxDelete(demuxer) }

      var iterator = WebPChunkIterator()
      let firstOccurrence: Int32 = 1
      guard WebPDemuxGetChunk(demuxer, name, firstOccurrence, &iterator) != 0 else { return [] }
      defer { WebPDemuxReleaseChunkIterator(&iterator) }
      return Array(UnsafeBufferPointer(start: iterator.chunk.bytes, count: iterator.chunk.size))
    }
  }
}
