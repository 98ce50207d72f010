import PlatterCore
import PlatterScene

/// The installed fonts: Inter, and Noto for the characters that Inter lacks. A font file is not
/// opened until some text needs it.
///
/// The font folders are searched in order, and a search stops at the first folder that has a
/// suitable face.
package final class SystemFonts: Sendable {
  package static let current = SystemFonts(folders: .current)
  package static let packages: [SystemPackage] = [.inter, .emoji, .scripts, .cjk]

  private let folders: [FontFolder]
  private let appleFolder: String

  /// The characters that are taken to be Chinese, Japanese or Korean (CJK): from the CJK radicals
  /// to the end of the Basic Multilingual Plane.
  private static let cjkBlocks: ClosedRange<UInt32> = 0x2E80...0xFFFF
  /// The value of variable Inter's `opsz` axis at which it has the letters of Inter Display.
  private static let displayOpticalSize = 32

  /// These families are tried first, in order. If none of them has a character, every Noto file is
  /// searched, which is slow.
  private static let commonFamilies = [
    "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Thai", "Noto Sans Devanagari", "Noto Sans",
    "Noto Sans Symbols", "Noto Sans Symbols2", "Noto Sans Symbols 2",
  ]
  /// For each package, a family whose presence shows that it is installed.
  private static let families: [SystemPackage: String] = [
    .inter: "Inter", .emoji: "Noto Color Emoji", .scripts: "Noto Sans Arabic",
    .cjk: "Noto Sans CJK JP",
  ]

  package init(folders: OperatingSystem.Folders) {
    self.folders = folders.fonts.map(FontFolder.init)
    appleFolder = folders.appleFonts
  }

  /// The file of a family's regular face, or nil when it is not installed.
  package func path(ofFamily family: String) -> String? { regularFace(of: family)?.typeface.file }

  package func path(of package: SystemPackage) -> String? { face(of: package)?.typeface.file }

  /// The regular face of the package's family in `families`. Nil when the package is not installed.
  func face(of package: SystemPackage) -> FontFace? {
    Self.families[package].flatMap(regularFace(of:))
  }

  /// The system package to install for a character. Nil if that package is already installed.
  func missingPackage(for scalar: Unicode.Scalar, isEmoji: Bool) -> SystemPackage? {
    let textPackage: SystemPackage = Self.cjkBlocks.contains(scalar.value) ? .cjk : .scripts
    let package = isEmoji ? .emoji : textPackage
    return face(of: package) == nil ? package : nil
  }

  /// A Mac's system font, upright and italic. It is found by file name, because its family name
  /// differs between releases of macOS.
  var sanFrancisco: [FontFace] { ["SFNS.ttf", "SFNSItalic.ttf"].compactMap(appleFace) }
  var appleEmoji: FontFace? { appleFace("Apple Color Emoji.ttc") }

  func inter(weight: Int, isItalic: Bool, isDisplay: Bool) -> FontFace? {
    // Inter has the weights 100, 200 and so on to 900. The weight is rounded down to a whole
    // hundred, and kept within that range.
    let weight = (weight / 100).clamped(1, 9) * 100
    return firstFace { folder in
      guard isDisplay else { return folder.face("Inter", weight: weight, isItalic: isItalic) }

      return folder.face("Inter Display", weight: weight, isItalic: isItalic)
        ?? folder.face(
          "Inter", weight: weight, isItalic: isItalic, opticalSize: Self.displayOpticalSize)
    }
  }

  /// The first Noto face that has all of the characters.
  func fallback(for scalars: [Unicode.Scalar], isBold: Bool, language: String) -> FontFace? {
    let cjkFamily = "Noto Sans CJK " + Self.cjkRegion(language: language)
    let isCJK = scalars.first.map { Self.cjkBlocks.contains($0.value) } ?? false
    let likelyFamilies =
      isCJK ? [cjkFamily] + Self.commonFamilies : Self.commonFamilies + [cjkFamily]

    return firstFace { folder in
      func coveringFace(of family: String) -> FontFace? {
        guard let face = folder.face(family, weight: isBold ? 700 : 400) else { return nil }
        return scalars.allSatisfy(face.has) ? face : nil
      }
      for family in likelyFamilies {
        if let face = coveringFace(of: family) { return face }
      }

      // Some scripts, such as Tibetan, come only in a serif face.
      let family =
        folder.family(having: scalars, prefix: "NotoSans")
        ?? folder.family(having: scalars, prefix: "Noto")
      guard let family else { return nil }
      // The family's bold face may lack characters that its regular face has.
      return coveringFace(of: family) ?? folder.face(family)
    }
  }

  private func regularFace(of family: String) -> FontFace? {
    firstFace { folder in folder.face(family) }
  }

  private func firstFace(_ search: (FontFolder) -> FontFace?) -> FontFace? {
    for folder in folders {
      if let face = search(folder) { return face }
    }
    return nil
  }

  private func appleFace(_ name: String) -> FontFace? {
    FontFace(file: Paths.join(appleFolder, name))
  }

  /// The suffix of the Noto CJK family that has a language's letterforms: Japanese, Korean,
  /// Simplified Chinese, Traditional Chinese or Hong Kong.
  private static func cjkRegion(language: String) -> String {
    // "yue" is Cantonese and "mo" is Macao. "hans" and "hant" are Simplified and Traditional.
    let parts = subtags(of: language)
    switch parts.first {
    case "ja": return "JP"
    case "ko": return "KR"
    case "zh", "yue":
      if parts.contains("hans") { return "SC" }
      if parts.contains(where: ["yue", "hk", "mo"].contains) { return "HK" }
      return parts.contains(where: ["hant", "tw"].contains) ? "TC" : "SC"
    default: return "SC"
    }
  }
}
