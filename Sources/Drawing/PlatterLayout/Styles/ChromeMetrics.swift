import PlatterCore
import PlatterScene

// The numbers of an app's bars. Lengths are points. `docs/fidelity.md` says which were measured.

/// The navigation bar, the toolbar and the tab bar of a phone or an iPad. The defaults are those of
/// an upright phone whose bars are fixed to the screen's edges.
struct BarMetrics {
  /// The room between two floating capsules that belong to different bars or hold tabs.
  static let capsuleGap = 8.0

  /// The height of the navigation bar's row of buttons, and the room below that row.
  var height = 44.0
  var gapBelow = 0.0
  /// How far the row reaches above the safe area.
  var rise = 0.0
  /// The row's least distance from the screen's top.
  var leastTop = 0.0

  var iconSize = 21.0
  /// The room at each side of a button's words.
  var textPadding = 8.0
  /// The room between two capsules, and between two buttons that share one.
  var buttonGap = 0.0
  var gapInGroup = 0.0

  var toolbarHeight = 44.0
  var tabHeight = 49.0
  var tabIconSize = 21.5
  var tabIconWeight = FontWeight.regular
  /// The room above the icon of a tab whose title is under it.
  var tabTop = 7.0
  /// The distance from a floating bar to the screen's sides and bottom.
  var toolbarMargin = 0.0
  var tabMargin = 0.0
  var hasTabsAtTop = false

  init(_ screens: ScreenMetrics, on device: Device) {
    hasTabsAtTop = device.idiom != .phone && screens.padHasTabsAtTop
    if screens.hasFloatingBars {
      useFloatingBars(on: device)
    } else {
      useFixedBars(on: device)
    }
  }

  private mutating func useFixedBars(on device: Device) {
    if device.idiom != .phone {
      height = 50
      toolbarHeight = 50
      tabHeight = 50
    } else if device.isLandscape {
      height = 32
      toolbarHeight = 32
      tabHeight = 32
      iconSize = 18
    } else {
      if device.cutout == .island { rise = 5.67 }
      if device.homeIndicator != nil { toolbarHeight = 49 }
    }
  }

  private mutating func useFloatingBars(on device: Device) {
    gapBelow = 10
    iconSize = 21.5
    tabIconSize = 23.2
    tabIconWeight = .medium
    textPadding = 12
    buttonGap = 12
    gapInGroup = device.idiom == .phone ? 8 : 16
    tabMargin = 21
    tabTop = 6

    if device.idiom != .phone {
      leastTop = 10
      toolbarMargin = 20
      tabHeight = 62
    } else if device.isLandscape {
      leastTop = 24
      toolbarMargin = 21
      tabHeight = 44
    } else {
      leastTop = 16
      toolbarHeight = 48
      toolbarMargin = 28
      tabHeight = 62
    }
  }
}

/// The sidebar of an iPad or a Mac.
struct SidebarMetrics: Sendable {
  /// A panel that stands clear of the screen's edges.
  struct Floating: Sendable {
    var margin: Double
    var radius: Double
    var shadowOpacity: Double
  }

  /// A section's title.
  struct Header: Sendable {
    var font: TextStyle
    var weight: FontWeight
    var color: Color
    var height: Double
    /// The distance from a row's leading edge to the words.
    var padding: Double
    /// Nil where a section shows no chevron.
    var chevronColor: SystemColor?
  }

  /// The selected row. Where `text` is nil, its words and its icon keep their colours.
  struct Selection: Sendable {
    var fill: Color
    var text: Color?
    var weight = FontWeight.regular
  }

  var width: Double
  var floating: Floating?
  var color: Themed<RGBA>
  /// The distance from the sidebar's sides to its rows.
  var rowInset: Double
  /// The distance from a row's ends to its content.
  var padding: Double
  /// The room above and below a row's text.
  var textPadding: Double
  var rowRadius: Double
  /// The size of an icon and the width of its box, as multiples of the text's size.
  var iconScale: Double
  var iconBoxScale: Double
  var iconGap: Double
  var iconColor: SystemColor
  /// The colour of the line between the sidebar and the content. A floating sidebar has no such line.
  var edgeColor = Color(light: .black.faded(0.14), dark: RGBA(0x38383a))
  var textColor = Color.system(.label)
  var detailColor = Color.system(.secondaryLabel)
  var detailFont: TextStyle
  var sectionGap: Double
  var header: Header
  var selection: Selection

  static let frosted = SidebarMetrics(
    width: 320,
    color: Themed(light: RGBA(0xf2f2f7), dark: RGBA(0x1c1c1e)),
    rowInset: 16,
    padding: 8,
    textPadding: 11,
    rowRadius: 10,
    iconScale: 1.2,
    iconBoxScale: 1.7,
    iconGap: 10,
    iconColor: .tint,
    detailFont: .body,
    sectionGap: 12,
    header: Header(
      font: .title3, weight: .bold, color: .system(.label), height: 44, padding: 8,
      chevronColor: .tint),
    selection: Selection(fill: .system(.tint), text: .white))

  static let glass = SidebarMetrics(
    width: 280,
    floating: Floating(margin: 10, radius: 26, shadowOpacity: 0.03),
    color: Themed(light: RGBA(0xf9f9f9), dark: RGBA(0x121212)),
    rowInset: 16,
    padding: 16,
    textPadding: 11,
    rowRadius: 22,
    iconScale: 1.25,
    iconBoxScale: 1.65,
    iconGap: 10,
    iconColor: .label,
    detailFont: .body,
    sectionGap: 10,
    header: Header(
      font: .body, weight: .medium, color: .system(.secondaryLabel), height: 44, padding: 16,
      chevronColor: .label),
    selection: Selection(
      fill: Color(light: .black.faded(0.078), dark: .white.faded(0.11)),
      text: .system(.tint),
      weight: .medium))

  static let frostedMac = SidebarMetrics(
    width: 180,
    color: Themed(light: RGBA(0xe6e5e6), dark: RGBA(0x464648)),
    rowInset: 10,
    padding: 6,
    textPadding: 5,
    rowRadius: 5,
    iconScale: 1,
    iconBoxScale: 1.54,
    iconGap: 4,
    iconColor: .tint,
    edgeColor: Color(light: .black.faded(0.14), dark: .black),
    textColor: Color(light: .black, dark: .white.faded(0.91)),
    detailColor: MacTable.quietColor,
    detailFont: .subheadline,
    sectionGap: 13,
    header: Header(
      font: .subheadline, weight: .semibold,
      color: Color(light: .black.faded(0.3), dark: .white.faded(0.34)), height: 19, padding: 6),
    selection: Selection(fill: Color(light: .black.faded(0.117), dark: .white.faded(0.14))))

  static let glassMac: SidebarMetrics = {
    var sidebar = frostedMac
    sidebar.width = 232
    sidebar.floating = Floating(margin: 8, radius: 18, shadowOpacity: 0.085)
    sidebar.color = Themed(light: RGBA(0xf9f9f9), dark: RGBA(0x1a1a1a))
    sidebar.padding = 9
    sidebar.textPadding = 7
    sidebar.rowRadius = 8
    sidebar.iconGap = 7
    sidebar.iconColor = .label
    sidebar.header.padding = 4
    return sidebar
  }()
}

/// A Mac's window. The defaults are those of macOS 11 to 15.
struct WindowMetrics: Sendable {
  var cornerRadius = 10.0
  /// The *lights* are the three round buttons in the corner.
  var lightDiameter = 12.0
  var lightPitch = 20.0
  var lightColors = [RGBA(0xfc605c), RGBA(0xfcbb40), RGBA(0x34c648)]
  /// The lines around them in the light appearance.
  var lightEdgeColors = [RGBA(0xfb1927), RGBA(0xf9b700), RGBA(0x00b512)]

  /// Nil where the title bar has the content's colour.
  var barColor: Themed<RGBA>? = Themed(light: RGBA(0xf4f4f4), dark: RGBA(0x343436))
  /// The line under the title bar.
  var lineColor = Themed(light: RGBA(0xd4d4d4), dark: RGBA.black)
  var lineWidth = 0.5
  /// The distance from the bar's ends to its buttons.
  var barMargin = 8.0

  /// Whether the buttons lie on capsules of glass.
  var hasCapsules = false
  var buttonSize = Size(36, 28)
  var groupGap = 16.0
  var iconSize = 16.5
  var iconColor = Color(light: .black.faded(0.56), dark: .white.faded(0.62))

  /// The corners of a table's rows.
  var rowRadius = 5.0
  var sidebar = SidebarMetrics.frostedMac

  static let glass = WindowMetrics(
    cornerRadius: 26,
    lightDiameter: 14,
    lightPitch: 23,
    lightColors: [RGBA(0xff5c60), RGBA(0xfac800), RGBA(0x35c759)],
    barColor: nil,
    lineColor: Themed(light: .black.faded(0.1), dark: .white.faded(0.08)),
    lineWidth: 1,
    hasCapsules: true,
    buttonSize: Size(37, 36),
    groupGap: 10,
    iconColor: Color(light: .black.faded(0.7), dark: .white.faded(0.9)),
    rowRadius: 8,
    sidebar: .glassMac)
}
