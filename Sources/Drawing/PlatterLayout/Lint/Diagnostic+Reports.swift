import PlatterCore

extension [Diagnostic] {
  /// The output of `platter lint --format json`, in version 1 of its format. Keys may be added to
  /// that version, but no key may change its meaning.
  package var lintJSON: JSON {
    ["version": JSON(1), "findings": .array(map(\.findingJSON))]
  }
}

extension Diagnostic {
  /// The diagnostic's position, or nil if the position names only a file. Such a position has 0 as
  /// its line.
  private var linePosition: FilePosition? {
    guard let position, position.line > 0 else { return nil }
    return position
  }

  fileprivate var findingJSON: JSON {
    [
      "severity": .string(severity.rawValue),
      "rule": JSON(rule),
      "file": JSON(position?.file),
      "line": linePosition.map { JSON($0.line) } ?? .null,
      "column": linePosition.map { JSON($0.column) } ?? .null,
      "message": .string(message),
      "fix": JSON(hint),
    ]
  }

  /// The diagnostic as a workflow command of GitHub Actions, such as `::warning file=a::text`.
  /// GitHub shows the text beside the line in a pull request.
  package var gitHubAnnotation: String {
    var properties: [String] = []
    func add(_ name: String, _ value: String) {
      properties.append(name + "=" + Self.escaped(value, alsoReserving: ":,"))
    }
    if let position { add("file", Self.normalized(path: position.file)) }
    if let linePosition {
      add("line", String(linePosition.line))
      add("col", String(linePosition.column))
    }
    if let rule { add("title", rule) }

    var command = severity == .note ? "notice" : severity.rawValue
    if !properties.isEmpty { command += " " + properties.joined(separator: ",") }

    var text = message
    if let hint { text += "\nhint: " + hint }
    return "::\(command)::\(Self.escaped(text))"
  }

  /// Percent-encodes the characters that a command reserves. Without this, a line break in a title
  /// or in a file's name could start a command of its own.
  private static func escaped(_ text: String, alsoReserving extra: String = "") -> String {
    let reserved = ("%\r\n" + extra).unicodeScalars

    var result = ""
    for scalar in text.printable(keeping: ["\r", "\n"]).unicodeScalars {
      if reserved.contains(scalar) {
        let hex = String(scalar.value, radix: 16, uppercase: true)
        result += hex.count == 1 ? "%0" + hex : "%" + hex
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  /// A path with its `.` and `..` parts resolved, which is the only form in which GitHub recognises
  /// a file. Such parts are common in the path of a scene that another scene extends.
  private static func normalized(path: String) -> String {
    var parts: [Substring] = []
    for part in path.split(separator: "/") where part != "." {
      if part == "..", let last = parts.last, last != ".." {
        parts.removeLast()
      } else {
        parts.append(part)
      }
    }

    let root = path.hasPrefix("/") ? "/" : ""
    return root + parts.joined(separator: "/")
  }
}
