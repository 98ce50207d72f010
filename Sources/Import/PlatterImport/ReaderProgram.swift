import PlatterAppMenus
import PlatterCore

/// Runs `platter-import`, the helper program that finds the menus in an app's source. The helper
/// lies beside `platter` in a build, and under `lib/platter` once both are installed.
struct ReaderProgram {
  private static let name = "platter-import"

  private let path: String
  /// The environment variables that tell the macOS loader where the helper's libraries are. On
  /// Linux the installer writes that path into the helper itself, but on a Mac that would break the
  /// helper's code signature.
  private var variables: [String: String] = [:]

  /// `program` is the path of the running `platter`.
  init(near program: String) {
    let home = Paths.folder(of: program)
    let beside = Paths.join(home, Self.name)
    guard Disk().status(of: beside) == nil else {
      path = beside
      return
    }

    let libraries = Paths.join(home, "../lib/platter")
    path = Paths.join(libraries, Self.name)
    variables = ["DYLD_LIBRARY_PATH": libraries]
  }

  func read(_ request: ReaderRequest) throws(Failure) -> AppMenus {
    guard let reader = try Subprocess(path, [], variables: variables) else {
      throw Failure(
        "'platter import' needs the program \(Self.name), which is missing",
        hint: "'make install' installs both; in a checkout, run 'swift build' without --product")
    }
    let requestJSON = (try? JSONEncoder().encode(request)) ?? Data()
    requestJSON.withUnsafeBytes { _ = reader.write($0) }

    let result = reader.finish()
    if let mishap = result.mishap { throw mishap }
    guard result.succeeded,
      let answer = try? JSONDecoder().decode(AppMenus.self, from: Data(result.output))
    else {
      throw Failure(
        "\(Self.name) failed" + (result.errors.first.map { ": " + $0 } ?? ""),
        hint: "it must be of the same release as platter, with its libraries beside it")
    }

    if let refusal = answer.refusal { throw Failure(refusal, hint: answer.cure) }
    return answer
  }
}
