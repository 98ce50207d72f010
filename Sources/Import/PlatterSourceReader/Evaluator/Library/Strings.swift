import PlatterAppMenus
import PlatterCore

/// Evaluates string literals, interpolation, formats, and the standard members of strings and
/// numbers, for the interpreter that finds an app's menus.
///
/// A string's value is a `Title`, which is a list of parts: plain words, string table keys, and
/// samples. A sample is a placeholder for data that only the running app has.
struct Strings: EvaluatorPart {
  let evaluator: Evaluator

  private static let casings: [String: Title.Casing] = [
    "capitalized": .capitalized, "localizedCapitalized": .capitalized, "uppercased": .uppercased,
    "localizedUppercase": .uppercased, "lowercased": .lowercased, "localizedLowercase": .lowercased,
  ]
  /// The members that return the plain string inside a type that holds one, such as
  /// `L10n.share.text`.
  private static let unwrappers: Set = [
    "description", "key", "string", "text", "localized", "localizedString",
  ]
  private static let numberTypes: Set = ["Int", "Double", "Float", "CGFloat", "TimeInterval"]

  // MARK: Putting strings together

  func literal(_ segments: [Expression.Segment]) -> Value {
    let holes = segments.compactMap { segment -> Interpolation? in
      guard case .interpolation(let hole) = segment else { return nil }
      return Interpolation(
        value: expressions.evaluate(hole), formatting: expressions.evaluate(hole.formatting))
    }

    return withTitles(of: holes.map(\.value)) { titles in
      var remaining = titles[...]
      let parts = segments.flatMap { segment -> [Title.Part] in
        if case .text(let text) = segment { return [.text(text)] }
        return remaining.popFirst()?.parts ?? []
      }
      let key = Interpolation.key(for: segments, holes: holes, titles: titles)
      return .text(StringValue(title: Title(parts), literalKey: key))
    }
  }

  func concatenate(_ values: [Value]) -> Value {
    withTitles(of: values) { titles in .text(Title(titles.flatMap(\.parts))) }
  }

  /// A format or a key with its arguments, as `String(format:)` takes them.
  func formatted(_ format: Value, _ arguments: some Sequence<Argument>) -> Value {
    let values =
      arguments
      .filter { $0.label == nil || $0.label == "arguments" }
      .flatMap { argument in argument.value.elements?.map(\.value) ?? [argument.value] }

    return branches.each(described(format)) { format in
      withTitles(of: values) { titles in
        guard !titles.isEmpty else { return format }
        if var key = format.title?.key {
          key.arguments = titles
          return .key(key)
        }
        guard let text = format.string else { return format }
        return .text(Title([.format(text, arguments: titles)]))
      }
    }
  }

  /// Runs `body` with the text of each value. If values have alternatives, it runs once for each
  /// combination of them.
  func withTitles(of values: [Value], _ body: ([Title]) -> Value) -> Value {
    // Converts one value at each level of recursion. A value that fails to convert becomes the
    // result.
    func next(after done: [Title]) -> Value {
      guard done.count == values.count else {
        return branches.each(described(values[done.count])) { part in
          part.unknown == nil ? next(after: done + [part.title ?? Title("")]) : part
        }
      }
      guard done.map(\.size).reduce(0, +) <= ReaderLimits.textBytes else {
        return make.failure("it is over \(ReaderLimits.textBytes) bytes long")
      }
      return body(done)
    }
    return next(after: [])
  }

  /// Converts a value to text, as interpolation does. The result is a text, `nothing`, or an
  /// unknown with a failure.
  func described(_ value: Value) -> Value {
    // A `description` can call itself, so each conversion costs a step.
    guard budget.spend() else { return .nothing }
    return branches.each(value) { value in
      switch value {
      case .text, .nothing: return value
      case .number: return .string(value.numeral ?? "")
      case .object(let view) where view.frameworkType == "Text":
        return described(swiftUI.words(of: view))
      case .enumCase(let oneCase):
        let description = appMembers.member(Access("description"), of: value, type: oneCase.type)
        return description.map(described) ?? .string(oneCase.name)
      case .implicit(let member):
        let typeNames = ["LocalizedStringResource", "LocalizedStringKey", "String"]
        let resolved = types.resolved(value, inAnyOf: typeNames)
        return resolved.implicit == nil ? described(resolved) : keyGuesses.title(for: member)
      case .unknown(let unknown): return described(unknown)
      case .bool, .image, .list, .dictionary, .tuple: return .text(Title(sample: "value"))
      case .object, .type, .closure, .keyPath, .choice:
        return make.failure("it is nothing that Platter knows as a text")
      }
    }
  }

  private func described(_ unknown: Unknown) -> Value {
    if unknown.failure != nil { return .unknown(unknown) }
    if let key = keyGuesses.title(for: unknown) { return key }

    // The value is a parameter of the function being read, so a caller may know the real text.
    if unknown.isInput, unknown.words.count == 1 { log.inputSamples.insert(unknown.label) }
    return .text(Title(sample: unknown.label))
  }

  // MARK: The library's calls

  /// The initializers of strings, numbers and collections. Nil for any other.
  func construct(_ type: String, _ arguments: [Argument]) -> Value? {
    guard let first = arguments.first else {
      return ["Array": .list([]), "Set": .list([]), "String": .string("")][type]
    }
    if let title = localization.construct(type, arguments) { return title }

    switch (type, first.label) {
    case ("String", "format"), ("NSString", "format"):
      return formatted(first.value, arguments.dropFirst())
    case ("String", nil), ("String", "describing"), ("String", "stringLiteral"),
      ("NSString", "string"), ("AttributedString", nil), ("NSAttributedString", "string"),
      ("NSMutableAttributedString", "string"):
      return types.stored(described(first.value))
    case ("Array", nil), ("Set", nil): return first.value
    case (_, nil) where Self.numberTypes.contains(type):
      return first.value.number.map { .number(type == "Int" ? $0.rounded(.towardZero) : $0) }
    case ("URL", "string") where first.value.string != nil:
      var address = make.unknown("url")
      address.isPresent = true
      return .unknown(address)
    default: return nil
    }
  }

  func member(_ access: Access, ofNumber number: Double) -> Value? {
    guard access.values.isEmpty else { return nil }
    switch access.name {
    case "description", "formatted": return described(.number(number))
    case "rounded": return .number(number.rounded())
    default: return nil
    }
  }

  /// Uses a string's member, such as `capitalized`, on an unknown that may be a key. Such a use
  /// shows that the unknown is a text.
  func member(_ access: Access, ofLikelyKey unknown: Unknown) -> Value? {
    let casing = Self.casings[access.name]
    let unwraps = Self.unwrappers.contains(access.name) && !access.hasLabels
    guard casing != nil || unwraps, let key = keyGuesses.title(for: unknown)
    else { return nil }

    return branches.each(key) { key in
      guard let title = key.title else { return key }
      if let casing { return .text(Title([.cased(casing, title)])) }
      return formatted(key, access.arguments ?? [])
    }
  }

  func member(_ access: Access, of title: Title) -> Value? {
    if let casing = Self.casings[access.name] {
      guard let text = title.constant else { return .text(Title([.cased(casing, title)])) }
      return .string(casing.apply(to: text))
    }

    switch access.name {
    case "description", "key", "string": return .text(title)
    // A key or a sample has no characters to trim yet.
    case "trimmingCharacters" where title.constant == nil: return .text(title)
    case "isEmpty" where !title.isWordless: return .bool(Formula(title.parts.isEmpty))
    case "appending": return concatenate([.text(title)] + access.values)
    case "append":
      if let receiver = access.receiver {
        assignments.assign(concatenate([.text(title)] + access.values), to: receiver)
      }
      return .nothing
    default:
      if let text = title.constant { return member(access, ofConstant: text) }
      // A sample stands for data that only the running app has. So whatever is made from a text
      // with a sample in it is data too, and is not reported as a failure.
      return title.samples.first.map { make.runtimeValue($0) }
    }
  }

  private func member(_ access: Access, ofConstant text: String) -> Value? {
    let operands = access.values.compactMap(\.string)
    guard operands.count == access.values.count else { return nil }

    switch (access.name, operands.count) {
    case ("count", 0): return .number(Double(text.count))
    case ("hasPrefix", 1): return .bool(Formula(text.hasPrefix(operands[0])))
    case ("hasSuffix", 1): return .bool(Formula(text.hasSuffix(operands[0])))
    case ("contains", 1): return .bool(Formula(text.utf8.holds(operands[0])))
    case ("replacingOccurrences", 2) where !operands[0].isEmpty:
      return concatenate([.string(text.replacing(operands[0], with: operands[1]))])
    default: return nil
    }
  }
}
