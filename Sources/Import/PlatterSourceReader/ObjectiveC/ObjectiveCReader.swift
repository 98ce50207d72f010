// This folder parses Objective-C into the same small syntax tree that Swift is converted to. One
// interpreter can then find menus in both languages, and follow calls from one to the other.
//
// A real compiler needs Apple's headers, which Linux does not have. So this parser goes by the
// shape of the code, and is tolerant: it skips what it cannot parse, and reports the skipped code
// if it may touch a menu.
//
// - `Tokens` splits a file into tokens, decides `#if` and expands the app's macros.
// - `Parsing` lists the file's declarations, and parses a method's body when it is first run.
// - `Names` gives selectors, constants and types the names that they have in Swift.

/// Lists the declarations in an app's Objective-C files.
enum ObjectiveCReader {
  /// The declarations of each file, which are parsed on all cores.
  static func read(_ files: [SourceFile], headers: Headers, in project: Project)
    -> [ObjectiveCOutline]
  {
    let build = project.build
    let macros = SharedMacros(in: headers, for: build)
    let names = AppNames(project: project)

    let outlines = files.parallelMap { file in
      let source = ObjectiveCSource(file: file, build: build, macros: macros, names: names)
      return DeclarationParser.outline(of: source)
    }

    for outline in outlines { names.add(outline) }
    for outline in outlines { removeStorageBehindGetters(in: outline, names: names) }
    return outlines
  }

  /// A header declares a property as if it were stored. If another file gives the property a
  /// getter, this removes the stored member, so that code which reads the property runs the getter.
  private static func removeStorageBehindGetters(in result: ObjectiveCOutline, names: AppNames) {
    for type in result.outline.types {
      for name in type.members.keys where names.hasGetter(name, in: type.name) {
        type.members[name]?.removeAll(where: \.isStored)
      }
    }
  }
}

/// What one file of Objective-C declares.
struct ObjectiveCOutline {
  /// A method or a property, other than an initializer.
  struct Method {
    var owner: String
    var selector: MessageSelector
    var result: CType
    var hasBody: Bool
  }

  let file: SourceFile
  var outline = Outline()
  var methods: [Method] = []
  /// The properties and variables that its code assigns to.
  var assignedNames: Set<String> = []
}

/// A file of Objective-C, with all that is needed to parse it.
final class ObjectiveCSource {
  let file: SourceFile
  let build: Build
  let names: AppNames
  private let macros: SharedMacros

  init(file: SourceFile, build: Build, macros: SharedMacros, names: AppNames) {
    self.file = file
    self.build = build
    self.macros = macros
    self.names = names
  }

  /// The file's tokens. They take many times the memory of its text, and few files have a body that
  /// is ever run. So they are thrown away after outlining, and made again here when a body needs
  /// them.
  private(set) lazy var code = preprocess()

  func preprocess() -> PreprocessedCode {
    Preprocessor(file: file, build: build, shared: macros).run(Lexer.tokens(of: file))
  }
}

/// The limits on parsing Objective-C, in addition to those in `ReaderLimits`.
enum ObjectiveCLimits {
  /// The deepest nesting of macros within the arguments of macros.
  static let macroDepth = 64
  /// The most headers that one file can take macros from.
  static let visibleHeaders = 2000
  /// The deepest nesting of generic arguments.
  static let genericDepth = 8

  /// The most tokens that expanding a file's macros is allowed to read and make. Real code stays
  /// far below this.
  static func macroTokens(inFileOf byteCount: Int) -> Int { 20_000 + 4 * byteCount }
}
