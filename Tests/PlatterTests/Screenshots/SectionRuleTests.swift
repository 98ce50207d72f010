import PlatterCore
import Testing

@testable import PlatterLayout

/// The rules that tell a card with dividers from a list's group of rows, each on a small drawing.
@Suite struct SectionRuleTests {
  private static let card = Rect(16, 100, 288, 160)

  private func card(dividers: [Double], leadingInset: Double = 16, textAt lines: [Double] = [])
    -> Sketch
  {
    var sketch = Sketch(page: Sketch.lightGray)
    sketch.fill(Self.card, Sketch.white, radius: 14)
    for y in dividers { sketch.separator(y: y, from: Self.card.x + leadingInset, to: 288) }
    for y in lines { sketch.word(Rect(32, y, 100, 12)) }
    return sketch
  }

  @Test(arguments: [120.0, 200]) func aHeaderAndABodyAreOneCard(y: Double) {
    let sketch = card(dividers: [144])
    #expect(sketch.best(at: Point(200, y)) == Lifted(.shape, Self.card))
  }

  @Test func aBodyOfManyLinesIsNoRow() {
    let sketch = card(dividers: [170], textAt: [128, 182, 206, 230])
    #expect(sketch.best(at: Point(200, 130)) == Lifted(.shape, Self.card))
  }

  @Test func sectionsThatAreAlikeAreRows() {
    let sketch = card(dividers: [180], textAt: [126, 146, 214])
    #expect(sketch.best(at: Point(200, 130)) == Lifted(.row, Rect(16, 100, 288, 80)))
  }

  @Test func anIndentedSeparatorEndsARow() {
    let sketch = card(dividers: [144], leadingInset: 56)
    #expect(sketch.best(at: Point(200, 120)) == Lifted(.row, Rect(16, 100, 288, 44)))
  }
}
