import PlatterCore
import PlatterPicture
import PlatterScene

/// A font face, such as Inter Bold, with the size and spacing at which it is drawn.
struct SizedFace: Equatable {
  var face: FontFace
  /// The size and the letter spacing are in points.
  var size: Double
  var letterSpacing = 0.0
  var isInter = false
  /// Whether the face is Apple's system font, San Francisco, or is Inter standing in for it.
  var isSystemFont = false
  /// Whether the face stands in for the system's Japanese font, whose brackets are narrow.
  var isSystemJapanese = false

  static func == (a: SizedFace, b: SizedFace) -> Bool { a.face === b.face && a.size == b.size }
}

/// The fonts of one scene, and which of them draws each character. Inter is the default font, and
/// stands in for Apple's system font, San Francisco. The Noto fonts supply the characters that
/// Inter lacks.
final class FontSet: Sendable {
  /// The faces of the family that the scene's `fontFamily` names.
  private let family: [FontFace]
  /// The user's other faces. For a character that Inter lacks, these are tried before Noto.
  private let extras: [FontFace]
  /// The faces with colour glyphs, which are tried before Noto for an emoji.
  private let colorFaces: [FontFace]
  /// Whether `family` is a Mac's system font.
  private let isSanFrancisco: Bool
  /// Apple's fonts that the scene asks for and this machine lacks, each with its replacement.
  let substitutions: [TextBlock.Substitution]
  private let system: SystemFonts
  private let regularInter: FontFace
  /// A cache of the user's variable fonts, with an entry for each style that has been asked for.
  private let instances = Locked<[Instance: FontFace]>([:])

  private struct Instance: Hashable {
    let file: String
    let index: Int
    let settings: [String]
    let pointSize: Double
  }

  private static let mostFacesInAFile = 64
  /// Noto is used in only two weights. A text of this weight or more takes the bold face, and a
  /// lighter text takes the regular face.
  private static let lightestBold = 600
  /// Inter is shrunk by this factor, because its capitals are 3% taller than San Francisco's.
  private static let interScale = 0.969
  /// Apple's systems set Japanese at this share of the size of the text around it.
  private static let japaneseScale = 0.937
  /// How much wider a letter of Inter is in the next heavier weight, in ems.
  private static let widthPerWeightStep = 0.0075
  /// From this size in points up, Inter Display is used.
  private static let displaySize = 28.0
  /// Inter's letter spacing in ems, by the text's size in points. The values from 12 to 17 points
  /// are fitted to real menus' titles. The others are estimated from the published tracking.
  private static let textSpacing: Curve = [
    9: 0.031, 11: 0.017, 12: 0.0112, 13: 0.0094, 14: 0.008, 15: 0.0016, 16: -0.0052, 17: -0.0126,
    19: -0.015, 21: -0.018, 23: -0.021, 28: -0.026,
  ]
  /// The same for Inter Display.
  private static let displaySpacing: Curve = [28: 0.017, 34: 0.014, 53: 0.008, 80: 0]
  /// The extra letter spacing of bold text in Inter Display, in ems. It is fitted to real large
  /// titles.
  private static let boldDisplaySpacing = 0.018

  init(files: [Located<String>], family name: Located<String>?, system: SystemFonts)
    throws(Failure)
  {
    guard let inter = system.face(of: .inter) else {
      throw Failure("the font Inter is not installed", hint: SystemPackage.inter.cure())
    }
    self.system = system
    regularInter = inter

    var loaded: [FontFace] = []
    for file in files { loaded += try Self.faces(in: file) }
    // Names are compared "folded": in lower case, and without spaces, hyphens or underscores.
    let wanted = name.map { Names.folded($0.value) }
    let named = loaded.filter { Names.folded($0.typeface.family) == wanted }
    extras = loaded.filter { Names.folded($0.typeface.family) != wanted }

    // "System" means Apple's fonts, unless one of the user's own families has that name.
    let wantsApple = wanted == "system" && named.isEmpty
    if let name, named.isEmpty, wanted != "inter", !wantsApple {
      throw Self.failure(missingFamily: name, among: loaded)
    }

    let sanFrancisco = wantsApple ? system.sanFrancisco : []
    let appleEmoji = wantsApple ? system.appleEmoji : nil
    family = named + sanFrancisco
    isSanFrancisco = !sanFrancisco.isEmpty
    colorFaces = (named + extras + [appleEmoji].compactMap { $0 }).filter(\.hasColorGlyphs)

    var substitutions: [TextBlock.Substitution] = []
    if wantsApple, sanFrancisco.isEmpty {
      substitutions.append((wanted: "San Francisco", drawn: "Inter"))
    }
    let hasAppleEmoji = appleEmoji?.hasColorGlyphs == true
    if wantsApple, !hasAppleEmoji {
      substitutions.append((wanted: "Apple Color Emoji", drawn: "Noto"))
    }
    self.substitutions = substitutions
  }

  private static func faces(in file: Located<String>) throws(Failure) -> [FontFace] {
    var faces: [FontFace] = []
    while faces.count < mostFacesInAFile, let face = FontFace(file: file.value, index: faces.count)
    {
      faces.append(face)
    }
    guard !faces.isEmpty else {
      throw Failure(
        "cannot use '\(file.value)' as a font", hint: "name a .ttf, .otf or .ttc file",
        at: file.position)
    }
    return faces
  }

  private static func failure(missingFamily name: Located<String>, among faces: [FontFace])
    -> Failure
  {
    let families = Set(faces.map(\.typeface.family)).sorted().map(Names.quoted)
    let hint =
      families.isEmpty
      ? "list its font files under 'fonts'" : "they hold \(families.joined(separator: ", "))"
    return Failure(
      "no file in 'fonts' holds the family \(Names.quoted(name.value))", hint: hint,
      at: name.position)
  }

  // MARK: Choosing faces

  /// The faces that are tried first for a span, which is a piece of text in one style: the user's
  /// family, if any, and then Inter.
  func primaries(for span: Paragraph.Span, smoothingSteps: Int) -> [SizedFace] {
    let inter = inter(for: span, smoothingSteps: smoothingSteps)
    guard var chosen = closest(in: family, to: span) else { return [inter] }

    chosen.isSystemFont = isSanFrancisco
    return [chosen, inter]
  }

  /// Inter, sized and spaced to match San Francisco. `smoothingSteps` imitates a Mac's font
  /// smoothing, which makes text heavier but no wider. Each step takes the next heavier weight, and
  /// tightens the letter spacing to keep the width.
  private func inter(for span: Paragraph.Span, smoothingSteps: Int) -> SizedFace {
    let isDisplay = span.size >= Self.displaySize
    // Inter's heavy weights lie further apart, so one step is enough for bold text.
    let steps = span.weight >= Self.lightestBold ? min(smoothingSteps, 1) : smoothingSteps
    let weight = span.weight + 100 * steps
    let face = system.inter(weight: weight, isItalic: span.isItalic, isDisplay: isDisplay)

    var spacingInEms = isDisplay ? Self.displaySpacing(span.size) : Self.textSpacing(span.size)
    if isDisplay, span.weight >= Self.lightestBold { spacingInEms += Self.boldDisplaySpacing }
    spacingInEms -= Self.widthPerWeightStep * Double(steps)

    return SizedFace(
      face: face ?? regularInter, size: span.size * Self.interScale,
      letterSpacing: span.size * spacingInEms, isInter: true, isSystemFont: true)
  }

  /// The face for one user-perceived character. Nil when no font has it.
  func face(
    for cluster: ArraySlice<Unicode.Scalar>, in span: Paragraph.Span, primaries: [SizedFace],
    language: String
  ) -> SizedFace? {
    // A font need not have invisible characters, such as joiners and variation selectors.
    let needed = cluster.filter { $0.isASCII || !$0.properties.isDefaultIgnorableCodePoint }
    func covers(_ face: FontFace) -> Bool { needed.allSatisfy(face.has) }
    func emojiFace() -> SizedFace? {
      let candidates = colorFaces + [system.face(of: .emoji)].compactMap { $0 }
      return candidates.first(where: covers).map { SizedFace(face: $0, size: span.size) }
    }

    if Self.asksForEmoji(cluster), let face = emojiFace() { return face }
    if let face = primaries.first(where: { covers($0.face) }) { return face }
    if let face = closest(in: extras.filter(covers), to: span) { return face }

    let isBold = span.weight >= Self.lightestBold
    guard let face = system.fallback(for: needed, isBold: isBold, language: language) else {
      return emojiFace()
    }
    let isJapanese = language.hasPrefix("ja") && face.typeface.family.hasSuffix(" JP")
    let size = isJapanese ? span.size * Self.japaneseScale : span.size
    return SizedFace(face: face, size: size, isSystemJapanese: isJapanese)
  }

  /// The system package to install, if the character has no face, or is an emoji that has no
  /// colours. Nil if no package would help.
  func missingPackage(for cluster: ArraySlice<Unicode.Scalar>, drawnIn face: FontFace?)
    -> SystemPackage?
  {
    let isDrawnInColor = face?.hasColorGlyphs == true
    guard let first = cluster.first, !isDrawnInColor else { return nil }

    if Self.asksForEmoji(cluster) { return system.missingPackage(for: first, isEmoji: true) }
    guard face == nil else { return nil }
    return system.missingPackage(for: first, isEmoji: first.properties.isEmoji)
  }

  /// The user's font files that have one of these emoji, in a format that cannot be drawn.
  func unreadableFonts(for scalars: [Unicode.Scalar]) -> [String] {
    let unreadable = (family + extras).filter(\.hasUnreadableColorGlyphs)
    let needed = unreadable.filter { face in
      scalars.contains { $0.properties.isEmojiPresentation && face.has($0) }
    }
    return needed.map(\.typeface.file)
  }

  private static func asksForEmoji(_ cluster: ArraySlice<Unicode.Scalar>) -> Bool {
    let textSelector: Unicode.Scalar = "\u{FE0E}"
    let emojiSelector: Unicode.Scalar = "\u{FE0F}"
    let keycap: Unicode.Scalar = "\u{20E3}"
    guard !cluster.contains(textSelector) else { return false }

    return cluster.contains { scalar in
      guard !scalar.isASCII else { return false }
      return scalar == emojiSelector || scalar == keycap || scalar.properties.isEmojiPresentation
    }
  }

  /// The face that suits the span best. A variable font is set to the span's weight, size and
  /// slant.
  private func closest(in faces: [FontFace], to span: Paragraph.Span) -> SizedFace? {
    func misfit(_ face: FontFace) -> FontMisfit {
      FontMisfit(
        hasWantedSlant: face.typeface.isItalic == span.isItalic, hasUsualWidth: face.hasUsualWidth,
        weightDistance: face.hasAxis("wght") ? 0 : abs(face.typeface.weight - span.weight))
    }
    guard let face = faces.min(by: { misfit($0) < misfit($1) }) else { return nil }
    return SizedFace(face: instance(of: face, for: span), size: span.size)
  }

  private func instance(of face: FontFace, for span: Paragraph.Span) -> FontFace {
    let settings = face.settings(
      weight: span.weight, opticalSize: span.size, isItalic: span.isItalic)
    guard !settings.isEmpty || face.hasTracking else { return face }

    let key = Instance(
      file: face.typeface.file, index: face.typeface.index, settings: settings,
      pointSize: face.hasTracking ? span.size : 0)
    return instances.withLock { cache in
      let instance = cache[key] ?? face.varied(settings, pointSize: key.pointSize)
      cache[key] = instance
      return instance
    }
  }
}
