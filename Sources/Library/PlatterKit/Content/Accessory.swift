import PlatterScene

extension MenuScene {
  /// A view that is shown with the menu, such as a bar of reactions.
  ///
  /// An accessory is attached to the preview (the pressed thing, raised above the screen), to the
  /// menu, or to the largest area that they leave free. `attachment` says which edge it touches,
  /// and `alignment` says which end of that edge it lines up with. `offset` is added last, and its
  /// x is mirrored in a right-to-left scene.
  public struct Accessory: Sendable, Equatable {
    /// What an accessory is attached to.
    public struct Location: Sendable, Hashable {
      let value: PlatterScene.Accessory.Location

      /// The pressed thing, raised above the screen, or the view that is shown in its place.
      public static let preview = Self(value: .preview)
      /// The menu.
      public static let menu = Self(value: .menu)
      /// The largest free area.
      public static let background = Self(value: .background)
    }

    /// How an accessory enters and leaves.
    public struct Transition: Sendable, Hashable {
      let value: PlatterScene.Accessory.Transition

      /// It fades.
      public static let fade = Self(value: .fade)
      /// It grows as it fades.
      public static let scale = Self(value: .scale)
      /// It springs out, as the bar of reactions in Messages does.
      public static let pop = Self(value: .pop)
      /// It appears at once. A scene file spells this `none`.
      public static let instant = Self(value: .none)
    }

    var value: PlatterScene.Accessory

    /// Attached to the preview, outside its edge unless `inside`.
    public static func onPreview(
      _ view: View, attachment: Alignment = .center, alignment: Alignment = .center,
      inside: Bool = false, offset: Point = .zero, id: String? = nil
    ) -> Self {
      on(.preview, view, attachment, alignment, inside: inside, offset: offset, id: id)
    }

    /// Attached to the menu, outside its edge unless `inside`.
    public static func onMenu(
      _ view: View, attachment: Alignment = .center, alignment: Alignment = .center,
      inside: Bool = false, offset: Point = .zero, id: String? = nil
    ) -> Self {
      on(.menu, view, attachment, alignment, inside: inside, offset: offset, id: id)
    }

    /// Placed in the largest area of the screen that is still free once everything else is laid
    /// out.
    public static func onBackground(
      _ view: View, attachment: Alignment = .center, alignment: Alignment = .center,
      offset: Point = .zero, id: String? = nil
    ) -> Self {
      on(.background, view, attachment, alignment, inside: true, offset: offset, id: id)
    }

    /// A copy that is moved away from its edge by `attachment`, and along that edge by `alignment`.
    /// A positive `alignment` moves it towards the trailing side, or down.
    public func anchorOffset(attachment: Double = 0, alignment: Double = 0) -> Self {
      var copy = self
      copy.value.anchor.attachmentOffset = attachment
      copy.value.anchor.alignmentOffset = alignment
      return copy
    }

    /// A copy that follows the scene's ``MenuScene/drag`` on these axes.
    public func tracking(x: Bool = false, y: Bool = false) -> Self {
      var copy = self
      copy.value.tracksX = x
      copy.value.tracksY = y
      return copy
    }

    /// A copy that is shown or hidden when the menu opens. A hidden accessory takes no room until a
    /// step of the timeline shows it.
    public func visible(_ isVisible: Bool) -> Self {
      var copy = self
      copy.value.isVisible = isVisible
      return copy
    }

    /// A copy that enters with this transition. By default a bar of reactions pops, and any other
    /// view fades.
    public func transition(_ transition: Transition) -> Self {
      var copy = self
      copy.value.transition = transition.value
      return copy
    }

    private static func on(
      _ location: PlatterScene.Accessory.Location, _ view: View, _ attachment: Alignment,
      _ alignment: Alignment, inside: Bool, offset: Point, id: String?
    ) -> Self {
      var value = PlatterScene.Accessory(view.value)
      value.id = id
      value.location = location
      value.offset = offset.value
      value.anchor.attachment = attachment.value
      value.anchor.alignment = alignment.value
      value.anchor.gravity = inside ? .inside : .outside
      return Self(value: value)
    }
  }
}

// Properties that read back what an accessory was made with.
extension MenuScene.Accessory {
  /// What it shows.
  public var view: MenuScene.View { MenuScene.View(measuring: value.view) }

  /// Its id; nil if it has none, in which case its name is `accessory-1`, `accessory-2` and so on.
  public var id: String? { value.id }

  /// What it is attached to.
  public var location: Location { Location(value: value.location) }

  /// The edge that it touches.
  public var attachment: MenuScene.Alignment { .init(value: value.anchor.attachment) }

  /// The end of the `attachment` edge that it lines up with.
  public var alignment: MenuScene.Alignment { .init(value: value.anchor.alignment) }

  /// Whether it lies inside the `attachment` edge.
  public var isInside: Bool { value.anchor.gravity == .inside }

  /// How far it stands from the `attachment` edge.
  public var attachmentOffset: Double { value.anchor.attachmentOffset }

  /// How far it is moved along the `attachment` edge.
  public var alignmentOffset: Double { value.anchor.alignmentOffset }

  /// How far it is moved once it is placed.
  public var offset: MenuScene.Point { MenuScene.Point(value.offset) }

  /// Whether it follows the scene's drag sideways.
  public var tracksX: Bool { value.tracksX }

  /// Whether it follows the scene's drag up and down.
  public var tracksY: Bool { value.tracksY }

  /// Whether it shows when the menu opens.
  public var isVisible: Bool { value.isVisible }

  /// How it enters; nil for the default, which is a pop for a bar of reactions and otherwise a
  /// fade.
  public var transition: Transition? { value.transition.map(Transition.init(value:)) }
}
