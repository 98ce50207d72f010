import PlatterCore
import PlatterLayout

extension PixelDifference {
  /// A pixel where text or an icon has appeared or vanished changes by more than this, out of 255.
  /// A slight shift in the menu's background changes it by less.
  private static let inkLevels = 48
  private static let mostRowsNamed = 8

  /// A sentence that names the menu rows whose pixels differ. It explains a failure when no stored
  /// layout can. `scene` is the scene of the actual picture.
  func sentence(onRowsOf scene: PreparedScene) -> String? {
    guard !scene.output.isPoster, let picture = try? scene.picture() else { return nil }
    let toPixels = Transform.translation(picture.viewport.origin * -1).then(.scale(picture.scale))

    let rows = scene.layout.menus.flatMap { menu in
      menu.rows.compactMap { row in
        row.title.map { (title: $0, frame: toPixels.apply(menu.visibleFrame(of: row))) }
      }
    }

    // A row that reaches past the edge of the expected picture counts as changed.
    let baseline = Rect(0, 0, Double(expected.width), Double(expected.height))
    let frames = rows.map(\.frame)
    var isChanged = frames.map { frame in
      !isSameSize && !frame.isEmpty && !baseline.contains(frame)
    }

    // Where rows overlap, the last one is on top, because a submenu's rows follow its parent's.
    let levels = max(Self.inkLevels, tolerance.levels)
    for (index, frame) in frames.enumerated() where !isChanged[index] {
      let framesOnTop = frames[(index + 1)...]
      isChanged[index] = hasChange(over: levels, in: frame) { pixel in
        !framesOnTop.contains { $0.contains(pixel) }
      }
    }

    let titles = rows.indices.filter { isChanged[$0] }.map { Names.quoted(rows[$0].title) }
    guard !titles.isEmpty else { return nil }
    let subject = titles.count == 1 ? "the row" : "the rows"
    return "the pixels differ in \(subject) \(titles.listed(atMost: Self.mostRowsNamed))"
  }
}
