/// The error number of a failed system call.
struct SystemError: Error {
  let code: Int32

  init(_ code: Int32) {
    self.code = code
  }

  /// The error of the last call that failed on this thread.
  static var last: SystemError { SystemError(errno) }

  /// Returns the result of a system call. A negative result means that the call failed, and then
  /// this throws the call's error.
  @discardableResult static func check(_ result: Int32) throws(SystemError) -> Int32 {
    guard result >= 0 else { throw .last }
    return result
  }

  /// The system's message, in lower case so that it can follow a colon.
  var reason: String { String(cString: strerror(code)).lowercased() }
}

extension Failure {
  /// The failure to write `target`, in plain words and with a hint for each common cause.
  static func cannotWrite(_ target: String, because error: SystemError) -> Failure {
    func failure(_ reason: String, hint: String? = nil) -> Failure {
      Failure("cannot write \(target): \(reason)", hint: hint)
    }
    let moveAwayHint = "move it away, or write somewhere else"
    let makeWritableHint = "make the folder writable, or write somewhere else"

    return switch error.code {
    case ENOSPC, EDQUOT: failure("the disk is full", hint: Diagnostic.fullDiskHint)
    case EPIPE: failure("the pipe was closed")
    case EISDIR: failure("it is a folder", hint: moveAwayHint)
    case EEXIST: failure("it already exists", hint: moveAwayHint)
    case ENOTDIR: failure("a file stands where a folder is needed", hint: "write somewhere else")
    case EROFS: failure("the disk is read-only", hint: makeWritableHint)
    case EACCES, EPERM: failure("permission denied", hint: makeWritableHint)
    default: failure(error.reason)
    }
  }
}

extension Diagnostic {
  static let fullDiskHint = "free some space, or write to another disk"

  /// Whether it reports a full disk, which is recognised by its hint. A run of several scenes stops
  /// at such an error, as every later write would fail too.
  package var isFullDisk: Bool { hint == Self.fullDiskHint }
}
