import PlatterCore
import PlatterResources
import PlatterScene

/// Writes a scene's menu as the code that would make it.
package enum CodeFramework: String, CaseIterable, Sendable {
  case swiftui, uikit, appkit

  /// A whole Swift file.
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

/// The lines of a Swift file as it is written, and what the writers of all three frameworks share.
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

  func noteLack(of what: String) {
    line("// \(framework) has no public API for \(what).")
  }

  /// Comments on what the scene has around its menu.
  func noteAccessories() {
    if !scene.accessories.isEmpty { noteLack(of: "the scene's accessories") }
  }

  // MARK: Names

  /// The conditions as a function's parameters.
  var parameters: [String] { conditionIdentifiers.map { $0 + ": Bool" } }

  /// A new name for a variable, made of some words.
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
    let unseen: [Unicode.GeneralCategory] = [
      .control, .format, .lineSeparator, .paragraphSeparator, .privateUse,
    ]
    let characters = text.unicodeScalars.map { scalar in
      if let escape = escapes[scalar] { return escape }
      guard unseen.contains(scalar.properties.generalCategory) else { return String(scalar) }
      return "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
    }
    return "\"" + characters.joined() + "\""
  }

  /// Whether a text would show as it is if it were a key, in which Markdown and `%` have meanings.
  static func canBeKey(_ text: String) -> Bool {
    !text.unicodeScalars.contains { "%*_`~[]\\&<^".unicodeScalars.contains($0) }
  }

  /// An expression of type `String`.
  static func string(_ text: String) -> String {
    canBeKey(text) && !text.isEmpty ? "String(localized: \(quoted(text)))" : quoted(text)
  }

  /// One option alone, or any other number of them in brackets.
  static func optionSet(_ names: [String]) -> String {
    let options = names.map { "." + $0 }
    return options.count == 1 ? options[0] : "[" + options.joined(separator: ", ") + "]"
  }

  // MARK: Icons

  /// Nil, after a comment, for an icon that code cannot name.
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

  /// The colour of an item's icon, as a value of `Color`, `UIColor` or `NSColor`. Nil if it has
  /// none, and after a comment for one that differs between the frameworks or the appearances.
  func iconColor(of item: MenuItem, type: String) -> String? {
    switch item.iconColor {
    case nil: return nil
    case .system(let color) where color.isHue:
      let name = color.rawValue
      return type == "Color"
        ? "." + name : ".system" + name.prefix(1).uppercased() + name.dropFirst()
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
  /// Whether it is one of the plain colours, which all three frameworks have under one name.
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
  /// The key as a string literal of what it types.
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
