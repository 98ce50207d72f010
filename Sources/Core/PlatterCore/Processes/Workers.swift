/// Does numbered pieces of work on several threads, and hands back the results in order.
package enum Workers {
  /// How many processor cores are online.
  package static var cores: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

  /// Calls `work` for each number below `count`, and `receive` with each result.
  ///
  /// `receive` runs on the calling thread. If it throws, running calls of `work` finish, and no
  /// more are started. At most `backlogPerThread` results for each thread can be waiting for
  /// `receive`, so the memory in use does not grow with `count`.
  package static func run<Value: Sendable>(
    _ count: Int, threads: Int, backlogPerThread: Int = 4, work: @escaping @Sendable (Int) -> Value,
    receive: (Int, Value) throws(Failure) -> Void
  ) throws(Failure) {
    let threadCount = min(max(1, threads), count)
    let queue = WorkQueue<Value>(count: count, backlog: threadCount * backlogPerThread)
    let started = (0..<threadCount).compactMap { _ in
      startThread {
        while let index = queue.claim() {
          queue.put(work(index), at: index)
        }
      }
    }
    defer {
      queue.close()
      for thread in started { pthread_join(thread, nil) }
    }

    for index in 0..<count {
      // If the system gave no thread at all, the calling thread does the work.
      let result = started.isEmpty ? work(index) : queue.take(index)
      try receive(index, result)
    }
  }
}

/// The state that the threads share, behind one lock. A worker `claim`s the next number and `put`s
/// its result. The calling thread `take`s the results in order.
private final class WorkQueue<Value>: @unchecked Sendable {
  private let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  /// The condition that threads wait on. It is signalled after every `update`.
  private let change = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)

  /// How far `claimedCount` may run ahead of `takenCount`.
  private let backlog: Int
  /// The numbers below this may be claimed. `close` sets it to 0.
  private var count: Int
  private var claimedCount = 0
  private var takenCount = 0
  private var results: [Int: Value] = [:]

  init(count: Int, backlog: Int) {
    self.count = count
    self.backlog = backlog
    pthread_mutex_init(lock, nil)
    pthread_cond_init(change, nil)
  }

  deinit {
    pthread_cond_destroy(change)
    pthread_mutex_destroy(lock)
    change.deallocate()
    lock.deallocate()
  }

  /// The next number to work on, or nil when none is left. It waits while the backlog is full.
  func claim() -> Int? {
    update {
      while claimedCount < count, claimedCount >= takenCount + backlog { waitForChange() }
      guard claimedCount < count else { return nil }

      let number = claimedCount
      claimedCount += 1
      return number
    }
  }

  func put(_ value: Value, at index: Int) {
    update { results[index] = value }
  }

  /// Waits for the result with this number.
  func take(_ index: Int) -> Value {
    update {
      while true {
        if let value = results.removeValue(forKey: index) {
          takenCount += 1
          return value
        }
        waitForChange()
      }
    }
  }

  /// Lets no more numbers be claimed.
  func close() {
    update { count = 0 }
  }

  /// Runs `body` under the lock, and then wakes every thread that waits for a change.
  private func update<Result>(_ body: () -> Result) -> Result {
    pthread_mutex_lock(lock)
    defer {
      pthread_cond_broadcast(change)
      pthread_mutex_unlock(lock)
    }
    return body()
  }

  private func waitForChange() {
    pthread_cond_wait(change, lock)
  }
}
