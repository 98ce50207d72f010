import PlatterAppMenus

/// Makes the menus and rows of UIKit and AppKit, for the interpreter that finds an app's menus.
/// Each is an `Object` whose fields are named after the framework's properties. This type also logs
/// what the code then does with them. The entry is the function being read.
struct MenuObjects: EvaluatorPart {
  let evaluator: Evaluator

  /// The properties that change how a menu looks, but that a scene file cannot describe. Setting
  /// one is reported.
  private static let undrawnProperties: Set = [
    "badge", "indentationLevel", "onStateImage", "offStateImage", "mixedStateImage", "font",
    "minimumWidth", "showsStateColumn", "presentationStyle", "selectedImage",
  ]

  /// Whether a value is a menu or a row, or a list that holds one.
  func isMenuPart(_ value: Value) -> Bool {
    switch value {
    case .object(let object): object.isMenuObject
    case .list(let elements): elements.contains { isMenuPart($0.value) }
    case .choice(let alternatives): alternatives.contains { isMenuPart($0.value) }
    case .unknown(let unknown): menusMadeElsewhere.isMenu(unknown)
    default: false
    }
  }

  /// What a field holds before it is set.
  func initialValue(ofField name: String) -> Value {
    switch name {
    case "items", "children", "attributes", "options": .list([])
    case "isEnabled", "autoenablesItems": .bool(.always)
    case "isHidden", "isAlternate", "isSeparatorItem": .bool(.never)
    case "title": .string("")
    case "tag": .number(0)
    case "keyEquivalentModifierMask": .implicit(ImplicitMember("command", nil, at: cursor.here))
    default: .nothing
    }
  }

  /// The condition under which an option set, or a single option, includes the option of this name.
  func whenHas(option name: String, _ options: Value) -> Formula {
    branches.whenever(options) { options in
      if let elements = options.elements {
        return logic.any(elements.map { logic.and($0.when, whenHas(option: name, $0.value)) })
      }
      if let member = options.implicit, member.name == "init" || member.name == "union" {
        let operands = (member.arguments ?? []).map(\.value)
        let base = member.base.map { [Value.implicit($0)] } ?? []
        return logic.any((operands + base).map { whenHas(option: name, $0) })
      }
      return Formula(options.caseName == name)
    }
  }

  // MARK: Making

  /// An instance of a framework's type. Nil for a type that has nothing to do with menus.
  func construct(_ type: String, _ arguments: [Argument]) -> Value? {
    if Vocabulary.imageTypes.contains(type) { return images.construct(arguments) }
    if type == "UIContextMenuConfiguration" { return contextMenuConfiguration(arguments) }
    guard Vocabulary.menuClasses.contains(type) else { return swiftUI.construct(type, arguments) }
    return .object(makeObject(type, arguments))
  }

  func makeObject(_ type: String, _ arguments: [Argument]) -> Object {
    let object = make.object(symbols.outside(type), frameworkType: type)
    if type == "UIDeferredMenuElement" {
      object.fields["children"] = missingCode.rows(providedBy: arguments.last?.value ?? .nothing)
    } else {
      configure(object, with: arguments)
    }
    if type == "UIMenu" || type == "NSMenu" { noteMenu(object) }
    return object
  }

  /// Sets an object's fields from its initializer's arguments, whose labels are also the names of
  /// the properties.
  func configure(_ object: Object, with arguments: [Argument]) {
    // No initializer of a menu in UIKit or AppKit takes a closure. So an initializer that takes one
    // is from a dependency, and its closure builds the rows.
    if let field = ["UIMenu": "children", "NSMenu": "items"][object.frameworkType],
      let closure = arguments.last?.value.closure, object.type.declaration == nil
    {
      closure.builder = "MenuBuilder"
      let rows = Argument(label: field, value: calls.call(closure, with: []))
      return configure(object, with: arguments.dropLast() + [rows])
    }

    // `NSMenuItem()` is known to have no action, so AppKit may dim it.
    if arguments.isEmpty { object.fields["action"] = .nothing }
    for argument in arguments {
      guard let label = argument.label else { continue }
      object.fields[label == "withTitle" ? "title" : label] = types.stored(argument.value)
    }
  }

  func staticMember(_ access: Access, of type: NamedType) -> Value? {
    guard type.declaration == nil else { return nil }
    let arguments = access.arguments ?? []
    func item(flagged flag: String) -> Value {
      .object(makeObject(type.name, arguments + [Argument(label: flag, value: .bool(.always))]))
    }

    switch (type.name, access.name) {
    case ("NSMenuItem", "separator"): return item(flagged: "isSeparatorItem")
    case ("NSMenuItem", "sectionHeader"): return item(flagged: "isSectionHeader")
    case ("UIDeferredMenuElement", "uncached"): return construct(type.name, arguments)
    case ("Binding", "constant"): return arguments.unlabeled
    default: return images.staticMember(access, of: type)
    }
  }

  /// Guesses that a property named `menu` or `submenu` on one of AppKit's classes is an `NSMenu`.
  /// Returns nil for any other property.
  func type(ofOutsideProperty access: Access) -> TypeUse? {
    guard settings.platform == .macos, !access.isCall, ["menu", "submenu"].contains(access.name)
    else { return nil }
    return cursor.typeUse(named: "NSMenu")
  }

  /// Makes a `UIContextMenuConfiguration`. Its provider is run at once, so that the menu is marked
  /// as a context menu, whichever function makes it.
  private func contextMenuConfiguration(_ arguments: [Argument]) -> Value {
    let configuration = make.unknown("configuration")
    let provider = arguments["actionProvider"] ?? arguments.trailing ?? .nothing
    let menu = calls.call(provider, with: [make.runtimeValue("suggestedActions")])

    for alternative in menu.alternatives { alternative.value.object?.role = .contextMenu }
    memory.properties[configuration.key + ".menu"] = menu
    return .unknown(configuration)
  }

  // MARK: Noting

  func noteMenu(_ object: Object) {
    log.menus.append(RunLog.MenuSite(object: object, entryCall: currentEntryCall))
  }

  /// The entry's call that led to the code being run, or nil in the entry's own code.
  private var currentEntryCall: RunCursor.EntryCall? { cursor.isInEntry ? nil : cursor.entryCall }

  /// Credits an object to the code that called the app's own initializer, such as a convenience
  /// initializer of `NSMenu`. Each caller then has its own menu.
  func attributeToCaller(_ made: Value) {
    for object in made.alternatives.compactMap(\.value.object) {
      object.attribute(to: cursor.here)
      for index in log.menus.indices where log.menus[index].object === object {
        log.menus[index].entryCall = currentEntryCall
      }
    }
  }

  func noteChange(of field: String, in object: Object) {
    if cursor.isInEntry, field == "items" || field == "children" {
      log.changedMenus.insert(object.serial)
    }
    if Self.undrawnProperties.contains(field), let value = object.fields[field], !value.isNothing {
      noteUnreadChange(to: object, "a scene cannot show the '\(field)' that is set here")
    }
  }

  func noteUnreadChange(to object: Object, _ message: String) {
    let problem = Problem(message, hint: "the scene is drawn without it", at: cursor.here.place)
    if !object.unreadChanges.contains(problem) { object.unreadChanges.append(problem) }
  }

  /// Takes note when a menu, or the order of its rows, is assigned to a property of an unknown
  /// owner such as a button.
  func noteHandover(of value: Value, asProperty name: String, of owner: String) {
    switch name {
    case "preferredMenuElementOrder": requestOrder(value, for: .control(owner))
    case "mainMenu", "windowsMenu", "helpMenu": value.object?.role = .mainMenu
    case "additionalOverflowItems": if let element = value.object { noteMenu(element) }
    case "menuItems" where value.elements?.first?.value.object?.frameworkType == "UIMenuItem":
      // `UIMenuController` puts the app's items after the system's own.
      let menu = makeObject("UIMenu", [Argument(label: "children", value: value)])
      menu.role = .editMenu
      menu.fields["hasStandardActions"] = .bool(.always)
    default: break
    }
  }

  func requestOrder(_ value: Value, for target: RunLog.OrderRequest.Target) {
    guard let order = value.firstAlternative.caseName.flatMap(AppMenu.Order.init) else {
      return
    }
    log.orderRequests.append(RunLog.OrderRequest(order: order, target: target))
  }
}
