import PlatterAppMenus

/// Reads the keyboard shortcut that an app's code gives to a menu row. This is part of the
/// interpreter that finds the app's menus. If a key has alternatives that depend on run-time state,
/// the first that is set is used.
struct Keystrokes: EvaluatorPart {
  let evaluator: Evaluator

  /// Reads the arguments of SwiftUI's `keyboardShortcut`: a key with its modifiers, or a whole
  /// shortcut.
  func keystroke(ofModifier arguments: [Argument]) -> Keystroke? {
    guard let written = arguments.first?.value.alternatives.first(where: { !$0.value.isNothing })
    else { return nil }
    let first = types.resolved(written.value, inAnyOf: ["KeyboardShortcut", "KeyEquivalent"])

    if first.caseName == "defaultAction" { return Keystroke(.constant("return"), modifiers: []) }
    if first.caseName == "cancelAction" { return Keystroke(.constant("escape"), modifiers: []) }

    // A call to a framework's initializer is not run, so it gives an unknown value. That value
    // still records the type that was called, and the arguments.
    if let shortcut = first.unknown, shortcut.madeAs == "KeyboardShortcut", arguments.count == 1 {
      return keystroke(ofModifier: shortcut.arguments)
    }
    let modifiers = arguments["modifiers"].map(modifiers) ?? [.command]
    return key(of: first).map { Keystroke($0, modifiers: modifiers) }
  }

  /// The key that a value names. It is nil if there is none, or if only the running app knows it.
  func key(of value: Value) -> Keystroke.Key? {
    let first = value.alternatives.map(\.value).first { !$0.isNothing && $0.string != "" }
    guard let first else { return nil }
    if let character = first.string { return .character(character) }

    // `KeyEquivalent("j")` and `Character("j")` only wrap the key.
    let wrapped = first.implicit?.arguments ?? first.unknown?.arguments ?? []
    if let inner = wrapped.unlabeled { return key(of: inner) }
    return first.caseName.map(Keystroke.Key.constant)
  }

  /// The modifier keys that are certainly in a set of flags. A key that depends on run-time state
  /// is left out.
  func modifiers(in flags: Value) -> Set<Keystroke.Modifier> {
    func has(_ name: String) -> Bool {
      // `live` is the condition under which the code that is being read runs.
      let whenSet = menuObjects.whenHas(option: name, flags)
      return logic.implies(live, whenSet)
    }

    var held = Set(Keystroke.Modifier.allCases.filter { has($0.rawValue) })
    // UIKit's name for the Option key is `alternate`.
    if has("alternate") { held.insert(.option) }
    return held
  }
}
