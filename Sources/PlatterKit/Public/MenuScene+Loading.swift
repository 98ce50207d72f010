import PlatterCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension MenuScene {
  /// Loads a YAML or JSON scene file. Of a file with several scenes or variants, this is the first.
  public init(contentsOf file: URL) throws(PlatterError) {
    self = try FileText(contentsOf: file).first()
  }

  /// Reads the text of a scene file. Of several scenes or variants, this is the first.
  ///
  /// Paths in it start from `folder`, or else from the current directory.
  public init(yaml: String, relativeTo folder: URL? = nil) throws(PlatterError) {
    self = try FileText(yaml: yaml, folder: folder).first()
  }

  /// Every variant of every scene in a file, in the order in which `platter render` draws them.
  public static func variants(contentsOf file: URL) throws(PlatterError) -> [MenuScene] {
    try FileText(contentsOf: file).all()
  }

  /// Every variant of every scene in the text of a scene file.
  ///
  /// Paths in it start from `folder`, or else from the current directory.
  public static func variants(yaml: String, relativeTo folder: URL? = nil) throws(PlatterError)
    -> [MenuScene]
  {
    try FileText(yaml: yaml, folder: folder).all()
  }
}

extension MenuScene.FileText {
  fileprivate init(contentsOf file: URL) throws(PlatterError) {
    let path = try file.localPath()
    let bytes = try PlatterError.catching { () throws(Failure) in
      try Disk().read(path, limit: Limits.sceneFileBytes)
    }
    self.init(bytes: bytes, path: path, folder: nil)
  }

  fileprivate init(yaml: String, folder: URL?) throws(PlatterError) {
    self.init(bytes: Array(yaml.utf8), path: "scene.yaml", folder: try folder?.localPath())
  }
}

extension URL {
  fileprivate func localPath() throws(PlatterError) -> String {
    guard isFileURL else {
      throw PlatterError(
        Failure(
          "\(Names.quoted(absoluteString)) is not a file URL", hint: "make one with URL(filePath:)")
      )
    }
    return absoluteURL.path(percentEncoded: false)
  }
}
