import PlatterAppMenus
import PlatterCore
import PlatterFiles

extension ImportedApp {
  /// The scenes, or descriptions of mockups, that lint checks for an app. There is one for each
  /// menu, and one for each submenu that can be opened. They are never written to files.
  ///
  /// Each entry keeps its position in the app's source, so that lint's findings point there.
  package func scenesForLint() -> [WrittenScene] {
    menus.flatMap { menu in
      let writer = SceneWriter(menu, of: self, appPath: folder, isForLint: true)
      return [writer.scene()] + writer.submenus.map(writer.scene(opening:))
    }
  }
}
