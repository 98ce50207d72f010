import PlatterScene

/// What a string table holds for one key in one language: a format such as `%lld files`, or a
/// choice between other messages.
struct Message: Sendable {
  var format: String?
  /// The plural forms, keyed by plural category, such as `one`.
  var plurals: [String: Message] = [:]
  /// The variations for kinds of device, keyed by Apple's name for the kind, such as `ipad`.
  var devices: [String: Message] = [:]
  /// The substitutions, keyed by name. A substitution is the message that replaces `%#@name@` in
  /// the format.
  var substitutions: [String: Message] = [:]
  /// The index of the argument that this message counts or shows. It is set only on a substitution
  /// from a string catalog.
  var argument: Int?
  /// The format specifier that `%arg` stands for, such as `lld`. It is set only on a substitution
  /// from a string catalog.
  var specifier: String?

  init(format: String? = nil) {
    self.format = format
  }

  /// Whether the message has no text at all. Xcode stores an empty message for a key that is not
  /// yet translated.
  var isBlank: Bool {
    let hasFormat = format?.isEmpty == false
    return !hasFormat && plurals.values.allSatisfy(\.isBlank)
      && devices.values.allSatisfy(\.isBlank)
  }

  var unlessBlank: Message? { isBlank ? nil : self }

  /// The variation for a kind of device, which inherits this message's substitutions.
  func on(_ idiom: Device.Idiom) -> Message {
    let bestFirst = [idiom.appleName, "other"] + devices.keys.sorted()
    guard var chosen = bestFirst.lazy.compactMap({ devices[$0]?.unlessBlank }).first else {
      return self
    }
    chosen.substitutions.merge(substitutions) { own, _ in own }
    return chosen.on(idiom)
  }

  /// The plural form for the first of these categories that the message has. Failing that, the form
  /// for `other`, and failing that, the first form by name.
  func plural(_ categories: [String], skippingBlank: Bool) -> Message? {
    let bestFirst = categories + ["other"] + plurals.keys.sorted()
    return bestFirst.lazy.compactMap { plurals[$0] }.first { !skippingBlank || !$0.isBlank }
  }

  /// A single format to represent the message when there is no number to choose a plural form by.
  /// This is the `other` form, if the message has one.
  func generalFormat(on idiom: Device.Idiom) -> String {
    let message = on(idiom)
    guard let form = message.plural([], skippingBlank: true) else { return message.format ?? "" }
    return form.generalFormat(on: idiom)
  }
}

/// Reads the messages of one key, from a string catalog or from a property list (a `.strings` or
/// `.stringsdict` file).
struct MessageReader {
  struct TooLarge: Error {}

  private enum Syntax {
    case catalog, propertyList
  }

  // A value in a binary property list can be shared by many others, or can even hold itself. So
  // both the depth and the number of members that are read have a limit.
  private static let mostLevels = 8
  private var membersLeft = 10_000
  private var depth = 0

  /// Reads one language's `localization` in a string catalog.
  mutating func localization(_ value: DecodedValue) throws -> Message {
    guard let fields = value.dictionary else { return Message(format: try value.text) }

    let text =
      try fields["stringUnit"]?["value"]?.text ?? fields["stringSet"]?["values"]?.texts?.first
    let variations = fields["variations"]?.dictionary
    let widths = try members(of: variations?["width"], in: .catalog)
    var message = Self.widest(widths) ?? Message(format: text)

    message.plurals.merge(try members(of: variations?["plural"], in: .catalog)) { _, new in new }
    message.devices.merge(try members(of: variations?["device"], in: .catalog)) { _, new in new }
    let substitutions = try members(of: fields["substitutions"], in: .catalog)
    message.substitutions.merge(substitutions) { _, new in new }

    // A catalog counts arguments from 1.
    message.argument = fields["argNum"]?.number.flatMap { $0 > 0 ? $0 - 1 : nil }
    message.specifier = try fields["formatSpecifier"]?.text
    return message
  }

  /// Reads a value of a `.strings` or `.stringsdict` file.
  mutating func dictionaryEntry(_ value: DecodedValue) throws -> Message {
    guard let fields = value.dictionary else { return Message(format: try value.text) }

    var message = Message()
    if let devices = fields["NSStringDeviceSpecificRuleType"] {
      message.devices = try members(of: devices, in: .propertyList)
    } else if let widths = fields["NSStringVariableWidthRuleType"] {
      message = Self.widest(try members(of: widths, in: .propertyList)) ?? message
    } else if let format = fields["NSStringLocalizedFormatKey"] {
      message.format = try format.text
      message.substitutions = try members(of: value, in: .propertyList)
    } else {
      message.plurals = try members(of: value, in: .propertyList)
    }
    return message
  }

  /// The messages in a dictionary. Keys that start with `NSString` are settings, and are left out.
  private mutating func members(of value: DecodedValue?, in syntax: Syntax) throws
    -> [String: Message]
  {
    guard let dictionary = value?.dictionary else { return [:] }
    let keys = dictionary.keys

    membersLeft -= keys.count
    depth += 1
    defer { depth -= 1 }
    guard membersLeft >= 0, depth <= Self.mostLevels else { throw TooLarge() }

    var messages: [String: Message] = [:]
    for key in keys where !key.hasPrefix("NSString") {
      guard let member = dictionary[key] else { continue }
      messages[key] = try syntax == .catalog ? localization(member) : dictionaryEntry(member)
    }
    return messages
  }

  /// The message for the greatest width. Each key of `messages` is the width that its message is
  /// meant for.
  private static func widest(_ messages: [String: Message]) -> Message? {
    // Keys are compared as numbers, and a tie is broken by their text.
    let width = messages.keys.max { first, second in
      (Int(first) ?? 0, first) < (Int(second) ?? 0, second)
    }
    return width.flatMap { messages[$0] }
  }
}
