import PlatterCore

enum Allocator {
  /// glibc hands each scene's working memory back to the system, and the next scene then pays to
  /// touch it again. Only the command may change that, as the setting holds for a whole process.
  static func keepFreedMemory() {
    #if canImport(Glibc)
      typealias SetOption = @convention(c) (Int32, Int32) -> Int32
      // Swift's Glibc module leaves out `malloc.h`.
      guard let symbol = dlsym(nil, "mallopt") else { return }
      let setOption = unsafeBitCast(symbol, to: SetOption.self)
      let (trimThreshold, mapThreshold): (Int32, Int32) = (-1, -3)
      _ = setOption(trimThreshold, 16 << 20)
      _ = setOption(mapThreshold, 4 << 20)
    #endif
  }
}
