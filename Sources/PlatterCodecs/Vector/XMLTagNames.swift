/// The names of a document's start tags, without their prefixes. It is enough to tell what an SVG
/// file holds without loading librsvg, and checks nothing.
struct XMLTagNames: Sequence, IteratorProtocol {
  private let bytes: [UInt8]
  private var offset = 0

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  mutating func next() -> ArraySlice<UInt8>? {
    while let open = bytes[offset...].firstIndex(of: UInt8(ascii: "<")) {
      offset = open + 1
      if bytes.has("!--", at: offset) {
        skip(to: "-->")
      } else if bytes.has("![CDATA[", at: offset) {
        skip(to: "]]>")
      } else if bytes.has("!ENTITY", at: offset) {
        skip(to: ">")
      } else {
        let name = bytes[offset...].prefix { $0 > 32 && !"/<>".utf8.contains($0) }
        guard let first = name.first, !"!?".utf8.contains(first) else { continue }
        return name.lastIndex(of: UInt8(ascii: ":")).map { name[($0 + 1)...] } ?? name
      }
    }
    return nil
  }

  private mutating func skip(to end: String) {
    while offset < bytes.count, !bytes.has(end, at: offset) { offset += 1 }
  }
}
