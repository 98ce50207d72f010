import PlatterCore

/// An item, a section or a divider of a menu, however the scene writes it.
struct WrittenEntry {
  enum Kind: String {
    case item, section, divider
  }

  let value: SceneValue
  let kind: Kind

  /// The path of the menu's top-level list of entries.
  static let topList: ValuePath = ["menu", "items"]

  init(_ value: SceneValue) {
    self.value = value
    if value.node.isDivider {
      kind = .divider
    } else {
      kind = value["section"] == nil ? .item : .section
    }
  }

  /// The top-level entries of the menu in `layer`, which is a scene or one of its `overrides`.
  static func top(of layer: SceneValue) -> [WrittenEntry] {
    (layer.value(at: topList)?.elements ?? []).map(WrittenEntry.init)
  }

  var path: ValuePath { value.path }

  /// The place after this entry's last child. An item need not have a list of children yet.
  var endOfChildren: ValuePath { path + [childKey, .index(children.count)] }

  var children: [WrittenEntry] {
    (value.value(at: [childKey])?.elements ?? []).map(WrittenEntry.init)
  }

  var isSubmenu: Bool { kind == .item && value["items"] != nil }

  private var childKey: ValueStep { kind == .section ? "section" : "items" }
}
