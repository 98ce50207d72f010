// This folder finds an app's files, and the declarations in them.
//
// `AppFiles` lists the folder and reports what it skips. `Project` opens the code, chooses the
// platform, and makes a `WordIndex` of which files may declare each name. `Symbols` looks names up
// for the interpreter through that index, so a Swift file is parsed only when a menu's code refers
// to it.

import PlatterAppMenus
import PlatterCore

/// An app's source files, as a build for one platform sees them.
final class Project {
  let build: Build
  /// The Swift and Objective-C that is built for the platform.
  let files: [SourceFile]
  /// Xibs and storyboards.
  let interfaceFiles: [String]
  /// String tables and asset catalogs.
  let resources: [String]
  private(set) var index = WordIndex()
  /// The syntax errors in the files whose declarations have been asked for.
  private(set) var problems: [Problem] = []

  private let appFolder: AppFolder
  private var parsed: [SourceFile: Outline] = [:]
  private var filesInUse: Set<SourceFile> = []

  /// - Parameters:
  ///   - chosen: Nil for the platform that most of the code is written for.
  ///   - exclude: Paths or patterns to leave out, as `Exclusions` describes them.
  ///   - define: The app's own `#if` flags that are set.
  init(
    folder: String, platform chosen: AppMenus.Platform?, exclude: [String] = [],
    define: Set<String> = []
  ) throws(Failure) {
    appFolder = AppFolder(path: folder)
    let listed = try AppFiles(in: appFolder, excluding: Exclusions(exclude))
    interfaceFiles = listed.interfaces
    resources = listed.resources

    var opener = SourceOpener(folder: appFolder)
    var sources = try opener.open(listed.code)
    let headers = try Headers(importedBy: sources, among: listed.headers, opener: &opener)
    sources += headers.files

    let platforms = sources.map(\.platform)
    let platform = chosen ?? Self.commonest(of: platforms)
    build = Build(platform: platform, flags: define)
    files = zip(sources, platforms).compactMap { file, filePlatform in
      filePlatform == nil || filePlatform == platform ? file : nil
    }
    for problem in listed.unreadPlaces + opener.unreadPlaces { build.report(problem) }

    indexSwift()
    indexObjectiveC(with: headers)
  }

  var folder: String { appFolder.path }
  var platform: AppMenus.Platform { build.platform }

  /// The files, folders and `#if` branches that may make menus but are not read. A function's body
  /// is examined only when it is first run, so the list is complete only after the menus have been
  /// found.
  var unreadPlaces: [Problem] { build.unreadPlaces }

  /// The possible names of the app's modules. The project's targets are not read, so every folder's
  /// name counts.
  private(set) lazy var moduleNames = Set(
    files.flatMap { file in file.path.split(separator: "/").dropLast().map(String.init) })

  /// A file's bytes. A file that cannot be read is reported in `unreadPlaces`, and gives nil.
  func read(_ path: String) -> [UInt8]? {
    do {
      return try appFolder.bytes(at: path)
    } catch {
      build.report(Problem(error, inFile: path))
      return nil
    }
  }

  // MARK: Declarations

  /// The declarations of a file.
  func outline(of file: SourceFile) -> Outline {
    let outline = parsed[file] ?? SwiftOutliner.outline(of: file, for: build)
    guard filesInUse.insert(file).inserted else { return outline }

    parsed[file] = outline
    if let error = outline.syntaxError {
      problems.append(
        Problem(
          "this file does not parse, so menus that depend on it may be wrong",
          hint: "mend the syntax here; the rest of the file is still read",
          at: error.place))
    }
    return outline
  }

  /// The declarations of several files, which are parsed on all cores.
  func outlines(of files: [SourceFile]) -> [Outline] {
    parse(files)
    return files.map(outline)
  }

  private func parse(_ files: [SourceFile]) {
    let waiting = files.filter { parsed[$0] == nil }
    let outlines = waiting.parallelMap { [build] in SwiftOutliner.outline(of: $0, for: build) }
    for (file, outline) in zip(waiting, outlines) { parsed[file] = outline }
  }

  /// The byte offsets at which any of the names occurs, for each file that has one. Those files are
  /// also parsed now, on all cores, because the caller needs their declarations next.
  func occurrences(of names: some Sequence<String>) -> [SourceFile: [Int]] {
    let names = Set(names)
    let swiftWords = WordSet(names)
    let objectiveCWords = WordSet(names.union(FrameworkNames.selectorStarts(spelled: names)))

    let offsets = files.parallelMap { file in
      let words = file.language == .swift ? swiftWords : objectiveCWords
      var offsets: [Int] = []
      WordScanner.scan(file.bytes) { scanner in
        if words.contains(scanner) { offsets.append(scanner.start) }
      }
      return offsets
    }

    let found = zip(files, offsets).filter { _, offsets in !offsets.isEmpty }
    parse(found.map { file, _ in file })
    return Dictionary(uniqueKeysWithValues: found)
  }

  // MARK: Setting up

  private static func commonest(of platforms: [AppMenus.Platform?]) -> AppMenus.Platform {
    let macCount = platforms.count { $0 == .macos }
    let phoneCount = platforms.count { $0 == .ios }
    return macCount > phoneCount ? .macos : .ios
  }

  /// Each core indexes a share of the files, and the shares are joined in order.
  private func indexSwift() {
    let swift = files.filter { $0.language == .swift }
    let shareLength = swift.count / Workers.cores + 1
    let shares = stride(from: 0, to: swift.count, by: shareLength).map { start in
      swift[start...].prefix(shareLength)
    }

    let parts = shares.parallelMap { share in
      var part = WordIndex()
      for file in share { part.add(swift: file) }
      return part
    }
    index = parts.first ?? index
    for part in parts.dropFirst() { index.merge(part) }
  }

  /// Objective-C cannot be indexed by its words, because macros and selectors hide the names. So
  /// all of it is parsed at the start.
  private func indexObjectiveC(with headers: Headers) {
    let sources = files.filter { $0.language == .objectiveC }
    for result in ObjectiveCReader.read(sources, headers: headers, in: self) {
      parsed[result.file] = result.outline
      index.add(result.outline, of: result.file, changing: result.assignedNames)
    }
  }
}

/// Opens files of code on all cores, within the limit on their total size.
struct SourceOpener {
  let folder: AppFolder
  /// The files that could not be opened.
  private(set) var unreadPlaces: [Problem] = []
  private var byteCount = 0

  init(folder: AppFolder) { self.folder = folder }

  mutating func open(_ paths: [String]) throws(Failure) -> [SourceFile] {
    let sizes = paths.compactMap { Disk().status(of: Paths.join(folder.path, $0))?.size }
    byteCount += sizes.filter { $0 <= ReaderLimits.fileBytes }.reduce(0, +)
    guard byteCount <= ReaderLimits.appBytes else {
      throw Failure(
        "the source files in '\(folder.path)' are over the limit of \(ReaderLimits.appBytes >> 20) MB",
        hint: "import the app's folders one at a time, or leave some out with --exclude")
    }

    let results = paths.parallelMap { [folder] path in
      Result { () throws(Failure) in try folder.source(at: path) }
    }

    var files: [SourceFile] = []
    for (path, result) in zip(paths, results) {
      switch result {
      case .success(let file): files.append(file)
      case .failure(let failure): unreadPlaces.append(Problem(failure, inFile: path))
      }
    }
    return files
  }
}

extension Problem {
  fileprivate init(_ failure: Failure, inFile path: String) {
    // A failure to read a file has at least one diagnostic.
    let cause = failure.diagnostics[0]
    self.init(cause.message, hint: cause.hint, at: SourcePlace(path: path, line: 1))
  }
}
