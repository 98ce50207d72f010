import PlatterCore

/// The filtered rows of a PNG with a palette, in which each pixel is a one-byte index. The picture
/// must be opaque, and have at most 256 colours.
///
/// In a simple picture, few pixels differ from the pixel above them. One pass lists those pixels,
/// and counts their colours for the palette. The rows are then built from that list, without
/// reading the picture again.
struct PaletteRows: Scanlines {
  /// A pixel that differs from the one above it.
  private struct Change {
    let column: UInt16
    /// Its colour's slot in the `ColorCensus`.
    var slot: UInt16 = 0
  }

  /// Rows are compared this many pixels at a time.
  private static let blockWidth = 16
  /// The Up filter is much quicker than Paeth's, both to write and to read. In pictures of menus,
  /// it also compresses as well when a row has no more than this many changes.
  private static let mostChangesForUpFilter = 32

  let palette: [UInt32]
  private let indexBySlot: [UInt8]
  private let changes: [Change]
  /// For each row, where its changes lie in `changes`.
  private let rows: [Range<Int>]
  private let width: Int

  var rowLength: Int { width + 1 }

  /// Nil if the area has too many colours, or a pixel that is not opaque.
  init?(bitmap: Bitmap, in area: PixelRect) {
    var census = ColorCensus()
    let rowChanges = UnsafeMutablePointer<Change>.allocate(capacity: area.width + 1)
    defer { rowChanges.deallocate() }

    var changes: [Change] = []
    var rows: [Range<Int>] = []
    let hasFewColors = bitmap.read { pixels in
      for y in area.y..<area.maxY {
        let row = pixels.base + y * pixels.width + area.x
        let above = y > area.y ? row - pixels.width : nil
        let count = Self.findChanges(in: row, above: above, width: area.width, into: rowChanges)

        var index = 0
        while index < count {
          guard let slot = census.count(row[Int(rowChanges[index].column)]) else { return false }
          rowChanges[index].slot = slot
          index &+= 1
        }
        rows.append(changes.count..<(changes.count + count))
        changes += UnsafeBufferPointer(start: rowChanges, count: count)
      }
      return true
    }
    guard hasFewColors == true else { return nil }

    palette = census.palette
    indexBySlot = census.indicesBySlot(in: palette)
    self.changes = changes
    self.rows = rows
    width = area.width
  }

  /// Writes the columns in which the rows differ, and returns their number. The top row has no row
  /// above, so all of it counts as changed.
  @inline(never)
  private static func findChanges(
    in row: UnsafePointer<UInt32>, above: UnsafePointer<UInt32>?, width: Int,
    into changes: UnsafeMutablePointer<Change>
  ) -> Int {
    guard let above else {
      for x in 0..<width { changes[x] = Change(column: UInt16(x)) }
      return width
    }
    guard memcmp(row, above, width * 4) != 0 else { return 0 }

    var count = 0
    var x = 0
    while x < width {
      let isWholeBlock = x &+ blockWidth <= width
      let end = isWholeBlock ? x &+ blockWidth : width
      // The compiler turns a `memcmp` of a fixed length into a few instructions.
      if isWholeBlock, memcmp(row + x, above + x, blockWidth * 4) == 0 { x = end }

      // This avoids a branch. Every column is written, but `count` advances only past a change, so
      // any other column is overwritten by the next.
      while x < end {
        changes[count] = Change(column: UInt16(truncatingIfNeeded: x))
        count &+= row[x] == above[x] ? 0 : 1
        x &+= 1
      }
    }
    return count
  }

  @discardableResult
  func forEachRow(_ body: (UnsafeBufferPointer<UInt8>) -> Void) -> ScanlinesOutcome {
    let filter = RowFilter(width: width, channels: 1)
    defer { filter.deallocate() }

    for row in rows {
      filter.startRow()
      // `samples` still holds the row above, so only the changes need to be written.
      for change in changes[row] {
        filter.samples[Int(change.column)] = indexBySlot[Int(change.slot)]
      }

      if row.count > Self.mostChangesForUpFilter {
        filter.filter(columns: 0..<width)
      } else {
        filter.filterWithUp(changedSamples: changes[row].lazy.map { Int($0.column) })
      }
      body(filter.scanline)
    }
    return .complete
  }
}

/// Counts the uses of up to 256 opaque colours. It is a hash table with linear probing.
private struct ColorCensus {
  private struct Slot {
    /// A free slot holds 0, which cannot be an opaque colour.
    var color: UInt32 = 0
    var uses = 0
  }

  private static let mostColors = 256
  private static let slotBits: UInt32 = 10
  private static var slotCount: Int { 1 << Int(slotBits) }
  /// A colour counts as common if its uses are at least the total divided by this number.
  private static let commonUseDivisor = 200

  private var slots = [Slot](repeating: Slot(), count: slotCount)
  private var colorCount = 0

  /// Counts one use, and returns the colour's slot. Nil if the colour is not opaque, or would be
  /// the 257th.
  @inline(__always)
  mutating func count(_ color: UInt32) -> UInt16? {
    guard color >= Pixel.opaque else { return nil }

    // The factor is 2^32 divided by the golden ratio, which mixes the highest bits well.
    var index = Int((color &* 0x9e37_79b1) &>> (32 - Self.slotBits))
    while slots[index].color != color, slots[index].color != 0 {
      index = (index &+ 1) % Self.slotCount
    }
    if slots[index].color == 0 {
      guard colorCount < Self.mostColors else { return nil }
      colorCount += 1
      slots[index].color = color
    }

    slots[index].uses &+= 1
    return UInt16(truncatingIfNeeded: index)
  }

  /// The common colours, which are mostly the shades of text, and then the others. Each kind runs
  /// from dark to light, so that neighbouring pixels have indices that differ little.
  var palette: [UInt32] {
    func rank(_ slot: Slot) -> (Double, UInt32) { (RGBA(slot.color).luma, slot.color) }
    let darkestFirst = slots.filter { $0.color != 0 }.sorted { rank($0) < rank($1) }

    let leastCommonUses = darkestFirst.reduce(0) { $0 + $1.uses } / Self.commonUseDivisor
    let common = darkestFirst.filter { $0.uses >= leastCommonUses }
    let rare = darkestFirst.filter { $0.uses < leastCommonUses }
    return (common + rare).map(\.color)
  }

  /// For each slot, the index of its colour in `palette`.
  func indicesBySlot(in palette: [UInt32]) -> [UInt8] {
    slots.map { slot in slot.color == 0 ? 0 : UInt8(palette.firstIndex(of: slot.color) ?? 0) }
  }
}
