import PlatterCore
import PlatterPicture
import PlatterScene

/// Where everything is, in points on the screen.
package struct Layout: Sendable {
  package let scene: Scene
  package let traits: Traits
  package let look: Look
  package let palette: Palette
  package var screen: ViewBox
  package var statusBar: StatusBarLayout
  package var source: SourceLayout?
  /// The highlight and handles of an edit menu's text, or its caret.
  package var selection: [Node] = []
  package var preview: PreviewLayout?
  /// The root first, then each open submenu. Empty when there are no items.
  package var menus: [MenuLayout] = []
  /// The visible ones.
  package var accessories: [AccessoryLayout] = []
  /// The safe area less the margins.
  package var limits = Rect.zero
  package var warnings: [Diagnostic] = []

  package var device: Device { traits.device }
  package var bounds: Rect { Rect(size: device.size) }

  package init(_ scene: Scene, assets: any Assets) throws(Failure) {
    let (device, warning) = try DeviceFinder(scene: scene, assets: assets).find()
    let context = LayoutContext(scene, on: device, assets: assets)
    warning.map(context.warn)
    self.scene = scene
    (traits, look, palette) = (context.traits, context.look, context.palette)

    let builder = ViewBuilder(context: context, safeArea: device.safeArea)
    let root = try builder.node(for: scene.screen ?? View(.box([])))
    screen = try ViewPlacer(context: context).place(root, in: context.screen)
    statusBar = StatusBarLayout(over: screen, context: context)
    if let source = scene.source {
      self.source = try SourceLayout(source, on: screen, context: context)
    }

    let overlay = try Overlay(source: source, context: context)
    (preview, menus, accessories) = (overlay.preview, overlay.menus, overlay.accessories)
    limits = overlay.limits
    selection = source?.selection(isEditing: overlay.isEditing, context: context) ?? []
    warnings = context.warnings + menus.flatMap { $0.warnings(in: scene) }
    warnings += scene.unusedActionWarnings(isEditing: overlay.isEditing)
  }

  /// The row of an item under a point, in the topmost menu there.
  package func row(at point: Point) -> RowLayout? {
    guard let menu = menus.last(where: { $0.visibleFrame.contains(point) }),
      menu.labelOpacity == 1
    else { return nil }
    return menu.rows.first {
      $0.kind != .header && $0.item != nil && menu.visibleFrame(of: $0).contains(point)
    }
  }

  /// The item that the scene names so, whether or not its submenu is open.
  package func item(named name: Located<String>) throws(Failure) -> (item: MenuItem, serial: Int) {
    let chain = try MenuTree(scene, look: look, isEditing: traits.isEditing(scene)).chain(to: name)
    return (chain[chain.count - 1].item, chain[chain.count - 1].serial)
  }
}

package struct PreviewLayout: Sendable {
  package var frame: Rect
  /// Its size over that of its content.
  package var scale: Double
  /// Shown in place of the source. It is laid out at its own size, and scaled to the frame.
  package var custom: ViewBox?
  /// Of a custom preview, before the scale.
  package var cornerRadius = 0.0
  /// From the top left of the frame.
  package var badge: [Node] = []
}

package struct AccessoryLayout: Sendable {
  package var id: String
  package var frame: Rect
  /// How far it is from where its anchor and offset put it.
  package var nudge: Point
  /// Laid out from zero at its own size, which is larger than the frame if it had to shrink.
  package var view: ViewBox
  package var transition: Accessory.Transition
  /// The point that it grows from: the nearest one of what it is attached to.
  package var origin: Point
}

extension MenuLayout {
  fileprivate func warnings(in scene: Scene) -> [Diagnostic] {
    var found = rows.filter(\.isTruncated).map { row in
      Warning.truncatedTitle(
        "the title \(Names.quoted(row.title ?? "")) is truncated",
        hint: "shorten it, or raise the menu's 'maxLines'",
        at: row.item?.position ?? scene.menu.position)
    }
    if scrolls {
      found.append(
        Warning.scrollingMenu(
          "the menu scrolls: it is \(contentHeight.decimal(places: 0)) pt long and has room for "
            + frame.height.decimal(places: 0),
          hint: "remove items, or move some to a submenu", at: scene.menu.position ?? scene.position
        ))
    }
    return found
  }
}
