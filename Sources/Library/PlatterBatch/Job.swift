import PlatterCore
import PlatterFiles

/// How the files of a batch are named.
package enum Naming: String, Sendable, CaseIterable {
  /// `chat/tapback-dark-de.png`
  case plain
  /// `chat-tapback-de~dark@2x.png`
  case docc

  /// What follows a picture's name in a DocC catalog, such as `~dark@2x`.
  package static func docCSuffix(isDark: Bool, scale: Double) -> String {
    let appearanceMark = isDark ? "~dark" : ""
    let scaleMark = scale == 1 ? "" : "@\(scale.decimal())x"
    return appearanceMark + scaleMark
  }

  package static func checkDocC(scale: Double) throws(Failure) {
    if [1, 2, 3].contains(scale) { return }
    throw Failure(
      "DocC cannot find a picture at scale \(scale.decimal())", hint: "use --scale 1, 2 or 3")
  }
}

/// One variant of one scene. A variant is a scene with one value chosen on each axis, such as `de`
/// on the axis `locale`. A job holds enough to name the variant's output files, and to find the
/// variant again when the job is run.
package struct Job: Sendable {
  package let input: SceneInput
  /// The scene's name, without its variant's values.
  package let name: String
  /// The variant's axis values, in the order in which they appear in a file name. An axis is listed
  /// only if the scene's `variants` key or a flag names it.
  package let axes: [(axis: Axis, value: String)]
  /// The variant's index in `SceneFile.variants`. Nil for the one job that stands for a broken
  /// file.
  let variant: Int?
  var naming = Naming.plain
  /// Pixels per point. Only DocC's naming uses it. With other naming it may be left at 1, whatever
  /// the real scale.
  var scale = 1.0

  /// False when the job stands for a file with errors, whose pictures have no known names.
  package var isReadable: Bool { variant != nil }

  /// Such as `chat/tapback-dark-de`, or the path of a broken file.
  package var label: String {
    guard isReadable else { return input.path }
    return input.label(name: name, values: axes.map(\.value))
  }

  /// The label without the variant's values, such as `chat/tapback`.
  package var sceneLabel: String { input.label(name: name, values: []) }

  /// The path of the job's output file within an output folder.
  package func fileName(_ format: OutputFormat) -> String {
    let stem = naming == .docc ? docCStem(for: format) : label
    return stem + "." + format.rawValue
  }

  /// DocC finds a picture by its name alone, so the folders become part of the name.
  private func docCStem(for format: OutputFormat) -> String {
    let folders = input.subfolder.split(separator: "/").map(String.init)
    let values = axes.filter { $0.axis != .appearance }.map(\.value)
    let isDark = axes.contains { $0.axis == .appearance && $0.value == "dark" }

    let suffix = Naming.docCSuffix(isDark: isDark, scale: format.isBitmap ? scale : 1)
    return (folders + [name] + values).joined(separator: "-") + suffix
  }

  /// Finds the job's variant in its file, which may have been read again since planning. Fails if
  /// the file has changed since the job was planned.
  func findVariant(in file: SceneFile) throws(Failure) -> SceneVariant {
    if let variant, file.variants.indices.contains(variant) {
      let candidate = file.variants[variant]
      if candidate.name == name, candidate.axes.elementsEqual(axes, by: ==) { return candidate }
    }
    throw Failure("'\(input.path)' changed while it was read", hint: "try again")
  }
}

extension SceneInput {
  /// The `Job.label` of one of this input's variants.
  package func label(of variant: SceneVariant) -> String {
    label(name: variant.name, values: variant.axes.map(\.value))
  }

  fileprivate func label(name: String, values: [String]) -> String {
    Paths.join(subfolder, ([name] + values).joined(separator: "-"))
  }
}
