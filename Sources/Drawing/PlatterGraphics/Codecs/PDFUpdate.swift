import PlatterCore

/// Puts large images into a PDF that Cairo wrote.
///
/// Cairo compresses a screenshot several times slower than Platter's PNG encoder, and the only
/// compressed form that it accepts is JPEG, which loses detail. So Cairo is given a tiny JPEG as a
/// stand-in for each image, and copies the stand-in into the file unchanged. An incremental update
/// (ISO 32000, 7.5.6) is then appended to the file. It redefines each stand-in's PDF object as the
/// real image.
package struct PDFUpdate {
  /// An object of the update, and where it starts in the file.
  private struct Entry {
    let object: Int
    let offset: Int
  }

  /// The width and the height of a stand-in, in pixels.
  package static let standInSide = 2
  /// How many bytes an offset takes up in the update's cross-reference table.
  private static let offsetSize = 5

  private var images: [Bitmap] = []

  package init() {}

  /// Takes an opaque image, and returns the bytes that stand in for it.
  package mutating func add(_ image: Bitmap) -> [UInt8] {
    images.append(image)
    return Self.standIn(number: images.count - 1)
  }

  /// `file` with the images in place of their stand-ins.
  package func applied(to file: [UInt8]) throws(Failure) -> [UInt8] {
    let original = CairoPDF(bytes: file)
    var updated = file
    var entries: [Entry] = []

    for (number, image) in images.enumerated() {
      // An image that was clipped away has no stand-in in the file.
      guard let standIn = file.offset(of: Self.standIn(number: number)) else { continue }

      let object = try original.object(around: standIn)
      entries.append(Entry(object: object, offset: updated.count))
      updated.appendImage(image, as: object)
    }

    if !entries.isEmpty { try Self.appendCrossReferences(entries, after: original, to: &updated) }
    return updated
  }

  /// Ends the update with a stream that says where its objects are (ISO 32000, 7.5.8).
  private static func appendCrossReferences(
    _ imageEntries: [Entry], after original: CairoPDF, to file: inout [UInt8]
  ) throws(Failure) {
    // The stream is an object too. It takes the first object number that is free, which is the
    // original's `/Size`.
    let table = Entry(object: try original.lastNumber(after: "/Size"), offset: file.count)
    let entries = imageEntries.sorted { $0.object < $1.object } + [table]

    // A row has three fields, whose sizes `/W` gives: the entry's type, offset and generation.
    let inUse: [UInt8] = [1]
    let generation: [UInt8] = [0]
    let rows = entries.flatMap { entry in
      inUse + [UInt8](bigEndian: entry.offset, size: offsetSize) + generation
    }

    // `/Index` lists ranges of objects, each as a first number and a count.
    let ranges = entries.map { "\($0.object) 1" }.joined(separator: " ")
    let dictionary = [
      "/Type /XRef",
      "/W [1 \(offsetSize) 1]",
      "/Index [\(ranges)]",
      "/Size \(table.object + 1)",
      "/Prev \(try original.lastNumber(after: "startxref"))",
      "/Root \(try original.lastNumber(after: "/Root")) 0 R",
      "/Info \(try original.lastNumber(after: "/Info")) 0 R",
    ]
    file.appendStream(rows, dictionary: dictionary, as: table.object)
    file += "startxref\n\(table.offset)\n%%EOF\n".utf8
  }

  /// The header of a JPEG, which is all that Cairo reads, with a number that tells this stand-in
  /// from the others.
  private static func standIn(number: Int) -> [UInt8] {
    let startOfImage: [UInt8] = [0xff, 0xd8]
    let endOfImage: [UInt8] = [0xff, 0xd9]

    // A baseline frame header of 17 bytes, for three components of 8 bits with no subsampling.
    let frameStart: [UInt8] = [0xff, 0xc0, 0, 17, 8]
    let side = [UInt8](bigEndian: standInSide, size: 2)
    // The count is followed by each component's id, its sampling factors and its table's index.
    let components: [UInt8] = [3, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0]
    let frame = frameStart + side + side + components

    return startOfImage + frame + [UInt8](bigEndian: number) + endOfImage
  }
}

/// Finds the few numbers that an update needs in a file that Cairo wrote.
private struct CairoPDF {
  let bytes: [UInt8]

  private static var unknownLayout: Failure {
    Failure("cannot make the PDF: this version of Cairo writes an unknown layout")
  }

  /// The number that follows the last `key` in the file, because the last occurrence is in the
  /// file's trailer.
  func lastNumber(after key: String) throws(Failure) -> Int {
    let start = try lastOffset(of: key, before: bytes.count)
    return try number(at: start + key.utf8.count)
  }

  /// The number of the object that holds the byte at `offset`.
  func object(around offset: Int) throws(Failure) -> Int {
    // An object starts with a line such as "12 0 obj", where 12 is its number.
    let keyword = try lastOffset(of: " 0 obj\n", before: offset)
    return try number(at: lastOffset(of: "\n", before: keyword))
  }

  private func lastOffset(of text: String, before end: Int) throws(Failure) -> Int {
    guard let offset = (0..<end).last(where: { bytes.has(text, at: $0) }) else {
      throw Self.unknownLayout
    }
    return offset
  }

  /// The whole number that starts at `offset`, after any white space.
  private func number(at offset: Int) throws(Failure) -> Int {
    let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
    let text = bytes[offset...].drop(while: \.isSpace).prefix(while: digits.contains)
    guard let number = Int(String(decoding: text, as: UTF8.self)) else { throw Self.unknownLayout }
    return number
  }
}

extension [UInt8] {
  fileprivate mutating func appendImage(_ image: Bitmap, as object: Int) {
    // Predictor 15 means PNG's row filters, so the stream is just what a PNG file would hold.
    let dictionary = [
      "/Type /XObject /Subtype /Image",
      "/Width \(image.width) /Height \(image.height)",
      "/ColorSpace /DeviceRGB /BitsPerComponent 8",
      "/Interpolate true",
      "/Filter /FlateDecode",
      "/DecodeParms << /Predictor 15 /Colors 3 /Columns \(image.width) >>",
    ]
    appendStream(PNG.compressedRows(ofOpaque: image), dictionary: dictionary, as: object)
  }

  fileprivate mutating func appendStream(_ data: [UInt8], dictionary: [String], as object: Int) {
    self += "\(object) 0 obj\n".utf8
    self += "<< /Length \(data.count) \(dictionary.joined(separator: " ")) >>\n".utf8
    self += "stream\n".utf8
    self += data
    self += "\nendstream\nendobj\n".utf8
  }
}
