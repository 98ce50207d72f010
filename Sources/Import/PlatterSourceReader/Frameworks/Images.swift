import PlatterAppMenus

/// Recognises the ways in which an app's code names a menu's icon or tints it. This is part of the
/// interpreter that finds the app's menus. An image that only the running app has becomes
/// `.sample`, which is drawn as a placeholder.
struct Images: EvaluatorPart {
  let evaluator: Evaluator

  /// The labels under which an image, or the name of an asset, is passed.
  private static let imageLabels: Set = [
    "image", "named", "resource", "decorative", "asset", "uiImage", "nsImage", "icon",
    "imageLiteralResourceName", "symbolName",
  ]
  /// The members by which a generated asset gives its image.
  private static let assetAccessors: Set = ["image", "swiftUIImage", "name"]

  /// `Image(…)`, `UIImage(…)` or `NSImage(…)`.
  func construct(_ arguments: [Argument]) -> Value {
    guard !arguments.isEmpty else { return .nothing }
    let image = icon(in: arguments, takesUnlabeled: true) ?? .icon(.sample)
    guard let configuration = arguments["withConfiguration"] else { return image }
    return branches.each(image) { image in
      guard case .image(let artwork) = image else { return image }
      return .image(applying(configuration, to: artwork))
    }
  }

  /// Evaluates a name such as `UIImage.leaf`. Xcode generates such a static member for each image
  /// of an asset catalog.
  func staticMember(_ access: Access, of type: NamedType) -> Value? {
    guard Vocabulary.imageTypes.contains(type.name), !access.isCall, !access.name.isCapitalized
    else { return nil }
    return .icon(.generatedName(access.name))
  }

  /// Uses a member of an image. Members such as `resizable()` leave it the same icon, so only those
  /// that change its colour have an effect.
  func member(_ access: Access, of artwork: Artwork) -> Value {
    var changed = artwork
    let first = access.firstValue ?? .nothing
    switch access.name {
    case "withTintColor":
      changed.tint = tints.tint(of: first)
      if let mode = access.arguments?["renderingMode"] {
        changed.keepsTint = mode.caseName == "alwaysOriginal"
      }
    case "foregroundStyle" where RowModifiers.isPalette(access):
      changed.tint = tints.tint(of: first)
      changed.keepsTint = true
    case "withRenderingMode": changed.keepsTint = first.caseName == "alwaysOriginal"
    case "withConfiguration", "applyingSymbolConfiguration", "withSymbolConfiguration":
      changed = applying(first, to: artwork)
    default: break
    }
    return .image(changed)
  }

  /// Applies a symbol configuration. If that gives colours, the icon is drawn in the first of them.
  private func applying(_ configuration: Value, to artwork: Artwork) -> Artwork {
    let arguments = configuration.unknown?.arguments ?? configuration.implicit?.arguments ?? []
    let firstOfPalette = arguments["paletteColors"]?.elements?.first?.value
    guard let color = firstOfPalette ?? arguments["hierarchicalColor"] else { return artwork }
    return Artwork(icon: artwork.icon, tint: tints.tint(of: color), keepsTint: true)
  }

  /// The icon named in the arguments of an image, a label or a button. Returns nil if they name
  /// none.
  func icon(in arguments: [Argument], takesUnlabeled: Bool = false) -> Value? {
    for argument in arguments where argument.value.closure == nil {
      guard let label = argument.label ?? (takesUnlabeled ? "image" : nil) else { continue }
      if label.hasPrefix("system") || label.lowercased().hasSuffix("symbol") {
        return branches.each(argument.value, symbol)
      }
      if Self.imageLabels.contains(label) { return image(argument.value) }
    }
    return nil
  }

  /// Converts a value that is passed as an image. A string is taken for an asset's name.
  func image(_ value: Value) -> Value {
    branches.each(value) { value in
      switch value {
      case .image, .nothing: return value
      case .text:
        guard let name = value.string else { return .icon(.sample) }
        return name.isEmpty ? .nothing : .icon(.asset(name))
      case .implicit(let member):
        if member.name == "none" { return .nothing }
        let typeNames = [settings.platform == .ios ? "UIImage" : "NSImage", "Image"]
        let resolved = types.resolved(value, inAnyOf: typeNames)
        // A static member can name itself, so each round costs a step.
        return resolved.implicit == nil && budget.spend() ? image(resolved) : .icon(.sample)
      case .enumCase(let constant) where constant.type.name == "ImageResource":
        return .icon(.generatedName(constant.name))
      case .unknown(let unknown):
        return .icon(Self.generatedName(in: unknown).map(Entry.Icon.generatedName) ?? .sample)
      default: return .icon(.sample)
      }
    }
  }

  /// The asset's name in a generated path. It is "leaf" for `Asset.Icons.leaf.image`. The name has
  /// to be guessed, because the code that Xcode, SwiftGen, Tuist or R.swift generates is often not
  /// in git.
  private static func generatedName(in unknown: Unknown) -> String? {
    guard let names = unknown.staticPath?.names, let root = names.first else { return nil }
    let isGenerated =
      root.hasSuffix("Asset") || root == "ImageResource" || names.starts(with: ["R", "image"])
    guard isGenerated else { return nil }
    return names.dropFirst().last { !assetAccessors.contains($0) && !$0.hasPrefix("with") }
  }

  // MARK: Symbols

  /// A symbol's name, written out or as a typed constant such as `.arrowUpCircle`.
  private func symbol(_ written: Value) -> Value {
    let resolved = types.resolved(written, inAnyOf: ["String"])
    let value = resolved.string == nil ? written : resolved
    if value.isNothing { return .nothing }
    if let name = value.string { return name.isEmpty ? .nothing : .icon(.symbol(name)) }

    if case .enumCase(let oneCase) = value, oneCase.type.declaration != nil,
      let name = members.rawValue(of: oneCase).string
    {
      return .icon(.symbol(name))
    }
    guard let constant = Self.constantName(of: value) else { return .icon(.sample) }
    return .icon(.symbol(Self.symbolName(ofConstant: constant)))
  }

  /// The name of a typed constant for a symbol. It is "trash" for `.trash`, `.trash.rawValue` and
  /// `SFSymbol.trash`.
  private static func constantName(of value: Value) -> String? {
    if let member = value.implicit, let base = member.base {
      return member.name == "rawValue" ? base.name : nil
    }
    if let path = value.unknown?.staticPath, path.type.hasSuffix("Symbol") {
      return path.members.first
    }
    return value.caseName
  }

  /// The symbol's name that a constant spells. `squareGrid2x2` gives `square.grid.2x2`.
  static func symbolName(ofConstant constant: String) -> String {
    var name = ""
    for character in constant where character != "_" {
      let followsLetter = name.last?.isLetter ?? false
      let isDigitBeforeLast = name.dropLast().last?.isNumber ?? false
      let followsTimesSign = name.last == "x" && isDigitBeforeLast
      let startsNumber = character.isNumber && followsLetter && !followsTimesSign
      if !name.isEmpty, character.isUppercase || startsNumber { name += "." }
      name += character.lowercased()
    }
    return name
  }
}
