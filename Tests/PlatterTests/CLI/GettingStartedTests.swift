import Foundation
import PlatterBatch
import Testing

struct GettingStartedTests {
  @Test func everyTemplateDrawsWithoutAWarning() throws {
    let folder = try Workspace()
    let names = try folder.run("platter list templates | cut -d ' ' -f 1").lines
    #expect(names.count == 11)
    for name in names {
      #expect(try folder.run("platter init \(name)").lines == ["\(name).yaml"])
    }
    #expect(try folder.run("platter init -o -").output == folder.text("menu.yaml"))

    let result = try folder.run("platter render . --strict --scale 0.2")
    #expect(result.code == 0)
    #expect(result.errors == "Drew 16 scenes\n")
    #expect(try folder.run("platter lint . --strict").code == 0)
    #expect(try folder.run("platter animate animation.yaml -o a.gif --fps 1 --scale 0.2").code == 0)
  }

  @Test(arguments: [("devices", "--device", "ipad-mini"), ("styles", "--style", "ios26")])
  func whatIsListedCanBeNamed(subject: String, flag: String, member: String) throws {
    let folder = try Workspace(["m.yaml": "menu: [Copy]"])
    let names = try folder.run("platter list \(subject) | cut -d ' ' -f 1").lines
    #expect(names.contains(member))

    let layouts = try folder.run("platter layout m.yaml \(flag) \(names.joined(separator: ","))")
    #expect(layouts.lines.count == names.count)
  }

  @Test func theIconsThatASearchFindsCanBeNamed() throws {
    let folder = try Workspace()
    let icons = try folder.run("platter list icons TRASH").lines
    #expect(icons.contains("trash"))
    #expect(icons.contains("bi:trash"))
    #expect(icons.allSatisfy { $0.contains("trash") })

    let items = icons.map { "{title: A, icon: '\($0)'}" }.joined(separator: ", ")
    try folder.write("allow: [scrolling-menu]\nmenu: [\(items)]", to: "m.yaml")
    #expect(try folder.run("platter layout m.yaml --strict").code == 0)
    #expect(try folder.run("platter list icons trahs").errors.contains("did you mean 'trash'"))
  }

  @Test func printsItsVersionSchemaAndHealth() throws {
    let folder = try Workspace()
    #expect(try folder.run("platter --version").output == "platter \(Release.version)\n")

    let schema = try JSONSerialization.jsonObject(with: folder.run("platter schema").bytes)
    #expect((schema as? [String: Any])?["title"] as? String == "Platter scene")

    let doctor = try folder.run("platter doctor")
    #expect(doctor.code == 0)
    #expect(doctor.lines.count { $0.hasPrefix("ok ") } == 6)
  }

  @Test func everyCommandAndFlagIsInTheHelpTheManPageAndTheDocs() throws {
    let folder = try Workspace()
    let bare = try folder.run("platter")
    #expect(bare.code == 2)
    #expect(try bare.errors == folder.run("platter --help").output)

    let commands = bare.errors.matches(of: #/\n  ([a-z]+)  /#).map(\.1)
    #expect(commands.contains("render"))
    #expect(commands.contains("doctor"))

    let manual = try folder.run("platter man").output.replacing("\\-", with: "-")
    let docs = try String(
      contentsOfFile: Studio.repository + "/docs/command-line.md", encoding: .utf8)

    for command in commands {
      let help = try folder.run("platter help \(command)").output
      #expect(try help == folder.run("platter \(command) -h").output)
      #expect(help.contains("Examples:\n  # "))
      #expect(manual.contains(".SS \"platter \(command)"))
      #expect(docs.contains("`platter \(command)"))

      let flags = help.matches(of: #/\n  (?:-., )?(--[a-z-]+)/#).map(\.1)
      for flag in flags where flag != "--help" {
        #expect(manual.contains(flag))
      }
    }
  }

  @Test(.enabled(if: Workspace.has("groff"))) func theManPageFormatsWithoutWarnings() throws {
    let result = try Workspace().run("platter man | groff -man -ww -Tascii -P-cbou")
    #expect(result.code == 0)
    #expect(result.errors.isEmpty)
    #expect(result.output.contains("platter render menu.yaml -o menu.png"))
  }
}
