// This module finds the menus in an app's source, without building the app.
//
// `Project/` lists the app's files and finds declarations in them. `Syntax/` and `ObjectiveC/`
// convert code to one small syntax tree. `Evaluator/` interprets that tree, with unknowns in place
// of run-time data, and `Frameworks/` tells it what SwiftUI, UIKit and AppKit do. `Menus/` chooses
// what to run, reads the rows out of the results, and reports any menu that was missed.

import PlatterAppMenus
import PlatterCore

package enum SourceReader {
  /// The parser and the evaluator both recurse deeply, so they get a large stack. Only the part of
  /// it that is in use takes memory.
  private static let stackMegabytes = 1024

  package static func read(_ request: ReaderRequest) -> AppMenus {
    do {
      return try onDeepStack(megabytes: stackMegabytes) { () throws(Failure) in
        try menus(for: request)
      }
    } catch {
      // Each failure that this module throws has at least one diagnostic.
      let cause = error.diagnostics[0]
      return AppMenus(refusal: cause.message, cure: cause.hint)
    }
  }

  private static func menus(for request: ReaderRequest) throws(Failure) -> AppMenus {
    let project = try Project(
      folder: request.folder, platform: request.platform, exclude: request.exclude,
      define: Set(request.define))
    let settings = ReaderSettings(
      platform: project.platform, systemVersion: request.systemVersions[project.platform],
      localizers: Set(request.localizers))

    var finder = MenuFinder(project, settings: settings)
    return finder.findAll()
  }
}
