import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

extension [Flag] {
  /// For every command that reads scenes.
  static let reading: [Flag] = axes + [.strict, .quiet, .jobs, .shard]
  /// For every command that draws.
  static let drawing: [Flag] = [.scale, .crop, .background, .deviceFrame]
  /// A flag for each axis. An axis is a setting, such as the locale, for which a scene can be drawn
  /// with several values.
  static let axes: [Flag] = Axis.allCases.map(Flag.axis)
}

extension Flag {
  static let strict = Flag("strict", help: "Exit with 1 on a warning that the scene does not allow")
  static let quiet = Flag(
    "quiet", short: "q", help: "Print only errors, and warnings that --strict fails on")
  static let jobs = Flag("jobs", short: "j", value: "N", help: "Use N threads (default: all cores)")
  static let shard = Flag("shard", value: "I/N", help: "Do only the Ith of N equal parts")

  static let scale = Flag(
    "scale", value: "N", help: "Pixels per point (default, unless said above: the device's)")
  static let crop = Flag(
    "crop", value: "PART", completion: .cases(of: Output.Crop.Name.self),
    help: "What the picture shows: screen, content, menu or X,Y,WIDTH,HEIGHT")
  static let background = Flag(
    "background", value: "FILL", completion: .words(["screen", "transparent"]),
    help: "Behind the menu: screen, transparent or a colour")
  static let deviceFrame = Flag("device-frame", help: "Draw a bezel around the screen")

  /// The formats in which each scene is written.
  static let formats = Flag(
    "format", short: "f", value: "LIST", completion: .cases(of: OutputFormat.self),
    help: "Any of png, jpg, svg, pdf and json, which is the layout (default: png)")
  static let baselineFormats = Flag(
    "format", short: "f", value: "LIST", completion: .words(OutputFormat.exact.map(\.rawValue)),
    help: "Any of png, svg, pdf and json, which is the layout (default: png)")

  static let tolerance = Flag(
    "tolerance", value: "LEVELS", help: "Forgive a channel this far off, of 255 (default: 0)")
  static let maxPixels = Flag(
    "max-pixels", value: "N", help: "Forgive this many pixels beyond that (default: 0)")

  /// The flag that lists values for an axis. They replace the values that each scene gives.
  static func axis(_ axis: Axis) -> Flag {
    func list(_ name: String, _ completion: Completion, help: String) -> Flag {
      Flag(name, value: "LIST", completion: completion, help: help)
    }

    return switch axis {
    case .style:
      list("style", .cases(of: Style.self), help: "Looks, such as ios18,ios26")
    case .device:
      list("device", .words(Device.all.map(\.name)), help: "Devices, such as iphone-se,ipad-mini")
    case .orientation:
      list(
        "orientation", .cases(of: Orientation.self), help: "Either or both of portrait,landscape")
    case .appearance:
      list("appearance", .cases(of: Appearance.self), help: "Either or both of light,dark")
    case .textSize:
      list("text-size", .cases(of: TextSize.self), help: "Text sizes, such as large,ax3")
    case .locale:
      list("locale", .nothing, help: "Languages, such as en,de,ar")
    case .case:
      list("case", .nothing, help: "Names from a scene's 'cases', such as mine,theirs")
    }
  }
}

extension Arguments {
  private static let threadCounts = 1...1024

  /// The scenes that the operands name.
  func batch() throws(Failure) -> Batch {
    try Batch(paths: operands, options: batchOptions())
  }

  /// What the `reading` and `drawing` flags ask for. A command need not have them all.
  func batchOptions() throws(Failure) -> BatchOptions {
    var options = BatchOptions()
    options.choices = try axisChoices()
    options.threads = try integer(.jobs, in: Self.threadCounts) ?? options.threads
    options.shard = try value(.shard, parse: Shard.init(parsing:))
    options.overrides = try outputOverrides()
    return options
  }

  func tolerance() throws(Failure) -> Tolerance {
    let levels = try integer(.tolerance, in: 0...255) ?? 0
    let pixels = try integer(.maxPixels, in: 0...Int.max) ?? 0
    return Tolerance(levels: levels, pixels: pixels)
  }

  private func axisChoices() throws(Failure) -> AxisChoices {
    var choices = AxisChoices()
    for axis in Axis.allCases {
      let flag = Flag.axis(axis)
      guard let values = list(flag) else { continue }
      try flag.blamed { () throws(Failure) in try choices.set(axis, values) }
    }
    return choices
  }

  private func outputOverrides() throws(Failure) -> OutputOverrides {
    var overrides = OutputOverrides()
    overrides.scale = try number(.scale, in: Limits.scales)
    overrides.crop = try value(.crop, parse: Output.Crop.init(parsing:))
    overrides.background = try value(.background, parse: Output.Background.init(parsing:))
    if has(.deviceFrame) { overrides.hasDeviceFrame = true }
    return overrides
  }
}
