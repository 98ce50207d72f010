import PlatterCore
import PlatterPicture
import PlatterScene

/// The inputs that all the steps of one layout share, and the warnings that those steps give.
final class LayoutContext {
  var scene: Scene
  let traits: Traits
  /// The sizes and colours of the system version that the scene imitates.
  let look: Look
  let palette: ColorResolver
  let assets: any Assets
  private(set) var warnings: [Diagnostic] = []
  private var knownWarnings = Set<Diagnostic>()

  init(_ scene: Scene, on device: Device, assets: any Assets) {
    self.scene = scene
    self.assets = assets

    var traits = Traits(scene, on: device)
    var look = Look.of(traits)
    if let window = look.screens.window, scene.usesWindowCorners {
      traits.device.cornerRadius = window.cornerRadius
    }
    self.traits = traits

    palette = ColorResolver(look, appearance: scene.appearance, tint: scene.tint)
    if scene.tint != nil { look.useTint(palette[.tint]) }
    if scene.isOnlyAScreen { look.backdrop = Backdrop() }
    self.look = look
  }

  var device: Device { traits.device }
  var screen: Rect { Rect(size: device.size) }
  /// The device's pixels per point. Edges are snapped to those pixels.
  var scale: Double { device.scale }

  /// Records a warning, unless the same one has been given already.
  func warn(_ warning: Diagnostic) {
    if knownWarnings.insert(warning).inserted { warnings.append(warning) }
  }

  // MARK: Writing direction

  // Layout is worked out as if every scene ran from left to right, and is then mirrored in a
  // right-to-left scene. Mirroring a value twice gives it back.

  /// Mirrors a rect within a space that is `width` wide.
  func mirroredIfRightToLeft(_ rect: Rect, in width: Double) -> Rect {
    traits.isRightToLeft ? rect.mirrored(in: width) : rect
  }

  func mirroredIfRightToLeft(_ point: Point, in width: Double) -> Point {
    mirroredIfRightToLeft(Rect(origin: point, size: .zero), in: width).origin
  }

  func mirroredOnScreenIfRightToLeft(_ rect: Rect) -> Rect {
    mirroredIfRightToLeft(rect, in: screen.width)
  }

  /// Mirrors an alignment that is 0 at the leading edge and 1 at the trailing edge.
  func mirroredIfRightToLeft(_ alignment: Double) -> Double {
    traits.isRightToLeft ? 1 - alignment : alignment
  }

  /// Mirrors insets whose `left` is the leading side.
  func mirroredIfRightToLeft(_ insets: Insets) -> Insets {
    traits.isRightToLeft ? insets.mirrored : insets
  }
}

extension Scene {
  /// Whether the whole picture is an app's window that Platter draws, and the scene gives it no
  /// corner radius. The picture then takes the corner radius of the look's windows.
  fileprivate var usesWindowCorners: Bool {
    guard screen?.isAppScreen == true, screenshot == nil else { return false }
    guard let device else { return true }
    return device.idiom == .mac && $device?.description.cornerRadius == nil
  }

  /// Whether nothing is pressed and nothing appears, so that there is no reason to dim the screen.
  fileprivate var isOnlyAScreen: Bool {
    // `.source` is the default. Any other preview was asked for by the scene.
    guard case .source = preview else { return false }
    return source == nil && menu.entries.isEmpty && accessories.isEmpty
  }
}
