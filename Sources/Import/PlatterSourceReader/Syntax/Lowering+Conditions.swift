import SwiftIfConfig
import SwiftSyntax

/// Decides each `#if` in an app's Swift, while the code is converted to the interpreter's tree. It
/// reports any menu code that is left out only because one of the app's flags is not set.
extension Lowering {
  /// The code of the branch that is built, if any is.
  func activeClause(_ node: IfConfigDeclSyntax) -> IfConfigClauseSyntax.Elements? {
    let active = clause(of: node, withFlags: build.flags)
    reportHiddenClauses(of: node, besides: active)
    return active?.elements
  }

  private func clause(of node: IfConfigDeclSyntax, withFlags flags: Set<String>)
    -> IfConfigClauseSyntax?
  {
    node.activeClause(in: ReleaseConfiguration(build: build, flags: flags)).clause
  }

  private func reportHiddenClauses(
    of node: IfConfigDeclSyntax, besides active: IfConfigClauseSyntax?
  ) {
    var reported = Set([active?.id])
    let names = node.clauses.compactMap(\.condition).flatMap { flagNames(in: Syntax($0)) }

    for flags in build.flagsToTry(among: names) {
      guard let hidden = clause(of: node, withFlags: build.flags.union(flags)),
        reported.insert(hidden.id).inserted,
        let code = hidden.elements
      else { continue }

      if MenuCode.changesMenu(span(code), in: member, isInMenu: isInMenu) {
        build.reportHiddenCode(at: span(hidden), under: flags)
      }
    }
  }

  /// The bare names in a condition. Those in checks such as `os(iOS)` are not flags.
  private func flagNames(in node: Syntax) -> [String] {
    if let name = node.as(DeclReferenceExprSyntax.self) { return [name.baseName.text] }
    if node.is(FunctionCallExprSyntax.self) { return [] }
    return node.children(viewMode: .sourceAccurate).flatMap(flagNames)
  }
}

/// Answers SwiftIfConfig's questions as a release build for a device would, with the newest Swift.
private struct ReleaseConfiguration: BuildConfiguration {
  let build: Build
  let flags: Set<String>

  /// Later than any real release, so that code is always read in its newest form.
  private static let newestVersion = VersionTuple(999)

  var languageVersion: VersionTuple { Self.newestVersion }
  var compilerVersion: VersionTuple { Self.newestVersion }
  var targetPointerBitWidth: Int { 64 }
  var targetAtomicBitWidths: [Int] { [8, 16, 32, 64, 128] }
  var endianness: Endianness { .little }

  func isCustomConditionSet(name: String) -> Bool { flags.contains(name) }
  func hasFeature(name: String) -> Bool { false }
  func hasAttribute(name: String) -> Bool { true }
  func isActiveTargetOS(name: String) -> Bool { build.platform.systemNames.contains(name) }
  func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
  func isActiveTargetEnvironment(name: String) -> Bool { false }
  func isActiveTargetRuntime(name: String) -> Bool { name == "_ObjC" }
  func isActiveTargetPointerAuthentication(name: String) -> Bool { name == "_none" }
  func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }

  func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
    guard let (_, module) = importPath.first else { return false }
    return build.canImport(module)
  }
}
