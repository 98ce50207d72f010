import PlatterCore
import PlatterScene

extension Device {
  /// The hint for an unknown device name. A model from the same product line is suggested if there
  /// is one, because by spelling alone `iphone-19` is as near to `iphone-11` as to `iphone-17`.
  static func suggestion(for name: String) -> String? {
    if let relative = relative(of: name) { return Names.offer([relative.name], for: name) }
    return Names.suggestion(for: name, in: all.map(\.name), limit: 2)
  }

  /// The built-in device that is nearest to the named model in its product line.
  private static func relative(of name: String) -> Device? {
    guard let wanted = Model(name) else { return nil }
    if let withoutChip = wanted.nameWithoutChip.flatMap(named) { return withoutChip }

    var productLine: [(number: Double, device: Device)] = []
    for device in all {
      guard let model = Model(device.name), model.isInProductLine(of: wanted) else { continue }
      productLine.append((model.number, device))
    }
    productLine.sort { $0.number < $1.number }

    let successor = productLine.first { $0.number > wanted.number }?.device
    // A name with no number, such as `ipad-mini`, stands for the newest of its product line.
    let unnumbered = named(wanted.start + wanted.ending)
    return successor ?? unnumbered ?? productLine.last?.device
  }
}

/// A device's name, split at its first number. Case and separators are ignored, so
/// `iPhone 17 Pro Max` gives `iphone`, 17 and `promax`.
private struct Model {
  let start: String
  let number: Double
  let ending: String

  /// A larger number is taken to be a typing mistake, such as 61 for 16.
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

  func isInProductLine(of other: Model) -> Bool {
    start == other.start && ending == other.ending
  }

  /// The name without its ending, if that ending names a chip such as `m5`.
  var nameWithoutChip: String? {
    let isChip = ending.hasPrefix("m") && Int(ending.dropFirst()) != nil
    return isChip ? start + number.decimal() : nil
  }
}
