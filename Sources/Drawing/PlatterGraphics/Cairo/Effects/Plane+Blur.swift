import PlatterCore

// A Gaussian blur, which is done down the columns and then along the rows.
//
// Both passes are a weighted sum of whole lines of floats. In the vertical pass, the lines are the
// rows above and below. In the horizontal pass, they are a single row, shifted to the left and to
// the right. So one short loop, which the optimiser vectorises, does all the work. Each row goes
// through both passes while it is still in the processor's cache.
extension Plane {
  /// `sigma` is the blur's standard deviation, and `cellSize` is the side of one of this plane's
  /// cells. Both are in pixels of the canvas.
  ///
  /// With `repeatsEdges`, the cells on the edges are repeated outward. Without it nothing lies
  /// beyond the edges, and a cell near an edge is the weighted mean of only the cells inside.
  func blurred(sigma: Double, cellSize: Int, repeatsEdges: Bool = true) -> Plane {
    guard !values.isEmpty, let kernel = Kernel(sigma: sigma, cellSize: cellSize) else {
      return self
    }

    let rowLength = width * channels
    let scratch = ScratchRow(length: rowLength, margin: kernel.radius * channels)
    let emptyRow = ScratchRow(length: rowLength, margin: 0)
    defer {
      scratch.deallocate()
      emptyRow.deallocate()
    }

    // A gain brightens a cell near an edge, to make up for the weights that fall outside.
    var rowGains: [Float] = []
    var columnGains: [Float] = []
    if !repeatsEdges {
      rowGains = kernel.gains(count: height)
      columnGains = kernel.gains(count: width).flatMap { repeatElement($0, count: channels) }
    }

    var result = self
    result.values = Array(unsafeUninitializedCapacity: values.count) { output, filled in
      values.withUnsafeBufferPointer { input in
        guard let input = input.baseAddress, let output = output.baseAddress else { return }

        for y in 0..<height {
          // The pass down the columns, into `scratch`.
          kernel.sum(into: scratch.start, count: rowLength) { offset in
            let row = (y + offset).clamped(0, height - 1)
            let isEmpty = !repeatsEdges && row != y + offset
            return isEmpty ? UnsafePointer(emptyRow.start) : input + row * rowLength
          }
          if repeatsEdges { scratch.repeatEnds(channels: channels) }

          // The pass along the row, from `scratch` into the result.
          let outputRow = output + y * rowLength
          kernel.sum(into: outputRow, count: rowLength) { offset in
            UnsafePointer(scratch.start + offset * channels)
          }
          if !repeatsEdges { Self.scale(outputRow, count: rowLength, by: rowGains[y], columnGains) }
        }
      }
      filled = values.count
    }
    return result
  }

  /// Multiplies each value by the row's gain and by that of its column.
  private static func scale(
    _ row: UnsafeMutablePointer<Float>, count: Int, by rowGain: Float,
    _ columnGains: UnsafePointer<Float>
  ) {
    var index = 0
    while index < count {
      row[index] *= rowGain * columnGains[index]
      index &+= 1
    }
  }
}

/// A row of zeros with a margin on each side, so that it can be read shifted.
private struct ScratchRow {
  let start: UnsafeMutablePointer<Float>
  private let length: Int
  private let margin: Int

  init(length: Int, margin: Int) {
    let storage = UnsafeMutablePointer<Float>.allocate(capacity: length + 2 * margin)
    storage.initialize(repeating: 0, count: length + 2 * margin)
    start = storage + margin
    self.length = length
    self.margin = margin
  }

  func deallocate() { (start - margin).deallocate() }

  /// Fills the left margin with copies of the first cell, and the right margin with copies of the
  /// last.
  func repeatEnds(channels: Int) {
    let end = start + length
    for offset in stride(from: 0, to: margin, by: channels) {
      (start - margin + offset).update(from: start, count: channels)
      (end + offset).update(from: end - channels, count: channels)
    }
  }
}

/// The weights of a Gaussian blur in one direction.
private struct Kernel {
  /// The two lines that lie equally far from the middle one, and so have the same weight.
  private struct Pair {
    let before: UnsafePointer<Float>
    let after: UnsafePointer<Float>
    let weight: Float
  }

  /// In cells squared. Averaging pixels into cells already blurs with a variance of 1/12, and
  /// enlarging the cells again adds 1/6. The kernel has to supply only the rest.
  private static let varianceOfResampling = 0.25
  /// In cells squared. A smaller blur changes no pixel.
  private static let leastVariance = 0.04
  /// The curve is cut off at this many sigmas, and at no more than `largestRadius` cells.
  private static let sigmasKept = 3.0
  private static let largestRadius = 63

  /// Indexed by distance from the middle. The weights of both sides and the middle add up to 1.
  private let weights: [Float]

  var radius: Int { weights.count - 1 }

  /// Nil when the blur is too slight to matter.
  init?(sigma: Double, cellSize: Int) {
    let sigmaInCells = sigma / Double(cellSize)
    let variance = sigmaInCells * sigmaInCells - (cellSize > 1 ? Self.varianceOfResampling : 0)
    guard variance > Self.leastVariance else { return nil }

    // `sum` takes the weights in twos, so their number must be even. There is one more weight than
    // the radius, so `| 1` rounds the radius up to an odd number.
    let reach = (variance.squareRoot() * Self.sigmasKept).saturatedInt
    let radius = reach.clamped(1, Self.largestRadius) | 1

    let curve = (0...radius).map { distance in exp(-Double(distance * distance) / (2 * variance)) }
    // Doubling counts the middle twice, so its value of 1 is taken off once.
    let bothSides = curve.reduce(0, +) * 2 - 1
    weights = curve.map { Float($0 / bothSides) }
  }

  /// For each of `count` cells in a line, the factor that makes up for the weights that fall beyond
  /// the line's ends.
  func gains(count: Int) -> [Float] {
    // `tails[d]` is the sum of one side's weights at distances of `d` or more.
    var tails = weights + [0]
    for distance in weights.indices.reversed() { tails[distance] += tails[distance + 1] }

    return (0..<count).map { index in
      let lostBefore = tails[min(index + 1, radius + 1)]
      let lostAfter = tails[min(count - index, radius + 1)]
      return 1 / (1 - lostBefore - lostAfter)
    }
  }

  /// Writes the weighted sum of the lines at every offset from `-radius` to `radius`.
  func sum(
    into output: UnsafeMutablePointer<Float>, count: Int,
    line: (_ offset: Int) -> UnsafePointer<Float>
  ) {
    output.update(repeating: 0, count: count)

    // Adding two pairs at a time halves the trips through memory. The middle line is paired with
    // itself, at half its weight.
    for near in stride(from: 0, to: weights.count, by: 2) {
      let far = near + 1
      let nearWeight = near == 0 ? weights[0] * 0.5 : weights[near]
      Self.add(
        Pair(before: line(-near), after: line(near), weight: nearWeight),
        Pair(before: line(-far), after: line(far), weight: weights[far]),
        to: output, count: count)
    }
  }

  /// Adds four weighted lines to the output. This is not inlined, because it would then no longer
  /// be vectorised.
  @inline(never)
  private static func add(
    _ near: Pair, _ far: Pair, to output: UnsafeMutablePointer<Float>, count: Int
  ) {
    var index = 0
    while index < count {
      let nearSum = (near.before[index] + near.after[index]) * near.weight
      let farSum = (far.before[index] + far.after[index]) * far.weight
      output[index] += nearSum + farSum
      index &+= 1
    }
  }
}
