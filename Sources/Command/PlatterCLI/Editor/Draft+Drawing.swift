import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterLayout
import PlatterScene

extension Draft {
  /// How much of the scene the editor's web page wants to see.
  enum Stage: String {
    /// The finished picture, as it would be exported.
    case picture
    /// The screen before the press, on which to choose what is pressed or hidden.
    case screen
    /// The whole screen with its menu and callouts, on which to choose a crop.
    case uncropped
  }

  /// A variant is one version of the scene, such as dark German. The page draws each variant that
  /// it lists, so a longer list would keep it busy for minutes.
  private static let mostVariantsShown = 60

  /// Draws the scene. The packet's fields say where each part lies and what the scene's problems
  /// are, and its file is a PNG. If the scene has an error, the packet holds only the problems.
  func drawing(of stage: Stage, in window: PixelWindow, on canvas: PageCanvas) -> Packet {
    do {
      let resolved = try resolved()
      let prepared = try engine.prepare(resolved.scene.shown(as: stage), files: files)
      let findings = stage == .screen ? [] : try prepared.lintFindings()

      let whole = try prepared.picture()
      let toPicture = prepared.screenToPicture
      let toScreen = toPicture.inverse ?? .identity
      let part = window.part(of: whole, placedBy: toPicture)
      let pixels = try canvas.pixels(of: part, after: window.base)

      let description: JSON = [
        "stage": .string(stage.rawValue),
        "frame": JSON(toScreen.apply(whole.viewport)),
        "drawn": JSON(toScreen.apply(part.viewport)),
        "scale": .number(part.scale * toPicture.scaleFactor),
        "pixels": pixels.json,
        "parts": PictureParts(prepared, of: self).json,
        "variant": .object(Axis.allCases.map { ($0.rawValue, value(on: $0, in: prepared.layout)) }),
        "variants": try variantChoices(resolved),
      ]
      let problems = Problems(resolved.warnings + findings, in: self)
      return Packet(["problems": problems.json, "picture": description], file: pixels.png)
    } catch {
      return Packet(["problems": Problems(error.diagnostics, in: self).json, "picture": .null])
    }
  }

  /// The layout knows the device and the orientation even where they come from a screenshot.
  private func value(on axis: Axis, in layout: Layout) -> JSON {
    switch axis {
    case .device: .string(layout.device.name)
    case .orientation: layout.device.isLandscape ? "landscape" : "portrait"
    default: .string(axis.value(in: layout.scene))
    }
  }

  /// For each of the scene's variants, its value on each axis. The list includes the variants that
  /// the page's switches have ruled out.
  private func variantChoices(_ resolved: Resolved) throws(Failure) -> JSON {
    let file =
      choices == nil ? resolved.file : try SceneFile(bytes: bytes, path: path, files: files)
    let shown = file.variants.filter(isOfThisScene).prefix(Self.mostVariantsShown)
    let axisValues = shown.map { variant -> JSON in
      .object(variant.axes.map { choice in (choice.axis.rawValue, .string(choice.value)) })
    }
    return .array(axisValues)
  }
}

extension Scene {
  /// The scene without the parts that the stage does not show.
  func shown(as stage: Draft.Stage) -> Scene {
    guard stage != .picture else { return self }

    var scene = self
    scene.timeline = nil
    scene.output = Output()
    guard stage == .screen else { return scene }

    // The source is the thing that is pressed. Before the press there is no source and no menu.
    scene.source = nil
    scene.annotations = []
    scene.preview = .source
    scene.menu = Menu()
    scene.responders = []
    scene.accessories = []
    scene.reactions = nil
    return scene
  }
}
