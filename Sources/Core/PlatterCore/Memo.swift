/// Remembers the results of a pure function, so that a batch works each one out once. Any thread
/// may use it.
///
/// The key must hold everything that the result depends on. A remembered result is then the same as
/// a fresh one, and no output can depend on what was asked before.
@usableFromInline package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  @usableFromInline struct Contents {
    @usableFromInline var values: [Key: Value] = [:]
    @usableFromInline var size = 0
  }

  @usableFromInline let contents = Locked(Contents())
  @usableFromInline let capacity: Int
  @usableFromInline let size: @Sendable (Key, Value) -> Int

  /// `size` measures one entry in the unit of `capacity`. A memo that is full forgets everything.
  package init(capacity: Int, size: @escaping @Sendable (Key, Value) -> Int = { _, _ in 1 }) {
    self.capacity = capacity
    self.size = size
  }

  /// `make` runs outside the lock, so two threads may both make the same value. A failure is not
  /// remembered.
  @inlinable package func value<Fault>(for key: Key, make: () throws(Fault) -> Value) throws(Fault)
    -> Value
  {
    if let known = contents.withLock({ $0.values[key] }) { return known }

    let value = try make()
    let added = size(key, value)
    guard added <= capacity else { return value }

    contents.withLock { contents in
      if contents.size + added > capacity {
        contents.values = [:]
        contents.size = 0
      }
      contents.values[key] = value
      contents.size += added
    }
    return value
  }
}
