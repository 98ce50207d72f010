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
    "accessories.js": PackageResources.accessories_js,
    "dom.js": PackageResources.dom_js,
    "gallery.js": PackageResources.gallery_js,
    "geometry.js": PackageResources.geometry_js,
    "icons.js": PackageResources.icons_js,
    "index.html": PackageResources.index_html,
    "items.js": PackageResources.items_js,
    "main.js": PackageResources.main_js,
    "scene.js": PackageResources.scene_js,
    "server.js": PackageResources.server_js,
    "stage.js": PackageResources.stage_js,
    "style.css": PackageResources.style_css,
    "toolbar.js": PackageResources.toolbar_js,
    "welcome.js": PackageResources.welcome_js,
  ]
}
