import PlatterCore
import PlatterResources
import PlatterScene

/// One scene with the values of its axes: all that its variants share. An axis is a setting such as
/// `locale`, a `Trait` is one value of an axis, and a variant is the scene with one value chosen on
/// each axis.
final class VariantSet: Sendable {
  let name: String
  let resources: StringTableStore
  /// The entries of `allow`, in the scene and in all of its overrides.
  let allowedRules: Set<String>
  /// Whether the scene or one of its bases has the key `appearance`.
  let statesAppearance: Bool

  /// For each axis that varies, its values.
  private let axes: [[Trait]]
  /// The scene without its overrides.
  private let plain: WrittenScene
  /// The syntax of the scene and its overrides, from which each variant is read afresh. Nil when
  /// every variant can be made from `plain`.
  private let layers: Layers?
  /// The position at which to report that there are too many variants.
  private let variantsPosition: FilePosition?

  /// The file that the scene is written in. Empty if there is none.
  var path: String { plain.content.position?.file ?? "" }

  /// For a scene that is given as Swift values instead of syntax. Its variants come from its
  /// `cases` and from `choices`.
  init(_ scene: WrittenScene, choices: AxisChoices, resources: StringTableStore) {
    let content = scene.content

    name = content.name
    self.resources = resources
    allowedRules = content.allow
    statesAppearance = content.appearance != .light || content.followsScreenshot
    axes = Self.axes(written: [:], of: content, choices: choices, casesAt: content.position)
    plain = scene
    layers = nil
    variantsPosition = content.position
  }

  /// Reads a document that is already merged with the files that it extends, and reports what is
  /// wrong with its values.
  init?(
    _ document: Bases.Merged,
    defaultName: String,
    choices: AxisChoices,
    resources: StringTableStore,
    report: Report
  ) {
    let root = document.root
    let reader = Reader(report: report)
    guard let fields = SceneKeys.table.fields(of: root, reader) else { return nil }

    let ownName = reader.read(fields["name"], as: SceneKeys.name)
    let validName =
      ownName ?? reader.attempt(at: root) { try checkedFileName(defaultName, as: "name") }
    name = validName ?? "scene"
    self.resources = resources
    variantsPosition = (fields["variants"]?.value ?? root).position

    let variants = reader.read(fields["variants"], as: .variants) ?? [:]
    let layers = Layers(
      root: root,
      overrides: reader.read(fields["overrides"], as: .overrides) ?? [],
      variantDevices: Dictionary(
        (variants[.device] ?? []).map { ($0.trait.name, $0.node) },
        uniquingKeysWith: { first, _ in first }))

    // A `device` mapping may be incomplete by itself, if every variant replaces it.
    let variesDevice = variants[.device] != nil || choices.traits[.device] != nil
    let replacesDeviceMapping = variesDevice && fields["device"]?.value.pairs != nil
    let isLayered = !layers.overrides.isEmpty || replacesDeviceMapping
    self.layers = isLayered ? layers : nil

    // Each override is read too, so that a mistake shows even if no variant matches it.
    let isPartial = isLayered || !document.isWhole
    let mayHaveAssets = layers.mayHaveAssets
    let rootAndOverrides = [root] + layers.overrides.map(\.changes)
    let parts = rootAndOverrides.map { part in
      let reader = Reader(report: report, isPartial: isPartial, mayHaveAssets: mayHaveAssets)
      let scene = SceneKeys.read(part, reader)
      Self.markAsInputs(reader.paths, of: scene, in: resources.files)
      return scene
    }

    var scene = parts[0]
    scene.name = name
    plain = WrittenScene(readFromFile: scene)
    allowedRules = Set(parts.flatMap(\.allow))
    statesAppearance = fields["appearance"]?.value.isNull == false
    axes = Self.axes(
      written: variants.mapValues { $0.map(\.trait) },
      of: scene,
      choices: choices,
      casesAt: (fields["cases"]?.key ?? root).position)

    checkConditions(of: layers, report: report)
  }

  /// Every combination of the axes' values. The last axis changes fastest.
  func variants() throws(Failure) -> [SceneVariant] {
    // The count is a Double, as the product could overflow an Int.
    let count = axes.reduce(1.0) { count, values in count * Double(values.count) }
    guard count <= Double(Limits.variants) else {
      throw Failure(
        "\(count.decimal()) variants are over the limit of \(Limits.variants) a scene",
        at: variantsPosition)
    }

    var combinations: [[Trait]] = [[]]
    for values in axes {
      combinations = combinations.flatMap { earlier in values.map { earlier + [$0] } }
    }
    return combinations.map { traits in SceneVariant(of: self, traits: traits) }
  }

  /// The scene as it is written for one variant, with the overrides that match it.
  func written(for variant: [Trait], report: Report) -> WrittenScene {
    let chosen = plain.choosing(variant)
    guard let layers else { return chosen }

    var scene = layers.read(for: variant, matching: chosen.content, report: report)
    scene.name = name
    return WrittenScene(readFromFile: scene)
  }

  /// Reports what resolving a variant finds, such as a missing file.
  ///
  /// Returns the resolved scene, if nothing is wrong with it or with the rest of its file.
  func check(_ variant: SceneVariant, report: Report) -> ResolvedScene? {
    // If there are errors already, the overrides are left out. Merging them would be slow, and
    // would only repeat the errors.
    guard report.errorCount == 0 else {
      // This is done only for the errors that it reports.
      _ = plain.choosing(variant.traits).resolve(resources: resources, report: report)
      return nil
    }

    do {
      return try variant.resolved()
    } catch {
      report.add(error)
      return nil
    }
  }

  // MARK: Reading

  /// The values of each axis that varies. Values from `choices` replace those that the file lists.
  private static func axes(
    written: [Axis: [Trait]],
    of scene: Scene,
    choices: AxisChoices,
    casesAt position: FilePosition?
  ) -> [[Trait]] {
    var axes = written.merging(choices.traits) { _, chosen in chosen }

    func cases(_ names: [String]) -> [Trait] {
      names.map { name in .case(Located(name, at: position)) }
    }

    if scene.cases.isEmpty {
      // A chosen case is ignored here, as one flag may apply to a whole folder in which only some
      // scenes have cases.
      axes[.case] = written[.case]
    } else if let chosen = choices.traits[.case] {
      axes[.case] = cases(chosen.map(\.name))
    } else if written[.case] == nil, scene.caseName == nil {
      // Nothing picks a case, so every case is drawn.
      axes[.case] = cases(scene.cases.map(\.name))
    }
    return Axis.allCases.compactMap { axis in axes[axis] }
  }

  /// Looks up every path, even a path that no variant needs. The lookup marks the file as an input,
  /// and a run never overwrites its inputs.
  private static func markAsInputs(
    _ paths: [WrittenPath], of scene: Scene, in files: any FileReader
  ) {
    for path in paths {
      _ = files.status(of: Paths.join(path.folder, path.filledText(for: scene)))
    }
  }

  /// Reports a `when` that names an unknown device or case, as it could never match.
  private func checkConditions(of layers: Layers, report: Report) {
    guard !layers.overrides.isEmpty else { return }

    let resolver = Resolver(report: report, tables: resources, checksRules: false)
    let ownDevice = Axis.device.value(in: plain.content)
    let customDevices = Set(([ownDevice] + layers.variantDevices.keys).map(fold))

    for override in layers.overrides {
      let deviceNames = override.conditions[.device] ?? []
      for name in deviceNames where !customDevices.contains(fold(name.value)) {
        // The device is parsed only to report an unknown name.
        resolver.attempt(at: name.position) { try Device(parsing: name.value) }
      }
      for name in override.conditions[.case] ?? [] {
        resolver.check(case: name, among: plain.content.cases)
      }
    }
  }
}
