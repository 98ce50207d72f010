import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// Builds a `Timeline` by playing the steps of a scene's animation, such as `press`, `open` and
/// `wait`, on a copy of the scene.
///
/// A step that changes the scene adds a layout. Each motion or wait adds a *segment*, which gives
/// the `Moment`, the progress of every motion, at any time within it.
struct TimelineBuilder {
  /// The timing of the motions that are the same in every style of menu, in seconds. These times
  /// were chosen by eye.
  private enum Pace {
    /// How long the untouched screen is shown at the start, and at the end.
    static let leadIn = 0.3
    static let leadOut = 0.4
    /// A finger's move to a row. The spring's damping ratio is 1, so it does not overshoot.
    static let reach = Spring(0.2, 1)
    /// How long a chosen row stays highlighted.
    static let dwell = 0.25
    /// How long one screen takes to dissolve into the next.
    static let dissolve = 0.3
  }

  private(set) var layouts = LayoutSeries()
  private(set) var viewports: [Rect] = []
  private(set) var segments: [Timeline.Segment] = []
  /// The index of the first layout that a `screen` step made.
  private(set) var firstOtherScreen: Int?

  /// The scene as the steps so far have left it.
  private var scene: Scene
  /// The moment on which the last segment ended.
  private var lastMoment = Moment.untouched
  /// The analysis of the scene's screenshot, which the layouts share.
  private let reading: ScreenReading
  private let motion: Motion
  private let hasPointer: Bool
  private let assets: any Assets

  init(_ layout: Layout, assets: any Assets) {
    scene = layout.scene
    reading = layout.reading
    motion = layout.look.motion
    hasPointer = layout.traits.hasPointer
    self.assets = assets
  }

  private var isOpen: Bool { lastMoment.open == 1 }

  mutating func play(_ steps: [TimelineStep]) throws(Failure) {
    try setInitialVisibility(for: steps)
    try layOutScene()

    wait(Pace.leadIn)
    for step in steps { try play(step) }
    if lastMoment == .untouched { wait(Pace.leadOut) }
  }

  /// An *accessory* is a view that is attached to the menu or its preview. If the first step that
  /// names an accessory is `show`, the accessory starts hidden. If that step is `hide`, it starts
  /// visible. The steps are read backward, so that an earlier step overrides a later one.
  private mutating func setInitialVisibility(for steps: [TimelineStep]) throws(Failure) {
    for step in steps.reversed() {
      switch step {
      case .show(let name): scene.accessories[try scene.accessoryIndex(of: name)].isVisible = false
      case .hide(let name): scene.accessories[try scene.accessoryIndex(of: name)].isVisible = true
      default: break
      }
    }
  }

  // MARK: Steps

  private mutating func play(_ step: TimelineStep) throws(Failure) {
    switch step {
    case .screen(let view): try dissolve(to: view)
    case .wait(let seconds): wait(seconds)

    // Once the screen has been replaced, none of the steps below is allowed.
    case _ where firstOtherScreen != nil:
      throw Failure(
        "only 'wait' and 'screen' can follow the step 'screen', which has no menu",
        hint: "move it to the end of the timeline", at: scene.screen?.position ?? scene.position)

    case .press: if !isOpen { run(.press) }
    case .open: if !isOpen { run(.open) }
    case .dismiss: if isOpen { run(.dismiss) }
    case .highlight(let name): try highlight(name)
    case .select(let name): try select(name)
    case .openSubmenu(let name): try openSubmenu(name)
    case .drag(let distance): try change(with: motion.drag, touches: true) { $0.drag = distance }
    case .show(let name): try setAccessory(name, isVisible: true)
    case .hide(let name): try setAccessory(name, isVisible: false)
    }
  }

  private mutating func highlight(_ name: Located<String>) throws(Failure) {
    try change(with: Pace.reach, touches: true) { scene in
      // Layout opens the submenus that hold the item. Any other open submenu would hide the item,
      // and so is closed here.
      if scene.menu.open?.value != name.value { scene.menu.open = nil }
      scene.menu.highlight = name
    }
  }

  /// Chooses an item or, if no item has the name, a reaction. Then it dismisses the menu.
  private mutating func select(_ name: Located<String>) throws(Failure) {
    let item = try? layouts[layouts.lastIndex].item(named: name)
    if item == nil, let reacted = scene.reacting(with: name.value) {
      try change(with: Pace.reach) { $0 = reacted }
    } else if scene.menu.highlight?.value != name.value {
      try highlight(name)
    }
    wait(Pace.dwell)
    run(.dismiss)

    scene.menu.highlight = nil
    scene.menu.open = nil
    try layOutScene()
  }

  /// Reaches for an item, and then opens its submenu. A finger lifts as the submenu opens, but a
  /// pointer stays on the item.
  private mutating func openSubmenu(_ name: Located<String>) throws(Failure) {
    if scene.menu.highlight?.value != name.value { try highlight(name) }

    let highlight = hasPointer ? name : nil
    try change(with: motion.submenu) { scene in
      scene.menu.open = name
      scene.menu.highlight = highlight
    }
  }

  private mutating func setAccessory(_ name: Located<String>, isVisible: Bool) throws(Failure) {
    let index = try scene.accessoryIndex(of: name)
    let spring = isVisible ? motion.open : motion.dismiss
    try change(with: spring, pops: isVisible) { $0.accessories[index].isVisible = isVisible }
  }

  private mutating func dissolve(to screen: View) throws(Failure) {
    if isOpen { run(.dismiss) }
    scene.showOnly(screen, on: reading.device)

    if firstOtherScreen == nil { firstOtherScreen = layouts.count }
    try layouts.append { [scene, assets] () throws(Failure) in
      // The closure renders the screen's views, so that the pressed thing can be found in the
      // pixels. Nothing is pressed on this screen, so one blank pixel is enough.
      let reading = try ScreenReading(scene, assets: assets) { _ in Bitmap(width: 1, height: 1) }
      return try Layout(reading.scene, reading: reading, assets: assets)
    }

    addSegment(from: layouts.lastIndex - 1, seconds: Pace.dissolve) { seconds in
      Moment(change: seconds.eased(over: 0...Pace.dissolve))
    }
  }

  // MARK: Segments

  private mutating func run(_ phase: Phase) {
    let start = lastMoment
    let followsPress = start.press > 0 || start.touch > 0
    let showsTouches = scene.output.showsTouches

    addSegment(from: layouts.lastIndex, seconds: phase.duration(of: motion)) { [motion] seconds in
      var moment = phase.moment(at: seconds, of: motion, followsPress: followsPress)
      if phase == .dismiss {
        moment.touch = start.touch * (1 - seconds.eased(over: TouchFade.quick))
      }
      if !showsTouches { moment.touch = 0 }
      return moment
    }
  }

  private mutating func wait(_ seconds: Double) {
    guard seconds > 0 else { return }
    addSegment(from: layouts.lastIndex, seconds: seconds) { [lastMoment] _ in lastMoment }
  }

  /// Edits the scene and moves to its new layout. A menu that is closed opens first.
  ///
  /// With `touches`, the finger's mark shows during the change. With `pops`, an accessory's
  /// children pop in.
  private mutating func change(
    with spring: Spring, touches: Bool = false, pops: Bool = false, _ edit: (inout Scene) -> Void
  ) throws(Failure) {
    if !isOpen { run(.open) }
    edit(&scene)
    try layOutScene()

    let touchBefore = lastMoment.touch
    let showsFinger = touches && scene.output.showsTouches
    let touchAfter = showsFinger ? 1.0 : 0
    let duration = max(spring.duration, pops ? motion.popDuration : 0)
    addSegment(from: layouts.lastIndex - 1, seconds: duration) { seconds in
      var moment = Moment.settled
      moment.change = spring(seconds)
      moment.touch = touchBefore.mixed(with: touchAfter, seconds.eased(over: TouchFade.quick))
      if pops, seconds < duration { moment.entrance = seconds }
      return moment
    }
  }

  /// Adds a segment that ends on the newest layout.
  private mutating func addSegment(
    from previousLayout: Int, seconds: Double, moment: @escaping @Sendable (Double) -> Moment
  ) {
    let segment = Timeline.Segment(
      previousLayout: previousLayout,
      currentLayout: layouts.lastIndex,
      seconds: seconds,
      moment: moment)
    segments.append(segment)
    lastMoment = moment(seconds)
  }

  private mutating func layOutScene() throws(Failure) {
    let layout = try layouts.append { [scene, reading, assets] () throws(Failure) in
      try Layout(scene, reading: reading, assets: assets)
    }
    viewports.append(Painter(layout).picture().viewport)
  }
}

extension Scene {
  /// Replaces the screen, and removes the menu and everything that belongs to it. The device is set
  /// explicitly, so that it is not guessed anew from another screenshot.
  fileprivate mutating func showOnly(_ newScreen: View, on sameDevice: Device) {
    screen = newScreen
    source = nil
    preview = .source
    menu = Menu()
    accessories = []
    responders = []

    device = sameDevice
    orientation = sameDevice.isLandscape ? .landscape : .portrait

    // Only a screenshot has a status bar of its own to keep.
    if screenshot == nil, statusBar == .keep { statusBar = nil }
  }

  /// The scene with the named reaction selected, in the first visible bar of reactions that offers
  /// it. Nil when no bar does.
  fileprivate func reacting(with name: String) -> Scene? {
    for (index, accessory) in accessories.enumerated() where accessory.isVisible {
      guard case .tapback(var bar) = accessory.view.kind else { continue }
      guard let reaction = bar.reactions.first(where: { $0.isNamed(name) }) else { continue }

      bar.selected = reaction
      var scene = self
      scene.accessories[index].view.kind = .tapback(bar)
      scene.menu.highlight = nil
      return scene
    }
    return nil
  }

  fileprivate func accessoryIndex(of name: Located<String>) throws(Failure) -> Int {
    if let index = accessoryIDs.firstIndex(of: name.value) { return index }

    let suggestion = Names.suggestion(for: name.value, in: accessoryIDs)
    throw Failure(
      "there is no accessory \(Names.quoted(name.value))",
      hint: suggestion ?? "give the accessory that 'id'", at: name.position)
  }
}
