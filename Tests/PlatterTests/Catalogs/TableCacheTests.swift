import Foundation
import PlatterBatch
import PlatterLayout
import Testing

/// String tables are cached from one scene to the next, and a change must never be missed.
struct TableCacheTests {
  private let folder: Workspace

  init() throws { folder = try Workspace() }

  /// Overwrites the table in place, so that it keeps its inode, and then lays a scene out.
  private func title(afterSaving translation: String, at time: Date) throws -> String? {
    let table = folder.url.appending(path: "copy.csv")
    try Data("key,en\ncopy,\(translation)\n".utf8).write(to: table)
    try FileManager.default.setAttributes([.modificationDate: time], ofItemAtPath: table.path)

    let yaml = "strings: [copy.csv]\nmenu: [{title: {key: copy}}]"
    return try Studio.prepared(yaml, folder: folder.url.path).layout.menus[0].rows[0].title
  }

  @Test func anOldTableIsReadAgainWhenItsTimeChanges() throws {
    #expect(try title(afterSaving: "Copy", at: Date(timeIntervalSince1970: 1000)) == "Copy")
    #expect(try title(afterSaving: "Move", at: Date(timeIntervalSince1970: 2000)) == "Move")
  }

  @Test func twoRecentSavesWithOneTimeAreBothSeen() throws {
    // A time in the future stays recent, however slowly the test runs.
    let time = Date(timeIntervalSinceNow: 3600)
    #expect(try title(afterSaving: "Copy", at: time) == "Copy")
    #expect(try title(afterSaving: "Move", at: time) == "Move")
  }
}
