/// Translates Objective-C names to Swift, for Apple's menu API and for related calls, such as those
/// of images and arrays. Only the names that the general rules in `SwiftNaming` would get wrong are
/// listed.
enum FrameworkNames {
  /// A constant as Swift writes it. Without a type it is an implicit member, such as
  /// `.destructive`.
  struct Constant {
    var type: String?
    var name: String
  }

  /// Each of these macros becomes a call of Swift's `NSLocalizedString`, with these labels.
  static let localizingMacros: [String: [String?]] = [
    "NSLocalizedString": [nil, "comment"],
    "NSLocalizedStringFromTable": [nil, "tableName", "comment"],
    "NSLocalizedStringFromTableInBundle": [nil, "tableName", "bundle", "comment"],
    "NSLocalizedStringWithDefaultValue": [nil, "tableName", "bundle", "value", "comment"],
  ]

  // MARK: Methods

  /// The Swift name of each selector that means the same on any receiver.
  private static let methods = names([
    // NSMenu and NSPopUpButton
    "addItem:": "addItem(_:)",
    "addItemWithTitle:": "addItem(withTitle:)",
    "addItemWithTitle:action:keyEquivalent:": "addItem(withTitle:action:keyEquivalent:)",
    "addItemsWithTitles:": "addItems(withTitles:)",
    "insertItem:atIndex:": "insertItem(_:at:)",
    "insertItemWithTitle:atIndex:": "insertItem(withTitle:at:)",
    "insertItemWithTitle:action:keyEquivalent:atIndex:":
      "insertItem(withTitle:action:keyEquivalent:at:)",
    "itemAtIndex:": "item(at:)",
    "itemWithTag:": "item(withTag:)",
    "itemWithTitle:": "item(withTitle:)",
    "indexOfItem:": "index(of:)",
    "removeItemAtIndex:": "removeItem(at:)",
    "removeAllItems": "removeAllItems()",
    "setSubmenu:forItem:": "setSubmenu(_:for:)",
    "popUpMenuPositioningItem:atLocation:inView:": "popUp(positioning:at:in:)",

    // UIMenu and UIMenuBuilder
    "menuByReplacingChildren:": "replacingChildren(_:)",
    "insertChildMenu:atStartOfMenuForIdentifier:": "insertChild(_:atStartOfMenu:)",
    "insertChildMenu:atEndOfMenuForIdentifier:": "insertChild(_:atEndOfMenu:)",
    "insertSiblingMenu:beforeMenuForIdentifier:": "insertSibling(_:beforeMenu:)",
    "insertSiblingMenu:afterMenuForIdentifier:": "insertSibling(_:afterMenu:)",

    // Images
    "imageWithTintColor:": "withTintColor(_:)",
    "imageWithTintColor:renderingMode:": "withTintColor(_:renderingMode:)",
    "imageWithRenderingMode:": "withRenderingMode(_:)",
    "imageWithConfiguration:": "withConfiguration(_:)",
    "imageWithSymbolConfiguration:": "withSymbolConfiguration(_:)",
    "imageByApplyingSymbolConfiguration:": "applyingSymbolConfiguration(_:)",

    // Arrays
    "addObject:": "append(_:)",
    "addObjectsFromArray:": "append(contentsOf:)",
    "insertObject:atIndex:": "insert(_:at:)",
    "removeObject:": "remove(_:)",
    "removeObjectAtIndex:": "remove(at:)",
    "removeLastObject": "removeLast()",
    "removeAllObjects": "removeAll()",
    "containsObject:": "contains(_:)",
    "componentsJoinedByString:": "joined(separator:)",
    "reverseObjectEnumerator": "reversed()",

    // Strings
    "appendString:": "append(_:)",
    "containsString:": "contains(_:)",
    "uppercaseString": "uppercased()",
    "lowercaseString": "lowercased()",
    "stringByReplacingOccurrencesOfString:withString:": "replacingOccurrences(of:with:)",
    "localizedStringWithFormat:": "localizedStringWithFormat(_:)",
    "localizedStringForKey:": "localizedString(forKey:)",
    "localizedStringForKey:value:table:": "localizedString(forKey:value:table:)",
  ])

  /// The methods that belong to a particular class. Each key is the class's name, a space and the
  /// selector.
  private static let classMethods = names([
    "NSMenuItem separatorItem": "separator()",
    "NSMenuItem sectionHeaderWithTitle:": "sectionHeader(title:)",
    "UIDeferredMenuElement elementWithProvider:": "init(_:)",
    "UIDeferredMenuElement elementWithUncachedProvider:": "uncached(_:)",
    "UIImage systemImageNamed:": "init(systemName:)",
    "UIImage systemImageNamed:withConfiguration:": "init(systemName:withConfiguration:)",
    "UIImage systemImageNamed:compatibleWithTraitCollection:": "init(systemName:compatibleWith:)",
    "UIImage systemImageNamed:variableValue:withConfiguration:":
      "init(systemName:variableValue:configuration:)",
    "NSBundle mainBundle": "main",
    "NSBundle bundleForClass:": "init(for:)",
  ])

  private static func names(_ spellings: [String: String]) -> [String: SwiftName] {
    spellings.compactMapValues(SwiftName.init(spelling:))
  }

  static func method(_ selector: MessageSelector, ofClass className: String? = nil) -> SwiftName? {
    guard let className else { return methods[selector.text] }

    // `[UIColor systemRedColor]` is `UIColor.systemRed`.
    let isColorClass = className == "UIColor" || className == "NSColor"
    if isColorClass, selector.text.hasSuffix("Color") {
      return SwiftName(base: String(selector.text.dropLast("Color".count)), labels: nil)
    }
    return classMethods[className + " " + selector.text] ?? methods[selector.text]
  }

  /// The start of each selector, up to its first colon, whose method has one of these `names` in
  /// Swift. A search for these words finds the calls in Objective-C. For `addItem` they include
  /// "addItem" and "addItemWithTitle".
  static func selectorStarts(spelled names: Set<String>) -> [String] {
    let matching = methods.filter { names.contains($0.value.base) }
    return matching.keys.map { selector in String(selector.prefix { $0 != ":" }) }
  }

  // MARK: Properties

  private static let properties = [
    "enabled": "isEnabled", "hidden": "isHidden", "alternate": "isAlternate", "itemArray": "items",
    "allKeys": "keys", "allValues": "values", "firstObject": "first", "lastObject": "last",
    "capitalizedString": "capitalized",
    "localizedCapitalizedString": "localizedCapitalized",
    "localizedUppercaseString": "localizedUppercase",
    "localizedLowercaseString": "localizedLowercase",
  ]

  /// The properties that decide how a menu looks. A message that gets or sets one of these means
  /// the property, even if some class of the app has a method of that name.
  static let menuProperties: Set = [
    "title", "attributedTitle", "subtitle", "image", "state", "attributes", "isEnabled", "isHidden",
    "isAlternate", "keyEquivalent", "keyEquivalentModifierMask", "submenu", "menu", "items", "view",
    "action", "target", "delegate", "autoenablesItems",
  ]

  /// A property's name in Swift. The app's own properties are renamed in the same way, so that a
  /// name means the same everywhere.
  static func property(_ name: String) -> String {
    properties[name] ?? name.withLowercaseFirstWord
  }

  // MARK: Constants

  /// What the members of each enumeration or set of options start with.
  private static let constantPrefixes = [
    "UIMenuOptions", "UIMenuElementAttributes", "UIMenuElementState", "UIMenuElementSize",
    "UIContextMenuConfigurationElementOrder", "UIImageRenderingMode", "UIKeyModifier",
    "UIUserInterfaceIdiom", "NSControlStateValue", "NSEventModifierFlag",
    "NSMenuPresentationStyle",
  ]

  /// The names from before macOS 10.12, which old code still has.
  private static let oldConstants = [
    "NSOnState": "on", "NSOffState": "off", "NSMixedState": "mixed", "NSCommandKeyMask": "command",
    "NSAlternateKeyMask": "option", "NSShiftKeyMask": "shift", "NSControlKeyMask": "control",
  ]

  static func constant(_ name: String) -> Constant? {
    if let old = oldConstants[name] { return Constant(name: old) }

    func rest(after prefix: String) -> String? {
      guard name.hasPrefix(prefix), name != prefix else { return nil }
      return String(name.dropFirst(prefix.count))
    }
    if let key = rest(after: "UIKeyInput") {
      return Constant(type: "UIKeyCommand", name: "input" + key)
    }
    if let image = rest(after: "NSImageName") {
      return Constant(type: "NSImage", name: image.withLowercaseFirstWord + "Name")
    }

    let member = constantPrefixes.lazy.compactMap(rest).first
    return member.map { Constant(name: $0.withLowercaseFirstWord) }
  }
}
