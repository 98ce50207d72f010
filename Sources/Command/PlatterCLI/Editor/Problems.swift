import PlatterCore
import PlatterFiles
import PlatterLayout
import PlatterScene

/// A scene's errors and lint findings, as JSON for the editor's web page. Each has a short message,
/// the path of the part that it is about, and the label of its cure (quick fix).
struct Problems {
  let json: JSON

  init(_ diagnostics: [Diagnostic], in draft: Draft) {
    // Most drawings have no problems, and so need not read the text again.
    let document = diagnostics.isEmpty ? nil : draft.mergedDocument
    let editor = diagnostics.isEmpty ? nil : try? draft.editor()
    // A message names a file by its whole path, which is too long for one line.
    let quotedFolder = "'" + Paths.join(Paths.folder(of: draft.path), "")

    let problems = diagnostics.map { diagnostic -> JSON in
      var part: ValuePath?
      if let position = diagnostic.position, let editor {
        part =
          document?.menuEntry(at: position).flatMap(editor.entry) ?? editor.callout(at: position)
      }
      let cure = editor.flatMap { Cure(for: diagnostic.rule, at: part, in: $0) }
      let isInThisFile = diagnostic.position?.file == draft.path

      let details: JSON = [
        "fault": .string(Self.fault(in: diagnostic).replacing(quotedFolder, with: "'")),
        "reason": JSON(Self.reason(for: diagnostic)),
        "path": part?.json ?? .null,
        "line": isInThisFile ? JSON(diagnostic.position?.line ?? 0) : .null,
        "cure": JSON(cure?.label),
      ]
      return .object(diagnostic.json.pairs + details.pairs)
    }
    json = .array(problems)
  }

  /// Why the lint rule behind a finding exists. Nil for an error, or a warning that is no rule's.
  private static func reason(for diagnostic: Diagnostic) -> String? {
    Linter.rules.first { $0.id == diagnostic.rule }?.reason
  }

  /// The message without the reason that a lint rule adds to it.
  private static func fault(in diagnostic: Diagnostic) -> String {
    guard let reason = reason(for: diagnostic) else { return diagnostic.message }

    let ending = "; " + reason
    guard diagnostic.message.hasSuffix(ending) else { return diagnostic.message }
    return String(diagnostic.message.dropLast(ending.count))
  }
}

/// A quick fix: the edits that mend a finding, if there is one obvious way to do so.
struct Cure {
  /// The words on its button.
  let label: String
  let edits: [SceneEdit]

  /// The cure for a truncated title raises `maxLines` to this.
  private static let roomyLineCount = 3

  private init(_ label: String, _ edits: SceneEdit...) {
    self.label = label
    self.edits = edits
  }

  /// `part` is the item or the callout that the finding is about. An error has no rule.
  init?(for rule: String?, at part: ValuePath?, in editor: SceneEditor) {
    var cure = rule.flatMap { Self.forScene(rule: $0, in: editor) }
    if let part, part.first == "annotations", rule == nil {
      cure = Cure("Remove the Callout", .remove(part))
    } else if let part, let rule, editor.items.contains(part) {
      cure = Self.forItem(part, rule: rule, in: editor) ?? cure
    } else if rule == nil, editor.hasLostSource {
      cure = Cure("Press Nothing", .remove(["source"]))
    }

    guard let cure else { return nil }
    self = cure
  }

  private static func forScene(rule: String, in editor: SceneEditor) -> Cure? {
    let maxLines: ValuePath = ["menu", "maxLines"]

    switch rule {
    case Guideline.singleItemTitle.rawValue:
      return Cure("Remove the Title", .remove(["menu", "title"]))
    case Guideline.firstItemFar.rawValue:
      return Cure("Put It Nearest", .set(["menu", "order"], to: "priority"))
    case Warning.screenshotAppearance.rawValue:
      return Cure("Follow the Screenshot", .set(["appearance"], to: "auto"))
    case Warning.imageShape.rawValue where editor.value(at: ["device"]) != nil:
      return Cure("Use Its Own Device", .remove(["device"]), .remove(["orientation"]))
    case Warning.offScreen.rawValue where editor.value(at: ["menu", "origin"]) != nil:
      return Cure("Unpin the Menu", .remove(["menu", "origin"]))
    case Warning.truncatedTitle.rawValue where editor.value(at: maxLines) != nil:
      let lineCount = editor.value(at: maxLines)?.asNumber ?? 0
      let isRoomy = lineCount >= Double(roomyLineCount)
      return isRoomy ? nil : Cure("Allow More Lines", .set(maxLines, to: JSON(roomyLineCount)))
    default:
      return nil
    }
  }

  private static func forItem(_ item: ValuePath, rule: String, in editor: SceneEditor) -> Cure? {
    let icon = item + ["icon"]
    var usualIcon: Cure?
    if let usual = UsualItem(at: item, in: editor), usual.icon != editor.value(at: icon)?.asString {
      usualIcon = Cure("Use the Usual Icon", .set(icon, to: .string(usual.icon)))
    }

    switch rule {
    case Guideline.destructiveNotLast.rawValue:
      return Cure("Move It Last", .move(item, to: editor.endOfLevel(holding: item)))
    case Guideline.unmarkedDestructive.rawValue:
      return Cure("Make It Red", .set(item + ["destructive"], to: .bool(true)))
    case Guideline.keyboardShortcut.rawValue:
      return Cure("Remove the Shortcut", .remove(item + ["shortcut"]))
    case Guideline.hiddenIcon.rawValue:
      return Cure("Keep the Icon", .set(item + ["iconVisibility"], to: "visible"))
    case Guideline.mixedIcons.rawValue, Guideline.repeatedIcon.rawValue:
      return usualIcon
    case Warning.unknownIcon.rawValue:
      return usualIcon ?? Cure("Remove the Icon", .remove(icon))
    default:
      return nil
    }
  }
}
