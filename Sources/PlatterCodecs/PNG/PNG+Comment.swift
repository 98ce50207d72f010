extension PNG {
  /// The signature and the header chunk.
  private static let headerLength = 33

  /// The file with a comment chunk right after its header. The comment is ASCII.
  package static func adding(comment: String, to file: [UInt8]) -> [UInt8] {
    file.prefix(headerLength) + chunk(comment: comment) + file.dropFirst(headerLength)
  }

  package static func has(comment: String, _ file: [UInt8]) -> Bool {
    file.dropFirst(headerLength).starts(with: chunk(comment: comment))
  }

  private static func chunk(comment: String) -> [UInt8] {
    var chunk: [UInt8] = []
    chunk.appendChunk("tEXt") { $0 += "Comment\0\(comment)".utf8 }
    return chunk
  }
}
