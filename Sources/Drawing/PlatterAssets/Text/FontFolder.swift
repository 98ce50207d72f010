import PlatterCore

/// One of the system's font folders. It caches the faces that are found in it, and does not list
/// its files until a face is first asked for.
final class FontFolder: Sendable {
  private struct Request: Hashable {
    var family: String
    var weight: Int
    var isItalic: Bool
    var opticalSize: Int?
  }

  private let faces = Locked<[Request: FontFace?]>([:])
  private let catalog: Locked<FontCatalog>

  init(_ path: String) { catalog = Locked(FontCatalog(folder: path)) }

  /// The family's face that is nearest to the style asked for. A variable font is set to that
  /// weight, slant and optical size.
  func face(_ family: String, weight: Int = 400, isItalic: Bool = false, opticalSize: Int? = nil)
    -> FontFace?
  {
    let request = Request(
      family: family, weight: weight, isItalic: isItalic, opticalSize: opticalSize)
    return faces.withLock { cache in
      if let face = cache[request] { return face }

      // A nil result is stored too, so that the search is not repeated.
      let face = find(request)
      cache.updateValue(face, forKey: request)
      return face
    }
  }

  /// The family of the first file whose name starts with `prefix` and that has all the characters.
  func family(having scalars: [Unicode.Scalar], prefix: String) -> String? {
    catalog.withLock { $0.first(having: scalars, prefix: prefix)?.family }
  }

  private func find(_ request: Request) -> FontFace? {
    let nearest = catalog.withLock { catalog in
      let entry = catalog.match(
        family: request.family, weight: request.weight, isItalic: request.isItalic)
      return entry?.face
    }
    guard let face = nearest else { return nil }

    // A PDF can embed a variable font only while none of its axes is set. So the weight is not set
    // if the font already has that weight by default.
    let settings = face.settings(
      weight: request.weight == face.typeface.weight ? nil : request.weight,
      opticalSize: request.opticalSize.map(Double.init), isItalic: request.isItalic)
    return settings.isEmpty ? face : face.varied(settings)
  }
}
