import PlatterAppMenus

/// The ways in which code names the colour of an icon.
struct Tints: EvaluatorPart {
  let evaluator: Evaluator

  private static let colorTypes = ["Color", "UIColor", "NSColor"]

  /// The tint that a colour gives, or nil if only the running app knows it. If the colour has
  /// alternatives, the first is used.
  func tint(of written: Value) -> Entry.Tint? {
    let first = written.alternatives[0].value
    return Self.tint(ofColor: types.resolved(first, inAnyOf: Self.colorTypes).alternatives[0].value)
  }

  private static func tint(ofColor color: Value) -> Entry.Tint? {
    if let name = color.caseName, name != "init" { return .named(name) }

    guard let unknown = color.unknown, let type = unknown.madeAs, colorTypes.contains(type)
    else { return nil }
    let arguments = unknown.arguments
    if let red = arguments["red"]?.number, let green = arguments["green"]?.number,
      let blue = arguments["blue"]?.number
    {
      return .rgb(red: red, green: green, blue: blue)
    }

    guard arguments.count == 1 || arguments["bundle"] != nil, let only = arguments.first,
      only.label != "hex"
    else { return nil }
    // The one argument is either the name of a colour set, or a colour of another framework.
    return only.value.string.map(Entry.Tint.named) ?? tint(ofColor: only.value)
  }
}
