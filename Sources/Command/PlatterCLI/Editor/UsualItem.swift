import PlatterAssets
import PlatterCore
import PlatterFiles

/// How menus usually show an item with a certain title: its icon, and whether it is red.
struct UsualItem {
  let icon: String
  let isDestructive: Bool

  init?(title: String) {
    guard title != SceneEdit.newTitle, let meaning = IconSearch.meaning(ofTitle: title) else {
      return nil
    }
    icon = meaning.icon
    isDestructive = meaning.isDestructive
  }

  init?(at item: ValuePath, in editor: SceneEditor) {
    self.init(title: editor.originalWords(at: item + ["title"]) ?? "")
  }

  /// The icon or colour that the editor suggests for the selected item. Null if it lacks neither.
  static func offer(for item: ValuePath, in editor: SceneEditor) -> JSON {
    guard editor.items.contains(item), let usual = UsualItem(at: item, in: editor) else {
      return .null
    }
    let lacksIcon = editor.value(at: item + ["icon"]) == nil
    let lacksRed = usual.isDestructive && editor.value(at: item + ["destructive"]) == nil
    guard lacksIcon || lacksRed else { return .null }

    return ["icon": JSON(lacksIcon ? usual.icon : nil), "isDestructive": .bool(lacksRed)]
  }

  /// The edits that give a retitled item the usual icon and colour for its new title. The user's
  /// own choices are kept. So an icon is set only if the item had the usual icon of its old title,
  /// or if it is a new item whose siblings have icons.
  static func edits(retitling item: ValuePath, as title: String, in editor: SceneEditor)
    -> [SceneEdit]
  {
    guard editor.items.contains(item), let usual = UsualItem(title: title) else { return [] }

    let iconPath = item + ["icon"]
    let redPath = item + ["destructive"]
    let icon = editor.value(at: iconPath)
    let old = UsualItem(at: item, in: editor)

    let isNew = editor.originalWords(at: item + ["title"]) == SceneEdit.newTitle
    let hadUsualIcon = old != nil && icon?.asString == old?.icon
    let isAmongIcons = editor.items.contains { sibling in
      sibling.dropLast() == item.dropLast() && editor.value(at: sibling + ["icon"]) != nil
    }

    var edits: [SceneEdit] = []
    if hadUsualIcon || (isNew && icon == nil && isAmongIcons) {
      edits.append(.set(iconPath, to: .string(usual.icon)))
    }

    let isRed = editor.value(at: redPath)?.isTrue == true
    let hadUsualColor = isRed == (old?.isDestructive == true)
    if isNew || hadUsualIcon, hadUsualColor, usual.isDestructive != isRed {
      edits.append(usual.isDestructive ? .set(redPath, to: .bool(true)) : .remove(redPath))
    }
    return edits
  }
}
