/// A use of a name in the app's code: either it is read, as in `title`, or it is called with
/// arguments.
struct Access {
  var name: String
  /// The arguments of a call, or nil if the name is only read.
  var arguments: [Argument]?
  /// The expression before the dot. A mutating method, such as `append`, assigns the changed value
  /// to this expression.
  var receiver: Expression?
  /// The source expression of each argument, so that an `inout` argument can be assigned to.
  var sources: [Expression] = []
  /// Whether it stands as a statement, so that its result is not used.
  var isStatement = false
  /// The file that contains the access, which decides which private members are visible. Nil means
  /// the file of the code being run.
  var file: SourceFile?

  init(_ name: String, _ arguments: [Argument]? = nil) {
    self.name = name
    self.arguments = arguments
  }

  /// A call of a function value, whose arguments have no labels.
  init(calledWith values: [Value]) {
    self.init("call", values.map { Argument(value: $0) })
  }

  var isCall: Bool { arguments != nil }
  var firstValue: Value? { arguments?.first?.value }
  var values: [Value] { arguments?.map(\.value) ?? [] }
  var hasLabels: Bool { arguments?.contains { $0.label != nil } ?? false }

  /// If the argument at this index is written as `&target`, returns `target`.
  func inoutTarget(at index: Int) -> Expression? {
    guard sources.indices.contains(index), case .prefix("&", let target) = sources[index].kind
    else { return nil }
    return target
  }
}

typealias Argument = Labeled<Value>

extension [Argument] {
  subscript(label: String) -> Value? { first { $0.label == label }?.value }

  /// The first argument, if it has no label and is not a trailing closure.
  var unlabeled: Value? {
    guard let first, first.label == nil, !first.isTrailing else { return nil }
    return first.value
  }

  var trailing: Value? { first(where: \.isTrailing)?.value }

  /// A key that is the same for equal lists of arguments. It is nil if any argument has no
  /// `Value.identity`.
  var identity: String? {
    let parts = compactMap(\.value.identity)
    guard parts.count == count else { return nil }
    return "(" + parts.joined(separator: ",") + ")"
  }
}
