import Foundation
import PlatterAssets
import PlatterCore
import PlatterPicture
import Testing

private func symbol(_ name: String) throws -> Symbol {
  try #require(SymbolLibrary.symbol(named: name), "\(name)")
}

extension Symbol {
  /// The bounds of the ink with the regular pen.
  fileprivate var inkBounds: Rect {
    let boxes = layers.filter { !$0.erases }.map {
      Path(polyline: Array($0.path.flattened.joined())).bounds
        .grown(by: $0.strokeWeight * Self.regularPen / 2)
    }
    return Rect(around: boxes) ?? .zero
  }

  /// The area of the ink with the regular pen, in square points.
  fileprivate var inkArea: Double {
    let step = 0.3
    let box = inkBounds
    let rows = stride(from: box.minY + step / 2, to: box.maxY, by: step)
    let columns = stride(from: box.minX + step / 2, to: box.maxX, by: step)

    let inkedCounts = rows.map { y in columns.count { x in inks(x, y) } }
    return Double(inkedCounts.reduce(0, +)) * step * step
  }

  /// Whether a point is inked with the regular pen: the last layer that covers it decides.
  fileprivate func inks(_ x: Double, _ y: Double) -> Bool {
    guard let topmost = layers.last(where: { $0.covers(Point(x, y)) }) else { return false }
    return !topmost.erases
  }
}

extension Symbol.Layer {
  fileprivate func covers(_ point: Point) -> Bool {
    if isFilled && path.contains(point) { return true }
    return path.flattened.contains { outline in
      let ends = outline.dropFirst() + outline.prefix(path.elements.last == .close ? 1 : 0)
      return zip(outline, ends).contains { start, end in
        // It is covered if the nearest point of some edge is within half of the pen's width.
        let edge = end - start
        let offset = point - start
        let along = (edge.x * offset.x + edge.y * offset.y) / max(edge.length * edge.length, 1e-9)
        return (offset - edge * along.clamped(0, 1)).length < strokeWeight * Symbol.regularPen / 2
      }
    }
  }
}

@Suite struct SymbolLibraryTests {
  private let grid = Rect(-12, -12, 24, 24).grown(by: 0.3)
  /// These hold words, and are wider than the grid.
  private let words: Set = [
    "characters.lowercase", "characters.uppercase", "textformat.abc", "textformat.characters",
    "translate",
  ]

  @Test func listsEveryMenuNameInOrder() {
    let names = SymbolLibrary.names
    #expect(Set(MenuSymbolNames.all).count == 200)
    #expect(Set(MenuSymbolNames.all).subtracting(names) == [])
    #expect(names == Set(names).sorted())
  }

  @Test func everyNameIsCentredOnTheGrid() throws {
    for name in SymbolLibrary.names {
      let ink = try symbol(name).inkBounds
      let room = words.contains(name) ? grid.grown(x: 4.5, y: 0) : grid
      #expect(room.contains(ink), "\(name)")
      #expect(max(ink.width, ink.height) > 11, "\(name)")
      #expect(abs(ink.midX) < 1.5, "\(name) is at \(ink.center)")
      #expect(abs(ink.midY) < 1.6, "\(name) is at \(ink.center)")
    }
  }

  @Test func onlyAliasesShareADrawing() throws {
    let groups = try Dictionary(grouping: MenuSymbolNames.all) { try symbol($0).layers }
    #expect(
      Set(groups.values.filter { $0.count > 1 }.map(Set.init)) == [
        ["doc.on.doc", "document.on.document"], ["doc.on.clipboard", "document.on.clipboard"],
        ["chevron.left", "chevron.backward"], ["chevron.right", "chevron.forward"],
      ])
  }

  @Test func sizesSuitTheText() throws {
    #expect(abs(try symbol("circle").inkBounds.width - 17) < 0.1)
    let page = try symbol("doc").inkBounds
    #expect(abs(page.width - 14) < 0.5)
    #expect(abs(page.height - 18) < 0.5)
  }

  /// The sizes and areas were model-measured beside 17 pt text, in screenshots of real menus.
  @Test(arguments: [
    ("pencil", Size(13.2, 13.1), 32.0), ("trash", Size(16.1, 18.5), 106),
    ("xmark", Size(13.2, 13.1), 49), ("tag", Size(18.5, 18.6), 71),
    ("square.and.arrow.up", Size(14.8, 18.7), 79), ("doc.on.doc", Size(17.1, 21), 122),
  ])
  func commonIconsHaveTheSizeAndInkOfRealOnes(name: String, size: Size, area: Double) throws {
    let icon = try symbol(name)
    #expect(abs(icon.inkBounds.width - size.width) < 0.4)
    #expect(abs(icon.inkBounds.height - size.height) < 0.4)
    #expect(abs(icon.inkArea / area - 1) < 0.1)
  }

  @Test func fillInksTheBodyAndKnocksOutItsMarks() throws {
    let outlined = try symbol("trash")
    let filled = try symbol("trash.fill")
    #expect(outlined.inks(0, 2))
    #expect(!outlined.inks(1.4, 2))
    #expect(!filled.inks(0, 2))
    #expect(filled.inks(1.4, 2))
  }

  @Test func slashHasAGapOnBothSides() throws {
    let slashed = try symbol("circle.slash.fill")
    #expect(slashed.inks(0, 0))
    #expect(slashed.inks(3, -3))
    #expect(slashed.inks(-3, 3))
    #expect(!slashed.inks(0.85, -0.85))
    #expect(!slashed.inks(-0.85, 0.85))
    #expect(try symbol("circle.fill.slash") == slashed)
  }

  @Test(arguments: [("circle", 7.8), ("square", 7)])
  func framesEncloseAndKnockOut(frame: String, edge: Double) throws {
    let outlined = try symbol("plus.\(frame)")
    let filled = try symbol("plus.\(frame).fill")
    #expect(outlined.inks(0, 0))
    #expect(outlined.inks(edge, 0))
    #expect(!outlined.inks(3, 3))
    #expect(!filled.inks(0, 0))
    #expect(filled.inks(edge, 0))
    #expect(filled.inks(3, 3))
  }

  @Test func badgeIsADiscWithItsSignKnockedOut() throws {
    let plus = try symbol("folder.fill.badge.plus")
    let minus = try symbol("folder.fill.badge.minus")
    let sign = try #require(plus.layers.last).path.bounds
    let x = sign.midX
    let y = sign.midY

    #expect(x > 4)
    #expect(y < -3)
    #expect(!plus.inks(x, y + 1.8))
    #expect(minus.inks(x, y + 1.8))
    #expect(plus.inks(x - 2, y + 2))
    #expect(!plus.inks(x - 3.3, y + 3.3))
    #expect(plus.inks(x - 5, y + 5))
  }

  @Test(arguments: [
    "fill", "slash", "circle", "circle.fill", "square.fill", "badge", "badge.plus", "badge.minus",
    "badge.xmark", "badge.checkmark", "badge.exclamationmark", "badge.questionmark", "badge.clock",
    "badge.gearshape", "badge.key", "trianglebadge.exclamationmark", "app.fill", "folder",
  ])
  func anyBaseTakesAnyForm(form: String) throws {
    var random = SeededRandom(seed: form.utf8.reduce(0) { $0 + Int($1) })
    let bases = SymbolLibrary.names.filter { !words.contains($0) }
    for base in bases.shuffled(using: &random).prefix(25) {
      #expect(grid.contains(try symbol("\(base).\(form)").inkBounds), "\(base).\(form)")
    }
  }

  @Test func onlyIconsThatFollowTheReadingDirectionFlip() throws {
    for name in [
      "chevron.forward", "chevron.backward.circle.fill", "arrowshape.turn.up.left.fill",
      "arrow.uturn.backward", "arrow.uturn.forward", "list.bullet", "text.append",
    ] {
      #expect(try symbol(name).isDirectional, "\(name)")
    }
    for name in ["chevron.left", "chevron.right", "arrow.left", "text.alignleft", "play.fill"] {
      #expect(try !symbol(name).isDirectional, "\(name)")
    }
  }

  @Test(arguments: ["heart", "thumbsUp", "thumbsDown", "haha", "emphasize", "question"])
  func tapbacksFillTheirSquare(name: String) throws {
    let ink = try symbol("tapback.\(name)").inkBounds
    #expect((17.5...21.5).contains(ink.height))
    #expect((13...21.5).contains(ink.width))
  }

  @Test(arguments: [
    "", ".", "fill", ".fill", "trash.", "Trash", "unicorn.fill", "trash.badge.unicorn", "_disc",
    "x", "7", "text", "100.circle", "٤.circle", "trash.trianglebadge", "badge.plus", "bi:",
    "trash" + String(repeating: ".circle", count: 5),
  ])
  func unknownNamesGiveNothing(name: String) {
    #expect(SymbolLibrary.symbol(named: name) == nil)
  }

  @Test(arguments: [
    ("microphone.slash.fill", "mic.slash.fill"), ("text.document", "doc.text"),
    ("line.horizontal.3.circle", "line.3.horizontal.circle"), ("multiply.circle", "xmark.circle"),
    ("arrow.trianglehead.2.clockwise.rotate.90", "arrow.triangle.2.circlepath"),
    ("clock.arrow.trianglehead.counterclockwise.rotate.90", "clock.arrow.circlepath"),
    ("15.arrow.trianglehead.counterclockwise", "gobackward.15"),
    ("inset.filled.tophalf.square", "square.tophalf.inset.filled"),
    ("largecircle.fill.circle", "inset.filled.circle"),
  ])
  func oldAndNewSpellingsDrawTheSame(one: String, other: String) throws {
    #expect(try symbol(one) == symbol(other))
  }

  @Test func everyFrameHoldsItsContentAndKnocksItOut() throws {
    for frame in [
      "app", "rectangle", "rectangle.portrait", "diamond", "octagon", "triangle", "seal", "shield",
      "heart", "bubble", "bubble.right", "message", "icloud", "folder", "doc", "clipboard", "trash",
      "doc.on.clipboard", "book.closed", "calendar", "bin", "bag", "house", "camera", "video", "tv",
      "display", "laptopcomputer", "iphone", "ipad", "lock", "square.on.square", "square.stack",
      "rectangle.on.rectangle", "rectangle.on.folder", "rectangle.stack",
    ] {
      let filled = try symbol("dot.\(frame).fill")
      let dot = try #require(filled.layers.last).path.bounds
      #expect(try symbol("dot.\(frame)").inks(dot.midX, dot.midY), "\(frame)")
      #expect(!filled.inks(dot.midX, dot.midY), "\(frame)")
      #expect(filled.inks(dot.maxX + 0.3, dot.midY), "\(frame)")
    }
  }

  @Test func aFrameWithNoBodyKeepsItsContentWhenFilled() throws {
    #expect(try symbol("plus.viewfinder.fill").inks(0, 0))
  }

  @Test func everyLetterAndNumberHasItsOwnDrawingInsideTheCircle() throws {
    let names = "abcdefghijklmnopqrstuvwxyz".map(String.init) + (0...50).map(String.init)
    let symbols = try names.map { try symbol("\($0).circle") }
    #expect(Set(symbols).count == names.count)
    let points = symbols.flatMap { $0.layers.dropLast() }.flatMap { $0.path.flattened.joined() }
    #expect(points.allSatisfy { $0.length < 6 })
  }

  @Test func aFramesNameAfterBadgeIsABadge() throws {
    let badge = try #require(try symbol("folder.badge.icloud").layers.last).path.bounds
    #expect(badge.midX > 4)
    #expect(badge.width < 11)
    #expect(try symbol("bell.badge.circle").inkBounds == symbol("circle").inkBounds)
  }

  @Test func leadingAndForwardAreLeftAndRightThatFlip() throws {
    for (name, fixed) in [
      ("arrowshape.forward.fill", "arrowshape.right.fill"),
      ("arrow.backward.to.line", "arrow.left.to.line"),
      ("inset.filled.leadinghalf.rectangle", "rectangle.lefthalf.inset.filled"),
    ] {
      #expect(try symbol(name) == Symbol(symbol(fixed).layers, isDirectional: true), "\(name)")
      #expect(try !symbol(fixed).isDirectional, "\(fixed)")
    }
  }

  @Test func arrowsAndGroupsShowWhatTheirNamesSay() throws {
    let toLine = try symbol("arrow.right.to.line")
    #expect(toLine.inks(7.6, 5))
    #expect(!toLine.inks(-7.6, 5))
    let inwards = try symbol("arrow.down.right.and.arrow.up.left")
    #expect(inwards.inks(-7, -7))
    #expect(inwards.inks(-1.7, -6))
    #expect(!inwards.inks(7, -7))
    let people = try symbol("person.3.fill")
    #expect([-6.6, 0, 6.6].allSatisfy { people.inks($0, -2) })
    #expect(!people.inks(3.6, -2))
    for name in ["list.bullet.clipboard", "books.vertical", "movieclapper"] {
      #expect(SymbolLibrary.symbol(named: name) != nil, "\(name)")
    }
  }

  @Test(arguments: [
    ("figure.walk.unicorn.fill", "figure.walk"), ("trash.fill.", "trash.fill"),
    ("microphone.unicorn", "microphone"), ("trashcan.fill", nil), ("unicorn", nil), ("", nil),
    ("star" + String(repeating: ".a", count: 100), "star"),
  ])
  func findsTheLongestKnownBeginning(name: String, beginning: String?) throws {
    let found = SymbolLibrary.longestKnownBeginning(of: name)
    #expect(found?.name == beginning)
    #expect(try found?.symbol == beginning.map(symbol))
  }

  /// A ring with a dot in it, made of filled outlines as a Bootstrap icon is.
  private let ring = Symbol([
    Symbol.Layer(
      [8, 7, 2].reduce(into: Path()) { $0.append(Path(circleAt: .zero, radius: $1)) },
      isFilled: true, strokeWeight: 0)
  ])

  @Test(arguments: ["trophy", "bi:trophy"])
  func endingsApplyToBootstrapIcons(name: String) throws {
    func composed(_ ending: String) throws -> Symbol {
      try #require(SymbolLibrary.symbol(named: name + ending) { $0 == "trophy" ? ring : nil })
    }
    #expect(try composed(".slash").layers.count == 3)
    #expect(try composed(".circle.fill").layers.map(\.erases) == [false, true])
    #expect(try composed(".badge.plus").layers.last?.path.bounds.midX ?? 0 > 4)
    // With no filled file, the ring's hole goes and the dot becomes one.
    let outlines = try composed(".fill").layers[0].path.flattened
    #expect(outlines.map { $0[0].length.rounded() } == [8, 2])
  }

  @Test func bootstrapsOwnFilledFormComesFirst() throws {
    let box = Symbol([Symbol.Layer(Path(Rect(-4, -4, 8, 8)), isFilled: true)])
    #expect(SymbolLibrary.symbol(named: "trophy.fill") { $0 == "trophy-fill" ? box : ring } == box)
  }

  @Test func placeholderIsDashed() {
    let placeholder = SymbolLibrary.placeholder
    #expect(placeholder.inks(0, -7))
    #expect(!placeholder.inks(2.4, -7))
  }

  @Test func bootstrapTableHoldsOnlyNamesThatTheSetLacks() {
    #expect(SymbolLibrary.bootstrapName(for: "doc.zipper") == "file-earmark-zip")
    #expect(SymbolLibrary.bootstrapName(for: "trash") == nil)
    #expect(SymbolLibrary.bootstrapAliases.count > 250)
    #expect(SymbolLibrary.bootstrapAliases.filter { SymbolLibrary.symbol(named: $0) != nil } == [])
  }

  @Test func bootstrapTargetsExist() throws {
    let folder = try #require(BootstrapIcons.current.folder)
    for name in SymbolLibrary.bootstrapAliases {
      let stem = try #require(SymbolLibrary.bootstrapName(for: name))
      #expect(FileManager.default.fileExists(atPath: "\(folder)/\(stem).svg"))
    }
  }
}
