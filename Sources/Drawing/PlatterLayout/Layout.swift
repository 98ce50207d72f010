import PlatterCore
import PlatterPicture
import PlatterScene

// This module turns a scene into a `Layout`, which says where everything is. It draws nothing.
//
// 1. `Screenshots/` reads the device and the pressed thing from a screenshot, once, beforehand.
// 2. `Styles/` gives the `Look`, which holds the numbers of one version of the system.
// 3. `Views/` measures and places the screen's views, with `ReadyMade/` for lists, chats and such,
//    and `Chrome/` for an app's bars.
// 4. `Screen/` finds the *source* (the pressed thing) and draws the status bar and the selection.
//    `MenuBar/` draws a Mac's menu bar, whose open title is then the source.
// 5. `Overlay/` has `Menus/` measure the rows, and `Placement/` arrange the menu, the preview and
//    the accessories around the source.
//
// `Redaction/` hides the private parts of the screenshot and the views, before later steps use
// them. `Callouts/` and `Lint/` work on a finished layout. Lengths are points unless a comment says
// otherwise.

/// Where everything is, in points on the screen.
package struct Layout: Sendable {
  package let scene: Scene
  /// The scene's device, and what was detected in the scene's screenshot.
  package let reading: ScreenReading
  package let traits: Traits
  package let look: Look
  package let palette: ColorResolver
  package var screen: ViewBox
  package var statusBar: StatusBarLayout
  package var menuBar: MenuBarLayout?
  package var source: SourceLayout?
  /// The highlight and handles of an edit menu's text, or its caret.
  package var selection: [Node] = []
  package var preview: PreviewLayout?
  /// The root menu, then each open submenu. It is empty when there are no items.
  package var menus: [MenuLayout] = []
  /// The accessories that are visible.
  package var accessories: [AccessoryLayout] = []
  /// The area that menus keep within: the safe area minus the look's margins.
  package var limits = Rect.zero
  package var warnings: [Diagnostic] = []

  /// Every item, whether or not its submenu is open.
  let tree: MenuTree

  /// What was assumed about the screenshot. Unlike warnings, notes never fail a run.
  package var notes: [Diagnostic] { reading.notes }
  package var device: Device { traits.device }
  package var bounds: Rect { Rect(size: device.size) }

  /// Lays out a scene. Layouts that have the same screen and source can share one `reading`.
  package init(_ scene: Scene, reading: ScreenReading, assets: any Assets) throws(Failure) {
    let context = LayoutContext(scene, on: reading.device, assets: reading.redacted(assets))
    reading.warnings.forEach(context.warn)
    self.reading = reading
    traits = context.traits
    look = context.look
    palette = context.palette
    tree = MenuTree(scene, look: look, traits: traits)

    let builder = ViewBuilder(screenOf: context)
    let screenView = scene.screen ?? View(.box([]))
    let root = try builder.node(for: screenView)
    let placer = ViewPlacer(context: context, isOnScreen: true)
    let redactor = ViewRedactor(context: context)
    let screen = redactor.screen(try placer.place(root, in: builder.frame(ofScreen: screenView)))
    self.screen = screen
    statusBar = redactor.statusBar(StatusBarLayout(over: screen, context: context))

    let barMenu = try BarMenu(tree, context: context)
    let menuBar = barMenu.flatMap { MenuBarLayout($0, over: screen, context: context) }
    self.menuBar = menuBar

    func layOutSource() throws(Failure) -> SourceLayout? {
      guard let source = context.scene.source else {
        return try menuBar?.source(on: screen, reading: reading, context: context)
      }
      let placed = try SourceLayout(source, on: screen, reading: reading, context: context)
      return redactor.source(placed, on: screen)
    }
    var source = try layOutSource()
    if scene.reactions != nil {
      // Which side the reactions bar goes on depends on where the source is, so the source is laid
      // out first. Adding the bar may take away the source's platter, the panel behind it, so the
      // source is then laid out again.
      context.scene = scene.placingReactions(on: source, context: context)
      source = try layOutSource()
    }
    self.scene = context.scene
    self.source = source

    if let barMenu { context.scene.menu = barMenu.menu }
    let overlay = try Overlay(barMenu?.tree ?? tree, source: source, context: context)
    preview = overlay.preview
    menus = overlay.menus
    accessories = overlay.accessories
    limits = overlay.limits
    self.screen.markMessages(under: accessories, of: context.scene)
    selection = source?.selection(context: context) ?? []

    warnings = context.warnings
    warnings += menus.flatMap { $0.warnings(in: scene) }
    warnings += scene.unusedActionWarnings(isEditing: traits.isEditing)
  }

  /// The row of the item under a point. Nil in a menu that is dimmed under its submenu.
  package func row(at point: Point) -> RowLayout? {
    let topmost = menus.last { $0.visibleFrame.contains(point) }
    guard let menu = topmost else { return nil }
    let isUndimmed = menu.labelOpacity == 1
    guard isUndimmed else { return nil }

    return menu.rows.first { row in
      row.kind != .header && row.item != nil && menu.visibleFrame(of: row).contains(point)
    }
  }

  /// The serial of the item under the finger or pointer. A *serial* is a number that identifies an
  /// item within its scene.
  package var highlightedSerial: Int? {
    guard let name = scene.menu.highlight else { return nil }
    return try? item(named: name).serial
  }

  /// The item with this id or title, whether or not its submenu is open.
  package func item(named name: Located<String>) throws(Failure) -> (item: MenuItem, serial: Int) {
    // The chain runs through the submenus that hold the item, and ends with the item itself.
    let chain = try tree.chain(to: name)
    let node = chain[chain.count - 1]
    return (node.item, node.serial)
  }
}

/// What a long press shows above the dimmed screen: the source, or a view in its place.
package struct PreviewLayout: Sendable {
  package var frame: Rect
  /// The preview's size divided by the size of its content.
  package var scale: Double
  /// The view shown in place of the source. It is laid out at its own size, and scaled to the
  /// frame.
  package var custom: ViewBox?
  /// The radius of a custom preview, before it is scaled.
  package var cornerRadius = 0.0
  /// The badge that counts the selected things. Its coordinates start at the frame's top left.
  package var badge: [Node] = []
}

/// A view that is attached to the preview or the menu, or stands in the background.
package struct AccessoryLayout: Sendable {
  package var id: String
  package var frame: Rect
  /// How far it had to move from where its anchor and offset put it.
  package var nudge: Point
  /// Its view, laid out at (0, 0). The view is larger than `frame` if the accessory had to shrink.
  package var view: ViewBox
  package var transition: Accessory.Transition
  /// The point that the accessory grows from as it appears. This is the point of `frame` nearest to
  /// the centre of the accessory's host, which is the preview or the menu.
  package var origin: Point
}

extension MenuLayout {
  fileprivate func warnings(in scene: Scene) -> [Diagnostic] {
    var warnings = rows.filter(\.isTruncated).map { row in
      Warning.truncatedTitle(
        "the title \(Names.quoted(row.title ?? "")) is truncated",
        hint: "shorten it, or raise the menu's 'maxLines'",
        at: row.item?.position ?? scene.menu.position)
    }

    if scrolls {
      let length = contentHeight.decimal(places: 0)
      let room = frame.height.decimal(places: 0)
      warnings.append(
        Warning.scrollingMenu(
          "the menu scrolls: it is \(length) pt long and has room for \(room)",
          hint: "remove items, or move some to a submenu",
          at: scene.menu.position ?? scene.position))
    }
    return warnings
  }
}
