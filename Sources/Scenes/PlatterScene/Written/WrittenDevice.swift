import PlatterCore

/// A device as a scene describes it, perhaps only in part. Anything that is left out is taken from
/// `base`, or else is derived from the screen's size and the scene's style.
package struct DeviceDescription: Sendable {
  /// The insets of the safe area. A side is nil if the scene does not give it.
  package struct SafeArea: Sendable {
    package var top: Double?
    package var bottom: Double?
    package var left: Double?
    package var right: Double?

    package init() {}
  }

  /// The device to start from. It is one of the listed devices, which are those in `Device.all`.
  package var base: Device?
  package var name: String?
  package var size: Size?
  package var scale: Double?
  package var safeArea = SafeArea()
  package var idiom: Device.Idiom?
  package var cornerRadius: Double?

  /// Pixels per point, where neither the description nor its base gives them.
  private static let phoneScale = 3.0
  private static let otherScale = 2.0

  package init(base: Device? = nil) {
    self.base = base
  }

  /// Describes a listed device by its name, and any other device by all of its measurements.
  package init(of device: Device) {
    if Device.named(device.name) == device {
      base = device
      return
    }

    name = device.name
    size = device.size
    scale = device.scale
    idiom = device.idiom
    cornerRadius = device.cornerRadius

    // An inset of 0 is the default, so it is left out of the description.
    func given(_ inset: Double) -> Double? { inset == 0 ? nil : inset }
    safeArea.top = given(device.safeArea.top)
    safeArea.bottom = given(device.safeArea.bottom)
    safeArea.left = given(device.safeArea.left)
    safeArea.right = given(device.safeArea.right)
  }

  /// The device's name, as it appears in the file name of a picture.
  package var deviceName: String { name ?? base?.name ?? "custom" }

  /// Makes a complete device, by filling in whatever the description leaves out.
  package func device(for style: Style) -> Device {
    let size = size ?? (base ?? .iPhone16).size
    let usualIdiom = style.isMac ? Device.Idiom.mac : Device.Idiom(fitting: size)
    let idiom = idiom ?? base?.idiom ?? usualIdiom
    let usualScale = idiom == .phone ? Self.phoneScale : Self.otherScale

    var insets = base?.safeArea ?? .zero
    insets.top = safeArea.top ?? insets.top
    insets.bottom = safeArea.bottom ?? insets.bottom
    insets.left = safeArea.left ?? insets.left
    insets.right = safeArea.right ?? insets.right

    return Device(
      name: deviceName,
      size: size,
      scale: scale ?? base?.scale ?? usualScale,
      safeArea: insets,
      idiom: idiom,
      cornerRadius: cornerRadius ?? base?.cornerRadius)
  }
}

/// A device's description, and the finished `Device` (`shown`) that it gives in the style being
/// drawn.
package struct WrittenDevice: WrittenValue {
  package let shown: Device
  /// Nil if this was made from a finished `Device`, and not from a description.
  private let partialDescription: DeviceDescription?

  package var description: DeviceDescription {
    partialDescription ?? DeviceDescription(of: shown)
  }

  package init(_ description: DeviceDescription, style: Style) {
    shown = description.device(for: style)
    partialDescription = description
  }

  package init(showing device: Device) {
    shown = device
    partialDescription = nil
  }
}
