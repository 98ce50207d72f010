import PlatterCore
import PlatterFiles

/// Gathers the messages of one file's variants, so that each message is shown once and names the
/// variants that it applies to. A variant is a scene with one value chosen on each axis, such as
/// `de` on the axis `locale`.
struct DiagnosticLog {
  private typealias AxisValues = [Axis: Set<String>]

  /// The scenes of the current file, and the axis values, for which a message came up.
  private struct Occurrence {
    var sceneNames: Set<String> = []
    var values: AxisValues = [:]
  }

  /// The current file's messages, in the order in which they first came up.
  private var messages: [Diagnostic] = []
  private var occurrences: [Diagnostic: Occurrence] = [:]
  /// For each scene of the current file, the axis values of all its variants.
  private var valuesByScene: [String: AxisValues] = [:]
  /// Fingerprints of the messages of earlier files, so that a mistake in a base file that several
  /// scenes extend is reported only once.
  private var alreadyReported: Set<Fingerprint> = []

  /// A message lists at most this many values of an axis.
  private static let mostValuesNamed = 8

  mutating func add(_ diagnostics: [Diagnostic], of job: Job) {
    for (axis, value) in job.axes {
      valuesByScene[job.name, default: [:]][axis, default: []].insert(value)
    }

    for diagnostic in diagnostics {
      if occurrences[diagnostic] == nil { messages.append(diagnostic) }

      // Taking the entry out lets its sets grow without being copied.
      var occurrence = occurrences.removeValue(forKey: diagnostic) ?? Occurrence()
      occurrence.sceneNames.insert(job.name)
      for (axis, value) in job.axes {
        occurrence.values[axis, default: []].insert(value)
      }
      occurrences[diagnostic] = occurrence
    }
  }

  /// Returns the current file's messages that no earlier file reported, and starts the next file.
  mutating func finishFile() -> [Diagnostic] {
    let finished = messages.map(qualified)
    messages = []
    occurrences = [:]
    valuesByScene = [:]

    return finished.filter { diagnostic in
      alreadyReported.insert(Fingerprint(Array(diagnostic.text.utf8))).inserted
    }
  }

  /// Adds "(locale de, fr)" to a message that only some variants have.
  private func qualified(_ diagnostic: Diagnostic) -> Diagnostic {
    guard let occurrence = occurrences[diagnostic] else { return diagnostic }
    let conditions = Axis.allCases.compactMap { condition(on: $0, for: occurrence) }
    guard !conditions.isEmpty else { return diagnostic }

    var result = diagnostic
    result.message += " (\(conditions.joined(separator: "; ")))"
    return result
  }

  /// The values of the axis for which a message came up, such as "locale de, fr". Nil when the
  /// message came up for every value of the axis.
  private func condition(on axis: Axis, for occurrence: Occurrence) -> String? {
    let allValues = Set(occurrence.sceneNames.flatMap { valuesByScene[$0]?[axis] ?? [] })
    guard let values = occurrence.values[axis], values != allValues else { return nil }

    return axis.rawValue + " " + values.sorted().listed(atMost: Self.mostValuesNamed)
  }
}

extension [String] {
  /// The strings joined by commas, with an ellipsis for those past the limit, as in "a, b, …".
  package func listed(atMost limit: Int) -> String {
    let shown = count > limit ? prefix(limit) + ["…"] : self
    return shown.joined(separator: ", ")
  }
}
