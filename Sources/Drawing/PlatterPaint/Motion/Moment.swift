import PlatterCore
import PlatterLayout

/// One instant of an animation, given as how far each motion has come, from 0 to 1. A spring may
/// carry a value a little past either end.
///
/// The *source* is the thing that is pressed. It is *lifted* off the screen, on a rounded plate, to
/// become the preview. An *accessory* is a view that is attached to the menu or the preview, such
/// as a bar of reactions.
package struct Moment: Sendable, Equatable {
  /// The source's growth under the finger.
  var press = 0.0
  /// The places and sizes of the preview, the menu and the accessories.
  var open = 0.0
  /// The opacity of the menu and the accessories.
  var fade = 0.0
  /// The backdrop's blur and dim.
  var dim = 0.0
  /// The change from the previous layout to the current one.
  var change = 1.0
  /// Seconds since the children of accessories began to pop in. Nil when none is popping in.
  var entrance: Double?
  /// The opacity of the mark that shows where the finger is.
  var touch = 0.0

  /// The screen before the press.
  package static let untouched = Moment()
  /// The open menu at rest.
  package static let settled = Moment(open: 1, fade: 1, dim: 1)

  /// `liftProgress` rises faster than `press` and `open`, by these factors. Both numbers were
  /// chosen by eye.
  private static let liftPerPress = 1.6
  private static let liftPerOpening = 1.5

  /// Whether the source is off the screen at all. This is true from the press until the end of the
  /// dismissal.
  var isLifting: Bool { press != 0 || open != 0 || fade > 0 }

  /// How far the source has turned into a plate with a shadow, from 0 to 1.
  var liftProgress: Double {
    max(press * Self.liftPerPress, open * Self.liftPerOpening).clampedToUnit
  }
}

/// When the finger's mark fades, in seconds from the start of a motion. These times were chosen by
/// eye.
enum TouchFade {
  static let atPress = 0.0...0.15
  /// The finger stays down a little after the menu has begun to open.
  static let afterOpening = 0.1...0.35
  /// For a dismissal, and for a step that moves the finger.
  static let quick = 0.0...0.12
}

/// One of the three motions that every menu has.
package enum Phase: String, Sendable, CaseIterable {
  case press, open, dismiss

  /// Seconds until every motion of this phase is at rest.
  func duration(of motion: Motion) -> Double {
    switch self {
    case .press: motion.pressDuration
    case .open: max(motion.open.duration, motion.dim.duration, motion.popDuration)
    case .dismiss: max(motion.dismiss.duration, motion.dismissFade.duration)
    }
  }

  /// `followsPress` tells whether the source had grown under a finger before the menu opened.
  package func moment(at seconds: Double, of motion: Motion, followsPress: Bool = true) -> Moment {
    switch self {
    case .press:
      return Moment(press: motion.press(seconds), touch: seconds.eased(over: TouchFade.atPress))

    case .open:
      guard seconds < duration(of: motion) else { return .settled }

      let open = motion.open(seconds)
      var moment = Moment(
        open: open, fade: open.clampedToUnit, dim: motion.dim(seconds), entrance: seconds)
      if followsPress {
        moment.press = motion.press(motion.pressDuration)
        moment.touch = 1 - seconds.eased(over: TouchFade.afterOpening)
      }
      return moment

    case .dismiss:
      // Once the fade's spring has reached its end, the dim stays at zero. Otherwise the menu would
      // show again as the spring swings back.
      let hasFadedOut = seconds >= motion.dismissFade.arrival
      let dim = hasFadedOut ? 0 : 1 - motion.dismissFade(seconds)

      // Squaring makes the menu vanish sooner than the dim.
      return Moment(open: 1 - motion.dismiss(seconds), fade: dim * dim, dim: dim)
    }
  }
}

extension Motion {
  /// An accessory's children pop in one after another. Children beyond this many pop in together,
  /// which keeps the animation of a long row short.
  private static let mostStaggered = 8
  /// Seconds from when an accessory appears until its first child starts to pop in. It is an
  /// estimate.
  private static let popDelay = 0.08

  /// Seconds until the last child of an accessory has popped in.
  var popDuration: Double {
    Self.popDelay + popStagger * Double(Self.mostStaggered) + pop.duration
  }

  func popProgress(of child: Int, at seconds: Double) -> Double {
    let stagger = popStagger * Double(min(child, Self.mostStaggered))
    return pop(seconds - Self.popDelay - stagger)
  }
}
