import PlatterCore
import PlatterResources
import PlatterScene

// This module takes a scene from what was written to what is drawn, in one direction:
//
//     file ──parse──▶ syntax ──merge, read──▶ WrittenScene ──resolve──▶ Scene
//                      Swift, `platter import` ──▶ ┘
//
// `Syntax/` parses YAML and JSON. `Documents/` merges a document with its bases and overrides, and
// lists its variants. `Forms/` describes each kind of value, such as a length or a colour, and
// `Keys/` gives each key of a scene its form. Both reading and resolving follow those descriptions.
// `Editing/` changes a file's text and keeps its comments.

/// One scene as its author wrote it, in typed values. It may come from a scene file, from the Swift
/// library or from `platter import`.
///
/// Its texts are not yet translated and its paths are not yet looked up, so it cannot be drawn
/// until it has been resolved for a variant.
package struct WrittenScene: Sendable {
  package private(set) var content: Scene
  /// True for a scene from a file. Its values were checked as they were read, so resolving the
  /// scene need not check them again.
  private let isChecked: Bool

  package init(_ content: Scene) {
    self.content = content
    isChecked = false
  }

  init(readFromFile content: Scene) {
    self.content = content
    isChecked = true
  }

  /// The same scene with its axes set to a variant's values. An axis is a setting that can differ
  /// between variants, such as the locale.
  func choosing(_ variant: [Trait]) -> WrittenScene {
    var scene = self
    scene.content = content.choosing(variant)
    return scene
  }

  /// Checks the scene, translates its texts and finds its files, for the current values of its
  /// axes.
  ///
  /// The result depends only on the arguments: every file is looked up through `resources`.
  package func resolved(resources: StringTableStore) throws(Failure) -> ResolvedScene {
    let report = Report(path: content.position?.file ?? "")
    var resolved = resolve(resources: resources, report: report)
    try report.throwErrors()

    let allowed = resolved.withMarks.allow
    resolved.warnings = report.takeWarnings(FileWarning.ofTranslation, allowing: allowed)
    return resolved
  }

  /// Like `resolved(resources:)`, but adds errors to `report` instead of throwing them. The result
  /// is only of use if there were no errors.
  func resolve(resources: StringTableStore, report: Report) -> ResolvedScene {
    let resolver = Resolver(report: report, tables: resources, checksRules: !isChecked)
    let scene = resolver.resolve(content)

    var filled = scene
    if report.errorCount == 0 {
      resolver.attempt(at: nil) { try filled.fillSamples() }
    }

    let actionTitles = StandardAction.allCases.compactMap { scene.actionTitles[$0] }
    let texts = resolver.shownTexts + actionTitles
    return ResolvedScene(withMarks: scene, withEveryRow: filled, texts: texts)
  }

  /// The scene as a file's keys and values. Keys that have their default values are left out.
  package var values: JSON {
    SceneKeys.table.write(content, unlike: Scene())
  }

  /// Tidy YAML that reads as this scene.
  package var yaml: String { SceneDocument(values: values).yaml }

  /// Tidy YAML for a file that extends the file at `basePath`. `removed` names the cases of that
  /// base file that this scene does not want. Each is written as `null`, which removes it.
  package func yaml(extending basePath: String, removingCases removed: [String]) -> String {
    let own = values
    let removals = removed.map { name in (key: name, value: JSON.null) }
    let cases = removals + own["cases"].pairs

    var pairs = own.pairs.filter { pair in pair.key != "cases" }
    pairs.append(("extends", .string(basePath)))
    if !cases.isEmpty { pairs.append(("cases", .object(cases))) }
    return SceneDocument(values: .object(pairs)).yaml
  }
}

/// A scene as one variant shows it.
package struct ResolvedScene: Sendable {
  /// The scene while its texts still hold `‹name›` marks, before samples replace them. No item has
  /// been repeated or left out, so the menu has the same entries as the written scene's.
  package let withMarks: Scene
  /// The scene with its samples filled in. It still has the rows that only other cases show.
  package let withEveryRow: Scene
  /// The translated words of every text. The scene takes nothing else from its string tables.
  package let texts: [String]
  /// The warnings that belong to this variant, except those that the scene allows.
  package fileprivate(set) var warnings: [Diagnostic] = []

  /// The scene to draw, which has only the rows that this variant's case shows.
  package var scene: Scene { withEveryRow.withoutUnshownRows }
}
