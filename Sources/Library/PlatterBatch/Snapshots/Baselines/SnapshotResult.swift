import PlatterCore

/// The result of checking one file against its baseline, the accepted copy from an earlier run.
package struct SnapshotResult: Sendable {
  package enum Outcome: String, Sendable, CaseIterable {
    case passed
    /// The baseline was written, so nothing was verified.
    case recorded
    case missing
    case differs
    /// The scene could not be drawn, or a file could not be read or written.
    case error
  }

  /// The baseline's path within its folder.
  package var name: String
  package var outcome: Outcome
  package var summary: String
  /// Sentences that say what moved. Without a layout baseline, they name the rows whose pixels
  /// differ.
  package var changes: [String] = []
  /// The lines of a diff, for an SVG or a layout.
  package var textDifference: [String] = []
  package var artifacts: [Artifact] = []
  /// The baseline's checksum, for the folder's `Ledger`. It is set only if the baseline passed or
  /// was recorded, and the run updates the ledger.
  var checksum: String?

  /// A message shows this many lines of a diff. The artifact and the HTML report have the rest.
  private static let mostDifferenceLines = 24

  package init(_ name: String, _ outcome: Outcome, _ summary: String = "") {
    self.name = name
    self.outcome = outcome
    self.summary = summary
  }

  /// Whether recording the baseline would make the check pass.
  package var awaitsRecording: Bool { outcome == .missing || outcome == .differs }

  /// The lines that follow the summary in a message.
  package var details: [String] {
    var lines: [String] = []
    if !changes.isEmpty { lines.append(changes.joined(separator: "; ")) }

    lines += textDifference.prefix(Self.mostDifferenceLines)
    if textDifference.count > Self.mostDifferenceLines { lines.append("…") }

    lines += artifacts.map { "\($0.role): \($0.path)" }
    return lines
  }

  /// The whole message, which is safe to print.
  package var text: String {
    let lines = ["\(name): \(summary)"] + details.map { "  " + $0 }
    return lines.map { $0.printable() }.joined(separator: "\n")
  }
}

/// A file that a failure leaves for someone to look at.
package struct Artifact: Sendable {
  package enum Role: String, Sendable, CaseIterable {
    case expected, difference, actual
  }

  package let role: Role
  package let path: String

  /// Most disks allow 255 bytes in a name. This leaves room for a fingerprint and the ending.
  private static let longestNameBytes = 200
  private static let charactersForbiddenOnWindows = #""*:<>?\|"#
  private static let namesReservedOnWindows =
    ["con", "prn", "aux", "nul"] + (1...9).flatMap { ["com\($0)", "lpt\($0)"] }

  /// For the baseline `chat/tapback.png`, the actual picture is `chat/tapback.actual.png`. The
  /// difference of two texts ends in `.diff`, as in `chat/tapback.svg.diff`.
  init(_ role: Role, of baseline: String, in folder: String) {
    let format = Paths.fileExtension(of: baseline)
    let isTextDifference = role == .difference && format != "png"
    let ending = isTextDifference ? "\(format).diff" : "\(role).\(format)"

    let stem = baseline.dropLast(format.count + 1)
    let portableStem = stem.split(separator: "/").map(Self.portable).joined(separator: "/")

    self.role = role
    self.path = Paths.join(folder, portableStem + "." + ending)
  }

  /// A version of the name that Windows and CI services accept too. If the name has to change, a
  /// fingerprint of the original is added, so that two names never become the same.
  private static func portable(_ name: Substring) -> String {
    let printable = String(name).printable(mark: "_")
    var safe = String(printable.map { charactersForbiddenOnWindows.contains($0) ? "_" : $0 })
    while safe.utf8.count > longestNameBytes { safe.removeLast() }

    let beforeFirstDot = safe.prefix { $0 != "." }
    if namesReservedOnWindows.contains(beforeFirstDot.lowercased()) { safe = "_" + safe }

    let hasForbiddenEnd = name.last == "." || name.last == " "
    if safe == name, !hasForbiddenEnd { return safe }

    let shortHash = Fingerprint(Array(name.utf8)).hex.prefix(8)
    return safe + "-" + shortHash
  }
}
