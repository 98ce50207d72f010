import PlatterAppMenus
import PlatterCore

/// The configuration in which the app's code is read: a release build for one platform, with the
/// flags that the user has named.
///
/// It also collects reports of code that is not read. A lock guards them, because files are parsed
/// on several threads.
final class Build: Sendable {
  let platform: AppMenus.Platform
  /// The app's own `#if` flags that are set.
  let flags: Set<String>
  private let unread = Locked<Set<Problem>>([])

  /// Users never see what is under these flags, so leaving it out is not worth a report.
  private static let developmentFlags: Set = ["DEBUG", "NDEBUG", "__cplusplus"]
  /// How many of the flags of one `#if` are tried, which keeps a huge condition quick.
  private static let mostFlagsTried = 8

  init(platform: AppMenus.Platform, flags: Set<String>) {
    self.platform = platform
    self.flags = flags
  }

  var unreadPlaces: [Problem] { unread.withLock { $0 }.sorted() }

  func report(_ problem: Problem) {
    unread.withLock { _ = $0.insert(problem) }
  }

  /// Answers `canImport`. Every module counts as available, except those of other platforms.
  func canImport(_ module: String) -> Bool {
    let ofNeitherPlatform = ["WatchKit", "Glibc", "Musl", "WinSDK", "Android"]
    let ofOtherPlatform = platform == .ios ? ["AppKit", "Cocoa"] : ["UIKit"]
    return !ofNeitherPlatform.contains(module) && !ofOtherPlatform.contains(module)
  }

  // MARK: Code under the app's own flags

  /// The sets of flags to try, to see whether another branch of an `#if` could be built. Each
  /// undefined name in its conditions is tried alone, and then all of those names are tried
  /// together.
  func flagsToTry(among names: [String]) -> [[String]] {
    let undefined = Set(names).subtracting(flags).subtracting(Self.developmentFlags)
    let tried = Array(undefined.sorted().prefix(Self.mostFlagsTried))

    let alone = tried.map { [$0] }
    return tried.count > 1 ? alone + [tried] : alone
  }

  func reportHiddenCode(at span: Span, under flags: [String]) {
    let names = flags.map { "'\($0)'" }.joined(separator: " and ")
    let options = flags.map { "--define \($0)" }.joined(separator: " ")
    report(
      Problem(
        "this menu code is left out, as it is built only with \(names)",
        hint: "to read it, pass '\(options)', or list that under 'define' in .platter.yaml",
        at: span.place))
  }
}

extension AppMenus.Platform {
  /// The platform's names in `os(…)` and `#available`.
  var systemNames: [String] {
    switch self {
    case .ios: ["iOS", "ios", "anyAppleOS"]
    case .macos: ["macOS", "OSX", "macos", "macosx", "anyAppleOS"]
    }
  }
}
