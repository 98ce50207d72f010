import PlatterCore
import PlatterScene

extension Style {
  /// A style is named after a release of iOS or macOS. This maps each release that has no style of
  /// its own to the style that looks the same.
  private static let lookalikes: [String: Style] = [
    "ios13": .ios15, "ios14": .ios15,
    "ios16": .ios18, "ios17": .ios18,
    "macos11": .macos15, "macos12": .macos15, "macos13": .macos15, "macos14": .macos15,
  ]

  /// Reads a style's name. A release without a style of its own, such as `ios17`, is an error whose
  /// hint names the style to use.
  package init(release text: String) throws(Failure) {
    if let lookalike = Self.lookalikes[fold(text)] {
      throw Failure(
        "unknown style \(Names.quoted(text))",
        hint: "did you mean '\(lookalike.rawValue)'? It is the look of \(lookalike.summary)")
    }
    try self.init(parsing: text, as: "style")
  }
}

extension Device {
  /// Reads the name of one of the built-in devices, `Device.all`.
  init(parsing name: String) throws(Failure) {
    guard let device = Device.named(trimmed(name)) else {
      throw Failure(
        "unknown device \(Names.quoted(name))",
        hint: Device.suggestion(for: name) ?? "'platter list devices' names them all")
    }
    self = device
  }
}

extension TextSize {
  /// UIKit's and SwiftUI's names for the sizes, in lower case, as `fold` gives them.
  static let aliases: [String: TextSize] = [
    "extrasmall": .xSmall,
    "extralarge": .xLarge,
    "extraextralarge": .xxLarge,
    "extraextraextralarge": .xxxLarge,
    "accessibility1": .ax1,
    "accessibility2": .ax2,
    "accessibility3": .ax3,
    "accessibility4": .ax4,
    "accessibility5": .ax5,
  ]
}
