import PlatterAppMenus

/// Reads the colour that an app's code gives to a menu's icon, such as `.red` or `Color("Brand")`.
/// This is part of the interpreter that finds the app's menus.
struct Tints: EvaluatorPart {
  let evaluator: Evaluator

  private static let colorTypes = ["Color", "UIColor", "NSColor"]

  /// The tint that a colour gives, or nil if only the running app knows it. If the colour has
  /// alternatives, the first is used.
  func tint(of written: Value) -> Entry.Tint? {
    let first = written.firstAlternative
    let color = types.resolved(first, inAnyOf: Self.colorTypes).firstAlternative
    return Self.tint(ofColor: color)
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

    let hasOneValue = arguments.count == 1 || arguments["bundle"] != nil
    guard hasOneValue, let first = arguments.first, first.label != "hex" else { return nil }

    // The value is either the name of a colour set, or a colour of another framework.
    return first.value.string.map(Entry.Tint.named) ?? tint(ofColor: first.value)
  }
}
