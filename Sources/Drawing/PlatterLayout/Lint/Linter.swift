import PlatterCore
import PlatterPicture
import PlatterScene

/// Checks a laid-out scene against Apple's guidelines for menus. Each guideline is a small `Rule`,
/// which looks at a `Subject` and returns its findings.
package enum Linter {
  package static let rules: [any Rule] = [
    TooManyItems(), TooManyGroups(), DeepSubmenu(), DestructiveNotLast(), UnmarkedDestructive(),
    MixedIcons(), RepeatedIcon(), HiddenIcon(), KeyboardShortcut(), SingleItemTitle(),
    PreviewRadius(), FirstItemFar(), TruncatedTitle(), ScrollingMenu(),
  ]

  /// The rules' findings and the layout's own warnings, in the order of the file. A diagnostic
  /// whose rule is in the scene's `allow` list is left out. Closed submenus are checked too.
  package static func diagnostics(
    for layout: Layout, assets: any Assets
  ) throws(Failure) -> [Diagnostic] {
    let subject = try Subject(layout, assets: assets)
    let findings = rules.flatMap { diagnostics(of: $0, in: subject) }

    // Some rules reword a warning of the layout, and share its id. The original is then left out.
    let ruleIDs = Set(rules.map(\.id))
    var warnings = subject.layouts.flatMap(\.warnings).filter { !ruleIDs.contains($0.rule ?? "") }
    if let unchecked = subject.uncheckedWarning { warnings.append(unchecked) }

    var seen = Set<Diagnostic>()
    return (findings + warnings)
      .filter { !layout.scene.allow.contains($0.rule ?? "") }
      .filter { seen.insert($0).inserted }
      .sorted { $0.sortKey < $1.sortKey }
  }

  private static func diagnostics(of rule: any Rule, in subject: Subject) -> [Diagnostic] {
    guard rule.applies(to: subject) else { return [] }

    return rule.findings(in: subject).map { finding in
      Diagnostic(
        rule.severity,
        rule: rule.id,
        "\(finding.fault); \(rule.reason)",
        hint: finding.fix,
        at: finding.position ?? subject.scene.position)
    }
  }
}

extension Diagnostic {
  fileprivate var sortKey: (file: String, line: Int, column: Int) {
    (position?.file ?? "", position?.line ?? 0, position?.column ?? 0)
  }
}

/// One guideline. A new rule is a type in `Rules`, a case of `Guideline`, a line in
/// `Linter.rules` and a row in the docs.
package protocol Rule: Sendable {
  /// The name by which a scene's `allow` list turns the rule off.
  var id: String { get }
  var severity: Diagnostic.Severity { get }
  /// Why the guideline matters. This text ends each finding's message.
  var reason: String { get }

  func applies(to subject: Subject) -> Bool
  func findings(in subject: Subject) -> [Finding]
}

extension Rule {
  package var severity: Diagnostic.Severity { .warning }

  /// By default, a rule applies to every scene.
  package func applies(to subject: Subject) -> Bool { true }
}

/// One breach of a rule. It names items by their untranslated titles, so that it reads the same in
/// every variant of the scene, such as one in another language.
package struct Finding {
  let fault: String
  let fix: String
  let position: FilePosition?

  init(_ fault: String, fix: String, at position: FilePosition?) {
    self.fault = fault
    self.fix = fix
    self.position = position
  }
}

extension MenuItem {
  /// How a message names the item.
  var label: String {
    if name.isEmpty { return "an untitled item" }
    return Names.quoted(writtenTitle.isEmpty ? name : writtenTitle)
  }
}
