import PlatterCore
import Testing

@testable import PlatterLayout

/// The rules that find a bubble or a badge by its colour, each on a small drawing.
@Suite struct FlatAreaRuleTests {
  // MARK: Faint and touching bubbles

  @Test(arguments: [0x1c1c1c, 0x1d1d1d]) func aFaintBubbleIsFoundByItsColour(fill: Int) {
    let bubble = Rect(40, 150, 220, 52)
    var sketch = Sketch(page: 0x1a1a1a)
    sketch.fill(bubble, UInt32(fill), radius: 14)

    #expect(sketch.best(at: bubble.center) == Lifted(.shape, bubble))
  }

  @Test(arguments: [140.0, 200, 240])
  func bubblesThatTouchArePartedAtTheirCorners(lowerWidth: Double) {
    let upper = Rect(40, 150, 200, 40)
    let lower = Rect(40, 190, lowerWidth, 60)
    var sketch = Sketch()
    sketch.fill(upper, Sketch.blue, radius: 16)
    sketch.fill(lower, Sketch.blue, radius: 16)

    #expect(sketch.best(at: upper.center)?.frame.isNear(upper, within: 1) == true)
    #expect(sketch.best(at: lower.center)?.frame.isNear(lower, within: 1) == true)
  }

  @Test func aBubbleOnACrowdedPageIsNoDetailOfAPicture() {
    let bubble = Rect(40, 200, 200, 50)
    var sketch = Sketch(page: Sketch.blue)
    sketch.fill(Rect(25, 70, 270, 300), Sketch.white, radius: 12)
    sketch.photo(Rect(35, 80, 250, 110), radius: 10)
    sketch.photo(Rect(35, 260, 250, 100), radius: 10, seed: 2)
    sketch.fill(bubble, Sketch.lightGray, radius: 14)

    #expect(sketch.best(at: bubble.center) == Lifted(.shape, bubble))
  }

  // MARK: Badges

  private static let icon = Rect(100, 150, 60, 60)
  private static let red: UInt32 = 0xff3b30

  private func icon(withBadge badge: Rect) -> Sketch {
    var sketch = Sketch()
    sketch.fill(Self.icon, Sketch.blue, radius: 13)
    sketch.fill(badge, Self.red, radius: badge.height / 2)
    return sketch
  }

  @Test(arguments: [Rect(152, 146, 12, 12), Rect(146, 139, 25, 25), Rect(88, 139, 40, 24)])
  func aBadgeIsLiftedWhole(badge: Rect) throws {
    let (layout, pixels) = try Shot(icon(withBadge: badge).pixels)
      .draw(Shot.small + "source: {press: [130, 190]}\nmenu: [Copy]")
    let preview = try #require(layout.preview)
    let badgeTop = Transform.mapping(Self.icon, to: preview.frame)
      .apply(Point(badge.midX, badge.minY + 2))

    #expect(layout.source?.frame == Self.icon)
    #expect(pixels.distance(at: badgeTop, from: [0xff, 0x3b, 0x30]) <= 8)
  }

  @Test func aDotBesideAnIconIsNoBadge() {
    let sketch = icon(withBadge: Rect(161, 152, 12, 12))
    #expect(sketch.candidates(at: Self.icon.center).first?.badges.isEmpty == true)
  }

  @Test func aRingIsNoBadge() {
    var sketch = icon(withBadge: Rect(146, 139, 24, 24))
    sketch.fill(Rect(148, 141, 20, 20), Sketch.white, radius: 10)
    #expect(sketch.candidates(at: Self.icon.center).first?.badges.isEmpty == true)
  }
}
