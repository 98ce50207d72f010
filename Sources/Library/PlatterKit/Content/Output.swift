import PlatterFiles
import PlatterScene

extension MenuScene {
  /// How the screen is presented in the finished picture.
  public struct Output: Sendable {
    /// What the picture shows. A crop to the content or the menu leaves room for the shadows.
    public struct Crop: Sendable, Hashable {
      let value: PlatterScene.Output.Crop

      /// The whole screen.
      public static let screen = Self(value: .screen)
      /// The preview of what was pressed, the menu and the accessories.
      public static let content = Self(value: .content)
      /// The menu alone.
      public static let menu = Self(value: .menu)

      /// A fixed part of the screen, in points. Rects of one size give pictures of one size.
      public static func rect(_ rect: Rect) -> Self { Self(value: .rect(rect.value)) }

      /// The part of the screen that a crop made by ``rect(_:)`` shows; nil for any other crop.
      public var rect: Rect? { value.rect.map(Rect.init) }
    }

    /// The model's value, with a record of the fields that have been set. See `Part`.
    var part = Part(PlatterScene.Output())
    var value: PlatterScene.Output { part.value }

    /// The defaults give the whole screen at the device's scale.
    public init(
      crop: Crop = .screen, padding: Double? = nil, background: Color? = nil, scale: Double? = nil,
      deviceFrame: Bool = false
    ) {
      self.crop = crop
      self.padding = padding
      self.background = background
      self.scale = scale
      hasDeviceFrame = deviceFrame
    }

    init(_ part: Part<PlatterScene.Output>) { self.part = part }

    /// What the picture shows.
    public var crop: Crop {
      get { Crop(value: value.crop) }
      set { part.set(\.crop, to: newValue.value) }
    }

    /// Room around the crop; nil for the crop's default.
    public var padding: Double? {
      get { value.padding }
      set { part.set(\.padding, to: newValue) }
    }

    /// What is behind the menu: nil for the screen, and ``MenuScene/Color/clear`` for nothing.
    /// If the background is a gradient, this returns its first colour.
    public var background: Color? {
      get {
        switch value.background {
        case .screen: nil
        case .transparent: .clear
        case .color(let color): Color(value: color)
        case .gradient(let colors, _): colors.first.map(Color.init(value:))
        }
      }
      set {
        let background = newValue.map { color in PlatterScene.Output.Background(color.value) }
        part.set(\.background, to: background ?? .screen)
      }
    }

    /// The gradient behind the menu; nil if the background is not a gradient.
    public var backgroundGradient: Gradient? {
      guard case .gradient(let colors, let angle) = value.background else { return nil }
      return Gradient(colors, angle: angle)
    }

    /// Puts evenly spaced colours behind the menu. At 180 degrees they run from top to bottom.
    public mutating func setBackground(gradient colors: [Color], angle: Double = 180) {
      part.set(\.background, to: .gradient(colors.map(\.value), angle: angle))
    }

    /// How much everything but the source, the menu and the accessories is darkened, from 0 to 1.
    public var dim: Double {
      get { value.dim }
      set { part.set(\.dim, to: newValue) }
    }

    /// The picture's size in pixels, into which everything is fitted; nil for the size of the crop.
    public var canvas: Size? {
      get { value.canvas.map(Size.init) }
      set { part.set(\.canvas, to: newValue?.value) }
    }

    /// A headline above the picture.
    public var caption: String? {
      get { value.caption.text }
      set { part.set(\.caption.text, to: newValue) }
    }

    /// A smaller line under the caption's headline.
    public var captionSubtitle: String? {
      get { value.caption.subtitle }
      set { part.set(\.caption.subtitle, to: newValue) }
    }

    /// The font family for both lines of the caption, from ``MenuScene/fontFiles``; nil for the
    /// scene's family.
    public var captionFontFamily: String? {
      get { value.caption.fontFamily?.value }
      set { part.set(\.caption.fontFamily, to: newValue.map { Located($0) }) }
    }

    /// The weight of the caption's headline.
    public var captionWeight: Font.Weight {
      get { Font.Weight(value: value.caption.weight) }
      set { part.set(\.caption.weight, to: newValue.value) }
    }

    /// The caption's colour; nil for black or white, whichever reads better on the background.
    public var captionColor: Color? {
      get { value.caption.color.map(Color.init(value:)) }
      set { part.set(\.caption.color, to: newValue?.value) }
    }

    /// Pixels per point; nil for the device's scale.
    public var scale: Double? {
      get { value.scale }
      set { part.set(\.scale, to: newValue) }
    }

    /// Whether a bezel is drawn around the screen.
    public var hasDeviceFrame: Bool {
      get { value.hasDeviceFrame }
      set { part.set(\.hasDeviceFrame, to: newValue) }
    }

    /// The picture's alt text, in place of the description that Platter would generate.
    public var altText: String? {
      get { value.alt }
      set { part.set(\.alt, to: newValue) }
    }

    /// Whether an animation shows the finger.
    public var showsTouches: Bool {
      get { value.showsTouches }
      set { part.set(\.showsTouches, to: newValue) }
    }
  }
}
