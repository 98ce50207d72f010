import PlatterCore

// A `@Written` property reads as the value that is shown. With a `$` before its name, it gives what
// the scene's author wrote, and where. See `Written.swift`.

/// How the screen is presented in the finished picture.
package struct Output: Sendable {
  package enum Crop: Sendable, Hashable {
    /// The crops that a scene selects by name: the whole screen, the menu with its preview and
    /// accessories (`content`), or the menu alone.
    package enum Name: String, Sendable, CaseIterable {
      case screen, content, menu
    }

    case named(Name)
    /// A fixed part of the screen.
    case rect(Rect)

    package static let screen = named(.screen)
    package static let content = named(.content)
    package static let menu = named(.menu)

    /// Nil for a crop that has a name.
    package var rect: Rect? {
      guard case .rect(let rect) = self else { return nil }
      return rect
    }
  }

  /// The words above a picture, and their look.
  package struct Caption: Sendable, Equatable {
    /// The headline.
    @Written<Phrase?> package var text: String?
    /// A smaller line under the headline.
    @Written<Phrase?> package var subtitle: String?
    /// Nil means the scene's font family.
    package var fontFamily: Located<String>?
    /// The headline's weight.
    package var weight = FontWeight.bold
    /// Nil means black or white, whichever reads better on the background.
    package var color: Color?

    package init() {}
  }

  package enum Background: Sendable, Equatable {
    case screen
    case transparent
    case color(Color)
    /// The angle is in degrees as in CSS: 180 runs from top to bottom.
    case gradient([Color], angle: Double)
  }

  package var crop = Crop.screen
  /// Room around the crop. Nil means the usual room for that kind of crop.
  package var padding: Double?
  package var background = Background.screen
  /// How much everything but the source, the menu and the accessories is darkened, from 0 to 1.
  package var dim = 0.0
  /// Pixels per point; nil for the device's.
  package var scale: Double?
  package var hasDeviceFrame = false
  /// A fixed size for the picture, in pixels. The content is fitted inside it.
  package var canvas: Size?
  package var caption = Caption()
  /// The picture's alt text, in place of the description that Platter would generate.
  @Written<Phrase?> package var alt: String?
  /// Whether an animation shows the finger.
  package var showsTouches = false

  package init() {}

  /// Whether the picture has a fixed canvas or a caption, as an App Store screenshot does.
  package var isPoster: Bool { canvas != nil || caption.text != nil || caption.subtitle != nil }
}

/// A callout that points at a part of the picture.
package struct Annotation: Sendable, Equatable {
  package enum Target: Sendable, Equatable {
    /// The word `source`, `preview` or `menu`, or else the name of an item, an accessory or a view.
    case named(String)
    case rect(Rect)
  }

  package enum Side: String, Sendable, CaseIterable {
    case auto, leading, trailing, top, bottom
  }

  package var target: Located<Target>
  @Written<Phrase?> package var text: String?
  package var number: Int?
  package var side = Side.auto

  package init(_ target: Located<Target>) { self.target = target }
}

/// One step of an animation.
package enum TimelineStep: Sendable, Equatable {
  case press
  case open
  case wait(seconds: Double)
  case highlight(Located<String>)
  case openSubmenu(Located<String>)
  /// Drags the preview to this distance from where the menu opened.
  case drag(Point)
  /// Shows the accessory that has this id.
  case show(Located<String>)
  /// Hides the accessory that has this id.
  case hide(Located<String>)
  /// Highlights the item, then closes the menu.
  case select(Located<String>)
  case dismiss
  /// Closes the menu, then dissolves to another screen, to show what the item did.
  case screen(View)

  /// The steps of a scene that has no timeline of its own.
  package static let standard: [TimelineStep] = [.press, .open, .wait(seconds: 1.2), .dismiss]
}
