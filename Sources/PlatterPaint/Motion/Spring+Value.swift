import PlatterCore
import PlatterLayout

extension Spring {
  /// A spring this near its end is at rest: a pixel in a move across the screen.
  private static let tolerance = 0.001

  private var frequency: Double { 2 * .pi / response }

  /// Seconds until it is at rest.
  package var duration: Double {
    guard dampingRatio < 1 else { return 9.24 / frequency }  // (1 + x) e^-x is 0.001 at 9.24
    let amplitude = 1 / (1 - dampingRatio * dampingRatio).squareRoot()
    return log(amplitude / Self.tolerance) / (dampingRatio * frequency)
  }

  /// Where a mass let go at 0 is after `seconds`. Exactly 1 once it is at rest.
  package func callAsFunction(_ seconds: Double) -> Double {
    guard seconds > 0 else { return 0 }
    guard seconds < duration else { return 1 }
    let phase = frequency * seconds
    guard dampingRatio < 1 else { return 1 - (1 + phase) * exp(-phase) }
    let root = (1 - dampingRatio * dampingRatio).squareRoot()
    return 1 - exp(-dampingRatio * phase)
      * (cos(root * phase) + dampingRatio / root * sin(root * phase))
  }
}
