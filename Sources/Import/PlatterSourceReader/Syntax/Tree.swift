// This folder converts an app's Swift to a small syntax tree, which the source reader interprets to
// find the app's menus. This file defines that tree.
//
// SwiftSyntax parses a file. `SwiftOutliner` then lists its declarations, and `Lowering` converts
// the body of each function the first time that it is run. On the way, `#if` is decided, operators
// are grouped by precedence, and syntax that cannot change a menu, such as `try`, is dropped. Only
// the files of this folder import SwiftSyntax. The `ObjectiveC` folder makes the same tree from
// Objective-C.

import PlatterAppMenus

/// A type as it is written. `some` and `any` are left off, and a `?` only sets `isOptional`.
struct TypeName: Equatable {
  /// The name, with dots for a nested type. It is `Array` for `[Element]`, and `->` for a function.
  var name: String
  /// Generic arguments, the elements of a tuple, or the result of a function.
  var arguments: [TypeName] = []
  /// The labels of a tuple's elements.
  var labels: [String?] = []
  var isOptional = false

  var isFunction: Bool { name == "->" }

  /// The names in it, at any depth.
  var names: [String] { [name] + arguments.flatMap(\.names) }
}

/// The versions that an `#available` check asks for.
struct Availability: Equatable {
  /// The version of each system that is named, as in `["iOS": [17, 4]]`.
  var versions: [String: [Int]] = [:]

  /// Nil when the platform is not named, so that the check holds on every version of it.
  func version(on platform: AppMenus.Platform) -> [Int]? {
    platform.systemNames.lazy.compactMap { versions[$0] }.first
  }
}

/// A piece of code that has a value. Patterns are expressions too.
final class Expression {
  /// A part of a string literal.
  enum Segment {
    case text(String)
    case interpolation(Expression)
  }

  /// The forms `as`, `as?` and `is`.
  enum Cast {
    case always, conditional, test
  }

  enum Kind {
    case string([Segment])
    case number(Double)
    case bool(Bool)
    case nothing
    case name(String)
    /// Without a base, an implicit member such as `.destructive`.
    case member(Expression?, String)
    case call(Expression, [Labeled<Expression>])
    case index(Expression, [Labeled<Expression>])
    case array([Expression])
    case dictionary([(key: Expression, value: Expression)])
    case tuple([Labeled<Expression>])
    case closure(Function)
    case keyPath([String])
    case prefix(String, Expression)
    case infix(String, Expression, Expression)
    case ternary(Expression, Expression, Expression)
    case cast(Expression, TypeName, Cast)
    case unwrap(Expression)
    /// An `if` or a `switch`.
    case branch(Statement)
    /// A freestanding macro such as `#tr("key")` or `#selector(copy)`, named without its `#`.
    case macro(String, [Labeled<Expression>])
    /// An `#available` check. `#unavailable` is its negation with `!`.
    case available(Availability)
    /// The `let name` of a pattern.
    case binding(String)
    /// The `value?` of an optional chain or of a pattern. In a pattern it matches anything but nil.
    case optional(Expression)
    case wildcard
    /// An expression that is past `ReaderLimits.expression`.
    case tooLarge
    /// Anything else. Its value is not known.
    case other
  }

  let kind: Kind
  let span: Span
  /// In a string's interpolation, the arguments that follow this one, such as `specifier:`.
  var formatting: [Labeled<Expression>] = []

  init(_ kind: Kind, _ span: Span) {
    self.kind = kind
    self.span = span
  }

  /// The name that a chain of calls and members starts with.
  var rootName: String? {
    switch kind {
    case .name(let name): name
    case .member(let base?, _), .call(let base, _), .optional(let base), .unwrap(let base):
      base.rootName
    default: nil
    }
  }
}

/// An argument, or an element of a tuple.
struct Labeled<Content> {
  var label: String?
  var value: Content
  /// Whether it is the first trailing closure, which can stand for a parameter of any label.
  var isTrailing = false
}

/// One of the conditions of an `if` or a `guard`.
enum Clause {
  case test(Expression)
  /// `if let` is a match against an `optional` pattern.
  case match(pattern: Expression, Expression)
}

indirect enum Statement {
  struct Case {
    /// Each pattern with its `where` clause. The list is empty for `default`.
    var patterns: [(pattern: Expression, filter: Expression?)]
    var body: [Statement]
  }

  case expression(Expression)
  case variable(pattern: Expression, TypeName?, Expression?)
  /// A local function, or a local computed variable.
  case function(String, Function, isProperty: Bool)
  case `if`([Clause], [Statement], else: [Statement])
  case `guard`([Clause], else: [Statement])
  case `switch`(Expression, [Case])
  /// Any loop. A `while` loop is a loop over a sequence that is not known.
  case loop(pattern: Expression, sequence: Expression, filter: Expression?, [Statement])
  case block([Statement])
  /// Statements that run when the block around them is left.
  case `defer`([Statement])
  case `return`(Expression?)
  case `break`, `continue`, `throw`, `fallthrough`
}

struct Parameter {
  var label: String?
  var name: String
  var type: TypeName?
  var defaultValue: Expression?
  var isVariadic = false
  /// The result builder that it is marked with.
  var builder: String?
}

/// A function, an initializer, a getter or a closure. Its body is converted to this tree lazily,
/// when it is first run.
final class Function {
  let span: Span
  var parameters: [Parameter] = []
  var result: TypeName?
  var builder: String?
  var isMutating = false
  /// False for a protocol's requirement.
  let hasBody: Bool

  private let lower: (() -> [Statement])?
  private(set) lazy var body = lower?() ?? []

  init(_ span: Span, body: (() -> [Statement])?) {
    self.span = span
    hasBody = body != nil
    lower = body
  }

  var labels: [String?] { parameters.map(\.label) }
}

/// Something declared in a type, or at the top of a file.
final class Member {
  enum Kind {
    case function(Function)
    case computed(Function)
    /// A stored property. Its initial value is the result of a function without parameters.
    case stored(Function?)
    case type(TypeDeclaration)
  }

  let name: String
  let kind: Kind
  let span: Span
  unowned var parent: TypeDeclaration?
  var type: TypeName?
  var attributes: [String] = []
  var isStatic = false
  var isPrivate = false
  var isConstant = false
  var isLazy = false
  /// The name that `@objc(name)` gives it in Objective-C.
  var customSelector: String?
  /// Whether this is a second declaration of an Objective-C method, under the name that Swift calls
  /// it by.
  var isOnlyForSwift = false

  init(_ name: String, _ kind: Kind, _ span: Span) {
    self.name = name
    self.kind = kind
    self.span = span
  }

  var function: Function? {
    switch kind {
    case .function(let function), .computed(let function): function
    case .stored(let function): function
    case .type: nil
    }
  }

  /// Whether its type is written with a `?`. It is false if no type is written.
  var isDeclaredOptional: Bool { type?.isOptional ?? false }

  var isMethod: Bool {
    if case .function = kind { true } else { false }
  }

  var isStored: Bool {
    if case .stored = kind { true } else { false }
  }

  /// The result builder that it is marked with.
  var builder: String? { attributes.first { $0.hasSuffix("Builder") } }

  /// Whether a property wrapper such as `@State` decides its value.
  var isWrapped: Bool {
    attributes.contains { attribute in
      attribute.isCapitalized && attribute != "MainActor" && !attribute.hasSuffix("Builder")
    }
  }
}

/// A type, an extension or a type alias, with its members.
final class TypeDeclaration {
  enum Kind: Equatable {
    case `struct`, `class`, `enum`, `protocol`, `extension`
    case alias(TypeName)
  }

  struct Case {
    var name: String
    var payload: [Parameter]
    var rawValue: Expression?
  }

  /// The qualified name, such as `Feed.Sort`.
  let name: String
  let kind: Kind
  let file: SourceFile
  unowned var parent: TypeDeclaration?
  var isPrivate = false
  var inherited: [String] = []
  var members: [String: [Member]] = [:]
  /// The stored properties of an instance, in order.
  var storedProperties: [Member] = []
  var cases: [Case] = []

  init(_ name: String, _ kind: Kind, in file: SourceFile) {
    self.name = name
    self.kind = kind
    self.file = file
  }
}
