import PlatterBatch
import PlatterCore

/// Makes an interrupted run leave no temporary file and no helper program behind.
///
/// The signals are blocked in every thread, and one dedicated thread waits for them. Cleaning up
/// takes locks and allocates memory, which a thread may do and a signal handler may not.
enum Signals {
  /// Call this before any other thread starts, as threads inherit what is blocked.
  static func install(_ terminal: Terminal) {
    // With these ignored, a closed pipe or a file-size limit does not kill the process. The write
    // fails instead, and is reported like any other failed write.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)

    // If the parent ignores SIGCHLD, this process inherits that. The system would then discard each
    // helper's exit status, and a helper that failed would seem to have succeeded.
    signal(SIGCHLD, SIG_DFL)

    var interruptions = sigset_t()
    sigemptyset(&interruptions)
    // A signal that the parent has turned off, as `nohup` does, stays off.
    for number in [SIGINT, SIGTERM, SIGHUP] where !isIgnored(number) {
      sigaddset(&interruptions, number)
    }

    pthread_sigmask(SIG_BLOCK, &interruptions, nil)
    let thread = startThread { [interruptions] in wait(for: interruptions, terminal) }
    // With no thread to wait for the signals, they must be left to end the process as usual.
    if thread == nil { pthread_sigmask(SIG_UNBLOCK, &interruptions, nil) }
  }

  private static func isIgnored(_ number: Int32) -> Bool {
    // `signal` reveals the current handler only by replacing it, so the handler is then put back.
    let handler = signal(number, SIG_IGN)
    signal(number, handler)

    // Swift cannot compare C functions, only their addresses.
    return unsafeBitCast(handler, to: Int.self) == unsafeBitCast(SIG_IGN as sig_t?, to: Int.self)
  }

  private static func wait(for signals: sigset_t, _ terminal: Terminal) {
    var signals = signals
    var number: Int32 = 0
    // This waits for one of the signals and stores it in `number`. A failed wait is tried again.
    while sigwait(&signals, &number) != 0 {}

    // The closure runs once the helper programs are killed and the temporary files are removed.
    Leftovers.removeAll {
      // From here a second signal ends the process, even if standard error is stuck.
      pthread_sigmask(SIG_UNBLOCK, &signals, nil)
      let cause = number == SIGINT ? "Interrupted" : "Terminated"
      terminal.say(cause + "; no file is half-written")

      // The process dies of the signal, so that a shell that runs it in a loop stops too. If it
      // survives, it exits with the code that shells give such a death: 128 plus the signal's
      // number.
      raise(number)
      _exit(128 + number)
    }
  }
}
