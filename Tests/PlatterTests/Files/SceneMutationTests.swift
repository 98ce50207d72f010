import PlatterCore
import PlatterFiles
import Testing

/// Damaged files must read, or fail with a place; never trap.
struct SceneMutationTests {
  private static let pieces = [
    "[", "]", "{", "}", ":", ": ", ",", "\"", "'", "\\", "\\u", "#", " #x", "&a ", "*a", "!",
    "<<: ",
    "\n", "\n---\n", "\t", "- ", "? ", "|", "%", "%#@", "%0$", "null", "-1", "1e308", ".nan", "é",
    "\u{2028}", "\0", "/*", ";", "{locale}", "99999999999999999999",
  ]

  private func mutated(_ original: [UInt8], _ random: inout SeededRandom) -> [UInt8] {
    var bytes = original
    for _ in 0..<random.integer(1...3) {
      let start = random.integer(0...bytes.count)
      let range = start..<min(bytes.count, start + random.integer(0...12))
      switch random.integer(0...4) {
      case 0: bytes.removeSubrange(range)
      case 1: bytes.insert(contentsOf: Array(bytes[range]), at: random.integer(0...bytes.count))
      case 2: bytes.insert(UInt8(random.integer(0...255)), at: start)
      case 3: bytes.insert(contentsOf: random.pick(Self.pieces).utf8, at: start)
      default:
        // A whole word goes, which mostly leaves the syntax sound.
        let end = bytes[start...].firstIndex { ",]}\n\"".utf8.contains($0) } ?? bytes.count
        let first = bytes[..<start].lastIndex { " [\"".utf8.contains($0) }.map { $0 + 1 } ?? 0
        bytes.replaceSubrange(
          first..<end, with: random.pick(Self.pieces + ["[]", "{}", "0", ""]).utf8)
      }
    }
    return bytes
  }

  @Test(arguments: [
    ("s.yaml", SceneSamples.whole), ("s.yaml", SceneSamples.views), ("s.yaml", SceneSamples.bars),
    ("s.yaml", SceneSamples.varied),
    ("s.json", SceneSamples.json), ("L.xcstrings", SceneSamples.varied),
    (
      "de.lproj/L.strings",
      "strings: en.lproj/L.strings\nlocale: de\nmenu: [{key: bare, arguments: [1, 2]}]"
    ),
    (
      "ru.lproj/L.stringsdict",
      "strings: en.lproj/L.strings\nlocale: ru\nmenu: [Only, {key: move, arguments: [1, 2]}]"
    ),
  ]) func damagedFiles(damaged: String, scene: String) throws {
    let path = damaged == "s.json" ? damaged : "s.yaml"
    var folder = SceneSamples.folder
    folder.files[path] = Array(scene.utf8)
    let original = try #require(folder.files[damaged])
    var random = SeededRandom(seed: original.count)
    var read = 0
    var refused = 0
    for _ in 0..<200 {
      folder.files[damaged] = mutated(original, &random)
      do {
        for variant in try SceneFile(path: path, files: folder).variants.suffix(2) {
          _ = try variant.scene()
        }
        read += 1
      } catch {
        refused += 1
        #expect(!error.diagnostics.isEmpty)
        #expect(Set(error.diagnostics).count == error.diagnostics.count)
        #expect(
          error.diagnostics.allSatisfy { $0.position?.line ?? 0 > 0 && $0.text.contains("error: ") }
        )
      }
    }
    #expect(read > 0)
    #expect(refused > 0)
  }
}
