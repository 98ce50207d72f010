import PlatterCore
import PlatterScene

/// What `.platter.yaml`, in an app's folder, tells `platter import` about the app.
package struct ImportSettings: Sendable {
  package enum PlatformName: String, Sendable, CaseIterable {
    case ios, macos
  }

  package static let fileName = ".platter.yaml"

  package var platform: PlatformName?
  package var style: Style?
  /// Patterns for the files and folders to leave out.
  package var exclude: [String] = []
  /// The app's own `#if` flags that are set.
  package var define: [String] = []
  /// The app's own functions, properties and macros that look up a key in its string tables.
  package var localizers: [String] = []
  /// The languages that the app ships, which `--lint` checks.
  package var locales: [String] = []
  /// Words to show for data that only the running app has, such as `‹post.author›`.
  package var samples: [Sample] = []
  /// The ids of the warnings and lint rules to turn off.
  package var allow: Set<String> = []

  package init() {}

  /// The settings of the app in a folder. Without the file they are all empty.
  package init(ofAppAt folder: String) throws(Failure) {
    let path = folder == "." ? Self.fileName : Paths.join(folder, Self.fileName)
    guard Disk().status(of: path) != nil else {
      self.init()
      return
    }
    try self.init(bytes: Disk().read(path, limit: Limits.sceneFileBytes), path: path)
  }

  package init(bytes: [UInt8], path: String) throws(Failure) {
    let report = Report(path: path)
    let documents = try SourceText(sceneFile: bytes, path: path).documents(report: report)
    if documents.count > 1 {
      report.error(
        "this file holds one set of settings", hint: "remove the '---'", at: documents[1])
    }

    let settings = documents.first.flatMap { Self.form.read($0, Reader(report: report)) }
    try report.throwErrors()
    self = settings ?? ImportSettings()
  }

  private static let form = Table<ImportSettings>(
    "the settings for import",
    [
      Key("platform", .choice(PlatformName.self), \.platform),
      Key("style", .style, \.style),
      Key("exclude", Form<String>.string("pattern").oneOrMore(), \.exclude),
      Key("define", codeName.oneOrMore(), \.define),
      Key("localizers", codeName.oneOrMore(), \.localizers),
      Key("locales", Form<String>.locale.oneOrMore(), \.locales),
      Key("samples", samplesWithWords, \.samples),
      Key("allow", SceneKeys.rules, \.allow),
    ]
  ).form(ImportSettings.init)

  /// Refuses a sample with no words. A row is repeated once for each of its sample's values, so
  /// such a sample would remove its rows from every scene.
  private static let samplesWithWords = Form<[Sample]>.samples.checked { samples in
    samples.filter(\.values.isEmpty).map { sample in
      Fault(
        "the sample \(Names.quoted(sample.name)) has no words", hint: "give it some, or remove it")
    }
  }

  private static let codeName = Form<String>.string("name").checked { name in
    Fault.thrown { () throws(Failure) in try checkCodeName(name) }
  }

  /// Throws unless the name of a flag or a function is a single identifier. Any other text would
  /// never match the app's code, and the user would not be told why.
  package static func checkCodeName(_ name: String) throws(Failure) {
    let isOneWord = name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
    guard name.isEmpty || !isOneWord else { return }
    throw Failure(
      "\(Names.quoted(name)) is not a name in code",
      hint: "give each name alone, without '#', '-D', a type, a value or parentheses")
  }
}
