import PlatterCore

/// Times named steps, each of which may run many times.
struct Stopwatch {
  /// In the order in which they first ran.
  private var names: [String] = []
  private var milliseconds: [String: [Double]] = [:]

  @discardableResult
  mutating func time<Value>(_ name: String, _ step: () throws -> Value) rethrows -> Value {
    let start = Self.processorMilliseconds
    let value = try step()
    let elapsed = Self.processorMilliseconds - start

    if milliseconds[name] == nil { names.append(name) }
    milliseconds[name, default: []].append(elapsed)
    return value
  }

  /// Each step's median, in milliseconds.
  var medians: JSON {
    .object(
      names.map { name in
        let times = milliseconds[name, default: []].sorted()
        return (name, .number(times[times.count / 2]))
      })
  }

  /// The processor time that this process has used. Unlike the time of day, it stands still while
  /// other programs run.
  private static var processorMilliseconds: Double {
    var time = timespec()
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
    return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
  }
}
