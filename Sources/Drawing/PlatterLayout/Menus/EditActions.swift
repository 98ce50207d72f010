import PlatterCore
import PlatterScene

/// The sections of the standard edit actions. They show when the menu is a list, and not when it is
/// a horizontal bar.
private enum ActionSection {
  case clipboard, editing, format, lookUp, share, writingDirection
}

extension Scene {
  /// Only this many unused actions are checked for misspelling, since the search for a similar name
  /// is slow. A real scene has far fewer.
  private static let mostCheckedActions = 100

  /// Every standard edit action, in the order that the system version `look` has. A *responder* is
  /// an object of the app that lists the actions it can perform. `MenuTree` later drops each action
  /// that no responder performs.
  func standardEntries(look: Look) -> [MenuEntry] {
    let bar = effectivePresentation == .edit ? look.editBar : nil

    var sections: [MenuSection] = []
    var currentSection: ActionSection?
    for action in bar?.order ?? StandardAction.allCases {
      if action.section != currentSection {
        // When a bar is expanded, Cut, Copy and Paste stand side by side at its top.
        let isSideBySide = action.section == .clipboard && bar != nil
        sections.append(MenuSection([], size: isSideBySide ? .medium : .large))
        currentSection = action.section
      }
      sections[sections.count - 1].entries.append(.item(item(for: action, look: look)))
    }
    return sections.map(MenuEntry.section)
  }

  private func item(for action: StandardAction, look: Look) -> MenuItem {
    var item = MenuItem(actionTitles[action] ?? action.title(locale: locale))
    item.writtenTitle = action.englishTitle
    item.id = action.rawValue
    item.action = action.rawValue
    item.isDestructive = action == .delete
    if look.menu.standardActionsHaveIcons {
      item.icon = Icon(.named(Icon.symbolPrefix + action.symbolName))
    }
    return item
  }

  /// Warns of actions that a responder lists but no item uses, in two cases: the action seems
  /// misspelled, or it is a standard action that would show in an edit menu. Any other unused action
  /// is normal, since a responder may serve several menus.
  func unusedActionWarnings(isEditing: Bool) -> [Diagnostic] {
    guard !responders.isEmpty else { return [] }

    let ownActions = Self.actions(in: menu.entries)
    let standardActions = StandardAction.allCases.map(\.rawValue)
    // An action's key is its name in a form that is the same for all its accepted spellings.
    let ownKeys = Set(ownActions.map(StandardAction.key(of:)))
    let standardKeys = Set(standardActions.map(StandardAction.key(of:)))
    // The actions that no responder performs. These are the candidates for what a misspelled action
    // was meant to be.
    lazy var unanswered = (ownActions + standardActions).filter { action in
      responders.firstIndex(performing: action) == nil
    }

    var warnings: [Diagnostic] = []
    var checked = 0
    for responder in responders {
      for action in responder.can where !ownKeys.contains(StandardAction.key(of: action)) {
        checked += 1
        guard checked <= Self.mostCheckedActions else { return warnings }

        let name = Names.quoted(action)
        if standardKeys.contains(StandardAction.key(of: action)) {
          // A menu with actions of its own was probably not meant to be an edit menu.
          guard !isEditing, ownActions.isEmpty else { continue }
          warnings.append(
            Warning.unusedAction(
              "the standard action \(name) shows only in an edit menu",
              hint: "add 'presentation: edit'",
              at: responder.position))
        } else if let suggestion = Names.suggestion(for: action, in: unanswered) {
          warnings.append(
            Warning.unusedAction(
              "no item has the action \(name)", hint: suggestion, at: responder.position))
        }
      }
    }
    return warnings
  }

  /// The actions of the entries, including those within their sections and submenus.
  private static func actions(in entries: [MenuEntry]) -> [String] {
    var names: [String] = []
    for entry in entries {
      if case .item(let item) = entry, let action = item.action { names.append(action) }
      names += actions(in: entry.branches)
    }
    return names
  }
}

extension StandardAction {
  fileprivate var section: ActionSection {
    switch self {
    case .cut, .copy, .paste: .clipboard
    case .delete, .select, .selectAll, .replace: .editing
    case .bold, .italic, .underline: .format
    case .lookUp, .translate, .searchWeb: .lookUp
    case .share: .share
    case .makeTextWritingDirectionLeftToRight, .makeTextWritingDirectionRightToLeft:
      .writingDirection
    }
  }

  fileprivate var symbolName: String {
    switch self {
    case .cut: "scissors"
    case .copy: "doc.on.doc"
    case .paste: "doc.on.clipboard"
    case .delete: "trash"
    case .select: "selection.pin.in.out"
    case .selectAll: "text.justify"
    case .replace: "arrow.2.squarepath"
    case .bold: "bold"
    case .italic: "italic"
    case .underline: "underline"
    case .lookUp: "text.page.badge.magnifyingglass"
    case .translate: "translate"
    case .searchWeb: "magnifyingglass.circle"
    case .share: "square.and.arrow.up"
    case .makeTextWritingDirectionLeftToRight: "text.alignleft"
    case .makeTextWritingDirectionRightToLeft: "text.alignright"
    }
  }
}
