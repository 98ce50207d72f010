/// The value of an environment variable. Use it only for the terminal, for test settings and for
/// the folders of fonts and temporary files. Nothing else may depend on the environment.
package func environmentVariable(_ name: String) -> String? {
  getenv(name).map { String(cString: $0) }
}

/// Runs a helper program from the `PATH`, writes to its standard input, and captures its output.
///
/// A helper never outlives this process. It runs in a process group of its own, which is killed if
/// the `Subprocess` is released before `finish`, if the run is interrupted (see `Leftovers`), or if
/// this process dies without warning (see `Watchdog`).
///
/// Foundation's `Process` cannot serve: it is not in FoundationEssentials, and it cannot put a
/// child into a given process group.
package final class Subprocess {
  package struct Result {
    package let succeeded: Bool
    /// Whether it was killed for running past its time.
    package let timedOut: Bool
    /// A failure with an outside cause: a signal killed the helper, or a disk is full. It lets the
    /// caller avoid blaming the helper's input.
    package let mishap: Failure?
    package let output: [UInt8]
    /// The lines that it wrote to standard error.
    package let errors: [String]
  }

  private let name: String
  private let process: pid_t
  private let group: pid_t
  private let watchdog: Watchdog?
  private var isRunning = true

  /// The helper's standard input. It is a socket and not a pipe: writing to a pipe whose reader has
  /// died raises SIGPIPE, which could end a program that uses Platter as a library.
  private let input: Channel
  private let output: Capture
  private let errors: Capture

  /// A damaged file can make a helper print errors without end, so only this many bytes of them are
  /// kept.
  private static let mostErrorBytes = 1 << 20
  /// How often `finish` looks whether the helper has exited.
  private static let pollMilliseconds: Int32 = 1

  /// Starts the program, or gives nil when it is not installed. If the helper writes a temporary
  /// file, pass it as `scratchFile`. The file is then removed even if this process is killed.
  package convenience init?(
    _ program: String, _ arguments: [String], scratchFile: TemporaryFile? = nil
  ) throws(Failure) {
    try self.init(program, arguments, variables: [:], scratchFile: scratchFile)
  }

  /// Starts the program with `variables` added to its environment.
  package init?(
    _ program: String, _ arguments: [String], variables: [String: String],
    scratchFile: TemporaryFile? = nil
  ) throws(Failure) {
    name = Paths.name(of: program)
    do throws(SystemError) {
      input = try Channel.socket()
      output = try Capture(limit: .max)
      errors = try Capture(limit: Self.mostErrorBytes)
      let channels = [input, output.channel, errors.channel]
      defer { for channel in channels { channel.closeChildEnd() } }

      // The helper joins the watchdog's process group. If no watchdog could be started, the helper
      // leads a group of its own, which has the helper's id.
      let watchdog = try? Watchdog(removing: scratchFile?.path)
      self.watchdog = watchdog
      process = try Leftovers.current.withLock { leftovers throws(SystemError) in
        let process = try spawn(
          [program] + arguments, streams: channels.map(\.childEnd), group: watchdog?.process,
          extraVariables: variables)
        leftovers.processGroups.insert(watchdog?.process ?? process)
        return process
      }
      group = watchdog?.process ?? process
    } catch {
      if error.code == ENOENT { return nil }
      throw Failure("cannot run \(program): \(error.reason)")
    }
    input.stopBlocking()
  }

  deinit {
    if isRunning { end(killingGroup: true) }
  }

  /// Sends bytes to the helper's standard input. Returns false if the helper has stopped reading;
  /// `finish` then says why.
  @discardableResult package func write(_ bytes: UnsafeRawBufferPointer) -> Bool {
    guard let start = bytes.baseAddress else { return true }

    var sent = 0
    while sent < bytes.count {
      let count = send(input.ownEnd, start + sent, bytes.count - sent, Int32(MSG_NOSIGNAL))
      if count >= 0 {
        sent += count
      } else if errno == EAGAIN {
        // The helper may be unable to read more until its own output has been taken.
        let noTimeLimit: Int32 = -1
        collectOutput(orUntilWritable: true, milliseconds: noTimeLimit)
      } else if errno != EINTR {
        return false
      }
    }
    return true
  }

  /// Closes the helper's input, and waits for the helper to exit. After `limit`, the helper is
  /// killed.
  package func finish(within limit: Duration? = nil) -> Result {
    shutdown(input.ownEnd, Int32(SHUT_WR))

    let deadline = limit.map { SuspendingClock.now + $0 }
    var status: Int32 = 0
    var timedOut = false
    // With WNOHANG, `waitpid` does not wait, and returns 0 while the helper is still running.
    while isRunning, !timedOut, waitpid(process, &status, WNOHANG) == 0 {
      collectOutput(orUntilWritable: false, milliseconds: Self.pollMilliseconds)
      if let deadline { timedOut = SuspendingClock.now > deadline }
    }
    // A successful helper's group is not killed, because the helper may have started a program that
    // should stay open, such as a browser.
    if isRunning { end(killingGroup: timedOut || status != 0) }
    output.readAvailable()
    errors.readAvailable()

    let errorLines = errors.bytes.split(separator: UInt8(ascii: "\n")).map { line in
      String(decoding: line, as: UTF8.self).printable()
    }
    let mishap = timedOut ? nil : mishap(status: status, errors: errorLines)
    return Result(
      succeeded: status == 0 && !timedOut && mishap == nil,
      timedOut: timedOut,
      mishap: mishap,
      output: output.bytes,
      errors: errorLines)
  }

  /// Waits until the helper writes something or the time is up, and keeps what it wrote. With
  /// `orUntilWritable`, the wait also ends when the helper's input has room. A negative time means
  /// no limit.
  private func collectOutput(orUntilWritable: Bool, milliseconds: Int32) {
    var requests = [output, errors].filter(\.isOpen).map { capture in
      pollfd(fd: capture.channel.ownEnd, events: Int16(POLLIN), revents: 0)
    }
    if orUntilWritable {
      requests.append(pollfd(fd: input.ownEnd, events: Int16(POLLOUT), revents: 0))
    }
    poll(&requests, nfds_t(requests.count), milliseconds)

    output.readAvailable()
    errors.readAvailable()
  }

  private func end(killingGroup: Bool) {
    isRunning = false
    Leftovers.current.withLock { leftovers in
      leftovers.processGroups.remove(group)
      if killingGroup {
        watchdog?.forget()
        Leftovers.killAndWait(group: group)
      } else {
        watchdog?.dismiss()
      }
    }
  }

  private func mishap(status: Int32, errors: [String]) -> Failure? {
    // The low seven bits of a wait status hold the signal that ended the process, if one did.
    let signal = status & 0x7f
    if signal != 0 {
      let meaning = strsignal(signal).map { String(cString: $0) } ?? "unknown"
      let firstError = errors.first.map { ": " + $0 } ?? ""
      let hint = signal == SIGKILL ? "the system may have run out of memory" : nil
      return Failure("\(name) was killed by signal \(signal) (\(meaning))\(firstError)", hint: hint)
    }

    // Some versions of ffmpeg report a failed write and still exit with 0.
    for code in [ENOSPC, EDQUOT, EFBIG] {
      let complaint = SystemError(code).reason
      guard errors.contains(where: { $0.lowercased().hasSuffix(complaint) }) else { continue }
      let folder = TemporaryFolder.parent
      return .cannotWrite("\(name)'s temporary file in '\(folder)'", because: SystemError(code))
    }
    return nil
  }
}

/// Collects a helper's standard output or standard error. The bytes go through a pipe into memory,
/// so a full disk cannot cut them short.
private final class Capture {
  let channel: Channel
  private(set) var bytes: [UInt8] = []
  /// False once the helper has closed the stream.
  private(set) var isOpen = true

  private let limit: Int

  /// The most that one read takes, which is as much as a Linux pipe holds.
  private static let pieceBytes = 64 << 10

  init(limit: Int) throws(SystemError) {
    self.limit = limit
    channel = try Channel.pipeFromChild()
    channel.stopBlocking()
  }

  /// Takes all that is in the pipe, without waiting for more.
  func readAvailable() {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.pieceBytes) { piece in
      while isOpen {
        let count = read(channel.ownEnd, piece.baseAddress, piece.count)
        // A negative count means that nothing can be read now, and 0 that the stream is closed.
        guard count >= 0 else { return }
        isOpen = count > 0

        // Past the limit, the piece is thrown away. Returning lets the caller check its deadline,
        // even if the helper never stops writing.
        guard bytes.count < limit else { return }
        bytes += piece.prefix(count)
      }
    }
  }
}
