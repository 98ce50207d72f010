/// A thread-safe cache for the results of a pure function, so that a run of many pictures computes
/// each result once.
///
/// The key must hold everything that the result depends on. A cached result is then the same as a
/// fresh result, and no output can depend on what was asked before.
@usableFromInline package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  @usableFromInline struct Contents {
    @usableFromInline var values: [Key: Value] = [:]
    @usableFromInline var size = 0
  }

  @usableFromInline let contents = Locked(Contents())
  @usableFromInline let capacity: Int
  @usableFromInline let size: @Sendable (Key, Value) -> Int

  /// `size` measures one entry in the unit of `capacity`. By default each entry counts as 1. When a
  /// new entry does not fit, the whole cache is emptied.
  package init(capacity: Int, size: @escaping @Sendable (Key, Value) -> Int = { _, _ in 1 }) {
    self.capacity = capacity
    self.size = size
  }

  /// The cached value, or else the result of `make`. `make` runs outside the lock, so two threads
  /// may both make the same value. A failure is not cached.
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
