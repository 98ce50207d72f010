/// Which baselines a run writes.
package enum RecordMode: String, Sendable, CaseIterable {
  case never
  /// Those that do not exist.
  case missing
  /// Those that differ or do not exist.
  case failed
  /// Every one, without comparing.
  case all
}
