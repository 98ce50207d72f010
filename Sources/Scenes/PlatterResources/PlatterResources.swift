// PlatterResources reads an app's own files as they lie in its project, so that a scene can show
// the app's real words, icons and colours.
//
// - `Strings` finds the text for a key. `StringTableStore` finds and parses the tables, and
//   `Translator` picks the `Message` that suits a locale. `MessageFormatter` then chooses its
//   plural form and fills its placeholders, and `MarkedText` takes out its Markdown.
//   `Strings/Exports` reads the tables that other programs export: spreadsheets and XLIFF.
// - `Catalogs` finds an asset by name. `AssetCatalogs` lists the catalogs, and `AssetSet` picks the
//   variant of an asset that suits a scene.
//
// `Strings` and `Catalogs` both read no more than a scene uses, and look every file up through a
// `FileReader`.

import PlatterCore
import PlatterScene

extension Limits {
  /// The most bytes of one string table's file: 32 MB.
  package static let stringTableBytes = 32 << 20
  /// The most bytes of string tables in total: 128 MB.
  static let allStringTablesBytes = 128 << 20
  /// The most placeholders that one text may have, and also the most arguments.
  package static let arguments = 100
}

extension Device.Idiom {
  /// What string tables and asset catalogs call this kind of device.
  var appleName: String {
    switch self {
    case .phone: "iphone"
    case .pad: "ipad"
    case .mac: "mac"
    }
  }
}

extension StringProtocol {
  /// The text without the white space around it.
  var trimmed: String {
    var rest = drop(while: \.isWhitespace)
    while rest.last?.isWhitespace == true { rest = rest.dropLast() }
    return String(rest)
  }
}

/// Remembers the outcome of some work for each key, whether that is a value or a failure.
final class Outcomes<Value: Sendable>: Sendable {
  private let known = Locked<[String: Result<Value, Failure>]>([:])

  /// The outcome of `work`, which runs only the first time that the key is asked for.
  func value(for key: String, _ work: () throws(Failure) -> Value) throws(Failure) -> Value {
    let outcome = known.withLock { known in
      let outcome = known[key] ?? Result(catching: work)
      known[key] = outcome
      return outcome
    }
    return try outcome.get()
  }

  /// The failures so far, in the order of their keys.
  var failures: [Failure] {
    let outcomes = known.withLock { $0 }.sorted { $0.key < $1.key }.map(\.value)
    return outcomes.compactMap { outcome in
      if case .failure(let failure) = outcome { failure } else { nil }
    }
  }
}
