import PlatterCore
import PlatterScene

/// The packaged fonts, found by file name. No font configuration is read, so none can change a
/// picture, and a file is opened only when some text needs it.
package enum SystemFonts {
  /// A font package that Platter draws with.
  package struct Package: Sendable {
    package let name: String
    /// A file that shows it is installed.
    package let file: String
    package let purpose: String
  }

  package static let inter = Package(
    name: "fonts-inter", file: "Inter-Regular.otf", purpose: "interface text")
  package static let emoji = Package(
    name: "fonts-noto-color-emoji", file: "NotoColorEmoji.ttf", purpose: "emoji")
  package static let scripts = Package(
    name: "fonts-noto-core", file: "NotoSansArabic-Regular.ttf",
    purpose: "Arabic, Hebrew, Thai, Hindi and other scripts")
  package static let cjk = Package(
    name: "fonts-noto-cjk", file: "NotoSansCJK-Regular.ttc",
    purpose: "Chinese, Japanese and Korean")
  package static let packages = [inter, emoji, scripts, cjk]

  /// Where a font file is installed, or nil.
  package static func path(of file: String) -> String? {
    // Homebrew's Inter comes as TrueType, Debian's as OpenType.
    let names = [file, Paths.stem(of: file) + ".ttf"]
    return folders.lazy.flatMap { folder in names.map { Paths.join(folder, $0) } }
      .first { Disk().status(of: $0) != nil }
  }

  static func inter(weight: Int, isItalic: Bool, isDisplay: Bool) -> FontFace? {
    let weights = [
      "Thin", "ExtraLight", "Light", "", "Medium", "SemiBold", "Bold", "ExtraBold", "Black",
    ]
    let style = weights[(weight / 100 - 1).clamped(0, 8)] + (isItalic ? "Italic" : "")
    let suffix = "-\(style.isEmpty ? "Regular" : style).otf"
    return (isDisplay ? face("InterDisplay" + suffix) : nil) ?? face("Inter" + suffix)
      ?? face(inter.file)
  }

  /// The first Noto face that has all of the characters.
  static func fallback(for scalars: [Unicode.Scalar], isBold: Bool, language: String) -> FontFace? {
    let isCJK = scalars.first.map { $0.value >= 0x2E80 && $0.value < 0x10000 } ?? false
    for file in isCJK ? [cjk.file] + likely : likely + [cjk.file] {
      if let face = noto(file, isBold: isBold, language: language), scalars.allSatisfy(face.has) {
        return face
      }
    }
    return others.lazy.compactMap { noto($0, isBold: isBold, language: language) }
      .first { scalars.allSatisfy($0.has) }
  }

  static func face(_ file: String, index: Int = 0) -> FontFace? {
    faces.withLock { known in
      let key = "\(index) \(file)"
      if let face = known[key] { return face }
      let face = path(of: file).flatMap { FontFace(file: $0, index: index) }
      known[key] = face
      return face
    }
  }

  private static func noto(_ file: String, isBold: Bool, language: String) -> FontFace? {
    let index = file == cjk.file ? cjkIndex(language: language) : 0
    let bold = String(file.prefix { $0 != "-" }) + "-Bold." + Paths.fileExtension(of: file)
    return (isBold ? face(bold, index: index) : nil) ?? face(file, index: index)
  }

  /// The collection holds the Japanese, Korean, Simplified, Traditional and Hong Kong forms.
  private static func cjkIndex(language: String) -> Int {
    let parts = subtags(of: language)
    if parts.first == "ja" { return 0 }
    if parts.first == "ko" { return 1 }
    guard parts.first == "zh" || parts.first == "yue", !parts.contains("hans") else { return 2 }
    if parts.contains(where: ["yue", "hk", "mo"].contains) { return 4 }
    return parts.contains(where: ["hant", "tw"].contains) ? 3 : 2
  }

  private static let faces = Locked<[String: FontFace?]>([:])

  private static let likely = ["Arabic", "Hebrew", "Thai", "Devanagari", "", "Symbols", "Symbols2"]
    .map { "NotoSans\($0)-Regular.ttf" }

  private static let others = folders.flatMap(Disk().names(in:))
    .filter { $0.hasPrefix("NotoSans") && $0.hasSuffix("-Regular.ttf") && !likely.contains($0) }

  private static let folders: [String] = {
    #if os(macOS)
      let home = environmentVariable("HOME") ?? ""
      return [home + "/Library/Fonts", "/Library/Fonts"]
    #else
      return ["opentype/inter", "truetype/noto", "opentype/noto"].map { "/usr/share/fonts/" + $0 }
    #endif
  }()
}
