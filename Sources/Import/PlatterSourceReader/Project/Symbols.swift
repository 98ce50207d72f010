/// A type that an app's code uses. It is either one of the app's own, or an outside type such as
/// `UIMenu`, of which only the name is known.
final class NamedType {
  /// The qualified name, such as `Feed.Sort`.
  let name: String
  /// Nil for a type that the app does not declare.
  let declaration: TypeDeclaration?

  init(name: String, declaration: TypeDeclaration?) {
    self.name = name
    self.declaration = declaration
  }

  var shortName: String { name.lastComponent }
  var isClass: Bool { declaration?.kind == .class }
}

/// The file and the type that some code is in, which decide what its names mean.
struct Context {
  let file: SourceFile
  var owner: NamedType?
}

/// The symbol table: finds types and members by name, across the app's files.
///
/// The project's word index says which files may declare a name, and only those are parsed. The
/// app's targets are not known, so if a name is declared twice, the declaration in the nearer
/// folder wins.
final class Symbols {
  let project: Project
  // These five are caches.
  private var types: [ObjectIdentifier: NamedType] = [:]
  private var outsideTypes: [String: NamedType] = [:]
  private var lineages: [ObjectIdentifier: [NamedType]] = [:]
  private var ownMembers: [ObjectIdentifier: [String: [Member]]] = [:]
  private var nearestTypes: [SourceFile: [String: NamedType?]] = [:]
  /// How many aliases are being followed. The depth is limited, because aliases can form a cycle.
  private var aliasDepth = 0

  static let modules: Set = ["SwiftUI", "UIKit", "AppKit", "Foundation", "Swift"]
  private static let mostAliases = 8
  /// If more files than this declare a member's name, its overrides are not searched for, because
  /// too many files would have to be parsed.
  private static let mostOverridingFiles = 12

  init(_ project: Project) { self.project = project }

  // MARK: Types

  /// A type from outside the app, such as `UIMenu`. One name always gives the same object.
  func outside(_ name: String) -> NamedType {
    if let type = outsideTypes[name] { return type }

    let type = NamedType(name: name, declaration: nil)
    outsideTypes[name] = type
    return type
  }

  /// The type that a dotted name means in a context.
  func type(named name: String, in context: Context) -> NamedType {
    var names = name.split(separator: ".").map(String.init)[...]
    let isQualified = names.count > 1 && Self.modules.contains(names[0])
    if isQualified { names.removeFirst() }
    guard let first = names.popFirst() else { return outside(name) }

    let own = isQualified ? nil : appType(named: first, in: context)
    var type = own ?? outside(first)
    for name in names {
      type = self.type(named: name, within: type, from: context.file)
    }
    return type
  }

  /// The type that `name` means when it is qualified by `type`, as in `Feed.Sort`.
  func type(named name: String, within type: NamedType, from file: SourceFile) -> NamedType {
    if name == "Type" { return type }
    if let nested = nestedType(name, in: type, from: file) { return nested }

    // What comes before the dot may be the name of one of the app's modules.
    let isModule = type.declaration == nil && project.moduleNames.contains(type.name)
    if isModule, let inModule = topLevelType(name, from: file) { return inModule }

    return outside(type.name + "." + name)
  }

  /// The app's own type of this name, looking outwards from the context.
  func appType(named name: String, in context: Context) -> NamedType? {
    if name == "Self" { return context.owner }
    for owner in enclosingTypes(context) {
      if let nested = nestedType(name, in: owner, from: context.file) { return nested }
    }
    return topLevelType(name, from: context.file)
  }

  /// The context's type, then those that it is nested in.
  func enclosingTypes(_ context: Context) -> [NamedType] {
    guard let owner = context.owner else { return [] }

    let names = owner.name.split(separator: ".")
    let outer = names.indices.dropFirst().reversed().map { end in
      type(named: names[..<end].joined(separator: "."), in: Context(file: context.file))
    }
    return [owner] + outer
  }

  /// The type that a declaration declares or extends.
  func type(of declaration: TypeDeclaration) -> NamedType {
    if declaration.kind == .extension {
      return type(named: declaration.name, in: Context(file: declaration.file))
    }

    if case .alias(let target) = declaration.kind, aliasDepth < Self.mostAliases {
      aliasDepth += 1
      defer { aliasDepth -= 1 }
      return type(named: target.name, in: context(around: declaration))
    }

    if let type = types[ObjectIdentifier(declaration)] { return type }
    let type = NamedType(name: declaration.name, declaration: declaration)
    types[ObjectIdentifier(declaration)] = type
    return type
  }

  /// The type that a member is declared to have or to return.
  func declaredType(of member: Member) -> TypeUse? {
    member.type.map { TypeUse(name: $0, context: context(of: member)) }
  }

  /// The context of the code in a member.
  func context(of member: Member) -> Context {
    Context(file: member.span.file, owner: member.parent.map(type(of:)))
  }

  // MARK: Inheritance

  /// The type, its superclasses and its protocols, nearest first.
  func lineage(of type: NamedType) -> [NamedType] {
    if let known = lineages[ObjectIdentifier(type)] { return known }

    // Broken code can inherit in a circle. Storing a first answer now stops the recursion.
    var lineage = [type]
    lineages[ObjectIdentifier(type)] = lineage

    var declarations: [TypeDeclaration] = []
    if let declaration = type.declaration {
      let conforming = project.index.conformances[WordIndex.word(type.shortName)] ?? []
      declarations = [declaration] + extensions(of: type, in: Set(conforming))
    } else {
      lineage += Self.outsideAncestors(of: type.name).map(outside)
    }

    for declaration in declarations {
      for name in declaration.inherited {
        let parent = self.type(named: name, in: context(around: declaration))
        for ancestor in self.lineage(of: parent) {
          let isListed = lineage.contains { $0 === ancestor }
          if !isListed { lineage.append(ancestor) }
        }
      }
    }
    lineages[ObjectIdentifier(type)] = lineage
    return lineage
  }

  /// Guesses the superclasses of a UIKit or AppKit class from its name. They matter because apps
  /// put helpers in extensions of classes such as `UIViewController`.
  private static func outsideAncestors(of name: String) -> [String] {
    let prefix = String(name.prefix(2))
    let isProtocol = name.hasSuffix("Delegate") || name.hasSuffix("Source")
    guard ["UI", "NS"].contains(prefix), !isProtocol else { return [] }

    let viewEndings = ["View", "Cell", "Button", "Control", "Field", "Label"]
    var bases: [String] = []
    if name.hasSuffix("Controller") {
      bases = ["ViewController", "Responder"]
    } else if viewEndings.contains(where: name.hasSuffix) {
      bases = ["View", "Responder"]
    }
    let ancestors = bases.map { prefix + $0 } + ["NSObject"]
    return ancestors.filter { $0 != name }
  }

  func isSubtype(_ type: NamedType, of name: String) -> Bool {
    lineage(of: type).contains { $0.name == name }
  }

  // MARK: Members

  /// The members of this name that code in `file` can see, own ones before inherited ones.
  func members(_ name: String, of type: NamedType, from file: SourceFile) -> [Member] {
    guard project.index.members[WordIndex.word(name)] != nil else { return [] }

    let all = lineage(of: type).flatMap { declared(name, in: $0) }
    return all.filter { $0.isVisible(from: file) }
  }

  /// The global functions and variables of this name that code in `file` can see. If several files
  /// declare some, only those of the nearest file are returned.
  func globals(_ name: String, from file: SourceFile) -> [Member] {
    let declaring = Set(project.index.globals[WordIndex.word(name)] ?? [])
    for candidate in nearestFirst(declaring, to: file) {
      let all = project.outline(of: candidate).globals[name] ?? []
      let visible = all.filter { $0.isVisible(from: file) }
      if !visible.isEmpty { return visible }
    }
    return []
  }

  /// The overrides of a member in subclasses and conforming types.
  func overrides(of member: Member) -> [Member] {
    let files = project.index.members[WordIndex.word(member.name)] ?? []
    guard let base = context(of: member).owner, files.count <= Self.mostOverridingFiles else {
      return []
    }

    let outlines = project.outlines(of: nearestFirst(files, to: member.span.file))
    let namesakes = outlines.flatMap(\.types).flatMap { $0.members[member.name] ?? [] }
    return namesakes.filter { candidate in
      guard candidate !== member, candidate.function?.labels == member.function?.labels,
        let owner = context(of: candidate).owner
      else { return false }
      return owner !== base && lineage(of: owner).contains { $0 === base }
    }
  }

  // MARK: Searching the files

  private func context(around declaration: TypeDeclaration) -> Context {
    Context(file: declaration.file, owner: declaration.parent.map(type(of:)))
  }

  private func topLevelType(_ name: String, from file: SourceFile) -> NamedType? {
    if let known = nearestTypes[file]?[name] { return known }

    let found = topLevelDeclaration(name, from: file).map(type(of:))
    nearestTypes[file, default: [:]][name] = .some(found)
    return found
  }

  private func topLevelDeclaration(_ name: String, from file: SourceFile) -> TypeDeclaration? {
    let declaring = Set(project.index.topLevelTypes[WordIndex.word(name)] ?? [])
    for candidate in nearestFirst(declaring, to: file) {
      for type in project.outline(of: candidate).types where type.name == name {
        let isVisible = !type.isPrivate || candidate === file
        if isVisible, type.kind != .extension { return type }
      }
    }
    return nil
  }

  private func nestedType(_ name: String, in type: NamedType, from file: SourceFile) -> NamedType? {
    for member in members(name, of: type, from: file) {
      if case .type(let declaration) = member.kind { return self.type(of: declaration) }
    }
    return nil
  }

  /// The members of this name in a type and its extensions, without inherited ones.
  private func declared(_ name: String, in type: NamedType) -> [Member] {
    if let known = ownMembers[ObjectIdentifier(type)]?[name] { return known }

    // Finding the type that an extension extends can call this function again. Storing a first
    // answer now stops the recursion.
    let inDeclaration = type.declaration?.members[name] ?? []
    ownMembers[ObjectIdentifier(type), default: [:]][name] = inDeclaration

    let declaringName = project.index.members[WordIndex.word(name)] ?? []
    var files: Set<SourceFile> = []
    for spelling in spellings(of: type) {
      let extendingType = project.index.typeBodies[WordIndex.word(spelling)] ?? []
      files.formUnion(extendingType.intersection(declaringName))
    }

    let found = inDeclaration + extensions(of: type, in: files).flatMap { $0.members[name] ?? [] }
    ownMembers[ObjectIdentifier(type), default: [:]][name] = found
    return found
  }

  /// The extensions of a type in some files.
  private func extensions(of type: NamedType, in files: Set<SourceFile>) -> [TypeDeclaration] {
    let spellings = spellings(of: type)
    let outlines = project.outlines(of: files.sorted { $0.path < $1.path })
    return outlines.flatMap(\.types).filter { declaration in
      declaration.kind == .extension && spellings.contains(declaration.name.lastComponent)
        && self.type(of: declaration) === type
    }
  }

  /// A type's own name and those of its aliases.
  private func spellings(of type: NamedType) -> [String] {
    [type.shortName] + (project.index.aliases[WordIndex.word(type.shortName)] ?? [])
  }

  private func nearestFirst(_ files: Set<SourceFile>, to file: SourceFile) -> [SourceFile] {
    let measured = files.map { (file: $0, nearness: $0.nearness(to: file)) }
    let sorted = measured.sorted { first, second in
      if first.nearness != second.nearness { return first.nearness > second.nearness }
      return first.file.path < second.file.path
    }
    return sorted.map(\.file)
  }
}

extension Member {
  fileprivate func isVisible(from file: SourceFile) -> Bool {
    if isOnlyForSwift { return file.language == .swift }
    return !isPrivate || span.file === file
  }
}

extension String {
  /// What follows the last dot.
  var lastComponent: String { split(separator: ".").last.map(String.init) ?? self }

  /// Whether its first letter is a capital. Underscores are skipped, as in `_VariadicView`.
  var isCapitalized: Bool { first { $0 != "_" }?.isUppercase ?? false }
  var withCapital: String { prefix(1).uppercased() + dropFirst() }
}
