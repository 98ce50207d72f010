import PlatterCore
import Testing

@testable import PlatterLayout

/// The rules that find a row of a sidebar, each on a small drawing.
@Suite struct SidebarRuleTests {
  /// A wide screen with a sidebar that floats on it, or else lies flush with its left side.
  private func screen(isFlush: Bool = false) -> Sketch {
    var sketch = Sketch(width: 520)
    let sidebar = isFlush ? Rect(0, 0, 210, 420) : Rect(10, 10, 200, 400)
    sketch.fill(sidebar, Sketch.lightGray, radius: isFlush ? 0 : 12)
    return sketch
  }

  /// Draws a title in the middle of each row.
  private func addTitles(to sketch: inout Sketch, rowsAt tops: [Double], height: Double) {
    for top in tops { sketch.word(Rect(40, top + height / 2 - 7, 80, 14)) }
  }

  @Test(arguments: [false, true]) func aRowTakesTheShapeOfTheSelectedRow(isFlush: Bool) throws {
    var sketch = screen(isFlush: isFlush)
    sketch.fill(Rect(22, 80, 176, 40), Sketch.gray, radius: 20)
    addTitles(to: &sketch, rowsAt: [80, 120, 160, 200], height: 40)

    let row = try #require(sketch.candidates(at: Point(150, 164)).first)
    #expect(row.frame == Rect(22, 160, 176, 40))
    #expect(abs(row.box.radius - 20) <= 1)
  }

  @Test func aRowUnderAHeaderIsCentredOnItsTitle() {
    var sketch = screen()
    sketch.fill(Rect(22, 80, 176, 40), Sketch.gray, radius: 8)
    addTitles(to: &sketch, rowsAt: [80, 175, 215], height: 40)

    #expect(sketch.best(at: Point(80, 195)) == Lifted(.row, Rect(22, 175, 176, 40)))
  }

  @Test func tightRowsStayApart() {
    var sketch = screen()
    sketch.fill(Rect(22, 80, 176, 24), Sketch.gray, radius: 6)
    addTitles(to: &sketch, rowsAt: [80, 104, 128, 152, 176], height: 24)

    #expect(sketch.best(at: Point(150, 140)) == Lifted(.row, Rect(22, 128, 176, 24)))
  }

  @Test func aRowsSymbolIsPartOfTheRow() {
    var sketch = screen()
    sketch.fill(Rect(22, 80, 176, 40), Sketch.gray, radius: 8)
    sketch.fill(Rect(150, 167, 26, 26), Sketch.blue, radius: 6)
    addTitles(to: &sketch, rowsAt: [80, 120, 160], height: 40)

    #expect(sketch.best(at: Point(163, 180)) == Lifted(.row, Rect(22, 160, 176, 40)))
  }

  @Test func aPressJustUnderTheSelectedRowLiftsTheNextRow() {
    var sketch = screen()
    sketch.fill(Rect(22, 80, 176, 44), Sketch.blue, radius: 8)
    addTitles(to: &sketch, rowsAt: [80, 124, 168], height: 44)

    #expect(sketch.best(at: Point(150, 126)) == Lifted(.row, Rect(22, 124, 176, 44)))
  }

  @Test func aTallRowBetweenSeparatorsStaysWhole() {
    var sketch = screen(isFlush: true)
    sketch.separator(y: 100, to: 210)
    sketch.separator(y: 340, to: 210)
    addTitles(to: &sketch, rowsAt: [120, 180, 240], height: 40)

    #expect(sketch.best(at: Point(80, 200)) == Lifted(.row, Rect(0, 100, 210, 240)))
  }

  @Test func theRoomBetweenASidebarsBarsIsNoRow() {
    var sketch = screen(isFlush: true)
    sketch.separator(y: 60, to: 210)
    sketch.separator(y: 380, to: 210)
    addTitles(to: &sketch, rowsAt: [80, 112, 144], height: 32)

    #expect(sketch.best(at: Point(80, 128)) == Lifted(.row, Rect(10, 112, 190, 32)))
  }

  @Test func aSmallWindowsSidebarIsNotLifted() {
    var sketch = Sketch(width: 520, height: 600)
    sketch.fill(Rect(10, 10, 200, 380), Sketch.lightGray)
    addTitles(to: &sketch, rowsAt: [80, 112, 144], height: 32)

    #expect(sketch.best(at: Point(80, 128)) == Lifted(.row, Rect(20, 112, 180, 32)))
  }

  @Test func withoutASelectedRowARowHasTheUsualInset() {
    var sketch = screen()
    addTitles(to: &sketch, rowsAt: [80, 112, 144], height: 32)

    #expect(sketch.best(at: Point(80, 128)) == Lifted(.row, Rect(20, 112, 180, 32)))
  }

  @Test func theRoomAboveTheSelectedRowIsNoShape() {
    var sketch = screen()
    sketch.fill(Rect(16, 200, 188, 40), Sketch.blue, radius: 6)

    #expect(sketch.best(at: Point(110, 120)) == Lifted(.shape, Rect(10, 10, 200, 400)))
  }
}
