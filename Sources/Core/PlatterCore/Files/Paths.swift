/// File paths as text. Foundation's `URL` would make a relative path absolute, and messages must
/// show a path as the user wrote it.
package enum Paths {
  private static let slash = UInt8(ascii: "/")

  /// The path of `path` within `folder`. An absolute `path` stays as it is.
  package static func join(_ folder: String, _ path: String) -> String {
    if folder.isEmpty || path.hasPrefix("/") { return path }
    return folder.hasSuffix("/") ? folder + path : folder + "/" + path
  }

  /// All that comes before the last slash. It is empty for a bare name.
  package static func folder(of path: String) -> String {
    guard let lastSlash = path.utf8.lastIndex(of: slash) else { return "" }
    return lastSlash == path.startIndex ? "/" : String(path[..<lastSlash])
  }

  /// The last part of the path.
  package static func name(of path: String) -> String { String(nameBytes(of: path)) ?? "" }

  /// The name without its extension.
  package static func stem(of path: String) -> String {
    let name = nameBytes(of: path)
    return String(name[..<(extensionDot(in: name) ?? name.endIndex)]) ?? ""
  }

  /// In lower case, without the dot.
  package static func fileExtension(of path: String) -> String {
    let name = nameBytes(of: path)
    guard let dot = extensionDot(in: name) else { return "" }
    return String(name[dot...].dropFirst())?.lowercased() ?? ""
  }

  /// The last part of the path, ignoring any slashes at its end. The search is over UTF-8 bytes,
  /// which is much quicker than over `Character`s.
  private static func nameBytes(of path: String) -> Substring.UTF8View {
    var bytes = path[...].utf8
    while bytes.last == slash { bytes = bytes.dropLast() }

    guard let lastSlash = bytes.lastIndex(of: slash) else { return bytes }
    return bytes[lastSlash...].dropFirst()
  }

  /// The index of the dot before the extension. A leading dot, as in `.gitignore`, does not count.
  private static func extensionDot(in name: Substring.UTF8View) -> String.Index? {
    name.dropFirst().lastIndex(of: UInt8(ascii: "."))
  }
}
