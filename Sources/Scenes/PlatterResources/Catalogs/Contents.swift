import PlatterCore

/// The `Contents.json` of an asset, or of a group (a folder of assets) in a catalog, as far as
/// Platter uses it.
struct Contents: Decodable, Sendable {
  /// One of an asset's alternatives, such as its dark or its 2x image, and when it applies.
  struct Variant: Decodable, Sendable {
    var filename: String?
    var color: ColorDefinition?
    var idiom: String?
    var appearances: [Appearance]?
    /// As in `2x`.
    var scale: String?
    /// An app icon's size in points, as in `60x60`.
    var size: String?
    var locale: String?
    var languageDirection: String?
    var displayGamut: String?
    var widthClass: String?
    var heightClass: String?

    private enum CodingKeys: String, CodingKey {
      case filename, color, idiom, appearances, scale, size, locale
      case languageDirection = "language-direction"
      case displayGamut = "display-gamut"
      case widthClass = "width-class"
      case heightClass = "height-class"
    }
  }

  struct Appearance: Decodable, Sendable {
    /// `luminosity` or `contrast`.
    var appearance: String
    var value: String
  }

  struct Properties: Decodable, Sendable {
    var providesNamespace: Bool?
    var templateRenderingIntent: String?

    private enum CodingKeys: String, CodingKey {
      case providesNamespace = "provides-namespace"
      case templateRenderingIntent = "template-rendering-intent"
    }
  }

  var images: [Variant]?
  var symbols: [Variant]?
  var colors: [Variant]?
  var properties: Properties?

  /// The size limit of a `Contents.json`: 1 MB.
  private static let mostFileBytes = 1 << 20

  /// Reads the folder's `Contents.json`. A group need not have that file. If the file is missing,
  /// every property is nil.
  init(in folder: String, files: any FileReader) throws(Failure) {
    let path = Paths.join(folder, "Contents.json")
    guard files.status(of: path) != nil else { return }

    let bytes = try files.read(path, limit: Self.mostFileBytes)
    do {
      self = try JSON.decode(Contents.self, from: bytes)
    } catch {
      throw Failure(
        "cannot use '\(path.printable())': \(Self.reason(for: error))",
        hint: "look for the marks of a merge conflict, or make the asset again in Xcode")
    }
  }

  private static func reason(for error: any Error) -> String {
    var key: String?
    switch error as? DecodingError {
    case .typeMismatch(_, let context), .valueNotFound(_, let context),
      .keyNotFound(_, let context):
      // The coding path holds both keys and the indices of lists. Only an index has an `intValue`.
      key = context.codingPath.last { $0.intValue == nil }?.stringValue
    default:
      break
    }

    guard let key else { return "it is not valid JSON" }
    return "its \(Names.quoted(key)) is not as Xcode writes it"
  }
}
