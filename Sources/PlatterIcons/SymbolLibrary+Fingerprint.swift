import PlatterCore

extension SymbolLibrary {
  /// Changes whenever a drawing does.
  package static var fingerprint: Fingerprint { Fingerprint(Array(Sheets.all.joined().utf8)) }
}
