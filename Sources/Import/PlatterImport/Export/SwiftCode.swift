import PlatterCore
import PlatterResources
import PlatterScene

/// A framework that a menu can be exported to. The menu comes from a scene, which is the
/// description of a mockup.
package enum CodeFramework: String, CaseIterable, Sendable {
  case swiftui, uikit, appkit

  /// The text of a Swift file that builds the scene's menu.
  package func code(for scene: Scene) -> String {
    let code = SwiftCode(scene, framework: name)
    switch self {
    case .swiftui: SwiftUICode(code: code).write()
    case .uikit: UIKitCode(code: code).write()
    case .appkit: AppKitCode(code: code).write()
    }
    return code.lines.joined(separator: "\n")
  }

  private var name: String {
    switch self {
    case .swiftui: "SwiftUI"
    case .uikit: "UIKit"
    case .appkit: "AppKit"
    }
  }
}

/// Collects the lines of an exported Swift file. It also has the helpers that the writers for all
/// three frameworks share: indentation, variable names, string literals and icons.
final class SwiftCode {
  enum IconSource {
    case symbol(String)
    case asset(String)
  }

  let scene: Scene
  private let framework: String
  private(set) var lines: [String] = []
  /// The Swift names of the scene's conditions, in the order of their first use.
  private(set) var conditionIdentifiers: [String] = []
  private var identifierOfCondition: [String: String] = [:]
  private var depth = 0
  private var takenNames = SwiftCode.reservedNames

  private lazy var assetNames = Set(
    (try? AssetCatalogs(at: scene.assets, files: Disk()).names(of: AssetCatalogs.Kind.icons)) ?? [])

  private static let indentation = "    "
  /// In characters.
  private static let longestIdentifier = 40
  /// Swift's keywords, and the names that the written code uses itself, in lower case.
  private static let reservedNames = Set(
    """
    as associatedtype await break case catch class continue default defer deinit do else enum \
    extension fallthrough false fileprivate for func guard if import in init inout internal is let \
    nil operator private protocol public repeat rethrows return self static struct subscript super \
    switch throw throws true try typealias var where while any some body menu children button \
    configuration suggestedactions
    """.split(separator: " ").map(String.init))

  init(_ scene: Scene, framework: String) {
    self.scene = scene
    self.framework = framework
    nameConditions(in: scene.menu.entries)
  }

  // MARK: Lines

  func line(_ text: String = "") {
    lines.append(text.isEmpty ? "" : String(repeating: Self.indentation, count: depth) + text)
  }

  func block(_ opening: String, closing: String = "}", _ body: () -> Void) {
    line(opening)
    indented(body)
    line(closing)
  }

  func indented(_ body: () -> Void) {
    depth += 1
    body()
    depth -= 1
  }

  /// Wraps what `body` writes in an `if`, when the entry has conditions.
  func whenShown(_ entry: MenuEntry, _ body: () -> Void) {
    guard !entry.conditions.isEmpty else { return body() }
    let tests = entry.conditions.map { condition in
      (condition.isNegated ? "!" : "") + (identifierOfCondition[condition.name] ?? "")
    }
    block("if \(tests.joined(separator: ", ")) {", body)
  }

  /// Writes a comment that says that the framework cannot express a feature of the scene.
  func noteLack(of what: String) {
    line("// \(framework) has no public API for \(what).")
  }

  /// Writes a comment if the scene has accessories, which are views beside the menu, such as a bar
  /// of reactions. They cannot be exported.
  func noteAccessories() {
    if !scene.accessories.isEmpty { noteLack(of: "the scene's accessories") }
  }

  // MARK: Names

  /// The conditions as a function's parameters.
  var parameters: [String] { conditionIdentifiers.map { $0 + ": Bool" } }

  /// Makes an unused variable name in camel case. "Copy Link" with the ending "Item" gives
  /// `copyLinkItem`.
  func identifier(_ text: String, ending: String = "") -> String {
    let words = text.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }
    let joined = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let stem = joined.drop(while: \.isNumber).prefix(Self.longestIdentifier) + ending

    let name = stem.isEmpty ? "condition" : stem.prefix(1).lowercased() + stem.dropFirst()
    return unique(name, among: &takenNames, joinedBy: "")
  }

  private func nameConditions(in entries: [MenuEntry]) {
    for entry in entries {
      for condition in entry.conditions where identifierOfCondition[condition.name] == nil {
        let identifier = identifier(condition.name)
        identifierOfCondition[condition.name] = identifier
        conditionIdentifiers.append(identifier)
      }
      switch entry {
      case .item(let item): nameConditions(in: item.children ?? [])
      case .section(let section): nameConditions(in: section.entries)
      case .divider: break
      }
    }
  }

  // MARK: Texts

  /// A string literal.
  static func quoted(_ text: String) -> String {
    let escapes: [Unicode.Scalar: String] = [
      "\"": "\\\"", "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r",
    ]
    let invisible: [Unicode.GeneralCategory] = [
      .control, .format, .lineSeparator, .paragraphSeparator, .privateUse,
    ]
    let characters = text.unicodeScalars.map { scalar in
      if let escape = escapes[scalar] { return escape }
      guard invisible.contains(scalar.properties.generalCategory) else { return String(scalar) }
      return "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
    }
    return "\"" + characters.joined() + "\""
  }

  /// Whether a text can be written as a localized key and still show unchanged. In a key, `%` and
  /// Markdown's punctuation have special meanings.
  static func canBeKey(_ text: String) -> Bool {
    !text.unicodeScalars.contains { "%*_`~[]\\&<^".unicodeScalars.contains($0) }
  }

  /// An expression of type `String`.
  static func string(_ text: String) -> String {
    canBeKey(text) && !text.isEmpty ? "String(localized: \(quoted(text)))" : quoted(text)
  }

  /// An option set literal, such as `.command` or `[.shift, .command]`.
  static func optionSet(_ names: [String]) -> String {
    let options = names.map { "." + $0 }
    return options.count == 1 ? options[0] : "[" + options.joined(separator: ", ") + "]"
  }

  // MARK: Icons

  /// The symbol or asset to name in the code. If code cannot name the icon, such as an image file,
  /// this writes a comment and returns nil.
  func icon(of item: MenuItem) -> IconSource? {
    if item.selectedIcon != nil {
      line("// The scene gives this item another icon while it is checked.")
    }

    switch item.icon?.kind {
    case .named(let name) where name.hasPrefix(Icon.symbolPrefix):
      return .symbol(String(name.dropFirst(Icon.symbolPrefix.count)))
    case .named(let name) where !name.contains(":"):
      return assetNames.contains(name) ? .asset(name) : .symbol(name)
    case nil: return nil
    default:
      line("// Add this item's icon to an asset catalog, and name it here.")
      return nil
    }
  }

  /// Writes the line with which UIKit or AppKit shows or hides an item's image, if it needs one.
  func setImageVisibility(of item: MenuItem, named name: String, system: String) {
    guard item.iconVisibility != .automatic else { return }

    let setting = "\(name).preferredImageVisibility = .\(item.iconVisibility.rawValue)"
    line("if #available(\(system) 27, *) { \(setting) }")
  }

  /// The colour of an item's icon, as an expression of `type`, which is `Color`, `UIColor` or
  /// `NSColor`. Returns nil if the icon has no colour. If the colour has no simple spelling, such
  /// as a pair for light and dark, this writes a comment and returns nil.
  func iconColor(of item: MenuItem, type: String) -> String? {
    switch item.iconColor {
    case nil: return nil
    case .system(let color) where color.isHue:
      let name = color.rawValue
      if type == "Color" { return "." + name }
      return ".system" + name.prefix(1).uppercased() + name.dropFirst()
    case .fixed(let color):
      let parts = "red: \(color.red), green: \(color.green), blue: \(color.blue)"
      return type == "Color" ? "Color(\(parts))" : "\(type)(\(parts), alpha: 1)"
    case .asset(let name, _):
      let quoted = Self.quoted(name.value)
      return type == "Color" ? "Color(\(quoted))" : "\(type)(named: \(quoted))!"
    case .system, .themed:
      line("// The scene also gives this item's icon a colour.")
      return nil
    }
  }
}

extension SystemColor {
  /// Whether all three frameworks have this colour, as `.red` in SwiftUI and `.systemRed` in the
  /// other two.
  fileprivate var isHue: Bool {
    let hues: [SystemColor] = [
      .red, .orange, .yellow, .green, .mint, .teal, .cyan, .blue, .indigo, .purple, .pink, .brown,
      .gray,
    ]
    return hues.contains(self)
  }
}

extension MenuEntry {
  var conditions: [Condition] {
    switch self {
    case .item(let item): item.conditions
    case .section(let section): section.conditions
    case .divider: []
    }
  }
}

extension Shortcut {
  /// The character that the key types, as a string literal.
  var characterLiteral: String { SwiftCode.quoted(namedKey?.characters.first ?? key.lowercased()) }

  /// The modifiers as an option set, given what the framework calls the Option key.
  func modifierSet(option: String = "option") -> String {
    let names: [Modifier: String] = [
      .control: "control", .option: option, .shift: "shift", .command: "command",
    ]
    return SwiftCode.optionSet(
      Modifier.allCases.filter(modifiers.contains).compactMap { names[$0] })
  }
}
