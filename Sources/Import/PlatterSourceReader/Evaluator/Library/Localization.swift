import PlatterAppMenus

/// Recognises the calls that look a text up in a string table: Foundation's, SwiftUI's, and the
/// helpers that apps commonly write around them.
///
/// This is part of the interpreter that finds an app's menus. It opens no table, and only records
/// the key with its table and bundle.
struct Localization: EvaluatorPart {
  let evaluator: Evaluator

  /// The usual names of such helpers, in lower case. A function, property or macro with one of
  /// these names counts as a look-up, even if its code cannot be followed.
  private static let commonLocalizers: Set = [
    "localized", "localised", "localize", "localise", "localizedstring", "l10n",
  ]

  /// Turns a string literal into a key, as SwiftUI does. Any other string stays as it is.
  func asKey(_ value: Value) -> Value {
    branches.each(value) { value in
      guard case .text(let text) = value, var key = text.literalKey else { return value }
      key.isMarkdown = true
      return .key(key)
    }
  }

  /// Evaluates `NSLocalizedString(…)`, `String(localized:)`, or the initializer of a type such as
  /// `LocalizedStringKey`. Returns nil for any other call.
  func construct(_ type: String, _ arguments: [Argument]) -> Value? {
    guard let first = arguments.first else { return nil }
    if type == "NSLocalizedString" {
      return lookUp(types.stored(first.value), options: arguments, isMarkdown: false)
    }
    guard Vocabulary.localizedTypes.contains(type) || first.label == "localized" else { return nil }
    return lookUp(first.value, options: arguments, isMarkdown: type != "String")
  }

  /// Turns a string into a key. `options` are the call's arguments, which may name a table, a
  /// bundle and a default value.
  func lookUp(_ key: Value, options: [Argument], isMarkdown: Bool, in file: SourceFile? = nil)
    -> Value
  {
    let table = options["table"] ?? options["tableName"]
    let defaultValue = (options["defaultValue"] ?? options["value"]).flatMap(Self.asWritten)
    var home = options["bundle"].map { Self.home(of: $0, namedIn: file ?? cursor.file) }
    // If the table's name is not known, the key could be in any table.
    if let table, !table.isNothing, table.string == nil { home = .unknown }

    return branches.each(strings.described(asKey(key))) { value in
      guard var key = value.title?.key ?? value.string.map({ Title.Key($0) }) else { return value }
      key.table = table?.string ?? key.table
      key.home = home ?? key.home
      key.isMarkdown = isMarkdown
      if let defaultValue, !defaultValue.name.isEmpty {
        key.defaultValue = defaultValue.name
        if key.arguments.isEmpty { key.arguments = defaultValue.arguments }
      }
      return .key(key)
    }
  }

  /// A string as a key, with a placeholder such as `%@` for each interpolation.
  private static func asWritten(_ value: Value) -> Title.Key? {
    guard case .text(let text) = value else { return nil }
    return text.literalKey ?? text.title.constant.map { Title.Key($0) }
  }

  /// The bundle that a `bundle:` argument names.
  private static func home(of bundle: Value, namedIn file: SourceFile) -> Title.Key.Home {
    if bundle.isNothing || bundle.caseName == "main" { return .mainBundle }

    // `.module`, `#bundle` and `Bundle(for:)` all mean the bundle of the code that names them.
    let isBundleMacro = bundle.unknown?.key.hasPrefix("#bundle") ?? false
    let isBundleForClass = bundle.unknown?.arguments["for"] != nil
    guard bundle.caseName == "module" || isBundleMacro || isBundleForClass else { return .unknown }

    let fileOfBundle = bundle.unknown?.span.file ?? bundle.implicit?.span.file ?? file
    return .module(path: fileOfBundle.path)
  }

  /// Evaluates a look-up that is recognised by its name and labels alone, whatever `base` is.
  /// Returns nil for any other call.
  func byForm(_ access: Access, of base: Value) -> Value? {
    guard let arguments = access.arguments, let first = arguments.first else { return nil }
    switch access.name {
    case "localizedString" where first.label == "forKey":
      let bundle = Argument(label: "bundle", value: base)
      return lookUp(first.value, options: arguments + [bundle], isMarkdown: false)
    case "localizedStringWithFormat": return strings.formatted(first.value, arguments.dropFirst())
    // SwiftGen's `tr(table, key, arguments…)`, whose body is often the app's own.
    case "tr" where arguments.count >= 2 && first.value.string != nil && arguments[1].label == nil:
      let options = [
        Argument(label: "table", value: first.value),
        Argument(label: "value", value: arguments["fallback"] ?? .nothing),
      ]
      let key = lookUpInAnyBundle(arguments[1].value, options: options)
      return strings.formatted(key, arguments.dropFirst(2))
    default: return nil
    }
  }

  /// The final value of a call or a property. `followed` is the result of running its code. If that
  /// result is not a text, the call may still be a look-up of a key.
  func title(for access: Access, of base: Value?, followed: Value) -> Value {
    let isWorkedOut = followed.title != nil && !settings.localizers.contains(access.name)
    if isWorkedOut { return followed }
    return byLocalizer(access, of: base) ?? keyGuesses.guessing(followed, isResultOf: access)
  }

  /// The key in a use of a known helper, such as `"key".localized` or `localize("key")`. It is nil
  /// for any other name.
  func byLocalizer(_ access: Access, of base: Value?) -> Value? {
    let isLocalizer =
      settings.localizers.contains(access.name)
      || Self.commonLocalizers.contains(access.name.lowercased())
    guard isLocalizer else { return nil }

    var arguments = (access.arguments ?? [])[...]
    // The key is the receiver if that is a string, and otherwise the first argument.
    let key = base?.string == nil ? arguments.popFirst()?.value : base
    guard let key, key.alternatives.allSatisfy({ $0.value.string != nil }) else { return nil }
    return strings.formatted(lookUpInAnyBundle(key, options: Array(arguments)), arguments)
  }

  /// A helper's choice of bundle is not known, so an unknown is passed for it.
  private func lookUpInAnyBundle(_ key: Value, options: [Argument]) -> Value {
    let bundle = Argument(label: "bundle", value: make.runtimeValue("bundle"))
    return lookUp(types.stored(key), options: options + [bundle], isMarkdown: false)
  }
}
