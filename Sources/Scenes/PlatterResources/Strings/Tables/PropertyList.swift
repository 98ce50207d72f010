import PlatterCore

/// A `.strings` or `.stringsdict` file. Each is a property list: binary, XML, or the old text form
/// of `"key" = "value";`.
///
/// Foundation decodes all three. This type adds the escapes that Foundation lacks, and works out
/// the position in the file of each error that Foundation reports.
struct PropertyList {
  let entries: DecodedValue.Dictionary
  /// Where a stray character ends the reading early. Nil if the whole file was read. Apple's reader
  /// stops at such a character too, but reports nothing, so apps do ship such files.
  private(set) var unread: FilePosition?

  init(_ saved: [UInt8], path: String) throws(Failure) {
    if saved.starts(with: "bplist".utf8) {
      try self.init(binary: saved, path: path)
      return
    }

    let source = try TableText(saved, path: path)
    try source.checkForMergeConflict()
    // The first byte that is neither a space nor a control character tells the format.
    switch source.bytes.first(where: { $0 > UInt8(ascii: " ") }) {
    case UInt8(ascii: "<"): try self.init(xml: source)
    case UInt8(ascii: "{"): try self.init(text: source, hasBraces: true)
    default: try self.init(text: source, hasBraces: false)
    }
  }

  private init(binary bytes: [UInt8], path: String) throws(Failure) {
    guard let entries = try? Self.decode(bytes).get().dictionary else {
      throw Failure("\(Names.quoted(Paths.name(of: path))) is a damaged binary property list")
    }
    self.entries = entries
  }

  private static func decode(_ bytes: [UInt8]) -> Result<DecodedValue, Complaint> {
    Result { try PropertyListDecoder().decode(DecodedValue.self, from: Data(bytes)) }
      .mapError(Complaint.init)
  }

  private static func entries(of root: DecodedValue, in source: TableText) throws(Failure)
    -> DecodedValue.Dictionary
  {
    guard let entries = root.dictionary else {
      throw Failure("expected a <dict> of keys and their texts", at: source.position(at: 0))
    }
    return entries
  }

  // MARK: XML

  // Foundation's XML reader calls itself for each level of nesting, with no limit. A stack of
  // `stackMegabytes` has room for `mostUncheckedTags` levels. A file with more tags than that could
  // overflow the stack, so its nesting is checked first.
  private static let stackMegabytes = 256
  private static let mostUncheckedTags = 100_000

  private static let tags: Set = [
    "plist", "dict", "array", "key", "string", "data", "date", "integer", "real", "true", "false",
  ]
  private static let xmlHint = "tags come in pairs, and an ampersand is written &amp;"

  private init(xml source: TableText) throws(Failure) {
    let tagCount = source.bytes.count { $0 == UInt8(ascii: "<") }
    // The root is not needed here. The call throws if the nesting is too deep.
    if tagCount > Self.mostUncheckedTags { _ = try Self.checkedRoot(of: source) }

    // The text is UTF-8 by now, whatever its declaration says. A space in front makes Foundation
    // ignore the declaration.
    let bytes = [UInt8(ascii: " ")] + source.bytes
    switch try onDeepStack(megabytes: Self.stackMegabytes, { Self.decode(bytes) }) {
    case .success(let root):
      entries = try Self.entries(of: root, in: source)
    case .failure(let complaint):
      // Foundation says "line 1" wherever the fault is, so Platter's own XML reader is asked for
      // the place.
      throw Self.failure(complaint, root: try Self.checkedRoot(of: source), in: source)
    }
  }

  /// The failure for a file that is valid XML, but is not a valid property list.
  private static func failure(_ complaint: Complaint, root: XML.Element, in source: TableText)
    -> Failure
  {
    let elements = root.selfAndDescendants
    if let unknownElement = elements.first(where: { !tags.contains($0.name) }) {
      return Failure(
        "unknown tag <\(unknownElement.name.printable())>",
        hint: Names.suggestion(for: unknownElement.name, in: tags) ?? "write a < in a text as &lt;",
        at: source.position(ofLine: unknownElement.line))
    }

    let culprit = elements.lazy.compactMap(firstUnpairedChild).first ?? root
    return Failure(
      complaint.message, hint: "in a <dict>, each <key> is followed by one value",
      at: source.position(ofLine: culprit.line))
  }

  /// In a `<dict>`, the first key without a value, or value without a key.
  private static func firstUnpairedChild(of element: XML.Element) -> XML.Element? {
    guard element.name == "dict" else { return nil }

    var rest = element.children[...]
    while let key = rest.popFirst() {
      guard key.name == "key", let value = rest.popFirst(), value.name != "key" else { return key }
    }
    return nil
  }

  /// Parses the XML with Platter's own reader, and returns the root element. If the XML is
  /// malformed or too deep, this throws an error that has the position of the fault.
  private static func checkedRoot(of source: TableText) throws(Failure) -> XML.Element {
    // Foundation allows white space before the declaration, and XML does not.
    let declaration = source.bytes.drop { $0 <= UInt8(ascii: " ") }
    var bytes = source.bytes
    if declaration.starts(with: "<?xml".utf8) {
      // Changing `<?xml` to `<?_ml` makes the declaration a processing instruction, which may stand
      // anywhere. No byte moves, so the places of faults stay right.
      bytes[declaration.startIndex + "<?".utf8.count] = UInt8(ascii: "_")
    }

    do {
      return try XML.parse(bytes, isUTF8: true, mostLevels: Limits.nesting)
    } catch {
      let position = source.position(at: error.offset)
      if error.kind == .tooDeep {
        throw Failure("the file is over the limit of \(Limits.nesting) levels", at: position)
      }
      throw Failure("this is not valid XML: \(error.reason)", hint: xmlHint, at: position)
    }
  }

  // MARK: The old text form

  private init(text source: TableText, hasBraces: Bool) throws(Failure) {
    // In a text without braces around it, Foundation stops at a stray character and reports
    // nothing. Within braces it reports an error. So braces are added, to find any such character.
    let text = Self.writingOutEscapes(in: source.bytes)
    let inBraces = hasBraces ? text : Array("{".utf8) + text + "\n}".utf8

    switch Self.decode(inBraces) {
    case .success(let root):
      entries = try Self.entries(of: root, in: source)
    case .failure(let complaint):
      let position = complaint.line.map(source.position(ofLine:)) ?? Self.firstBadEntry(in: source)
      // Without the added braces, Foundation may still read the entries before the fault.
      guard !hasBraces, let readable = try? Self.decode(text).get().dictionary,
        !readable.keys.isEmpty
      else {
        let hint = "each entry is \"key\" = \"value\"; in straight quotes"
        throw Failure(complaint.message, hint: hint, at: position)
      }
      entries = readable
      unread = position
    }
  }

  /// The place of the first entry that is neither `"key" = "value";` nor `"key";`. It is used when
  /// Foundation's error names no line.
  private static func firstBadEntry(in source: TableText) -> FilePosition {
    // A gap is any white space and comments. A word is a quoted string, or a bare one. `*+` and
    // `++` repeat without backtracking, and `(?s:…)` lets `.` match a line feed.
    let gap = #"(?:\s|//[^\n]*|/\*(?s:.*?)\*/)*+"#
    let word = #"(?:"(?s:[^"\\]|\\.)*+"|[\w$/:.-]++)"#
    let entry = "\(gap)\(word)\(gap)(?:=\(gap)\(word)\(gap))?;"

    let text = String(decoding: source.bytes, as: UTF8.self)
    let validPrefix = try? Regex("(?:\(entry))*+\(gap)").prefixMatch(in: text)
    return source.position(at: validPrefix.map { text[$0.range].utf8.count } ?? 0)
  }

  /// Replaces escapes such as `\u00E9` and `\UD83D\UDE00` by their characters. Foundation knows
  /// neither the lower-case `u` nor surrogate pairs.
  private static func writingOutEscapes(in text: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    var rest = text[...]
    while let backslash = rest.firstIndex(of: UInt8(ascii: "\\")) {
      result += rest[..<backslash]
      rest = rest[backslash...]

      if let unit = takeCodeUnit(from: &rest) {
        var units = [unit]
        if UTF16.isLeadSurrogate(unit), let second = takeCodeUnit(from: &rest) {
          units.append(second)
        }
        // An ASCII character stays an escape, since it may be a quote or a line feed. So does a
        // surrogate that has no partner.
        let character = UTF16.isASCII(unit) ? nil : String(validating: units, as: UTF16.self)
        result += (character ?? #"\U"# + unit.hex(digits: 4)).utf8
      } else {
        // A backslash before a character outside ASCII is dropped. It means nothing there, and
        // Foundation refuses a backslash before an emoji.
        let escape = rest.prefix(2)
        result += escape.allSatisfy(UTF8.isASCII) ? escape : escape.dropFirst()
        rest = rest.dropFirst(2)
      }
    }
    return result + rest
  }

  /// Reads `\uXXXX` or `\UXXXX` from the start of the text.
  private static func takeCodeUnit(from text: inout ArraySlice<UInt8>) -> UInt16? {
    guard text.starts(with: #"\u"#.utf8) || text.starts(with: #"\U"#.utf8) else { return nil }

    let digits = text.dropFirst(2).prefix(4)
    guard digits.count == 4, let unit = UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
    else { return nil }

    text = text[digits.endIndex...]
    return unit
  }
}

/// What Foundation says is wrong with a property list.
private struct Complaint: Error {
  /// Foundation's own description of the error.
  private let words: String

  private static let mostCharacters = 200

  init(_ error: any Error) {
    guard case DecodingError.dataCorrupted(let context) = error else {
      words = "this is not a property list"
      return
    }
    let details = (context.underlyingError as? CocoaError)?.userInfo["NSDebugDescription"]
    words = details as? String ?? context.debugDescription
  }

  var line: Int? {
    guard let label = words.firstRange(of: "line ") else { return nil }
    return Int(words[label.upperBound...].prefix(while: \.isNumber))
  }

  /// Foundation's description, reworded in the style of Platter's messages and without the line
  /// number.
  var message: String {
    // The brace that Foundation speaks of is most likely the one that `PropertyList` added, so the
    // user is not told of it.
    if words.hasPrefix("Expected terminating '}'") { return "expected a key in double quotes" }

    var text = words.replacing("Encountered ", with: "")
    for preposition in ["starting on", "on", "at"] {
      text = text.replacing(" \(preposition) line \(line ?? 0)", with: "")
    }
    let lowercased = text.prefix(1).lowercased() + text.dropFirst().prefix(Self.mostCharacters)
    return lowercased.trimmed.printable()
  }
}
