import PlatterCore

/// What the nearest `mkdocs.yml` above a page says about how that page's pictures will be shown.
///
/// The file is searched for a few words, and not parsed. It often has tags such as `!ENV` and
/// `!!python/name:`, which only MkDocs can read.
struct MkDocsSite {
  /// The real path of the folder that the site is built from.
  private let docsFolder: String
  /// Every word in the file, without comments and punctuation.
  private let words: [Substring]

  private static let fileNames = ["mkdocs.yml", "mkdocs.yaml"]
  private static let usualDocsFolder = "docs"

  init?(above page: String) {
    let candidates = Paths.realFolders(above: page).flatMap { folder in
      Self.fileNames.map { Paths.join(folder, $0) }
    }
    guard let path = candidates.first(where: { Disk().status(of: $0) != nil }) else { return nil }

    let folder = Paths.folder(of: path)
    var lines = Self.lines(at: path)
    if let base = Self.value(of: "INHERIT", in: lines) {
      lines += Self.lines(at: Paths.join(folder, base))
    }

    let docs = Paths.join(folder, Self.value(of: "docs_dir", in: lines) ?? Self.usualDocsFolder)
    // `docs_dir` may not be a real folder, as when it comes from the environment. Every page under
    // the folder of `mkdocs.yml` then counts as part of the site.
    docsFolder = Disk.realPath(of: docs) ?? folder
    words = lines.flatMap { line in line.split { " \t:,{}[]\"'".contains($0) } }
  }

  /// False for a page such as the `README.md` beside `mkdocs.yml`, which is read on GitHub.
  func builds(_ page: String) -> Bool {
    Paths.realFolders(above: page).contains(docsFolder)
  }

  /// Whether the site turns on `attr_list`, the extension that lets Markdown give an image a width.
  /// Only the end of a word is compared, as the full name is `markdown.extensions.attr_list`.
  var hasAttributeLists: Bool { words.contains { $0.hasSuffix("attr_list") } }

  /// Whether the site already shows only the picture that matches the reader's colour scheme. A
  /// page has both pictures, with URLs that end in `#only-light` and `#only-dark`. The Material
  /// theme hides the wrong picture, and so may the site's own CSS.
  var choosesBetweenPictures: Bool {
    // The theme is set by `theme: material`, or by `name: material` under `theme:`.
    let usesMaterial = zip(words, words.dropFirst()).contains { key, value in
      ["theme", "name"].contains(key) && value == "material"
    }
    if usesMaterial { return true }

    return words.filter { $0.hasSuffix(".css") }.contains { name in
      let path = Paths.join(docsFolder, String(name))
      return (try? Disk().read(path, limit: Limits.sceneFileBytes))?.holds("only-dark") == true
    }
  }

  /// The file's lines, without their comments.
  private static func lines(at path: String) -> [Substring] {
    let saved = (try? Disk().read(path, limit: Limits.sceneFileBytes)) ?? []
    let text = String(decoding: TextEncoding.withLineFeeds(saved), as: UTF8.self)
    return text.split(separator: "\n").map { line in line.prefix { $0 != "#" } }
  }

  /// The value of a key at the top level, without its quotes.
  private static func value(of key: String, in lines: [Substring]) -> String? {
    guard let line = lines.first(where: { $0.hasPrefix(key + ":") }) else { return nil }

    let words = line.dropFirst(key.count + 1).split { " \t\"'".contains($0) }
    return words.isEmpty ? nil : words.joined(separator: " ")
  }
}

extension Paths {
  /// The folders that hold a file, from the nearest up to the root, with any links followed.
  static func realFolders(above path: String) -> [String] {
    guard let real = Disk.realPath(of: path) else { return [] }

    let nearest = folder(of: real)
    return Array(sequence(first: nearest) { $0 == "/" ? nil : folder(of: $0) })
  }
}
