import PlatterCore

/// A way to edit a value in the editor's inspector. The controls of a key follow from its shape, so
/// a new key needs no code in the editor.
enum Control {
  case flag
  case number(ClosedRange<Double>, isWhole: Bool)
  /// One of some names, and perhaps also yes or no.
  case choice([String], takesFlag: Bool)
  /// Anything that is typed, with some names on offer.
  case typed([String], takesNumber: Bool)
  /// A text that the picture shows, and which may be translated.
  case words
  /// A colour, or one of some other names.
  case color([String])
  case icon
  case picture
  case language
  /// A few values in a fixed order, such as a point. These are their names.
  case numbers([String])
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

  /// Of the `controls`, the one that shows a value as it is written.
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

  /// A rich text is nearly always plain words, though it could be the short form of a span.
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
    // Where one value may stand for a list of one, the list is enough.
    if case .list(let element) = containers.last, standsForList(of: element) {
      return containers.suffix(1)
    }

    // A short form says nothing that its mapping cannot say.
    let longForms = containers.filter { control in
      if case .group(_, let record) = control { record.shorthand != nil } else { false }
    }
    if !longForms.isEmpty { return takesFlag ? [.flag] + longForms : longForms }

    return [scalar].compactMap { $0 } + containers
  }

  private func standsForList(of element: ValueShape) -> Bool {
    // A mapping before the list is one of its entries, such as a bar's only button.
    if case .group = containers.dropLast().last { return true }

    // The words of a rich text are far more common than its list of spans.
    if case .words = special { return false }
    return scalar != nil && element.controls.first?.isScalar == true
  }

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
