import PlatterAppMenus
import Testing

@testable import PlatterSourceReader

@Suite struct ObjectiveCTests {
  private func read(_ files: [String: String], platform: AppMenus.Platform = .macos) throws
    -> AppMenus
  {
    let app = try Workspace(files)
    return SourceReader.read(ReaderRequest(folder: app.url.path, platform: platform))
  }

  /// A function that makes a menu with the rows First and Last, and has this code between them.
  private func menu(around code: String) -> String {
    """
    NSMenu *Made(void) {
      NSMenu *menu = [NSMenu new];
      [menu addItemWithTitle:@"First" action:@selector(first:) keyEquivalent:@""];
    \(code)
      [menu addItemWithTitle:@"Last" action:@selector(last:) keyEquivalent:@""];
      return menu;
    }
    """
  }

  private func titles(in found: AppMenus) -> [String] {
    found.menus.flatMap(\.entries).compactMap { $0.title?.constant }
  }

  @Test(arguments: [
    ("2 & 1", false), ("3 & 1", true), ("(2 | 1) == 3", true), ("(3 ^ 1) == 2", true),
    ("1 << 3 == 8", true), ("7 / 2 == 3", true), ("7 % 4 == 3", true), ("1 / 0", false),
  ])
  func conditionsUseTheIntegerOperatorsOfC(condition: String, holds: Bool) throws {
    let code = """
      #if \(condition)
      [menu addItemWithTitle:@"Middle" action:@selector(middle:) keyEquivalent:@""];
      #endif
      """
    let found = try read(["Menu.m": menu(around: code)])
    #expect(titles(in: found).contains("Middle") == holds)
  }

  @Test(arguments: ObjectiveCExample.all) func reads(_ example: ObjectiveCExample) throws {
    let app = try Workspace()
    for (path, text) in example.files { try app.write(text, to: "App/" + path) }

    let found = try app.importMenus("--platform \(example.platform)")

    #expect(found.menus.map(\.outline) == example.menus)
    #expect(found.errors.ranges(of: "[unread-code]").count == example.deadRows, "\(found.errors)")
  }

  @Test func readsStatesAndShortcuts() throws {
    let code = """
      NSMenuItem *item = [menu addItemWithTitle:@"Lock" action:@selector(lock:) keyEquivalent:@"l"];
      item.keyEquivalentModifierMask = NSEventModifierFlagCommand | NSAlternateKeyMask;
      [item setState:YES];
      """

    let lock = try #require(read(["A.m": menu(around: code)]).menus.first?.entries[1])

    #expect(lock.state == .on)
    #expect(lock.shortcut == Keystroke(.character("l"), modifiers: [.option, .command]))
    #expect(lock.place.line == 4)
  }

  @Test func skipsAStatementThatDoesNotParseAndNamesIt() throws {
    let code = """
      std::vector<int> sizes;
      [menu addItem:Rows::first()];
      """

    let found = try read(["A.mm": menu(around: code)])

    #expect(titles(in: found) == ["First", "Last"])
    #expect(found.unreadPlaces.map(\.place.line) == [5])
  }

  @Test func namesAMenuInCPlusPlus() throws {
    let found = try read(["A.mm": "void Tray::show() {\n  NSMenu *menu = [NSMenu new];\n}"])

    #expect(found.unreadPlaces.map(\.place.line) == [2])
  }

  // MARK: Names

  @Test(arguments: [
    ("actionWithTitle image", "UIAction", "init(title:image:)"),
    ("keyCommandWithInput", "UIKeyCommand", "init(input:)"),
    ("imageNamed", "UIImage", "init(named:)"),
    ("URLWithString", "NSURL", "init(string:)"),
  ])
  func takesAFactoryForAnInitializer(pieces: String, className: String, spelling: String) {
    let selector = MessageSelector(pieces: pieces.split(separator: " ").map(String.init))

    #expect(selector.asFactory(of: className) == SwiftName(spelling: spelling))
  }

  @Test func splitsASelectorAtItsLastPreposition() {
    let selector = MessageSelector(pieces: ["moveToTrashWithURL", "animated"])

    #expect(selector.splitAtPreposition == SwiftName(spelling: "moveToTrash(withURL:animated:)"))
  }

  // MARK: Limits

  private static let count = 11_000
  private static func many(_ text: String) -> String { String(repeating: text, count: count) }

  private static let tooDeep: [String] = [
    "int x = " + many("(") + "1" + many(")") + ";",
    "id x = " + many("[") + "a" + many(" b]") + ";",
    "int x = 1" + many(" + 1") + ";",
    "int x = " + many("!") + "1;",
    many("{") + many("}"),
    many("if (a) ") + "b();",
  ]

  @Test(arguments: tooDeep.indices)
  func readsOnPastCodeThatIsTooDeep(index: Int) throws {
    let found = try read(["A.m": menu(around: Self.tooDeep[index])])

    #expect(titles(in: found) == ["First", "Last"])
    #expect(found.problems.contains { $0.message.contains("over the limit") })
  }

  @Test func stopsMacrosThatDoubleEachOther() throws {
    let macros = (1...60).map { "#define M\($0) M\($0 - 1) M\($0 - 1)\n" }.joined()

    let found = try read(["A.m": macros + menu(around: "") + "\nvoid Grow(void) { M60 }"])

    #expect(titles(in: found) == ["First", "Last"])
    #expect(found.unreadPlaces.map(\.place.line) == [68])
  }

  /// Whatever is done to the code, the reader ends without a trap.
  @Test(arguments: AppMenus.Platform.allCases)
  func survivesMutatedCode(platform: AppMenus.Platform) throws {
    var random = SeededRandom(seed: platform.rawValue.count)
    let examples = ObjectiveCExample.all.filter { $0.platform == platform.rawValue }
    let pieces = [
      "{", "}", "(", ")", "[", "]", "^", "@", "\"", "'", "\\", "/*", ":", ";", ",", "<", "*", "##",
      "\n#if ", "\n#else\n", "\n#endif\n", "\n#define ", "@end", "@interface", "self", "super",
      "nil",
      "case", "default", "else", "init", "0x", "1e999", "...", "é", "\\U00110000",
    ]

    var files: [String: String] = [:]
    for number in 0..<100 {
      for (path, text) in random.pick(examples).files.sorted(by: { $0.key < $1.key }) {
        var words = text.matches(of: /\w+|\s+|./).map { String($0.output) }
        for _ in 0..<random.integer(1...4) {
          let index = random.integer(0...words.count - 1)
          switch random.integer(0...9) {
          case 0: words.removeLast(words.count - index - 1)
          case 1...3: words[index] = ""
          case 4...7: words[index] = random.pick(pieces)
          default: words[index] = random.pick(words)
          }
        }
        files["M\(number)/\(path)"] = words.joined()
      }
    }

    let found = try read(files, platform: platform)

    #expect(found.refusal == nil)
    #expect(found.menus.count > 10)
  }
}
