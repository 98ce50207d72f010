import PlatterCore

/// Reads each file of translations once for all the variants of a scene file.
final class CatalogStore: Sendable {
  let files: any FileReader
  private let loaded = Locked<[String: Result<StringsFile, Failure>]>([:])

  /// The scenes of a batch mostly share one large catalog. Each still reads its bytes, so a change
  /// is never missed, but equal bytes are parsed only once.
  private static let parsed = Locked<[String: (bytes: [UInt8], file: StringsFile)]>([:])

  init(files: any FileReader) { self.files = files }

  func catalog(at path: String, for locale: LocaleTag) throws(Failure) -> Catalog {
    switch Paths.fileExtension(of: path) {
    case "xcstrings": return try stringCatalog(at: path, for: locale)
    case "strings", "stringsdict": return try languageFolders(around: path, for: locale)
    default:
      throw Failure(
        "\(Names.quoted(Paths.name(of: path))) is not an .xcstrings or a .strings file")
    }
  }

  private func stringCatalog(at path: String, for locale: LocaleTag) throws(Failure) -> Catalog {
    let file = try file(at: path)
    func table(_ language: String) -> StringTable {
      StringTable(locale: LocaleTag(language) ?? .english) {
        file.entries[$0]?["localizations"]?[language]
      }
    }
    let source = file.languages.first { $0.tag == file.sourceLanguage }?.value ?? ""
    var catalog = Catalog(
      for: locale, tables: locale.matches(in: file.languages).map(table),
      source: table(source))
    catalog.isExempt = { file.entries[$0]?["shouldTranslate"]?.text == "false" }
    return catalog
  }

  /// The file that is named is the source language's.
  private func languageFolders(around path: String, for locale: LocaleTag) throws(Failure)
    -> Catalog
  {
    func language(of folder: String) -> LocaleTag? {
      guard Paths.fileExtension(of: folder) == "lproj" else { return nil }
      return Paths.stem(of: folder) == "Base" ? .english : LocaleTag(Paths.stem(of: folder))
    }
    /// Nil when the language has neither file. Its plurals come first, as on Apple's platforms.
    func table(_ locale: LocaleTag, in folder: String) throws(Failure) -> StringTable? {
      let paths = ["stringsdict", "strings"]
        .map { Paths.join(folder, Paths.stem(of: path) + "." + $0) }
      let found = try paths.filter { files.status(of: $0) != nil }.map(file(at:))
      guard !found.isEmpty else { return nil }
      return StringTable(locale: locale) { key in found.lazy.compactMap { $0.entries[key] }.first }
    }
    let home = Paths.folder(of: path)
    guard let sourceLanguage = language(of: home) else {
      throw Failure(
        "a .strings file must be in a language's folder",
        hint: "name one such as en.lproj/Localizable.strings")
    }
    let parent = Paths.folder(of: home)
    // Backwards, so that `en.lproj` comes before `Base.lproj`.
    let siblings = files.names(in: parent).reversed().compactMap { name in
      language(of: name).map { ($0, ($0, Paths.join(parent, name))) }
    }
    var tables: [StringTable] = []
    for (tag, folder) in locale.matches(in: siblings) {
      if let found = try table(tag, in: folder) { tables.append(found) }
    }
    guard let source = try table(sourceLanguage, in: home) else {
      throw Failure(
        "\(Names.quoted(Paths.name(of: path))) must end in .strings or .stringsdict, in lower case")
    }
    return Catalog(for: locale, tables: tables, source: source)
  }

  private func file(at path: String) throws(Failure) -> StringsFile {
    try loaded.withLock { loaded in
      let result = loaded[path] ?? Result { () throws(Failure) in try parse(path) }
      loaded[path] = result
      return result
    }.get()
  }

  private func parse(_ path: String) throws(Failure) -> StringsFile {
    let bytes = try files.read(path, limit: Limits.catalogBytes)
    if let known = Self.parsed.withLock({ $0[path] }), known.bytes == bytes { return known.file }
    let file = try StringsFile(bytes, path: path)
    Self.parsed.withLock { parsed in
      let held = parsed.values.reduce(bytes.count) { $0 + $1.bytes.count }
      if held > Limits.catalogBytes || parsed.count >= Limits.listLength { parsed = [:] }
      parsed[path] = (bytes, file)
    }
    return file
  }
}
