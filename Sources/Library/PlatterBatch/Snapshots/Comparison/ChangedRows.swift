import PlatterCore
import PlatterLayout

extension PixelDifference {
  /// Ink that has come or gone differs by more than this, out of 255. A material that has only
  /// taken on another tone differs by less.
  private static let inkLevels = 48
  private static let mostRowsNamed = 8

  /// Names the rows in which the pixels differ, for a baseline that has no layout beside it. `scene`
  /// is what the actual picture shows.
  func sentence(onRowsOf scene: PreparedScene) -> String? {
    guard !scene.output.isPoster, let picture = try? scene.picture() else { return nil }
    let toPixels = Transform.translation(picture.viewport.origin * -1).then(.scale(picture.scale))

    let rows = scene.layout.menus.flatMap { menu in
      menu.rows.compactMap { row in
        row.title.map { (title: $0, frame: toPixels.apply(menu.visibleFrame(of: row))) }
      }
    }

    // A row that lies beyond the baseline's edge has nothing to be compared with.
    let baseline = Rect(0, 0, Double(expected.width), Double(expected.height))
    var isChanged = rows.map { !isSameSize && !$0.frame.isEmpty && !baseline.contains($0.frame) }
    let frames = rows.map(\.frame)

    // A row of an open submenu comes after the row that it covers.
    forEachChange(over: max(Self.inkLevels, tolerance.levels)) { x, y in
      let pixel = Point(Double(x), Double(y))
      if let index = frames.lastIndex(where: { $0.contains(pixel) }) { isChanged[index] = true }
    }

    let titles = rows.indices.filter { isChanged[$0] }.map { Names.quoted(rows[$0].title) }
    guard !titles.isEmpty else { return nil }
    let subject = titles.count == 1 ? "the row" : "the rows"
    return "the pixels differ in \(subject) \(titles.listed(atMost: Self.mostRowsNamed))"
  }
}
