import PlatterAppMenus

/// Represents SwiftUI's views and modifiers, for the interpreter that finds an app's menus. A view
/// is an `Object` that only stores its arguments. Its closures run later, in `ViewRows`, and only
/// if the view turns out to be in a menu.
struct SwiftUIViews: EvaluatorPart {
  let evaluator: Evaluator

  /// Property wrappers that are treated as the value that they hold.
  private static let stateWrappers: Set = ["State", "Bindable", "StateObject", "ObservedObject"]

  func view(_ name: String, _ arguments: [Argument]) -> Value {
    let view = make.object(symbols.outside(name), frameworkType: name)
    view.arguments = arguments
    // A menu that is made while another menu's rows are being read is a submenu, so it is not
    // logged separately.
    if opensMenu(name, arguments), !cursor.isReadingRows { menuObjects.noteMenu(view) }
    return .object(view)
  }

  private func opensMenu(_ name: String, _ arguments: [Argument]) -> Bool {
    if Vocabulary.toolbarItems.contains(name) {
      // A group with a label becomes a menu when the bar has no room for its items.
      let isOverflow = arguments["placement"]?.caseName == "secondaryAction"
      return settings.platform == .ios && (isOverflow || arguments["label"] != nil)
    }
    // Within a `MenuStyle`, `Menu(configuration)` only draws a menu that is made elsewhere.
    let isStyle = name == "Menu" && arguments.count == 1 && arguments.unlabeled != nil
    return (Vocabulary.menuViews.contains(name) && !isStyle) || name == "contextMenu"
  }

  func isView(_ value: Value) -> Bool {
    if case .image = value { return true }
    guard let object = value.object else { return false }
    if object.frameworkType != nil { return !object.isMenuObject }
    return symbols.isSubtype(object.type, of: "View")
  }

  /// Makes one of SwiftUI's views or bindings. Returns nil for a type that has nothing to do with
  /// menus.
  func construct(_ type: String, _ arguments: [Argument]) -> Value? {
    if type == "Binding" { return arguments.first.map(currentValue) }
    if Self.stateWrappers.contains(type) { return arguments.first?.value }
    let isView = Vocabulary.views.contains(type) || Vocabulary.toolbarItems.contains(type)
    return isView ? view(type, arguments) : nil
  }

  /// What `.constant(value)` or `.init(get:set:)` stands for.
  func boundValue(_ binding: Value) -> Value {
    guard let member = binding.implicit, member.base == nil,
      ["constant", "init"].contains(member.name), let first = member.arguments?.first
    else { return binding }
    return currentValue(ofBindingWith: first)
  }

  private func currentValue(ofBindingWith argument: Argument) -> Value {
    let isGetter = argument.label == "get" || argument.isTrailing
    return isGetter ? calls.call(argument.value, with: []) : argument.value
  }

  /// The views that a closure builds. Any other value is returned as it is.
  func content(_ value: Value, with values: [Value] = []) -> Value {
    branches.each(value) { value in
      if let type = value.unknown?.type, type.name.isFunction {
        return calls.call(value, with: values)
      }
      guard let closure = value.closure else { return value }

      // A closure is run as a `ViewBuilder`, as SwiftUI's parameter declares. A method that is
      // passed by name is not.
      let isMethod = closure.scope.parent == nil && closure.function.result != nil
      if !isMethod { closure.builder = "ViewBuilder" }
      return calls.call(closure, with: values)
    }
  }

  /// The string or the key that a `Text` shows.
  func words(of text: Object) -> Value {
    if let verbatim = text.arguments["verbatim"] { return types.stored(verbatim) }
    guard let first = text.arguments.first?.value else { return .nothing }

    let namesTable = text.arguments["tableName"] != nil || text.arguments["bundle"] != nil
    guard namesTable else { return localization.asKey(first) }
    return localization.lookUp(first, options: text.arguments, isMarkdown: true, in: text.span.file)
  }

  // MARK: Modifiers

  /// Interprets a modifier that makes or orders a menu, such as `.contextMenu { … }` or
  /// `.menuOrder(…)`. Returns nil for any other member.
  func menuModifier(_ access: Access, on base: Value) -> Value? {
    guard let arguments = access.arguments, let first = arguments.first else { return nil }
    if case .type = base { return nil }

    if access.name == "menuOrder", let receiver = access.receiver {
      menuObjects.requestOrder(first.value, for: .view(receiver.span))
      return base
    }
    guard let viewName = Vocabulary.menuModifiers[access.name] else { return nil }

    // The app might have its own modifier of this name. The app's is meant if the call has a label
    // that SwiftUI's modifier lacks, or if the call's closure gives something other than views.
    let labels = arguments.compactMap(\.label)
    let isStandard = labels.allSatisfy(Vocabulary.menuModifierLabels.contains)
    if let own = ownOverload(access), !isStandard || !givesViews(first.value) {
      return calls.use(own, of: base, access)
    }
    guard isStandard else { return nil }

    _ = cursor.at(spanOfModifier(access)) { view(viewName, arguments) }
    return base
  }

  /// The app's own modifier that suits a call. A modifier that is already running is left out,
  /// because a call from inside it means SwiftUI's modifier of the same name.
  private func ownOverload(_ access: Access) -> Member? {
    let candidates = symbols.members(access.name, of: symbols.outside("View"), from: cursor.file)
      .filter { member in member.function.map { cursor.frame.calls(of: $0).isEmpty } ?? false }
    return overloads.choose(among: candidates, access)
  }

  /// Runs a closure as a trial, to see whether it builds views.
  private func givesViews(_ content: Value) -> Bool {
    guard let closure = content.closure else {
      return content.object?.frameworkType == "ContextMenu"
    }

    // The trial collects the closure's parts in a flat list, and counts as reading rows so that it
    // logs no menus. Both settings are then put back for the real run.
    let builder = closure.builder
    let wasReadingRows = cursor.isReadingRows
    closure.builder = "ListBuilder"
    cursor.isReadingRows = true
    let parts = lists.parts(of: calls.call(closure, with: [])).map(\.value)
    closure.builder = builder
    cursor.isReadingRows = wasReadingRows

    let givesOtherThings = parts.contains { part in
      part.object != nil || part.caseName != nil || part.unknown?.type?.name.name == "Array"
    }
    return parts.contains(where: isView) || !givesOtherThings
  }

  /// The place of a modifier's call, starting at its dot. The whole expression would start at the
  /// view that it modifies.
  private func spanOfModifier(_ access: Access) -> Span {
    let call = cursor.here
    guard let receiver = access.receiver else { return call }

    let afterReceiver = call.after(receiver.span).range.clamped(to: call.file.bytes.indices)
    let rest = call.file.bytes[afterReceiver]
    guard let dot = rest.firstRange(of: ("." + access.name).utf8)?.lowerBound else { return call }
    return Span(file: call.file, range: dot..<call.range.upperBound)
  }

  /// Applies a modifier to a view. A modifier that cannot change a row leaves the view as it is.
  func modified(_ content: Value, by access: Access) -> Value {
    if !RowModifiers.understood.contains(access.name), !RowModifiers.isPalette(access) {
      if let result = applyingOwnModifier(access, to: content) { return result }
      guard access.isCall, !RowModifiers.isHarmless(access.name) else { return content }
    }
    let modifiedView = cursor.at(spanOfModifier(access)) {
      view("." + access.name, access.arguments ?? [])
    }
    modifiedView.object?.fields["content"] = content
    return modifiedView
  }

  /// Applies one of the app's own modifiers, or returns nil if it has none of this name. Outside a
  /// menu, the modifier is run only if it puts a menu around its content.
  private func applyingOwnModifier(_ access: Access, to content: Value) -> Value? {
    let result: Value?
    if access.name == "modifier", let modifier = access.arguments?.unlabeled?.object {
      guard cursor.isReadingRows || marks.menuWrappers[modifier.type.shortName] != nil else {
        return content
      }
      let body = Access("body", [Argument(label: "content", value: content)])
      result = members.member(body, of: .object(modifier))
    } else {
      let view = symbols.outside("View")
      guard cursor.isReadingRows || marks.menuWrappers[access.name] != nil else {
        return symbols.members(access.name, of: view, from: cursor.file).isEmpty ? nil : content
      }
      result = appMembers.member(access, of: content, type: view)
    }
    // If the modifier's code could not be followed, the view is kept as it was.
    return result?.unknown == nil ? result : content
  }
}

/// What SwiftUI's modifiers do to a row of a menu. A modifier that is neither understood nor
/// harmless is reported.
enum RowModifiers {
  /// The modifiers that `ViewRows` applies.
  static let understood: Set = [
    "disabled", "hidden", "keyboardShortcut", "pickerStyle", "controlGroupStyle", "tag", "tint",
    "symbolVariant", "labelStyle", "labelsHidden", "labelsVisibility", "modifierKeyAlternate",
  ]

  /// The modifiers that change no row. The system draws a menu's rows itself, so it ignores layout,
  /// fonts and decoration. The others here attach behaviour, or present something else.
  private static let harmless: Set = [
    "alert", "animation", "aspectRatio", "background", "bold", "border", "buttonBorderShape",
    "buttonStyle", "clipped", "clipShape", "confirmationDialog", "contentShape",
    "contentTransition",
    "controlSize", "cornerRadius", "disableAutocorrection", "dynamicTypeSize", "environment",
    "environmentObject", "equatable", "fixedSize", "focusable", "focused", "frame",
    "fullScreenCover", "glassEffect", "help", "hoverEffect", "id", "imageScale", "italic",
    "layoutPriority", "lineLimit", "menuActionDismissBehavior", "menuIndicator", "menuStyle",
    "minimumScaleFactor", "monospaced", "monospacedDigit", "multilineTextAlignment", "offset",
    "opacity", "overlay", "padding", "paletteSelectionEffect", "photosPicker", "popover",
    "renderingMode", "resizable", "rotationEffect", "scaledToFill", "scaledToFit", "scaleEffect",
    "sensoryFeedback", "shadow", "sheet", "simultaneousGesture", "symbolEffect",
    "symbolRenderingMode", "task", "toggleStyle", "transition", "truncationMode", "accentColor",
    "allowsHitTesting", "zIndex",
  ]
  private static let harmlessPrefixes = [
    "accessibility", "file", "font", "foreground", "list", "navigation", "on", "text",
  ]

  /// Whether a modifier is a `foregroundStyle` with several colours. A menu ignores a single
  /// colour, but it does apply a palette of several to a symbol.
  static func isPalette(_ access: Access) -> Bool {
    access.name == "foregroundStyle" && access.values.count > 1
  }

  static func isHarmless(_ name: String) -> Bool {
    harmless.contains(name) || harmlessPrefixes.contains(where: name.hasPrefix)
  }
}
