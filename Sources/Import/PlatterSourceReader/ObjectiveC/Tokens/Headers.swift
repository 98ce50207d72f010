import PlatterCore

/// The app's own Objective-C headers that its code imports, directly or through other headers.
///
/// A header that nothing imports is never opened, so the plain C of a vendored library costs
/// nothing. The project's search paths are not read, so an import means the nearest header of its
/// name.
struct Headers {
  private(set) var files: [SourceFile] = []
  /// For each header, including the prefix headers, the tokens of its `#` lines.
  private(set) var directives: [SourceFile: [CToken]] = [:]
  private var importedNames: [SourceFile: [String]] = [:]
  private var filesByName: [String: [SourceFile]] = [:]
  /// The `.pch` files, which Xcode imports into every other file.
  private let prefixHeaders: [SourceFile]

  init(importedBy sources: [SourceFile], among paths: [String], opener: inout SourceOpener)
    throws(Failure)
  {
    prefixHeaders = sources.filter { $0.path.hasSuffix(".pch") }
    var unopened = Dictionary(grouping: paths, by: Paths.name)

    // Only Swift imports a bridging header, so it is found by its name.
    let bridging = unopened.keys.filter { $0.lowercased().contains("bridg") }
    var wanted = bridging.sorted() + scan(sources.filter { $0.language == .objectiveC })

    while !wanted.isEmpty {
      let opened = try opener.open(wanted.flatMap { unopened.removeValue(forKey: $0) ?? [] })
      for header in opened { filesByName[Paths.name(of: header.path), default: []].append(header) }
      files += opened
      wanted = scan(opened)
    }
  }

  /// The headers whose macros a file can use.
  func visible(from file: SourceFile) -> Set<SourceFile> {
    var visible = Set(prefixHeaders)
    var waiting = ([file] + prefixHeaders)[...]

    while let importer = waiting.popFirst(), visible.count < ObjectiveCLimits.visibleHeaders {
      for name in importedNames[importer] ?? [] {
        let nearest = filesByName[name]?.max {
          $0.nearness(to: importer) < $1.nearness(to: importer)
        }
        if let nearest, visible.insert(nearest).inserted { waiting.append(nearest) }
      }
    }
    return visible
  }

  /// Notes the directives of some files, and returns the names of the headers that they import.
  private mutating func scan(_ sources: [SourceFile]) -> [String] {
    let tokenLists = sources.parallelMap { Lexer.tokens(of: $0, directivesOnly: true) }

    for (file, tokens) in zip(sources, tokenLists) {
      importedNames[file] = tokens.lines.compactMap(Self.importedName)
      if file.isHeader { directives[file] = tokens }
    }
    return sources.flatMap { importedNames[$0] ?? [] }
  }

  /// The name of the file that a line imports. It is "Rows.h" for both `#import "Menus/Rows.h"` and
  /// `#import <Kit/Rows.h>`.
  private static func importedName(in line: ArraySlice<CToken>) -> String? {
    guard let directive = line.dropFirst().first, directive.is("import") || directive.is("include")
    else { return nil }

    let parts = line.dropFirst(2).filter { !$0.is("<") && !$0.is(">") }
    return Paths.name(of: parts.map(\.text).joined())
  }
}

extension SourceFile {
  var isHeader: Bool { ["h", "pch"].contains(Paths.fileExtension(of: path)) }
}

extension [CToken] {
  /// The tokens, line by line.
  var lines: [ArraySlice<CToken>] {
    let starts = indices.filter { self[$0].startsLine }
    let ends = starts.dropFirst() + [endIndex]
    return zip(starts, ends).map { start, end in self[start..<end] }
  }
}

/// The macros that the app's headers define.
///
/// Each header's macros are worked out once, from that header alone, and not again for every file
/// that imports it. So a `#define` under a flag from another header is decided as if that flag were
/// unset.
struct SharedMacros {
  struct Definition {
    var macro: Macro
    var header: SourceFile
  }

  let headers: Headers
  private(set) var definitions: [String: [Definition]] = [:]

  init(in headers: Headers, for build: Build) {
    self.headers = headers

    let sorted = headers.directives.sorted { $0.key.path < $1.key.path }
    let tables = sorted.parallelMap { header, tokens in
      Preprocessor(file: header, build: build, shared: nil).run(tokens).macros
    }
    for (header, table) in zip(sorted.map(\.key), tables) {
      for (name, macro) in table {
        definitions[name, default: []].append(Definition(macro: macro, header: header))
      }
    }
  }
}
