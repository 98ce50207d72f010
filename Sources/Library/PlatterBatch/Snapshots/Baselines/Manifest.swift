import PlatterAssets
import PlatterCore
import PlatterFiles

/// The release, fonts and icons that drew a folder's baselines. A baseline is a stored picture that
/// a test compares with. The manifest serves only to explain a failure: a different release or font
/// does not fail a test by itself.
///
/// Users keep their manifests, so every release must read format 1. A new key needs no new format,
/// as readers skip the keys that they do not know.
package struct Manifest: Sendable, Equatable {
  /// The extension is one that no scene or baseline has, so the manifest is never taken for either.
  package static let fileName = "platter.manifest"
  private static let format = 1
  /// The value in place of a fingerprint when a package is not installed.
  private static let absent = "none"

  package var release: String
  /// The fingerprint of each font package and each icon set, by its name.
  package var fonts: [String: String]
  package var icons: [String: String]

  package init(release: String, fonts: [String: String], icons: [String: String]) {
    self.release = release
    self.fonts = fonts
    self.icons = icons
  }

  // MARK: The file

  package init(_ bytes: [UInt8], path: String) throws(Failure) {
    let place = FilePosition(file: path)
    let repairHint = "restore it, or delete it and record again; the baselines do not depend on it"

    let json: JSON
    do {
      json = try JSON(parsing: bytes, path: path)
    } catch {
      throw Failure(
        "the manifest is damaged: \(error.reason)", hint: repairHint,
        at: error.diagnostics.first?.position ?? place)
    }

    // A missing format reads as 0, which the second guard refuses.
    let format = json["format"].asNumber ?? 0
    guard format <= Double(Self.format) else {
      let message =
        "these baselines are in format \(format.decimal()),"
        + " and Platter \(Release.version) reads up to format \(Self.format)"
      throw Failure(message, hint: "upgrade Platter", at: place)
    }
    guard format == 1, let release = json["release"].asString else {
      throw Failure("the manifest needs a 'format' and a 'release'", hint: repairHint, at: place)
    }

    self.init(
      release: release, fonts: Self.strings(in: json["fonts"]),
      icons: Self.strings(in: json["icons"]))
  }

  /// The object's string values. If a key is repeated, its first string counts.
  private static func strings(in object: JSON) -> [String: String] {
    var strings: [String: String] = [:]
    for (key, value) in object.pairs where strings[key] == nil {
      strings[key] = value.asString
    }
    return strings
  }

  package var bytes: [UInt8] {
    let json: JSON = [
      "format": JSON(Self.format),
      "release": .string(release),
      "fonts": JSON(sorting: fonts),
      "icons": JSON(sorting: icons),
    ]
    return json.baselineBytes
  }

  // MARK: Comparing

  /// A sentence for each difference from `now`. A package that only one of the two manifests lists
  /// is left out.
  package func changes(to now: Manifest) -> [String] {
    var sentences: [String] = []
    if release != now.release {
      sentences.append(
        "the baselines were recorded by Platter \(Names.quoted(release)),"
          + " and this is \(Names.quoted(now.release))")
    }
    sentences += Self.changes(from: fonts, to: now.fonts, noun: "font package")
    sentences += Self.changes(from: icons, to: now.icons, noun: "icon set")
    return sentences
  }

  private static func changes(from old: [String: String], to new: [String: String], noun: String)
    -> [String]
  {
    new.sorted(by: <).compactMap { name, installed in
      guard let recorded = old[name], recorded != installed else { return nil }

      let subject = "the \(noun) '\(name)'"
      if installed == absent { return "the baselines had \(subject), which is not installed" }
      if recorded == absent { return "the baselines were recorded without \(subject)" }
      return "the baselines were recorded with another version of \(subject)"
    }
  }

  // MARK: This machine

  package static let current = Manifest(
    release: Release.version, fonts: installedFonts, icons: installedIcons)

  private static var installedFonts: [String: String] {
    var fingerprints: [String: String] = [:]
    for package in SystemFonts.packages {
      let path = SystemFonts.current.path(of: package)
      fingerprints[package.debian] = path.flatMap(fingerprint(ofFont:)) ?? absent
    }
    return fingerprints
  }

  private static var installedIcons: [String: String] {
    let bootstrap = BootstrapIcons.current.folder.map(fingerprint(ofFolder:))
    return [
      "built-in": SymbolLibrary.fingerprint.hex,
      SystemPackage.icons.debian: bootstrap ?? absent,
    ]
  }

  /// A font file starts with a checksum of each of its tables, so a fingerprint of its first few
  /// kilobytes covers the whole font.
  private static func fingerprint(ofFont path: String) -> String? {
    let headerLength = 4096
    guard let font = try? Data(contentsOf: URL(filePath: path), options: .alwaysMapped) else {
      return nil
    }
    return Fingerprint(Array(font.prefix(headerLength))).hex
  }

  /// Only the files' names and sizes count, which avoids reading two thousand icons.
  private static func fingerprint(ofFolder folder: String) -> String {
    let lines = Disk().names(in: folder).map { name in
      let size = Disk().status(of: Paths.join(folder, name))?.size ?? 0
      return "\(name) \(size)\n"
    }
    return Fingerprint(Array(lines.joined().utf8)).hex
  }
}

extension JSON {
  /// An object with its keys in sorted order, so that the same table always gives the same text.
  init(sorting table: [String: String]) {
    self = .object(table.sorted(by: <).map { ($0.key, .string($0.value)) })
  }
}
