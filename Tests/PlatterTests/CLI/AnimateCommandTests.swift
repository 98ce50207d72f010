import Testing

struct AnimateCommandTests {
  private static let scene = TinyScene.text("menu: [Copy]\ntimeline: [open, {wait: 1}, dismiss]")
  private static let small = "--scale 0.25 --fps 10"

  /// Each frame's milliseconds, as Pillow reads them.
  private func durations(of name: String, in folder: Workspace) throws -> [Int] {
    try folder.run(
      """
      python=python3; $python -c 'import PIL' || python=/usr/bin/python3
      $python -c 'from PIL import Image, ImageSequence
      for frame in ImageSequence.Iterator(Image.open("\(name)")): print(int(frame.info["duration"]))'
      """
    ).lines.compactMap { Int($0) }
  }

  @Test func allThreeFormsLastEquallyLong() throws {
    let folder = try Workspace(["m.yaml": Self.scene])
    for output in ["m.gif", "m.png", "frames"] {
      let result = try folder.run("platter animate m.yaml \(Self.small) -o \(output)")
      #expect((result.code, result.lines, result.errors) == (0, [output], ""))
    }
    let frames = folder.files(in: "frames")
    let (gif, apng) = (
      try durations(of: "m.gif", in: folder), try durations(of: "m.png", in: folder)
    )
    #expect(frames.first == "frame-0001.png")
    #expect(try folder.pixelSize("frames/frame-0001.png") == [70, 30])
    #expect(gif.reduce(0, +) == frames.count * 100)
    #expect(apng.reduce(0, +) == frames.count * 100)
    // The wait is one long frame, which the folder repeats.
    #expect(apng.count > 4 && apng.count <= frames.count - 9)
    #expect(apng.contains { $0 >= 1000 } && gif.contains { $0 >= 1000 })
    #expect(
      try folder.run("platter animate m.yaml \(Self.small) -j 3 -o -").bytes == folder.data("m.gif")
    )
  }

  @Test func speedShortensItAndOldFramesAreNamedNotDeleted() throws {
    let folder = try Workspace(["m.yaml": Self.scene])
    try folder.run("platter animate m.yaml \(Self.small) -o frames/")
    let before = folder.files(in: "frames")
    let result = try folder.run("platter animate m.yaml \(Self.small) --speed 4 -o frames/")
    try folder.run("platter animate m.yaml \(Self.small) --speed 4 -o fast/")
    let fast = folder.files(in: "fast").count
    try #require(fast > 2 && fast < before.count / 2)
    #expect(result.errors.hasPrefix("note: 'frames/\(before[fast])' and the frames after it"))
    #expect(folder.files(in: "frames") == before)
  }

  @Test func doesNotOverwriteItsScreenshot() throws {
    let folder = try Workspace(["m.yaml": "screen: {image: m.png}\nmenu: [A]", "m.png": "mine"])
    let result = try folder.run("platter animate m.yaml -o m.png")
    #expect(result.code == 2)
    #expect(result.errors.hasPrefix("error: 'm.png' is an input"))
  }
}
