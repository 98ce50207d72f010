/// Starts a thread with a stack of its own size, of which only the part in use is memory. The usual
/// size is a main thread's, as a scene's views are walked by recursion. Nil when there is none to be had.
package func startThread(stackMegabytes: Int = 8, _ body: @escaping () -> Void) -> pthread_t? {
  final class Body {
    let run: () -> Void

    init(_ run: @escaping () -> Void) { self.run = run }
  }
  var attributes = pthread_attr_t()
  pthread_attr_init(&attributes)
  defer { pthread_attr_destroy(&attributes) }
  pthread_attr_setstacksize(&attributes, stackMegabytes << 20)
  // Darwin and Linux differ in whether the thread and the address are optional.
  #if canImport(Darwin)
    var thread: pthread_t?
  #else
    var thread = pthread_t()
  #endif
  let box = Unmanaged.passRetained(Body(body))
  let status = pthread_create(
    &thread, &attributes,
    { address in
      guard let address = address as UnsafeMutableRawPointer? else { return nil }
      Unmanaged<Body>.fromOpaque(address).takeRetainedValue().run()
      return nil
    }, box.toOpaque())
  if status != 0 { box.release() }
  return status == 0 ? thread : nil
}

/// The result of `work`, run on a stack that is deep enough for any scene within the limits.
package func onDeepStack<Value>(
  megabytes: Int = 16, _ work: @escaping () throws(Failure) -> Value
) throws(Failure) -> Value {
  var result = Result<Value, Failure>.failure(Failure("out of memory"))
  if let thread = startThread(stackMegabytes: megabytes, { result = Result(catching: work) }) {
    pthread_join(thread, nil)
  }
  return try result.get()
}
