import PlatterCodecs
import PlatterCore

/// The folder of a Markdown file's pictures, which the writer's own may share. Each of ours has a
/// comment with its file's name, so that no other file, nor a renamed copy, is taken for one.
struct AssetFolder {
  let name: String
  let path: String

  private static let largestFile = 1 << 29

  init(of markdown: String) {
    name = Paths.stem(of: markdown) + ".assets"
    path = Paths.join(Paths.folder(of: markdown), name)
  }

  func path(of file: String) -> String { Paths.join(path, file) }
  /// From the Markdown file.
  func link(to file: String) -> String { name + "/" + file }

  func has(_ file: String) -> Bool { Disk().status(of: path(of: file)) != nil }

  func owns(_ file: String) -> Bool {
    file.hasSuffix(".png")
      && bytes(of: file).map { PNG.has(comment: Self.comment(for: file), $0) } == true
  }

  func signed(_ png: [UInt8], as file: String) -> [UInt8] {
    PNG.adding(comment: Self.comment(for: file), to: png)
  }

  /// Pixels decide, as another version of the compressor may write other bytes for them.
  func holds(_ png: [UInt8], as file: String) -> Bool {
    guard let old = bytes(of: file) else { return false }
    if old == png { return true }
    guard let pixels = try? ImageDecoder.decode(old) else { return false }
    return pixels == (try? ImageDecoder.decode(png))
  }

  private func bytes(of file: String) -> [UInt8]? {
    try? Disk().read(path(of: file), limit: Self.largestFile)
  }

  private static func comment(for file: String) -> String {
    "platter docs: " + PictureElement.url(of: file)
  }
}
