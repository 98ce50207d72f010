// Threads come straight from POSIX. Dispatch cannot set the size of a stack, and Foundation's
// `Thread` is not in FoundationEssentials.

/// Starts a thread, or returns nil when the system refuses. By default its stack is as large as the
/// main thread's, because a scene's views are walked by recursion.
package func startThread(stackMegabytes: Int = 8, _ body: @escaping () -> Void) -> pthread_t? {
  var attributes = pthread_attr_t()
  pthread_attr_init(&attributes)
  defer { pthread_attr_destroy(&attributes) }
  pthread_attr_setstacksize(&attributes, stackMegabytes << 20)

  var thread = LibC.blankThread
  let box = Unmanaged.passRetained(ThreadBody(body))
  let status = pthread_create(&thread, &attributes, { ThreadBody.run(at: $0) }, box.toOpaque())
  guard status == 0 else {
    box.release()
    return nil
  }
  return thread
}

/// Carries a closure to a new thread, because `pthread_create` takes a C function, which cannot
/// capture anything.
private final class ThreadBody {
  private let body: () -> Void

  init(_ body: @escaping () -> Void) {
    self.body = body
  }

  static func run(at address: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
    if let address { Unmanaged<ThreadBody>.fromOpaque(address).takeRetainedValue().body() }
    return nil
  }
}

/// The result of `work`, run on a new thread whose stack is deep enough for any scene that `Limits`
/// allows. The caller waits for that thread.
package func onDeepStack<Value>(
  megabytes: Int = 16, _ work: @escaping () throws(Failure) -> Value
) throws(Failure) -> Value {
  // This failure is the result if the thread cannot be started.
  var result = Result<Value, Failure>.failure(Failure("out of memory"))
  let thread = startThread(stackMegabytes: megabytes) { result = Result(catching: work) }
  if let thread { pthread_join(thread, nil) }
  return try result.get()
}

/// A value behind a lock. The standard library's `Mutex` is not used, because on Linux
/// ThreadSanitizer does not see that it locks. Each use would be reported as a race, even in users'
/// own tests.
@usableFromInline package final class Locked<Value>: @unchecked Sendable {
  @usableFromInline let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  @usableFromInline var value: Value

  package init(_ value: Value) {
    self.value = value
    pthread_mutex_init(lock, nil)
  }

  deinit {
    pthread_mutex_destroy(lock)
    lock.deallocate()
  }

  @inlinable package func withLock<Result, Fault>(_ body: (inout Value) throws(Fault) -> Result)
    throws(Fault) -> Result
  {
    pthread_mutex_lock(lock)
    defer { pthread_mutex_unlock(lock) }
    return try body(&value)
  }
}
