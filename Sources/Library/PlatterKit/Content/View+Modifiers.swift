import PlatterCore
import PlatterScene

// Each modifier returns a changed copy of the view. Its comment describes that copy.
extension MenuScene.View {
  /// With an id, by which the scene can name the view as the thing that was pressed.
  public func id(_ id: String) -> Self { with { $0.id = id } }

  /// Placed at this frame within the box that holds it. For a menu's preview, the frame is on the
  /// screen instead. A view that is neither in a box nor a preview cannot have a frame.
  public func frame(_ frame: MenuScene.Rect) -> Self { with { $0.frame = frame.value } }

  /// With this width, this height or both, in place of the size of its content.
  public func size(width: Double? = nil, height: Double? = nil) -> Self {
    with { view in
      if let width { view.width = .points(width) }
      if let height { view.height = .points(height) }
    }
  }

  /// Stretched to all the width that it is offered, all the height, or both.
  public func expanding(width: Bool = false, height: Bool = false) -> Self {
    with { view in
      if width { view.width = .fill }
      if height { view.height = .fill }
    }
  }

  /// With this much room on every side of its content.
  public func padding(_ length: Double) -> Self { with { $0.padding = Insets(all: length) } }

  /// With this much room at the sides that are given. The other sides keep their padding.
  public func padding(
    top: Double? = nil, leading: Double? = nil, bottom: Double? = nil, trailing: Double? = nil
  ) -> Self {
    with { view in
      // The model stores the leading side as `left`, and the trailing side as `right`.
      if let top { view.padding.top = top }
      if let leading { view.padding.left = leading }
      if let bottom { view.padding.bottom = bottom }
      if let trailing { view.padding.right = trailing }
    }
  }

  /// With a colour behind its content.
  public func fill(_ color: MenuScene.Color) -> Self { with { $0.fill = .color(color.value) } }

  /// With two or more evenly spaced colours behind its content. 180 degrees runs downward.
  public func fill(gradient colors: [MenuScene.Color], angle: Double = 180) -> Self {
    with { $0.fill = .gradient(colors.map(\.value), angle: angle) }
  }

  /// With the style's translucent material behind its content.
  public func material() -> Self { with { $0.fill = .material } }

  /// With continuous corners of this radius.
  public func cornerRadius(_ radius: Double) -> Self { with { $0.cornerRadius = radius } }

  /// With a line along its edge.
  public func border(_ color: MenuScene.Color = .separator, width: Double = 1) -> Self {
    with { $0.border = .init(color: color.value, width: width) }
  }

  /// With a drop shadow. `radius` is the blur's standard deviation; nil keeps the default.
  public func shadow(
    color: MenuScene.Color? = nil, radius: Double? = nil, offset: MenuScene.Point? = nil
  ) -> Self {
    var shadow = PlatterScene.View.DropShadow()
    shadow.color = color?.value ?? shadow.color
    shadow.radius = radius ?? shadow.radius
    shadow.offset = offset?.value ?? shadow.offset
    return with { $0.shadow = shadow }
  }

  /// With this opacity, from 0 for invisible to 1 for opaque.
  public func opacity(_ opacity: Double) -> Self { with { $0.opacity = opacity } }

  func with(_ change: (inout View) -> Void) -> Self {
    var copy = self
    change(&copy.value)
    return copy
  }
}

// Properties that read back what the modifiers set.
extension MenuScene.View {
  /// The room around a view's content.
  public struct Padding: Sendable, Hashable {
    /// Above the content.
    public let top: Double
    /// At the side where reading starts.
    public let leading: Double
    /// Below the content.
    public let bottom: Double
    /// At the side where reading ends.
    public let trailing: Double
  }

  /// A line along a view's edge.
  public struct Border: Sendable, Equatable {
    /// Its colour.
    public let color: MenuScene.Color
    /// Its thickness.
    public let width: Double
  }

  /// A view's drop shadow.
  public struct Shadow: Sendable, Equatable {
    /// Its colour.
    public let color: MenuScene.Color
    /// The standard deviation of its blur.
    public let radius: Double
    /// How far it is moved from the view.
    public let offset: MenuScene.Point
  }

  /// The id by which the scene can name it as the thing that was pressed.
  public var id: String? { value.id }

  /// Its place in its box, or on the screen.
  public var frame: MenuScene.Rect? { value.frame.map(MenuScene.Rect.init) }

  /// Its fixed width; nil if it fits its content or expands.
  public var width: Double? { if case .points(let points) = value.width { points } else { nil } }

  /// Its fixed height; nil if it fits its content or expands.
  public var height: Double? { if case .points(let points) = value.height { points } else { nil } }

  /// Whether it takes all the width that it is offered.
  public var expandsWidth: Bool { value.width == .fill }

  /// Whether it takes all the height that it is offered.
  public var expandsHeight: Bool { value.height == .fill }

  /// The room around its content.
  public var padding: Padding {
    let insets = value.padding
    return Padding(
      top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
  }

  /// The plain colour behind its content.
  public var fill: MenuScene.Color? {
    if case .color(let color) = value.fill { MenuScene.Color(value: color) } else { nil }
  }

  /// The gradient behind its content.
  public var gradient: MenuScene.Gradient? {
    guard case .gradient(let colors, let angle) = value.fill else { return nil }
    return MenuScene.Gradient(colors, angle: angle)
  }

  /// Whether the style's material is behind its content.
  public var hasMaterial: Bool { value.fill == .material }

  /// The radius of its corners.
  public var cornerRadius: Double? { value.cornerRadius }

  /// The line along its edge.
  public var border: Border? {
    value.border.map { border in Border(color: .init(value: border.color), width: border.width) }
  }

  /// Its drop shadow.
  public var shadow: Shadow? {
    guard let shadow = value.shadow else { return nil }
    return Shadow(
      color: .init(value: shadow.color), radius: shadow.radius, offset: .init(shadow.offset))
  }

  /// Its opacity, from 0 for invisible to 1 for opaque.
  public var opacity: Double { value.opacity }
}
