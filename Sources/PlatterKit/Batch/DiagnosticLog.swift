import PlatterCore
import PlatterFiles

/// Gathers the messages of one file's variants, so that each is told once, with where it applies.
struct DiagnosticLog {
  private typealias Values = [Axis: Set<String>]

  private var order: [Diagnostic] = []
  private var affected: [Diagnostic: Values] = [:]
  /// For each scene of the file, all the values of its axes.
  private var offered: [String: Values] = [:]
  private var scenes: [Diagnostic: Set<String>] = [:]
  /// What earlier files have said: a mistake in a shared base is one mistake.
  private var told: Set<Fingerprint> = []

  private static let mostValues = 8

  mutating func add(_ diagnostics: [Diagnostic], of job: Job) {
    let values = Values(uniqueKeysWithValues: job.axes.map { ($0.axis, [$0.value]) })
    offered[job.name, default: [:]].merge(values) { $0.union($1) }
    for diagnostic in diagnostics {
      if affected[diagnostic] == nil { order.append(diagnostic) }
      affected[diagnostic, default: [:]].merge(values) { $0.union($1) }
      scenes[diagnostic, default: []].insert(job.name)
    }
  }

  /// Ends a file.
  mutating func flush() -> [Diagnostic] {
    let all = order.map(qualified)
    (order, affected, offered, scenes) = ([], [:], [:], [:])
    return all.filter { told.insert(Fingerprint(Array($0.text.utf8))).inserted }
  }

  /// Adds "(locale de, fr)" to a message that only some variants have.
  private func qualified(_ diagnostic: Diagnostic) -> Diagnostic {
    let parts = Axis.allCases.compactMap { axis -> String? in
      let all = scenes[diagnostic, default: []].flatMap { offered[$0]?[axis] ?? [] }
      guard let values = affected[diagnostic]?[axis], values != Set(all) else { return nil }
      let more = values.count > Self.mostValues ? ["…"] : []
      return axis.rawValue + " "
        + (values.sorted().prefix(Self.mostValues) + more).joined(separator: ", ")
    }
    var result = diagnostic
    if !parts.isEmpty { result.message += " (\(parts.joined(separator: "; ")))" }
    return result
  }
}
