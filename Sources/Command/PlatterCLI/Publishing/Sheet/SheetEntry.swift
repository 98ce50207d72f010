import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterLayout
import PlatterPaint
import PlatterScene

/// What a contact sheet needs to know about a picture to lay it out, before any picture is drawn.
struct SheetEntry: Sendable {
  /// The scene's subfolder and name, such as `chat/tapback`.
  let name: String
  /// The scene's file, which tells apart two scenes of one name.
  let file: String
  /// Which variant of the scene it is, such as `dark` on the axis `appearance`.
  let axes: [(axis: Axis, value: String)]
  /// In points.
  let size: Size
  let scale: Double
  /// Its warnings in a few words, such as "truncated title". Empty if it has none.
  let warnings: String
  /// The scene's own note.
  let note: String?
  /// Whether it is a bare rect of screen, which needs a line around it to stand out from the page.
  let needsEdge: Bool
  let rows: [ShownRow]

  init(_ item: Batch.Item) throws(Failure) {
    name = Paths.join(item.job.input.subfolder, item.job.name)
    file = item.job.input.path
    axes = item.job.axes

    let picture = try item.scene.picture()
    size = picture.viewport.size
    scale = picture.scale
    rows = ShownRow.all(in: item.scene, corner: picture.viewport.origin)

    let layout = item.scene.layout
    note = layout.scene.note
    needsEdge = item.scene.output.isBareScreen && layout.scene.annotations.isEmpty

    warnings = layout.scene.disallowed(among: item.warnings).rulesInWords.joined(separator: ", ")
  }

  var hasWarnings: Bool { !warnings.isEmpty }

  /// Its variant in words, such as "iOS 18", "Dark" and "German".
  var variantWords: [String] { axes.map { axis, value in axis.words(for: value) } }

  var nameAndVariant: String { ([name] + variantWords).joined(separator: ", ") }

  func value(of axis: Axis) -> String? { axes.first { $0.axis == axis }?.value }

  /// For each scene, the indices of its pictures. Those follow one another among the entries.
  static func indicesByScene(of entries: [SheetEntry]) -> [[Int]] {
    var scenes: [[Int]] = []
    for index in entries.indices {
      if index > 0, entries[index].isOfSameScene(as: entries[index - 1]) {
        scenes[scenes.count - 1].append(index)
      } else {
        scenes.append([index])
      }
    }
    return scenes
  }

  private func isOfSameScene(as other: SheetEntry) -> Bool {
    name == other.name && file == other.file
  }
}

extension [Diagnostic] {
  /// The rules that they are about, each once and in words, such as "truncated title".
  var rulesInWords: [String] {
    Set(compactMap(\.rule)).sorted().map { rule in rule.replacing("-", with: " ") }
  }
}

extension Output {
  /// Whether the screen reaches all four edges of the picture.
  var isBareScreen: Bool {
    let hasMargin = crop == .screen && (padding ?? 0) != 0
    return background == .screen && !hasDeviceFrame && !isPoster && !hasMargin
  }
}
