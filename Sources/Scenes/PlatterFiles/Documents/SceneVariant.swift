import PlatterCore
import PlatterResources
import PlatterScene

/// A scene with one value chosen for each axis that varies. It is drawn as one picture. An axis is
/// a setting such as `locale`, and a `Trait` is one value of an axis.
package struct SceneVariant: Sendable {
  /// Which document of the file the variant comes from, counted from 0.
  package internal(set) var documentIndex = 0
  /// The variant's value on each axis that is set by `variants`, by `cases` or by a flag. The
  /// values are in the order in which they appear in a picture's file name.
  package private(set) var traits: [Trait]
  /// Saves resolving this variant again. It is set only for a scene's first variant, which was
  /// already resolved to check the file.
  var knownResult: ResolvedScene?
  /// What all the variants of the scene share.
  private let siblings: VariantSet

  init(of siblings: VariantSet, traits: [Trait]) {
    self.siblings = siblings
    self.traits = traits
  }

  /// The scene's `name`, or else the file's name without its extension. A number is added to the
  /// latter if the file has several documents.
  package var name: String { siblings.name }

  /// Whether the scene says which appearance it has, and does not leave that to the default.
  package var statesAppearance: Bool { siblings.statesAppearance }

  /// Where the scene's string tables are kept once they have been read.
  package var resources: StringTableStore { siblings.resources }

  /// Each of `traits` as its axis and the name of its value.
  package var axes: [(axis: Axis, value: String)] {
    traits.map { trait in (trait.axis, trait.name) }
  }

  /// Sets the value on one axis, which turns this into another variant of the same scene.
  package mutating func choose(_ trait: Trait) {
    let chosen = traits.filter { $0.axis != trait.axis } + [trait]
    // Puts the traits back in the order of the axes.
    traits = Axis.allCases.flatMap { axis in chosen.filter { $0.axis == axis } }
    knownResult = nil
  }

  /// The scene as it is written for this variant, with the overrides that match it.
  package func written() throws(Failure) -> WrittenScene {
    let report = Report(path: siblings.path)
    let scene = siblings.written(for: traits, report: report)
    try report.throwErrors()
    return scene
  }

  /// The result is not kept, so that a scene's many variants need not be in memory at once.
  func resolved() throws(Failure) -> ResolvedScene {
    if let knownResult { return knownResult }
    return try written().resolved(resources: resources)
  }

  /// The scene to draw, and the warnings that belong to this variant.
  package func scene() throws(Failure) -> (scene: Scene, warnings: [Diagnostic]) {
    let resolved = try resolved()
    return (resolved.scene, resolved.warnings)
  }

  /// Like `scene()`, but also keeps the menu's rows whose conditions this variant's case does not
  /// meet.
  package func sceneWithEveryRow() throws(Failure) -> (scene: Scene, warnings: [Diagnostic]) {
    let resolved = try resolved()
    return (resolved.withEveryRow, resolved.warnings)
  }
}
