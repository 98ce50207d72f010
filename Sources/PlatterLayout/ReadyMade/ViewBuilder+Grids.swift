import PlatterCore
import PlatterScene

extension ViewBuilder {
  /// Square tiles from edge to edge.
  func grid(_ grid: Grid) throws(Failure) -> ViewNode {
    let columns = max(1, grid.columns ?? max(3, (context.device.size.width / 150).saturatedInt))
    let tiles = try inner.nodes(grid.tiles)
    for tile in tiles where tile.height == nil { tile.aspect = 1 }
    let body = table(tiles, columns: columns, spacing: Size(2, 2)).padded(sides(plus: 0))
    return page(.background, [heading(grid.title), body])
  }

  func homeScreen(_ home: HomeScreen) throws(Failure) -> ViewNode {
    let isPhone = context.device.idiom == .phone
    let side = isPhone ? (metrics.hasFloatingBars ? 64.0 : 60) : 68
    let columns = isPhone && !context.device.isLandscape ? 4 : 6
    var (apps, docked): ([ViewNode], [ViewNode]) = ([], [])
    for (index, app) in home.apps.enumerated() {
      let title = ViewNode.text(app.title, .size(12), weight: .medium, color: .white)
      apps.append(
        .column(spacing: 5, align: 0.5, [try appIcon(app, side: side, index: index), title]))
    }
    for (index, app) in home.dock.enumerated() {
      docked.append(try appIcon(app, side: side, index: index + home.apps.count))
    }
    let dock = ViewNode.row(spacing: 88 - side, docked).padded(Insets(all: 17))
      .filled(.color(.fixed(.white.faded(context.traits.pick(0.3, dark: 0.14)))), radius: 36)
    let pages = table(apps, columns: columns, spacing: Size(2, isPhone ? 17 : 40))
      .padded(sides(plus: isPhone ? 14 : 50, top: safeArea.top + (isPhone ? 22 : 50)))
    let wallpaper = context.traits.pick(
      [0x5b8ff0, 0x8a6be2, 0xf0868f], dark: [0x101c45, 0x34205c, 0x6b2a4b])
    return page(
      .background,
      [
        pages, .spacer(),
        docked.isEmpty
          ? nil
          : ViewNode.box([dock]).filling(.horizontal).padded(
            Insets(bottom: max(8, safeArea.bottom - 8))),
      ]
    ).filled(.gradient(wallpaper.map { .fixed(RGBA(UInt32($0))) }, angle: 165))
  }

  private func appIcon(_ app: HomeScreen.App, side: Double, index: Int) throws(Failure) -> ViewNode
  {
    let node =
      if let image = app.image {
        try self.image(image)
      } else if let icon = app.icon {
        try self.icon(icon, size: side * 0.5, weight: .medium, color: .white)
      } else {
        ViewNode.text(
          String(app.title.prefix(1)), .size(side / 2), weight: .semibold, color: .white,
          align: .center)
      }
    let usual: [SystemColor] = [
      .blue, .green, .orange, .pink, .indigo, .teal, .red, .purple, .gray,
    ]
    let base = context.palette[usual[index % usual.count]]
    let shaded = Fill.gradient([.fixed(base.mixed(with: .white, 0.25)), .fixed(base)])
    return node.sized(side, side).filled(app.fill ?? shaded, radius: side * 0.225)
      .with { ($0.id, $0.clips) = (app.id, app.image != nil) }
  }

  /// Cells in columns of equal width.
  private func table(_ cells: [ViewNode], columns: Int, spacing: Size) -> ViewNode {
    let rows = stride(from: 0, to: cells.count, by: columns).map { start in
      let slots = (start..<start + columns).map { index in
        let slot = ViewNode.box(index < cells.count ? [cells[index].filling(.horizontal)] : [])
        return slot.filling(.horizontal).with { $0.hasNoNaturalWidth = true }
      }
      return ViewNode.row(spacing: spacing.width, align: 0, slots)
    }
    return .column(spacing: spacing.height, rows)
  }
}
