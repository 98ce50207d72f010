import PlatterCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Why a scene could not be read or drawn. It is the only error that PlatterKit throws.
public struct PlatterError: Error, Hashable, CustomStringConvertible, LocalizedError {
  /// All that was found wrong; never empty.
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

  static func catching<Value>(_ work: () throws(Failure) -> Value) throws(PlatterError) -> Value {
    do { return try work() } catch { throw PlatterError(error) }
  }

  /// The stages recurse through a scene, and a task's stack can be as small as 512 KB.
  static func onDeepStack<Value>(_ work: @escaping () throws(Failure) -> Value)
    throws(PlatterError) -> Value
  {
    try catching { () throws(Failure) in try PlatterCore.onDeepStack(work) }
  }
}
