/// The methods of arrays and sets, for the interpreter that finds an app's menus.
///
/// Each element has a condition, `when`, under which it is in the list. An element that `repeats`
/// is a sample: it stands for any number of elements that only the running app has. `live` is the
/// condition under which the current code is reached.
struct ListMethods: EvaluatorPart {
  let evaluator: Evaluator

  /// Uses a member of a list. Returns nil for one that the evaluator does not know, or cannot work
  /// out for these elements.
  func member(_ access: Access, of elements: [ListElement]) -> Value? {
    if let changed = mutated(elements, by: access) {
      if let receiver = access.receiver { assignments.assign(changed, to: receiver) }
      return .nothing
    }
    return transformed(elements, by: access) ?? rearranged(elements, by: access)
      ?? answer(to: access, about: elements)
  }

  /// Whether the list's length is known, because no element is conditional or a sample.
  private func isFixed(_ elements: [ListElement]) -> Bool {
    elements.allSatisfy { !$0.repeats && logic.implies(live, $0.when) }
  }

  // MARK: Methods that take a function

  private func transformed(_ elements: [ListElement], by access: Access) -> Value? {
    guard let function = access.firstValue else { return nil }
    switch access.name {
    case "map": return .list(mapped(elements, by: function))
    case "flatMap": return lists.flattened(mapped(elements, by: function))
    case "compactMap": return .list(mapped(elements, by: function).map(unwrapped))
    case "filter": return .list(filtered(elements, by: function))
    case "forEach":
      _ = mapped(elements, by: function)
      return .nothing
    case "reduce" where access.values.count == 2 && !elements.contains(where: \.repeats):
      // `reduce(into:_:)` changes its result in place, which is not interpreted.
      guard access.arguments?.first?.label == nil else { return nil }
      return reduced(elements, from: access.values[0], by: access.values[1])
    default: return nil
    }
  }

  private func mapped(_ elements: [ListElement], by function: Value) -> [ListElement] {
    elements.compactMap { element in
      branches.given(element.when) {
        let result = cursor.visiting(element) { calls.call(function, with: [element.value]) }
        return make.element(result, replacing: element)
      }
    }
  }

  /// Unwraps an element for `compactMap`. An unknown is kept as it is, so that a row that cannot be
  /// read is still reported.
  private func unwrapped(_ element: ListElement) -> ListElement {
    guard element.value.unknown == nil else { return element }
    let present = truths.unwrap(element.value)
    return branches.restricted(make.element(present.value, replacing: element), to: present.when)
  }

  private func filtered(_ elements: [ListElement], by test: Value, keeping: Bool = true)
    -> [ListElement]
  {
    elements.compactMap { element in
      branches.given(element.when) {
        let answer = calls.call(test, with: [element.value])
        let whenPassing = branches.simplified(truths.truth(of: answer))
        return branches.restricted(element, to: keeping ? whenPassing : logic.not(whenPassing))
      }
    }
  }

  private func reduced(_ elements: [ListElement], from start: Value, by combine: Value) -> Value {
    // An element that is absent leaves the sum as it is.
    elements.reduce(start) { sum, next in
      let combined = branches.given(next.when) {
        branches.choose(next.when, calls.call(combine, with: [sum, next.value]), sum)
      }
      return combined ?? sum
    }
  }

  // MARK: Methods that give the same elements in another form

  private func rearranged(_ elements: [ListElement], by access: Access) -> Value? {
    switch (access.name, access.firstValue) {
    case ("lazy", nil): return .list(elements)
    case ("reversed", nil): return .list(reversed(elements))
    case ("sorted", let order): return .list(sorted(elements, by: order))
    case ("union", let other?): return lists.limited(elements + lists.parts(of: other))
    case ("indices", nil):
      return .list(
        elements.enumerated().map { offset, element in
          make.element(index(offset, of: element), replacing: element)
        })
    case ("enumerated", nil):
      return .list(
        elements.enumerated().map { offset, element in
          let position = Argument(label: "offset", value: index(offset, of: element))
          let value = Argument(label: "element", value: element.value)
          return make.element(.tuple([position, value]), replacing: element)
        })
    case ("joined", nil) where !elements.contains { $0.value.title != nil }:
      return lists.flattened(elements)
    case ("joined", let separator) where isFixed(elements):
      let pieces = elements.flatMap { [separator ?? .string(""), $0.value] }
      return strings.concatenate(Array(pieces.dropFirst()))
    default: return slice(of: elements, by: access)
    }
  }

  private func index(_ offset: Int, of element: ListElement) -> Value {
    guard element.repeats else { return .number(Double(offset)) }
    var index = make.unknown("index")
    index.isSample = true
    return .unknown(index)
  }

  private func slice(of elements: [ListElement], by access: Access) -> Value? {
    guard let count = (access.firstValue ?? .number(1)).integer, count >= 0 else { return nil }
    // Unknown data is drawn as one sample element, so a prefix of it looks the same as the whole.
    if access.name == "prefix", count > 0, elements.allSatisfy(\.repeats) { return .list(elements) }

    let slice: ArraySlice<ListElement>
    switch access.name {
    case "dropFirst": slice = elements.dropFirst(count)
    case "dropLast": slice = elements.dropLast(count)
    case "prefix": slice = elements.prefix(count)
    case "suffix": slice = elements.suffix(count)
    default: return nil
    }
    return isFixed(elements) ? .list(Array(slice)) : nil
  }

  /// Reverses the elements, and gives them new serial numbers. The lists of two branches are merged
  /// by matching serial numbers in order, which would go wrong if one list were reversed.
  private func reversed(_ elements: [ListElement]) -> [ListElement] {
    elements.reversed().map { make.element($0.value, replacing: $0) }
  }

  /// Sorts the elements. If their order cannot be worked out, they stay as they are and get a
  /// `sortedAt`, so that the unknown order is reported.
  private func sorted(_ elements: [ListElement], by order: Value?) -> [ListElement] {
    func whenBefore(_ a: Value, _ b: Value) -> Formula {
      guard let order else { return comparisons.whenLess(a, b) }
      return truths.truth(of: calls.call(order, with: [a, b]))
    }

    var isOrderKnown = true
    let result = elements.sorted { a, b in
      guard isOrderKnown else { return false }
      let whenFirst = whenBefore(a.value, b.value)
      isOrderKnown = whenFirst.isConstant
      return whenFirst == .always
    }
    return (isOrderKnown ? result : elements).map { old in
      var element = make.element(old.value, replacing: old)
      if !isOrderKnown { element.sortedAt = cursor.here }
      return element
    }
  }

  // MARK: Questions

  private func answer(to access: Access, about elements: [ListElement]) -> Value? {
    switch (access.name, access.firstValue) {
    case ("isEmpty", nil): return .bool(logic.not(whenNotEmpty(elements)))
    case ("count", nil):
      if isFixed(elements) { return .number(Double(elements.count)) }
      var count = make.unknown("count")
      count.whenPositive = whenNotEmpty(elements)
      return .unknown(count)
    case ("first", let test), ("last", let test):
      let candidates = test.map { filtered(elements, by: $0) } ?? elements
      // `reduce` gives a later candidate precedence over the earlier ones, so the preferred one
      // goes last.
      let ordered = access.name == "last" ? candidates : candidates.reversed()
      return ordered.reduce(Value.nothing) { rest, next in
        branches.choose(next.when, next.value, rest)
      }
    case ("contains", let wanted?):
      if wanted.closure != nil { return .bool(whenNotEmpty(filtered(elements, by: wanted))) }
      let matches = elements.map { logic.and($0.when, comparisons.whenEqual($0.value, wanted)) }
      return .bool(logic.any(matches))
    default: return nil
    }
  }

  private func whenNotEmpty(_ elements: [ListElement]) -> Formula {
    logic.any(elements.map(\.when))
  }

  // MARK: Methods that change the list

  /// The list after a method that changes it in place. Nil for any other method.
  func mutated(_ elements: [ListElement], by access: Access) -> Value? {
    guard let arguments = access.arguments else { return nil }
    switch access.name {
    case "append", "formUnion": return lists.limited(elements + added(by: access))
    case "insert": return inserting(added(by: access), into: elements, at: arguments["at"])
    case "reverse": return .list(reversed(elements))
    case "sort": return .list(sorted(elements, by: access.firstValue))
    case "removeAll":
      guard let test = access.firstValue, test.closure != nil else { return .list([]) }
      return .list(filtered(elements, by: test, keeping: false))
    // A set's `remove(element)`. The element is the first argument, which has no label.
    case "remove" where arguments.unlabeled != nil:
      let rest = elements.map { element in
        let whenRemoved = comparisons.whenEqual(element.value, arguments[0].value)
        return branches.restricted(element, to: logic.not(whenRemoved))
      }
      return .list(rest)
    case "remove", "removeFirst", "removeLast", "popLast", "swapAt", "shuffle":
      // The removed element is not worked out, so a call whose result is used is not interpreted.
      return access.isStatement ? removing(from: elements, by: access) : nil
    default: return nil
    }
  }

  /// The elements that `append`, `insert` or `formUnion` adds. Inside a loop over run-time data,
  /// each of them stands for many.
  private func added(by access: Access) -> [ListElement] {
    let single = access.arguments?.unlabeled
    let several = access.name == "formUnion" ? single : access.arguments?["contentsOf"]

    var added: [ListElement] = []
    if let several {
      added = lists.parts(of: several).map { make.element($0.value, replacing: $0) }
    } else if let single {
      added = [make.element(single)]
    }
    if cursor.sampleDepth > 0 {
      for index in added.indices { added[index].repeats = true }
    }
    return added
  }

  private func inserting(_ added: [ListElement], into elements: [ListElement], at position: Value?)
    -> Value
  {
    guard let position else { return lists.limited(elements + added) }
    if let index = position.integer.map({ max(0, $0) }) {
      return lists.limited(elements.prefix(index) + added + elements.dropFirst(index))
    }

    // The index is not known, so the elements go last and their order is reported.
    var unplaced = added
    for index in unplaced.indices { unplaced[index].sortedAt = cursor.here }
    return lists.limited(elements + unplaced)
  }

  /// Removes the element at a known index. If the index is not known, a failure is appended
  /// instead, so that the menu reports it.
  private func removing(from elements: [ListElement], by access: Access) -> Value {
    let ends = ["removeFirst": 0, "removeLast": elements.count - 1]
    let index = access.values.isEmpty ? ends[access.name] : access.arguments?["at"]?.integer
    guard isFixed(elements), let index else {
      let unread = make.failure("Platter cannot tell which element is meant")
      return .list(elements + [make.element(unread)])
    }

    var rest = elements
    if rest.indices.contains(index) { rest.remove(at: index) }
    return .list(rest)
  }
}
