import Testing

/// The menu bar and the visibility of icons, on their way between code and scenes.
@Suite struct MacMenuImportTests {
  private func scenes(of folder: Workspace, flags: String) throws -> String {
    let result = try folder.run("platter import App -o Menus --strict -q \(flags) && cat Menus/*")
    try #require(result.code == 0, "\(result.errors)")
    return result.output
  }

  private func scenesAfterExport(_ yaml: String, to framework: String, style: String) throws
    -> String
  {
    let folder = try Workspace(["menu.yaml": "style: \(style)\n" + yaml])
    try folder.run("mkdir App && platter export menu.yaml --to \(framework) > App/Code.swift")
    return try scenes(of: folder, flags: "--style \(style)")
  }

  @Test(arguments: [("swiftui", "macos27"), ("appkit", "macos27"), ("uikit", "ios27")])
  func aVisibleIconSurvivesExportAndImport(framework: String, style: String) throws {
    let menu = """
      menu:
        - {title: Lend, icon: book, iconVisibility: visible}
        - {title: Rate, subtitle: Twice, icon: star, iconVisibility: visible}
        - {title: Shelve, icon: tray, iconVisibility: visible, items: [{title: Top, icon: tag}]}
      """
    let scenes = try scenesAfterExport(menu, to: framework, style: style)

    #expect(scenes.ranges(of: "iconVisibility: visible").count == 3, "\(scenes)")
    #expect(scenes.contains("{title: Top, icon: tag}"))
  }

  @Test(arguments: [("appkit", "macos27"), ("uikit", "ios27")])
  func aHiddenIconSurvivesExportAndImport(framework: String, style: String) throws {
    let menu = "menu: [{title: Lend, icon: book, iconVisibility: hidden}]"
    let scenes = try scenesAfterExport(menu, to: framework, style: style)
    #expect(scenes.contains("icon: book, iconVisibility: hidden"))
  }

  @Test(arguments: ["Library", "Edit", "Help"])
  func aMenuOfTheBarKeepsItsTitleThroughSwiftUI(title: String) throws {
    let menu = "presentation: menuBar\nmenu: {title: \(title), items: [Lend]}"
    let scenes = try scenesAfterExport(menu, to: "swiftui", style: "macos26")

    #expect(scenes.contains("presentation: menuBar"))
    #expect(scenes.contains("title: \(title)"))
  }

  @Test func aMainMenuThatCodeBuildsIsTheWholeBar() throws {
    let code = """
      import AppKit
      func install() {
        let bar = NSMenu(title: "MainMenu")
        for name in ["Shelf", "Loans"] {
          let item = NSMenuItem()
          item.submenu = NSMenu(title: name)
          item.submenu?.addItem(withTitle: "Open", action: #selector(open), keyEquivalent: "o")
          bar.addItem(item)
        }
        NSApp.mainMenu = bar
      }
      """
    let scenes = try scenes(of: Workspace(["App/Bar.swift": code]), flags: "")

    #expect(scenes.contains("presentation: menuBar"))
    #expect(scenes.contains("title: Loans"), "\(scenes)")
    #expect(!scenes.contains("MainMenu"))
  }

  @Test func lintNamesTheSymbolsThatSwiftUIHidesButNotItsImages() throws {
    let code = """
      import SwiftUI
      struct Row: View {
        var body: some View {
          Text("Row").contextMenu {
            Button("Lend", systemImage: "book") {}
            Button("Cover", image: .cover) {}
          }
        }
      }
      """
    let folder = try Workspace([
      "App/Row.swift": code,
      "App/Art.xcassets/cover.imageset/Contents.json":
        #"{"images": [{"filename": "cover.svg", "idiom": "universal"}]}"#,
      "App/Art.xcassets/cover.imageset/cover.svg":
        #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#,
    ])
    let findings = try folder.run("platter import App --lint --style macos27").errors

    #expect(findings.contains("Row.swift:5:7: warning: the icon of 'Lend' does not show"))
    #expect(!findings.contains("'Cover'"))
  }
}
