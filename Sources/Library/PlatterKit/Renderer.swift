import Dispatch
import PlatterBatch
import PlatterCore
import PlatterGraphics

/// Lays scenes out and draws them.
///
/// A renderer keeps the fonts and images that it has loaded, so use one for many scenes. Any number
/// of tasks may share it, and its caches never affect how a picture looks.
public struct Renderer: Sendable {
  /// A kind of file that a scene can be written as.
  public struct Format: Sendable, Hashable {
    package let value: OutputFormat
    var svgText = SVGExporter.TextMode.outlines

    /// A bitmap, tagged as sRGB.
    public static let png = Self(value: .png)
    /// A smaller bitmap that gives up some detail. What is transparent becomes white.
    public static let jpeg = Self(value: .jpg)
    /// Vectors, with text as outlines.
    public static let svg = Self(value: .svg)
    /// Vectors, with text that a design tool can edit.
    public static let editableSVG = Self(value: .svg, svgText: .editable)
    /// One page, with text that can be selected.
    public static let pdf = Self(value: .pdf)
    /// The layout, as `platter layout` prints it.
    public static let json = Self(value: .json)

    /// The usual extension of such a file, without the dot.
    public var fileExtension: String { value.rawValue }
  }

  package let engine = Engine()

  /// A renderer that has loaded nothing yet.
  public init() {}

  /// Where everything in the scene is, with its warnings. Nothing is drawn.
  public func layout(_ scene: MenuScene) throws(PlatterError) -> MenuScene.Layout {
    try PlatterError.onDeepStack { () throws(Failure) in
      let resolved = try scene.resolved()
      let layout = try engine.prepare(resolved.scene).layout
      return MenuScene.Layout(layout, warnings: scene.fileWarnings + resolved.warnings)
    }
  }

  /// What `platter lint` finds: the scene's warnings, and the places where its menu departs from
  /// Apple's guidelines. Closed submenus are checked too. Findings whose ids are in
  /// ``MenuScene/allowedWarnings`` are left out.
  public func lint(_ scene: MenuScene) throws(PlatterError) -> [MenuScene.Diagnostic] {
    try PlatterError.onDeepStack { () throws(Failure) in
      let resolved = try scene.resolved()
      let findings = try engine.prepare(resolved.scene).lintFindings()

      let diagnostics = scene.fileWarnings + resolved.warnings + findings
      return MenuScene.Diagnostic.all(diagnostics, notAllowedBy: resolved.withEveryRow)
    }
  }

  /// The scene as a PNG file.
  public func png(_ scene: MenuScene) throws(PlatterError) -> Data {
    Data(try bytes(of: scene, as: .png))
  }

  /// The scene as a JPEG file. What is transparent becomes white.
  public func jpeg(_ scene: MenuScene) throws(PlatterError) -> Data {
    Data(try bytes(of: scene, as: .jpg))
  }

  /// The scene as an SVG file. Its text is drawn as outlines, which need no fonts. Set
  /// `editableText` to keep the text as text.
  public func svg(_ scene: MenuScene, editableText: Bool = false) throws(PlatterError) -> String {
    let bytes = try bytes(of: scene, as: .svg, svgText: editableText ? .editable : .outlines)
    return String(decoding: bytes, as: UTF8.self)
  }

  /// The scene as a PDF file.
  public func pdf(_ scene: MenuScene) throws(PlatterError) -> Data {
    Data(try bytes(of: scene, as: .pdf))
  }

  /// Draws many scenes on all cores, and gives their files in the scenes' order.
  ///
  /// One bad scene does not stop the rest. If the task is cancelled, each scene that has not yet
  /// started fails with an error whose ``PlatterError/isCancellation`` is true.
  public func render(_ scenes: [MenuScene], as format: Format) async -> [Result<Data, PlatterError>]
  {
    let isCancelled = Locked(false)
    @Sendable func draw(_ index: Int) -> Result<Data, PlatterError> {
      guard !isCancelled.withLock({ $0 }) else { return .failure(.cancellation) }
      return Result { () throws(PlatterError) in
        Data(try bytes(of: scenes[index], as: format.value, svgText: format.svgText))
      }
    }

    // Swift's tasks share a few threads, and long work on those would hold up every other task. So
    // the batch runs on threads of its own.
    return await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        DispatchQueue.global().async {
          var results: [Result<Data, PlatterError>] = []
          // `run` throws only what its last closure throws, which here is nothing.
          try? Workers.run(scenes.count, threads: Workers.cores, work: draw) { _, result in
            results.append(result)
          }
          continuation.resume(returning: results)
        }
      }
    } onCancel: {
      isCancelled.withLock { $0 = true }
    }
  }

  /// Checks the scene and lays it out. The work runs on a large stack, so this is safe to call from
  /// any thread.
  package func prepare(_ scene: MenuScene) throws(PlatterError) -> PreparedScene {
    try PlatterError.onDeepStack { () throws(Failure) in
      try engine.prepare(scene.resolved().scene)
    }
  }

  /// Checks the scene and draws it. The work runs on a large stack, so this is safe to call from
  /// any thread.
  package func bytes(
    of scene: MenuScene, as format: OutputFormat, svgText: SVGExporter.TextMode = .outlines
  ) throws(PlatterError) -> [UInt8] {
    try PlatterError.onDeepStack { () throws(Failure) in
      try engine.bytes(of: engine.prepare(scene.resolved().scene), as: format, svgText: svgText)
    }
  }
}
