import Foundation
import PlatterCore
import PlatterFiles
import PlatterScene
import Testing

/// Reading what was written gives the same document.
struct SceneDocumentTests {
  private static let gallery = Studio.repository + "/Scenes"
  static let galleryFiles = ((try? FileManager.default.subpathsOfDirectory(atPath: gallery)) ?? [])
    .filter { $0.hasSuffix(".yaml") }.sorted().map { gallery + "/" + $0 }

  /// Texts that YAML, or Platter, could take for something else.
  static let awkwardTexts = [
    "No", "null", "~", "1.10", "007", "---", "- a", "a: b", "a #b", "#1", "[a]", "{a}", "a, b",
    "&a",
    "*a", "!a", "%@", "@a", "`a`", "'a'", "\"a\"", "a\\b", "\\ud83d\\ude00", " a", "a ", "a\nb",
    "a\tb", "a\r", "\u{A0}a", "a\u{2028}b", "a\u{85}b", "\u{FEFF}a", "\u{7}", "👍🏽", "مشاركة", "<<",
    "?", "|", ">", "Copy", String(repeating: "long ", count: 30) + "end",
  ]

  private func document(_ text: String, path: String = "s.yaml") throws -> SceneDocument {
    try #require(try SceneDocument.all(in: Array(text.utf8), path: path).first)
  }

  /// Every stored property, but for where it was written.
  private func contents(_ value: Any) -> String {
    if let set = value as? Set<AnyHashable> { return set.map { "\($0)" }.sorted().description }
    if let values = value as? [AnyHashable: Any] {
      return values.map { "\($0)" }.sorted().description
    }
    if let number = value as? Double, number == 0 { return "0" }
    let mirror = Mirror(reflecting: value)
    guard !mirror.children.isEmpty else { return "\(value)" }
    let parts = mirror.children.filter { !["position", "partialDescription"].contains($0.label) }
    return "(" + parts.map { "\($0.label ?? ""): \(contents($0.value))" }.joined(separator: ", ")
      + ")"
  }

  @Test func everyGalleryFileIsWrittenAsItWasRead() throws {
    #expect(Self.galleryFiles.count > 10)
    for path in Self.galleryFiles {
      let bytes = try Disk().read(path, limit: .max)
      let documents = try SceneDocument.all(in: bytes, path: path)
      let written = Array(documents.map(\.yaml).joined(separator: "---\n").utf8)
      #expect(try SceneDocument.all(in: written, path: path) == documents, "\(path)")
      guard !Paths.name(of: path).hasPrefix("_") else { continue }
      let scenes = try [bytes, written].map { text in
        try SceneFile(bytes: text, path: path).variants.suffix(2).map {
          contents(try $0.scene().scene)
        }
      }
      #expect(scenes[0] == scenes[1], "\(path)")
    }
  }

  @Test(arguments: [
    SceneSamples.whole, SceneSamples.views, SceneSamples.bars, SceneSamples.varied,
    SceneSamples.json,
  ])
  func everyKeyIsWrittenFromAFileAndFromAScene(sample: String) throws {
    let folder = SceneSamples.folder
    let scenes = try folder.scenes(sample)
    #expect(try folder.scenes(document(sample).yaml).map(contents) == scenes.map(contents))
    #expect(contents(try folder.scene(WrittenScene(scenes[0]).yaml)) == contents(scenes[0]))
  }

  @Test func randomScenesAreWrittenAsTheyAre() throws {
    var random = SeededRandom(seed: 10)
    for _ in 0..<100 {
      var scene = random.scene()
      scene.name = "random"
      for _ in 0..<3 {
        var item = MenuItem(random.pick(Self.awkwardTexts))
        item.subtitle = random.chance() ? random.pick(Self.awkwardTexts) : nil
        scene.menu.entries.append(.item(item))
      }
      scene.drag = Point(random.number(-9...9), random.number(0...1e-6))
      let written = WrittenScene(scene)
      #expect(try document(written.yaml).yaml == written.yaml)
      #expect(contents(try SceneFolder().scene(written.yaml)) == contents(scene), "\(written.yaml)")
    }
  }

  @Test func whatIsWrittenIsTidy() throws {
    let untidy = """
      Menu: {children: [{title: Copy}, ---, {systemImage: trash, Title: No, destructive: yes},
        {title: Move, items: [{title: A, icon: b}]}]}
      text_size: ax1
      source: {id: "row"}
      output: {padding: 4pt, scale: "2x"}
      """
    #expect(
      try document(untidy).yaml == """
        textSize: ax1
        source: row
        menu:
          - Copy
          - ---
          - {title: "No", icon: trash, destructive: true}
          - title: Move
            items:
              - {title: A, icon: b}
        output: {padding: 4, scale: 2}

        """)
  }

  @Test(.enabled(if: Workspace.has("python3"))) func anotherYAMLReaderSeesTheSameTexts() throws {
    let items = JSON.array(Self.awkwardTexts.map(JSON.string))
    let workspace = try Workspace([
      "s.yaml": SceneDocument(values: ["menu": items]).yaml, "s.json": items.text,
    ])
    let check = "assert yaml.safe_load(open('s.yaml'))['menu'] == json.load(open('s.json'))"
    #expect(try workspace.run("/usr/bin/python3 -c \"import json, yaml; \(check)\"").errors == "")
  }
}
