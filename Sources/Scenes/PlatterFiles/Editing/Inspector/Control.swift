import PlatterCore

/// A way to edit a value in the editor's inspector. A key's controls are worked out from its
/// `ValueShape`, which describes how the value may be written. So a new key needs no code in the
/// editor.
enum Control {
  case flag
  case number(ClosedRange<Double>, isWhole: Bool)
  /// A picker of these names. If `takesFlag` is true, it also offers yes and no.
  case choice([String], takesFlag: Bool)
  /// A field for free text, which offers these names as suggestions.
  case typed([String], takesNumber: Bool)
  /// A text that the picture shows, and which may be translated.
  case words
  /// A colour, or one of these keywords, such as `material`.
  case color([String])
  case icon
  case picture
  case language
  /// A few numbers in a fixed order, such as a point. The strings name them, as in `x` and `y`.
  case numbers([String])
  /// A mapping with fixed keys, each of which gets a control of its own.
  case group([KeyDescription], ValueShape.Record)
  case list(ValueShape)
  /// A mapping whose keys are the user's own. The label says what they name.
  case dictionary(String, ValueShape)

  /// Whether one word or number is the whole value.
  var isScalar: Bool {
    switch self {
    case .numbers, .group, .list, .dictionary: false
    default: true
    }
  }

  /// Whether the control can show this value.
  fileprivate func suits(_ node: SyntaxNode) -> Bool {
    switch self {
    case .words:
      return node.elements == nil && node.standsForText
    case .numbers(let names):
      if let pairs = node.pairs { return pairs.allSatisfy { names.contains($0.name) } }
      return node.elements?.count == names.count && node.elements?.first?.text != nil
    case .list:
      return node.elements != nil
    case .dictionary:
      return node.pairs != nil
    case .group:
      return false
    default:
      return node.text != nil
    }
  }
}

extension ValueShape {
  /// A control for each way of writing the value. The simplest comes first.
  var controls: [Control] {
    var found = FoundControls()
    found.add(self)
    return found.all
  }

  /// The control that suits the way in which `node` is written.
  func control(for node: SyntaxNode) -> Control {
    // Like an empty value, `reactions: true` stands for a mapping with no keys.
    let isBareFlag = node.flag == true && takesBareFlag
    if isBareFlag || node.isEmpty, let (keys, record) = records.first {
      return .group(keys, record)
    }
    if node.isDivider, !records.isEmpty { return .typed([], takesNumber: false) }

    let controls = controls
    if node.flag != nil, case .flag = controls.first { return .flag }
    if let long = longForms(of: node).first, !isRichText {
      return .group(long.keys, Record(shorthand: long.shorthand))
    }

    if let suited = controls.first(where: { $0.suits(node) }) { return suited }
    if let (keys, record) = record(for: node) { return .group(keys, record) }
    return controls.first ?? .typed([], takesNumber: false)
  }

  /// Whether the value is a text that may have styled spans. Plain words there could count as the
  /// short form of one span, but they are better edited as words than as a span's keys.
  fileprivate var isRichText: Bool {
    guard case .defined(let name, _) = self else { return false }
    return name == "rich text"
  }

  private var takesBareFlag: Bool {
    choices.contains { choice in
      if case .yes = choice { true } else { false }
    }
  }
}

/// Gathers the alternatives of a shape. All the scalars among them share one control.
private struct FoundControls {
  /// The control for a text that has a picker or an editor of its own, such as a colour or an icon.
  private var special: Control?
  private var names: [String] = []
  private var number: Control?
  private var takesFlag = false
  private var takesAnyText = false
  private var containers: [Control] = []

  mutating func add(_ shape: ValueShape) {
    switch shape {
    case .either(let shapes):
      for alternative in shapes { add(alternative) }
    case .defined(let name, let make):
      add(make(), named: name)
    case .string(let label), .pattern(_, let label):
      addText(labelled: label)
    case .boolean, .yes:
      takesFlag = true
    case .number(let range):
      number = .number(range, isWhole: false)
    case .integer(let range):
      number = .number(range, isWhole: true)
    case .names(let more):
      names += more
    case .tuple(let parts):
      containers.append(.numbers(parts.map(\.name)))
    case .record(let keys, let record):
      // A tuple may also be written as a mapping of its parts, which needs no second control.
      if case .numbers(let parts) = containers.last, parts == keys.map(\.name) { return }
      containers.append(.group(keys, record))
    case .list(let element):
      containers.append(.list(element))
    case .dictionary(let label, let value):
      containers.append(.dictionary(label, value))
    case .null, .languages, .unlisted:
      break
    }
  }

  private mutating func add(_ shape: ValueShape, named name: String) {
    switch name {
    case "text":
      special = .words
    case "rich text":
      special = .words
      containers.append(.list(shape.element(0)))
    case "plain colour":
      special = .color([])
    default:
      add(shape)
    }
  }

  private mutating func addText(labelled label: String) {
    switch label {
    case "name, emoji or path": special = .icon
    case "path or asset": special = .picture
    case "language tag": special = .language
    default: takesAnyText = true
    }
  }

  var all: [Control] {
    // If a single value is only short for a list with one entry, the list's control is enough.
    if case .list(let element) = containers.last, standsForList(of: element) {
      return containers.suffix(1)
    }

    // A short form, such as `Copy` for `{title: Copy}`, needs no control. The control for the
    // mapping can edit it too.
    let longForms = containers.filter { control in
      if case .group(_, let record) = control { record.shorthand != nil } else { false }
    }
    if !longForms.isEmpty { return takesFlag ? [.flag] + longForms : longForms }

    return [scalar].compactMap { $0 } + containers
  }

  /// Whether the alternatives that came before the list are just a single entry of that list.
  private func standsForList(of element: ValueShape) -> Bool {
    // A mapping that comes just before the list is a single entry, such as a bar's only button.
    if case .group = containers.dropLast().last { return true }

    // The words of a rich text are far more common than its list of spans.
    if case .words = special { return false }
    return scalar != nil && element.controls.first?.isScalar == true
  }

  /// The one control for all the alternatives that are a single word or number.
  private var scalar: Control? {
    if case .color = special { return .color(names) }
    if let special { return special }

    let isMixed = number != nil && (takesFlag || !names.isEmpty)
    if takesAnyText || isMixed { return .typed(names, takesNumber: number != nil) }
    if let number { return number }
    if !names.isEmpty { return .choice(names, takesFlag: takesFlag) }
    return takesFlag ? .flag : nil
  }
}
