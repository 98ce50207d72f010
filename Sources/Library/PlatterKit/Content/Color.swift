import PlatterCore
import PlatterFiles
import PlatterScene

extension MenuScene {
  /// A colour. The system colours follow the scene's appearance and style.
  public struct Color: Sendable, Equatable {
    let value: PlatterScene.Color

    /// The system's red.
    public static let red = Self(value: .system(.red))
    /// The system's orange.
    public static let orange = Self(value: .system(.orange))
    /// The system's yellow.
    public static let yellow = Self(value: .system(.yellow))
    /// The system's green.
    public static let green = Self(value: .system(.green))
    /// The system's mint.
    public static let mint = Self(value: .system(.mint))
    /// The system's teal.
    public static let teal = Self(value: .system(.teal))
    /// The system's cyan.
    public static let cyan = Self(value: .system(.cyan))
    /// The system's blue.
    public static let blue = Self(value: .system(.blue))
    /// The system's indigo.
    public static let indigo = Self(value: .system(.indigo))
    /// The system's purple.
    public static let purple = Self(value: .system(.purple))
    /// The system's pink.
    public static let pink = Self(value: .system(.pink))
    /// The system's brown.
    public static let brown = Self(value: .system(.brown))
    /// The system's grey.
    public static let gray = Self(value: .system(.gray))
    /// For primary text.
    public static let label = Self(value: .system(.label))
    /// For secondary text.
    public static let secondaryLabel = Self(value: .system(.secondaryLabel))
    /// For links.
    public static let link = Self(value: .system(.link))
    /// For thin lines.
    public static let separator = Self(value: .system(.separator))
    /// Behind a screen.
    public static let background = Self(value: .system(.background))
    /// Behind content on a screen.
    public static let secondaryBackground = Self(value: .system(.secondaryBackground))
    /// Behind a grouped list.
    public static let groupedBackground = Self(value: .system(.groupedBackground))
    /// The scene's accent colour.
    public static let tint = Self(value: .system(.tint))
    /// White in either appearance.
    public static let white = Self(value: .white)
    /// Black in either appearance.
    public static let black = Self(value: .black)
    /// Fully transparent.
    public static let clear = Self(value: .clear)

    /// Reads any colour that a scene file can hold: `"systemGray5"`, `"#007aff"`, `"rgb(0, 0, 0)"`.
    public init(_ text: String) throws(PlatterError) {
      value = try PlatterError.catching { () throws(Failure) in try .init(parsing: text) }
    }

    init(value: PlatterScene.Color) { self.value = value }

    /// An sRGB colour. Each part runs from 0 to 1.
    public static func rgb(_ red: Double, _ green: Double, _ blue: Double, opacity: Double = 1)
      -> Self
    {
      Self(value: .fixed(RGBA(red: red, green: green, blue: blue, alpha: opacity)))
    }

    /// The colour set of this name in the scene's asset catalogs, ``MenuScene/assets``.
    public static func asset(_ name: String) -> Self {
      // `.clear` is a placeholder until the colour set is looked up.
      Self(value: .asset(Located(name), .clear))
    }

    /// One colour for each appearance.
    public static func adaptive(light: Self, dark: Self) -> Self {
      Self(value: .themed(Themed(light: light.value(in: .light), dark: dark.value(in: .dark))))
    }

    /// The light or the dark half of an adaptive colour. Any other colour is returned unchanged.
    /// `adaptive` keeps only these halves, so that adaptive colours never nest.
    private func value(in appearance: PlatterScene.Appearance) -> PlatterScene.Color {
      if case .themed(let pair) = value { pair[appearance] } else { value }
    }
  }

  /// A linear gradient of evenly spaced colours.
  public struct Gradient: Sendable, Equatable {
    /// The colours, in order.
    public let colors: [Color]
    /// The direction in degrees, as in CSS: 180 runs from top to bottom.
    public let angle: Double

    init(_ colors: [PlatterScene.Color], angle: Double) {
      self.colors = colors.map(Color.init(value:))
      self.angle = angle
    }
  }
}
