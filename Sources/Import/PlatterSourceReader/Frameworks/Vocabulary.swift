/// The names in Apple's frameworks that the source reader looks for in an app's source, to find its
/// menus.
enum Vocabulary {
  // MARK: UIKit and AppKit

  static let menuClasses: Set = [
    "UIMenu", "UIAction", "UICommand", "UIKeyCommand", "UIDeferredMenuElement", "UIMenuElement",
    "UIMenuItem", "NSMenu", "NSMenuItem",
  ]

  // MARK: SwiftUI

  /// Views that open a menu of their content.
  static let menuViews: Set = [
    "Menu", "CommandMenu", "CommandGroup", "ToolbarTitleMenu", "ToolbarOverflowMenu",
    "MenuBarExtra",
  ]
  /// Modifiers that make a menu of their content, and the view that each stands for.
  static let menuModifiers = [
    "contextMenu": "contextMenu", "toolbarTitleMenu": "ToolbarTitleMenu",
    "toolbarOverflowMenu": "ToolbarOverflowMenu",
  ]
  /// The argument labels of those modifiers. A call with any other label must be to the app's own
  /// function.
  static let menuModifierLabels: Set = [
    "menuItems", "preview", "forSelectionType", "menu", "primaryAction", "content",
  ]
  /// Views that add nothing to their content in a menu.
  static let containers: Set = [
    "Group", "AnyView", "VStack", "HStack", "ZStack", "LazyVStack", "LazyHStack", "ViewThatFits",
    "EmptyView", "Spacer", "TupleView", "ContextMenu",
  ]
  /// Views that arrange the rows of their content.
  static let groupings: Set = ["Section", "Picker", "ControlGroup", "ForEach"]
  /// Views that are one row.
  static let controls: Set = [
    "Button", "Toggle", "Link", "ShareLink", "NavigationLink", "PhotosPicker", "SettingsLink",
    "PasteButton", "EditButton", "RenameButton",
  ]
  static let views = Set(
    [menuViews, containers, groupings, controls, ["Text", "Label", "Divider"]].joined())
  /// With the placement `secondaryAction`, these are rows of the toolbar's overflow menu on iOS.
  static let toolbarItems: Set = ["ToolbarItem", "ToolbarItemGroup"]
  /// What a `body` or another builder of views returns.
  static let viewTypes: Set = [
    "View", "Commands", "Scene", "ToolbarContent", "CustomizableToolbarContent", "AnyView",
  ]

  // MARK: All frameworks

  /// Calls that make a menu.
  static let menuMakers = menuViews.union(menuModifiers.keys).union(["UIMenu", "NSMenu"])
  static let imageTypes: Set = ["Image", "UIImage", "NSImage"]
  /// The types that treat a string literal as a key of a string table.
  static let localizedTypes: Set = [
    "LocalizedStringKey", "LocalizedStringResource", "String.LocalizationValue",
    "LocalizationValue",
  ]
  /// The labels of the frameworks' initializers. A call with any other must be the app's own.
  static let initializerLabels: Set = [
    "title", "subtitle", "image", "systemImage", "systemName", "named", "role", "action", "label",
    "content", "header", "footer", "isOn", "selection", "id", "item", "destination", "verbatim",
    "bundle", "comment", "tableName", "identifier", "options", "children", "attributes", "state",
    "handler", "keyEquivalent", "format", "localized", "describing", "systemSymbolName",
    "accessibilityDescription", "primaryAction",
  ]
  /// The macros of the language and of Foundation. Their results are never titles.
  static let systemMacros: Set = [
    "selector", "keyPath", "bundle", "file", "fileID", "filePath", "function", "line", "Predicate",
  ]
}

extension TypeName {
  var holdsMenuObjects: Bool { names.contains(where: Vocabulary.menuClasses.contains) }
  /// Whether a value of it can be rows of a menu, in any framework.
  var holdsRows: Bool { holdsMenuObjects || names.contains(where: Vocabulary.viewTypes.contains) }
}

extension Member {
  var givesView: Bool { Vocabulary.viewTypes.contains(type?.name ?? "") }
}
