import PlatterCore

/// Reads an XML property list of dictionaries and strings, which is all that translations hold.
struct PropertyList {
  private var scanner: Scanner
  private var nodeCount = 0

  static func root(of source: SourceText) throws(Failure) -> Node {
    var list = PropertyList(scanner: Scanner(source))
    let tag = try list.tag()
    return try list.value(after: tag.name == "plist" ? try list.tag() : tag, level: 1)
  }

  private mutating func value(after tag: Tag, level: Int) throws(Failure) -> Node {
    nodeCount += 1
    for (count, limit, unit) in [
      (level, Limits.nesting, "levels"), (nodeCount, Limits.catalogNodes, "values"),
    ] where count > limit {
      throw Failure("the file is over the limit of \(limit) \(unit)", at: tag.place.position)
    }
    if tag.name == "string" { return try text(after: tag) }
    guard tag.name == "dict" else { throw tag.unexpected("<dict> or <string>") }
    var pairs: [Node.Pair] = []
    while !tag.isEmpty {
      let next = try self.tag()
      if next.name == "/dict" { break }
      guard next.name == "key" else { throw next.unexpected("<key> or </dict>") }
      let key = try text(after: next)
      pairs.append(Node.Pair(key: key, value: try value(after: try self.tag(), level: level + 1)))
    }
    return Node(.mapping(pairs), at: tag.place)
  }

  private mutating func text(after opening: Tag) throws(Failure) -> Node {
    var text = ""
    while !opening.isEmpty {
      text += scanner.text(before: "<", "&")
      if scanner.next == "&" {
        text.unicodeScalars.append(try entity())
      } else if scanner.take(all: "<![CDATA[") {
        text += try scanner.text(through: "]]>")
      } else {
        let closing = try tag()
        guard closing.name == "/" + opening.name else {
          throw closing.unexpected("</\(opening.name)>")
        }
        break
      }
    }
    return Node(.scalar(text), at: opening.place)
  }

  private mutating func entity() throws(Failure) -> Unicode.Scalar {
    let start = scanner.place
    scanner.advance()
    let name = scanner.word(with: "#")
    let named: [String: Unicode.Scalar] = [
      "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'",
    ]
    let isHex = name.hasPrefix("#x")
    let number =
      name.hasPrefix("#") ? UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10) : nil
    guard let scalar = named[name] ?? number.flatMap(Unicode.Scalar.init), scanner.take(";") else {
      throw Failure("unknown entity", hint: "write an ampersand as &amp;", at: start.position)
    }
    return scalar
  }

  /// The next tag, past comments and declarations.
  private mutating func tag() throws(Failure) -> Tag {
    while true {
      try scanner.skipSpace()
      let place = scanner.place
      guard scanner.take("<") else { throw scanner.expected("a tag") }
      if scanner.take(all: "!--") {
        _ = try scanner.text(through: "-->")
        continue
      }
      let name = (scanner.take("/") ? "/" : "") + scanner.word(with: "")
      let rest = try scanner.text(through: ">")
      if !name.isEmpty { return Tag(name: name, isEmpty: rest.hasSuffix("/"), place: place) }
    }
  }

  private struct Tag {
    /// With its slash, for an end tag.
    var name: String
    var isEmpty: Bool
    var place: Place

    func unexpected(_ expected: String) -> Failure {
      Failure("expected \(expected), not \(Names.quoted("<\(name)>"))", at: place.position)
    }
  }
}
