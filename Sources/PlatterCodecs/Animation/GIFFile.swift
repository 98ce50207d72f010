import CGIF
import PlatterCore

/// A looping GIF that giflib writes into memory.
final class GIFFile {
  private var handle: UnsafeMutablePointer<GifFileType>?
  private let sink = Sink()

  private final class Sink {
    var bytes: [UInt8] = []
  }

  init(width: Int, height: Int) throws(Failure) {
    handle = EGifOpen(
      Unmanaged.passUnretained(sink).toOpaque(),
      { handle, bytes, count in
        guard let sink = handle?.pointee.UserData else { return 0 }
        Unmanaged<Sink>.fromOpaque(sink).takeUnretainedValue().bytes += UnsafeBufferPointer(
          start: bytes, count: Int(count))
        return count
      }, nil)
    guard handle != nil else { throw Failure("out of memory") }
    EGifSetGifVersion(handle, true)
    try check(EGifPutScreenDesc(handle, Int32(width), Int32(height), 8, 0, nil))
    let loopForEver: [UInt8] = [1, 0, 0]
    try check(EGifPutExtensionLeader(handle, APPLICATION_EXT_FUNC_CODE))
    try check(EGifPutExtensionBlock(handle, 11, "NETSCAPE2.0"))
    try check(EGifPutExtensionBlock(handle, 3, loopForEver))
    try check(EGifPutExtensionTrailer(handle))
  }

  deinit { if handle != nil { EGifCloseFile(handle, nil) } }

  /// What was written since the last call.
  func takeOutput() -> [UInt8] {
    defer { sink.bytes = [] }
    return sink.bytes
  }

  /// `delay` is in hundredths of a second. With `wipesAfter`, the box is then made clear.
  func put(_ image: IndexedImage, in box: PixelBox, delay: Int, wipesAfter: Bool) throws(Failure) {
    var control = GraphicsControlBlock(
      DisposalMode: wipesAfter ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, UserInputFlag: false,
      DelayTime: Int32(delay), TransparentColor: 0)
    var fields = [UInt8](repeating: 0, count: 4)
    EGifGCBToExtension(&control, &fields)
    try check(EGifPutExtension(handle, GRAPHICS_EXT_FUNC_CODE, 4, fields))

    // A colour table's size is a power of two.
    var table = [GifColorType](
      repeating: GifColorType(), count: 1 << GifBitSize(Int32(image.colors.count + 1)))
    for (index, color) in image.colors.enumerated() {
      table[index + 1] = GifColorType(
        Red: UInt8(color.red), Green: UInt8(color.green), Blue: UInt8(color.blue))
    }
    guard let map = GifMakeMapObject(Int32(table.count), table) else {
      throw Failure("out of memory")
    }
    defer { GifFreeMapObject(map) }
    try check(
      EGifPutImageDesc(
        handle, Int32(box.columns.lowerBound), Int32(box.rows.lowerBound),
        Int32(box.columns.count), Int32(box.rows.count), false, map))
    var indices = image.indices
    try check(EGifPutLine(handle, &indices, Int32(image.indices.count)))
  }

  func close() throws(Failure) {
    let status = EGifCloseFile(handle, nil)
    handle = nil
    try check(status)
  }

  private func check(_ status: Int32) throws(Failure) {
    guard status == GIF_ERROR else { return }
    let reason = handle.flatMap { GifErrorString($0.pointee.Error) }.map { String(cString: $0) }
    throw Failure("cannot make the GIF: \(reason ?? "giflib failed")")
  }
}
