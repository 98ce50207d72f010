import PlatterCore
import PlatterFiles

/// A comment in a Markdown page that names a scene file to draw. Unlike a fenced block, the comment
/// itself is invisible to readers.
///
///     <!-- platter: scenes/share.yaml -->
///     {/* platter: scenes/steps.yaml name=move locale=de */}
struct SceneComment: Sendable, Equatable {
  /// The scene file's path, relative to the folder of the Markdown file.
  let path: String
  /// The words after the path, such as `locale=de`.
  private let settings: [String]

  private static let keyword = "platter:"
  private static let nameKey = "name"
  private static let sceneExtensions: Set = ["yaml", "yml", "json"]
  /// The marks around a comment in HTML and in MDX.
  private static let delimiters = [(start: "<!--", end: "-->"), (start: "{/*", end: "*/}")]

  /// Nil unless the text is one whole comment that names a scene file.
  init?(_ text: ArraySlice<UInt8>) {
    guard let body = Self.body(of: text) else { return nil }

    // A path may have spaces in it, so it goes on up to the word with a scene file's extension.
    let words = body.split(separator: " ").map(String.init)
    let lastOfPath = words.firstIndex { word in
      Self.sceneExtensions.contains(Paths.fileExtension(of: word))
    }
    guard let lastOfPath else { return nil }

    path = words[...lastOfPath].joined(separator: " ")
    settings = Array(words[(lastOfPath + 1)...])
  }

  /// Whether the text starts like such a comment, even if it cannot be drawn.
  static func isMeant(by text: ArraySlice<UInt8>) -> Bool {
    delimiters.contains { delimiter in
      guard text.starts(with: delimiter.start.utf8) else { return false }
      let content = text.dropFirst(delimiter.start.utf8.count).drop(while: \.isSpace)
      return content.starts(with: keyword.utf8)
    }
  }

  /// What follows the keyword.
  private static func body(of text: ArraySlice<UInt8>) -> Substring? {
    guard isMeant(by: text) else { return nil }

    let comment = String(decoding: text, as: UTF8.self).replacing("\t", with: " ")
    guard let delimiter = delimiters.first(where: { comment.hasPrefix($0.start) }),
      let start = comment.firstRange(of: keyword)?.upperBound,
      let end = comment[start...].firstRange(of: delimiter.end), end.upperBound == comment.endIndex
    else { return nil }
    return comment[start..<end.lowerBound]
  }

  /// What a comment's settings ask for.
  struct Request {
    var choices: AxisChoices
    /// Nil for every scene of the file.
    var sceneName: String?
  }

  /// The comment's own settings win over `choices`.
  func request(over choices: AxisChoices) throws(Failure) -> Request {
    var request = Request(choices: choices)

    for setting in settings {
      let parts = setting.split(separator: "=", maxSplits: 1).map(String.init)
      let key = Names.folded(parts.first ?? "")
      let axis = Axis.allCases.first { Names.folded($0.rawValue) == key }
      guard parts.count == 2, key == Self.nameKey || axis != nil else {
        let keys = [Self.nameKey] + Axis.allCases.map(\.rawValue)
        throw Failure(
          "\(Names.quoted(setting)) is not a setting of a 'platter' comment",
          hint: "write one such as locale=de, with any of: " + keys.joined(separator: ", "))
      }

      let value = parts[1]
      if let axis {
        try request.choices.set(axis, value.split(separator: ",").map(String.init))
      } else {
        request.sceneName = value
      }
    }
    return request
  }
}

/// Reads the scene files that a page's comments name. The steps of an article are often scenes of
/// one file, which is then read only once.
struct CommentedFiles {
  private struct CacheKey: Hashable {
    let path: String
    let choices: [Axis: [String]]
  }

  /// The folder of the Markdown file.
  private let folder: String
  /// What the command's flags choose.
  private let choices: AxisChoices
  private var outcomes: [CacheKey: Result<SceneFile, Failure>] = [:]

  init(folder: String, choices: AxisChoices) {
    self.folder = folder
    self.choices = choices
  }

  /// The variants that a comment asks for, and the warnings about their file.
  mutating func variants(for comment: SceneComment) throws(Failure)
    -> (variants: [SceneVariant], warnings: [Diagnostic])
  {
    let request = try comment.request(over: choices)
    let file = try file(at: Paths.join(folder, comment.path), choices: request.choices)
    guard let name = request.sceneName else { return (file.variants, file.warnings) }

    // Folding ignores case, spaces and hyphens, so that `name=step-one` finds "Step one".
    let foldedName = Names.folded(name)
    let named = file.variants.filter { variant in Names.folded(variant.name) == foldedName }
    guard !named.isEmpty else {
      let suggestion = Names.suggestion(for: name, in: Set(file.variants.map(\.name)))
      throw Failure(
        "\(Names.quoted(comment.path)) has no scene named \(Names.quoted(name))",
        hint: suggestion ?? "give the 'name' of one of its scenes")
    }
    return (named, file.warnings)
  }

  private mutating func file(at path: String, choices: AxisChoices) throws(Failure) -> SceneFile {
    guard Disk().status(of: path) != nil else {
      throw Failure(
        "there is no scene file \(Names.quoted(path))",
        hint: "a comment's path starts from the folder of the Markdown file")
    }

    let key = CacheKey(path: path, choices: choices.values)
    if let known = outcomes[key] { return try known.get() }

    let outcome = Result { () throws(Failure) in try SceneFile(path: path, choices: choices) }
    outcomes[key] = outcome
    return try outcome.get()
  }
}
