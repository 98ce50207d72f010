import PlatterCore

/// The parsed name of one exported text. Xcode exports each variation of a message, such as a
/// plural form, as a separate text. The name of that text is the key, followed by the path to the
/// variation:
///
///     %lld photos|==|plural.one                      from a string catalog
///     /%lld photos:dict/photos:dict/one:dict/:string from a .stringsdict file
struct VariationKey {
  /// One step from a `Message` to a message within it.
  enum Step {
    case plural(String)
    case device(String)
    case substitution(String)
  }

  let key: String
  /// Empty for a text that is the message itself.
  let steps: [Step]

  private static let catalogSeparator = "|==|"
  private static let dictionarySeparator = ":dict/"
  private static let dictionaryEnding = ":dict/:string"
  /// Xcode's longest path has three steps: a device, a substitution and a plural form.
  private static let mostSteps = 3

  /// Parses a name in either of Xcode's forms. Any other name is taken as a plain key.
  init(_ name: String) {
    self = Self.fromCatalog(name) ?? Self.fromDictionary(name) ?? Self(key: name, steps: [])
  }

  private init(key: String, steps: [Step]) {
    self.key = key
    self.steps = steps
  }

  private static func fromCatalog(_ name: String) -> VariationKey? {
    guard name.utf8.contains(UInt8(ascii: "|")),
      let separator = name.ranges(of: catalogSeparator).last
    else { return nil }

    // The path is pairs of a kind and a name, all joined by dots.
    var words = name[separator.upperBound...].split(separator: ".")[...]
    var steps: [Step] = []
    while let kind = words.popFirst() {
      guard let value = words.popFirst(), steps.count < mostSteps else { return nil }
      switch kind {
      case "plural": steps.append(.plural(String(value)))
      case "device": steps.append(.device(String(value)))
      case "substitutions": steps.append(.substitution(String(value)))
      default: return nil
      }
    }
    return VariationKey(key: String(name[..<separator.lowerBound]), steps: steps)
  }

  private static func fromDictionary(_ name: String) -> VariationKey? {
    guard name.hasPrefix("/"), name.hasSuffix(dictionaryEnding) else { return nil }

    let path = name.dropFirst().dropLast(dictionaryEnding.count)
    var words = path.split(separator: dictionarySeparator).map(String.init)[...]
    guard let key = words.popFirst() else { return nil }

    var steps: [Step] = []
    while let word = words.popFirst(), word != "NSStringLocalizedFormatKey" {
      guard let value = words.popFirst(), steps.count < mostSteps else { return nil }
      switch word {
      case "NSStringDeviceSpecificRuleType": steps.append(.device(value))
      case "NSStringVariableWidthRuleType": return nil
      default: steps += [.substitution(word), .plural(value)]
      }
    }
    return VariationKey(key: key, steps: steps)
  }
}

extension Message {
  /// Sets the format of the nested message that the steps lead to. Any message on the way that does
  /// not exist yet is created.
  mutating func set(_ text: String, at steps: ArraySlice<VariationKey.Step>) {
    let rest = steps.dropFirst()
    switch steps.first {
    case nil: format = text
    case .plural(let category): plurals[category, default: Message()].set(text, at: rest)
    case .device(let name): devices[name, default: Message()].set(text, at: rest)
    case .substitution(let name): substitutions[name, default: Message()].set(text, at: rest)
    }
  }
}
