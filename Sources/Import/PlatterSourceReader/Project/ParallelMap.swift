import PlatterCore

extension Array {
  /// Like `map`, but on all cores. The results keep their order, so they do not depend on timing.
  ///
  /// The compiler cannot check that this is safe. `transform` may change only its own element, and
  /// state that a lock guards.
  func parallelMap<Value>(_ transform: @escaping (Element) -> Value) -> [Value] {
    guard count > 1 else { return map(transform) }

    let next = Locked(0)
    let results = Locked([Value?](repeating: nil, count: count))
    func claimIndex() -> Int? {
      next.withLock { index in
        defer { index += 1 }
        return index < count ? index : nil
      }
    }
    func work() {
      while let index = claimIndex() {
        let value = transform(self[index])
        results.withLock { $0[index] = .some(value) }
      }
    }

    // The calling thread works too, so the job is done even if no other thread can be started.
    let helperCount = Swift.min(count, Workers.cores) - 1
    let helpers = (0..<helperCount).compactMap { _ in
      startThread(stackMegabytes: parserStackMegabytes, work)
    }
    work()
    for helper in helpers { pthread_join(helper, nil) }

    return results.withLock { $0 }.compactMap { $0 }
  }
}

/// The stack is large because parsers recurse deeply. Only the part of it that is in use takes
/// memory.
private let parserStackMegabytes = 1024
