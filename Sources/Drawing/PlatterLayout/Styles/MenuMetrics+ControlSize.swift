import PlatterCore

extension MenuMetrics {
  /// The size of the titles in the menu of a small button, in points.
  private static let smallTextSize = 11.0
  /// A small menu's rows are this many points shorter, and its side insets this much narrower.
  private static let smallSaving = 2.0

  /// A Mac's menu as a small button shows it. The text, the rows and the insets were measured on
  /// macOS 26. The other lengths are taken to shrink with the text.
  var atSmallControlSize: MenuMetrics {
    let scale = Self.smallTextSize / textSize
    let saving = Self.smallSaving
    var menu = self

    menu.textSize = Self.smallTextSize
    menu.lineHeight -= saving
    menu.rowHeight -= saving
    menu.baseline -= saving
    menu.header.size -= 1
    menu.header.height -= saving
    menu.header.baseline -= saving
    menu.subtitle.size -= 1

    menu.cornerRadius *= scale
    menu.highlightRadius *= scale
    menu.trailingInset -= saving
    menu.breakInset? -= saving
    menu.header.inset? -= saving

    menu.plain.text -= saving
    menu.withChecks.scale(by: scale)
    menu.withIcons?.plain.scale(by: scale)
    menu.withIcons?.checked.scale(by: scale)
    menu.withIcons?.widestFittingInk? *= scale
    menu.trailingChevron?.room *= scale
    menu.trailingChevron?.center *= scale

    menu.iconSize *= scale
    menu.check.scale(by: scale)
    menu.chevron.scale(by: scale)
    menu.shortcuts?.scale(by: scale)
    return menu
  }
}

extension MenuMetrics.Columns {
  fileprivate mutating func scale(by factor: Double) {
    text *= factor
    check *= factor
    icon *= factor
  }
}

extension MenuMetrics.IndicatorSize {
  fileprivate mutating func scale(by factor: Double) {
    size = size * factor
    pen *= factor
  }
}

extension MenuMetrics.Shortcuts {
  fileprivate mutating func scale(by factor: Double) {
    gap *= factor
    modifierPitch *= factor
    keyWidth *= factor
    signWidth *= factor
    globeSize *= factor
  }
}
