import PlatterCore

extension Int {
  /// "1 pixel", "2 pixels".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension String {
  /// On one line, and without the control characters that would steer a terminal.
  package var printable: String {
    let scalars = unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }
    return String(UnicodeScalarView(scalars))
  }
}

extension Failure {
  /// On one line, without places.
  var reason: String {
    diagnostics.map { $0.message + ($0.hint.map { " (\($0))" } ?? "") }.joined(separator: "; ")
  }
}
