/// A call that is about to run: the function, its arguments and its scope.
struct Invocation {
  var function: Function
  /// The scope to run in. It already holds `self`, or the variables that a closure captures.
  var scope: Scope
  var access: Access
  /// The name of the result builder that the body is written for.
  var builder: String?
  var result: TypeUse?
  /// How to run the body. If it is nil, the function's declaration decides.
  var mode: CallFrame.Mode?
  var isInitializer = false
}

/// Runs the body of a function in a new call frame, for the interpreter that finds an app's menus.
///
/// Both sides of every branch are run, so several `return`s may be reached, each under its own
/// condition. Their values are joined into one. `live` is the condition under which the current
/// code is reached.
struct FunctionBodies: EvaluatorPart {
  let evaluator: Evaluator

  private static let voidTypes: Set = ["Void", "()", "Optional"]

  func run(_ invocation: Invocation) -> Value {
    if let standIn = resultPastLimit(of: invocation) { return standIn }

    let function = invocation.function
    let arguments = invocation.access.arguments ?? []
    let positions = Overloads.match(arguments, to: function.parameters) ?? []

    let frame = CallFrame(function, mode: Self.mode(of: invocation), parent: cursor.frame)
    frame.isInitializer = invocation.isInitializer
    frame.sampleDepth = cursor.sampleDepth

    let value = inFrame(frame, scope: invocation.scope) {
      for (parameter, indices) in zip(function.parameters, positions) {
        bind(parameter, to: indices.map { arguments[$0].value })
      }
      runStatements(of: invocation, in: frame)
      return result(of: invocation, in: frame)
    }

    // Copy each `inout` parameter back to the caller's variable.
    for (parameter, indices) in zip(function.parameters, positions) {
      guard let target = indices.first.flatMap(invocation.access.inoutTarget) else { continue }
      assignments.assign(invocation.scope[parameter.name]?.value ?? .nothing, to: target)
    }
    return value
  }

  private func inFrame(_ frame: CallFrame, scope: Scope, _ body: () -> Value) -> Value {
    let outerFrame = cursor.frame
    cursor.frame = frame
    defer { cursor.frame = outerFrame }
    return cursor.inScope(scope, body)
  }

  private static func mode(of invocation: Invocation) -> CallFrame.Mode {
    if let mode = invocation.mode { return mode }

    // An explicit `return` turns a result builder off.
    let hasReturn = invocation.function.body.contains { statement in
      if case .return = statement { true } else { false }
    }
    if invocation.builder != nil, !hasReturn { return .builder }

    // Only a closure has an enclosing scope. It can give a result without declaring one.
    let isClosure = invocation.scope.parent != nil
    let givesResult = isClosure || invocation.result != nil
    return givesResult && !invocation.isInitializer ? .result : .effects
  }

  /// The result to use in place of a call that recurses or nests too deeply. It is nil if the call
  /// may be made.
  private func resultPastLimit(of invocation: Invocation) -> Value? {
    let running = cursor.frame.calls(of: invocation.function)
    // `sampleDepth` counts the enclosing loops over run-time data. If such a loop lies between the
    // earlier call and this one, the recursion would never end, because that data always seems to
    // have another element.
    let isEndless = running.first.map { cursor.sampleDepth > $0.sampleDepth } ?? false

    if isEndless || running.count >= ReaderLimits.recursion {
      // Rows that are lost must be reported. Recursion over run-time data only gives more data.
      let returnsRows = invocation.result?.name.holdsRows ?? false
      let givesRows = invocation.builder != nil || returnsRows
      let inputs = invocation.access.values + [invocation.scope.selfValue ?? .nothing]
      let recursesOnData = isEndless || inputs.contains { $0.unknown != nil }
      return recursesOnData && !givesRows ? make.runtimeValue() : make.failure("it calls itself")
    }
    guard cursor.frame.depth >= ReaderLimits.callDepth else { return nil }
    return make.failure("it is over \(ReaderLimits.callDepth) calls deep")
  }

  private func bind(_ parameter: Parameter, to values: [Value]) {
    // `ForEach($items) { $item in` declares `item`.
    let name = String(parameter.name.drop { $0 == "$" })

    if parameter.isVariadic {
      let type = parameter.type.map { TypeName(name: "Array", arguments: [$0]) }
      statements.declare(name, make.list(values), type: type.map(cursor.typeUse))
      return
    }
    let value = values.first ?? parameter.defaultValue.map { expressions.evaluate($0) } ?? .nothing
    if let builder = parameter.builder { value.closure?.builder = builder }
    statements.declare(name, value.namingElement(name), type: parameter.type.map(cursor.typeUse))
  }

  private func runStatements(of invocation: Invocation, in frame: CallFrame) {
    // A body with a single statement, apart from variables, returns that statement's value.
    let body = invocation.function.body
    let statementCount = body.count { statement in
      if case .variable = statement { false } else { true }
    }

    // A `return` sets `live` to never, but the caller goes on, so `live` is put back afterwards.
    let before = live
    statements.run(body, yields: frame.mode == .result && statementCount == 1)
    if invocation.isInitializer {
      frame.results.append(Guarded(invocation.scope.selfValue ?? .nothing, when: live))
    }
    live = before
  }

  private func result(of invocation: Invocation, in frame: CallFrame) -> Value {
    let isBuilt = frame.mode == .builder
    let whole = isBuilt ? built(frame.built, by: invocation.builder) : branches.merge(frame.results)
    let value = branches.simplified(whole)
    guard let type = invocation.result else { return value }

    // If a function must return a value and did not, as when it only traps, its result is unknown.
    let mustGiveValue = !type.name.isOptional && !Self.voidTypes.contains(type.name.name)
    if value.isNothing, mustGiveValue, frame.mode == .result {
      return make.runtimeValue(type: type)
    }
    return types.stored(value, as: type)
  }

  /// Combines the parts of a result builder. A view builder gives one view, and any other builder
  /// is assumed to give a flat list.
  private func built(_ parts: [ListElement], by builder: String?) -> Value {
    guard let builder, builder.hasSuffix("ViewBuilder") else { return lists.flattened(parts) }
    return swiftUI.view("Group", [Argument(value: .list(parts))])
  }
}
