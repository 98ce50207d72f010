import PlatterCore
import PlatterScene

// A grid of photos, and the Home Screen.
extension ViewBuilder {
  /// Square tiles from edge to edge.
  func grid(_ grid: Grid) throws(Failure) -> ViewNode {
    let usualTileWidth = 150.0
    let fewestUsualColumns = 3
    let fittingColumns = (context.device.size.width / usualTileWidth).saturatedInt
    let usualColumns = max(fewestUsualColumns, fittingColumns)
    let columns = max(1, grid.columns ?? usualColumns)

    // `inner` builds the views that the scene nests in this one. A tile with no height is square.
    let tiles = try inner.nodes(grid.tiles)
    for tile in tiles where tile.height == nil { tile.aspect = 1 }

    let body = table(tiles, columns: columns, spacing: Size(2, 2)).padded(safePadding(sides: 0))
    return page([heading(grid.title), body])
  }

  // MARK: The Home Screen

  /// The lengths of a Home Screen that differ between a phone and an iPad.
  private struct HomeLengths {
    var iconSide: Double
    var columns: Int
    var rowGap: Double
    var sideMargin: Double
    var topMargin: Double
  }

  /// The colours that apps take in turn when the scene gives them none.
  private static let appColors: [SystemColor] = [
    .blue, .green, .orange, .pink, .indigo, .teal, .red, .purple, .gray,
  ]
  /// An icon's corner radius, as a share of its side.
  private static let iconRadiusShare = 0.225
  /// The distance from one icon of the dock to the next.
  private static let dockPitch = 88.0

  private var homeLengths: HomeLengths {
    guard isPhone else {
      return HomeLengths(iconSide: 68, columns: 6, rowGap: 40, sideMargin: 50, topMargin: 50)
    }
    return HomeLengths(
      iconSide: metrics.hasFloatingBars ? 64 : 60,
      columns: context.device.isLandscape ? 6 : 4,
      rowGap: 17,
      sideMargin: 14,
      topMargin: 22)
  }

  func homeScreen(_ home: HomeScreen) throws(Failure) -> ViewNode {
    let lengths = homeLengths

    var apps: [ViewNode] = []
    for (index, app) in home.apps.enumerated() {
      let icon = try appIcon(app, index: index)
      let title = ViewNode.text(app.title, .size(12), weight: .medium, color: .white)
      apps.append(.column(spacing: 5, align: 0.5, [icon, title]))
    }
    let appGrid = table(apps, columns: lengths.columns, spacing: Size(2, lengths.rowGap))
      .padded(safePadding(sides: lengths.sideMargin, top: safeArea.top + lengths.topMargin))

    // The colours of a gradient, for the light appearance and for the dark.
    let wallpaper: [UInt32] = context.traits.pick(
      [0x5b8ff0, 0x8a6be2, 0xf0868f], dark: [0x101c45, 0x34205c, 0x6b2a4b])
    return page([appGrid, .spacer(), try dock(of: home)])
      .filled(.gradient(wallpaper.map { .fixed(RGBA($0)) }, angle: 165))
  }

  private func dock(of home: HomeScreen) throws(Failure) -> ViewNode? {
    guard !home.dock.isEmpty else { return nil }

    var icons: [ViewNode] = []
    for (index, app) in home.dock.enumerated() {
      icons.append(try appIcon(app, index: home.apps.count + index))
    }

    let frost = RGBA.white.faded(context.traits.pick(0.3, dark: 0.14))
    let dock = ViewNode.row(spacing: Self.dockPitch - homeLengths.iconSide, icons)
      .padded(Insets(all: 17))
      .filled(.color(.fixed(frost)), radius: 36)
    let bottomMargin = max(8, safeArea.bottom - 8)
    return ViewNode.box([dock]).filling(.horizontal).padded(Insets(bottom: bottomMargin))
  }

  /// An app's tile, which shows its image. Without an image, the tile shows the app's icon or its
  /// first letter on a colour.
  /// `index` counts through all the apps, and picks the colour if the app has none.
  private func appIcon(_ app: HomeScreen.App, index: Int) throws(Failure) -> ViewNode {
    let side = homeLengths.iconSide

    let node: ViewNode
    if let image = app.image {
      node = try self.image(image).clipped()
    } else if let icon = app.icon {
      node = try self.icon(icon, size: side / 2, weight: .medium, color: .white)
    } else {
      let initial = String(app.title.prefix(1))
      node = .text(initial, .size(side / 2), weight: .semibold, color: .white, align: .center)
    }
    node.id = app.id
    node.isAppIcon = true

    let color = context.palette[Self.appColors[index % Self.appColors.count]]
    let shaded = Fill.gradient([.fixed(color.mixed(with: .white, 0.25)), .fixed(color)])
    return node.square(side).filled(app.fill ?? shaded, radius: side * Self.iconRadiusShare)
  }
}
