import PlatterCore
import PlatterScene

extension Device {
  /// The hint for a name that no device has. A model that is not listed is matched with its own
  /// line, because by spelling alone `iphone-19` is as near to `iphone-11` as to `iphone-17`.
  static func suggestion(for name: String) -> String? {
    if let relative = relative(of: name) { return Names.offer([relative.name], for: name) }
    return Names.suggestion(for: name, in: all.map(\.name), limit: 2)
  }

  /// The listed device that best stands in for a model of the same line.
  private static func relative(of name: String) -> Device? {
    guard let wanted = Model(name) else { return nil }
    if let withoutChip = wanted.nameWithoutChip.flatMap(named) { return withoutChip }

    var line: [(number: Double, device: Device)] = []
    for device in all {
      guard let model = Model(device.name), model.isInLine(with: wanted) else { continue }
      line.append((model.number, device))
    }
    line.sort { $0.number < $1.number }

    let successor = line.first { $0.number > wanted.number }?.device
    // A name with no number, such as `ipad-mini`, stands for the newest of its line.
    let unnumbered = named(wanted.start + wanted.ending)
    return successor ?? unnumbered ?? line.last?.device
  }
}

/// A device's folded name, taken apart at its first number: `iphone`, 17 and `promax`.
private struct Model {
  let start: String
  let number: Double
  let ending: String

  /// A larger number is taken for a slip of the fingers, such as 61 for 16.
  private static let largestNumber = 40.0

  init?(_ name: String) {
    let folded = Names.folded(name)
    let start = folded.prefix { !$0.isNumber }
    let digits = folded[start.endIndex...].prefix { $0.isNumber || $0 == "." }
    guard let number = Double(digits), number <= Self.largestNumber else { return nil }

    self.start = String(start)
    self.number = number
    ending = String(folded[digits.endIndex...])
  }

  func isInLine(with other: Model) -> Bool {
    start == other.start && ending == other.ending
  }

  /// The name without its ending, if that ending names a chip such as `m5`.
  var nameWithoutChip: String? {
    let isChip = ending.hasPrefix("m") && Int(ending.dropFirst()) != nil
    return isChip ? start + number.decimal() : nil
  }
}
