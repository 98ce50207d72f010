import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// One picture on the web page that `platter sheet` writes, with its lint findings.
struct CatalogueEntry: Sendable {
  let job: Job
  let picture: MenuPicture
  let locale: String
  let note: String?
  /// Where its scene or its menu's code starts.
  let position: FilePosition?
  /// Whether the picture is a device on a clear background, which needs no line around it.
  let isBareDevice: Bool
  let hasOpenSubmenu: Bool
  /// The title of that submenu, if the picture shows it.
  let submenuTitle: String?
  /// The rules that the menu as a whole breaks, in words such as "too many items".
  let findings: [String]
  /// For each row of the picture, the rules that it breaks.
  let rowFindings: [[String]]
  /// When the page compares rival proposals for a menu, the indices of the rows that differ among
  /// them.
  var differingRows: Set<Int> = []

  /// `app` is set if the scene was read from an app's source.
  init(_ item: Batch.Item, scale: Double, app: AppScenes?, engine: Engine) throws(Failure) {
    let isFromApp = app != nil
    let scene = item.scene.layout.scene
    let drawn = isFromApp ? try item.scene.unrolled(by: engine) : item.scene
    let picture = try MenuPicture(of: drawn, scale: scale, engine: engine)

    job = item.job
    self.picture = picture
    locale = scene.locale
    note = scene.note
    position = isFromApp ? scene.position : FilePosition(file: item.job.input.path)

    let output = item.scene.output
    let hasBackdrop = output.background != .screen && output.background != .transparent
    isBareDevice = output.hasDeviceFrame && !hasBackdrop && !output.isPoster

    let openItem = scene.menu.open?.value
    hasOpenSubmenu = openItem != nil
    submenuTitle = picture.rows.last { row in row.item.name == openItem }?.title

    // Warnings about the menu as a whole are grouped under the key nil.
    let outline = MenuOutline(of: scene)
    let warnings = Self.warnings(about: item, outline: outline, app: app)
    let warningsByRow = Dictionary(grouping: warnings, by: outline.row(of:))

    findings = warningsByRow[nil, default: []].rulesInWords
    rowFindings = picture.rows.map { row in
      let origins = outline.rows.indices.filter { outline.isRow($0, drawnFrom: row.item) }
      return origins.flatMap { warningsByRow[$0, default: []] }.rulesInWords
    }
  }

  /// The warnings from layout, lint and `platter import`, except those that the scene's `allow`
  /// list turns off.
  private static func warnings(about item: Batch.Item, outline: MenuOutline, app: AppScenes?)
    -> [Diagnostic]
  {
    // Lint throws on a broken animation timeline. The still picture is fine, so the error is
    // ignored.
    let fromLint = (try? item.scene.lintFindings()) ?? []
    let fromCode = (app?.warnings ?? []).filter { warning in outline.row(of: warning) != nil }

    let all = item.scene.layout.scene.disallowed(among: item.warnings + fromLint + fromCode)
    return all.filter { $0.severity == .warning }
  }
}
