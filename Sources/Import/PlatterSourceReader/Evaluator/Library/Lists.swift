/// Loops over, joins and subscripts collections and ranges, for the interpreter that finds an app's
/// menus.
///
/// Each element has a condition under which it is in its list. A collection that only the running
/// app has is an unknown. It is treated as a list of one element, called a sample, which stands for
/// any number of elements.
struct Lists: EvaluatorPart {
  let evaluator: Evaluator

  /// Copying this many elements takes about as long as evaluating one expression.
  private static let elementsPerStep = 8
  /// On an unknown collection, these members give the same collection back. It keeps its name, and
  /// is still drawn as a sample.
  private static let dataKeepingMembers: Set = [
    "enumerated", "indices", "reversed", "sorted", "filter", "lazy", "prefix", "values",
  ]

  /// The elements to loop over.
  func elements(of sequence: Value) -> [ListElement] {
    sequence.alternatives.flatMap { alternative -> [ListElement] in
      // A nil alternative has no elements. But if nil is the whole value, the sequence could not be
      // worked out, and it gets a sample.
      if alternative.value.isNothing, !sequence.isNothing { return [] }
      return plainElements(of: alternative.value).map {
        branches.restricted($0, to: alternative.when)
      }
    }
  }

  private func plainElements(of sequence: Value) -> [ListElement] {
    switch sequence {
    case .list(let elements): return elements
    case .dictionary(let pairs):
      return pairs.map { pair in
        let key = Argument(label: "key", value: pair.key)
        let value = Argument(label: "value", value: pair.value)
        return make.element(.tuple([key, value]))
      }
    default: return [sample(of: sequence.unknown ?? make.unknown("items"))]
    }
  }

  private func sample(of data: Unknown) -> ListElement {
    var sample = make.derived(from: data, "element")
    sample.words = [Unknown.elementWord]
    sample.isSample = true
    // A caller passes the elements of a parameter such as `rows`, but not those of `post.tags`.
    sample.isInput = data.isInput && data.words.count == 1
    sample.staticPath = nil
    if let type = data.type ?? data.elementType, type.name.name == "Array" {
      sample.elementType = type.argument(0)
    }

    var element = make.element(.unknown(sample), when: truths.whenNotEmpty(data))
    element.repeats = true
    return element
  }

  /// The elements to add when a value is joined to a list. An unknown list becomes a single
  /// element, so that it is reported if it should have held rows.
  func parts(of value: Value) -> [ListElement] {
    value.alternatives.flatMap { alternative -> [ListElement] in
      switch alternative.value {
      case .nothing: return []
      case .list(let elements):
        return elements.map { branches.restricted($0, to: alternative.when) }
      case .unknown(var data):
        data.isSample = true
        var whole = make.element(.unknown(data), when: alternative.when)
        whole.repeats = true
        return [whole]
      default: return [make.element(alternative.value, when: alternative.when)]
      }
    }
  }

  /// Joins a list of lists into one list.
  func flattened(_ groups: [ListElement]) -> Value {
    let elements = groups.flatMap { group in
      parts(of: group.value).map { part in
        var element = branches.restricted(part, to: group.when)
        element.repeats = part.repeats || group.repeats
        return element
      }
    }
    return limited(elements)
  }

  /// The elements as a list, or a failure if there are too many.
  func limited(_ elements: [ListElement]) -> Value {
    guard budget.spend(elements.count / Self.elementsPerStep),
      elements.count <= ReaderLimits.listLength
    else { return tooLong() }
    return .list(elements)
  }

  private func tooLong() -> Value {
    make.failure("it has over \(ReaderLimits.listLength) elements")
  }

  /// The numbers of a range as a list, or an unknown if its bounds are not known.
  func range(from start: Value, to end: Value, isClosed: Bool, stride: Value = .number(1)) -> Value
  {
    guard let low = start.number, let high = end.number, let size = stride.number, size != 0 else {
      return .unknown(end.unknown ?? start.unknown ?? make.unknown("range"))
    }
    let steps = (high - low) / size
    guard abs(steps) <= Double(ReaderLimits.listLength) else { return tooLong() }

    let count = isClosed ? Int(steps.rounded(.down)) + 1 : Int(steps.rounded(.up))
    return limited((0..<max(0, count)).map { make.element(.number(low + Double($0) * size)) })
  }

  // MARK: Subscripts

  func subscripted(_ base: Value, by arguments: [Argument]) -> Value {
    if let path = arguments["keyPath"], case .keyPath = path {
      return calls.call(path, with: [base])
    }
    if base.isNothing { return .nothing }

    return branches.each(arguments.first?.value ?? .nothing) { key in
      if let elements = base.elements, let index = key.integer,
        !elements.contains(where: \.repeats)
      {
        return elements.indices.contains(index) ? elements[index].value : .nothing
      }
      if case .dictionary(let pairs) = base, key.unknown == nil {
        let pair = pairs.first { comparisons.whenEqual($0.key, key) == .always }
        return pair?.value ?? arguments["default"] ?? .nothing
      }

      let data = base.unknown ?? make.unknown(Unknown.elementWord)
      var result = make.derived(from: data, nil, arguments)
      // The result of `record["name"]` is named as `record.name` would be.
      if let name = key.string, !name.isEmpty {
        result.words.append(name.inPascalCase.withoutCapital)
      }
      if !result.isSample, let type = data.type {
        // The last generic argument is an array's element type or a dictionary's value type.
        result.type = type.argument(type.name.arguments.count - 1)
      }
      return .unknown(result)
    }
  }

  // MARK: Free functions, and the members of data

  /// Calls `stride`, `zip` or `type(of:)`. Returns nil for any other function.
  func libraryFunction(_ access: Access) -> Value? {
    guard let arguments = access.arguments else { return nil }
    let values = access.values

    switch (access.name, values.count) {
    case ("stride", 3):
      let isClosed = arguments[1].label == "through"
      return range(from: values[0], to: values[1], isClosed: isClosed, stride: values[2])
    case ("zip", 2) where values.allSatisfy { $0.unknown == nil }:
      let pairs = zip(elements(of: values[0]), elements(of: values[1])).map { first, second in
        let pair = [Argument(value: first.value), Argument(value: second.value)]
        return make.element(.tuple(pair), replacing: first)
      }
      return .list(pairs)
    case ("type", 1): return types.appType(of: values[0]).map(Value.type)
    default: return nil
    }
  }

  /// Uses a collection's member, such as `count`, on an unknown. Returns nil for any other member.
  func member(_ access: Access, ofUnknown data: Unknown) -> Value? {
    switch access.name {
    case "isEmpty": return .bool(logic.not(truths.whenNotEmpty(data)))
    case "count" where !access.isCall:
      var count = make.derived(from: data, "count")
      count.whenPositive = truths.whenNotEmpty(data)
      return .unknown(count)
    case let name where Self.dataKeepingMembers.contains(name):
      var same = data
      // A filtered collection can be empty when the original is not, so it is another value.
      if name == "filter" { same.key = make.derived(from: data, name, access.arguments).key }
      // These give elements of another type.
      if ["enumerated", "indices", "values"].contains(name) { same.type = nil }
      return .unknown(same)
    case "map", "flatMap":
      // An optional has these methods too. Anything else is mapped as a list.
      guard let type = data.type?.name, type.isOptional, type.name != "Array",
        let transform = access.firstValue
      else { fallthrough }
      let present = truths.unwrap(.unknown(data))
      return branches.given(present.when) {
        branches.choose(present.when, calls.call(transform, with: [present.value]), .nothing)
      }
    case "compactMap", "forEach":
      return listMethods.member(access, of: elements(of: .unknown(data)))
    case "append", "insert":
      // Adding to an unknown list matters only if a menu or a row is added.
      guard access.values.contains(where: menuObjects.isMenuPart) else { return nil }
      return listMethods.member(access, of: parts(of: .unknown(data)))
    default: return nil
    }
  }
}
