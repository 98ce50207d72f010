import Foundation
import PlatterCore
import PlatterFiles
import PlatterKit
import PlatterLayout
import Testing

struct LintRuleTests {
  /// Scenes that trip the rule and no other, and scenes that trip none.
  struct Samples: CustomTestStringConvertible {
    let rule: String
    let tripping: [String]
    let passing: [String]

    var testDescription: String { rule }
  }

  private static let renderer = Renderer()
  private static let ten = "A, B, C, D, E, F, G, H, I, J"
  private static let long = String(repeating: "Long words ", count: 20)
  private static let tile = "{box: [], size: [120, 120], fill: red, cornerRadius: 20}"
  private static let low = "source: {frame: [20, 720, 200, 60]}"

  static let samples = [
    Samples(
      rule: "too-many-items",
      tripping: ["menu: [\(ten), K]", "menu: [{title: More, items: [\(ten), K]}]"],
      passing: [
        "menu: [\(ten)]", "menu: [\(ten), {title: K, hidden: true}]",
        "menu: [K, {section: [\(ten)], size: palette}]", "presentation: edit, menu: [\(ten), K]",
        "style: macos26, presentation: menuBar, menu: [\(ten), K]",
      ]),
    Samples(
      rule: "too-many-groups", tripping: ["menu: [A, ---, B, {section: [C]}, D]"],
      passing: [
        "menu: [---, A, ---, ---, B, ---, C, ---]",
        "presentation: pullDown, menu: [A, ---, B, ---, C, ---, D]",
        "style: macos15, responders: [{can: [cut, delete, bold, share]}], menu: [A]",
      ]),
    Samples(
      rule: "deep-submenu",
      tripping: ["menu: [{title: A, items: [{title: B, items: [{title: C, items: [D]}]}]}]"],
      passing: [
        "menu: [{section: [{title: A, items: [{section: [B]}]}]}]",
        "style: macos26, presentation: menuBar, menu: [{title: A, items: [{title: B, items: [C]}]}]",
      ]),
    Samples(
      rule: "destructive-not-last", tripping: ["menu: [{title: Erase, destructive: true}, ---, A]"],
      passing: [
        "menu: [A, {title: Erase, destructive: true}, {title: Block, destructive: true}]",
        "menu: [{title: A, items: [{title: Erase, destructive: true}]}, B]",
        "style: macos15, menu: [{title: Erase, destructive: true}, A]",
      ]),
    Samples(
      rule: "unmarked-destructive",
      tripping: [
        "menu: [Delete…]", "menu: [remove app]",
        "locale: de, menu: [{title: {en: Delete, de: Löschen}}]",
      ],
      passing: [
        "menu: [{title: Delete, destructive: true}]", "menu: [Deleted Items]",
        "style: macos26, menu: [Delete]",
      ]),
    Samples(
      rule: "mixed-icons", tripping: ["menu: [{title: A, icon: star}, B, C]"],
      passing: ["menu: [{title: A, icon: star}, {loading: true}, ---, B, C]"]),
    Samples(
      rule: "repeated-icon",
      tripping: ["menu: [{title: A, icon: star}, ---, {title: B, icon: star}]"],
      passing: [
        "menu: [{title: A, icon: star, iconColor: red}, {title: B, icon: star, iconColor: blue}]",
        "menu: [{title: A, icon: star, items: [{title: B, icon: star}]}]",
      ]),
    Samples(
      rule: "hidden-icon",
      tripping: [
        "style: macos27, menu: [{title: A, icon: star}, B]",
        "style: macos27, menu: [{title: A, items: [{title: B, icon: star}]}]",
        "style: ios27, device: {size: [820, 1180], idiom: pad}, menu: [{title: A, icon: star}]",
      ],
      passing: [
        "style: macos27, menu: [{title: A, icon: star, iconVisibility: visible}, B]",
        "style: macos27, menu: [{title: A, icon: star, iconVisibility: hidden}]",
        "style: macos27, responders: [{can: [copy]}], menu: [{title: Share…, icon: star}]",
        "style: macos26, menu: [{title: A, icon: star}]",
        "style: ios27, menu: [{title: A, icon: star}]",
      ]),
    Samples(
      rule: "keyboard-shortcut",
      tripping: [
        "menu: [{title: A, shortcut: cmd+a}]",
        "style: macos15, menu: [{title: A, shortcut: cmd+a}]",
      ],
      passing: [
        "style: macos15, presentation: pullDown, menu: [{title: A, shortcut: cmd+a}]",
        "style: macos15, menu: [{title: A, shortcut: cmd+a, items: [B]}]",
      ]),
    Samples(
      rule: "single-item-title", tripping: ["menu: {title: Photo, items: [A]}"],
      passing: [
        "source: {view: \(tile), badge: 3}, menu: {title: 3 Photos, items: [A]}",
        "presentation: pullDown, menu: {title: Sort, items: [A]}",
      ]),
    Samples(
      rule: "preview-radius",
      tripping: [
        "source: {view: \(tile), cornerRadius: 4}", "source: {view: {box: [\(tile)]}}",
        "preview: {box: [\(tile)], cornerRadius: 4}", "source: {view: {bubble: Hi}}",
        "source: {view: \(tile)}, preview: {box: [], size: [200, 200], cornerRadius: 4}",
      ],
      passing: [
        "source: {view: \(tile)}", "source: {view: \(tile), cornerRadius: 20}",
        "source: {view: {box: [\(tile)]}, unmasked: true}", "preview: \(tile)",
        "source: {view: {bubble: Hi}, unmasked: true}",
        "source: {view: {box: [\(tile)], padding: 10}}",
        "source: {view: {box: [], size: [90, 40], cornerRadius: 20}, cornerRadius: 99}",
        "presentation: pointer, source: {view: \(tile), cornerRadius: 4}",
      ]),
    Samples(
      rule: "first-item-far", tripping: ["\(low), menu: {side: above, items: [A, B]}"],
      passing: [
        "\(low), menu: {side: above, order: priority, items: [A, B]}",
        "\(low), menu: {side: above, items: [A]}", "\(low), menu: {side: below, items: [A, B]}",
        "\(low), presentation: pullDown, menu: {side: above, items: [A, B]}",
      ]),
    Samples(
      rule: "truncated-title",
      tripping: [
        "menu: [\(long)]", "menu: [{title: A, items: [B]}, {title: A, items: [\(long)]}]",
      ],
      passing: ["menu: {maxLines: 20, items: [\(long)]}"]),
    Samples(
      rule: "scrolling-menu",
      tripping: [
        "menu: {maxHeight: 100, items: [A, B, C]}",
        "orientation: landscape, menu: [{title: More, items: [\(ten)]}]",
      ], passing: ["menu: {maxHeight: 200, items: [A, B, C]}"]),
  ]

  private func lint(_ keys: String) throws -> [Diagnostic] {
    let scene = try Self.renderer.prepare(MenuScene(yaml: "{\(keys)}"))
    return try Linter.diagnostics(for: scene.layout, assets: scene.assets)
  }

  @Test(arguments: samples) func aRuleTripsWhereItShouldAndNowhereElse(samples: Samples) throws {
    for keys in samples.tripping {
      let found = try lint(keys)
      #expect(found.map(\.rule) == [samples.rule], "\(keys)")
      #expect(found.allSatisfy { $0.position?.line == 1 }, "\(keys)")
      #expect(found.allSatisfy { $0.hint != nil }, "\(keys)")
      #expect(try lint("allow: [\(samples.rule)], " + keys).isEmpty)
    }
    for keys in samples.passing { #expect(try lint(keys).map(\.message) == [], "\(keys)") }
  }

  @Test func everyRuleIsSampledAndDocumented() throws {
    #expect(Self.samples.map(\.rule) == Linter.rules.map(\.id))
    let path = URL(filePath: #filePath + "/../../../../docs/lint.md").standardized
    let page = try String(contentsOf: path, encoding: .utf8)
    for id in RuleID.all {
      #expect(page.contains("`\(id)`"))
    }
  }
}
