import PlatterAppMenus

/// What modifiers and containers pass down to the rows in them.
struct RowEnvironment {
  var whenDisabled = Formula.never
  var shortcut: Keystroke?
  var tint: Entry.Tint?
  var tag: Value?
  var isInPicker = false
  /// Each style is the name of its constant, such as `menu` or `titleAndIcon`.
  var pickerStyle: String?
  var controlGroupStyle: String?
  var labelStyle: String?
  var symbolVariant: String?
  /// Whether an inline picker shows its label. If it is nil, the platform decides.
  var showsPickerLabels: Bool?
}

/// Converts the views in a SwiftUI menu to the rows that the system would show. Each view is one of
/// the interpreter's `Object`s. Its `frameworkType` is the name of SwiftUI's type or modifier, and
/// is nil for one of the app's own views.
struct ViewRows: RowReading {
  let reader: RowReader

  private var labels: ViewLabels { ViewLabels(reader: reader) }

  /// The rows of a `Menu`, a `Section` or the like.
  func contentRows(of view: Object, _ environment: RowEnvironment) -> [Row] {
    let labeled = ["content", "menuItems", "menu", "addition"].lazy.compactMap {
      view.arguments[$0]
    }
    let content = labeled.first ?? view.arguments.trailing ?? view.arguments.last?.value
    return reader.deeper(at: view.span) {
      rows(in: swiftUI.content(content ?? .nothing), near: view.span, environment)
    }
  }

  private func rows(in content: Value, near span: Span, _ environment: RowEnvironment) -> [Row] {
    reader.flatMap(content) { value in
      if case .image(let artwork) = value {
        var row = reader.row(.item, at: span)
        row.label.icons = [Guarded(artwork, when: .always)]
        row.tag = environment.tag
        return [row]
      }
      guard let view = value.object, swiftUI.isView(value) else {
        return [reader.unread(value, near: span)]
      }

      reader.noteRead(view)
      if let frameworkType = view.frameworkType {
        return rows(of: view, frameworkType, environment)
      }
      let bodyRows = reader.inBody(of: view) { rows(in: $0, near: view.span, environment) }
      return bodyRows ?? [reader.unread(at: view.span, because: "it holds itself")]
    }
  }

  private func rows(of view: Object, _ frameworkType: String, _ environment: RowEnvironment)
    -> [Row]
  {
    if let modifier = view.modifierName { return rows(ofModifier: modifier, view, environment) }
    if Vocabulary.containers.contains(frameworkType) {
      return rows(in: labels.content(ofContainer: view), near: view.span, environment)
    }
    if Vocabulary.menuViews.contains(frameworkType) { return [submenu(view, environment)] }

    switch frameworkType {
    case "Divider": return [reader.row(.divider, at: view.span)]
    case "ForEach": return rows(ofLoop: view, environment)
    case "Section": return [section(view, environment)]
    case "ControlGroup": return [controlGroup(view, environment)]
    case "Picker": return [picker(view, environment)]
    default: return [item(view, frameworkType, environment)]
    }
  }

  // MARK: Views that hold rows

  private func rows(ofLoop loop: Object, _ environment: RowEnvironment) -> [Row] {
    let elements = lists.elements(of: loop.arguments.first?.value ?? .nothing)
    return reader.flatMap(elements) { element in
      if let reason = element.unknown?.failure {
        return [reader.unread(at: loop.span, because: reason)]
      }
      var inner = environment
      inner.tag = element
      let content = swiftUI.content(loop.arguments.last?.value ?? .nothing, with: [element])
      return rows(in: content, near: loop.span, inner)
    }
  }

  private func section(_ view: Object, _ environment: RowEnvironment) -> Row {
    var section = reader.row(.section, at: view.span)
    // In `Section(content: rows) { … }`, the trailing closure is the header.
    let trailingHeader = view.arguments["content"] == nil ? nil : view.arguments.trailing
    if let title = view.arguments.unlabeled {
      section.label.titles = reader.titles(localization.asKey(title), at: view.span)
    } else if let header = view.arguments["header"] ?? trailingHeader {
      section.label.titles = labels.label(in: header, at: view.span, environment).titles
    }
    section.children = contentRows(of: view, environment)
    return section
  }

  private func controlGroup(_ view: Object, _ environment: RowEnvironment) -> Row {
    let sizes: [String?: Entry.Size] = ["compactMenu": .small, "palette": .palette]
    var section = reader.row(.section, at: view.span)
    section.size = sizes[environment.controlGroupStyle] ?? .medium
    section.label.titles = labels.label(ofControl: view, hasContent: true, environment).titles
    section.children = contentRows(of: view, environment)
    return section
  }

  private func submenu(_ view: Object, _ environment: RowEnvironment) -> Row {
    reader.noteNested(view)
    var submenu = reader.row(.submenu, at: view.span)
    submenu.label = labels.label(ofControl: view, hasContent: true, environment)
    if submenu.label.asksForIcon { submenu.imageVisibility = .visible }
    submenu.whenDisabled = environment.whenDisabled

    // Only these two styles reach a submenu's rows. Its shortcut or tint, for example, does not.
    var inner = RowEnvironment()
    inner.labelStyle = environment.labelStyle
    inner.pickerStyle = environment.pickerStyle
    submenu.children = contentRows(of: view, inner)
    return submenu
  }

  // MARK: Pickers

  private func picker(_ view: Object, _ environment: RowEnvironment) -> Row {
    let isMac = settings.platform == .macos
    let style = environment.pickerStyle ?? (isMac ? "menu" : "inline")

    var picker = reader.row(style == "menu" ? .submenu : .section, at: view.span)
    if style == "palette" { picker.size = .palette }

    // By default, an inline picker shows its label as a header only on a Mac.
    let showsHeader = environment.showsPickerLabels ?? isMac
    let showsLabel = style == "menu" || showsHeader
    if showsLabel {
      picker.label = labels.label(ofControl: view, hasContent: true, environment)
    }

    var inner = RowEnvironment(whenDisabled: environment.whenDisabled)
    inner.isInPicker = true
    inner.labelStyle = environment.labelStyle
    picker.children = contentRows(of: view, inner)

    // Pickers that are bound to the same value have one check mark between them.
    let selection = swiftUI.boundValue(view.arguments["selection"] ?? .nothing)
    let isFirstPicker = selection.unknown.map { reader.selections.insert($0.key).inserted } ?? true
    if isFirstPicker { check(selection, among: &picker.children) }
    return picker
  }

  /// Puts a check mark on the selected option, or on the first if only the running app knows the
  /// selection. Returns whether an option got the mark.
  @discardableResult
  private func check(_ selection: Value, among rows: inout [Row]) -> Bool {
    let isKnown = selection.unknown == nil && selection.identity != nil
    for index in rows.indices {
      if check(selection, among: &rows[index].children) { return true }
      guard rows[index].kind == .item else { continue }
      if isKnown, !isSelected(rows[index], by: selection) { continue }

      rows[index].whenOn = .always
      return true
    }
    return false
  }

  private func isSelected(_ option: Row, by selection: Value) -> Bool {
    guard let tag = option.tag else { return false }
    return comparisons.whenEqual(tag, selection) == .always
  }

  // MARK: Single rows

  private func item(_ view: Object, _ frameworkType: String, _ environment: RowEnvironment) -> Row {
    let isControl = Vocabulary.controls.contains(frameworkType)
    let label =
      isControl
      ? labels.label(ofControl: view, hasContent: false, environment)
      : labels.label(in: .object(view), at: view.span, environment)
    guard !label.isBlank else {
      return reader.unread(at: view.span, because: "its label is not known")
    }

    var item = reader.row(.item, at: view.span)
    item.label = label
    if label.asksForIcon { item.imageVisibility = .visible }
    item.shortcut = environment.shortcut
    item.tag = environment.tag
    // A plain `Text` or `Label` cannot be chosen, so the menu dims it.
    let isChoosable = isControl || environment.isInPicker
    item.whenDisabled = isChoosable ? environment.whenDisabled : .always
    item.whenDestructive = menuObjects.whenHas(
      option: "destructive", view.arguments["role"] ?? .nothing)
    if let binding = view.arguments["isOn"] {
      item.whenOn = truths.truth(of: swiftUI.boundValue(binding))
    }
    return item
  }

  // MARK: Modifiers

  private func rows(ofModifier name: String, _ modifier: Object, _ environment: RowEnvironment)
    -> [Row]
  {
    let content = modifier.fields["content"] ?? .nothing
    var rows = rows(in: content, near: modifier.span, applying(name, modifier, to: environment))

    if name == "hidden" { return [] }
    guard name == "modifierKeyAlternate" else { return rows }

    // The modifier's own content replaces the rows while its keys are held.
    let keys = keystrokes.modifiers(in: modifier.arguments.first?.value ?? .nothing)
    let whenHeld = AppKitRules(logic: logic).whenHeld(keys)
    for index in rows.indices { rows[index].when = logic.and(rows[index].when, not: whenHeld) }
    let alternates = branches.given(whenHeld) { contentRows(of: modifier, environment) }
    return rows + (alternates ?? [])
  }

  private func applying(_ name: String, _ modifier: Object, to outer: RowEnvironment)
    -> RowEnvironment
  {
    var inner = outer
    let first = modifier.arguments.first?.value ?? .nothing
    switch name {
    case "disabled": inner.whenDisabled = logic.or(outer.whenDisabled, truths.truth(of: first))
    case "keyboardShortcut": inner.shortcut = keystrokes.keystroke(ofModifier: modifier.arguments)
    case "tint", "foregroundStyle": inner.tint = tints.tint(of: first)
    case "tag": inner.tag = first
    case "pickerStyle": inner.pickerStyle = Self.style(first, ending: "PickerStyle")
    case "controlGroupStyle":
      inner.controlGroupStyle = Self.style(first, ending: "ControlGroupStyle")
    case "labelStyle": inner.labelStyle = Self.style(first, ending: "LabelStyle")
    case "symbolVariant": inner.symbolVariant = first.caseName
    case "labelsHidden": inner.showsPickerLabels = false
    case "labelsVisibility":
      inner.showsPickerLabels = ["visible": true, "hidden": false][first.caseName]
    case "hidden", "modifierKeyAlternate": break
    default:
      reader.report(
        "Platter does not know what '\(name)' does to a row",
        hint: "the scene is drawn without it", at: modifier.span)
    }
    return inner
  }

  /// The name of a style. It is "menu" for both `.menu` and `MenuPickerStyle()`, and nil for the
  /// automatic style.
  static func style(_ value: Value, ending: String) -> String? {
    var name = value.caseName
    if let type = value.unknown?.madeAs, type.hasSuffix(ending) {
      name = type.prefix(1).lowercased() + type.dropFirst().dropLast(ending.count)
    }
    return name == "automatic" || name == "default" ? nil : name
  }
}
