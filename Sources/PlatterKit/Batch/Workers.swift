import PlatterCore

/// Does numbered pieces of work on several threads, and hands back the results in order.
package enum Workers {
  /// The processor cores that are online.
  package static var cores: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

  /// `receive` runs on the calling thread. Only a few results wait for it at any time, so memory
  /// stays flat. When it throws, the work in hand is finished and no more is begun.
  package static func run<Value: Sendable>(
    _ count: Int, threads: Int, work: @escaping @Sendable (Int) -> Value,
    receive: (Int, Value) throws(Failure) -> Void
  ) throws(Failure) {
    let wanted = min(max(1, threads), count)
    let queue = Queue<Value>(count: count, lead: wanted * 4)
    let started = (0..<wanted).compactMap { _ in
      startThread { while let index = queue.claim() { queue.put(work(index), at: index) } }
    }
    defer {
      queue.close()
      for thread in started { pthread_join(thread, nil) }
    }
    for index in 0..<count {
      try receive(index, started.isEmpty ? work(index) : queue.take(index))
    }
  }
}

/// The numbers still to do and the results not yet taken, behind one lock.
private final class Queue<Value>: @unchecked Sendable {
  private let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  private let change = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)
  /// How far the work may run ahead of the results taken.
  private let lead: Int
  private var count: Int
  private var claimed = 0
  private var taken = 0
  private var results: [Int: Value] = [:]

  init(count: Int, lead: Int) {
    (self.count, self.lead) = (count, lead)
    pthread_mutex_init(lock, nil)
    pthread_cond_init(change, nil)
  }

  deinit {
    pthread_cond_destroy(change)
    pthread_mutex_destroy(lock)
    change.deallocate()
    lock.deallocate()
  }

  /// The next number, or nil when none is left.
  func claim() -> Int? {
    locked {
      while claimed < count, claimed >= taken + lead { pthread_cond_wait(change, lock) }
      guard claimed < count else { return nil }
      claimed += 1
      return claimed - 1
    }
  }

  func put(_ value: Value, at index: Int) { locked { results[index] = value } }

  func take(_ index: Int) -> Value {
    locked {
      while true {
        if let value = results.removeValue(forKey: index) {
          taken += 1
          return value
        }
        pthread_cond_wait(change, lock)
      }
    }
  }

  func close() { locked { count = 0 } }

  private func locked<Result>(_ body: () -> Result) -> Result {
    pthread_mutex_lock(lock)
    defer {
      pthread_cond_broadcast(change)
      pthread_mutex_unlock(lock)
    }
    return body()
  }
}
