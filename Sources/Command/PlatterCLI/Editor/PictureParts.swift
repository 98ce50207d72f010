import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterLayout
import PlatterScene

/// The frames of the parts of a picture that can be clicked in the editor, in the screen's points.
/// The source is the pressed thing, and an accessory is a view beside the menu. `Page/server.js`
/// documents the type of this JSON, as `Parts`.
struct PictureParts {
  private let prepared: PreparedScene
  private let draft: Draft

  private var layout: Layout { prepared.layout }

  init(_ prepared: PreparedScene, of draft: Draft) {
    self.prepared = prepared
    self.draft = draft
  }

  var json: JSON {
    let accessories = layout.accessories.map { accessory -> JSON in
      ["id": .string(accessory.id), "frame": JSON(accessory.frame)]
    }
    let callouts = prepared.calloutFrames.map { callout -> JSON in
      ["label": JSON(callout.label), "target": JSON(callout.target)]
    }

    return [
      "screen": JSON(layout.bounds),
      "source": JSON(layout.source?.frame),
      "candidateCount": JSON(layout.reading.candidates.count),
      "preview": JSON(layout.preview?.frame),
      "menus": .array(layout.menus.map { JSON($0.visibleFrame) }),
      "menuOrigin": layout.menus.first.map { JSON($0.frame.origin) } ?? .null,
      "rows": .array(rows),
      "accessories": .array(accessories),
      "callouts": .array(callouts),
      "texts": .array(layout.menus.isEmpty ? screenTexts() : []),
      "sourceText": sourceText ?? .null,
      "isRightToLeft": .bool(layout.scene.isRightToLeft),
    ]
  }

  /// Each row of the menus, and the entry in the scene's text that it was drawn from.
  private var rows: [JSON] {
    let document = draft.mergedDocument

    return layout.menus.enumerated().flatMap { level, menu in
      menu.rows.compactMap { row -> JSON? in
        guard let position = row.item?.position, let indices = document?.menuEntry(at: position)
        else { return nil }

        return [
          "frame": JSON(menu.visibleFrame(of: row)),
          "menu": JSON(level),
          "entry": .array(indices.map { JSON($0) }),
          "text": row.text.map { Self.json(of: $0, placedBy: menu.transform(of: row)) } ?? .null,
        ]
      }
    }
  }

  /// The first text of the pressed thing, at the place to which that is lifted.
  private var sourceText: JSON? {
    guard let source = layout.source?.frame, layout.preview?.custom == nil else { return nil }

    let lift = Transform.mapping(source, to: layout.preview?.frame ?? source)
    return screenTexts(within: source, placedBy: lift).first
  }

  /// The texts of a screen that is made of views, for editing in place. The layout does not know
  /// where a text is in the scene file. So each is matched to the first unused text in the file
  /// that has the same letters.
  private func screenTexts(within area: Rect? = nil, placedBy transform: Transform = .identity)
    -> [JSON]
  {
    guard layout.scene.screenshot == nil, layout.scene.screen != nil,
      let editor = try? draft.editor()
    else { return [] }

    var unmatched = Dictionary(grouping: editor.screenTexts(in: layout.scene.locale)) { text in
      Self.letters(of: text.words)
    }
    return layout.screen.all.compactMap(\.text).compactMap { placed -> JSON? in
      let letters = Self.letters(of: placed.lines.map(\.text).joined())
      guard let written = unmatched[letters]?.first else { return nil }
      unmatched[letters]?.removeFirst()
      if let area, !area.contains(placed.frame.center) { return nil }

      return [
        "path": written.path.json,
        "words": .string(written.words),
        "text": Self.json(of: placed, placedBy: transform),
      ]
    }
  }

  /// White space is ignored, because wrapping drops the spaces at the ends of lines.
  private static func letters(of words: String) -> String { words.filter { !$0.isWhitespace } }

  private static func json(of text: PlacedText, placedBy transform: Transform) -> JSON {
    let size = text.lines.first?.runs.first?.run.size ?? text.frame.height
    return [
      "frame": JSON(transform.apply(text.frame)),
      "size": .number(size * transform.scaleFactor),
    ]
  }
}
