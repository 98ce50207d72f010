import PlatterAppMenus

/// Guesses the string table key behind a menu title, when the source reader cannot see the code
/// that gives the title. That code may be a macro, a function of another module, or a generated
/// file that is not in git. Its result is an `Unknown`, to which the guess is attached.
///
/// No string table is open at this stage, so a guess only says which key to try. Its `basis` says
/// what to do if no table has that key: report the title as unread, or draw a sample, which is a
/// placeholder for run-time data.
struct KeyGuesses: EvaluatorPart {
  let evaluator: Evaluator

  /// The labels that a key's argument may have. It may also have none.
  private static let keyLabels: Set = ["key", "for", "id", "withKey"]
  /// The labels of an argument that gives the text to show if no table has the key.
  private static let defaultLabels = ["value", "defaultValue", "fallback"]
  /// The endings of the names of the types that tools such as SwiftGen and Tuist generate for
  /// strings.
  private static let generatedEndings = ["L10n", "Strings", "Localizable", "Localization", "Loc"]
  /// The prefixes of Apple's classes, whose static members are data.
  private static let systemPrefixes = ["UI", "NS", "CG", "CN", "CL", "AV", "MK", "PH", "SK", "WK"]
  private static let systemTypes: Set = [
    "Bundle", "Calendar", "Date", "Duration", "FileManager", "Locale", "Measurement", "ProcessInfo",
    "TimeZone", "URL", "UserDefaults", "UUID", "Int", "Double",
  ]

  // MARK: A literal that is passed to a function

  /// Adds a guess to the result of a function or macro that the app does not declare, such as
  /// `tr("share")`.
  func guessing(_ result: Value, isResultOfMissing access: Access) -> Value {
    guard let unknown = result.unknown else { return result }
    return guessing(unknown, from: access, basis: .unreadCode(cursor.here.excerpt)) ?? result
  }

  /// Adds a guess to the result of a call that takes a string literal, when following the call's
  /// code gave no text.
  func guessing(_ result: Value, isResultOf access: Access) -> Value {
    if let key = Self.key(amongFallbacks: result, access) { return key }

    // An app's own look-up often returns the key itself as a fallback, so that alternative is
    // ignored.
    let literal = access.firstValue?.string
    let values = result.alternatives.map(\.value).filter { literal == nil || $0.string != literal }
    guard values.count == 1, let unknown = values[0].unknown, unknown.likelyKey == nil else {
      return result
    }

    let mayBeData = unknown.failure == nil && !unknown.isConstantFromElsewhere
    let basis: Title.Key.Basis =
      mayBeData ? .sample(unknown.label) : .unreadCode(cursor.here.excerpt)
    return guessing(unknown, from: access, basis: basis) ?? result
  }

  /// Recognises an app's own look-up that tries several bundles, and then falls back on the key or
  /// a default value. All of those alternatives stand for the same key, so that key is returned.
  /// For any other kind of result it returns nil.
  private static func key(amongFallbacks result: Value, _ access: Access) -> Value? {
    guard case .choice(let alternatives) = result, let literal = access.firstValue?.string else {
      return nil
    }
    let values = alternatives.map(\.value)
    let passedTexts = access.values.compactMap(\.string)
    func isTheKey(_ value: Value) -> Bool { value.title?.key?.name == literal }

    let areAllFallbacks = values.allSatisfy { value in
      let isPassed = value.string.map(passedTexts.contains) ?? false
      return isTheKey(value) || isPassed || value.isNothing || value.unknown != nil
    }
    return areAllFallbacks ? values.first(where: isTheKey) : nil
  }

  /// Takes the call's first argument for a key, and attaches that key to `result`. Returns nil if
  /// the call does not look like a look-up.
  private func guessing(_ result: Unknown, from access: Access, basis: Title.Key.Basis) -> Value? {
    guard let first = access.arguments?.first else { return nil }
    if let label = first.label, !Self.keyLabels.contains(label) { return nil }
    let isLiteral = first.value.alternatives.allSatisfy { alternative in
      guard let text = alternative.value.string else { return false }
      return !text.isEmpty
    }
    guard isLiteral else { return nil }

    // A call that takes rows or a closure does not look up a text, and must still be reported.
    let extraValues = (access.arguments ?? []).dropFirst().filter { $0.label == nil }.map(\.value)
    let takesRowsOrClosure = extraValues.contains { value in
      value.closure != nil || menuObjects.isMenuPart(value)
    }
    guard !takesRowsOrClosure else { return nil }

    // The other values fill the key's placeholders. An array of them is spread out.
    let arguments = extraValues.filter { !$0.isNothing }.flatMap { value in
      value.elements?.map(\.value) ?? [value]
    }
    let defaultValue = Self.defaultLabels.lazy.compactMap { access.arguments?[$0]?.string }.first

    return branches.each(first.value) { literal in
      var guessed = result
      guessed.failure = nil
      guessed.key += "." + (literal.string ?? "")
      var key = Self.key(literal.string ?? "", basis: basis, arguments: arguments.map(firstTitle))
      // With a default value, the title has a text whether or not a table has the key.
      if let defaultValue {
        key.defaultValue = defaultValue
        key.basis = .builtIn
      }
      guessed.likelyKey = key
      return .unknown(guessed)
    }
  }

  private func firstTitle(of argument: Value) -> Title {
    strings.described(argument).firstAlternative.title ?? Title(sample: "value")
  }

  /// The key for an undeclared member of a literal or of an enum's case, as in `"share".i18n`.
  func key(spelledBy base: Value, _ access: Access) -> Title.Key? {
    guard access.values.isEmpty else { return nil }
    var name = base.string
    if case .enumCase(let oneCase) = base, oneCase.type.declaration != nil {
      name = members.rawValue(of: oneCase).string
    }
    return name.map { Self.key($0, basis: .unreadCode(cursor.here.excerpt)) }
  }

  // MARK: A name that spells a key

  /// The key for an implicit member, as in `Text(.markRead)`. Xcode generates such a member for
  /// each key of a string catalog.
  func title(for member: ImplicitMember) -> Value {
    let basis = Title.Key.Basis.unreadCode(member.span.excerpt)
    return symbolKey(member.chain.map(\.name), member.arguments ?? [], basis: basis)
  }

  /// The key that an unknown such as `L10n.Menu.share` probably stands for. It is nil for an
  /// unknown that is surely data.
  func title(for unknown: Unknown) -> Value? {
    if let key = unknown.likelyKey { return .key(key) }
    guard let path = unknown.staticPath, !path.members.isEmpty else { return nil }
    let unread = Title.Key.Basis.unreadCode(unknown.span.excerpt)

    if let names = Self.namesInGeneratedType(path.names) {
      return symbolKey(names, unknown.arguments, basis: unread)
    }
    // A path such as `Words.copy` always starts with the name of its type.
    guard unknown.isConstantFromElsewhere, !Self.isSystemType(path.names[0]) else { return nil }
    // A function with arguments may only be formatting data, so it becomes a sample if no table has
    // the key.
    let basis = unknown.arguments.isEmpty ? unread : .sample(unknown.label)
    return symbolKey(Array(path.names.dropFirst()), unknown.arguments, basis: basis)
  }

  /// The names that follow a generated type such as `L10n` or `R.string`, or nil if the path has
  /// none.
  private static func namesInGeneratedType(_ names: [String]) -> [String]? {
    if names.starts(with: ["R", "string"]) { return Array(names.dropFirst(2)) }
    let generatedType = names.dropLast().firstIndex { name in
      name.isCapitalized && generatedEndings.contains(where: name.hasSuffix)
    }
    return generatedType.map { index in Array(names[(index + 1)...]) }
  }

  private static func isSystemType(_ name: String) -> Bool {
    systemTypes.contains(name) || systemPrefixes.contains(where: name.hasPrefix)
  }

  private func symbolKey(_ names: [String], _ arguments: [Argument], basis: Title.Key.Basis)
    -> Value
  {
    strings.withTitles(of: arguments.map(\.value)) { titles in
      var key = Self.key(names.joined(separator: "."), basis: basis, arguments: titles)
      key.spelling = .symbol
      return .key(key)
    }
  }

  private static func key(_ name: String, basis: Title.Key.Basis, arguments: [Title] = [])
    -> Title.Key
  {
    var key = Title.Key(name, arguments: arguments)
    key.basis = basis
    key.home = .unknown
    return key
  }
}
