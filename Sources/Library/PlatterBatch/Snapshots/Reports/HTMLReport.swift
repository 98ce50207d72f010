import PlatterCore
import PlatterGraphics

/// One web page that shows every failure of a `platter test` run.
///
/// The first failures' pictures are embedded, so that the page can be shared as one file. The rest
/// are linked, so that the page stays small when hundreds fail.
package struct HTMLReport {
  private let report: TestReport
  /// The folder that the page goes to.
  private let folder: String
  /// How many more bytes of pictures and diffs may be put into the page.
  private var room: Int

  private static let generator = "platter test"
  private static let largestReport = 256 << 20
  private static let imageTypes = ["png": "image/png", "svg": "image/svg+xml"]

  package static func page(of report: TestReport, in folder: String, room: Int = 2 << 20) -> String
  {
    var writer = HTMLReport(report: report, folder: folder, room: room)
    return writer.page()
  }

  /// Writes the page and returns its path. If no baseline differs or is missing, it instead deletes
  /// the stale page of an earlier run.
  package static func update(in folder: String, with report: TestReport) throws(Failure) -> String?
  {
    // The folder may be shared with another tool, whose own report must not be lost.
    let paths = ["report.html", "platter-report.html"].map { Paths.join(folder, $0) }
    guard let path = paths.first(where: isFreeForReport) else { return nil }

    guard report.results.contains(where: \.awaitsRecording) else {
      unlink(path)
      return nil
    }
    try AtomicFile.write(Array(page(of: report, in: folder).utf8), to: path)
    return path
  }

  /// Whether the path is unused, or holds the report of an earlier run.
  private static func isFreeForReport(_ path: String) -> Bool {
    guard Disk().status(of: path) != nil else { return true }
    let existing = try? Disk().read(path, limit: largestReport)
    return existing?.starts(with: WebPage.start(generator: generator).utf8) == true
  }

  // MARK: The page

  private mutating func page() -> String {
    var page = WebPage(generator: Self.generator, title: "Snapshots", kind: .comparison)
    page.subtitle = report.outcomes.map { Self.badge(report.tally(of: $0), for: $0) }.joined()
    page.showsViewSwitch = report.count(.differs) > 0

    if !report.otherCauses.isEmpty {
      let causes = ["The scenes may not be the cause."] + report.otherCauses
      page.body.append(#"<ul class="caveats">\#(Self.items(causes))</ul>"#)
    }
    if !report.advice.isEmpty {
      let command = HTML.element("code", report.acceptCommand)
      page.body.append(#"<p class="accept">To accept the change \#(command)</p>"#)
    }

    for result in report.failures {
      page.body.append(section(for: result))
    }
    return page.html
  }

  // MARK: One failure

  private mutating func section(for result: SnapshotResult) -> String {
    // An error points at its column with a caret, which needs the spaces kept.
    let words =
      result.outcome == .error
      ? HTML.element("pre", result.summary)
      : "<ul>\(Self.items(result.changes + [result.summary]))</ul>"
    let files = result.artifacts.map { HTML.path($0.path) }

    let pictures = result.artifacts.compactMap { picture(of: $0) }
    let comparison = pictures.isEmpty ? "" : PictureComparison(pictures: pictures).html

    return """
      <section class="change">
      <div class="words">
      \(Self.badge(result.outcome.rawValue, for: result.outcome))
      \(HTML.element("h2", result.name))
      \(words)
      <footer>\(files.joined())</footer>
      </div>
      <div class="figures">\(comparison)\(diff(result.textDifference))</div>
      </section>
      """
  }

  /// An SVG is also shown through an `img` element, where its scripts cannot run.
  private mutating func picture(of artifact: Artifact) -> PictureComparison.Picture? {
    guard let type = Self.imageTypes[Paths.fileExtension(of: artifact.path)] else { return nil }

    var address = Self.address(of: Paths.relative(to: artifact.path, from: folder))
    if let bytes = try? Disk().read(artifact.path, limit: room) {
      room -= bytes.count
      address = "data:\(type);base64,\(bytes.base64)"
    }

    switch artifact.role {
    case .expected: return .init(.before, label: "Expected", address: address)
    case .difference: return .init(.difference, label: "Difference", address: address)
    case .actual: return .init(.after, label: "Actual", address: address)
    }
  }

  /// Percent-encodes a relative path, so that a `#` or `%` in a name does not break the URL.
  private static func address(of path: String) -> String {
    path.utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain =
        character.isASCII
        && (character.isLetter || character.isNumber || "/.-_".contains(character))
      return isPlain ? String(character) : "%" + byte.hex(digits: 2)
    }.joined()
  }

  /// The diff as HTML. Empty if the page has no room left, in which case the failure's footer still
  /// names the diff's file.
  private mutating func diff(_ lines: [String]) -> String {
    let size = lines.reduce(0) { $0 + $1.utf8.count }
    guard !lines.isEmpty, size <= room else { return "" }
    room -= size

    let elements = lines.map { line in
      switch line.unicodeScalars.first {
      case "-": HTML.element("del", line)
      case "+": HTML.element("ins", line)
      case " ": HTML.element("span", line)
      default: HTML.element("i", line)
      }
    }
    return #"<pre class="diff">\#(elements.joined())</pre>"#
  }

  private static func badge(_ text: String, for outcome: SnapshotResult.Outcome) -> String {
    HTML.element("span", text, class: "badge \(outcome)")
  }

  private static func items(_ texts: [String]) -> String {
    texts.map { HTML.element("li", $0) }.joined()
  }
}
