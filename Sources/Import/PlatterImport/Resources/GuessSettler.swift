import PlatterAppMenus
import PlatterCore
import PlatterScene

/// Checks the source reader's guesses against the app's string tables and asset catalogs.
///
/// The reader opens no resources, so it can only guess that `tr("share")` looks up the key "share".
/// A guess that the resources confirm is kept. Any other becomes a problem of the menu, or a
/// sample, which is a placeholder for data that only the running app has.
struct GuessSettler {
  let tables: AppTables
  let icons: AppIcons

  func settled(_ menu: AppMenu) -> AppMenu {
    var problems: [Problem] = []
    var result = menu
    result.title = menu.title.map { settled($0, at: menu.place, &problems) }
    result.entries = menu.entries.map { settled($0, &problems) }
    result.problems += problems
    return result
  }

  private func settled(_ entry: Entry, _ problems: inout [Problem]) -> Entry {
    var result = entry
    result.title = entry.title.map { settled($0, at: entry.place, &problems) }
    result.subtitle = entry.subtitle.map { settled($0, at: entry.place, &problems) }
    result.entries = entry.entries.map { settled($0, &problems) }

    if case .generatedName(let name)? = entry.icon,
      icons.asset(for: entry.icon, near: entry.place.path) == nil
    {
      problems.append(
        Problem(
          "cannot read the image '\(name)': its code is not at hand, and no asset has such a name",
          hint: "the scene has a dashed circle in its place", at: entry.place))
    }

    if case .constant(let name)? = entry.shortcut?.key, entry.shortcut.flatMap(Shortcut.init) == nil
    {
      problems.append(
        Problem(
          "cannot read the shortcut '\(name)': its code is not at hand",
          hint: "the scene is drawn without it", at: entry.place))
    }
    return result
  }

  private func settled(_ title: Title, at place: SourcePlace, _ problems: inout [Problem]) -> Title
  {
    let parts = title.parts.map { part -> Title.Part in
      switch part {
      case .text, .sample, .unread: part
      case .key(let key): settled(key, at: place, &problems)
      case .cased(let casing, let inner): .cased(casing, settled(inner, at: place, &problems))
      case .format(let format, let arguments):
        .format(format, arguments: arguments.map { settled($0, at: place, &problems) })
      }
    }
    return Title(parts)
  }

  private func settled(_ key: Title.Key, at place: SourcePlace, _ problems: inout [Problem])
    -> Title.Part
  {
    switch key.basis {
    case .sample(let name) where tables.match(for: key, near: place.path) == nil:
      return .sample(name)
    case .unreadCode(let code) where tables.match(for: key, near: place.path) == nil:
      problems.append(
        Problem(
          "cannot read the title '\(code)': its code is not at hand, and no table has such a key",
          hint: "if it looks a key up, add the key, or name it under 'localizers' in .platter.yaml",
          at: place))
      return .unread
    default:
      var result = key
      result.arguments = key.arguments.map { settled($0, at: place, &problems) }
      return .key(result)
    }
  }
}

extension Shortcut {
  /// Nil for a key that a menu cannot show.
  init?(_ keystroke: Keystroke) {
    guard let key = Self.sign(of: keystroke.key) else { return nil }
    let modifiers = keystroke.modifiers.map { modifier -> Modifier in
      switch modifier {
      case .control: .control
      case .option: .option
      case .shift: .shift
      case .command: .command
      }
    }
    self.init(modifiers: Set(modifiers), key: key)
  }

  /// The key as a menu shows it, such as "K" or an arrow.
  private static func sign(of key: Keystroke.Key) -> String? {
    switch key {
    case .constant(let name):
      return NamedKey.all.first { $0.swiftUIName == name || $0.uiKitName == name }?.sign
    case .character(let text):
      if let named = NamedKey.all.first(where: { $0.characters.contains(text) }) {
        return named.sign
      }

      let category = text.unicodeScalars.first?.properties.generalCategory
      let isVisible = category != .control && category != .privateUse
      guard text.count == 1, isVisible, Modifier(rawValue: text) == nil else { return nil }
      // A letter such as "ß" would become two in upper case, so it stays as it is.
      return text.uppercased().count == 1 ? text.uppercased() : text
    }
  }
}
