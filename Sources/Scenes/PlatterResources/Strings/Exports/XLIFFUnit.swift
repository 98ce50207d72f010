import PlatterCore

/// One text of an XLIFF file with its translation: a `<trans-unit>` of version 1.2, or a `<unit>` of
/// version 2.
struct XLIFFUnit {
  /// The key, which may go on with the way to one of its variations. See `VariationKey`.
  let name: String
  let line: Int
  let source: String
  /// Nil while it is not translated.
  let target: String?
  /// The language that the `<target>` itself names.
  let targetLanguage: String?
  let shouldTranslate: Bool

  /// The states of a target that nobody has worked on.
  private static let untouchedStates: Set = ["new", "needs-translation", "initial"]

  /// `shouldTranslate` and `keepsSpace` are what the elements around the unit say.
  init(_ element: XML.Element, shouldTranslate: Bool, keepsSpace: Bool) {
    line = element.line
    self.shouldTranslate = shouldTranslate

    // Version 2 may split a text into sentences, with what lies between them in `<ignorable>`.
    let segments = element.children.filter { ["segment", "ignorable"].contains($0.localName) }
    var reader = InlineReader(unit: element)
    var source = ""
    var target = ""
    var isWhole = true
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

      // A service fills the target of an untranslated text with a copy of its source.
      let state = targetElement?["state"] ?? segment["state"] ?? ""
      let isCopy = targetText == sourceText && Self.untouchedStates.contains(state)
      if isCopy || targetText.allSatisfy(\.isWhitespace) { isWhole = false }
      target += targetText
    }

    // A formatter may have put a text on a line of its own.
    let keepsSpace = keepsSpace || element.selfAndDescendants.contains(where: \.keepsSpace)
    self.source = keepsSpace ? source : source.trimmed
    let translation = keepsSpace ? target : target.trimmed
    self.target = isWhole ? translation : nil
    targetLanguage = language

    // Xcode puts the key in `id`. Services put it in `resname` or `name` and only number the units,
    // and where there is just that number, the text is its own key.
    let id = element["id"] ?? ""
    let nameFromID = id.allSatisfy(\.isNumber) ? self.source : id
    name = element["resname"] ?? element["name"] ?? nameFromID
  }
}

/// Turns a `<source>` or a `<target>` back into the app's text. Services wrap its placeholders and
/// its formatting in tags, to keep translators from changing them.
private struct InlineReader {
  /// In version 2, the app's own spelling of each placeholder, by the id that refers to it.
  private var originalData: [String: String] = [:]
  /// The ids of the placeholders that do not say what they stand for, numbered from 1 as they come.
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
