/// A type as C or Objective-C writes it, with its qualifiers.
struct CType {
  var name: String
  /// Generic arguments, or the result of a block.
  var arguments: [CType] = []
  var isPointer = false
  var isStatic = false
  var isConstant = false

  static let blockName = "^"

  private static let integers: Set = [
    "int", "long", "short", "char", "unsigned", "signed", "NSInteger", "NSUInteger", "size_t",
  ]
  private static let swiftNames = [
    "id": "Any", "instancetype": "Self", "BOOL": "Bool", "bool": "Bool", "double": "Double",
    "float": "Float", blockName: "->", "NSString": "String", "NSMutableString": "String",
    "NSArray": "Array", "NSMutableArray": "Array", "NSDictionary": "Dictionary",
    "NSMutableDictionary": "Dictionary", "NSURL": "URL", "NSDate": "Date", "NSData": "Data",
    "NSBundle": "Bundle", "NSIndexPath": "IndexPath",
  ]

  var isVoid: Bool { (name == "void" || name == "IBAction") && !isPointer }
  var isInteger: Bool { Self.integers.contains(name) && !isPointer }
  /// Whether a value of this type can be nil.
  var isObject: Bool { isPointer || ["id", "instancetype", "SEL", Self.blockName].contains(name) }
  /// Whether these tokens must be a type. A lone unknown name might be a variable instead.
  var isSurelyType: Bool { isObject || isVoid || isInteger || Self.swiftNames[name] != nil }

  /// Whether this is a type of object that changes as the app runs, such as a model. Plain values,
  /// such as strings and images, do not count. Nor do the parts of a menu, because the source
  /// reader must follow the code that makes them.
  var canHoldState: Bool {
    let isValue = ["NSString", "NSArray", "NSDictionary", "NSBundle", "UIImage", "NSImage"]
      .contains(name)
    let isMenuPart = name.words.contains { ["Menu", "Action", "Command"].contains($0) }
    return isObject && !isValue && !isMenuPart
  }

  static func swiftName(ofClass name: String) -> String { swiftNames[name] ?? name }

  /// The same type in Swift. It is nil for `void`, and for a type that is inferred.
  var inSwift: TypeName? {
    if isVoid || ["typeof", "auto", "__auto_type"].contains(name) { return nil }

    let swiftName = isInteger ? "Int" : Self.swiftName(ofClass: name)
    var inner = arguments.compactMap(\.inSwift)
    // A block's result may be nil. A generic argument, such as a collection's element, may not.
    if name != Self.blockName {
      for index in inner.indices { inner[index].isOptional = false }
    }

    // `id<Shareable>` becomes the protocol type `Shareable?`.
    if name == "id", let first = inner.first { return TypeName(name: first.name, isOptional: true) }
    return TypeName(name: swiftName, arguments: inner, isOptional: isObject)
  }
}

/// A variable, a parameter or a property: a name with its type.
struct Declarator {
  var name: String
  var type: CType
}

/// Reads types and the names that are declared with them. Which words are types is not known, so
/// their position decides.
extension TokenCursor {
  private static let qualifiers: Set = [
    "const", "static", "extern", "inline", "volatile", "register", "struct", "union", "enum",
    "nullable", "nonnull", "null_unspecified", "oneway", "inout", "IBOutlet", "IBInspectable",
    "_Nullable", "_Nonnull", "_Null_unspecified", "_Nullable_result", "__nullable", "__nonnull",
    "__weak", "__strong", "__block", "__unused", "__kindof", "__unsafe_unretained",
    "__autoreleasing", "__bridge", "__bridge_transfer", "__bridge_retained", "__covariant",
  ]
  /// The starts of the macros with which Apple's headers annotate declarations.
  private static let annotationPrefixes = [
    "NS_", "API_", "UI_", "CF_", "CG_", "IB_", "FOUNDATION_", "UIKIT_", "APPKIT_", "OBJC_",
    "DEPRECATED_", "__attribute", "__deprecated", "IBOutletCollection",
  ]
  private static let enumMacros: Set = ["NS_ENUM", "NS_CLOSED_ENUM", "NS_OPTIONS"]

  var isAtEnumMacro: Bool { word.map(Self.enumMacros.contains) ?? false }

  /// Skips qualifiers and annotations. If one of them is `NS_SWIFT_NAME(…)`, returns the name in
  /// it.
  @discardableResult mutating func skipAnnotations() -> String? {
    var swiftName: String?

    while let word, !isAtEnumMacro {
      if Self.qualifiers.contains(word) {
        advance()
      } else if Self.annotationPrefixes.contains(where: word.hasPrefix) {
        advance()
        // The brackets in `NS_NOESCAPE (^name)(void)` are a block's, and not the macro's.
        guard !isAt("^", ahead: 1), var inside = takeGroup("(") else { continue }
        if word == "NS_SWIFT_NAME" { swiftName = inside.takeText() }
      } else {
        break
      }
    }
    return swiftName
  }

  /// Reads all the remaining tokens, and returns their text without spaces.
  mutating func takeText() -> String {
    let start = index
    advance(by: remaining.count)
    return tokens(from: start).map(\.text).joined()
  }

  /// Reads a type, with its stars. If there is none it returns nil, and the cursor may have moved.
  mutating func takeType(depth: Int = 0) -> CType? {
    let start = index
    skipAnnotations()
    let leading = tokens(from: start)
    guard let name = takeWord(), !name.hasPrefix("@") else { return nil }

    var type = CType(name: name)
    if name.hasPrefix("__typeof") || name == "typeof" {
      type.name = "typeof"
      takeGroup("(")
    }
    // An integer's type can have up to three more words, as in `unsigned long long int`.
    if type.isInteger {
      for _ in 1...3 {
        guard let word, CType(name: word).isInteger else { break }
        advance()
      }
    }

    if take("<") {
      guard let arguments = takeGenericArguments(depth: depth + 1) else { return nil }
      type.arguments = arguments
    }

    let afterName = index
    type.isPointer = takeStars()
    type.isStatic = leading.contains { $0.is("static") }
    type.isConstant = (leading + tokens(from: afterName)).contains { $0.is("const") }
    return type
  }

  private mutating func takeGenericArguments(depth: Int) -> [CType]? {
    guard depth < ObjectiveCLimits.genericDepth else { return nil }

    var arguments: [CType] = []
    repeat {
      guard let argument = takeType(depth: depth) else { return nil }
      arguments.append(takeBlock(returning: argument)?.type ?? argument)
    } while take(",")
    return take(">") ? arguments : nil
  }

  /// Skips the stars of a pointer, and returns whether there were any.
  private mutating func takeStars() -> Bool {
    var hasStars = false
    skipAnnotations()
    while take("*") {
      hasStars = true
      skipAnnotations()
    }
    return hasStars
  }

  /// Reads the name that follows a type. The name can have stars of its own, as `b` has in `T *a,
  /// *b`.
  mutating func takeDeclarator(of base: CType) -> Declarator? {
    var type = base
    if takeStars() { type.isPointer = true }

    var declarator: Declarator
    if let block = takeBlock(returning: type) {
      declarator = block
    } else if let name = takeWord() {
      declarator = Declarator(name: name, type: type)
    } else {
      return nil
    }

    if takeGroup("[") != nil {
      declarator.type.name = "NSArray"
      declarator.type.arguments = [type]
    }
    skipAnnotations()
    return declarator
  }

  /// Reads the `(^name)(parameters)` of a block. The name is empty if none is written.
  mutating func takeBlock(returning result: CType) -> Declarator? {
    var ahead = self
    guard var inside = ahead.takeGroup("("), inside.take("^"), ahead.takeGroup("(") != nil else {
      return nil
    }
    self = ahead

    inside.skipAnnotations()
    let type = CType(name: CType.blockName, arguments: [result], isStatic: result.isStatic)
    return Declarator(name: inside.word ?? "", type: type)
  }

  /// Reads the type in brackets before a method's name or parameter. If none is written, the type
  /// is `id`.
  mutating func takeBracketedType() -> CType {
    guard var inside = takeGroup("("), let type = inside.takeType() else {
      return CType(name: "id")
    }
    return inside.takeBlock(returning: type)?.type ?? type
  }

  /// The parameters of a function or a block, from a cursor over the inside of their brackets.
  var parameters: [Declarator] {
    var rest = self
    var all: [Declarator] = []

    while let type = rest.takeType() {
      let named = rest.takeDeclarator(of: type)
      // The list `(void)` means that there are no parameters.
      let isBareVoid = named == nil && type.isVoid
      if !isBareVoid { all.append(named ?? Declarator(name: "_", type: type)) }
      rest.skip(upTo: ",")
      rest.advance()
    }
    return all
  }
}
