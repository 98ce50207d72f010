import PlatterCore
import PlatterScene

extension Scene {
  /// The id of the accessory that `reactions` stands for.
  private static let reactionsID = "reactions"

  /// The scene with its `reactions` replaced by an accessory that holds a Tapback bar, the row of
  /// reactions over a message. The bar goes above the source (the thing that was pressed), and the
  /// menu goes below the source. Both line up with the source's side of the screen. A message's
  /// bubble is shown without the usual platter, or rounded panel, behind it.
  func placingReactions(on pressed: SourceLayout?, context: LayoutContext) -> Scene {
    guard let reactions else { return self }
    let side = pressed?.side(in: context) ?? .leading

    var bar = Accessory(View(.tapback(reactions)))
    // If one of the scene's accessories has taken the id already, the bar goes without it.
    bar.id = accessoryIDs.contains(Self.reactionsID) ? nil : Self.reactionsID
    bar.location = .preview
    bar.anchor.attachment = .top
    bar.anchor.alignment = side
    bar.tracksX = true
    bar.tracksY = true
    bar.position = position

    var scene = self
    scene.accessories.append(bar)
    scene.reactions = nil
    if menu.alignment == .auto { scene.menu.alignment = side == .leading ? .leading : .trailing }
    if menu.side == .auto, effectivePresentation == .context { scene.menu.side = .below }

    let isBubble = pressed?.viewBox?.outline != nil
    let hasOwnPlatter =
      source?.path != nil || source?.cornerRadius != nil || source?.background != nil
    // An unmasked source has no platter.
    if isBubble, !hasOwnPlatter { scene.source?.isUnmasked = true }
    return scene
  }
}

extension SourceLayout {
  /// For a bubble in a screenshot, the side that its tail is on. For any other source, the side of
  /// the screen that the source is nearer to.
  fileprivate func side(in context: LayoutContext) -> Alignment {
    // The lean is a signed distance: from the screen's centre to the source's, or from the bubble's
    // centre to its tail.
    var leanToRight = frame.midX - context.screen.midX
    if let tail = cutout?.tail { leanToRight = tail.x - frame.midX }
    let leanToTrailing = context.traits.isRightToLeft ? -leanToRight : leanToRight

    // A centred row counts as leading, even if rounding has moved it by up to a point.
    return leanToTrailing > 1 ? .trailing : .leading
  }
}
