import PlatterCore
import PlatterScene

/// One colour of a colour set: components in a colour space, or the name of a system colour.
struct ColorDefinition: Decodable, Sendable {
  /// Xcode writes a component as `"0.502"`, `"128"` or `"0x80"`. Its older versions write a bare
  /// number.
  struct Component: Decodable, Sendable {
    /// Nil for a text that is in none of those forms.
    var value: Double?
    /// Whether it is written as a whole number, which runs from 0 to 255.
    var isWhole = false

    init(from decoder: any Decoder) throws {
      guard let text = try? String(from: decoder).lowercased().filter({ $0 != " " }) else {
        value = try Double(from: decoder)
        return
      }

      isWhole = Int(text) != nil
      if text.hasPrefix("0x") {
        value = UInt8(text.dropFirst(2), radix: 16).map { Double($0) / 255 }
      } else {
        // Some versions of Xcode wrote the decimal comma of the user's region.
        value = Double(text.replacing(",", with: "."))
      }
    }
  }

  /// What is wrong with a definition. `reason` completes a sentence that starts with the asset's
  /// name.
  private struct Fault: Error {
    let reason: String
  }

  private enum CodingKeys: String, CodingKey {
    case colorSpace = "color-space"
    case components, platform, reference
  }

  var colorSpace: String?
  var components: [String: Component]?
  var platform: String?
  /// The name of a system colour, which takes the place of the components.
  var reference: String?

  /// The colour, clipped to sRGB since Platter draws every picture in sRGB. `asset` is the path to
  /// name in a failure.
  func resolved(in asset: String) throws(Failure) -> Color {
    do {
      if let reference { return try Self.systemColor(reference) }
      return .fixed(try rgba())
    } catch {
      throw Failure(
        "the asset '\(asset.printable())' \(error.reason)",
        hint: "give it sRGB components in Xcode, or write the colour in the scene")
    }
  }

  private func rgba() throws(Fault) -> RGBA {
    // A grey has one component, `white`, which serves as red, green and blue.
    let isGray = components?["white"] != nil
    let names = isGray ? ["white", "white", "white"] : ["red", "green", "blue"]
    let color = try sRGB(from: SIMD3(names.map(component)))
    let alpha = components?["alpha"] == nil ? 1 : try component("alpha")

    func clipped(_ part: Double) -> Double { part.isNaN ? 0 : part.clamped(0, 1) }
    return RGBA(
      red: clipped(color.x), green: clipped(color.y), blue: clipped(color.z), alpha: clipped(alpha))
  }

  /// The named component, on a scale where 1 is full strength.
  private func component(_ name: String) throws(Fault) -> Double {
    guard let component = components?[name], let value = component.value, value.isFinite else {
      throw Fault(reason: "has no number for its \(name)")
    }
    // An alpha of "1" means opaque, but a red of "1" means 1/255.
    let countsTo255 = component.isWhole && (name != "alpha" || value > 1)
    return countsTo255 ? value / 255 : value
  }

  private func sRGB(from parts: SIMD3<Double>) throws(Fault) -> SIMD3<Double> {
    switch colorSpace ?? "srgb" {
    // Apple's grey spaces have the same gamma curve as sRGB, so they need no conversion.
    case "srgb", "extended-srgb", "gray-gamma-22", "extended-gray": return parts
    case "extended-linear-srgb": return SRGB.from(linear: parts)
    case "display-p3": return SRGB.from(displayP3: parts)
    case let other: throw Fault(reason: "is in the unknown colour space \(Names.quoted(other))")
    }
  }

  /// The colour for a name of UIKit's or AppKit's, such as `secondarySystemBackgroundColor`.
  private static func systemColor(_ reference: String) throws(Fault) -> Color {
    let name = reference.lowercased().replacing("system", with: "").replacing("color", with: "")
    if let own = SystemColor.allCases.first(where: { $0.rawValue.lowercased() == name }) {
      return .system(own)
    }
    if let nearest = otherNames[name] { return nearest }
    throw Fault(reason: "names the system colour \(Names.quoted(reference)), which Platter lacks")
  }

  /// Maps each of Apple's system colours that `SystemColor` lacks to the nearest colour that
  /// Platter has. The keys are in lower case, without "system" and "color".
  private static let otherNames: [String: Color] = [
    "black": .black,
    "white": .white,
    "clear": .clear,

    // These are UIKit's.
    "darktext": .black,
    "lighttext": .fixed(RGBA.white.faded(0.6)),
    "grouptableviewbackground": .system(.groupedBackground),
    "tablecellgroupedbackground": .system(.secondaryGroupedBackground),

    // These are AppKit's.
    "accent": .system(.tint),
    "controlaccent": .system(.tint),
    "selectedcontentbackground": .system(.tint),
    "keyboardfocusindicator": .system(.tint),
    "text": .system(.label),
    "controltext": .system(.label),
    "headertext": .system(.label),
    "selectedtext": .system(.label),
    "windowframetext": .system(.label),
    "disabledcontroltext": .system(.tertiaryLabel),
    "quinarylabel": .system(.quaternaryLabel),
    "alternateselectedcontroltext": .white,
    "selectedmenuitemtext": .white,
    "textbackground": .system(.background),
    "controlbackground": .system(.background),
    "control": .system(.tertiaryBackground),
    "windowbackground": .system(.secondaryBackground),
    "underpagebackground": .system(.gray5),
    "grid": .system(.separator),
    "unemphasizedselectedcontentbackground": .system(.gray4),
  ]
}
