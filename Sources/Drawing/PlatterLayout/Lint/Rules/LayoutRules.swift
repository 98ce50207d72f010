import PlatterCore
import PlatterScene

// Rules about where things end up on the screen. The *source* is the view that was pressed. A long
// press lifts it off the screen as the preview, on a rounded panel called a *platter*.

struct PreviewRadius: Rule {
  let id = Guideline.previewRadius.rawValue
  let reason = "the corners change shape as the preview lifts"

  /// Two radii that differ by no more than this many points look the same.
  private static let tolerance = 0.5

  /// A corner radius, and what a message calls the thing that has it.
  private struct Corners {
    let owner: String
    let radius: Double

    init(of owner: String, _ radius: Double) {
      self.owner = owner
      self.radius = radius
    }
  }

  func applies(to subject: Subject) -> Bool { subject.layout.preview != nil }

  func findings(in subject: Subject) -> [Finding] {
    let finding =
      if case .custom(let view) = subject.scene.preview {
        checkCustomPreview(view, in: subject)
      } else {
        checkLiftedSource(in: subject)
      }
    return finding.map { [$0] } ?? []
  }

  /// A platter that clips the pressed view should have that view's shape.
  private func checkLiftedSource(in subject: Subject) -> Finding? {
    let sourceInScene = subject.scene.source
    guard let source = subject.layout.source, let pressed = source.viewBox,
      source.isMasked, sourceInScene?.path == nil
    else { return nil }

    let isChatBubble = pressed.outline != nil
    if isChatBubble {
      return Finding(
        "the platter does not have the bubble's shape",
        fix: "give the source 'unmasked: true'",
        at: sourceInScene?.position)
    }

    guard let contentRadius = pressed.contentRadius else { return nil }
    return mismatch(
      Corners(of: "the platter", source.cornerRadius), Corners(of: "its content", contentRadius),
      in: source.frame, at: sourceInScene?.position)
  }

  /// A custom preview should have the same corners as the view that fills it, and as the source.
  private func checkCustomPreview(_ view: View, in subject: Subject) -> Finding? {
    guard let preview = subject.layout.preview, let box = preview.custom else { return nil }
    func compare(with other: Corners) -> Finding? {
      let own = Corners(of: "the preview", preview.cornerRadius)
      return mismatch(own, other, in: box.frame, at: view.position)
    }

    if let radius = box.filler?.contentRadius,
      let finding = compare(with: Corners(of: "its content", radius))
    {
      return finding
    }

    // The preview and the source are compared only if the scene gives each of them a radius. A
    // default radius is the system's choice and not the author's.
    let source = subject.layout.source
    let sourceHasOwnRadius = subject.scene.source?.cornerRadius != nil
    let sourceRadius = sourceHasOwnRadius ? source?.cornerRadius : source?.viewBox?.contentRadius
    guard view.cornerRadius != nil, let sourceRadius else { return nil }
    return compare(with: Corners(of: "the source", sourceRadius))
  }

  private func mismatch(
    _ first: Corners, _ second: Corners, in frame: Rect, at position: FilePosition?
  ) -> Finding? {
    // Every radius above half of the shorter side draws the same capsule.
    let largest = frame.shortSide / 2
    let difference = abs(min(first.radius, largest) - min(second.radius, largest))
    guard difference > Self.tolerance else { return nil }

    return Finding(
      "\(first.owner)'s corner radius is \(first.radius.decimal()), "
        + "but \(second.owner)'s is \(second.radius.decimal())",
      fix: "give both the same 'cornerRadius'",
      at: position)
  }
}

extension ViewBox {
  /// The child that covers this box's whole frame, to within half a point.
  fileprivate var filler: ViewBox? {
    children.first { child in child.frame.grown(by: 0.5).contains(frame) }
  }

  /// The box's own corner radius, or else that of the child that fills it.
  fileprivate var contentRadius: Double? { cornerRadius ?? filler?.contentRadius }
}

struct FirstItemFar: Rule {
  let id = Guideline.firstItemFar.rawValue
  /// It is only a note, since the system's own apps often keep their order.
  let severity = Diagnostic.Severity.note
  let reason = "people start reading where they pressed"

  func applies(to subject: Subject) -> Bool {
    [.context, .pullDown].contains(subject.presentation)
      && subject.layout.look.placement.startsNearestSource
  }

  func findings(in subject: Subject) -> [Finding] {
    guard let menu = subject.layout.menus.first, menu.side == .above,
      let root = subject.levels.first
    else { return [] }

    let firstRow = menu.rows.first { $0.serial == root.items.first?.serial }
    let lastRow = menu.rows.first { $0.serial == root.items.last?.serial }
    guard let firstRow, let lastRow, let item = firstRow.item, firstRow.frame.y < lastRow.frame.y
    else { return [] }

    return [
      Finding(
        "the menu opens upward with its first item, \(item.label), farthest from the finger",
        fix: "set order: priority to put it nearest",
        at: root.position)
    ]
  }
}

struct TruncatedTitle: Rule {
  let id = Warning.truncatedTitle.rawValue
  let reason = "people cannot read all of it"

  func findings(in subject: Subject) -> [Finding] {
    let warnings = subject.layouts.flatMap(\.warnings).filter { $0.rule == id }

    return warnings.map { warning in
      Finding(warning.message, fix: warning.hint ?? "shorten it", at: warning.position)
    }
  }
}

/// Reports a menu that scrolls. The layout's own warning gives lengths, but this rule does not, so
/// that its message is the same in every variant of the scene, such as one on another device.
struct ScrollingMenu: Rule {
  let id = Warning.scrollingMenu.rawValue
  let reason = "people may never see its last items"

  func findings(in subject: Subject) -> [Finding] {
    let scrollingMenus = subject.layouts.flatMap(\.menus).filter(\.scrolls)
    // A menu's owner is the item that opens it. The root menu's owner is nil.
    let owners = Set(scrollingMenus.map(\.owner))

    return subject.levels.filter { owners.contains($0.owner?.serial) }.map { level in
      let isRoot = level.owner == nil
      return Finding(
        "\(level.label) scrolls",
        fix: isRoot ? "remove items, or move some to a submenu" : "remove items",
        at: level.position)
    }
  }
}
