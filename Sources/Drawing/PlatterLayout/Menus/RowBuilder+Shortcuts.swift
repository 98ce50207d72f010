import PlatterCore
import PlatterPicture
import PlatterScene

extension RowBuilder {
  /// Keeps a key such as a bracket from being mirrored in right-to-left text.
  private static let leftToRightMark = "\u{200E}"
  /// The bundled font, Inter, draws these signs narrower or wider than a Mac does. They are
  /// therefore scaled to a fixed width.
  private static let fittedSigns: Set = ["⇧", "⌫", "⌦"]

  /// Draws a keyboard shortcut. Each modifier is centred in a column of its own, and the key stands
  /// at the left of the last column. A shortcut reads from left to right in any language.
  func keys(of shortcut: Shortcut, baseline: Double, color: RGBA) throws(Failure) -> [Node] {
    guard let layout = metrics.shortcuts else { return [] }
    let size = metrics.textSize
    // `baselineDrop` is how far a baseline lies below the middle of its line, in ems.
    let middle = baseline - size * baselineDrop

    // Filtering `allCases` puts the modifiers in their standard order.
    let modifiers = Shortcut.Modifier.allCases.filter(shortcut.modifiers.contains)
    let modifiersWidth = Double(modifiers.count) * layout.modifierPitch + layout.keyGap
    let keyStart =
      context.traits.isRightToLeft
      ? metrics.trailingInset + modifiersWidth
      : width - columns.keyInset
    let modifiersStart = keyStart - modifiersWidth

    // A shortcut's signs are those of its modifiers, and last that of its key.
    let key = shortcut.signs.last ?? ""
    let keyWidth =
      Self.fittedSigns.contains(key) ? layout.keyWidth : context.width(of: key, size: size)
    let keyCenter = Point(keyStart + keyWidth / 2, middle)

    var nodes: [Node] = []
    for (column, modifier) in modifiers.enumerated() {
      let center = Point(modifiersStart + (Double(column) + 0.5) * layout.modifierPitch, middle)
      if modifier == .globe {
        // Fonts have the globe only as a colour emoji, so it is drawn as an icon.
        let style = IconStyle(size: layout.globeSize, weight: metrics.iconWeight, color: color)
        let globe = try context.drawing(of: Icon(.named("globe")), style)
        nodes.append(globe.placed(at: center).node)
      } else {
        nodes += sign(modifier.rawValue, centeredAt: center, color: color, layout: layout)
      }
    }
    return nodes + sign(key, centeredAt: keyCenter, color: color, layout: layout)
  }

  private func sign(
    _ sign: String, centeredAt center: Point, color: RGBA, layout: MenuMetrics.Shortcuts
  ) -> [Node] {
    let text = Self.leftToRightMark + sign
    let nodes = context.label(text, size: metrics.textSize, color: color, centeredAt: center).nodes
    guard Self.fittedSigns.contains(sign), let ink = nodes.bounds, !ink.isEmpty else {
      return nodes
    }

    let fitted = Rect(center: Point(center.x, ink.midY), size: Size(layout.signWidth, ink.height))
    return [.group(transform: .mapping(ink, to: fitted), nodes)]
  }
}
