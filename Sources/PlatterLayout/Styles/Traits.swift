import PlatterCore
import PlatterScene

/// What a look depends on besides its style.
package struct Traits: Sendable {
  package var style: Style
  package var presentation: Presentation
  package var appearance: Appearance
  package var textSize: TextSize
  package var accessibility: Accessibility
  package var device: Device
  package var isRightToLeft: Bool

  init(_ scene: Scene, on device: Device) {
    style = scene.style
    // A Mac has no long press.
    let asked = scene.effectivePresentation
    presentation = style.isMac && asked == .context ? .pointer : asked
    appearance = scene.appearance
    textSize = style.isMac ? .large : scene.textSize
    accessibility = scene.accessibility
    self.device = device
    isRightToLeft = scene.isRightToLeft
  }

  /// One pixel.
  package var hairline: Double { 1 / device.scale }

  package func pick<Value>(_ light: Value, dark: Value) -> Value {
    appearance == .dark ? dark : light
  }
}

extension Traits {
  /// Whether the menu offers the standard edit actions.
  func isEditing(_ scene: Scene) -> Bool {
    presentation == .edit || (presentation == .pointer && !scene.responders.isEmpty)
  }

  /// Whether the menu opens at a pointer, which is drawn.
  package var hasPointer: Bool {
    presentation == .pointer || (presentation == .edit && style.isMac)
  }
}
