import PlatterAppMenus

/// A value that the interpreter cannot know while it reads an app's code. Either only the running
/// app has it, such as the user's name, or the code that gives it could not be followed.
struct Unknown {
  /// A chain of static members that the app does not declare, such as `Asset.Icons.leaf`. Their
  /// code is in a framework, in a dependency, or in a generated file.
  struct StaticPath {
    /// The type's full name, such as `Asset.Icons`.
    var type: String
    /// Whether the app declares the type, though not the member.
    var isAppType: Bool
    var members: [String] = []

    /// Each name in it, from the outermost type to the last member.
    var names: [String] { type.split(separator: ".").map(String.init) + members }

    /// For a constant of a framework, its name. It is "on" for `NSControl.StateValue.on`.
    var constantName: String? { !isAppType && members.count == 1 ? members[0] : nil }
  }

  /// Two unknowns with one key are the same value.
  var key: String
  /// The names in the expression that gives the value, such as `post`, `author` and `name`.
  var words: [String]
  var span: Span
  var type: TypeUse?
  /// Whether it is known not to be nil.
  var isPresent = false
  /// If the value is a count, the condition under which it is above zero.
  var whenPositive: Formula?

  /// Whether the value is a sample, or is derived from one. A loop over run-time data runs once,
  /// and the sample stands for all of its elements.
  var isSample = false
  /// The type of a sample. It is kept apart from `type`, which makes the interpreter run every
  /// member that is used. On a sample, only the members that lead to menu rows are run.
  var elementType: TypeUse?
  /// Whether it is an input, such as a parameter, of the function being read. That function's
  /// callers would know its value.
  var isInput = false

  var staticPath: StaticPath?
  /// If an initializer of a type from outside the app made the value, this is that type's name.
  var madeAs: String?
  /// The arguments of that initializer, or of the call in the static path.
  var arguments: [Argument] = []
  /// The string table key that the value probably stands for. The guess counts only if a table
  /// turns out to have that key.
  var likelyKey: Title.Key?
  /// Why the evaluator could not follow the code that gives the value. It is nil for ordinary data.
  var failure: String?

  /// What an element of data is called until a pattern or a parameter names it.
  static let elementWord = "item"
  /// The most characters in `label`. A longer placeholder could truncate a title that fits with the
  /// real data.
  private static let longestLabel = 16
  private static let singletonNames: Set = ["shared", "current", "default", "standard"]
  /// These say too little to name a condition on their own.
  private static let vagueWords: Set = [
    "id", "count", "value", "rawValue", "type", "kind", "state", "first", "last", "name",
  ]

  /// Whether it is the object whose code is being read.
  var isSelf: Bool { key == "self" }

  /// Whether it is ordinary data of the running app, and neither a failure, a key nor a constant.
  var isPlainData: Bool { failure == nil && likelyKey == nil && !isConstantFromElsewhere }

  /// Whether it is a constant that is declared outside the app's source, such as `Words.copy`. A
  /// path through a singleton, such as `Store.shared.title`, is data.
  var isConstantFromElsewhere: Bool {
    guard let members = staticPath?.members, members.count == 1 else { return false }
    return !Self.singletonNames.contains(members[0])
  }

  /// The placeholder that is drawn for the value, such as "author.name". It is the last two words
  /// if they fit, or else the last word, or else the end of that word.
  var label: String {
    let lastTwo = words.suffix(2).joined(separator: ".")
    guard lastTwo.count > Self.longestLabel, let last = words.last else { return lastTwo }
    guard last.count > Self.longestLabel else { return last }

    // Cut at a capital letter, so that the label starts with a whole word.
    let end = last.suffix(Self.longestLabel).drop { !$0.isUppercase }
    guard let first = end.first else { return String(last.prefix(Self.longestLabel)) }
    return first.lowercased() + end.dropFirst()
  }

  /// The value's name in a condition. A vague word is joined to the word before it, so `post.id`
  /// gives "postId".
  var name: String {
    guard let last = words.last else { return "value" }
    let isVague = Self.vagueWords.contains(last) || last.hasPrefix("contains")
    guard isVague, words.count > 1 else { return last }
    return words[words.count - 2] + last.withCapital
  }

  /// If the value is a menu, this is the key under which the rows added to it are kept. `button`
  /// and `button.menu` have the same key, because adding to a pop-up button adds to its menu.
  var menuKey: String {
    guard key.hasSuffix(".menu"), key != "self.menu" else { return key }
    return String(key.dropLast(".menu".count))
  }
}
