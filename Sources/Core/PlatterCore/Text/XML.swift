import CExpat

/// Reads XML with the C library expat, which the program loads anyway because fontconfig needs it.
/// Expat opens no other file or URL, and refuses entities that expand without bound.
package enum XML {
  package struct Element: Sendable {
    /// The tag's name as it is written, with any namespace prefix.
    package let name: String
    package let attributes: [String: String]
    /// The line of its start tag, counted from 1.
    package let line: Int
    /// The byte range in the file between its start tag and its end tag. Empty for a tag such as
    /// `<a/>`.
    package fileprivate(set) var contentRange: Range<Int>
    package fileprivate(set) var children: [Element] = []
    /// The element's own text, without the text inside its children.
    package fileprivate(set) var text = ""
    /// How many bytes of its parent's `text` come before it.
    package let offsetInParentText: Int

    package subscript(attribute: String) -> String? { attributes[attribute] }

    /// The name without its prefix: `svg` for `<s:svg>`.
    package var localName: String {
      guard let colon = name.utf8.lastIndex(of: UInt8(ascii: ":")) else { return name }
      return String(name[name.utf8.index(after: colon)...])
    }

    /// This element and its descendants, in document order.
    package var selfAndDescendants: [Element] {
      var visited: [Element] = []
      var waiting = [self]
      while let element = waiting.popLast() {
        visited.append(element)
        waiting += element.children.reversed()
      }
      return visited
    }
  }

  /// Why a file could not be read.
  package struct Fault: Error, Sendable {
    package enum Kind: Sendable {
      case malformed, tooDeep, tooManyElements
    }

    package let kind: Kind
    /// A few words that can follow a colon, such as "mismatched tag".
    package let reason: String
    /// Counted from 1.
    package let line: Int
    /// Bytes from the start of the file.
    package let offset: Int
    /// The root element as far as it was read, without its children. Nil if the fault comes before
    /// the root's start tag.
    package let root: Element?
  }

  /// The root element of a file. The file's own declaration gives its encoding, unless the caller
  /// has already decoded it and says so with `isUTF8`.
  package static func parse(
    _ bytes: [UInt8], isUTF8: Bool = false, mostLevels: Int = 256, mostElements: Int = .max
  ) throws(Fault) -> Element {
    let builder = TreeBuilder(isUTF8: isUTF8, mostLevels: mostLevels, mostElements: mostElements)
    return try builder.read(bytes)
  }
}

/// Builds the tree from expat's events, without recursion.
private final class TreeBuilder {
  private let parser: XML_Parser?
  private let mostLevels: Int
  private let mostElements: Int

  /// The elements whose end tags are still to come, outermost first.
  private var openElements: [XML.Element] = []
  private var root: XML.Element?
  private var elementCount = 0
  private var exceededLimit: XML.Fault.Kind?

  init(isUTF8: Bool, mostLevels: Int, mostElements: Int) {
    parser = isUTF8 ? XML_ParserCreate("UTF-8") : XML_ParserCreate(nil)
    self.mostLevels = mostLevels
    self.mostElements = mostElements
  }

  deinit { XML_ParserFree(parser) }

  func read(_ bytes: [UInt8]) throws(XML.Fault) -> XML.Element {
    installHandlers()
    let status = bytes.withUnsafeBytes { buffer in
      let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
      let isLastPiece: Int32 = 1
      return XML_Parse(parser, start, Int32(clamping: buffer.count), isLastPiece)
    }
    guard status == XML_STATUS_OK, let root else { throw fault }
    return root
  }

  private var line: Int { Int(XML_GetCurrentLineNumber64(parser)) }
  private var offset: Int { max(0, platter_current_event_offset(parser)) }

  private var fault: XML.Fault {
    let kind = exceededLimit ?? .malformed
    let reason =
      switch kind {
      case .tooDeep: "it is nested too deeply"
      case .tooManyElements: "it has too many elements"
      case .malformed: XML_ErrorString(XML_GetErrorCode(parser)).map { String(cString: $0) } ?? ""
      }

    var partialRoot = root ?? openElements.first
    partialRoot?.children = []
    return XML.Fault(kind: kind, reason: reason, line: line, offset: offset, root: partialRoot)
  }

  // MARK: Expat's events

  /// A C callback can capture nothing, so expat hands the builder's address back to each one.
  /// This turns the address back into the builder.
  private static func at(_ address: UnsafeMutableRawPointer?) -> TreeBuilder? {
    address.map { Unmanaged<TreeBuilder>.fromOpaque($0).takeUnretainedValue() }
  }

  private func installHandlers() {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { address, name, attributes in
      guard let name, let attributes else { return }
      TreeBuilder.at(address)?.startElement(String(cString: name), attributes: attributes)
    }
    XML_SetEndElementHandler(parser) { address, _ in
      TreeBuilder.at(address)?.endElement()
    }
    XML_SetCharacterDataHandler(parser) { address, text, count in
      TreeBuilder.at(address)?.addText(UnsafeRawBufferPointer(start: text, count: Int(count)))
    }
    platter_read_other_encodings_as_latin1(parser)
  }

  /// `list` is expat's array of attributes: a name, its value, the next name and so on, and then
  /// nil.
  private func startElement(_ name: String, attributes list: UnsafePointer<UnsafePointer<CChar>?>) {
    var attributes: [String: String] = [:]
    var pair = list
    while let key = pair[0], let value = pair[1] {
      attributes[String(cString: key)] = String(cString: value)
      pair += 2
    }

    let contentStart = offset + platter_current_event_size(parser)
    openElements.append(
      XML.Element(
        name: name, attributes: attributes, line: line, contentRange: contentStart..<contentStart,
        offsetInParentText: openElements.last?.text.utf8.count ?? 0))

    elementCount += 1
    if openElements.count > mostLevels { stop(because: .tooDeep) }
    if elementCount > mostElements { stop(because: .tooManyElements) }
  }

  private func endElement() {
    guard var element = openElements.popLast() else { return }
    let contentStart = element.contentRange.lowerBound
    element.contentRange = contentStart..<max(contentStart, offset)

    if openElements.isEmpty {
      root = element
    } else {
      openElements[openElements.count - 1].children.append(element)
    }
  }

  private func addText(_ bytes: UnsafeRawBufferPointer) {
    guard !openElements.isEmpty else { return }
    openElements[openElements.count - 1].text += String(decoding: bytes, as: UTF8.self)
  }

  private func stop(because limit: XML.Fault.Kind) {
    guard exceededLimit == nil else { return }
    exceededLimit = limit
    let isResumable: XML_Bool = 0
    XML_StopParser(parser, isResumable)
  }
}
