import PlatterCore
import Testing

@Suite struct GeometryTests {
  @Test func aContinuousCornerStartsEarlierThanACircularOne() throws {
    let outline = try #require(Path(Rect(0, 0, 200, 200), radius: 20).flattened.first)
    let onTopEdge = outline.filter { $0.y == 0 }.map(\.x)
    #expect(abs(try #require(onTopEdge.min()) - 20 * 1.528665) < 1e-6)
  }

  @Test func aCapsuleHasCircularEnds() throws {
    let outline = try #require(Path(Rect(0, 0, 40, 40), radius: 99).flattened.first)
    #expect(outline.allSatisfy { abs(($0 - Point(20, 20)).length - 20) < 0.05 })
  }

  @Test func pathDataReadsEveryCommand() throws {
    let path = try Path(
      data: "M10 10h20v20H10zm5,5 1-1.5.5.5Q0 0 4 4T8 8c1 1 2 2 3 3s1 1 2 2A5 5 0 0110 20")
    #expect(path.elements.prefix(5).elementsEqual(Path(Rect(10, 10, 20, 20)).elements))
    #expect(path.elements[7] == .line(Point(16.5, 14)))
    let end = try #require(path.flattened.last?.last)
    #expect((end - Point(10, 20)).length < 1e-9)
  }

  @Test func anArcFollowsItsFlags() throws {
    let over = try Path(data: "M0 0A10 10 0 0 1 20 0").flattened[0]
    #expect(over.allSatisfy { $0.y <= 1e-9 && abs(($0 - Point(10, 0)).length - 10) < 0.01 })
    let large = try Path(data: "M0 0A10 10 0 1 0 10 0").flattened[0]
    #expect(try #require(large.map(\.y).max()) > 18)
  }

  @Test(arguments: ["L1 1", "M1", "M0 0X", "M0 0L1e99 0", "M0 0A1 1 0 2 0 1 1", "M0 0Z1 1"])
  func badPathDataIsRefused(_ data: String) {
    #expect(throws: PathDataError.self) { try Path(data: data) }
  }

  @Test func mutatedPathDataGivesAFinitePathOrAnError() {
    var random = SeededRandom(seed: 3)
    let letters = Array("MmLlHVCcSsQqTtAaZz0123456789.-e ,")
    var read = 0
    for _ in 0..<2000 {
      var data = Array("M1 2L3 4C1 2 3 4 5 6A5 4 30 1 0 9 9Q1 1 2 2Z")
      for _ in 0..<random.integer(1...3) {
        data[random.integer(0...data.count - 1)] = random.pick(letters)
      }
      guard let path = try? Path(data: String(data)) else { continue }
      read += 1
      #expect(path.bounds.area.isFinite, "\(String(data))")
    }
    #expect(read > 100)
  }

  @Test func overlappingLinesShareOneOutlineAndOthersDoNot() {
    let upper = Rect(100, 0, 200, 42)
    #expect(Path.outlines(around: [upper, Rect(0, 22, 150, 42)], radius: 13).count == 1)
    #expect(Path.outlines(around: [upper, Rect(0, 22, 90, 42)], radius: 13).count == 2)
  }

  @Test func innerCornersAreRounded() {
    let outline = Path.outlines(around: [Rect(100, 0, 200, 60), Rect(0, 40, 200, 60)], radius: 13)[
      0]
    #expect(outline.contains(Point(98.5, 38.5)))
    #expect(!outline.contains(Point(90, 30)))
  }

  @Test(arguments: 0..<60) func theOutlineContainsEveryLineRect(seed: Int) {
    var random = SeededRandom(seed: seed)
    let lines = (0..<random.integer(1...6)).flatMap { line in
      (0..<(random.chance(0.2) ? 2 : 1)).map { _ in
        Rect(random.number(0...300), Double(line) * 22, random.number(2...250), 22)
      }
    }
    let outlines = Path.outlines(around: lines.map { $0.grown(x: 14, y: 10) }, radius: 13)
    for line in lines {
      let corners = [
        line.origin, Point(line.maxX, line.y), Point(line.maxX, line.maxY),
        Point(line.x, line.maxY),
      ]
      #expect(
        outlines.contains { outline in (corners + [line.center]).allSatisfy(outline.contains) })
    }
  }

  @Test func numbersAreWrittenWithoutNoise() {
    #expect(
      [43.666, -0.004, 250, 0.05, -1.5, .nan].map { $0.decimal() } == [
        "43.67", "0", "250", "0.05", "-1.5", "0",
      ])
  }

  @Test func theNearestNameIsSuggested() {
    #expect(Names.nearest(to: "tilte", in: ["title", "subtitle", "icon"]) == ["title"])
    #expect(Names.nearest(to: "zebra", in: ["title", "icon"]).isEmpty)
  }
}
