import PlatterCore
import PlatterScene

/// The names by which people know what a scene file spells as `iphone-17-pro` or `cornerRadius`.
package enum DisplayName {
  /// The labels of keys that need more than having their names split into words.
  private static let keys = [
    "id": "ID", "url": "Address", "if": "Only if", "alt": "Alt text", "style": "Look",
    "locale": "Language", "color": "Colour", "iconColor": "Icon colour",
    "allow": "Ignored findings",
    "presentation": "Opened by", "attachment": "Edge", "location": "Attached to",
    "source": "Pressed", "annotations": "Callouts",
  ]

  /// What one entry of a list is called. An entry of any other list has the list's own label.
  private static let entries = [
    "rows": "Row", "sections": "Section", "messages": "Message", "paragraphs": "Paragraph",
    "items": "Item", "accessories": "Accessory", "annotations": "Callout", "redact": "Area",
    "tabBar": "Tab", "toolbar": "Toolbar button", "leading": "Leading button",
    "trailing": "Trailing button", "timeline": "Step", "responders": "Responder",
    "overrides": "Override",
  ]

  /// The labels of values that need more than having their names split into words.
  private static let values = [
    "true": "Yes", "false": "No", "ltr": "Left to right", "rtl": "Right to left", "pt": "Points",
    "px": "Pixels", "context": "Long press", "pullDown": "Pull-down button",
    "pointer": "Right click",
    "edit": "Selected text", "xSmall": "Extra small", "xLarge": "Extra large",
    "xxLarge": "Extra large 2", "xxxLarge": "Extra large 3", "haha": "Ha ha",
    "source": "Pressed",
  ]

  private static let barKeys = ["navigationBar", "tabBar", "toolbar", "sidebar"]

  /// The parts of a device's name that are not simply capitalised.
  private static let deviceWords = [
    "iphone": "iPhone", "ipad": "iPad", "mini": "mini", "se": "SE", "x": "X", "xs": "XS",
    "xr": "XR",
    "zoomed": "(zoomed)",
  ]

  /// `cornerRadius` gives "Corner radius".
  static func ofKey(_ name: String) -> String { keys[name] ?? plainWords(name) }

  /// `rows` gives "Row".
  static func ofEntry(inList name: String) -> String { entries[name] ?? ofKey(name) }

  /// The part of a scene that a value is in, such as "Menu". A screen's bar is a part of its own.
  static func ofPart(holding path: ValuePath) -> String {
    let bar = barKeys.first { path.contains(.key($0)) }
    let topKey = ValuePath(path.prefix(1)).lastKey
    return ofKey(bar ?? topKey)
  }

  /// A name as a picker offers it: its value, its label, and the heading that it goes under.
  package static func option(_ name: String) -> JSON {
    var label = values[name] ?? plainWords(name)
    var group = ""

    if let style = Style(rawValue: name) {
      group = style.isMac ? "macOS" : "iOS"
      label = "\(group) \(name.drop { !$0.isNumber })"
    } else if let device = Device.named(name), device.name == name {
      label = words(of: device)
      group = String(label.prefix { $0 != " " })
    } else if TextSize(rawValue: name)?.isAccessibilitySize == true {
      group = "Accessibility"
      label = "\(group) \(name.drop { !$0.isNumber })"
    }
    return ["value": .string(name), "label": .string(label), "group": .string(group)]
  }

  private static func words(of device: Device) -> String {
    let words = device.name.split(separator: "-").map { part in
      deviceWords[String(part)] ?? part.prefix(1).uppercased() + part.dropFirst()
    }
    return words.joined(separator: " ")
  }

  /// Splits a name at its capitals and hyphens, and capitalises only the first word.
  private static func plainWords(_ name: String) -> String {
    var words = ""
    for character in name {
      if character.isUppercase, !words.isEmpty { words.append(" ") }
      words += character == "-" ? " " : character.lowercased()
    }
    return words.prefix(1).uppercased() + words.dropFirst()
  }
}
