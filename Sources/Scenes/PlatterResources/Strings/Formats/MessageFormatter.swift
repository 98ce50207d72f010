import PlatterCore
import PlatterScene

/// Fills a message with its arguments.
///
/// The formatter first chooses one of the message's formats, by the kind of device and by the
/// plural form. It then writes that format's words and placeholders in turn. A placeholder such as
/// `%#@files@` stands for another message, called a substitution, which is filled in the same way.
struct MessageFormatter {
  struct Output {
    var text = MarkedText()
    /// The placeholders that had no argument or no substitution, and were left as they are.
    var unfilled: [String] = []
    fileprivate var placeholderCount = 0
  }

  private let arguments: [String]
  private let language: LocaleTag
  private let idiom: Device.Idiom
  /// The text's key, and its format in the language that the app was written in. These two tell
  /// which argument a named placeholder takes. They also tell which argument holds the count when a
  /// plural form, such as "One photo", does not show it.
  private let sourceFormats: [String]
  private var skipsBlankForms = false

  /// A specifier is the end of a placeholder, such as `lld`. No real one has more characters.
  private static let longestSpecifier = 8

  init(arguments: [String], language: LocaleTag, idiom: Device.Idiom, sourceFormats: [String]) {
    self.arguments = arguments
    self.language = language
    self.idiom = idiom
    self.sourceFormats = sourceFormats
  }

  func fill(_ message: Message) throws(Failure) -> Output {
    var output = Output()
    try write(message, about: nil, substitutions: [:], to: &output)
    guard output.text.isBlank, !skipsBlankForms else { return output }

    // A blank plural form can be deliberate: a substitution for the ending of "files" is blank in
    // the singular. But if the whole text is blank, the form is one that Xcode's template made and
    // nobody has filled in. So the message is filled again without its blank forms.
    var secondTry = self
    secondTry.skipsBlankForms = true
    return try secondTry.fill(message)
  }

  /// `subject` is the index of the argument that a substitution counts or shows. It is nil when
  /// `message` is the whole text, and not a substitution.
  private func write(
    _ message: Message, about subject: Int?, substitutions inherited: [String: Message],
    to output: inout Output
  ) throws(Failure) {
    var substitutions = inherited
    let format = try chooseFormat(of: message, about: subject, collecting: &substitutions)
    var order = try ArgumentOrder(from: subject ?? 0, sourceFormats: sourceFormats)

    for piece in try Placeholder.pieces(of: format) {
      switch piece {
      case .words(let words):
        output.text.append(markup: words)

      case .placeholder(let placeholder):
        // This limit also stops substitutions that name each other from recursing for ever.
        output.placeholderCount += 1
        guard output.placeholderCount <= Limits.arguments else {
          throw Placeholder.tooMany(in: format)
        }

        let use = order.use(of: placeholder)
        if let name = placeholder.variable, let part = substitutions[name] {
          // The file may give any index, so it is capped to keep sums with it from overflowing.
          let argument = min(part.argument ?? use.value, Limits.arguments)
          try write(part, about: argument, substitutions: substitutions, to: &output)
        } else if placeholder.variable == nil, let text = try text(of: placeholder, use, in: format)
        {
          output.text.append(literal: text)
        } else {
          output.unfilled.append(placeholder.written)
          output.text.append(literal: placeholder.written)
        }
      }
    }
  }

  /// Chooses among the message's device variations and plural forms until one format is left. The
  /// substitutions of each message on the way are added to `substitutions`.
  private func chooseFormat(
    of whole: Message, about subject: Int?, collecting substitutions: inout [String: Message]
  ) throws(Failure) -> String {
    // In a catalog's substitution, `%arg` stands for the argument that the substitution is about.
    func spellingOutArg(in format: String) -> String {
      guard let subject else { return format }
      let specifier = (whole.specifier ?? "@").prefix(Self.longestSpecifier)
      return format.replacing("%arg", with: "%\(subject + 1)$\(specifier)")
    }

    var message = whole
    while true {
      message = message.on(idiom)
      substitutions.merge(message.substitutions) { _, inner in inner }
      if message.plurals.isEmpty { return spellingOutArg(in: message.format ?? "") }

      let generalFormat = spellingOutArg(in: message.generalFormat(on: idiom))
      let categories = try pluralCategories(for: generalFormat, about: subject)
      message = message.plural(categories, skippingBlank: skipsBlankForms) ?? Message()
    }
  }

  // MARK: Arguments

  /// What a placeholder shows. Nil when there are too few arguments.
  private func text(of placeholder: Placeholder, _ use: ArgumentOrder.Use, in format: String)
    throws(Failure) -> String?
  {
    let neededArguments = [use.value, use.width, use.precision].compactMap { $0 }
    guard neededArguments.allSatisfy(arguments.indices.contains) else { return nil }

    func refusal(ofArgument index: Int, needs: String) -> Failure {
      Failure("\(Names.quoted(format)) needs \(needs), not \(Names.quoted(arguments[index]))")
    }
    /// A width or a precision: the fixed number, or else the value of the argument at `index`.
    func resolve(_ size: Placeholder.Size?, argument index: Int?) throws(Failure) -> Int? {
      if case .fixed(let number) = size { return number }
      guard let index else { return nil }
      guard let number = Number(arguments[index])?.whole,
        number.magnitude <= Placeholder.largestSize
      else {
        throw refusal(ofArgument: index, needs: "a width of at most \(Placeholder.largestSize)")
      }
      return Int(number)
    }

    let width = try resolve(placeholder.width, argument: use.width)
    let precision = try resolve(placeholder.precision, argument: use.precision)
    guard let text = placeholder.text(of: arguments[use.value], width: width, precision: precision)
    else {
      let needed = placeholder.isFraction ? "a number" : "a whole number"
      throw refusal(ofArgument: use.value, needs: needed)
    }
    return text
  }

  private func number(at index: Int) -> Number? {
    arguments.indices.contains(index) ? Number(arguments[index]) : nil
  }

  // MARK: Plurals

  /// The plural categories to try for the format's count, best first. Empty if no count is found.
  private func pluralCategories(for format: String, about subject: Int?) throws(Failure) -> [String]
  {
    guard let number = try countedNumber(in: format, about: subject) else { return [] }

    // Apple's platforms use `zero` for 0 in any language, if the message has a `zero` form.
    let category = language.pluralCategory(of: number.decimal)
    return number.value == 0 ? ["zero", category] : [category]
  }

  /// The count: the number that decides which plural form is used.
  private func countedNumber(in format: String, about subject: Int?) throws(Failure) -> Number? {
    if let subject {
      return try firstNumber(in: format, about: subject)?.number ?? number(at: subject)
    }

    // A form such as "One photo" does not show its number, but the format in the app's source
    // language may.
    var found: FoundNumber?
    for candidate in [format] + sourceFormats {
      found = try firstNumber(in: candidate, about: nil)
      if found != nil { break }
    }
    return found?.number ?? arguments.lazy.compactMap(Number.init).first
  }

  /// The result of finding a placeholder for a number. `number` is nil if the placeholder's
  /// argument is missing or is not a number.
  private struct FoundNumber {
    let number: Number?
  }

  /// The format's first number, in the way that its placeholder shows it. That matters because "1"
  /// and "1.0" take different plural forms. With a `subject`, only a placeholder for that argument
  /// counts.
  private func firstNumber(in format: String, about subject: Int?) throws(Failure) -> FoundNumber? {
    var order = try ArgumentOrder(from: subject ?? 0, sourceFormats: sourceFormats)
    for placeholder in try Placeholder.all(in: format) {
      let use = order.use(of: placeholder)
      guard placeholder.isNumber, subject == nil || use.value == subject else { continue }

      let given = number(at: use.value)
      let shown =
        if placeholder.isFraction {
          try text(of: placeholder, use, in: format)
        } else {
          given?.whole.map { String($0) }
        }
      return FoundNumber(number: shown.flatMap(Number.init) ?? given)
    }
    return nil
  }
}

/// Works out which arguments the placeholders of a format take. Call `use(of:)` for each
/// placeholder, in the order of the format.
private struct ArgumentOrder {
  /// The indices of the arguments that one placeholder takes.
  struct Use {
    var width: Int?
    var precision: Int?
    var value: Int
  }

  /// The index of the argument for the next placeholder that has no position of its own.
  private var next = 0
  /// A translation may reorder named placeholders without numbering them, so each name keeps the
  /// argument that it has in the source language.
  private var argumentsByName: [String: Int] = [:]

  init(from first: Int, sourceFormats: [String]) throws(Failure) {
    // `use(of:)` is called here only for its side effect, which is to fill `argumentsByName`.
    for format in sourceFormats {
      next = 0
      for placeholder in try Placeholder.all(in: format) { _ = use(of: placeholder) }
    }
    next = first
  }

  mutating func use(of placeholder: Placeholder) -> Use {
    let width = argument(for: placeholder.width)
    let precision = argument(for: placeholder.precision)

    // A position (`%2$@`) wins, then a name that is already known, then the next argument in turn.
    let byName = placeholder.name.flatMap { argumentsByName[$0] }
    let value = placeholder.position ?? byName ?? next
    if placeholder.position == nil { next = max(next, value + 1) }
    if let name = placeholder.name, byName == nil { argumentsByName[name] = value }

    return Use(width: width, precision: precision, value: value)
  }

  private mutating func argument(for size: Placeholder.Size?) -> Int? {
    guard case .argument(let position) = size else { return nil }
    if let position { return position }

    defer { next += 1 }
    return next
  }
}
