/// The names that the app declares, in Objective-C and in Swift. They decide how an Objective-C
/// message is lowered, which means rewritten as Swift would write it.
///
/// The tables are filled once the declarations of all files have been listed. They are not needed
/// earlier, because a method's body is parsed only when it is first run.
final class AppNames {
  private weak var project: Project?

  /// For each selector, the classes that declare it.
  private var owners: [String: Set<String>] = [:]
  /// The selectors of the methods that take nothing and return nothing.
  private var procedures: Set<String> = []
  /// For each class, the properties that have an explicit getter.
  private var getters: [String: Set<String>] = [:]
  /// The type of each property, or nil if classes disagree on what kind of value it is.
  private var propertyTypes: [String: CType?] = [:]
  private var globals: Set<String> = []
  /// A cache for `swiftMember(for:)`.
  private var swiftMembers: [String: SwiftName?] = [:]

  /// The frameworks' properties that are known to be objects, so that `if (item.submenu)` is read
  /// as a test for nil.
  private static let frameworkObjects: Set = ["submenu", "image", "menu", "first", "last"]

  init(project: Project) { self.project = project }

  func add(_ file: ObjectiveCOutline) {
    globals.formUnion(file.outline.globals.keys)

    for method in file.methods {
      owners[method.selector.text, default: []].insert(method.owner)
      guard method.selector.pieces.isEmpty else { continue }

      if method.result.isVoid {
        procedures.insert(method.selector.text)
      } else {
        addProperty(method)
      }
    }
  }

  private func addProperty(_ getter: ObjectiveCOutline.Method) {
    let name = FrameworkNames.property(getter.selector.text)
    if getter.hasBody { getters[getter.owner, default: []].insert(name) }

    let type = getter.result
    guard let earlier = propertyTypes[name] else {
      propertyTypes[name] = type
      return
    }
    let agrees = earlier?.isObject == type.isObject && earlier?.isInteger == type.isInteger
    if !agrees { propertyTypes[name] = .some(nil) }
  }

  // MARK: The app's Objective-C

  /// Whether a message means one of the app's own methods. `className` is set if the receiver is a
  /// class. If that class is Apple's, only the methods that the app's categories add to it count.
  func declares(_ selector: MessageSelector, for className: String?) -> Bool {
    guard let owners = owners[selector.text] else { return false }
    guard let className, ["UI", "NS"].contains(className.words.first) else { return true }
    return owners.contains(CType.swiftName(ofClass: className))
  }

  func isProcedure(_ selector: MessageSelector) -> Bool { procedures.contains(selector.text) }

  /// Whether the app declares a global function or constant of this name.
  func isGlobal(_ name: String) -> Bool { globals.contains(name) }

  func hasGetter(_ property: String, in className: String) -> Bool {
    getters[className]?.contains(property) ?? false
  }

  func type(ofProperty name: String) -> CType? {
    if let declared = propertyTypes[name] { return declared }
    return Self.frameworkObjects.contains(name) ? CType(name: "id") : nil
  }

  // MARK: The app's Swift

  /// The member of the app's Swift that has this selector.
  func swiftMember(for selector: MessageSelector) -> SwiftName? {
    if let known = swiftMembers[selector.text] { return known }

    // The Swift method is named with the selector's first few words, such as `menu` for
    // `menuForItem:`. The longest such name is tried first.
    let words = selector.start.words.prefix(SwiftNaming.mostWords)
    let candidates = words.indices.reversed().map { words[...$0].joined() }
    let members = candidates.lazy.flatMap { name in
      self.swiftOutlines(declaring: name).flatMap(\.members)
    }
    let member = members.first { member in
      let mayMatch = member.customSelector != nil || selector.text.hasPrefix(member.name)
      return mayMatch && member.parent != nil && !member.isPrivate
        && SwiftNaming.selector(of: member) == selector.text
    }

    let name = member.map { member in
      SwiftName(base: member.name, labels: member.isMethod ? member.function?.labels : nil)
    }
    swiftMembers[selector.text] = .some(name)
    return name
  }

  /// The case of a Swift enum that a constant names: `FeedKindPodcast` for `FeedKind.podcast`.
  func swiftCase(_ constant: String) -> FrameworkNames.Constant? {
    guard constant.isCapitalized else { return nil }
    let words = constant.words
    guard words.count <= SwiftNaming.mostWords else { return nil }

    // Try each way to split the words into a type's name and a case's name.
    for split in words.indices.dropFirst() {
      let typeName = words[..<split].joined()
      let caseName = words[split...].joined()
      let types = swiftOutlines(declaring: typeName).flatMap(\.types)

      // `@objc(Name)` gives an enum an alias, which is declared in the same file.
      var swiftName = typeName
      if case .alias(let target)? = types.first(where: { $0.name == typeName })?.kind {
        swiftName = target.name
      }
      let cases = types.first { $0.name == swiftName && $0.kind == .enum }?.cases ?? []
      if let found = cases.first(where: { $0.name.withCapital == caseName }) {
        return FrameworkNames.Constant(type: typeName, name: found.name)
      }
    }
    return nil
  }

  /// The outlines of the Swift files that might both declare a name and expose it to Objective-C.
  private func swiftOutlines(declaring name: String) -> [Outline] {
    guard let project, let declaring = project.index.members[WordIndex.word(name)] else {
      return []
    }

    let files = declaring.intersection(project.index.exposedToObjectiveC)
    return project.outlines(of: files.sorted { $0.path < $1.path })
  }
}
