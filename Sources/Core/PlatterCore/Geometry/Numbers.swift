extension Comparable {
  /// This value, limited to the range from `low` to `high`. If `low` is greater than `high`, the
  /// result is `low`.
  @inlinable package func clamped(_ low: Self, _ high: Self) -> Self {
    max(low, min(self, high))
  }
}

extension Double {
  /// Linear interpolation: the value that lies `progress` of the way to `other`. A progress of 0 or
  /// 1 gives exactly this value or `other`.
  @inlinable package func mixed(with other: Double, _ progress: Double) -> Double {
    progress == 1 ? other : self + (other - self) * progress
  }

  /// This length in points, rounded to whole pixels at `scale` pixels a point.
  package func snapped(to scale: Double) -> Double { (self * scale).rounded() / scale }

  /// Truncated to an integer without trapping: NaN is 0, and a value beyond ±10^15 stops at that
  /// limit.
  @inlinable package var saturatedInt: Int { isNaN ? 0 : Int(clamped(-1e15, 1e15)) }

  /// A decimal with at most `places` digits after the point, the same in every locale.
  package func decimal(places: Int = 2) -> String {
    var text: [UInt8] = []
    text.append(decimal: self, places: places)
    return String(decoding: text, as: UTF8.self)
  }
}

extension [UInt8] {
  /// Appends the text that `Double.decimal` gives.
  mutating func append(decimal number: Double, places: Int = 2) {
    // A step is one unit of the last decimal place: with two places, 1.05 is 105 steps.
    let stepsInOne = (0..<places).reduce(1) { product, _ in product * 10 }
    let steps = (number * Double(stepsInOne)).rounded().saturatedInt
    if steps < 0 { append(UInt8(ascii: "-")) }

    // Find the place value of the first digit, in steps.
    var placeValue = stepsInOne
    var rest = abs(steps)
    while placeValue <= rest / 10 { placeValue *= 10 }

    func takeDigit() -> UInt8 {
      let digit = rest / placeValue
      rest %= placeValue
      placeValue /= 10
      return UInt8(ascii: "0") + UInt8(digit)
    }

    // Every digit before the point is written. After the point, the zeros at the end are left out.
    while placeValue >= stepsInOne { append(takeDigit()) }
    if rest > 0 { append(UInt8(ascii: ".")) }
    while rest > 0 { append(takeDigit()) }
  }
}

/// A piecewise linear function, written as its points `[x: y, …]` in order of `x`. It is constant
/// before the first point and after the last.
package struct Curve: Sendable, Hashable, ExpressibleByDictionaryLiteral {
  private var points: [Point]

  package init(dictionaryLiteral elements: (Double, Double)...) {
    points = elements.map { x, y in Point(x, y) }
  }

  /// The curve whose values are `progress` of the way to those of `other`.
  package func mixed(with other: Curve, _ progress: Double) -> Curve {
    let xsOfBoth = Set((points + other.points).map(\.x)).sorted()
    var result = self
    result.points = xsOfBoth.map { x in Point(x, self(x).mixed(with: other(x), progress)) }
    return result
  }

  /// The value at `x`, written as `curve(x)`. A curve with no points gives `x` itself.
  package func callAsFunction(_ x: Double) -> Double {
    guard let next = points.firstIndex(where: { $0.x >= x }) else { return points.last?.y ?? x }
    guard next > 0 else { return points[0].y }

    let before = points[next - 1]
    let after = points[next]
    return before.y.mixed(with: after.y, (x - before.x) / (after.x - before.x))
  }
}
