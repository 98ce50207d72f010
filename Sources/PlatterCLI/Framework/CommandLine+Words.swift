import PlatterCore

extension CommandLine {
  /// The arguments after the program's name.
  static var words: [String] {
    Array((arguments.isEmpty ? argumentsOnStack : arguments).dropFirst())
  }

  /// Swift's runtime finds the arguments through /proc, so in a bare chroot it has none. glibc
  /// keeps the address at which the kernel left their count, followed by the list.
  private static var argumentsOnStack: [String] {
    #if os(Linux)
      guard let end = dlsym(nil, "__libc_stack_end")?.load(as: UnsafeRawPointer?.self),
        let name = dlsym(nil, "program_invocation_name")?.load(as: UnsafePointer<CChar>?.self)
      else { return [] }
      let list = (end + MemoryLayout<Int>.size).assumingMemoryBound(to: UnsafePointer<CChar>?.self)
      guard list[0] == name else { return [] }
      return (0..<max(0, end.load(as: Int.self))).compactMap { list[$0].map(String.init(cString:)) }
    #else
      return []
    #endif
  }
}
