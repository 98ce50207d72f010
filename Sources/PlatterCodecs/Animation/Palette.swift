import PlatterCore

/// A few colours that stand for many.
struct Palette {
  /// Levels from 0 to 255, or a difference between two colours.
  struct Color {
    var red, green, blue: Int

    var sum: Int { red &+ green &+ blue }

    func dot(_ other: Color) -> Int {
      red &* other.red &+ green &* other.green &+ blue &* other.blue
    }

    static func - (a: Color, b: Color) -> Color {
      Color(red: a.red &- b.red, green: a.green &- b.green, blue: a.blue &- b.blue)
    }
  }

  /// From dark to light.
  let colors: [Color]
  /// For each sum of levels, the first colour that is at least as light.
  private let starts: [Int]

  /// Starts with one cluster of all samples, and keeps splitting the one that is worst served by
  /// its mean. When there are no more than `limit` samples, each is kept exactly.
  init(samples: [(color: Color, weight: Int)], limit: Int) {
    var samples = samples
    var clusters = samples.isEmpty ? [] : [Cluster(samples[...])]
    while clusters.count < limit,
      let index = clusters.indices.max(by: { clusters[$0].error < clusters[$1].error }),
      clusters[index].error > 0
    {
      let worst = clusters[index]
      let middle = samples[worst.range].partition { $0.color.dot(worst.axis) > worst.threshold }
      clusters[index] = Cluster(samples[worst.range.lowerBound..<middle])
      clusters.append(Cluster(samples[middle..<worst.range.upperBound]))
    }
    let colors = clusters.map(\.mean).sorted { $0.sum < $1.sum }
    self.colors = colors
    starts = (0...765).map { sum in colors.firstIndex { $0.sum >= sum } ?? colors.count }
  }

  /// The index of the nearest colour. The search spreads out from those of equal lightness, and
  /// stops where the difference in lightness alone rules out the rest.
  func nearest(to target: Color, except excluded: Int = -1) -> Int {
    let start = starts[target.sum.clamped(0, 765)]
    var (best, least) = (max(0, excluded), 1 << 40)
    func search(from first: Int, step: Int) {
      var index = first
      while index >= 0, index < colors.count {
        let difference = colors[index] - target
        if difference.sum &* difference.sum > 3 &* least, index != first { return }
        let distance = difference.dot(difference)
        if distance < least, index != excluded { (best, least) = (index, distance) }
        index &+= step
      }
    }
    search(from: start, step: 1)
    search(from: start - 1, step: -1)
    return best
  }
}

private struct Cluster {
  let range: Range<Int>
  let mean: Palette.Color
  /// The weighted sum of squared distances from the mean; 0 for a single colour.
  let error: Int
  /// The channel in which the samples vary most, and the level at which to split it.
  let axis: Palette.Color
  let threshold: Int

  init(_ samples: ArraySlice<(color: Palette.Color, weight: Int)>) {
    var (total, red, green, blue) = (0, Moments(), Moments(), Moments())
    for (color, weight) in samples {
      total += weight
      red.add(color.red, weight)
      green.add(color.green, weight)
      blue.add(color.blue, weight)
    }
    let channels = [red, green, blue]
    let means = channels.map { ($0.sum + total / 2) / total }
    // Taken about the rounded mean, these are exact, and are 0 only where nothing varies.
    let errors = zip(channels, means).map { $0.squares - 2 * $1 * $0.sum + $1 * $1 * total }
    let widest = errors.indices.max { errors[$0] < errors[$1] } ?? 0
    range = samples.indices
    mean = Palette.Color(red: means[0], green: means[1], blue: means[2])
    error = errors.reduce(0, +)
    axis = Palette.Color(
      red: widest == 0 ? 1 : 0, green: widest == 1 ? 1 : 0, blue: widest == 2 ? 1 : 0)
    threshold = channels[widest].sum / total
  }

  private struct Moments {
    var sum = 0
    var squares = 0

    mutating func add(_ level: Int, _ weight: Int) {
      sum &+= level &* weight
      squares &+= level &* level &* weight
    }
  }
}
