import PlatterCore

extension MenuScene {
  /// An error or a warning: what is wrong, where, and the cure.
  public struct Diagnostic: Sendable, Hashable, CustomStringConvertible {
    package let value: PlatterCore.Diagnostic

    /// What is wrong.
    public var message: String { value.message }
    /// What to do about it, if that is known.
    public var hint: String? { value.hint }
    /// The id of a warning, such as `truncated-title`; nil for an error.
    public var rule: String? { value.rule }
    /// The path of the file; nil for a value that was built in Swift.
    public var file: String? { value.position?.file }
    /// The line in the file, from 1; nil when no one line is meant.
    public var line: Int? { place?.line }
    /// The column in that line, in Unicode scalars from 1.
    public var column: Int? { place?.column }
    /// As the `platter` command prints it: the place and message, the line, then the hint.
    public var description: String { value.text }

    private var place: FilePosition? { value.position.flatMap { $0.line > 0 ? $0 : nil } }
  }
}
