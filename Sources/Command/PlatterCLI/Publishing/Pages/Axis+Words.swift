import CICU
import PlatterFiles

extension Axis {
  /// The words in the names of devices that are not simply capitalised.
  private static let spellings = [
    "iphone": "iPhone", "ipad": "iPad", "ipod": "iPod", "se": "SE", "xr": "XR", "xs": "XS",
    "mini": "mini",
  ]
  private static let pseudoLocales = [
    "en-XA": "Accented Pseudo-Locale", "ar-XB": "Right-to-Left Pseudo-Locale",
  ]
  /// In UTF-16 code units.
  private static let longestLocaleName = 128

  /// An axis value in words for a caption: the locale `de` is "German", and the style `ios26` is
  /// "iOS 26".
  func words(for value: String) -> String {
    switch self {
    case .style:
      let system = value.hasPrefix("mac") ? "macOS" : "iOS"
      let version = value.drop { !$0.isNumber }
      return "\(system) \(version)"
    case .device:
      return value.split(separator: "-").map(Self.capitalized).joined(separator: " ")
    case .orientation, .appearance:
      return Self.capitalized(value)
    case .textSize:
      return Self.name(ofTextSize: value) + " Text"
    case .locale:
      return Self.pseudoLocales[value] ?? Self.englishName(ofLocale: value) ?? value
    case .case:
      return CodeWords.title(ofCase: value)
    }
  }

  private static func capitalized(_ word: some StringProtocol) -> String {
    spellings[String(word)] ?? CodeWords.capitalized(String(word))
  }

  /// Sizes are spelled as Apple spells them: "Large", "xxLarge" and "AX1".
  private static func name(ofTextSize size: String) -> String {
    if size.hasPrefix("ax") { return size.uppercased() }
    return size.hasPrefix("x") ? size : capitalized(size)
  }

  private static func englishName(ofLocale locale: String) -> String? {
    var buffer = [UInt16](repeating: 0, count: longestLocaleName)
    let length = Int(platter_locale_name(locale, &buffer, Int32(buffer.count)))
    return length > 0 ? String(decoding: buffer.prefix(length), as: UTF16.self) : nil
  }
}
