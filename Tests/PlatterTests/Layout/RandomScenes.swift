import PlatterCore
import PlatterScene

extension SeededRandom {
  /// Any style, device, orientation, text size and direction, with a source, a menu and accessories.
  mutating func scene() -> Scene {
    var scene = Scene()
    scene.style = pick(Style.allCases + [.ios18, .ios26])
    let upright = scene.style.isMac ? Device.mac : pick(Device.all.filter { $0.idiom != .mac })
    let isTurned = chance(0.25)
    (scene.device, scene.orientation) = (upright, isTurned ? .landscape : .portrait)
    scene.textSize = chance() ? .large : pick(TextSize.allCases)
    scene.direction = pick(Direction.allCases)
    scene.presentation =
      scene.style.isMac ? .pointer : pick([.context, .context, .context, .pullDown, .pointer])

    let screen = (isTurned ? upright.turned : upright).size
    var source = Source()
    let isButton = scene.presentation != .context
    let size =
      isButton
      ? Size(44, 44)
      : Size(number(20...screen.width).rounded(), number(20...screen.height * 1.3).rounded())
    let center = Point(number(0...screen.width).rounded(), number(0...screen.height).rounded())
    source.frame = Rect(center: center, size: size)
    scene.source = source

    scene.menu = Menu(entries(count: chance(0.1) ? 30 : integer(0...8), depth: 0))
    scene.menu.title = chance(0.2) ? title() : nil
    scene.menu.alignment = pick(Menu.Alignment.allCases)
    scene.menu.side = chance() ? .auto : pick([.above, .below, .leading, .trailing])
    // Around a button or a pointer there may be no room for them at all.
    if !isButton { scene.accessories = accessories(isRoomy: !scene.textSize.isAccessibilitySize) }
    return scene
  }

  private mutating func title() -> String {
    let words = ["Copy", "Move to", "Album", "Überprüfungsmöglichkeiten", "مشاركة", "直す", "👍🏽", "a"]
    return (0..<integer(1...5)).map { _ in pick(words) }.joined(separator: " ")
  }

  private mutating func entries(count: Int, depth: Int) -> [MenuEntry] {
    (0..<count).map { _ in
      if chance(0.12) { return .divider }
      if depth == 0, chance(0.12) {
        return .section(
          MenuSection(
            entries(count: integer(1...4), depth: 1), title: chance(0.3) ? title() : nil,
            size: pick(MenuSection.ElementSize.allCases)))
      }
      var item = MenuItem(title(), icon: chance() ? Icon("star") : nil)
      item.subtitle = chance(0.15) ? title() : nil
      item.state = chance(0.2) ? pick([.on, .mixed]) : .off
      item.isHidden = chance(0.05)
      item.children = chance(0.1) ? [.item(MenuItem("Inner"))] : nil
      return .item(item)
    }
  }

  /// At most one an edge, and small enough that all can fit.
  private mutating func accessories(isRoomy: Bool) -> [Accessory] {
    var accessories: [Accessory] = []
    for location in Accessory.Location.allCases {
      for edge in Alignment.allCases where chance(0.22) {
        let isSide = edge == .leading || edge == .trailing
        guard isRoomy || !isSide || location != .menu else { continue }
        let size =
          isSide ? Size(number(8...24), number(8...44)) : Size(number(10...300), number(8...24))
        var accessory = Accessory(
          View(
            .box([]), width: .points(size.width.rounded()), height: .points(size.height.rounded())))
        accessory.location = location
        accessory.anchor.attachment = edge
        accessory.anchor.alignment = pick(
          isSide ? [.top, .center, .bottom] : [.leading, .center, .trailing])
        accessory.anchor.gravity = chance(0.8) ? .outside : .inside
        accessory.anchor.attachmentOffset = number(3...8).rounded()
        accessory.anchor.alignmentOffset = number(-6...6).rounded()
        accessory.offset = Point(number(-3...3).rounded(), number(-3...3).rounded())
        accessories.append(accessory)
      }
    }
    return accessories
  }
}
