import PlatterCore
import PlatterScene

// How a scene's `device` is read and written. A listed device is one of those built into Platter,
// in `Device.all`.

extension Form where Value == DeviceDescription {
  static let device = either("a device's name or a mapping", scalar: byName, mapping: custom)
    // Even a plain name is resolved as a mapping. What is resolved is the description and not a
    // finished `Device`, because the device depends on the style that the scene is drawn in.
    .resolving { description, resolver in custom.resolve(description, resolver) }
    .merging { base, top in
      // `base` is the inherited value, and `top` is the scene's own. If `base` names a listed
      // device, it goes under the key "base", so that a mapping in `top` adjusts that device. But a
      // mapping with a `size` describes a new device.
      let adjustsListed = base.text != nil && top[folded: "size"] == nil
      return custom.merge(adjustsListed ? base.wrapped(in: "base") : base, top)
    }
    .named("device")

  private static let listedDevice = Form<Device>(
    .names(Device.all.map(\.name)), expecting: "a device's name"
  ) { name in
    try Device(parsing: name)
  }
  .spelled { $0.name }
  .named("device name")

  private static let byName: Form = listedDevice.map { device in
    DeviceDescription(base: device)
  } back: { description in
    // Only a description that changes nothing of its listed device is written as a bare name.
    let isUnchanged = description.device(for: .ios18) == description.base
    return isUnchanged ? description.base : nil
  }

  private static let custom = Table<DeviceDescription>(
    "a device",
    [
      Key("base", listedDevice, \.base, "A listed device, which gives all that is left out."),
      Key(
        "name", .fileName("device name"), \.name, "Stands for it in file names. Default: `custom`."),
      Key("size", .size, \.size, "Needed unless there is a `base`."),
      Key("scale", .scale, \.scale, "Pixels per point. Default: 3 for a phone, else 2."),
      Key(
        "safeArea", safeArea, \.safeArea, "The insets that the system's bars take. Default: none."),
      Key(
        "idiom", .choice(Device.Idiom.self, aliases: ["iphone": .phone, "ipad": .pad]), \.idiom,
        "Default: `mac` for macOS styles, `pad` from 600 points each way, else `phone`."),
      Key("cornerRadius", .length, \.cornerRadius, "Of the screen."),
    ]
  )
  .form {
    DeviceDescription()
  } finish: { description, fields, _ in
    // If the mapping has neither a `size` nor a `base`, its `name` may name the listed device to
    // start from.
    guard !fields.has("size"), !fields.has("base") else { return }
    description.base = description.name.flatMap(Device.named)
  }
  .checked(by: faults)

  private static let safeArea = Table<DeviceDescription.SafeArea>(
    "'safeArea'",
    [
      Key("top", .length, \.top),
      Key("bottom", .length, \.bottom),
      Key("left", .length, \.left),
      Key("right", .length, \.right),
    ]
  ).form { DeviceDescription.SafeArea() }

  @Sendable private static func faults(in description: DeviceDescription) -> [Fault] {
    guard description.size != nil || description.base != nil else {
      let hint = "add size: [width, height], or base: iphone-16"
      return [.missingKey("a custom device needs 'size'", hint: hint)]
    }

    // No inset depends on the style, so any style will do.
    let device = description.device(for: .ios18)
    let given = description.safeArea
    let givesInsets = [given.top, given.bottom, given.left, given.right].contains { $0 != nil }
    let safeRect = Rect(size: device.size).inset(by: device.safeArea)
    guard givesInsets, safeRect.isEmpty else { return [] }

    let message = "the safe area's insets leave no room on the screen"
    return [Fault(message, at: .value(ofKey: "safeArea"))]
  }
}
