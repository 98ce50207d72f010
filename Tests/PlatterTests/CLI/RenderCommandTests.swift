import Foundation
import Testing

struct RenderCommandTests {
  @Test func mirrorsAFolderAndPassesOverWhatIsNoScene() throws {
    let folder = try Workspace([
      "Scenes/chat/tapback.yaml": TinyScene.plain,
      "Scenes/b.yml": TinyScene.plain,
      "Scenes/a.json": #"{"Menu": ["Copy"]}"#,
      "Scenes/_base.yaml": TinyScene.broken,
      "Scenes/.git/x.yaml": TinyScene.broken,
      "Scenes/notes.txt": "hello",
      "Scenes/Contents.json": #"{"info": {"menu": 1}, "note": "\"menu\": 2"}"#,
    ])
    try folder.run("ln -s .. Scenes/chat/loop; ln -s chat Scenes/alias")

    let result = try folder.run("platter render Scenes --format json")
    #expect(result.code == 0)
    #expect(result.lines == ["Output/a.json", "Output/b.json", "Output/chat/tapback.json"])
    #expect(result.errors == "Drew 3 scenes\n")

    // The layouts that were just written are not taken for scenes.
    #expect(try folder.run("platter layout .").lines.count == 3)
  }

  @Test func namesEveryAxisThatIsAskedFor() throws {
    let folder = try Workspace([
      "Scenes/chat/tapback.yaml": TinyScene.text("menu: [Copy]\nvariants: {locale: [de]}")
    ])
    try folder.run("platter render Scenes --appearance=light,Dark -o plain -f json")
    #expect(
      folder.files(in: "plain") == ["chat/tapback-dark-de.json", "chat/tapback-light-de.json"])

    try folder.run("platter render Scenes --appearance light,dark --naming docc --scale 2 -o docc")
    #expect(folder.files(in: "docc") == ["chat-tapback-de@2x.png", "chat-tapback-de~dark@2x.png"])
    #expect(try folder.pixelSize("docc/chat-tapback-de@2x.png") == [560, 240])
  }

  @Test func writesEachFormatAndTouchesNothingElse() throws {
    let folder = try Workspace(["m.yaml": TinyScene.plain, "out/keep.png": "mine"])
    #expect(try folder.run("platter render m.yaml -o out --format png,svg,pdf,json").code == 0)
    #expect(folder.files(in: "out") == ["keep.png", "m.json", "m.pdf", "m.png", "m.svg"])
    #expect(try folder.text("out/keep.png") == "mine")

    #expect(try folder.pixelSize("out/m.png") == [280, 120])
    #expect(try folder.text("out/m.pdf").hasPrefix("%PDF"))
    #expect(try folder.text("out/m.json") == folder.run("platter layout m.yaml").output)
    #expect(try !folder.text("out/m.svg").contains("<text"))

    try folder.run("platter render m.yaml -o deep/er/x.svg --svg-text editable")
    #expect(try folder.text("deep/er/x.svg").contains("<text"))
  }

  @Test func eachDrawingFlagChangesThePicture() throws {
    let folder = try Workspace(["m.yaml": TinyScene.plain])
    let flags = ["", "--crop menu", "--background transparent", "--device-frame", "--at open:0.05"]
    let pictures = try flags.map { try folder.run("platter render m.yaml -o - \($0)").bytes }
    #expect(Set(pictures).count == flags.count)
    #expect(pictures.allSatisfy { $0.dropFirst().starts(with: "PNG".utf8) })
  }

  @Test func givesTheSameBytesHoweverItIsRun() throws {
    let scene = TinyScene.text("name: m\nmenu: [Copy 1.5 直]")
    let folder = try Workspace([
      "s/m.yaml": scene, "s/a.yaml": TinyScene.warning, "s/z.yaml": TinyScene.plain,
      "-dash.yaml": scene,
    ])
    let result = try folder.run(
      """
      set -e
      platter render s/m.yaml -o alone.png
      platter render s -o one --jobs 1
      LANG=tr_TR.UTF-8 LC_ALL=de_DE.UTF-8 LANGUAGE=ja platter render s -o three -j3
      cat s/m.yaml | platter render - -o - | cat > piped.png
      platter render -o dash.png -- -dash.yaml
      """)
    #expect(result.code == 0)
    for name in ["one/m.png", "three/m.png", "piped.png", "dash.png"] {
      #expect(try folder.data(name) == folder.data("alone.png"), "\(name)")
    }
  }

  @Test(arguments: [
    ("a/m.yaml b/m.yaml -o out/", "'a/m.yaml' and 'b/m.yaml' would both write 'out/m.png'"),
    ("a/m.yaml c/M.yaml -o out/", "which are one file where case is ignored"),
    ("a/m.yaml b/m.yaml -o out/ --shard 1/2", "would both write"),
    ("twice.yaml", "two scenes in 'twice.yaml' would both write 'Output/same.png'"),
    ("a/m.yaml -o x.svg --format png", "'-o x.svg' is one svg file, and --format asks for png"),
    ("a/m.yaml -o - --format png,svg", "'-o -' is one png file, and --format asks for svg"),
    ("a/m.yaml -o x.png --locale en,de", "holds one scene, and there are 2: m-en, m-de"),
    ("a/m.yaml -o x.bmp", "'x.bmp' is not a folder, nor a .png, .jpg, .svg, .pdf or .json file"),
    ("a/m.yaml j.json -o . --format json", "'./j.json' is an input"),
    ("a/m.yaml shot.yaml -o .", "'./shot.png' is an input"),
    ("late.yaml -o . -f svg", "'./late-de.svg' is an input"),
    ("star.yaml -o icons -f svg", "'icons/star.svg' is an input"),
    ("escape.yaml", "has a slash"),
  ])
  func refusesBeforeWritingAnything(arguments: String, message: String) throws {
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#
    let files = [
      "a/m.yaml": TinyScene.plain,
      "b/m.yaml": TinyScene.plain,
      "c/M.yaml": TinyScene.plain,
      "out/m.png": "old",
      "twice.yaml": "name: same\nmenu: [A]\n---\nname: same\nmenu: [B]\n",
      "j.json": #"{"menu": ["A"]}"#,
      "escape.yaml": "name: ../up\nmenu: [A]\n",

      "shot.yaml": "screen: {image: shot.png}\nmenu: [A]\n",
      "shot.png": "mine",

      "late.yaml": "variants: {locale: [en, de]}\nscreen: {image: '{locale}/../late-de.svg'}\n",
      "en/x": "",
      "de/x": "",
      "late-de.svg": svg,

      "star.yaml": "iconFolders: [icons]\nmenu: [{title: A, icon: star}]\n",
      "icons/star.svg": svg,
    ]
    let folder = try Workspace(files)

    let result = try folder.run("platter render \(arguments)")
    #expect(result.code == 2)
    #expect(result.errors.contains(message))
    #expect(result.output.isEmpty)

    #expect(folder.files() == files.keys.sorted())
    for (path, text) in files {
      #expect(try folder.text(path) == text, "\(path)")
    }
  }
}
