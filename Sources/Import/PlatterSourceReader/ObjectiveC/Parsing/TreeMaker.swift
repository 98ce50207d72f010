/// Shorthand for building the Swift expressions that Objective-C code is rewritten as. All the
/// expressions get the same place in the source.
struct TreeMaker {
  let span: Span

  func make(_ kind: Expression.Kind) -> Expression { Expression(kind, span) }
  func name(_ name: String) -> Expression { make(.name(name)) }
  func number(_ value: Int) -> Expression { make(.number(Double(value))) }
  func string(_ text: String) -> Expression { make(.string([.text(text)])) }
  func not(_ operand: Expression) -> Expression { make(.prefix("!", operand)) }

  /// Without a base it is an implicit member, such as `.destructive`.
  func member(_ name: String, of base: Expression?) -> Expression { make(.member(base, name)) }

  func infix(_ left: Expression, _ sign: String, _ right: Expression) -> Expression {
    make(.infix(sign, left, right))
  }

  /// A call. Any arguments beyond `labels` are unlabeled, like the values of a format string.
  func call(_ callee: Expression, _ arguments: [Expression], labels: [String?] = []) -> Expression {
    let labeled = arguments.enumerated().map { index, argument in
      Labeled(label: index < labels.count ? labels[index] : nil, value: argument)
    }
    return make(.call(callee, labeled))
  }

  /// Reads a property, calls a method, or makes an instance of the class that is the receiver.
  func send(_ name: SwiftName, to receiver: Expression, _ arguments: [Expression]) -> Expression {
    guard let labels = name.labels else { return member(name.base, of: receiver) }

    let makesInstance = name.base == "init" && !receiver.isSelfOrSuper
    let callee = makesInstance ? receiver : member(name.base, of: receiver)
    return call(callee, arguments, labels: labels)
  }

  /// C's `first, second`, which runs both and has the value of the second. In Swift that is
  /// `(first, second).1`.
  func sequence(_ first: Expression, then second: Expression) -> Expression {
    member("1", of: make(.tuple([Labeled(value: first), Labeled(value: second)])))
  }

  /// Rewrites C's `left | right` on options as `[] + left + right`, because the interpreter
  /// represents an option set as a list.
  func options(_ left: Expression, _ right: Expression) -> Expression {
    infix(infix(make(.array([])), "+", left), "+", right)
  }

  func function(returning value: Expression) -> Function {
    Function(span) { [.return(value)] }
  }
}

extension Expression {
  /// Its name, if it is nothing but a name.
  var bareName: String? {
    if case .name(let name) = kind { name } else { nil }
  }

  var isSelfOrSuper: Bool { bareName == "self" || bareName == "super" }

  var isNil: Bool {
    if case .nothing = kind { true } else { false }
  }

  /// The two parts of what `TreeMaker.sequence` makes.
  var sequenceParts: (first: Expression, second: Expression)? {
    guard case .member(let base?, "1") = kind, case .tuple(let parts) = base.kind, parts.count == 2
    else { return nil }
    return (parts[0].value, parts[1].value)
  }
}
