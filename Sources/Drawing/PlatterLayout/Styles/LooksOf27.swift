import PlatterScene

extension Look {
  /// No screenshot of macOS 27 was measured, so its lengths and colours are those of macOS 26.
  static func macos27(_ traits: Traits) -> Look {
    var look = macos26(traits)
    look.hidesIcons = true
    return look
  }

  /// Of the menus of iOS 27, Apple's release notes name only an iPad's context menus as hiding
  /// their icons.
  func hidingIconsOnPad(_ traits: Traits) -> Look {
    let isContextMenu = traits.presentation == .context || traits.presentation == .pointer

    var look = self
    look.hidesIcons = traits.device.idiom == .pad && isContextMenu
    return look
  }
}
