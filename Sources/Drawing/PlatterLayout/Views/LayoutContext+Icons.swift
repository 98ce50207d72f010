import PlatterCore
import PlatterPicture
import PlatterScene

/// How an icon is to be drawn.
struct IconStyle {
  /// How a menu shows an item's photo.
  struct Photo {
    var side: Double
    var isRound: Bool
  }

  /// The size of the text that it stands beside.
  var size: Double
  var weight = Weight.regular
  var color: RGBA
  /// Whether even an image with colours of its own is drawn in `color`.
  var tintsImages = false
  /// The opacity of an emoji, and of an image that keeps its colours.
  var imageOpacity = 1.0
  /// How to show an image that is a photo. If this is nil, a photo is drawn like any other image.
  var photo: Photo?

  /// The side of the icon's box.
  var side: Double { size * IconDrawing.side / Symbol.designSize }
}

extension LayoutContext {
  /// The share of an icon's box that an image fills, which makes it look as large as a symbol.
  private static let imageShare = 0.91

  func drawing(of icon: Icon, _ style: IconStyle) throws(Failure) -> IconDrawing {
    let node: Node
    let name: String

    switch icon.kind {
    case .emoji(let text):
      node = emojiNode(text, style, at: icon.position)
      name = text
    case .file(let path):
      node = try imageNode(path: path, style, at: icon.position)
      name = Paths.stem(of: path[scene.appearance])
    case .named(let iconName):
      node = try namedNode(iconName, style, at: icon.position)
      name = iconName
    }
    return IconDrawing(size: Size(style.side, style.side), node: node, name: name)
  }

  /// Whether an icon is an image file, or an asset that does not take the colour of its text.
  func hasOwnColors(_ icon: Icon) -> Bool {
    switch icon.kind {
    case .file:
      return true
    case .emoji:
      return false
    case .named(let name):
      guard case .asset(let path)? = try? assets.icon(named: name) else { return false }
      guard let image = try? assets.image(at: path) else { return false }
      return !image.takesTextColor
    }
  }

  /// Looks up an icon's name, and warns if it is unknown.
  func art(named name: String, at position: FilePosition? = nil) throws(Failure) -> IconArt {
    let art: IconArt
    do {
      art = try assets.icon(named: name)
    } catch {
      throw error.placed(at: position)
    }

    if case .unknown(_, let hint) = art {
      warn(Warning.unknownIcon("unknown icon \(Names.quoted(name))", hint: hint, at: position))
    }
    return art
  }

  /// A symbol that is sized to stand beside text of `size`. A symbol that has a direction, such as
  /// an arrow, is mirrored in right-to-left scenes.
  func node(
    _ symbol: Symbol, size: Double, weight: Int = Weight.regular, paint: Paint, opacity: Double = 1
  ) -> Node {
    let scale = size / Symbol.designSize
    let isMirrored = symbol.isDirectional && traits.isRightToLeft
    // The Bold Text setting may make the drawn weight heavier than the one that was asked for.
    let drawnWeight = self.weight(weight)
    let pen = Symbol.pens(Double(drawnWeight))

    return .group(
      transform: .scale(x: isMirrored ? -scale : scale, y: scale),
      opacity: opacity,
      symbol.nodes(pen: pen, paint: paint))
  }

  // MARK: Kinds of icon

  private func emojiNode(_ text: String, _ style: IconStyle, at position: FilePosition?) -> Node {
    let block = typeset([.init(text, size: style.size)], at: position)
    let box = Rect(center: .zero, size: Size(block.width, style.side))

    // A colour emoji ignores the colour of its text, apart from the alpha.
    var color = style.color
    if style.imageOpacity < 1 { color.alpha = style.imageOpacity }
    let placed = PlacedText(
      block, in: box, size: style.size, lineHeight: style.side, colors: [color])
    return .group(placed.nodes)
  }

  private func namedNode(
    _ name: String, _ style: IconStyle, at position: FilePosition?
  ) throws(Failure) -> Node {
    switch try art(named: name, at: position) {
    case .template(let file): try fittedNode(file, style, tint: style.color, at: position)
    case .asset(let path): try imageNode(path: Themed(path), style, at: position)
    case .symbol(let symbol), .unknown(let symbol, _): symbolNode(symbol, style)
    }
  }

  private func symbolNode(_ symbol: Symbol, _ style: IconStyle) -> Node {
    // A symbol's strokes overlap, so they are drawn opaque and then faded together.
    var opaque = style.color
    opaque.alpha = 1
    return node(
      symbol, size: style.size, weight: style.weight, paint: .color(opaque),
      opacity: style.color.alpha)
  }

  private func imageNode(
    path: Themed<String>, _ style: IconStyle, at position: FilePosition?
  ) throws(Failure) -> Node {
    let file = try imageFile(path, at: position)

    if style.tintsImages || file.takesTextColor || file.symbol != nil {
      return try fittedNode(file, style, tint: style.color, at: position)
    }
    // A vector image is shown as a photo only if it has to be round.
    if let photo = style.photo, photo.isRound || !file.isVector {
      return try photoNode(file, photo, opacity: style.imageOpacity, at: position)
    }
    let image = try fittedNode(file.beside(textColor: style.color), style, tint: nil, at: position)
    return .group(opacity: style.imageOpacity, [image])
  }

  /// An image that is fitted into the icon's box.
  private func fittedNode(
    _ file: any ImageFile, _ style: IconStyle, tint: RGBA?, at position: FilePosition?
  ) throws(Failure) -> Node {
    if let symbol = file.symbol { return symbolNode(symbol, style) }

    let longSide = max(file.size.width, file.size.height)
    let size = file.size * (style.side * Self.imageShare / longSide)
    let image = try image(of: file, size: size, at: position)
    return .image(PlacedImage(image, in: Rect(center: .zero, size: size), tint: tint))
  }

  /// A round photo is scaled to cover its circle. Any other photo is scaled to fit within its
  /// square.
  private func photoNode(
    _ file: any ImageFile, _ photo: IconStyle.Photo, opacity: Double, at position: FilePosition?
  ) throws(Failure) -> Node {
    let bounds = Rect(size: file.size)
    let size = file.size * (photo.side / (photo.isRound ? bounds.shortSide : bounds.longSide))
    let image = try image(of: file, size: size, at: position)

    return .group(
      opacity: opacity,
      clip: photo.isRound ? Path(circleAt: .zero, radius: photo.side / 2) : nil,
      [.image(PlacedImage(image, in: Rect(center: .zero, size: size)))])
  }
}
