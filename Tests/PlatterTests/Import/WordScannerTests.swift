import Testing

@testable import PlatterSourceReader

@Suite struct WordScannerTests {
  @Test(arguments: [
    ("limit = 2", true), ("limit += 2", true), ("limit -= 2", true), ("limit *= 2", true),
    ("limit /= 2", true), ("limit == 2", false), ("limit - 2", false), ("limit <= 2", false),
  ])
  func tellsWhetherCodeChangesAVariable(code: String, changes: Bool) {
    var changed: [String] = []
    WordScanner.scan(Array(code.utf8)) { scanner in
      if scanner.isChanged { changed.append(scanner.text) }
    }
    #expect(changed == (changes ? ["limit"] : []))
  }
}
