import PlatterCore

/// Makes the ids of one SVG file.
///
/// Each id ends in a fingerprint, or hash, of the file, so that the ids of two files cannot collide
/// when both are inlined in one page. A design tool shows ids as the names of layers, so a file for
/// such a tool has plain ids, without the fingerprint.
struct Identifiers {
  /// Stands in for the fingerprint until the whole file has been written. Escaped text never holds
  /// this character.
  private static let placeholder: Unicode.Scalar = "\0"
  private static let fingerprintLength = 8
  /// Only this many characters of a name go into its id.
  private static let longestName = 60
  /// "À", the first letter after ASCII that XML allows in a name.
  private static let firstNonASCIILetter = 0xC0

  private let arePlain: Bool
  private var used: Set<String> = []
  /// A stem is the part of an id that comes from its name. Repeated stems are numbered from 2, and
  /// this holds the last number given to each.
  private var lastNumbers: [String: Int] = [:]

  init(arePlain: Bool) { self.arePlain = arePlain }

  /// A new id, as much like `name` as XML, CSS selectors and `url(#…)` all allow.
  mutating func make(from name: String) -> String {
    let stem = stem(of: name)
    var id = stem
    while used.contains(id) {
      let number = lastNumbers[stem, default: 1] + 1
      lastNumbers[stem] = number
      id = "\(stem)-\(number)"
    }

    used.insert(id)
    return arePlain ? id : "\(id)-\(Self.placeholder)"
  }

  /// The name's words joined by hyphens. The stem always starts with a letter.
  private func stem(of name: String) -> String {
    let words = name.unicodeScalars.prefix(Self.longestName).split { !isAllowed($0) }
    let stem = words.map { String($0) }.joined(separator: "-")

    guard let first = stem.first else { return "layer" }
    return first.isLetter ? stem : "layer-" + stem
  }

  /// Only a plain id, which people read, keeps letters from outside ASCII.
  private func isAllowed(_ scalar: Unicode.Scalar) -> Bool {
    // Unicode's XID_Continue covers letters, digits, combining marks and the underscore.
    guard scalar.properties.isXIDContinue else { return false }
    return scalar.isASCII || (arePlain && scalar.value >= Self.firstNonASCIILetter)
  }

  /// The document with its own fingerprint in place of each placeholder.
  static func completed(in document: [UInt8]) -> [UInt8] {
    let fingerprint = Array(Fingerprint(document).hex.utf8.prefix(fingerprintLength))
    let parts = document.split(
      separator: UInt8(ascii: placeholder), omittingEmptySubsequences: false)

    // `joined(separator:)` would copy byte by byte, which is slow for a file with images in it.
    var result: [UInt8] = []
    result.reserveCapacity(document.count + parts.count * fingerprint.count)
    for (index, part) in parts.enumerated() {
      if index > 0 { result += fingerprint }
      result += part
    }
    return result
  }
}
