import PlatterCore

extension Failure {
  /// On one line, without places.
  var reason: String {
    diagnostics.map { $0.message + ($0.hint.map { " (\($0))" } ?? "") }.joined(separator: "; ")
  }
}
