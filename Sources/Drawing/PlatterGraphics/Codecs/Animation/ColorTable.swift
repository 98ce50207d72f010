import PlatterCore

/// The palette of a GIF frame: a few colours that stand for all the colours of its pixels.
///
/// Each distinct colour is a sample, and all the samples start in one cluster. The cluster with the
/// largest squared error is split in two, along the channel that varies most. This is repeated
/// until there are `limit` clusters, whose means become the table. If the samples are few enough to
/// fit in the table, each is kept exactly.
struct ColorTable {
  /// A colour whose channels, or levels, run from 0 to 255. It can also be a difference between two
  /// colours.
  struct Color {
    var red, green, blue: Int

    /// The sum of the three levels, which serves as a measure of lightness.
    var sum: Int { red &+ green &+ blue }
    var squaredLength: Int { dot(self) }

    func dot(_ other: Color) -> Int {
      red &* other.red &+ green &* other.green &+ blue &* other.blue
    }

    static func + (a: Color, b: Color) -> Color {
      Color(red: a.red &+ b.red, green: a.green &+ b.green, blue: a.blue &+ b.blue)
    }

    static func - (a: Color, b: Color) -> Color {
      Color(red: a.red &- b.red, green: a.green &- b.green, blue: a.blue &- b.blue)
    }
  }

  /// A colour and how many pixels have it.
  struct Sample {
    let color: Color
    var weight: Int
  }

  private static let whiteSum = 3 * 255

  /// From dark to light.
  let colors: [Color]
  /// For each sum of levels, the index of the first colour whose sum is at least that large.
  private let firstIndexBySum: [Int]

  init(samples: [Sample], limit: Int) {
    var samples = samples
    var clusters = samples.isEmpty ? [] : [ColorCluster(samples[...])]
    while clusters.count < limit {
      let worstIndex = clusters.indices.max { clusters[$0].error < clusters[$1].error }
      guard let worstIndex, clusters[worstIndex].error > 0 else { break }

      let worst = clusters[worstIndex]
      // The dot product with `axis` picks out the level of the channel that varies most.
      let middle = samples[worst.range].partition { $0.color.dot(worst.axis) > worst.threshold }
      clusters[worstIndex] = ColorCluster(samples[worst.range.lowerBound..<middle])
      clusters.append(ColorCluster(samples[middle..<worst.range.upperBound]))
    }

    let colors = clusters.map(\.mean).sorted { $0.sum < $1.sum }
    self.colors = colors
    firstIndexBySum = (0...Self.whiteSum).map { sum in
      colors.firstIndex { $0.sum >= sum } ?? colors.count
    }
  }

  /// The index of the nearest colour. The search spreads out from the colours that are as light as
  /// the target, and stops where the difference in lightness alone rules out the rest.
  ///
  /// The index `excluded` is returned only if the table has no other. The default excludes nothing.
  func nearest(to target: Color, except excluded: Int = -1) -> Int {
    var best = max(0, excluded)
    // Above any real distance, but small enough to be tripled without overflow.
    var leastDistance = 1 << 40

    func search(from first: Int, step: Int) {
      var index = first
      while index >= 0, index < colors.count {
        let difference = colors[index] - target
        // If the sums of two colours differ by d, their squared distance is at least d² / 3.
        let isOutOfReach = difference.sum &* difference.sum > 3 &* leastDistance
        if isOutOfReach, index != first { return }

        let distance = difference.squaredLength
        if distance < leastDistance, index != excluded {
          best = index
          leastDistance = distance
        }
        index &+= step
      }
    }

    let start = firstIndexBySum[target.sum.clamped(0, Self.whiteSum)]
    search(from: start, step: 1)
    search(from: start - 1, step: -1)
    return best
  }
}

extension ColorTable.Color {
  init(_ pixel: UInt32) {
    self.init(red: Int((pixel >> 16) & 255), green: Int((pixel >> 8) & 255), blue: Int(pixel & 255))
  }
}

/// A group of similar samples, which becomes one entry of the table unless it is split.
private struct ColorCluster {
  /// The weighted sums of one channel's levels and of their squares.
  private struct Moments {
    var sum = 0
    var squares = 0

    mutating func add(_ level: Int, _ weight: Int) {
      sum &+= level &* weight
      squares &+= level &* level &* weight
    }
  }

  /// Where the cluster's samples are in the array of all the samples.
  let range: Range<Int>
  let mean: ColorTable.Color
  /// The weighted sum of squared distances from the mean. It is 0 only for a single colour.
  let error: Int
  /// A unit vector: 1 in the channel that varies most, and 0 in the others.
  let axis: ColorTable.Color
  /// The level at which to split that channel.
  let threshold: Int

  /// The `axis` for red, for green and for blue.
  private static let channelAxes = [
    ColorTable.Color(red: 1, green: 0, blue: 0),
    ColorTable.Color(red: 0, green: 1, blue: 0),
    ColorTable.Color(red: 0, green: 0, blue: 1),
  ]

  init(_ samples: ArraySlice<ColorTable.Sample>) {
    var totalWeight = 0
    var red = Moments()
    var green = Moments()
    var blue = Moments()
    for sample in samples {
      totalWeight += sample.weight
      red.add(sample.color.red, sample.weight)
      green.add(sample.color.green, sample.weight)
      blue.add(sample.color.blue, sample.weight)
    }

    let channels = [red, green, blue]
    let means = channels.map { channel in (channel.sum + totalWeight / 2) / totalWeight }
    // Each error is the weighted sum of (level - mean)², multiplied out. The means are rounded, so
    // that this is exact in integers.
    let errors = zip(channels, means).map { channel, mean in
      channel.squares - 2 * mean * channel.sum + mean * mean * totalWeight
    }
    let mostVaried = errors.indices.max { errors[$0] < errors[$1] } ?? 0

    range = samples.indices
    mean = ColorTable.Color(red: means[0], green: means[1], blue: means[2])
    error = errors.reduce(0, +)
    axis = Self.channelAxes[mostVaried]
    threshold = channels[mostVaried].sum / totalWeight
  }
}
