import PlatterAssets
import PlatterBatch
import PlatterCore
import PlatterScene

/// Finds the icons that a scene can use, and draws each on a small tile for the editor's web page.
struct IconPicker {
  /// The scene that is being edited.
  private let draft: Draft
  /// An empty scene the size of a tile. It has the same icon folders and assets as `draft`.
  private var tile = Scene()

  /// Every icon in the list is drawn again on each keystroke, so the list stops after a few
  /// screenfuls.
  private static let mostIconsShown = 72
  /// In points.
  private static let tileSize = Size(32, 32)

  /// What the picker offers before anything is typed.
  private static let commonIcons = """
    doc.on.doc square.and.arrow.up trash pencil arrowshape.turn.up.left arrowshape.turn.up.right \
    star heart pin bookmark flag tag folder archivebox link safari eye eye.slash bell bell.slash \
    plus.square.on.square square.and.arrow.down info.circle checkmark.circle ellipsis.circle \
    person.crop.circle envelope magnifyingglass scissors doc.on.clipboard lock clock photo play \
    exclamationmark.bubble gearshape
    """.split(separator: " ").map(String.init)

  init(for draft: Draft, in appearance: Appearance) {
    self.draft = draft
    tile.device = Device(size: Self.tileSize, scale: 2)
    tile.statusBar = .hidden
    tile.appearance = appearance

    // A scene with an error still has the built-in icons.
    guard let scene = try? draft.resolved().scene else { return }
    tile.iconFolders = scene.iconFolders
    tile.assets = scene.assets
  }

  /// The names that match, best first. The scene's own icons come before the built-in ones.
  func names(matching word: String) -> [String] {
    let own = IconNames.own(in: tile, files: draft.files)
    guard !word.allSatisfy(\.isWhitespace) else { return own + Self.commonIcons }
    return IconSearch.names(matching: word, own: own)
  }

  /// The first `mostIconsShown` icons as PNGs in Base64, and the total number of names. An icon
  /// that cannot be drawn is left out.
  func pictures(of names: [String]) -> JSON {
    let icons = names.prefix(Self.mostIconsShown).compactMap { name -> JSON? in
      guard let png = try? png(ofIcon: name) else { return nil }
      return ["name": .string(name), "png": .string(png.base64)]
    }
    return ["icons": .array(icons), "total": JSON(names.count)]
  }

  private func png(ofIcon name: String) throws(Failure) -> [UInt8] {
    let icon = Icon(name, from: Paths.folder(of: draft.path))
    var scene = tile
    scene.screen = View(.icon(icon))
    return try draft.engine.bytes(of: draft.engine.prepare(scene), as: .png)
  }
}
