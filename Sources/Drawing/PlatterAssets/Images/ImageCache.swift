import PlatterCore
import PlatterGraphics
import PlatterPicture

/// Decoded images, kept from one scene to the next. When the images take too much memory, the least
/// recently used are dropped.
final class ImageCache: Sendable {
  private struct Entry {
    var path: String
    var status: FileStatus?
    var file: any ImageFile
    /// About how much memory the decoded image takes.
    var bytes: Int
  }

  /// The most recently used is last.
  private let entries = Locked<[Entry]>([])

  /// The memory that the images may take: 48 MiB, which is room for three phone screenshots.
  private static let budget = 48 << 20
  private static let mostEntries = 256
  private static let largestFile = 512 << 20  // 512 MiB
  private static let bytesPerPixel = 4

  func image(at path: String, files: any FileReader) throws(Failure) -> any ImageFile {
    let status = files.status(of: path)
    let cached = entries.withLock { entries in
      entries.last { $0.path == path && $0.status == status }
    }

    // Decoding is slow, so it is done outside the lock.
    let entry = if let cached { cached } else { try Self.load(path, status: status, files: files) }
    markAsNewest(entry)
    return entry.file
  }

  private func markAsNewest(_ entry: Entry) {
    entries.withLock { entries in
      entries.removeAll { $0.path == entry.path }
      entries.append(entry)

      var totalBytes = entries.reduce(0) { total, entry in total + entry.bytes }
      while entries.count > 1, totalBytes > Self.budget || entries.count > Self.mostEntries {
        totalBytes -= entries.removeFirst().bytes
      }
    }
  }

  private static func load(
    _ path: String, status: FileStatus?, files: any FileReader
  ) throws(Failure) -> Entry {
    let bytes = try files.read(path, limit: largestFile)
    do {
      if let file = try vectorFile(bytes, path: path) {
        return Entry(
          path: path, status: status, file: file, bytes: bytes.count + drawingBytes(of: file))
      }

      let bitmap = try ImageDecoder.decode(bytes)
      let image = Image(bitmap, blocks: ImageDecoder.compressionBlocks(of: bytes))
      let file = RasterFile(image: image, pixelsPerInch: ImageDecoder.pixelsPerInch(of: bytes))
      return Entry(
        path: path, status: status, file: file, bytes: bitmap.pixels.count * bytesPerPixel)
    } catch {
      throw error.about(file: path)
    }
  }

  /// Nil for a file that is neither SVG nor PDF.
  private static func vectorFile(_ bytes: [UInt8], path: String) throws(Failure) -> VectorFile? {
    if ImageDecoder.isSVG(bytes) {
      return try VectorFile(
        path: path, vector: VectorImage(bytes), symbol: SymbolTemplate.symbol(in: bytes))
    }
    guard ImageDecoder.isPDF(bytes) else { return nil }
    return VectorFile(path: path, vector: try PDFImage(bytes))
  }

  /// A vector file keeps a bitmap of its last drawing. This estimates that bitmap's memory, at a
  /// phone's pixels per point. An SF Symbols template is drawn as outlines, and keeps no bitmap.
  private static func drawingBytes(of file: VectorFile) -> Int {
    guard file.symbol == nil else { return 0 }

    let phoneScale = 3.0
    let pixels = file.size * phoneScale
    return min(Double(budget), pixels.width * pixels.height * Double(bytesPerPixel)).saturatedInt
  }
}
