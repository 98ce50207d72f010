/// A keyboard key that a shortcut can refer to by name, such as `escape` or `plus`. These keys type
/// no visible character, or one that is awkward to write in a scene file. Scene files,
/// `platter import` and `platter export` all use this one table.
package struct NamedKey: Sendable {
  /// The symbol that a menu shows for the key. `Shortcut.key` holds the same text.
  package let sign: String
  /// The names that a scene file may use for the key. The first is the usual name.
  package let names: [String]
  /// The characters that stand for the key in AppKit. The first is the usual character.
  package let characters: [String]
  /// The name of the key's constant in SwiftUI's `KeyEquivalent`.
  package var swiftUIName: String?
  /// The name of the key's constant in UIKit's `UIKeyCommand`.
  package var uiKitName: String?

  package static let all = editingKeys + movingKeys + punctuation + functionKeys

  private init(
    _ sign: String, _ names: [String], types characters: [String], swiftUI: String? = nil,
    uiKit: String? = nil
  ) {
    self.sign = sign
    self.names = names
    self.characters = characters
    swiftUIName = swiftUI
    uiKitName = uiKit
  }

  private static let editingKeys = [
    NamedKey(
      "⌫", ["delete", "backspace", "del"], types: ["\u{8}", "\u{7F}"], swiftUI: "delete",
      uiKit: "inputDelete"),
    NamedKey("⌦", ["forwarddelete"], types: ["\u{F728}"], swiftUI: "deleteForward"),
    NamedKey("↩", ["return", "enter"], types: ["\r", "\n", "\u{3}"], swiftUI: "return"),
    NamedKey("⎋", ["escape", "esc"], types: ["\u{1B}"], swiftUI: "escape", uiKit: "inputEscape"),
    NamedKey("⇥", ["tab"], types: ["\t"], swiftUI: "tab"),
    NamedKey("Space", ["space"], types: [" "], swiftUI: "space"),
  ]

  private static let movingKeys = [
    NamedKey("↑", ["up"], types: ["\u{F700}"], swiftUI: "upArrow", uiKit: "inputUpArrow"),
    NamedKey("↓", ["down"], types: ["\u{F701}"], swiftUI: "downArrow", uiKit: "inputDownArrow"),
    NamedKey("←", ["left"], types: ["\u{F702}"], swiftUI: "leftArrow", uiKit: "inputLeftArrow"),
    NamedKey("→", ["right"], types: ["\u{F703}"], swiftUI: "rightArrow", uiKit: "inputRightArrow"),
    NamedKey("↖", ["home"], types: ["\u{F729}"], swiftUI: "home", uiKit: "inputHome"),
    NamedKey("↘", ["end"], types: ["\u{F72B}"], swiftUI: "end", uiKit: "inputEnd"),
    NamedKey("⇞", ["pageup"], types: ["\u{F72C}"], swiftUI: "pageUp", uiKit: "inputPageUp"),
    NamedKey("⇟", ["pagedown"], types: ["\u{F72D}"], swiftUI: "pageDown", uiKit: "inputPageDown"),
  ]

  private static let punctuation = [
    NamedKey("+", ["plus"], types: ["+"]),
    NamedKey("-", ["minus"], types: ["-"]),
    NamedKey(",", ["comma"], types: [","]),
    NamedKey(".", ["period"], types: ["."]),
    NamedKey("/", ["slash"], types: ["/"]),
  ]

  /// AppKit represents F1 by this private-use character. F2, F3 and the rest follow it in order.
  private static let characterOfF1: UInt32 = 0xF704
  private static let lastFunctionKeyOfUIKit: UInt32 = 12

  private static let functionKeys = (1...20).map { (number: UInt32) in
    let character = Unicode.Scalar(characterOfF1 + number - 1).map { [String($0)] } ?? []
    let constant = number <= lastFunctionKeyOfUIKit ? "f\(number)" : nil
    return NamedKey("F\(number)", ["f\(number)"], types: character, uiKit: constant)
  }
}

extension Shortcut {
  /// The table's entry for this shortcut's key. Nil for an ordinary key, such as a letter.
  package var namedKey: NamedKey? { NamedKey.all.first { $0.sign == key } }
}
