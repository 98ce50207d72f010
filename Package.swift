// swift-tools-version: 6.0
import Foundation
import PackageDescription

/// A module of Platter's, by its folder in `Sources`. It may import the modules that it names and
/// those that they may import. `make lint` has the compiler refuse any other.
func module(_ folder: String, imports: [Target.Dependency] = []) -> Target {
  let name = URL(fileURLWithPath: folder).lastPathComponent
  return .target(name: name, dependencies: imports, path: "Sources/" + folder)
}

/// A C library from the system. `Scripts/install-packages` installs them all.
func system(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
  .systemLibrary(
    name: name, path: "Sources/Core/System/\(name)", pkgConfig: pkgConfig,
    providers: [.apt([apt]), .brew([brew])])
}

/// The folder in which the toolchain keeps its own copy of SwiftSyntax. Only `platter-import` uses
/// it, so the flags that name it do not stop a package from depending on the libraries.
let swiftSyntax: String = {
  let output = Pipe()
  let compiler = Process()
  compiler.executableURL = URL(fileURLWithPath: "/usr/bin/env")
  compiler.arguments = ["swiftc", "-print-target-info"]
  compiler.standardOutput = output
  guard (try? compiler.run()) != nil else { return "." }

  let info = try? JSONSerialization.jsonObject(
    with: output.fileHandleForReading.readDataToEndOfFile())
  let paths = (info as? [String: Any])?["paths"] as? [String: Any]
  return (paths?["runtimeResourcePath"] as? String ?? ".") + "/host"
}()

let findSwiftSyntax = SwiftSetting.unsafeFlags(["-I", swiftSyntax])
/// Writes a module's search paths into it, so that SwiftPM's test runner finds SwiftSyntax too.
let passOnSearchPaths = SwiftSetting.unsafeFlags(["-Xfrontend", "-serialize-debugging-options"])
let linkSwiftSyntax = LinkerSetting.unsafeFlags([
  "-L", swiftSyntax, "-Xlinker", "-rpath", "-Xlinker", swiftSyntax,
])

/// giflib has no pkg-config file. `Scripts/install-mac-packages` writes one for Homebrew's folders.
let giflib: String? =
  FileManager.default.fileExists(atPath: "/usr/include/gif_lib.h") ? nil : "giflib"

/// The files that `platter edit` serves, which are built into the program.
let editorPage: [Resource] = [
  "controls.js", "custom.js", "dom.js", "drags.js", "drawing.js", "exports.js", "findings.js",
  "gallery.js", "geometry.js", "glyphs.js", "icons.js", "index.html", "inspector.js", "items.js",
  "keyboard.js", "languages.js", "layers.js", "main.js", "overlay.js", "page.css", "panels.css",
  "pictures.js", "retyping.js", "scene.js", "server.js", "side.js", "stage.css", "stage.js",
  "targets.js", "texts.js", "toolbar.js", "tools.js", "view.js", "welcome.js", "workspace.js",
].map { .embedInCode("Editor/Page/" + $0) }

/// The styles and scripts of the review, the sheet and the test report.
let pageFiles: [Resource] = [
  "page.css", "catalogue.css", "comparison.css", "page.js", "catalogue.js", "comparison.js",
  "deck.js", "pictures.js",
].map { .embedInCode("Pages/Files/" + $0) }

let package = Package(
  name: "Platter",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "platter", targets: ["PlatterCLI"]),
    .executable(name: "platter-import", targets: ["PlatterImportHelper"]),
    .library(name: "PlatterKit", targets: ["PlatterKit"]),
    .library(name: "PlatterTesting", targets: ["PlatterTesting"]),
  ],
  targets: [
    module("Core/PlatterCore", imports: ["CExpat"]),

    module("Scenes/PlatterScene", imports: ["PlatterCore", "CICU"]),
    module("Scenes/PlatterResources", imports: ["PlatterScene", "CICU", "CMarkdown"]),
    module("Scenes/PlatterFiles", imports: ["PlatterResources", "CYAML"]),

    module("Drawing/PlatterPicture", imports: ["PlatterCore"]),
    module("Drawing/PlatterLayout", imports: ["PlatterScene", "PlatterPicture"]),
    module("Drawing/PlatterPaint", imports: ["PlatterLayout"]),
    module(
      "Drawing/PlatterGraphics",
      imports: [
        "PlatterPicture", "CCairo", "CDeflate", "CGIF", "CHEIF", "CLCMS", "CSPNG", "CTurboJPEG",
        "CWebP",
      ]),
    module(
      "Drawing/PlatterAssets",
      imports: ["PlatterResources", "PlatterGraphics", "CFontconfig", "CHarfBuzz", "CICU"]),

    .target(
      name: "PlatterBatch",
      dependencies: ["PlatterFiles", "PlatterPaint", "PlatterAssets"],
      path: "Sources/Library/PlatterBatch",
      resources: pageFiles),
    module("Library/PlatterKit", imports: ["PlatterBatch"]),
    module("Library/PlatterTesting", imports: ["PlatterKit"]),

    module("Import/PlatterAppMenus"),
    module("Import/PlatterImport", imports: ["PlatterAppMenus", "PlatterFiles"]),
    .target(
      name: "PlatterSourceReader",
      dependencies: ["PlatterCore", "PlatterAppMenus", "CExpat"],
      path: "Sources/Import/PlatterSourceReader",
      swiftSettings: [findSwiftSyntax, passOnSearchPaths],
      linkerSettings: [linkSwiftSyntax]),
    .executableTarget(
      name: "PlatterImportHelper",
      dependencies: ["PlatterSourceReader"],
      path: "Sources/Import/PlatterImportHelper",
      swiftSettings: [findSwiftSyntax]),

    .executableTarget(
      name: "PlatterCLI",
      dependencies: ["PlatterBatch", "PlatterImport", "CICU", "CMarkdown", "CMicroHTTPD"],
      path: "Sources/Command/PlatterCLI",
      resources: editorPage),
    .executableTarget(
      name: "PlatterBenchmark",
      dependencies: ["PlatterKit"],
      path: "Sources/Command/PlatterBenchmark"),

    .testTarget(
      name: "PlatterTests",
      dependencies: ["PlatterCLI", "PlatterTesting", "PlatterSourceReader"],
      exclude: ["Painting/Baselines", "Painting/Scenes", "Promises/Stored"],
      swiftSettings: [findSwiftSyntax]),

    // From ICU 76, icu-i18n's flags leave out icuuc.
    .target(
      name: "CICU", dependencies: ["CICULibrary"], path: "Sources/Core/System/CICU",
      linkerSettings: [.linkedLibrary("icuuc")]),
    system("CCairo", pkgConfig: "cairo-fc", apt: "libcairo2-dev", brew: "cairo"),
    system("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
    system("CExpat", pkgConfig: "expat", apt: "libexpat1-dev", brew: "expat"),
    system("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev", brew: "fontconfig"),
    system("CGIF", pkgConfig: giflib, apt: "libgif-dev", brew: "giflib"),
    system("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev", brew: "harfbuzz"),
    .systemLibrary(name: "CHEIF", path: "Sources/Core/System/CHEIF"),
    system("CICULibrary", pkgConfig: "icu-i18n", apt: "libicu-dev", brew: "icu4c"),
    system("CLCMS", pkgConfig: "lcms2", apt: "liblcms2-dev", brew: "little-cms2"),
    system(
      "CMarkdown", pkgConfig: "libcmark-gfm", apt: "libcmark-gfm-extensions-dev", brew: "cmark-gfm"),
    .systemLibrary(name: "CMicroHTTPD", path: "Sources/Core/System/CMicroHTTPD"),
    system("CSPNG", pkgConfig: "spng", apt: "libspng-dev", brew: "libspng"),
    system("CTurboJPEG", pkgConfig: "libturbojpeg", apt: "libturbojpeg0-dev", brew: "jpeg-turbo"),
    system("CWebP", pkgConfig: "libwebpdemux", apt: "libwebp-dev", brew: "webp"),
    system("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
  ],
  swiftLanguageModes: [.v6]
)
