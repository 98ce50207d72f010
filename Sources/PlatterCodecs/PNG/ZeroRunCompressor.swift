import CDeflate

#if arch(x86_64)
  import _Builtin_intrinsics.intel
#endif

/// A zlib compressor for filtered mockups, which are nine tenths zeros. It works on a token for each
/// byte that is not zero, and so comes close to a general compressor in a fraction of its time.
enum ZeroRunCompressor {
  /// Few enough for the cache and for the code to follow the picture, yet worth a header.
  private static let tokensPerBlock = 16_384

  /// False when the rows broke off.
  @discardableResult
  static func compress(_ rows: FilteredRows, to output: inout [UInt8]) -> Bool {
    let tokens = UnsafeMutablePointer<Token>.allocate(
      capacity: tokensPerBlock + rows.bitmap.width * 4 + 1)
    defer { tokens.deallocate() }
    var (count, checksum, pending) = (0, UInt32(1), Bits())
    output += [0x78, 0x01]
    let isWhole = rows.forEachRow { row in
      guard let bytes = row.baseAddress else { return }
      checksum = libdeflate_adler32(checksum, bytes, row.count)
      count += tokenize(bytes, count: row.count, to: tokens + count)
      if count >= tokensPerBlock {
        DeflateBlock(tokens, count: count).write(isLast: false, pending: &pending, to: &output)
        count = 0
      }
    }
    DeflateBlock(tokens, count: count).write(isLast: true, pending: &pending, to: &output)
    if pending.count > 0 { output.append(UInt8(pending.value)) }
    output += [UInt8](bigEndian: Int(checksum))
    return isWhole
  }

  /// Returns the number of tokens, which is at most that of bytes. Reads into the row's padding.
  @inline(never)
  private static func tokenize(
    _ bytes: UnsafePointer<UInt8>, count: Int, to tokens: UnsafeMutablePointer<Token>
  ) -> Int {
    var end = tokens
    @inline(__always) func put(run: Int, byte: Int) {
      end.pointee = Token(run: run, byte: byte)
      end += 1
    }
    @inline(__always) func add(run: Int, byte: Int) {
      var run = run
      if run > Token.longestRun {
        put(run: Token.longestRun, byte: Token.noByte)
        run &-= Token.longestRun
        while run >= Token.longestMatch {
          put(run: Token.continuedRun, byte: Token.noByte)
          run &-= Token.longestMatch
        }
      }
      put(run: run, byte: byte)
    }
    var (offset, runStart) = (0, 0)
    while offset < count {
      var marks = nonZeroMarks(bytes + offset)
      while marks != 0 {
        let index = offset &+ marks.trailingZeroBitCount
        add(run: index &- runStart, byte: Int(bytes[index]))
        runStart = index &+ 1
        marks &= marks &- 1
      }
      offset &+= 64
    }
    if runStart < count { add(run: count - runStart, byte: Token.noByte) }
    return end - tokens
  }

  /// A bit for each of 64 bytes, set where the byte is not zero.
  @inline(__always)
  private static func nonZeroMarks(_ bytes: UnsafeRawPointer) -> UInt64 {
    func marks(at offset: Int) -> UInt64 {
      #if arch(x86_64)
        let vector = bytes.loadUnaligned(fromByteOffset: offset, as: __m128i.self)
        return UInt64(0xffff & ~_mm_movemask_epi8(_mm_cmpeq_epi8(vector, _mm_setzero_si128())))
      #else
        // The sum carries into the top bit of each byte, and the product gathers those eight bits.
        func gathered(_ offset: Int) -> UInt64 {
          let word = bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
          let low: UInt64 = 0x7f7f_7f7f_7f7f_7f7f
          return ((((word & low) &+ low | word) & ~low) &* 0x0002_0408_1020_4081) &>> 56
        }
        return gathered(offset) | gathered(offset &+ 8) &<< 8
      #endif
    }
    return marks(at: 0) | marks(at: 16) &<< 16 | marks(at: 32) &<< 32 | marks(at: 48) &<< 48
  }
}
