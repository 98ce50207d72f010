/// The declarations of one of an app's files, in Swift or Objective-C.
struct Outline {
  /// Types and extensions, nested ones too.
  var types: [TypeDeclaration] = []
  var globals: [String: [Member]] = [:]
  /// Every function and property, in order.
  var members: [Member] = []
  /// The first place at which the file does not parse.
  var syntaxError: Span?

  /// Lets code find a member by its name: in its type, or among the globals if it has none.
  mutating func declare(_ member: Member, in parent: TypeDeclaration?) {
    member.parent = parent
    if let parent {
      parent.members[member.name, default: []].append(member)
    } else {
      globals[member.name, default: []].append(member)
    }
  }
}
