import PlatterCore

/// One text of an XLIFF file with its translation: a `<trans-unit>` of version 1.2, or a `<unit>` of
/// version 2.
struct XLIFFUnit {
  /// The key, perhaps followed by the path to one of its variations, such as a plural form. See
  /// `VariationKey`.
  let name: String
  let line: Int
  let source: String
  /// The translation. Nil if the text is not yet fully translated.
  let target: String?
  /// The language that the `<target>` itself names.
  let targetLanguage: String?
  let shouldTranslate: Bool

  /// The states of a target that nobody has worked on.
  private static let untouchedStates: Set = ["new", "needs-translation", "initial"]

  /// `shouldTranslate` and `keepsSpace` are inherited from the `translate` and `xml:space`
  /// attributes of the unit and the elements around it.
  init(_ element: XML.Element, shouldTranslate: Bool, keepsSpace: Bool) {
    line = element.line
    self.shouldTranslate = shouldTranslate

    // Version 2 may split a text into sentences, with what lies between them in `<ignorable>`.
    let segments = element.children.filter { ["segment", "ignorable"].contains($0.localName) }
    var reader = InlineReader(unit: element)
    var source = ""
    var target = ""
    var isFullyTranslated = true
    var language: String?

    for segment in segments.isEmpty ? [element] : segments {
      let sourceElement = segment.child("source")
      let targetElement = segment.child("target")
      let sourceText = sourceElement.map { reader.text(of: $0) } ?? ""
      let targetText = targetElement.map { reader.text(of: $0) } ?? ""
      source += sourceText
      language = language ?? targetElement?["xml:lang"]

      if segment.localName == "ignorable" {
        target += targetElement == nil ? sourceText : targetText
        continue
      }

      // A translation service may fill the target of an untranslated text with a copy of its
      // source.
      let state = targetElement?["state"] ?? segment["state"] ?? ""
      let isCopy = targetText == sourceText && Self.untouchedStates.contains(state)
      if isCopy || targetText.allSatisfy(\.isWhitespace) { isFullyTranslated = false }
      target += targetText
    }

    // An XML formatter may have put a text on a line of its own, so white space is trimmed unless
    // the file says to keep it.
    let keepsSpace = keepsSpace || element.selfAndDescendants.contains(where: \.keepsSpace)
    self.source = keepsSpace ? source : source.trimmed
    let translation = keepsSpace ? target : target.trimmed
    self.target = isFullyTranslated ? translation : nil
    targetLanguage = language

    // Xcode puts the key in `id`. Translation services put the key in `resname` or `name`, and only
    // a serial number in `id`. If a unit has nothing but that number, its source text is the key.
    let id = element["id"] ?? ""
    let nameFromID = id.allSatisfy(\.isNumber) ? self.source : id
    name = element["resname"] ?? element["name"] ?? nameFromID
  }
}

/// Turns a `<source>` or a `<target>` back into the app's text. Translation services wrap a text's
/// placeholders and formatting in tags, to keep translators from changing them.
private struct InlineReader {
  /// In version 2, the app's own spelling of each placeholder, by the id that refers to it.
  private var originalData: [String: String] = [:]
  /// The argument position, from 1, that has been given to each placeholder tag that lacks the
  /// app's own spelling. The keys are the tags' ids.
  private var positions: [String: Int] = [:]

  init(unit: XML.Element) {
    for data in unit.child("originalData")?.children ?? [] {
      originalData[data["id"] ?? ""] = data.text
    }
  }

  mutating func text(of element: XML.Element) -> String {
    guard !element.children.isEmpty else { return element.text }

    let ownText = Array(element.text.utf8)
    var result = ""
    var start = 0
    for child in element.children {
      result += String(decoding: ownText[start..<child.offsetInParentText], as: UTF8.self)
      result += text(ofTag: child)
      start = child.offsetInParentText
    }
    return result + String(decoding: ownText[start...], as: UTF8.self)
  }

  private mutating func text(ofTag tag: XML.Element) -> String {
    switch tag.localName {
    case "ph", "x":
      return placeholder(for: tag)
    // A character that XML cannot hold, given by its code point.
    case "cp":
      let scalar = UInt32(tag["hex"] ?? "", radix: 16).flatMap { Unicode.Scalar($0) }
      return scalar.map { String($0) } ?? ""
    case "bpt", "ept", "it":
      // These hold the code that starts or ends some formatting, which a menu does not show.
      return ""
    default:
      return text(of: tag)
    }
  }

  private mutating func placeholder(for tag: XML.Element) -> String {
    let isLineBreak = tag["ctype"] == "lb" || tag["subType"] == "xlf:lb"
    if isLineBreak { return "\n" }

    let data = tag["dataRef"].flatMap { originalData[$0] }
    let spellings = [tag.text, data, tag["equiv-text"], tag["disp"], tag["equiv"]]
    if let spelling = spellings.compactMap({ $0 }).first(where: { !$0.isEmpty }) { return spelling }

    // The source is read first, so its order gives the arguments their positions.
    let id = tag["id"] ?? ""
    let position = positions[id] ?? positions.count + 1
    positions[id] = position
    return "%\(position)$@"
  }
}

extension XML.Element {
  /// Whether the element itself says that the white space in it matters.
  var keepsSpace: Bool { self["xml:space"] == "preserve" }

  fileprivate func child(_ name: String) -> XML.Element? {
    children.first { $0.localName == name }
  }
}
