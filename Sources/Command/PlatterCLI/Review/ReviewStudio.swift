import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// Lays out, lints and draws scenes for `platter review`. A variant is one version of a scene, such
/// as dark German.
struct ReviewStudio: Sendable {
  let overrides: OutputOverrides
  let isForApp: Bool
  private let engine = Engine()

  init(overrides: OutputOverrides, isForApp: Bool) {
    self.overrides = overrides
    self.isForApp = isForApp
  }

  /// The warnings that `platter lint` gives.
  func findings(of variant: SceneVariant) throws(Failure) -> [Diagnostic] {
    let resolved = try variant.scene()
    let all =
      try resolved.warnings + engine.prepare(overrides.applied(to: resolved.scene)).lintFindings()

    return resolved.scene.disallowed(among: all).filter { finding in
      // `platter import` writes a placeholder such as ‹name› for text that is made at run time. If
      // that gets truncated, it is not the app's fault.
      let isLongSample =
        finding.rule == Warning.truncatedTitle.rawValue && finding.message.contains("‹")
      return finding.severity == .warning && !(isForApp && isLongSample)
    }
  }

  func picture(of variant: SceneVariant) throws(Failure) -> MenuPicture {
    var scene = try engine.prepare(overrides.applied(to: variant.scene().scene))
    if isForApp { scene = try scene.unrolled(by: engine) }
    return try MenuPicture(
      of: scene, scale: overrides.scale ?? MenuPicture.usualScale, engine: engine)
  }
}
