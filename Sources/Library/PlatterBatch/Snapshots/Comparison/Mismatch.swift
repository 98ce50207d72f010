import PlatterCore
import PlatterFiles
import PlatterGraphics

/// How a file differs from its baseline, the accepted copy from an earlier run.
struct Mismatch {
  var summary: String
  var pixels: PixelDifference?
  var text: TextDifference?

  /// A picture or a diff that shows the mismatch. A PDF has neither.
  var differenceFile: [UInt8]? {
    if let pixels { return pixels.pictureFile }
    guard let text else { return nil }
    return Array((text.lines.joined(separator: "\n") + "\n").utf8)
  }

  /// Nil for a match. A baseline that cannot be decoded counts as a mismatch and not as an error,
  /// so that recording replaces it. `raster` has the pixels of `actual`, and saves decoding them.
  static func between(
    _ expected: [UInt8], _ actual: [UInt8], drawnFrom raster: Raster?, format: OutputFormat,
    tolerance: Tolerance
  ) -> Mismatch? {
    guard !expected.hasSameBytes(as: actual) else { return nil }

    do throws(Failure) {
      switch format {
      case .png, .jpg:
        let pixels = if let raster { raster.bitmap } else { try ImageDecoder.decode(actual) }
        return try ofPictures(expected, pixels, tolerance: tolerance)
      case .svg: return ofSVGs(expected, actual)
      case .json: return try ofLayouts(expected, actual)
      case .pdf: return ofPDFs(expected, actual)
      }
    } catch {
      return Mismatch(summary: "the baseline cannot be used: \(error.reason)")
    }
  }

  private static func ofPictures(_ expected: [UInt8], _ actual: Bitmap, tolerance: Tolerance)
    throws(Failure) -> Mismatch?
  {
    let pixels = try PixelDifference(
      expected: ImageDecoder.decode(expected), actual: actual, tolerance: tolerance)
    return pixels.isMatch ? nil : Mismatch(summary: pixels.summary, pixels: pixels)
  }

  private static func ofSVGs(_ expected: [UInt8], _ actual: [UInt8]) -> Mismatch? {
    let text = TextDifference(expected: withoutIDHashes(expected), actual: withoutIDHashes(actual))
    guard let text else { return nil }
    return Mismatch(summary: "the SVG differs from line \(text.firstChangedLine)", text: text)
  }

  /// The baseline is parsed and printed again, so that its white space does not count.
  private static func ofLayouts(_ expected: [UInt8], _ actual: [UInt8]) throws(Failure) -> Mismatch?
  {
    let baseline = try JSON(parsing: expected, path: "")

    // Older baselines have no `key` or `table` on their rows. Those keys are then ignored, so that
    // the baselines still pass.
    var compared = actual
    if !expected.holds(#""table":"#), actual.holds(#""table":"#) {
      compared = try JSON(parsing: actual, path: "").without(keys: ["key", "table"]).baselineBytes
    }

    let text = TextDifference(expected: baseline.baselineBytes, actual: compared)
    guard let text else { return nil }
    return Mismatch(summary: "the layout differs", text: text)
  }

  private static func ofPDFs(_ expected: [UInt8], _ actual: [UInt8]) -> Mismatch {
    let firstChanged = expected.sharedPrefixCount(with: actual) + 1
    let sizes = "it has \(actual.count) bytes and its baseline \(expected.count)"
    return Mismatch(summary: "the PDF differs from byte \(firstChanged); \(sizes)")
  }

  /// Every id in an SVG ends in a hash of the whole file, so any change would show on most lines.
  /// The hash is read from the title's id, which the opening tag refers to.
  private static func withoutIDHashes(_ svg: [UInt8]) -> [UInt8] {
    let longestOpeningTag = 1024
    let longestHash = 32

    let reference = Array(#"aria-labelledby="title"#.utf8)
    guard let start = svg.prefix(longestOpeningTag).firstRange(of: reference)?.upperBound else {
      return svg
    }
    let hash = Array(svg[start...].prefix(longestHash).prefix { $0 != UInt8(ascii: "\"") })
    return hash.isEmpty ? svg : svg.replacing(hash, with: [])
  }
}

extension Array where Element: Equatable {
  /// How many elements the two have in common at their start.
  func sharedPrefixCount(with other: [Element]) -> Int {
    let shorter = Swift.min(count, other.count)
    return (0..<shorter).first { self[$0] != other[$0] } ?? shorter
  }
}

extension JSON {
  /// The text with one key a line, so that a change reads well in a diff.
  var baselineBytes: [UInt8] { Array((indented() + "\n").utf8) }

  /// The value with these keys left out at every depth.
  fileprivate func without(keys: Set<String>) -> JSON {
    switch self {
    case .array(let elements):
      return .array(elements.map { $0.without(keys: keys) })
    case .object(let pairs):
      let kept = pairs.filter { !keys.contains($0.key) }
      return .object(kept.map { key, value in (key, value.without(keys: keys)) })
    default:
      return self
    }
  }
}

extension Failure {
  /// The messages and their hints on one line, without their places.
  var reason: String {
    let sentences = diagnostics.map { diagnostic in
      guard let hint = diagnostic.hint else { return diagnostic.message }
      return "\(diagnostic.message) (\(hint))"
    }
    return sentences.joined(separator: "; ")
  }
}
