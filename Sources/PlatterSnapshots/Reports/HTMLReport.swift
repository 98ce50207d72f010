import PlatterCodecs
import PlatterCore
import PlatterKit

/// One page that shows every failure of a run, and needs no other file.
package struct HTMLReport {
  /// How a report starts, which tells it from a page that someone else wrote.
  private static let start = """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="generator" content="platter test">

    """

  private let report: TestReport
  /// Bytes of pictures that may still be embedded. Past them a failure only names its files.
  private var room: Int

  package static func page(of report: TestReport, room: Int = 64 << 20) -> String {
    var writer = HTMLReport(report: report, room: room)
    return writer.page()
  }

  /// Writes the page and returns its path. With no snapshot to accept, it instead deletes the page
  /// of an earlier run, which would show failures that are no more.
  package static func update(in folder: String, with report: TestReport) throws(Failure) -> String?
  {
    let path = Paths.join(folder, "report.html")
    guard report.results.contains(where: \.awaitsRecording) else {
      if (try? Disk().read(path, limit: 256 << 20))?.starts(with: start.utf8) == true {
        unlink(path)
      }
      return nil
    }
    try AtomicFile.write(Array(page(of: report).utf8), to: path)
    return path
  }

  private mutating func page() -> String {
    let counts = SnapshotResult.Outcome.allCases.filter { report.count($0) > 0 }.map {
      #"<span class="badge \#($0)">\#(report.tally(of: $0))</span>"#
    }
    let causes = report.otherCauses.map { Self.element("li", $0) }.joined()
    let note = #"<aside><b>The scenes may not be the cause:</b><ul>\#(causes)</ul></aside>"#
    let accept =
      #"<p class="accept">To accept the change \#(Self.element("code", report.acceptCommand))</p>"#
    let sections = report.failures.enumerated().map { section($1, number: $0 + 1) }
    return Self.start + """
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="\(Self.policy)">
      <title>Snapshots: \(report.tally)</title>
      <style>
      \(Self.style)
      </style>
      <header>
      <h1>Snapshots</h1>
      <p class="counts">\(counts.joined(separator: " "))</p>
      \(causes.isEmpty ? "" : note)
      \(report.advice.isEmpty ? "" : accept)
      </header>
      <main>
      \(sections.joined(separator: "\n"))
      </main>
      <script>
      \(Self.script)
      </script>
      </html>

      """
  }

  private mutating func section(_ result: SnapshotResult, number: Int) -> String {
    let pictures = pictures(of: result)
    let canSlide = pictures.count > 1
    let views = [("side", "Side by side"), ("slider", "Slider")].map { value, label in
      #"<label><input type="radio" name="view-\#(number)" value="\#(value)""#
        + "\(value == "side" ? " checked" : "")>\(label)</label>"
    }
    var parts = [
      #"<div class="bar"><span class="badge \#(result.outcome)">\#(result.outcome)</span>"#,
      Self.element("h2", result.name),
      canSlide ? #"<div class="views">\#(views.joined())</div></div>"# : "</div>",
      Self.element(result.outcome == .error ? "pre" : "p", result.summary),
    ]
    if !result.changes.isEmpty {
      parts.append("<ul>" + result.changes.map { Self.element("li", $0) }.joined() + "</ul>")
    }
    if !pictures.isEmpty {
      let slider = #"<input type="range" min="0" max="100" step="0.1" aria-label="Divider">"#
      parts += [#"<div class="pictures">"#] + pictures + [(canSlide ? slider : "") + "</div>"]
    }
    if !result.textDifference.isEmpty {
      let lines = result.textDifference.map { line in
        let tags: [Unicode.Scalar?: String] = ["-": "del", "+": "ins", " ": "span"]
        return Self.element(tags[line.unicodeScalars.first] ?? "i", line)
      }
      parts.append(#"<pre class="diff">\#(lines.joined())</pre>"#)
    }
    let files = result.artifacts.map { Self.element("span", $0.path) }
    if !files.isEmpty { parts.append("<footer>\(files.joined(separator: " "))</footer>") }
    return (["<section>"] + parts + ["</section>"]).joined(separator: "\n")
  }

  /// All of a failure's pictures, or none. An SVG goes in an `img`, where it can run nothing.
  private mutating func pictures(of result: SnapshotResult) -> [String] {
    var (figures, left) = ([String](), room)
    for artifact in result.artifacts {
      let types = ["png": "image/png", "svg": "image/svg+xml"]
      guard let type = types[Paths.fileExtension(of: artifact.path)] else { continue }
      guard let bytes = try? Disk().read(artifact.path, limit: left) else { return [] }
      left -= bytes.count
      figures.append(
        #"<figure class="\#(artifact.role)"><figcaption>\#(artifact.role)</figcaption><div>"#
          + #"<img alt="\#(artifact.role)" src="data:\#(type);base64,\#(Base64.encode(bytes))">"#
          + "</div></figure>")
    }
    room = left
    return figures
  }

  private static func element(_ tag: String, _ text: String) -> String {
    "<\(tag)>\(Markup.escaped(text))</\(tag)>"
  }
}
