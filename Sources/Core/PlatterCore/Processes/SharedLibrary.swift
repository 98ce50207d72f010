/// A C library that is loaded while the program runs, so that a run which does not need the library
/// spends no time on loading it.
package struct SharedLibrary {
  private let handle: UnsafeMutableRawPointer
  /// The system package that installs the library. A failure tells the user to install this
  /// package.
  private let source: SystemPackage

  /// If the library is missing, the failure says how to install `source`.
  package init(_ name: String, version: Int, from source: SystemPackage) throws(Failure) {
    let files = OperatingSystem.current.files(ofLibrary: name, version: version)
    guard let handle = files.lazy.compactMap({ dlopen($0, RTLD_LAZY) }).first else {
      throw source.missing
    }
    self.handle = handle
    self.source = source
  }

  /// Looks a function up. `Function` must be a `@convention(c)` type that matches the library's
  /// header. A library that lacks the function is too old, and counts as missing.
  package func function<Function>(_ name: String) throws(Failure) -> Function {
    guard let address = dlsym(handle, name) else { throw source.missing }
    return unsafeBitCast(address, to: Function.self)
  }
}
