import PlatterCore

/// The HTML skeleton of the pages that `platter review`, `platter sheet` and `platter test` write.
/// The styles and scripts in the `Files` folder are built into the program and inlined in each
/// page, so that a page works offline.
package struct WebPage {
  package enum Kind {
    /// Pictures before and after.
    case comparison
    /// A searchable gallery of menus.
    case catalogue
  }

  /// The command that makes the page.
  private let generator: String
  private let title: String
  private let kind: Kind

  /// HTML for the line under the title.
  package var subtitle = ""
  /// Whether the header has the switch between "Side by side" and "Slider".
  package var showsViewSwitch = false
  /// Pieces of HTML.
  package var body: [String] = []

  /// The Content Security Policy. Whatever a scene's text holds, the page can load only local
  /// images.
  private static let policy =
    "default-src 'none'; img-src 'self' file: data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"

  private static let viewSwitch = """
    <fieldset class="segments" aria-label="View">
    <label><input type="radio" name="view" value="side" checked>Side by side</label>
    <label><input type="radio" name="view" value="slider">Slider</label>
    </fieldset>
    """

  package init(generator: String, title: String, kind: Kind) {
    self.generator = generator
    self.title = title
    self.kind = kind
  }

  /// The first lines of a generated page. They show that an existing file is Platter's, and may be
  /// replaced.
  static func start(generator: String) -> String {
    """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="generator" content="\(generator)">

    """
  }

  package var html: String {
    Self.start(generator: generator) + """
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="\(Self.policy)">
      \(HTML.element("title", title))
      <style>
      \(String(decoding: style, as: UTF8.self))</style>
      <header>
      <div class="heading">\(HTML.element("h1", title))<p>\(subtitle)</p></div>
      \(showsViewSwitch ? Self.viewSwitch : "")
      </header>
      <main>
      \(body.joined(separator: "\n"))
      </main>
      <script type="module">
      \(String(decoding: script, as: UTF8.self))</script>
      </html>

      """
  }

  private var style: [UInt8] {
    switch kind {
    case .comparison: PackageResources.page_css + PackageResources.comparison_css
    case .catalogue: PackageResources.page_css + PackageResources.catalogue_css
    }
  }

  private var script: [UInt8] {
    switch kind {
    case .comparison: PackageResources.page_js + PackageResources.comparison_js
    case .catalogue:
      PackageResources.page_js + PackageResources.pictures_js + PackageResources.deck_js
        + PackageResources.catalogue_js
    }
  }
}

/// Builds small pieces of HTML. All text is escaped.
package enum HTML {
  package static func element(_ tag: String, _ text: String, class names: String? = nil) -> String {
    let attribute = names.map { #" class="\#($0)""# } ?? ""
    return "<\(tag)\(attribute)>\(Markup.escaped(text))</\(tag)>"
  }

  /// A file path that may wrap after any slash.
  package static func path(_ path: String) -> String {
    "<code>\(Markup.escaped(path).replacing("/", with: "/<wbr>"))</code>"
  }

  /// Embeds JSON for the page's script. Each `<` is escaped, so that no string can close the
  /// element.
  package static func data(_ json: JSON, id: String) -> String {
    let pieces = json.text.utf8.split(
      separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    let text = String(decoding: Array(pieces.joined(separator: #"\u003c"#.utf8)), as: UTF8.self)
    return #"<script type="application/json" id="\#(id)">\#(text)</script>"#
  }

  /// `size` is in CSS pixels. The picture is loaded when it comes into view.
  package static func image(at address: String, alt: String, size: Size?) -> String {
    let dimensions = size.map { size in
      #" width="\#(size.width.decimal(places: 0))" height="\#(size.height.decimal(places: 0))""#
    }
    let source = Markup.escaped(address)
    return
      #"<img loading="lazy"\#(dimensions ?? "") alt="\#(Markup.escaped(alt))" src="\#(source)">"#
  }
}
