import PlatterCore

/// Runs work that recurses further than a usual thread's stack allows.
enum DeepStack {
  /// Waits for `work`, on a thread of its own. Only the part of the stack that it uses is memory.
  static func run(megabytes: Int, _ work: @escaping () throws(Failure) -> Void) throws(Failure) {
    let job = Job(work)
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, megabytes << 20)
    #if canImport(Darwin)
      var created: pthread_t?
    #else
      var created = pthread_t()
    #endif
    let status = pthread_create(
      &created, &attributes,
      { address in
        // Darwin and Linux differ in whether the address and the thread are optional.
        guard let address = address as UnsafeMutableRawPointer? else { return nil }
        Unmanaged<Job>.fromOpaque(address).takeUnretainedValue().run()
        return nil
      }, Unmanaged.passUnretained(job).toOpaque())
    guard status == 0, let thread = created as pthread_t? else { throw Failure("out of memory") }
    pthread_join(thread, nil)
    if let failure = job.failure { throw failure }
  }

  private final class Job {
    private let work: () throws(Failure) -> Void
    private(set) var failure: Failure?

    init(_ work: @escaping () throws(Failure) -> Void) { self.work = work }

    func run() {
      do { try work() } catch { failure = error }
    }
  }
}
