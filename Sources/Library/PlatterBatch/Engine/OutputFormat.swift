import PlatterCore

/// What a scene can be written as. The raw value is the file's extension.
package enum OutputFormat: String, Sendable, CaseIterable {
  case png, jpg, svg, pdf
  /// The layout, and not a picture.
  case json

  /// The lossless formats. Only these can be baselines, the stored files that tests compare with.
  package static let exact = allCases.filter(\.isExact)

  /// The format that a file's extension names, if any.
  package init?(ofFile path: String) {
    let fileExtension = Paths.fileExtension(of: path)
    self.init(rawValue: fileExtension == "jpeg" ? "jpg" : fileExtension)
  }

  /// Whether the format is lossless.
  package var isExact: Bool { self != .jpg }
  package var isBitmap: Bool { self == .png || self == .jpg }
  package var isText: Bool { self == .svg || self == .json }
}
