/// A flag, described once for parsing, help, completions and the man page.
struct Flag: Sendable {
  /// Without its dashes.
  let name: String
  let short: Character?
  /// What help calls its value, such as `N`. Nil for a switch.
  let value: String?
  let completion: Completion
  /// One line, without a full stop.
  let help: String

  init(
    _ name: String, short: Character? = nil, value: String? = nil,
    completion: Completion = .nothing, help: String
  ) {
    self.name = name
    self.short = short
    self.value = value
    self.completion = completion
    self.help = help
  }

  var long: String { "--" + name }
  /// Whether its value is a comma list.
  var isList: Bool { value == "LIST" }
  var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + [long] }

  /// Such as `-o, --output FILE`.
  var label: String { spellings.joined(separator: ", ") + (value.map { " " + $0 } ?? "") }

  static let help = Flag("help", short: "h", help: "Show this help")

  /// `-o`, whose meaning each command words for itself.
  static func output(_ value: String, help: String) -> Flag {
    Flag("output", short: "o", value: value, completion: .paths, help: help)
  }
}
