import PlatterCore
import PlatterResources
import PlatterScene

/// A setting that can take several values for one scene. Each combination of values is a "variant"
/// of the scene, and gets its own picture. The axis `case` picks a state of the app, which decides
/// the rows that show. The axes are declared in the order in which their values appear in a
/// picture's file name.
package enum Axis: String, Sendable, CaseIterable {
  case style, device, orientation, appearance, textSize, locale, `case`

  /// The name of the scene's value on this axis, or of the default value if the scene sets none.
  package func value(in scene: Scene) -> String {
    switch self {
    case .style: scene.style.rawValue
    case .device: (scene.device ?? .usual(for: scene.style)).name
    case .orientation: (scene.orientation ?? .portrait).rawValue
    case .appearance: scene.appearance.rawValue
    case .textSize: scene.textSize.rawValue
    case .locale: scene.locale
    case .case: scene.caseName ?? "default"
    }
  }

  /// Reads a value of this axis, as a flag gives it.
  package func trait(parsing text: String) throws(Failure) -> Trait {
    switch self {
    case .style:
      .style(try Style(release: text))
    case .device:
      .device(DeviceDescription(base: try Device(parsing: text)))
    case .orientation:
      .orientation(try Orientation(parsing: text, as: rawValue))
    case .appearance:
      .appearance(try Appearance(parsing: text, as: rawValue))
    case .textSize:
      .textSize(try TextSize(parsing: text, as: "text size", aliases: TextSize.aliases))
    case .locale:
      .locale(try LocaleTag(parsing: text).text)
    case .case:
      .case(Located(try checkedFileName(trimmed(text), as: "case")))
    }
  }
}

/// A variant's value on one axis. A nil value stands for the scene's default.
package enum Trait: Sendable {
  case style(Style)
  case device(DeviceDescription?)
  case orientation(Orientation?)
  case appearance(Appearance)
  case textSize(TextSize)
  case locale(String)
  case `case`(Located<String>?)

  package var axis: Axis {
    switch self {
    case .style: .style
    case .device: .device
    case .orientation: .orientation
    case .appearance: .appearance
    case .textSize: .textSize
    case .locale: .locale
    case .case: .case
    }
  }

  /// The word for this value in a picture's file name.
  package var name: String {
    switch self {
    case .style(let style): style.rawValue
    case .device(let description): description?.deviceName ?? "default"
    case .orientation(let orientation): (orientation ?? .portrait).rawValue
    case .appearance(let appearance): appearance.rawValue
    case .textSize(let size): size.rawValue
    case .locale(let locale): locale
    case .case(let name): name?.value ?? "default"
    }
  }
}

extension Scene {
  /// The scene with these values in place of its own.
  package func choosing(_ traits: [Trait]) -> Scene {
    // `$device` and `$caseName` are the values as the file wrote them, from which the shown values
    // `device` and `caseName` are worked out. See `Written.swift`.
    var scene = self
    for trait in traits {
      switch trait {
      case .style(let style):
        scene.style = style
      case .device(let description):
        scene.$device = description.map { WrittenDevice($0, style: scene.style) }
      case .orientation(let orientation):
        scene.orientation = orientation
      case .appearance(let appearance):
        scene.appearance = appearance
        // An appearance that was chosen wins over the appearance of the screenshot.
        scene.followsScreenshot = false
      case .textSize(let size):
        scene.textSize = size
      case .locale(let locale):
        scene.locale = locale
      case .case(let name):
        scene.$caseName = name
      }
    }
    return scene
  }
}

/// Values that replace the axes of every scene, as command-line flags do.
package struct AxisChoices: Sendable {
  private(set) var traits: [Axis: [Trait]] = [:]

  package init() {}

  package var isEmpty: Bool { traits.isEmpty }

  /// The names of the values that were chosen for each axis.
  package var values: [Axis: [String]] { traits.mapValues { $0.map(\.name) } }

  /// Checks the values and drops repeats. On a failure, nothing changes.
  package mutating func set(_ axis: Axis, _ values: [String]) throws(Failure) {
    guard !values.isEmpty else { throw Failure("'\(axis.rawValue)' needs at least one value") }

    var chosen: [Trait] = []
    var seenNames: Set<String> = []
    var errors: [Diagnostic] = []
    for value in values {
      do {
        let trait = try axis.trait(parsing: value)
        if seenNames.insert(trait.name).inserted { chosen.append(trait) }
      } catch {
        errors += error.diagnostics
      }
    }

    guard errors.isEmpty else { throw Failure(errors) }
    traits[axis] = chosen
  }
}

extension Device {
  /// The device of a scene that names none, before any screenshot is looked at.
  fileprivate static func usual(for style: Style) -> Device {
    style.isMac ? .mac : .iPhone16
  }
}
