import PlatterCore
import PlatterScene

/// One guideline. A new rule is a file in `Rules`, a case of `Guideline`, a line in
/// `Linter.rules` and a row in the docs.
package protocol Rule: Sendable {
  /// What `allow` calls it.
  var id: String { get }
  var severity: Diagnostic.Severity { get }
  /// Why it matters. It ends each finding's message.
  var reason: String { get }

  func applies(to subject: Subject) -> Bool
  func findings(in subject: Subject) -> [Finding]
}

extension Rule {
  package var severity: Diagnostic.Severity { .warning }

  package func applies(to subject: Subject) -> Bool { true }
}

/// One breach of a rule. Items are named as written, so that it reads the same in every variant.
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
  /// As a message names it.
  var label: String {
    name.isEmpty ? "an untitled item" : Names.quoted(writtenTitle.isEmpty ? name : writtenTitle)
  }
}
