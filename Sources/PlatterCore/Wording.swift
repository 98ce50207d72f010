extension Int {
  /// "1 pixel", "2 pixels".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension String {
  /// Without the control characters that would steer a terminal, apart from those in `kept`.
  package func printable(keeping kept: [Unicode.Scalar] = [], mark: Unicode.Scalar = "\u{FFFD}")
    -> String
  {
    let scalars = unicodeScalars.map {
      $0.properties.generalCategory == .control && !kept.contains($0) ? mark : $0
    }
    return String(UnicodeScalarView(scalars))
  }
}
