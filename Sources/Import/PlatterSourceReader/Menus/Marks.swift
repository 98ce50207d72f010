/// The places in the app's files where the words of a given set occur.
struct WordPlaces {
  /// The byte offsets of the occurrences in each file, in ascending order.
  private(set) var offsets: [SourceFile: [Int]]

  init(of words: some Sequence<String>, in project: Project) {
    offsets = project.occurrences(of: words)
  }

  func occur(in span: Span) -> Bool {
    guard let all = offsets[span.file] else { return false }
    let index = all.firstIndex(after: span.range.lowerBound - 1)
    return index < all.count && all[index] < span.range.upperBound
  }

  mutating func add(_ other: WordPlaces) {
    offsets.merge(other.offsets) { own, added in (own + added).sorted() }
  }
}

/// The places at which the app's code mentions a menu, by a word such as `contextMenu`. Each place
/// is called a mark. To save time, the source reader starts only from the functions and properties
/// that contain a mark.
struct Marks {
  /// The names of the calls that make a menu, fill one, or say how it opens.
  private static let words = Vocabulary.menuMakers.union([
    "NSMenuItem", "addItem", "insertItem", "addItems", "removeAllItems", "menuNeedsUpdate",
    "UIContextMenuConfiguration", "UIMenuItem", "additionalOverflowItems", "secondaryAction",
    "ToolbarItemGroup",
    "menuOrder", "preferredMenuElementOrder",
  ])

  private(set) var places: WordPlaces
  /// The app's menu wrappers, by the name that callers use. A menu wrapper is a helper that makes a
  /// menu of the rows that it is given, such as `makeMenu(rows)`. Its name is a mark too.
  private(set) var menuWrappers: [String: [Member]] = [:]

  init(_ project: Project) { places = WordPlaces(of: Self.words, in: project) }

  func mentionMenu(in span: Span) -> Bool { places.occur(in: span) }

  func isMenuWrapper(_ member: Member) -> Bool {
    guard let name = Self.callersName(for: member) else { return false }
    return menuWrappers[name]?.contains { $0 === member } ?? false
  }

  /// Records helpers as wrappers, and returns the places where their names occur.
  mutating func addMenuWrappers(_ helpers: [Member], in project: Project) -> WordPlaces {
    var names: Set<String> = []
    for helper in helpers {
      guard let name = Self.callersName(for: helper) else { continue }
      menuWrappers[name, default: []].append(helper)
      names.insert(name)
    }

    let found = WordPlaces(of: names, in: project)
    places.add(found)
    return found
  }

  /// The name that callers write to pass a member its inputs. For a function it is the function's
  /// own name. For an initializer or a view's body it is the type's.
  private static func callersName(for member: Member) -> String? {
    let parameters = member.function?.parameters ?? []
    let takesArguments = !parameters.isEmpty
    let isCalledByName = takesArguments && member.name != "init" && member.name != "body"
    return isCalledByName ? member.name : member.parent?.name.lastComponent
  }
}
