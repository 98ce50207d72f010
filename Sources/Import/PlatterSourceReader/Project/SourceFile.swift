import PlatterAppMenus
import PlatterCore

/// A file of the app's code. Two are equal only if they are the same object.
final class SourceFile: Hashable {
  enum Language {
    case swift, objectiveC, javaScript, dart

    init?(path: String) {
      switch Paths.fileExtension(of: path) {
      case "swift": self = .swift
      case "m", "mm", "h", "pch": self = .objectiveC
      case "js", "jsx", "tsx": self = .javaScript
      case "dart": self = .dart
      default: return nil
      }
    }

    /// Whether the source reader interprets this language. Files in the other languages are only
    /// searched, so that their menus can be reported as missing.
    var isRead: Bool { self == .swift || self == .objectiveC }
  }

  /// The path from the imported folder.
  let path: String
  /// The text as UTF-8, with a line feed at the end of each line.
  let bytes: [UInt8]
  let language: Language?
  private let folders: [Substring]

  init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
    language = Language(path: path)
    folders = path.split(separator: "/")
  }

  static func == (left: SourceFile, right: SourceFile) -> Bool { left === right }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  var whole: Span { Span(file: self, range: bytes.indices) }

  /// How many leading folders the paths of two files have in common.
  func nearness(to other: SourceFile) -> Int {
    zip(folders, other.folders).prefix(while: ==).count
  }

  /// The line and column of a byte. Columns count Unicode scalars.
  func place(at offset: Int) -> SourcePlace {
    let offset = min(offset, bytes.count)
    // The index of the next line's start is also this line's number, counted from 1.
    let line = lineStarts.firstIndex(after: offset)

    let earlierInLine = bytes[lineStarts[line - 1]..<offset]
    let scalarCount = earlierInLine.count { !UTF8.isContinuation($0) }
    return SourcePlace(path: path, line: line, column: scalarCount + 1)
  }

  /// The offset at which each line starts.
  private lazy var lineStarts: [Int] = {
    var starts = [0]
    var index = 0
    // This is a `while` loop because `for` is many times slower in a debug build.
    while index < bytes.count {
      if bytes[index] == UInt8(ascii: "\n") { starts.append(index + 1) }
      index += 1
    }
    return starts
  }()

  // MARK: Imports

  func imports(anyOf modules: WordSet) -> Bool {
    var found = false
    var followsImport = false
    WordScanner.scan(bytes.prefix(Self.bytesWithImports)) { scanner in
      if followsImport, modules.contains(scanner) { found = true }
      followsImport = scanner.word == Self.importWord
    }
    return found
  }

  /// The only platform that the file can be built for, going by what it imports before any `#if`.
  /// It is nil if the file suits both.
  var platform: AppMenus.Platform? {
    var found: AppMenus.Platform?
    var isConditional = false
    var followsImport = false

    WordScanner.scan(bytes.prefix(Self.bytesWithImports)) { scanner in
      if scanner.before == UInt8(ascii: "#"), scanner.text.hasPrefix("if") { isConditional = true }
      if followsImport, !isConditional { found = Self.platforms[scanner.text] ?? found }
      followsImport = scanner.word == Self.importWord
    }
    return found
  }

  /// Imports stand at the top of a file, within this many bytes even after a long licence.
  private static let bytesWithImports = 3000
  private static let importWord = WordIndex.word("import")
  private static let platforms: [String: AppMenus.Platform] = [
    "UIKit": .ios, "AppKit": .macos, "Cocoa": .macos,
  ]
}

/// A stretch of a source file.
struct Span: Hashable {
  let file: SourceFile
  /// The offsets of its bytes.
  let range: Range<Int>

  private static let excerptLength = 48
  /// Enough bytes for an excerpt, even where most of them are indentation.
  private static let excerptBytes = 8 * excerptLength

  /// Where it starts.
  var place: SourcePlace { file.place(at: range.lowerBound) }

  /// Whether `other` starts inside this span.
  func contains(_ other: Span) -> Bool {
    file === other.file && range.contains(other.range.lowerBound)
  }

  /// The rest of the span, after the end of a part of it.
  func after(_ part: Span) -> Span {
    Span(file: file, range: min(part.range.upperBound, range.upperBound)..<range.upperBound)
  }

  /// The first few words of the code, on one line, for messages.
  var excerpt: String {
    let start = file.bytes[range.clamped(to: file.bytes.indices)].prefix(Self.excerptBytes)
    let words = String(decoding: start, as: UTF8.self).split(whereSeparator: \.isWhitespace)
    let text = words.joined(separator: " ")
    return text.count > Self.excerptLength ? text.prefix(Self.excerptLength) + "…" : text
  }
}

extension [Int] {
  /// In a sorted list, the index of the first number above `value`, or the list's end.
  func firstIndex(after value: Int) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if self[middle] > value {
        high = middle
      } else {
        low = middle + 1
      }
    }
    return low
  }
}
