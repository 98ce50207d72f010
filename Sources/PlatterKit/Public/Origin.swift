import PlatterCore
import PlatterFiles
import PlatterScene

extension MenuScene {
  /// The contents of a scene file.
  struct FileText: Sendable {
    let bytes: [UInt8]
    let path: String
    let folder: String?

    func first() throws(PlatterError) -> MenuScene {
      guard let scene = try scenes(limit: 1).first else {
        throw PlatterError(Failure("there is no scene in the file", at: FilePosition(file: path)))
      }
      return scene
    }

    func all() throws(PlatterError) -> [MenuScene] { try scenes(limit: .max) }

    private func scenes(limit: Int) throws(PlatterError) -> [MenuScene] {
      try PlatterError.onDeepStack { () throws(Failure) in
        let file = try SceneFile(bytes: bytes, path: path, folder: folder)
        return try file.variants.prefix(limit).map { variant throws(Failure) in
          let (scene, warnings) = try variant.scene()
          let origin = Origin(
            text: self, name: variant.name, position: scene.position, axes: variant.axes,
            warnings: file.warnings + warnings)
          return MenuScene(scene, from: origin)
        }
      }
    }
  }

  /// Which variant of which file a scene is, so that it can be read again as another.
  struct Origin: Sendable {
    let text: FileText
    let name: String
    /// Tells apart two scenes of a file that share a name.
    let position: FilePosition?
    let axes: [(axis: Axis, value: String)]
    var warnings: [PlatterCore.Diagnostic]
    var choices: [Axis: String] = [:]
    /// Why the latest choices could not be read. A setter cannot throw, so the renderer does.
    var failure: Failure?

    var namedAxes: [Axis] {
      Axis.allCases.filter { axis in choices[axis] != nil || axes.contains { $0.axis == axis } }
    }

    /// The scene with one more choice made or, for nil, taken back. Nil when that fails.
    mutating func read(with axis: Axis, as value: String?) -> Scene? {
      choices[axis] = value
      do {
        let found = try onDeepStack { [self] () throws(Failure) in try variant() }
        (warnings, failure) = (found.warnings, nil)
        return found.scene
      } catch {
        failure = error
        return nil
      }
    }

    private func variant() throws(Failure) -> (scene: Scene, warnings: [PlatterCore.Diagnostic]) {
      var chosen = AxisChoices()
      for axis in Axis.allCases {
        if let value = choices[axis] { try chosen.set(axis, [value]) }
      }
      let file = try SceneFile(
        bytes: text.bytes, path: text.path, folder: text.folder, choices: chosen)
      let kept = axes.filter { choices[$0.axis] == nil }
      for variant in file.variants
      where variant.name == name && kept.allSatisfy({ own in variant.axes.contains { $0 == own } })
      {
        let (scene, warnings) = try variant.scene()
        if scene.position == position { return (scene, file.warnings + warnings) }
      }
      throw Failure(
        "the file no longer has this variant",
        hint: "a file that it extends has changed; load it again",
        at: position)
    }
  }
}
