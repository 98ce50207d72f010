import Foundation
import PlatterCore
import PlatterFiles
import PlatterKit
import PlatterLayout
import PlatterPaint
import PlatterScene

let arguments = CommandLine.arguments
do {
  let engine = Engine()
  for variant in try SceneFile(path: arguments[2]).variants.prefix(1) {
    let scene = try engine.prepare(variant.scene().scene)
    for warning in scene.layout.warnings {
      FileHandle.standardError.write(Data((warning.text + "\n").utf8))
    }
    if arguments[1] == "layout" {
      print(scene.layout.json.text)
    } else {
      let format = OutputFormat(rawValue: Paths.fileExtension(of: arguments[4])) ?? .png
      try Data(engine.bytes(of: scene, as: format)).write(to: URL(fileURLWithPath: arguments[4]))
    }
  }
} catch let failure as Failure {
  for diagnostic in failure.diagnostics {
    FileHandle.standardError.write(Data((diagnostic.text + "\n").utf8))
  }
  exit(2)
}
