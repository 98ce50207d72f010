import CICU

/// The look that several consecutive releases of a system share.
package enum Style: String, Sendable, CaseIterable {
  case ios15, ios18, ios26
  case ios26Point4 = "ios26.4"
  case ios27, macos15, macos26, macos27

  package var isMac: Bool { [.macos15, .macos26, .macos27].contains(self) }

  /// Whether the style uses Liquid Glass, the material that came with version 26.
  package var hasGlass: Bool {
    switch self {
    case .ios15, .ios18, .macos15: false
    case .ios26, .ios26Point4, .ios27, .macos26, .macos27: true
    }
  }

  /// Names the system releases that have this style, for users to read.
  package var summary: String {
    switch self {
    case .ios15: "iOS and iPadOS 13 to 15"
    case .ios18: "iOS and iPadOS 16 to 18"
    case .ios26: "iOS and iPadOS 26, with glass"
    case .ios26Point4: "iOS and iPadOS 26 from about 26.4, with wider columns"
    case .ios27: "iOS and iPadOS 27, with glass"
    case .macos15: "macOS 11 to 15"
    case .macos26: "macOS 26, with glass"
    case .macos27: "macOS 27, whose menus hide most icons"
    }
  }
}

/// How the menu was called up.
/// `context` is a long press, `pullDown` a button's menu, `pointer` a click, `edit` the menu for
/// selected text, and `menuBar` a menu of a Mac's menu bar.
package enum Presentation: String, Sendable, CaseIterable {
  case context, pullDown, pointer, edit, menuBar
}

package enum Orientation: String, Sendable, CaseIterable {
  case portrait, landscape
}

package enum Appearance: String, Sendable, CaseIterable {
  case light, dark
}

/// The Dynamic Type sizes, from the smallest to the largest.
package enum TextSize: String, Sendable, CaseIterable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge, ax1, ax2, ax3, ax4, ax5

  /// Whether this is one of the five extra large sizes, `ax1` to `ax5`.
  package var isAccessibilitySize: Bool { rawValue.hasPrefix("ax") }
}

package enum Direction: String, Sendable, CaseIterable {
  case ltr, rtl

  /// The direction of the script that a BCP 47 tag names, or else of its language's usual script.
  package init(locale: String) {
    // A subtag of one letter starts an extension, which has no bearing on the script.
    let mainSubtags = subtags(of: locale).prefix { subtag in subtag.count > 1 }
    let icuLocale = mainSubtags.joined(separator: "_")

    let isRightToLeft = !icuLocale.isEmpty && platter_is_right_to_left(icuLocale)
    self = isRightToLeft ? .rtl : .ltr
  }
}

/// The parts of a language tag, in lower case: `de-AT` gives `de` and `at`.
package func subtags(of locale: String) -> [String] {
  locale.lowercased().split { $0 == "-" || $0 == "_" }.map(String.init)
}

package struct Accessibility: Sendable, Hashable {
  package var boldText = false
  package var increaseContrast = false
  package var reduceTransparency = false

  package init() {}
}

package enum StatusBar: Sendable, Hashable {
  case hidden
  case drawn(time: String)
  /// The status bar that is already in the screenshot is kept, and is not blurred.
  case keep

  package static let standard = StatusBar.drawn(time: "9:41")
}

/// A value for each appearance.
package struct Themed<Value: Sendable>: Sendable {
  package var light: Value
  package var dark: Value

  package init(light: Value, dark: Value) {
    self.light = light
    self.dark = dark
  }

  package init(_ both: Value) { self.init(light: both, dark: both) }

  package subscript(appearance: Appearance) -> Value { appearance == .dark ? dark : light }

  package func map<Other>(_ transform: (Value) -> Other) -> Themed<Other> {
    Themed<Other>(light: transform(light), dark: transform(dark))
  }
}

extension Themed: Equatable where Value: Equatable {}
