import PlatterCore
import PlatterScene

/// Why a scene could not be read or drawn. It is the only error that PlatterKit throws.
public struct PlatterError: Error, Hashable, CustomStringConvertible, LocalizedError {
  /// The problems that were found. There is always at least one.
  public let diagnostics: [MenuScene.Diagnostic]

  /// The diagnostics as the `platter` command prints them.
  public var description: String { diagnostics.map(\.description).joined(separator: "\n") }

  /// The same as ``description``.
  public var errorDescription: String? { description }

  /// Whether the scene was left undrawn because its batch was cancelled.
  public var isCancellation: Bool { self == .cancellation }

  static let cancellation = PlatterError(Failure("the batch was cancelled"))

  package init(_ failure: Failure) {
    diagnostics = failure.diagnostics.map(MenuScene.Diagnostic.init)
  }

  /// Runs `work`, and turns the internal `Failure` that it may throw into the public error.
  static func catching<Value>(_ work: () throws(Failure) -> Value) throws(PlatterError) -> Value {
    do { return try work() } catch { throw PlatterError(error) }
  }

  /// Like `catching`, but runs `work` on a large stack. Checking, layout and drawing recurse
  /// through a scene, and a task's own stack can be as small as 512 KB.
  static func onDeepStack<Value>(_ work: @escaping () throws(Failure) -> Value)
    throws(PlatterError) -> Value
  {
    try catching { () throws(Failure) in try PlatterCore.onDeepStack(work) }
  }
}

extension MenuScene {
  /// An error or a warning: what is wrong, where, and how to fix it.
  public struct Diagnostic: Sendable, Hashable, CustomStringConvertible {
    /// How much a diagnostic matters.
    public struct Severity: Sendable, Hashable, CustomStringConvertible {
      let value: PlatterCore.Diagnostic.Severity

      /// Nothing can be drawn.
      public static let error = Self(value: .error)
      /// The scene can be drawn, but a command with `--strict` fails.
      public static let warning = Self(value: .warning)
      /// Advice, which fails nothing.
      public static let note = Self(value: .note)

      /// As the `platter` command prints it.
      public var description: String { value.rawValue }
    }

    package let value: PlatterCore.Diagnostic

    /// How much it matters.
    public var severity: Severity { Severity(value: value.severity) }

    /// What is wrong.
    public var message: String { value.message }
    /// What to do about it, if that is known.
    public var hint: String? { value.hint }
    /// The id of a warning, such as `truncated-title`; nil for an error.
    public var rule: String? { value.rule }
    /// The path of the file; nil for a value that was built in Swift.
    public var file: String? { value.position?.file }
    /// The line in the file, from 1; nil when the diagnostic is not about a particular line.
    public var line: Int? { positionWithinFile?.line }
    /// The column in that line, in Unicode scalars from 1.
    public var column: Int? { positionWithinFile?.column }
    /// As the `platter` command prints it: the place and the message, the line of the file, then
    /// the hint.
    public var description: String { value.text }

    /// Nil when the position stands for a whole file, which is marked by a line number of 0.
    private var positionWithinFile: FilePosition? {
      guard let position = value.position, position.line > 0 else { return nil }
      return position
    }

    /// The findings that the scene does not turn off by listing their rule under `allow`.
    static func all(_ findings: [PlatterCore.Diagnostic], notAllowedBy scene: Scene) -> [Self] {
      findings.filter { finding in !scene.allow.contains(finding.rule ?? "") }.map(Self.init)
    }
  }
}
