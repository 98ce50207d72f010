import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterLayout
import PlatterScene

/// Interprets a click on the screen in the editor: which thing is pressed, and how its menu is
/// presented. The pressed thing becomes the scene's `source`. A screen is either a screenshot or
/// "drawn", which means made of views. Lengths are in points.
struct Press {
  /// The thing that was found under the click.
  private struct Thing {
    /// The scene's `source` for it.
    var source: JSON
    var frame: Rect
    var isBubble = false
    var isBarButton = false
    /// The edit that gives the thing an id, if it has none for `source` to refer to.
    var naming: SceneEdit?
  }

  /// These sizes were measured on screenshots. The largest buttons are iOS 26's capsules with
  /// several icons, and the deepest bars are the floating ones.
  private static let largestButton = Size(170, 52)
  private static let topBarDepth = 64.0
  private static let bottomBarDepth = 100.0
  /// The room above a Mac window that is captured with its shadow.
  private static let macShadowDepth = 40.0
  /// On a drawn screen with more rows than this, the later ones are found by their pixels.
  private static let mostPartsNamed = 60
  private static let barKeys: [ValueStep] = ["navigationBar", "toolbar"]

  private let draft: Draft
  private let editor: SceneEditor
  private let scene: Scene
  private let point: Point
  private let isSecondary: Bool
  private let isDrawnByUser: Bool
  private var thing: Thing?

  /// `frame` is a region that the user drew, in place of the thing under the point.
  init(at point: Point, frame: Rect?, isSecondary: Bool, in draft: Draft) throws(Failure) {
    self.draft = draft
    self.point = point
    self.isSecondary = isSecondary
    isDrawnByUser = frame != nil
    editor = try draft.editor()
    scene = try draft.resolved().scene

    if let frame {
      let screen = try layout(of: scene.shown(as: .screen))
      let isBarButton = Self.isBarButton(frame, in: screen)
      thing = Thing(source: ["frame": JSON(frame)], frame: frame, isBarButton: isBarButton)
    } else if scene.screenshot == nil, let part = try drawnPart() {
      thing = part
    } else {
      thing = thingInPixels()
    }
  }

  /// The frame of the thing that would be lifted off the screen. Nil for a right click, which lifts
  /// nothing.
  var frame: Rect? { usesPointer ? nil : thing?.frame }

  /// Whether this is a right click. A Mac has no long press, so every click there counts as one,
  /// except on a bar's button.
  private var usesPointer: Bool {
    let isOnBarButton = thing?.isBarButton == true
    return isSecondary || (scene.style.isMac && !isOnBarButton)
  }

  // MARK: The edits

  func edits() throws(Failure) -> [SceneEdit] {
    var edits: [SceneEdit] = []

    if usesPointer, !isDrawnByUser {
      edits.append(.set(["source"], to: ["point": JSON(point)]))
    } else if let thing {
      if let naming = thing.naming { edits.append(naming) }
      edits.append(.set(["source"], to: thing.source))
    } else {
      throw Failure("nothing to lift was found there", hint: "drag a frame around it")
    }

    // A menu that was dragged beside the old source would be far from the new one.
    edits.append(.remove(["menu", "origin"]))
    return edits + presentationEdits + reactionEdits
  }

  private var presentationEdits: [SceneEdit] {
    let current = scene.effectivePresentation
    guard [.context, .pullDown, .pointer].contains(current) else { return [] }

    // A scene that is already a pull-down stays one on any button, even outside a bar.
    let isButton = thing.map { Self.isButtonSized($0.frame) } ?? false
    var wanted = Presentation.context
    if usesPointer {
      wanted = .pointer
    } else if thing?.isBarButton == true || (current == .pullDown && isButton) {
      wanted = .pullDown
    }

    guard wanted != current else { return [] }

    let platformDefault: Presentation = scene.style.isMac ? .pointer : .context
    if wanted == platformDefault { return [.remove(["presentation"])] }
    return [.set(["presentation"], to: .string(wanted.rawValue))]
  }

  /// Pressing a message bubble adds a bar of reactions, and pressing something else removes it. A
  /// bar that the user has changed, added or removed is left alone.
  private var reactionEdits: [SceneEdit] {
    let isBubble = !usesPointer && thing?.isBubble == true
    let wasBubble = (try? layout(of: scene.shown(as: .uncropped)))?.isSourceABubble ?? false
    let bar = editor.value(at: ["reactions"])

    if isBubble, !wasBubble, bar == nil { return [.set(["reactions"], to: .bool(true))] }
    if wasBubble, !isBubble, bar?.isTrue == true { return [.remove(["reactions"])] }
    return []
  }

  // MARK: Finding the thing

  /// The row, message or button under the click, on a drawn screen. The source refers to it by id,
  /// and so follows it in every language and on every device.
  private func drawnPart() throws(Failure) -> Thing? {
    // Only a view with an id can be traced from the layout back to the file. So each pressable part
    // gets a temporary id, in a copy of the scene.
    var named = editor
    var pathsByID: [String: ValuePath] = [:]
    for (index, path) in editor.pressableParts.prefix(Self.mostPartsNamed).enumerated() {
      let ownID = editor.value(at: path + ["id"])?.asString
      let id = ownID ?? "pressable part \(index)"
      if ownID == nil { try named.apply(.set(path + ["id"], to: .string(id))) }
      pathsByID[id] = path
    }

    var namedDraft = draft
    namedDraft.bytes = named.bytes
    let screen = try layout(of: namedDraft.resolved().scene.shown(as: .screen)).screen
    let topmost = screen.all.last { $0.id != nil && $0.frame.contains(point) }
    guard let box = topmost, let id = box.id else { return nil }

    var thing = Thing(source: .string(id), frame: box.frame, isBubble: box.outline != nil)
    guard let path = pathsByID[id] else { return thing }

    thing.isBarButton = path.contains(where: Self.barKeys.contains)
    if editor.value(at: path + ["id"]) == nil {
      thing.source = .string(editor.unusedID(forScreenPart: path))
      thing.naming = .set(path + ["id"], to: thing.source)
    }
    return thing
  }

  /// Finds the pressed thing by analysing the screen's pixels.
  private func thingInPixels() -> Thing? {
    func thing(as presentation: Presentation) -> Thing? {
      var source = Source()
      source.presses = [Located(point)]

      var pressed = scene.shown(as: .screen)
      pressed.source = source
      pressed.presentation = presentation
      guard let layout = try? layout(of: pressed), let frame = layout.source?.frame else {
        return nil
      }

      let isBubble = layout.isSourceABubble
      return Thing(
        source: ["press": JSON(point)], frame: frame, isBubble: isBubble,
        isBarButton: !isBubble && Self.isBarButton(frame, in: layout))
    }

    // As a pull-down, the search finds a button and not the whole bar. So in a bar, try that first.
    let screen = try? layout(of: scene.shown(as: .screen))
    let isInBar = screen.map { Self.isInBar(Rect(origin: point, size: .zero), of: $0) } ?? false
    if isInBar, let button = thing(as: .pullDown), button.isBarButton { return button }

    guard !scene.style.isMac, var lifted = thing(as: .context) else { return nil }
    lifted.isBarButton = false
    return lifted
  }

  private func layout(of scene: Scene) throws(Failure) -> Layout {
    try draft.engine.prepare(scene, files: draft.files).layout
  }

  private static func isBarButton(_ frame: Rect, in layout: Layout) -> Bool {
    isButtonSized(frame) && isInBar(frame, of: layout)
  }

  private static func isButtonSized(_ frame: Rect) -> Bool {
    frame.width <= largestButton.width && frame.height <= largestButton.height
  }

  /// Bars lie along the top of the screen, and on a phone or a tablet also along its bottom.
  private static func isInBar(_ frame: Rect, of layout: Layout) -> Bool {
    let shadow = layout.reading.hasClearSurround ? macShadowDepth : 0

    let isAtTop = frame.maxY <= layout.device.safeArea.top + shadow + topBarDepth
    let isAtBottom =
      layout.device.idiom != .mac && frame.minY >= layout.bounds.maxY - bottomBarDepth
    return isAtTop || isAtBottom
  }
}

extension Layout {
  /// Whether the pressed thing is a message: it has a tail in a screenshot, or is drawn as a bubble.
  var isSourceABubble: Bool {
    if case .view(let box, _) = source?.content { return box.outline != nil }
    return source?.cutout?.tail != nil
  }
}
