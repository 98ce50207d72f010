import PlatterCore

// A `@Written` property reads as the value that is shown. With a `$` before its name, it gives what
// the scene's author wrote, and where. See `Written.swift`.

/// A view that is shown with the menu, such as a bar of reactions.
package struct Accessory: Sendable, Equatable {
  /// What an accessory is attached to. `preview` is the pressed thing, raised above the screen, and
  /// `background` is the largest free area of the screen.
  package enum Location: String, Sendable, CaseIterable {
    case background, preview, menu
  }

  /// Whether an accessory lies outside or inside the edge that it is attached to.
  package enum Gravity: String, Sendable, CaseIterable {
    case outside, inside
  }

  /// How an accessory enters in an animation.
  package enum Transition: String, Sendable, CaseIterable {
    case fade, scale, pop, none
  }

  package struct Anchor: Sendable, Equatable {
    /// The edge of the location that the accessory touches.
    package var attachment = Alignment.center
    /// Where the accessory sits along that edge: flush with one end, or centred.
    package var alignment = Alignment.center
    package var gravity = Gravity.outside
    /// How far the accessory stands from the edge, on the side that `gravity` gives.
    package var attachmentOffset = 0.0
    /// How far the accessory is moved along the edge, towards the trailing side or down.
    package var alignmentOffset = 0.0

    package init() {}
  }

  /// If nil, the accessory is named by its place in the list: `accessory-1`, `accessory-2` and so
  /// on.
  @Written<Located<String>?> package var id: String?
  package var view: View
  package var location = Location.background
  package var anchor = Anchor()
  /// Moves the accessory after the anchor has placed it. A right-to-left scene mirrors `x`.
  package var offset = Point.zero
  /// Whether the accessory moves with the scene's `drag`, horizontally and vertically.
  package var tracksX = false
  package var tracksY = false
  package var isVisible = true
  /// Nil means `pop` for a Tapback (the bar of reactions in Messages), and `fade` for other views.
  package var transition: Transition?
  /// Where the accessory is written in its file.
  package var position: FilePosition?

  package init(_ view: View) { self.view = view }

  package var isTapback: Bool {
    if case .tapback = view.kind { true } else { false }
  }

  package var isTapbackOverPreview: Bool {
    isTapback && location == .preview && anchor.attachment == .top && anchor.gravity == .outside
  }
}

extension Scene {
  /// The accessories' ids, in their order.
  package var accessoryIDs: [String] {
    accessories.enumerated().map { index, accessory in
      accessory.id ?? "accessory-\(index + 1)"
    }
  }
}
