import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterGraphics
import PlatterImport
import PlatterScene

/// A scene file's text as the editor's web page holds it, saved or not, together with the scene and
/// the variant that the page has chosen. A variant is one version of a scene. It has one value on
/// each axis, such as the appearance or the locale.
struct Draft {
  /// The chosen variant as a scene that is ready to lay out, and the file that it came from.
  struct Resolved {
    let file: SceneFile
    let scene: Scene
    let warnings: [Diagnostic]
  }

  var bytes: [UInt8]
  let path: String
  /// Which of the file's scenes is chosen, counted from 0.
  let sceneIndex: Int
  /// The axis values that the page's switches have chosen. Nil if they have chosen none.
  let choices: AxisChoices?
  let engine: Engine
  /// Reads the other files that the scene needs, and records which they were.
  let files = RecordingFiles()

  /// In pixels per point. At a phone's own scale a GIF takes many seconds to make, and is too large
  /// to share.
  private static let largestGIFScale = 2.0

  func editor() throws(Failure) -> SceneEditor {
    try SceneEditor(bytes: bytes, path: path, scene: sceneIndex, files: files)
  }

  /// The scene as it is written, merged with the bases that it extends. Nil if it cannot be parsed.
  var mergedDocument: SceneDocument? {
    let documents = (try? SceneDocument.all(in: bytes, path: path)) ?? []
    guard documents.indices.contains(sceneIndex) else { return nil }
    return documents[sceneIndex].mergedOverBases(files: files)
  }

  // MARK: Exporting

  /// The same bytes that the commands write for this variant.
  func export(as format: String) throws(Failure) -> [UInt8] {
    if format == "gif" {
      var scene = try resolved().scene
      scene.output.scale = min(scene.output.scale ?? 1, Self.largestGIFScale)
      return try Animation(engine.prepare(scene, files: files)).file(GIFEncoder())
    }
    if let framework = CodeFramework(rawValue: format) {
      let scene = try variant(in: chosenFile()).sceneWithEveryRow().scene
      return Array((framework.code(for: scene) + "\n").utf8)
    }
    return try engine.bytes(of: prepared(), as: OutputFormat(parsing: format, as: "format"))
  }

  // MARK: Resolving

  func prepared() throws(Failure) -> PreparedScene {
    try engine.prepare(resolved().scene, files: files)
  }

  func resolved() throws(Failure) -> Resolved {
    let file = try chosenFile()
    let result = try variant(in: file).scene()
    return Resolved(file: file, scene: result.scene, warnings: file.warnings + result.warnings)
  }

  /// The file, with only the variants that the page's switches choose.
  private func chosenFile() throws(Failure) -> SceneFile {
    try SceneFile(bytes: bytes, path: path, choices: choices ?? AxisChoices(), files: files)
  }

  private func variant(in file: SceneFile) throws(Failure) -> SceneVariant {
    guard let first = file.variants.first(where: isOfThisScene) else {
      throw Failure("there is no such scene in the file")
    }
    return first
  }

  func isOfThisScene(_ variant: SceneVariant) -> Bool {
    variant.documentIndex == sceneIndex
  }
}
