import PlatterBatch
import PlatterCore
import PlatterLayout
import PlatterPaint
import PlatterScene

/// An item that can be seen in a picture, and where it is.
struct ShownRow: Sendable {
  /// As it is drawn, so a title that is cut short ends in its ellipsis.
  let title: String
  let item: MenuItem
  /// 0 in the menu itself, 1 in its open submenu, and so on.
  let depth: Int
  let isTruncated: Bool
  /// In points from the picture's top left corner. Nil on a poster (a picture with a caption or a
  /// canvas), which moves and scales the screen.
  let frame: Rect?
  let titleFrame: Rect?

  /// The rows of a picture whose top left corner is at `corner` on the scene's screen.
  static func all(in scene: PreparedScene, corner: Point) -> [ShownRow] {
    func inPicture(_ frame: Rect?) -> Rect? {
      scene.output.isPoster ? nil : frame?.offset(by: corner * -1)
    }

    var rows: [ShownRow] = []
    for (depth, menu) in scene.layout.menus.enumerated() {
      for row in scene.layout.shownRows(ofMenuAt: depth) {
        guard let item = row.item else { continue }

        let titleFrame = row.text.map { text in menu.transform(of: row).apply(text.frame) }
        rows.append(
          ShownRow(
            title: row.shownTitle ?? "",
            item: item,
            depth: depth,
            isTruncated: row.isTruncated,
            frame: inPicture(menu.visibleFrame(of: row)),
            titleFrame: inPicture(titleFrame)))
      }
    }
    return rows
  }

  /// The title's key and string table. Nil if the title is not localized. Also nil if the key would
  /// reveal a truncated title in full, because a page may hold only what its picture shows.
  var tableEntry: Phrase.TableEntry? {
    guard let entry = item.$title.tableEntry else { return nil }

    let keyIsTheWholeTitle = entry.key == item.title
    return isTruncated && keyIsTheWholeTitle ? nil : entry
  }
}
