/// Kills a helper program if this process dies with no chance to clean up, as happens on SIGKILL.
///
/// The watchdog is a shell that leads the helper's process group and waits to read from a socket.
/// Only this process holds the other end, and never writes to it, so the read returns when this
/// process is gone. The shell then kills its whole group. Unlike Linux's parent-death signal, this
/// works on a Mac too, and reaches whatever the helper has started.
final class Watchdog {
  let process: pid_t
  /// The socket that the shell reads. When this process's end closes, the shell kills its group.
  private let lifeline: Channel
  private var isWatching = true

  /// Waits for the socket to close, removes the file `$1` if one is named, and kills its own
  /// process group, for which `kill` takes the id 0. `command -p` finds `rm` whatever `PATH` holds.
  private static let script = #"read -r _; [ -z "$1" ] || command -p rm -f -- "$1"; kill -s KILL 0"#

  /// If the watchdog has to kill the helper, it also removes the file at `path`.
  init(removing path: String?) throws(SystemError) {
    let lifeline = try Channel.socket()
    defer { lifeline.closeChildEnd() }

    // The shell's standard input, output and error are all the socket, so that the shell does not
    // keep this process's own streams open.
    let streams = Array(repeating: lifeline.childEnd, count: 3)
    // The two words after the script become its `$0` and `$1`.
    let command = ["/bin/sh", "-c", Self.script, "platter-watchdog", path ?? ""]
    process = try spawn(command, streams: streams, group: nil)
    self.lifeline = lifeline
  }

  deinit { dismiss() }

  /// Ends the watchdog, and leaves the rest of its group alone.
  func dismiss() {
    guard isWatching else { return }
    isWatching = false
    kill(process, SIGKILL)
    waitpid(process, nil, 0)
  }

  /// Call this in place of `dismiss` when the caller kills and reaps the watchdog's whole group.
  /// The system may then reuse the watchdog's process id, so `dismiss` could kill an unrelated
  /// process.
  func forget() {
    isWatching = false
  }
}

/// A connection to a child process, with one end for each side.
final class Channel {
  let ownEnd: Int32
  private(set) var childEnd: Int32

  private init(ends: [Int32]) {
    ownEnd = ends[0]
    childEnd = ends[1]
    // FD_CLOEXEC keeps other child processes from inheriting the ends.
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
  }

  deinit {
    close(ownEnd)
    closeChildEnd()
  }

  static func socket() throws(SystemError) -> Channel {
    var ends: [Int32] = [-1, -1]
    let kind = LibC.streamSocket | LibC.socketClosesOnExec
    try SystemError.check(socketpair(AF_UNIX, kind, 0, &ends))
    return Channel(ends: ends)
  }

  static func pipeFromChild() throws(SystemError) -> Channel {
    var ends: [Int32] = [-1, -1]
    try SystemError.check(pipe(&ends))
    return Channel(ends: ends)
  }

  /// Call this once the child has its own copy of `childEnd`, so that the child's exit closes the
  /// connection.
  func closeChildEnd() {
    if childEnd >= 0 { close(childEnd) }
    childEnd = -1
  }

  /// Makes reads and writes of this process's end fail with EAGAIN where they would have waited.
  func stopBlocking() {
    _ = fcntl(ownEnd, F_SETFL, O_NONBLOCK)
  }
}

/// Starts a program with `streams` as its standard input, output and error. It joins the process
/// group `group`, or leads a new one if that is nil. `extraVariables` are added to the user's
/// environment.
func spawn(
  _ command: [String], streams: [Int32], group: pid_t?, extraVariables: [String: String] = [:]
) throws(SystemError) -> pid_t {
  var actions = LibC.blankSpawnActions
  posix_spawn_file_actions_init(&actions)
  defer { posix_spawn_file_actions_destroy(&actions) }
  // A stream's index is its descriptor in the child: 0 for input, 1 for output and 2 for errors.
  for (number, stream) in streams.enumerated() {
    posix_spawn_file_actions_adddup2(&actions, stream, Int32(number))
  }

  var attributes = LibC.blankSpawnAttributes
  posix_spawnattr_init(&attributes)
  defer { posix_spawnattr_destroy(&attributes) }
  // The `platter` command blocks SIGINT in all its threads. A child would inherit that signal mask,
  // so the child is given an empty mask.
  var noSignals = sigset_t()
  sigemptyset(&noSignals)
  posix_spawnattr_setsigmask(&attributes, &noSignals)
  // The group 0 asks for a new group.
  posix_spawnattr_setpgroup(&attributes, group ?? 0)
  let flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP | LibC.spawnClosesOtherFiles
  posix_spawnattr_setflags(&attributes, Int16(flags))

  var variables = BundledFiles.current?.usersEnvironment ?? ProcessInfo.processInfo.environment
  variables.merge(extraVariables) { _, extra in extra }
  // Platter parses what helpers print, so their messages must be in English.
  variables["LC_ALL"] = "C"

  let environment = variables.map { name, value in strdup("\(name)=\(value)") }
  let arguments = command.map { strdup($0) }
  defer { for text in arguments + environment { free(text) } }

  var process: pid_t = 0
  let code = posix_spawnp(
    &process, command[0], &actions, &attributes, arguments + [nil], environment + [nil])
  guard code == 0 else { throw SystemError(code) }
  return process
}
