import PlatterCore

/// The location of one table of an app's strings. A table is a string catalog, the `.strings` and
/// `.stringsdict` files of one name in a set of `.lproj` folders, or a table in a spreadsheet or an
/// XLIFF file.
package struct StringTable: Sendable, Hashable {
  /// The path of the catalog, or of the table's file in the source language, which is the language
  /// that the app was written in. That file may not exist, as an app whose keys are its English
  /// texts needs no English file.
  package let path: String

  /// The name that an app's code passes as `table` or `tableName`.
  package let name: String
  /// For a table in a spreadsheet or an XLIFF file, its index among that file's tables.
  let exportIndex: Int?

  var isCatalog: Bool { Paths.fileExtension(of: path) == Self.catalogExtension }

  static let catalogExtension = "xcstrings"
  private static let extensions: Set = [catalogExtension, "strings", "stringsdict"]
  private static let defaultName = "Localizable"

  /// The tables at a path, with `Localizable` first. An `.xcstrings`, `.strings` or `.stringsdict`
  /// file gives the one table that it belongs to. A folder gives the tables of all such files under
  /// it, and may give none.
  static func all(at path: String, files: any FileReader) throws(Failure) -> [StringTable] {
    guard files.status(of: path)?.isFolder == true else { return [try StringTable(file: path)] }

    // If the user has named one `.lproj` folder, that one is the source language.
    let namesSourceLanguage = LocaleTag(folder: path) != nil
    // Caches the guess at the source language's `.lproj` folder, by the path of its parent folder.
    var sourceFolders: [String: String] = [:]
    func sourceFolder(beside folder: String) -> String {
      guard !namesSourceLanguage, LocaleTag(folder: folder) != nil else { return folder }

      let parent = Paths.folder(of: folder)
      let source = sourceFolders[parent] ?? likelySourceFolder(in: parent, files: files) ?? folder
      sourceFolders[parent] = source
      return source
    }

    var tables: [StringTable] = []
    var seen: Set<StringTable> = []
    for file in try files.search(path, for: extensions) {
      var table = StringTable(path: file)
      // The files of one name in all languages are one table, known by its source language's path.
      if !table.isCatalog {
        let folder = sourceFolder(beside: Paths.folder(of: file))
        table = StringTable(path: Paths.join(folder, table.name + ".strings"))
      }
      if seen.insert(table).inserted { tables.append(table) }
    }
    return withDefaultFirst(tables)
  }

  /// Moves the tables that are named `Localizable` to the front, so that they are searched first.
  static func withDefaultFirst(_ tables: [StringTable]) -> [StringTable] {
    tables.filter { $0.name == defaultName } + tables.filter { $0.name != defaultName }
  }

  init(path: String, name: String? = nil, exportIndex: Int? = nil) {
    self.path = path
    self.name = name ?? Paths.stem(of: path)
    self.exportIndex = exportIndex
  }

  /// The table of a file that the user has named.
  private init(file: String) throws(Failure) {
    self.init(path: file)
    let fileName = Paths.name(of: file)
    let fileExtension = Paths.fileExtension(of: file)
    guard Self.extensions.contains(fileExtension) else {
      throw Failure(
        "\(Names.quoted(fileName)) is not an .xcstrings, .strings, .csv, .tsv or .xliff file",
        hint: ExportFormat.hint(forUnreadExtension: fileExtension))
    }
    guard !isCatalog else { return }

    guard LocaleTag(folder: Paths.folder(of: file)) != nil else {
      throw Failure(
        "a .strings file must be in a language's folder",
        hint: "name one such as en.lproj/Localizable.strings")
    }
    // `fileExtension` is in lower case, so this fails for a name such as `Menu.STRINGS`.
    guard fileName.hasSuffix(fileExtension) else {
      throw Failure("\(Names.quoted(fileName)) must end in .strings or .stringsdict, in lower case")
    }
  }

  /// A guess at the source language's folder: the English folder, or else the first by name. It has
  /// to be a guess, because only the Xcode project says which language an app was written in.
  private static func likelySourceFolder(in parent: String, files: any FileReader) -> String? {
    let folders = languageFolders(in: parent, files: files)
    // The folders are in reverse order of name, so `last` is the first by name.
    return (LocaleTag.english.matches(among: folders).first ?? folders.last)?.value
  }

  /// The paths of the `.lproj` folders, in reverse order of name so that `en.lproj` comes before
  /// `Base.lproj`.
  static func languageFolders(in parent: String, files: any FileReader) -> [InLanguage<String>] {
    files.names(in: parent).reversed().compactMap { name in
      guard let language = LocaleTag(folder: name) else { return nil }
      return InLanguage(language, Paths.join(parent, name))
    }
  }
}

extension LocaleTag {
  /// The language of an `.lproj` folder.
  init?(folder: String) {
    guard Paths.fileExtension(of: folder) == "lproj" else { return nil }
    let name = Paths.stem(of: folder)
    self.init(Self.folderNames[name] ?? name)
  }

  /// The `.lproj` folders that are not named by a tag: `Base`, and the names in older projects.
  private static let folderNames = [
    "Base": "en", "English": "en", "Dutch": "nl", "French": "fr", "German": "de", "Italian": "it",
    "Japanese": "ja", "Spanish": "es",
  ]
}
