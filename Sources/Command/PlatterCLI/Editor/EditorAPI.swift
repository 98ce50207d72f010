import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterImport
import PlatterScene

/// The requests that the editor's web page can make. `Page/server.js` gives the type of each
/// answer.
struct EditorAPI: Sendable {
  enum Call: String {
    case start, open, save, upload, edit, draw, press, icons, export
  }

  let folder: EditedFolder
  private let engine = Engine()
  /// The files, such as images and extended scenes, that were read to draw the page's main picture.
  /// When one of them changes, the picture needs drawing again.
  private let mainPictureFiles = Locked(RecordingFiles())
  private let mainCanvas = PageCanvas()

  /// The initial text when `platter edit` names a file that does not exist yet.
  private static let smallestScene = "menu: [Copy, Share]\n"

  init(folder: EditedFolder) {
    self.folder = folder
  }

  func answer(_ call: Call, to request: Packet) throws(Failure) -> Packet {
    switch call {
    case .start: start()
    case .open: try open(request)
    case .save: try save(request)
    case .upload: try upload(request)
    case .edit: try edit(request)
    case .draw: try draw(request)
    case .press: try press(request)
    case .icons: try icons(request)
    case .export: try export(request)
    }
  }

  // MARK: Files

  private func start() -> Packet {
    let templates = Template.allCases.map { template -> JSON in
      [
        "name": .string(template.rawValue),
        "title": .string(template.title),
        "summary": .string(template.summary),
        "text": .string(template.text),
      ]
    }
    return Packet([
      "folder": .string(Paths.name(of: folder.root)),
      "file": JSON(folder.firstFile),
      "scenes": JSON(folder.scenes),
      "uploadLimit": JSON(Editor.uploadLimit),
      "smallestScene": .string(Self.smallestScene),
      "templates": .array(templates),
    ])
  }

  private func open(_ request: Packet) throws(Failure) -> Packet {
    let file = try request.text("file")
    let saved = try folder.read(file)

    // A scene that `platter import` generated would be overwritten by the next import. So the page
    // is offered a new scene that extends the generated one.
    var extendingScene: String?
    if saved?.text.hasPrefix(ImportedApp.marker) == true {
      extendingScene = SceneDocument(values: ["extends": .string(Paths.name(of: file))]).yaml
    }
    return Packet([
      "text": JSON(saved?.text),
      "version": JSON(saved?.version),
      "extendingScene": JSON(extendingScene),
      "needsDrawing": .bool(mainPictureFiles.withLock { $0 }.hasChanged),
    ])
  }

  private func save(_ request: Packet) throws(Failure) -> Packet {
    let version = try folder.save(
      request.text("text"), as: request.text("file"),
      replacing: request.fields["version"].asString)
    return Packet(["version": JSON(version)])
  }

  /// Stores a dropped picture beside a scene.
  private func upload(_ request: Packet) throws(Failure) -> Packet {
    let file = try request.text("file")
    let name = try folder.keep(picture: request.file, named: request.text("name"), beside: file)

    let path = Paths.join(Paths.folder(of: try folder.path(of: file)), name)
    return Packet(try DroppedPicture(at: path, engine: engine).json)
  }

  // MARK: The text that the page holds

  /// Applies the request's edits, if it has any. The answer has the text, its outline, and the
  /// inspector's controls for what is selected.
  private func edit(_ request: Packet) throws(Failure) -> Packet {
    var draft = try draft(request)
    let actions = request.fields["edits"].elements

    // Text that cannot be read is an error only if there is an edit to apply. Otherwise it just has
    // no outline, and `draw` says what is wrong.
    let editorIfReadable: SceneEditor? = actions.isEmpty ? try? draft.editor() : try draft.editor()
    guard var editor = editorIfReadable else {
      return Packet(["text": request.fields["text"], "outline": .null])
    }

    var newSelection: ValuePath?
    var note: String?
    for action in actions {
      for edit in try draft.edits(for: action, in: editor) {
        let outcome = try editor.apply(edit)
        newSelection = outcome.selection ?? newSelection
        note = outcome.note ?? note
      }
      draft.bytes = editor.bytes
    }

    let selection = newSelection ?? request.fields["selection"].asPath
    let locale = request.fields["view"]["locale"].asString
    return Packet([
      "text": .string(String(decoding: editor.bytes, as: UTF8.self)),
      "outline": editor.outline(locale: locale),
      "field": editor.field(at: selection, locale: locale),
      "offer": UsualItem.offer(for: selection, in: editor),
      "sceneCount": JSON(editor.sceneCount),
      "selection": newSelection?.json ?? .null,
      "note": JSON(note),
    ])
  }

  private func draw(_ request: Packet) throws(Failure) -> Packet {
    let draft = try draft(request)
    let stage = request.fields["stage"].asString.flatMap(Draft.Stage.init) ?? .picture
    let window = PixelWindow(request: request.fields)

    // Only the main picture has its files watched and its pixels cached. Thumbnails do not.
    let isMain = request.fields["isMain"].isTrue
    if isMain { mainPictureFiles.withLock { $0 = draft.files } }
    return draft.drawing(of: stage, in: window, on: isMain ? mainCanvas : PageCanvas())
  }

  /// Finds what a click at a point would press, and changes nothing.
  private func press(_ request: Packet) throws(Failure) -> Packet {
    Packet(["frame": JSON(try draft(request).press(request.fields).frame)])
  }

  private func icons(_ request: Packet) throws(Failure) -> Packet {
    let appearance = try Appearance(parsing: request.text("appearance"))
    let picker = IconPicker(for: try draft(request), in: appearance)

    if let name = request.fields["name"].asString { return Packet(picker.pictures(of: [name])) }
    let names = picker.names(matching: request.fields["query"].asString ?? "")
    return Packet(picker.pictures(of: names))
  }

  private func export(_ request: Packet) throws(Failure) -> Packet {
    Packet([:], file: try draft(request).export(as: request.text("format")))
  }

  /// The text that the page holds, with the scene and the variant that the page is showing.
  private func draft(_ request: Packet) throws(Failure) -> Draft {
    // `view` has the settings of the page's switches, such as `locale: de`. Each switch is one axis
    // along which a scene can vary.
    let view = request.fields["view"].pairs
    var choices = AxisChoices()
    for (name, value) in view {
      try choices.set(Axis(parsing: name, as: "axis"), [value.asString ?? ""])
    }
    return Draft(
      bytes: Array(try request.text("text").utf8),
      path: try folder.path(of: request.text("file")),
      sceneIndex: request.fields["scene"].asNumber?.saturatedInt ?? 0,
      choices: view.isEmpty ? nil : choices, engine: engine)
  }
}
