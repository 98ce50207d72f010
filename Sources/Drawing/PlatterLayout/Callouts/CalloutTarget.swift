import PlatterCore
import PlatterScene

/// The part of the screen that a callout, a label in the picture's margin, points at.
package struct CalloutTarget: Sendable, Equatable {
  /// What the target is. This decides how the *leader*, the line to the label, marks the target.
  package enum Kind: Sendable {
    /// A row gets a dot on an edge that it shares with no other row, or else a dot inside it.
    case row
    /// A view gets a dot on its edge.
    case view
    /// A whole menu gets a bracket, since a dot would seem to mean one of its rows.
    case menu
    /// A rect that the scene gives is outlined, since it has no visible edge of its own.
    case region
  }

  package var frame: Rect
  package var kind: Kind

  package init(_ frame: Rect, kind: Kind) {
    self.frame = frame
    self.kind = kind
  }
}

/// A view or a span of text that has an id, where it is drawn.
private struct NamedFrame {
  let id: String
  let frame: Rect
  /// Whether it shows only in a picture whose background is the screen.
  var needsScreen = false
}

extension Layout {
  /// A target's *core* is its frame inset by this many points. Some of the core must be in the
  /// picture, since a thinner sliver of the target could not be recognised.
  private static let coreInset = 4.0
  /// The core of a thin target is empty, and an empty rect overlaps nothing. So every core is grown
  /// by this many points before it is tested.
  private static let coreGrowth = 0.01
  /// In points, how far the dot lies outside the icon of an item that has no text.
  private static let iconMargin = 3.0

  /// Finds a callout's target, and cuts its frame to `window`, which is the part of the screen that
  /// the picture shows.
  package func target(
    _ target: Located<Annotation.Target>, within window: Rect
  ) throws(Failure) -> CalloutTarget {
    var resolved: CalloutTarget
    let description: String
    switch target.value {
    case .rect(let rect):
      resolved = CalloutTarget(rect, kind: .region)
      description = "the rect"
    case .named(let name):
      resolved = try self.target(named: Located(name, at: target.position))
      description = Names.quoted(name)
    }

    let core = resolved.frame.grown(
      x: -min(Self.coreInset, resolved.frame.width / 2),
      y: -min(Self.coreInset, resolved.frame.height / 2))
    guard core.grown(by: Self.coreGrowth).overlaps(window) else {
      throw Failure(
        "the callout's target, \(description), is outside the picture",
        hint: "widen the output's 'crop' or 'padding', or point at something else",
        at: target.position)
    }

    resolved.frame = resolved.frame.intersection(window)
    return resolved
  }

  /// Whether the picture shows the menus alone, without the source (the pressed view), the preview
  /// or the screen.
  package var showsOnlyMenus: Bool {
    scene.output.background != .screen && scene.output.crop == .menu && !menus.isEmpty
  }

  // MARK: Finding a name

  /// A name may mean a part of the layout, an accessory, an item or a view, in that order.
  private func target(named name: Located<String>) throws(Failure) -> CalloutTarget {
    if let part = try partTarget(named: name) { return part }

    let items = self.items.map(\.item)
    if items.contains(where: { $0.id == name.value || $0.writtenTitle == name.value }) {
      guard let target = itemTarget(serial: try item(named: name).serial) else {
        throw notShown(name, hint: "bring it into sight with the menu's 'open', 'scroll' or 'page'")
      }
      return target
    }

    let views = namedViews
    guard let view = views.first(where: { $0.id == name.value }) else {
      let itemNames = items.flatMap { [$0.name, $0.writtenTitle] }
      let known = ["source", "preview", "menu"] + itemNames + scene.accessoryIDs + views.map(\.id)
      throw Failure(
        "there is no \(Names.quoted(name.value)) for the callout to point at",
        hint: Names.suggestion(for: name.value, in: known)
          ?? "a target is 'source', 'preview', 'menu', an item, an accessory, a view's id or a rect",
        at: name.position)
    }

    if view.needsScreen, scene.output.background != .screen {
      throw notShown(
        name, hint: "it is part of the screen: set the output's 'background' to 'screen'")
    }
    let frame = view.frame.uncovered(by: menus.map(\.visibleFrame))
    return try viewTarget(name, frame: frame, hintIfMissing: "the menu covers it")
  }

  /// The menu, the preview, the source or an accessory. It is nil if the name is none of those.
  private func partTarget(named name: Located<String>) throws(Failure) -> CalloutTarget? {
    switch name.value {
    case "menu":
      guard let menu = menus.first else { throw notShown(name, hint: "give the menu some items") }
      return CalloutTarget(menu.visibleFrame, kind: .menu)

    case "preview" where source != nil || preview != nil:
      return try viewTarget(
        name, frame: preview?.frame, hintIfMissing: "nothing is lifted here: try 'source'")

    // "preview" comes here only in a scene with neither a source nor a preview, and so fails.
    case "source", "preview":
      let frame = preview?.frame ?? source?.frame
      return try viewTarget(name, frame: frame, hintIfMissing: "give the scene a 'source'")

    case let id where scene.accessoryIDs.contains(id):
      let frame = accessories.first { $0.id == id }?.frame
      return try viewTarget(name, frame: frame, hintIfMissing: "make the accessory 'visible'")

    default:
      return nil
    }
  }

  private func viewTarget(
    _ name: Located<String>, frame: Rect?, hintIfMissing: String
  ) throws(Failure) -> CalloutTarget {
    guard let frame else { throw notShown(name, hint: hintIfMissing) }
    if showsOnlyMenus { throw notShown(name, hint: "set the output's 'crop' to 'content'") }
    return CalloutTarget(frame, kind: .view)
  }

  private func notShown(_ name: Located<String>, hint: String) -> Failure {
    Failure(
      "the callout's target, \(Names.quoted(name.value)), does not show",
      hint: hint,
      at: name.position)
  }

  /// An item's row, or nil if it is out of sight. An item whose submenu is open can show twice: as
  /// a row, and as the submenu's header over that row. The topmost menu is searched first, so the
  /// header is found.
  private func itemTarget(serial: Int) -> CalloutTarget? {
    for (index, menu) in menus.enumerated().reversed() {
      guard let row = menu.rows.first(where: { $0.serial == serial }) else { continue }

      let inWindow = menu.visibleFrame(of: row)
      let menusOnTop = menus[(index + 1)...].map(\.visibleFrame)
      guard !inWindow.isEmpty, let frame = inWindow.uncovered(by: menusOnTop) else { return nil }

      // An item with no text has no visible edges, so the callout points at its icon.
      if row.text == nil, let icon = row.icon {
        let iconFrame = menu.transform(of: row).apply(icon.frame)
        if frame.contains(iconFrame) {
          return CalloutTarget(iconFrame.grown(by: Self.iconMargin), kind: .view)
        }
      }
      return CalloutTarget(frame, kind: .row)
    }
    return nil
  }

  /// Each view and span that has an id, from front to back: in the accessories, in the preview or
  /// the source, and on the screen.
  private var namedViews: [NamedFrame] {
    func frames(in box: ViewBox, movedFrom frame: Rect, to placed: Rect) -> [NamedFrame] {
      let toScreen = Transform.mapping(frame, to: placed)
      return box.namedFrames.map { NamedFrame(id: $0.id, frame: toScreen.apply($0.frame)) }
    }

    var views = accessories.flatMap { frames(in: $0.view, movedFrom: $0.view.frame, to: $0.frame) }

    if let preview, let custom = preview.custom {
      views += frames(in: custom, movedFrom: custom.frame, to: preview.frame)
    } else if let source, let box = source.viewBox {
      let lifted = preview?.frame ?? source.platterFrame
      views += frames(in: box, movedFrom: source.platterFrame, to: lifted)
    }
    if let id = scene.source?.id?.value, let frame = preview?.frame ?? source?.frame {
      views.append(NamedFrame(id: id, frame: frame))
    }

    views += screen.namedFrames.map { NamedFrame(id: $0.id, frame: $0.frame, needsScreen: true) }
    return views
  }
}

extension ViewBox {
  /// The views and spans in it that have an id. A span that wraps is found by its first line.
  fileprivate var namedFrames: [NamedFrame] {
    var named: [NamedFrame] = []
    for box in all {
      if let id = box.id { named.append(NamedFrame(id: id, frame: box.frame)) }

      guard let text = box.text else { continue }
      for case let id? in text.spanIDs {
        if let frame = text.span(id)?.rects.first { named.append(NamedFrame(id: id, frame: frame)) }
      }
    }
    return named
  }
}

extension Rect {
  /// The largest part of the rect that `covers` leave in sight. It is nil if that part is less than
  /// a quarter of the rect, which is too little to be recognised.
  fileprivate func uncovered(by covers: [Rect]) -> Rect? {
    var part = self
    for cover in covers {
      let remainders = part.remainders(under: cover)
      guard let largest = remainders.max(by: { $0.area < $1.area }) else { return nil }
      part = largest
    }
    return part.area >= area / 4 ? part : nil
  }
}
