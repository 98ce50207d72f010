import PlatterCore

/// The files of `Page/`, which are built into the program.
enum PageFiles {
  struct File {
    let bytes: [UInt8]
    let type: String
  }

  /// The page itself has the empty name.
  static func file(named name: String) -> File? {
    let name = name.isEmpty ? "index.html" : name
    guard let bytes = contents[name], let type = types[Paths.fileExtension(of: name)] else {
      return nil
    }
    return File(bytes: bytes, type: type + "; charset=utf-8")
  }

  private static let types = ["html": "text/html", "css": "text/css", "js": "text/javascript"]

  private static let contents = [
    "controls.js": PackageResources.controls_js,
    "custom.js": PackageResources.custom_js,
    "dom.js": PackageResources.dom_js,
    "drags.js": PackageResources.drags_js,
    "drawing.js": PackageResources.drawing_js,
    "exports.js": PackageResources.exports_js,
    "findings.js": PackageResources.findings_js,
    "gallery.js": PackageResources.gallery_js,
    "geometry.js": PackageResources.geometry_js,
    "glyphs.js": PackageResources.glyphs_js,
    "icons.js": PackageResources.icons_js,
    "index.html": PackageResources.index_html,
    "inspector.js": PackageResources.inspector_js,
    "items.js": PackageResources.items_js,
    "keyboard.js": PackageResources.keyboard_js,
    "languages.js": PackageResources.languages_js,
    "layers.js": PackageResources.layers_js,
    "main.js": PackageResources.main_js,
    "overlay.js": PackageResources.overlay_js,
    "page.css": PackageResources.page_css,
    "panels.css": PackageResources.panels_css,
    "pictures.js": PackageResources.pictures_js,
    "retyping.js": PackageResources.retyping_js,
    "scene.js": PackageResources.scene_js,
    "server.js": PackageResources.server_js,
    "side.js": PackageResources.side_js,
    "stage.css": PackageResources.stage_css,
    "stage.js": PackageResources.stage_js,
    "targets.js": PackageResources.targets_js,
    "texts.js": PackageResources.texts_js,
    "toolbar.js": PackageResources.toolbar_js,
    "tools.js": PackageResources.tools_js,
    "view.js": PackageResources.view_js,
    "welcome.js": PackageResources.welcome_js,
    "workspace.js": PackageResources.workspace_js,
  ]
}
