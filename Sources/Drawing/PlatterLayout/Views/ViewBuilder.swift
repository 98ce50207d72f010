import PlatterCore
import PlatterPicture
import PlatterScene

/// Turns a scene's view into a `ViewNode`. It loads the view's files, and expands ready-made views,
/// such as a chat or a list, into basic ones, such as text and stacks. `ViewMeasurer` then finds
/// the sizes, and `ViewPlacer` the frames.
struct ViewBuilder {
  /// Where the view that is built will lie.
  enum Place {
    /// It fills the device's screen.
    case screen
    /// It has a frame or a size of its own on the screen.
    case frame
    /// It lies within a stack, a ready-made view, a preview or an accessory.
    case nested
  }

  let context: LayoutContext
  var place = Place.nested
  /// The size that is available to the view. The screen's size stands in where that is not known.
  var size: Size
  /// The insets that a ready-made screen keeps its content within.
  var safeArea = Insets.zero

  init(context: LayoutContext, size: Size? = nil, safeArea: Insets = .zero) {
    self.context = context
    self.size = size ?? context.device.size
    self.safeArea = safeArea
  }

  /// The builder for the view that fills the device's screen.
  init(screenOf context: LayoutContext) {
    self.init(context: context, safeArea: context.device.safeArea)
    place = .screen
  }

  var metrics: ScreenMetrics { context.look.screens }
  /// The builder for views that lie within another, and so have no safe area.
  var inner: ViewBuilder { ViewBuilder(context: context, size: size) }

  func node(for view: View) throws(Failure) -> ViewNode {
    let node = hasBars(view) ? try appScreen(view) : try filledNode(for: view)
    node.position = view.position
    node.id = view.id
    node.frame = view.frame
    node.opacity = view.opacity

    // What the scene gives wins over what a ready-made view has.
    node.width = view.width ?? node.width
    node.height = view.height ?? node.height
    node.border = view.border ?? node.border
    node.shadow = view.shadow ?? node.shadow
    if let radius = view.cornerRadius {
      node.cornerRadius = radius
      if radius > 0 { node.clips = true }
    }
    return node
  }

  func nodes(_ views: [View]) throws(Failure) -> [ViewNode] {
    var nodes: [ViewNode] = []
    for view in views { nodes.append(try builder(forChild: view).node(for: view)) }
    return nodes
  }

  /// The builder for a view in a box. The view keeps the part of the safe area that it overlaps.
  private func builder(forChild view: View) -> ViewBuilder {
    let whole = Rect(size: size)
    let ownSize = Size(view.width?.points ?? size.width, view.height?.points ?? size.height)
    let frame = view.frame ?? Rect(center: whole.center, size: ownSize)
    guard frame != whole else { return self }

    let safe = whole.inset(by: safeArea)
    var builder = ViewBuilder(context: context, size: frame.size)
    builder.place = place == .nested ? .nested : .frame
    builder.safeArea = Insets(
      top: (safe.minY - frame.minY).clamped(0, safeArea.top),
      left: (safe.minX - frame.minX).clamped(0, safeArea.left),
      bottom: (frame.maxY - safe.maxY).clamped(0, safeArea.bottom),
      right: (frame.maxX - safe.maxX).clamped(0, safeArea.right))
    return builder
  }

  /// The view's content with the scene's padding and fill.
  private func filledNode(for view: View) throws(Failure) -> ViewNode {
    var node = try undecoratedNode(for: view)

    if view.padding != .zero {
      // Once this node is wrapped, a warning about it must still lead to its line in the scene file.
      node.position = view.position

      // A ready-made view may have padding or a background of its own. It is then wrapped in a box,
      // so that the scene's padding goes outside those.
      let isDecorated = node.padding != .zero || node.fill != nil || node.surface != nil
      if isDecorated { node = .box([node]) }
      node.padding = view.padding
    }

    if let fill = view.fill {
      node.fill = fill
      node.screenPaint = nil
    }
    return node
  }

  private func undecoratedNode(for view: View) throws(Failure) -> ViewNode {
    switch view.kind {
    case .text(let text): ViewNode(.text(text))
    case .image(let image): try self.image(image)
    case .icon(let icon, let color, let font, let weight):
      try self.icon(icon, size: context.size(of: font), weight: weight ?? .regular, color: color)
    case .row(let stack):
      .row(spacing: stack.spacing, align: stack.align.fraction, try inner.nodes(stack.children))
    case .column(let stack):
      .column(spacing: stack.spacing, align: stack.align.fraction, try inner.nodes(stack.children))
    case .box(let children): .box(try nodes(children))
    case .spacer(let length): .spacer(length)

    case .bubble(let bubble): self.bubble(bubble)
    case .tapback(let tapback): try self.tapback(tapback)
    case .chat(let chat): try self.chat(chat, hasOwnFill: view.fill != nil)
    case .list(let list): try self.list(list)
    case .grid(let grid): try self.grid(grid)
    case .homeScreen(let home): try homeScreen(home)
    case .article(let article): try self.article(article)
    case .linkPreview(let link): try linkPreview(link)
    }
  }

  /// An icon that is sized to stand beside text of `size`. Without a `color`, an image keeps its
  /// own colours.
  func icon(
    _ icon: Icon, size: Double, weight: FontWeight = .regular, color: Color?
  ) throws(Failure) -> ViewNode {
    let style = IconStyle(
      size: size,
      weight: weight.number,
      color: context.palette[color: color ?? .system(.label)],
      tintsImages: color != nil)
    return ViewNode(.icon(try context.drawing(of: icon, style)))
  }

  /// One of the built-in icons, by the name of its SF Symbol.
  func symbol(
    _ name: String, size: Double, weight: FontWeight = .regular, color: SystemColor
  ) throws(Failure) -> ViewNode {
    try icon(.symbol(name), size: size, weight: weight, color: .system(color))
  }

  func image(_ view: ImageView) throws(Failure) -> ViewNode {
    let position = view.path.position
    let file = try context.imageFile(view.path.value, at: position)

    // The scale is the file's pixels per point. It comes from the view, or else from the file.
    // Failing both, a bitmap is taken to have the device's scale.
    let defaultScale = file.isVector ? 1 : context.scale
    let scale = view.ownScale(context.scene.appearance) ?? file.scale ?? defaultScale
    let size = file.size * (1 / scale)
    let crop = try view.visiblePart(of: size, scale: file.isVector ? nil : scale)

    let image = LoadedImage(file: file, size: size, crop: crop, fit: view.fit, position: position)
    return ViewNode(.image(image))
  }
}

extension Icon {
  /// A symbol by its SF Symbols name, which an app's image of the same name does not replace.
  static func symbol(_ name: String) -> Icon { Icon(.named(symbolPrefix + name)) }
}
