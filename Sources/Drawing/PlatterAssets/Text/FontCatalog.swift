import CFontconfig
import PlatterCore

/// The faces in one of the system's font folders, as fontconfig describes them. A face is one style
/// of a font family, such as Inter Bold, and a file holds one or more faces.
///
/// Fontconfig's configuration and cache are not read, so a user's settings cannot change a picture.
/// Without that cache, having fontconfig read every file would double the program's running time.
/// So the files whose names resemble the wanted family are read first, and the search stops at an
/// exact match.
struct FontCatalog {
  /// One face of a file.
  final class Entry {
    private let file: String
    private let index: Int
    let family: String
    /// From 100 to 900. For a variable font it is the default weight.
    private let weight: Int
    let isItalic: Bool
    /// Whether the face is neither condensed nor expanded.
    let hasUsualWidth: Bool
    /// The number of faces in its file.
    fileprivate let faceCount: Int
    /// Fontconfig's set of the characters that the face has.
    private let characters: OpaquePointer?
    private(set) lazy var face: FontFace? = FontFace(file: file, index: index)

    fileprivate init?(file: String, index: Int) {
      var count: Int32 = 0
      guard let pattern = FcFreeTypeQuery(file, UInt32(index), nil, &count) else { return nil }
      defer { FcPatternDestroy(pattern) }

      self.file = file
      self.index = index
      faceCount = Int(count)

      // Inter's own release calls the family of its variable files "Inter Variable".
      var familyName: UnsafeMutablePointer<FcChar8>?
      FcPatternGetString(pattern, FC_FAMILY, 0, &familyName)
      let statedFamily = familyName.map { String(cString: $0) } ?? ""
      family = statedFamily == "Inter Variable" ? "Inter" : statedFamily

      // Fontconfig leaves `value` as it is if the face lacks the property.
      func number(_ property: String, default usual: Int32) -> Int32 {
        var value = usual
        FcPatternGetInteger(pattern, property, 0, &value)
        return value
      }
      weight = Int(FcWeightToOpenType(number(FC_WEIGHT, default: FC_WEIGHT_REGULAR)))
      isItalic = number(FC_SLANT, default: FC_SLANT_ROMAN) != FC_SLANT_ROMAN
      hasUsualWidth = number(FC_WIDTH, default: FC_WIDTH_NORMAL) == FC_WIDTH_NORMAL

      var coverage: OpaquePointer?
      FcPatternGetCharSet(pattern, FC_CHARSET, 0, &coverage)
      characters = FcCharSetCopy(coverage)
    }

    deinit { FcCharSetDestroy(characters) }

    func has(_ scalar: Unicode.Scalar) -> Bool { FcCharSetHasChar(characters, scalar.value) != 0 }

    /// How far the face's weight is from `wanted`. It is 0 for a variable font, which can take any
    /// weight.
    func distance(toWeight wanted: Int) -> Int {
      if weight == wanted || face?.hasAxis("wght") == true { return 0 }
      return abs(weight - wanted)
    }
  }

  private struct FontFile {
    let path: String
    /// Its name without the extension, such as `Inter-Bold`.
    let stem: String
  }

  private struct FaceAddress: Hashable {
    var file: String
    var index: Int
  }

  private let folder: String
  private lazy var files = Self.files(in: folder)
  /// The faces that have been described. Nil marks a face that fontconfig could not read.
  private var entries: [FaceAddress: Entry?] = [:]

  private static let endings = [".otf", ".ttf", ".ttc", ".otc"]
  /// How many levels of folders are searched.
  private static let deepestFolder = 3
  /// What file names call the weights from 100 to 900. The regular weight's name is empty, because
  /// a file such as `Inter-Italic` leaves it out.
  private static let weightNames = [
    "thin", "extralight", "light", "", "medium", "semibold", "bold", "extrabold", "black",
  ]

  /// Newer versions of fontconfig print a warning when Cairo embeds a font in a PDF, unless a
  /// configuration has been created. This configuration is empty, and is never made current.
  private nonisolated(unsafe) static let configuration: OpaquePointer? = FcConfigCreate()

  init(folder: String) {
    self.folder = folder
    // A static property is initialised lazily, so it is read here to create the configuration.
    _ = Self.configuration
  }

  /// The family's face that is nearest in slant, width and weight, in that order.
  mutating func match(family: String, weight: Int, isItalic: Bool) -> Entry? {
    var best: Entry?
    var leastMisfit = FontMisfit.worst

    for file in candidates(for: family, weight: weight, isItalic: isItalic) {
      let faceCount = entry(file, index: 0)?.faceCount ?? 0
      for index in 0..<faceCount {
        // Noto's emoji also come in a format that cannot be drawn, under the same family name.
        guard let entry = entry(file, index: index), entry.family == family,
          let face = entry.face, !face.hasUnreadableColorGlyphs
        else { continue }

        let misfit = FontMisfit(
          hasWantedSlant: entry.isItalic == isItalic, hasUsualWidth: entry.hasUsualWidth,
          weightDistance: entry.distance(toWeight: weight))
        if misfit == .exact { return entry }
        if misfit < leastMisfit {
          best = entry
          leastMisfit = misfit
        }
      }
    }
    return best
  }

  /// The first upright face of regular weight that has all of the characters. Only the files whose
  /// names start with `prefix` are searched.
  mutating func first(having scalars: [Unicode.Scalar], prefix: String) -> Entry? {
    for file in files where file.stem.hasPrefix(prefix) {
      guard let entry = entry(file.path, index: 0), !entry.isItalic else { continue }
      if scalars.allSatisfy(entry.has), entry.distance(toWeight: 400) == 0 { return entry }
    }
    return nil
  }

  /// The paths of the files that may hold the family, likeliest first. A file is likelier the
  /// closer its name is to the family's name. Of two that are equally close, the file whose name
  /// also gives the wanted style is likelier.
  private mutating func candidates(for family: String, weight: Int, isItalic: Bool) -> [String] {
    // Names are compared "folded": in lower case, and without spaces, hyphens or underscores.
    let wantedFamily = Names.folded(family)
    let wantedStyle = Self.styleName(weight: weight, isItalic: isItalic)
    let firstWord = String(family.prefix { $0 != " " })

    // Tuples sort by their members in turn. `lacksStyle` is 0 or 1, as a `Bool` cannot be sorted.
    var ranked: [(extraLetters: Int, lacksStyle: Int, path: String)] = []
    for file in files where file.stem.hasPrefix(firstWord) {
      // A file's name looks like `NotoSans-Bold`, or like `NotoSans[wdth,wght]` for a variable
      // font.
      let familyPart = file.stem.prefix { $0 != "-" && $0 != "[" }
      let namedFamily = Names.folded(familyPart)
      guard wantedFamily.hasPrefix(namedFamily) || namedFamily.hasPrefix(wantedFamily) else {
        continue
      }

      let extraLetters = abs(namedFamily.utf8.count - wantedFamily.utf8.count)
      let hasStyle = Names.folded(file.stem[familyPart.endIndex...]) == wantedStyle
      ranked.append((extraLetters, hasStyle ? 0 : 1, file.path))
    }
    return ranked.sorted(by: <).map(\.path)
  }

  private static func styleName(weight: Int, isItalic: Bool) -> String {
    // The weight 100 has the first name, 200 the second, and so on.
    let weightName = weightNames[(weight / 100 - 1).clamped(0, weightNames.count - 1)]
    if isItalic { return weightName + "italic" }
    return weightName.isEmpty ? "regular" : weightName
  }

  private mutating func entry(_ file: String, index: Int) -> Entry? {
    let address = FaceAddress(file: file, index: index)
    if let known = entries[address] { return known }

    let entry = Entry(file: file, index: index)
    entries.updateValue(entry, forKey: address)
    return entry
  }

  /// A font folder that is missing or unreadable simply has no fonts.
  private static func files(in folder: String) -> [FontFile] {
    func ending(of entry: FolderWalk.Entry) -> String? {
      endings.first(where: entry.name.hasSuffix)
    }

    var walk = FolderWalk()
    walk.alsoSkips = { $0.relativePath.split(separator: "/").count > deepestFolder }
    // A font file is taken. Any other entry is examined, in case it is a folder to search.
    let listing = try? walk.list(folder) { entry in ending(of: entry) == nil ? .examine : .take }

    return (listing?.found ?? []).compactMap { entry in
      guard let ending = ending(of: entry) else { return nil }
      return FontFile(path: entry.path, stem: String(entry.name.dropLast(ending.count)))
    }
  }
}

/// How far a face is from the style that is wanted. Lower is better. The slant counts most, then
/// the width, and then the weight.
struct FontMisfit: Comparable {
  private let penalty: Int

  static let exact = FontMisfit(penalty: 0)
  static let worst = FontMisfit(penalty: .max)

  private init(penalty: Int) {
    self.penalty = penalty
  }

  /// `hasWantedSlant` is true if the face is upright or italic as asked. Two weights are always
  /// less than 1,000 apart. So a wrong width costs more than any wrong weight, and a wrong slant
  /// costs more than both together.
  init(hasWantedSlant: Bool, hasUsualWidth: Bool, weightDistance: Int) {
    let slantPenalty = hasWantedSlant ? 0 : 10_000
    let widthPenalty = hasUsualWidth ? 0 : 1_000
    penalty = slantPenalty + widthPenalty + weightDistance
  }

  static func < (a: FontMisfit, b: FontMisfit) -> Bool { a.penalty < b.penalty }
}
