// This file has all the code that compiles for only one system or one processor.

#if arch(x86_64)
  import _Builtin_intrinsics.intel
#endif

/// What differs between the systems' C libraries.
package enum LibC {}

#if canImport(Darwin)
  extension OperatingSystem {
    package static let current = macOS
  }

  extension LibC {
    package static let streamSocket = SOCK_STREAM

    // A child process must not inherit another child's socket. Darwin prevents that by a flag for
    // spawning, and Linux by a flag for making the socket. The flag that a system lacks is 0.
    static let socketClosesOnExec: Int32 = 0
    static let spawnClosesOtherFiles = POSIX_SPAWN_CLOEXEC_DEFAULT

    // These are blank values for C functions to fill in. On Darwin they are pointers, and in glibc
    // they are structs or numbers.
    static var blankThread: pthread_t? { nil }
    static var blankSpawnActions: posix_spawn_file_actions_t? { nil }
    static var blankSpawnAttributes: posix_spawnattr_t? { nil }

    static func timeModified(_ info: stat) -> timespec { info.st_mtimespec }

    /// Does nothing, as Darwin's allocator has no such setting.
    package static func keepFreedMemory() {}
  }
#else
  extension OperatingSystem {
    package static let current = linux
  }

  extension LibC {
    package static let streamSocket = Int32(SOCK_STREAM.rawValue)

    static let socketClosesOnExec = Int32(SOCK_CLOEXEC.rawValue)
    static let spawnClosesOtherFiles: Int32 = 0

    static var blankThread: pthread_t { pthread_t() }
    static var blankSpawnActions: posix_spawn_file_actions_t { posix_spawn_file_actions_t() }
    static var blankSpawnAttributes: posix_spawnattr_t { posix_spawnattr_t() }

    static func timeModified(_ info: stat) -> timespec { info.st_mtim }

    /// Stops glibc from handing each scene's working memory back to the system, because the next
    /// scene would lose time in mapping that memory again. Only the `platter` command may call
    /// this, because the setting affects the whole process.
    package static func keepFreedMemory() {
      // Swift's Glibc module leaves out `malloc.h`, which has this function and its options.
      typealias SetOption = @convention(c) (Int32, Int32) -> Int32
      guard let symbol = dlsym(nil, "mallopt") else { return }
      let setOption = unsafeBitCast(symbol, to: SetOption.self)
      // These numbers name two options: `M_TRIM_THRESHOLD` and `M_MMAP_THRESHOLD`.
      let trimThresholdOption: Int32 = -1
      let mapThresholdOption: Int32 = -3

      // Up to 32 MB of freed memory is kept, and blocks under 10 MB are allocated from it. The
      // bitmap of a cropped menu is under that size. The canvas of a whole screen is larger, but is
      // reused anyway.
      _ = setOption(trimThresholdOption, 32 << 20)
      _ = setOption(mapThresholdOption, 10 << 20)
    }
  }
#endif

/// Asks Linux to back this memory with huge pages of 2 MB. With the usual pages of 4 KB, the page
/// faults for a phone's screen take longer than drawing the screen.
package func preferHugePages(for memory: UnsafeMutableRawBufferPointer) {
  #if os(Linux)
    let pageSize = 2 << 20
    guard let start = memory.baseAddress, memory.count >= 2 * pageSize else { return }

    // Only the whole pages within the memory can be asked for. The page size is a power of two, so
    // the low bits of the negated address are the distance up to the next page boundary.
    let bytesBeforeFirstPage = (-Int(bitPattern: start)) & (pageSize - 1)
    let pageCount = (memory.count - bytesBeforeFirstPage) / pageSize
    madvise(start + bytesBeforeFirstPage, pageCount * pageSize, MADV_HUGEPAGE)
  #endif
}

extension UnsafeRawPointer {
  /// One bit for each of the 16 bytes at this address, with the first byte's bit lowest. A bit is
  /// set if its byte is not zero.
  @inlinable @inline(__always) package var nonZeroMarks: UInt64 {
    #if arch(x86_64)
      let bytes = loadUnaligned(as: __m128i.self)
      // The comparison fills each zero byte with ones, and `movemask` gathers one bit from each
      // byte.
      let zeroMarks = _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_setzero_si128()))
      return UInt64(0xffff & ~zeroMarks)
    #else
      return portableNonZeroMarks
    #endif
  }

  /// The same as `nonZeroMarks`, in plain arithmetic for any processor.
  @inlinable @inline(__always) package var portableNonZeroMarks: UInt64 {
    func marksOfEightBytes(at offset: Int) -> UInt64 {
      let word = loadUnaligned(fromByteOffset: offset, as: UInt64.self)

      // Adding 0x7f to a byte's low seven bits carries into its top bit unless they are all zero.
      // Together with the byte's own top bit, that marks each byte which is not zero.
      let lowBits: UInt64 = 0x7f7f_7f7f_7f7f_7f7f
      let topBits = (((word & lowBits) &+ lowBits) | word) & ~lowBits

      // This product moves the eight top bits side by side into the highest byte.
      return (topBits &* 0x0002_0408_1020_4081) &>> 56
    }
    return marksOfEightBytes(at: 0) | (marksOfEightBytes(at: 8) &<< 8)
  }
}
