/// Guesses whether some code makes menus, from its words alone. It is used on code that the source
/// reader will not interpret, such as an inactive `#if` branch, so that a menu in that code can be
/// reported.
enum MenuCode {
  static let swiftUIMenus: Set = [
    "contextMenu", "toolbarTitleMenu", "Menu", "CommandMenu", "CommandGroup", "MenuBarExtra",
  ]

  private static let swiftUIMenuWords = WordSet(swiftUIMenus)
  private static let menuClasses = WordSet(["UIMenu", "NSMenu", "NSMenuItem", "addItemWithTitle"])
  private static let rowClasses = WordSet([
    "UIAction", "UICommand", "UIKeyCommand", "UIMenuElement", "UIDeferredMenuElement",
  ])
  private static let rowViews = WordSet([
    "Button", "Toggle", "Picker", "Link", "ShareLink", "NavigationLink", "Section", "ControlGroup",
  ])
  private static let additions = WordSet([
    "append", "insert", "addItem", "insertItem", "addObject", "addObjectsFromArray", "insertObject",
  ])

  private static let reactNativeModules = ["react-native", "zeego", "expo-router", "@expo/ui"]
  private static let reactNativeTags = WordSet([
    "ContextMenu", "ContextMenuView", "ContextMenuButton", "DropdownMenu", "MenuView", "Menu",
  ])
  private static let flutterWidgets = WordSet([
    "CupertinoContextMenu", "CupertinoMenuAnchor", "PopupMenuButton", "showMenu", "MenuAnchor",
    "PlatformMenuBar", "PullDownButton", "showPullDownMenu", "ContextMenuWidget",
    "ContextMenuButtonItem",
  ])

  /// The function or property around an `#if`. It caches which words its code has, so that the code
  /// is searched only once, however many `#if`s are in it.
  final class Surroundings {
    let span: Span
    fileprivate lazy var hasSwiftUIMenu = span.mentions(swiftUIMenuWords)
    fileprivate lazy var hasMenuObjects = span.mentions(menuClasses) || span.mentions(rowClasses)

    init(_ span: Span) { self.span = span }
  }

  /// The first place at which Swift or Objective-C makes a menu.
  static func firstMenu(in code: Span) -> Span? {
    code.firstWord { scanner in
      if menuClasses.contains(scanner) { return true }

      // A SwiftUI menu has arguments or content, which tells it from a plain word such as "Menu".
      let isCalled = scanner.after == UInt8(ascii: "(") || scanner.after == UInt8(ascii: "{")
      return isCalled && swiftUIMenuWords.contains(scanner)
    }
  }

  /// Whether some code makes a menu, or rows for one.
  ///
  /// - Parameters:
  ///   - member: The function or property around the code, if it is being followed for a menu.
  ///   - isInMenu: Whether the code is in the content of a SwiftUI menu.
  static func changesMenu(_ code: Span, in member: Surroundings?, isInMenu: Bool = false) -> Bool {
    if isInMenu { return !code.range.isEmpty }
    if firstMenu(in: code) != nil { return true }
    guard let member else { return false }

    if code.mentions(rowClasses) { return true }
    // If the view has a menu of its own, a button outside that menu belongs to the screen. If it
    // has none, the whole view is the content of a menu elsewhere.
    if code.mentions(rowViews) { return !member.hasSwiftUIMenu }
    return code.mentions(additions) && member.hasMenuObjects
  }

  /// The first menu component in a JavaScript or TypeScript file of a React Native app.
  static func firstReactNativeMenu(in file: SourceFile) -> Span? {
    let tag = file.whole.firstWord { scanner in
      // The menu of an Expo Router link is written `<Link.Menu>`.
      let isTag = scanner.before == UInt8(ascii: "<") || scanner.follows("<Link.")
      return isTag && reactNativeTags.contains(scanner)
    }
    guard tag != nil, reactNativeModules.contains(where: file.bytes.holds) else { return nil }
    return tag
  }

  /// The first menu widget in a Dart file.
  static func firstFlutterMenu(in file: SourceFile) -> Span? {
    file.whole.firstWord(where: flutterWidgets.contains)
  }
}

extension Span {
  fileprivate func mentions(_ words: WordSet) -> Bool {
    firstWord(where: words.contains) != nil
  }

  fileprivate func firstWord(where isWanted: (WordScanner) -> Bool) -> Span? {
    let range = range.clamped(to: file.bytes.indices)

    var found: Int?
    WordScanner.scan(file.bytes[range]) { scanner in
      if found == nil, isWanted(scanner) { found = range.lowerBound + scanner.start }
    }
    return found.map { Span(file: file, range: $0..<$0) }
  }
}
