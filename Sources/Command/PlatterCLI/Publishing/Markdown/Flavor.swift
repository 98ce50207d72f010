import PlatterCore

/// The tool that turns a Markdown page into a web page. It decides how the page's pictures are
/// named and shown.
package enum Flavor: String, Sendable, CaseIterable {
  case github, mdx, mkdocs, docc

  /// The flavor that a page's name or its place gives away, if any.
  static func implied(by path: String) -> Flavor? {
    if Paths.fileExtension(of: path) == "mdx" { return .mdx }

    let isInDocCCatalog = Paths.realFolders(above: path).contains { $0.hasSuffix(".docc") }
    if isInDocCCatalog { return .docc }

    return MkDocsSite(above: path)?.builds(path) == true ? .mkdocs : nil
  }
}
