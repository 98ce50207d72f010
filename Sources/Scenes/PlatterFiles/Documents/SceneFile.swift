import PlatterCore
import PlatterResources
import PlatterScene

/// A YAML or JSON file of scenes, checked and split into its variants.
package struct SceneFile: Sendable {
  /// The variants of each document in turn. Within one document, the last axis changes fastest.
  package private(set) var variants: [SceneVariant] = []
  /// The warnings about the file's text, except those that its scenes allow.
  package private(set) var warnings: [Diagnostic] = []

  static let smallestSceneHint = "the smallest is menu: [Copy, Share, Delete]"

  /// What stands for the path of a scene that comes from standard input.
  private static let namelessPaths = ["", "-", "<stdin>"]

  package init(
    path: String,
    choices: AxisChoices = AxisChoices(),
    files: any FileReader = Disk()
  ) throws(Failure) {
    let bytes = try files.read(path, limit: Limits.sceneFileBytes)
    try self.init(bytes: bytes, path: path, choices: choices, files: files)
  }

  /// Reads scenes from `bytes`, which may be a whole file, standard input, or a block inside
  /// another file. `firstLine` is the number of the line on which the bytes start.
  ///
  /// Relative paths start from `folder`, or by default from the folder of `path`. A scene with no
  /// name is named `stem`, or else after the file.
  package init(
    bytes: [UInt8],
    path: String,
    folder: String? = nil,
    firstLine: Int = 1,
    stem: String? = nil,
    choices: AxisChoices = AxisChoices(),
    files: any FileReader = Disk()
  ) throws(Failure) {
    let source = try SourceText(sceneFile: bytes, path: path, folder: folder, firstLine: firstLine)
    let fileStem = Self.namelessPaths.contains(path) ? "scene" : Paths.stem(of: path)

    let report = Report(path: path)
    do {
      try read(source, stem: stem ?? fileStem, choices: choices, files: files, report: report)
    } catch {
      report.add(error)
    }
    try report.throwErrors()
  }

  /// Splits a scene that is already in memory into its variants, without reading a scene file. The
  /// variants are not checked until they are resolved.
  package init(
    _ scene: WrittenScene,
    choices: AxisChoices,
    resources: StringTableStore
  ) throws(Failure) {
    variants = try VariantSet(scene, choices: choices, resources: resources).variants()
  }

  private mutating func read(
    _ source: SourceText,
    stem: String,
    choices: AxisChoices,
    files: any FileReader,
    report: Report
  ) throws(Failure) {
    let roots = try source.documents(report: report)
    guard !roots.isEmpty else {
      throw Failure(
        "there is no scene in the file", hint: Self.smallestSceneHint, at: source.start.position)
    }

    var bases = Bases(report: report, files: files)
    let resources = StringTableStore(placingErrorsIn: files)

    for (index, root) in roots.enumerated() {
      if report.isFull { break }
      guard let document = try bases.merge(root) else { continue }

      let defaultName = roots.count > 1 ? "\(stem)-\(index + 1)" : stem
      let variantSet = VariantSet(
        document, defaultName: defaultName, choices: choices, resources: resources, report: report)
      guard let variantSet else { continue }

      var sceneVariants = try variantSet.variants()

      // Resolving the first variant finds most mistakes before anything is drawn, and the variant
      // keeps the result. A document is not whole if a file that it extends could not be read. It
      // is then left unchecked, as keys may be missing.
      if document.isWhole, let first = sceneVariants.first {
        sceneVariants[0].knownResult = variantSet.check(first, report: report)
      }

      try add(sceneVariants, ofDocument: index, at: root.position)
      warnings += report.takeWarnings([.yamlComment], allowing: variantSet.allowedRules)
    }
  }

  private mutating func add(
    _ added: [SceneVariant],
    ofDocument index: Int,
    at position: FilePosition?
  ) throws(Failure) {
    for var variant in added {
      variant.documentIndex = index
      variants.append(variant)
    }

    let limit = Limits.variants * Limits.fullScenesInFile
    guard variants.count <= limit else {
      throw Failure(
        "the file's scenes are together over the limit of \(limit) variants", at: position)
    }
  }
}
