import PlatterPicture

/// The project's own icons, which answer to SF Symbols names.
package enum SymbolLibrary {
  private static let catalog = Catalog(Sheets.all)

  /// The icon of that name, whether drawn, aliased or composed.
  package static func symbol(named name: String) -> Symbol? {
    name.contains("_") ? nil : catalog.drawing(named: name[...])?.symbol
  }

  /// Every drawn name and alias, and the common composed names, sorted.
  package static var names: [String] {
    let composed = Sheets.composedNames.split(whereSeparator: \.isWhitespace).map(String.init)
    return Set(catalog.names + composed).sorted()
  }

  /// What to draw for an unknown name: a question mark in a dashed square.
  package static var placeholder: Symbol {
    catalog.drawing(named: "_placeholder")?.symbol ?? Symbol([])
  }

  /// The file stem of the Bootstrap icon that stands in for a name that the own set lacks.
  package static func bootstrapName(for sfName: String) -> String? {
    BootstrapTable.stems[Catalog.words(of: sfName[...]).joined(separator: ".")]
  }

  /// The names that `bootstrapName(for:)` knows, sorted.
  package static var bootstrapAliases: [String] { BootstrapTable.stems.keys.sorted() }
}
