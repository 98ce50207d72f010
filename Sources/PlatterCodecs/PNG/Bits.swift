/// Up to 56 bits, lowest first, as deflate orders them.
struct Bits {
  var value: UInt64 = 0
  var count: UInt64 = 0

  init(_ value: Int = 0, count: Int = 0) {
    self.value = UInt64(value)
    self.count = UInt64(count)
  }

  @inline(__always)
  static func + (first: Bits, second: Bits) -> Bits {
    var joined = first
    joined.value |= second.value &<< first.count
    joined.count &+= second.count
    return joined
  }
}

/// Stores eight bytes at every write and keeps the whole ones, so that it never branches.
struct BitWriter {
  var end: UnsafeMutableRawPointer
  var pending: Bits

  @inline(__always)
  mutating func write(_ bits: Bits) {
    pending = pending + bits
    end.storeBytes(of: pending.value, as: UInt64.self)
    end += Int(truncatingIfNeeded: pending.count &>> 3)
    pending.value &>>= pending.count & 56
    pending.count &= 7
  }
}
