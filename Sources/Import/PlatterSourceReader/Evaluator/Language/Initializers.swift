import PlatterCore

/// Interprets calls of initializers, for the interpreter that finds an app's menus.
///
/// An outside type is one that the app uses but does not declare, such as `UIMenu`. The app can
/// still add initializers to it. The entry is the function being read.
struct Initializers: EvaluatorPart {
  let evaluator: Evaluator

  /// The type itself, or an instance of it if the access is a call.
  func use(_ type: NamedType, _ access: Access) -> Value {
    access.isCall ? construct(type, access) : .type(type)
  }

  /// The type that a capitalized name means.
  ///
  /// The app may declare a type with the name of one of SwiftUI's, such as `Section`, in a module
  /// that this file does not import. So the app's type is chosen only if the call suits it.
  func type(calledBy access: Access) -> NamedType {
    guard let own = symbols.appType(named: access.name, in: cursor.scope.context) else {
      return symbols.outside(access.name)
    }
    let sharesNameWithSwiftUI = Vocabulary.views.contains(access.name) || access.name == "Image"
    guard sharesNameWithSwiftUI, let arguments = access.arguments, let declaration = own.declaration
    else {
      return own
    }

    let takesArguments =
      initializer(of: own, for: access) != nil
      || Overloads.match(arguments, to: Self.memberwiseParameters(of: declaration)) != nil
    guard takesArguments else { return symbols.outside(access.name) }

    let hasOwnLabel = arguments.compactMap(\.label).contains(where: Self.isOwnLabel)
    let importsSwiftUI = cursor.file.bytes.holds("SwiftUI")
    let meansOwnType = symbols.isSubtype(own, of: "View") || hasOwnLabel || !importsSwiftUI
    return meansOwnType ? own : symbols.outside(access.name)
  }

  func construct(_ type: NamedType, _ access: Access) -> Value {
    guard let declaration = type.declaration else { return constructOutside(type, access) }
    if declaration.kind == .enum { return constructCase(of: type, access) }

    // For `class TabMenu: NSMenu` this is "NSMenu". It is nil for a type that is no menu or row.
    let frameworkType = symbols.lineage(of: type).map(\.name).first(
      where: Vocabulary.menuClasses.contains)
    let object = make.object(type, frameworkType: frameworkType)
    if frameworkType == "NSMenu" { noteSubclassMenu(object, access) }

    let made = initialize(object, as: type, access)
    if !cursor.isReadingRows { searchMenuWrapper(made, of: type) }
    return made
  }

  /// Runs a call of `self.init(…)` or `super.init(…)`.
  func delegate(_ access: Access, toSuperclass: Bool) -> Value {
    guard let variable = cursor.scope["self"], let owner = cursor.scope.context.owner else {
      return .nothing
    }
    if case .type(let type)? = variable.value { return construct(type, access) }

    let superclass = symbols.lineage(of: owner).dropFirst().first
    let type = toSuperclass ? (superclass ?? owner) : owner
    if let object = variable.value?.object, object.type.declaration != nil {
      assignments.assign(initialize(object, as: type, access), to: cursor.selfExpression)
    } else if !toSuperclass, variable.value?.unknown == nil {
      // In an enum, or in an extension of an outside type, `self.init(…)` makes `self`.
      assignments.assign(construct(type, access), to: cursor.selfExpression)
    }
    return .nothing
  }

  // MARK: Outside types

  private func constructOutside(_ type: NamedType, _ access: Access) -> Value {
    let arguments = access.arguments ?? []
    if let own = initializer(of: type, for: access), let function = own.function,
      isMeantByCall(own, arguments)
    {
      let made = calls.invoke(own, function, on: nil, access)
      menuObjects.attributeToCaller(made)
      return made
    }
    if let value = menuObjects.construct(type.name, arguments) { return value }
    if let value = strings.construct(type.name, arguments) { return value }

    // The name may also be that of a function, such as `LocalizedText("key")`.
    let named = Access(type.name, arguments)
    if let title = localization.byLocalizer(named, of: nil) { return title }
    missingCode.noteCall(access)

    // The type has nothing to do with menus, so the instance is an unknown that keeps its
    // arguments.
    var made = make.derived(from: make.unknown(type.shortName, key: type.name), nil, arguments)
    made.type = cursor.typeUse(named: type.name)
    made.madeAs = type.name
    made.arguments = arguments
    // A conversion such as `Int(rate)` is named after what it converts.
    if let source = access.firstValue?.unknown { made.words = source.words }
    return keyGuesses.guessing(.unknown(made), isResultOfMissing: named)
  }

  /// Whether a call means the app's initializer for an outside type, and not the framework's.
  private func isMeantByCall(_ initializer: Member, _ arguments: [Argument]) -> Bool {
    let owner = symbols.context(of: initializer).owner?.name ?? ""
    if arguments.contains(where: { Self.isForeign($0, to: owner) }) { return true }

    // A framework's initializer takes only a text or a closure as its unlabeled first argument.
    // Anything else there points to the app's own.
    guard let first = arguments.unlabeled, first.firstAlternative.title == nil,
      first.closure == nil, let type = initializer.function?.parameters.first?.type
    else { return false }
    let takesText = type.name == "String" || Vocabulary.localizedTypes.contains(type.name)
    guard !takesText, let score = overloads.score(of: arguments, for: initializer) else {
      return false
    }
    // A score above zero means that the arguments' types are known to suit the app's initializer.
    return score > 0
  }

  /// Whether none of the framework's own initializers takes such an argument.
  private static func isForeign(_ argument: Argument, to typeName: String) -> Bool {
    let isClosure = argument.value.closure != nil
    switch argument.label {
    case nil: return isClosure && ["NSMenu", "NSMenuItem", "UIMenu"].contains(typeName)
    case "icon": return !isClosure
    case let label?: return isOwnLabel(label)
    }
  }

  /// Whether no initializer of the frameworks has this label, so that it must be the app's own.
  private static func isOwnLabel(_ label: String) -> Bool {
    !Vocabulary.initializerLabels.contains(label)
  }

  // MARK: The app's types

  private func initializer(of type: NamedType, for access: Access) -> Member? {
    // The initializer that is running is left out, because `self.init(…)` in it means another one.
    let candidates = symbols.members("init", of: type, from: access.file ?? cursor.file)
      .filter { member in
        guard let function = member.function else { return false }
        return function.hasBody && function !== cursor.frame.function
      }
    return overloads.choose(among: candidates, Access("init", access.arguments ?? []))
  }

  private func initialize(_ object: Object, as type: NamedType, _ access: Access) -> Value {
    let arguments = access.arguments ?? []
    if let own = initializer(of: type, for: access), let function = own.function,
      type.declaration != nil || isMeantByCall(own, arguments)
    {
      return calls.invoke(own, function, on: .object(object), access)
    }
    if object.frameworkType != nil {
      menuObjects.configure(object, with: arguments)
    } else if let declaration = type.declaration {
      initializeMemberwise(
        object, declaration, Context(file: declaration.file, owner: type), arguments)
    }
    return .object(object)
  }

  private func initializeMemberwise(
    _ object: Object, _ declaration: TypeDeclaration, _ context: Context, _ arguments: [Argument]
  ) {
    let parameters = Self.memberwiseParameters(of: declaration)
    guard let positions = Overloads.match(arguments, to: parameters) else {
      // The arguments may go to a superclass outside the app, which could set any field. Marking
      // the object as shared stops its fields' initial values from being trusted.
      object.isShared = !arguments.isEmpty
      return
    }

    for (parameter, indices) in zip(parameters, positions) {
      guard let index = indices.first else { continue }
      var value = arguments[index].value
      if let builder = parameter.builder, let closure = value.closure {
        closure.builder = builder
        // `@ViewBuilder var content: Content` holds the view that the closure builds.
        if let type = parameter.type, !type.isFunction {
          value = swiftUI.view("Group", [Argument(value: value)])
        }
      }
      let type = parameter.type.map { TypeUse(name: $0, context: context) }
      object.fields[parameter.name] = types.stored(value, as: type)
    }
  }

  private static func memberwiseParameters(of declaration: TypeDeclaration) -> [Parameter] {
    declaration.storedProperties.compactMap { member in
      let hasInitialValue = member.function != nil
      if member.isLazy || (member.isConstant && hasInitialValue) { return nil }

      // `@Environment` and the like supply their own value, but a `@Binding` must be passed in.
      let isSetByPropertyWrapper = member.isWrapped && !member.attributes.contains("Binding")
      let hasDefault = hasInitialValue || isSetByPropertyWrapper || member.isDeclaredOptional
      return Parameter(
        label: member.name, name: member.name, type: member.type,
        defaultValue: hasDefault ? Expression(.other, member.span) : nil, builder: member.builder)
    }
  }

  /// Calls an enum's initializer, which is either the app's own or `init(rawValue:)`.
  private func constructCase(of type: NamedType, _ access: Access) -> Value {
    if let own = initializer(of: type, for: access), let function = own.function {
      return calls.invoke(own, function, on: nil, access)
    }
    guard let rawValue = access.arguments?["rawValue"] else { return make.runtimeValue() }

    return branches.each(rawValue) { rawValue in
      if let source = rawValue.unknown {
        var result = make.derived(from: source, nil, [Argument(value: .type(type))])
        result.type = source.isSample ? nil : cursor.typeUse(named: type.name)
        return .unknown(result)
      }
      let cases = (type.declaration?.cases ?? []).map { EnumCase(type: type, name: $0.name) }
      let match = cases.first { oneCase in
        budget.spend() && members.rawValue(of: oneCase).identity == rawValue.identity
      }
      return match.map(Value.enumCase) ?? .nothing
    }
  }

  /// Logs an instance of the app's subclass of `NSMenu`. If the subclass's initializer adds the
  /// rows, the menu is credited to that initializer, so that it is not found again for each caller.
  private func noteSubclassMenu(_ menu: Object, _ access: Access) {
    guard cursor.isInEntry, let own = initializer(of: menu.type, for: access),
      symbols.context(of: own).owner?.declaration != nil
    else { return menuObjects.noteMenu(menu) }

    let entryCall = RunCursor.EntryCall(
      span: cursor.here, callsMenuWrapper: marks.isMenuWrapper(own))
    log.menus.append(RunLog.MenuSite(object: menu, entryCall: entryCall))
  }

  /// If the view makes a menu of the content that it is given, as `MoreButton { rows }` might, runs
  /// its body to find that menu.
  private func searchMenuWrapper(_ view: Value, of type: NamedType) {
    for member in marks.menuWrappers[type.shortName] ?? []
    where member.name != "init" && symbols.context(of: member).owner === type {
      calls.invokeWithUnknowns(member, on: view)
    }
  }
}
