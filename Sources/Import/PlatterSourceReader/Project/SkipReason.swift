import PlatterCore

/// Why the source reader skips a folder when it searches for the app's own code.
enum SkipReason {
  case dependencies, buildOutput, testTarget
  /// A folder that Xcode shows as one thing, such as a framework or a playground.
  case bundle
  /// An asset catalog is one resource, and holds no code.
  case assetCatalog

  private static let dependencyFolders: Set = [
    "Pods", "Carthage", "SourcePackages", "node_modules",
  ]
  private static let bundleKinds: Set = [
    "app", "docc", "framework", "playground", "xcarchive", "xcframework", "xcloc", "xcodeproj",
    "xcworkspace",
  ]
  /// A folder is build output if it directly holds a name with one of these endings. They come from
  /// Xcode, CMake, Flutter and Gradle.
  private static let buildOutputSigns = [
    ".noindex", ".build", "XCBuildData", "-iphoneos", "-iphonesimulator", "SourcePackages",
    "CMakeCache.txt", "CACHEDIR.TAG", ".last_build_id", "intermediates",
  ]
  private static let testModules = WordSet(["XCTest", "Testing", "Quick", "Kiwi", "Specta"])

  /// Returns nil for a folder that should be read. A name such as `Build` or `LabTests` may be one
  /// of the app's features, so for those the folder's contents decide.
  init?(_ entry: FolderWalk.Entry, in folder: AppFolder) {
    if entry.fileExtension == "xcassets" {
      self = .assetCatalog
    } else if Self.bundleKinds.contains(entry.fileExtension) {
      self = .bundle
    } else if Self.dependencyFolders.contains(entry.name) {
      self = .dependencies
    } else if Self.isBuildOutput(entry) {
      self = .buildOutput
    } else if Self.isTestTarget(entry, in: folder) {
      self = .testTarget
    } else {
      return nil
    }
  }

  /// The reason, worded to follow "that folder" in a message.
  var phrase: String {
    switch self {
    case .dependencies: "holds dependencies"
    case .buildOutput: "is build output"
    case .testTarget: "holds tests"
    case .bundle, .assetCatalog: "is not part of the app's source"
    }
  }

  private static func isBuildOutput(_ entry: FolderWalk.Entry) -> Bool {
    if entry.name == "DerivedData" { return true }
    guard entry.name.lowercased() == "build" else { return false }

    return Disk().names(in: entry.path).contains { name in
      buildOutputSigns.contains(where: name.hasSuffix)
    }
  }

  private static func isTestTarget(_ entry: FolderWalk.Entry, in folder: AppFolder) -> Bool {
    guard entry.name.hasSuffix("Tests") else { return false }

    let test = folder.firstResult(inCodeUnder: entry.relativePath) { file -> SourceFile? in
      // A folder such as `LabTests` might be a feature with its own test target inside. So the
      // whole folder counts as a test target only if it has tests outside any such inner target. A
      // package's `Tests` is the exception, as it holds nothing but targets.
      let inner = Paths.folder(of: file.path).dropFirst(entry.relativePath.count)
      let isInInnerTarget = inner.split(separator: "/").contains { $0.hasSuffix("Tests") }
      if isInInnerTarget, entry.name != "Tests" { return nil }

      return file.imports(anyOf: testModules) ? file : nil
    }
    return test != nil
  }
}
