import PlatterCore
import PlatterLayout

// The motion of a damped spring, in closed form. A spring with a damping ratio of 1 or more is
// treated as critically damped, so it comes to rest without overshooting.
extension Spring {
  /// A spring this near to its end is at rest. That is about a pixel in a move across the screen.
  private static let tolerance = 0.001
  /// A spring's *phase* is its frequency times the seconds gone by. At phase x, a critically damped
  /// spring is still (1 + x) e^-x from its end. This constant is the phase at which that distance
  /// falls to `tolerance`.
  private static let criticalRestingPhase = 9.24

  /// The undamped angular frequency, in radians a second. `response` is the undamped period.
  private var frequency: Double { 2 * .pi / response }
  private var overshoots: Bool { dampingRatio < 1 }
  /// Damping slows the swing to this share of `frequency`.
  private var dampedShare: Double { (1 - dampingRatio * dampingRatio).squareRoot() }

  /// Seconds until it is at rest.
  package var duration: Double {
    guard overshoots else { return Self.criticalRestingPhase / frequency }

    // The swings start at `amplitude` and decay exponentially. This solves for the time at which
    // they have shrunk to `tolerance`.
    let amplitude = 1 / dampedShare
    return log(amplitude / Self.tolerance) / (dampingRatio * frequency)
  }

  /// Seconds until it first reaches its end.
  var arrival: Double {
    guard overshoots else { return duration }
    return (.pi - acos(dampingRatio)) / (frequency * dampedShare)
  }

  /// The spring's progress after `seconds`. It starts at 0, may overshoot, and is exactly 1 once
  /// the spring is at rest.
  package func callAsFunction(_ seconds: Double) -> Double {
    guard seconds > 0 else { return 0 }
    guard seconds < duration else { return 1 }

    let phase = frequency * seconds
    guard overshoots else { return 1 - (1 + phase) * exp(-phase) }

    let decay = exp(-dampingRatio * phase)
    let angle = dampedShare * phase
    let swing = cos(angle) + dampingRatio / dampedShare * sin(angle)
    return 1 - decay * swing
  }
}
