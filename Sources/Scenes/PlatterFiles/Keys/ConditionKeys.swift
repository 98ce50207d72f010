import PlatterCore
import PlatterScene

// How `if`, `cases` and `samples` are read and written. A condition is a named flag that a menu row
// can depend on, and a case gives a value to each condition. A sample gives the words for a
// placeholder such as `‹user.name›`.

extension Form where Value == [Condition] {
  /// The value of `if`.
  static let conditions = condition.oneOrMore().writingOneAlone().named("condition")

  private static let condition: Form<Condition> = Form<String>.string("`NAME` or `not NAME`")
    .then { written, node, reader in
      let text = trimmed(written)
      let negation = ["not ", "!"].first { prefix in text.lowercased().hasPrefix(prefix) }
      let name = trimmed(String(text.dropFirst(negation?.count ?? 0)))

      let impossibleNames = ["", "not", "true", "false"]
      guard !impossibleNames.contains(name) else {
        return reader.mismatch(
          node, expecting: "a condition's name",
          hint: "write if: isMine or if: not isMine, and give the name a value in 'cases'")
      }
      return Condition(name, isNegated: negation != nil)
    }
    .spelled { condition in (condition.isNegated ? "not " : "") + condition.name }
}

extension Form where Value == [Case] {
  private static let example = "{mine: {isMine: true}, theirs: {isMine: false}}"

  private static let conditionValues = Form<Bool>.flag.byName(
    .string("condition"), label: "condition", under: "cases", example: example)

  static let cases: Form =
    conditionValues
    .byName(.fileName("case"), label: "case", under: "cases", example: example)
    .map { entries in
      entries.map { entry in
        let values = entry.value.map { ($0.name, $0.value) }
        return Case(name: entry.name, values: Dictionary(values) { first, _ in first })
      }
    } back: { cases in
      cases.map { sceneCase in
        let values = sceneCase.values.sorted { $0.key < $1.key }
        return Named(
          name: sceneCase.name, value: values.map { Named(name: $0.key, value: $0.value) })
      }
    }
}

extension Form where Value == [Sample] {
  static let samples: Form = Form<String>.string("words").oneOrMore().writingOneAlone()
    .byName(.string("sample"), label: "sample", under: "samples", example: "{user.name: Robin}")
    .map { entries in
      entries.map { entry in Sample(name: entry.name, values: entry.value) }
    } back: { samples in
      samples.map { sample in Named(name: sample.name, value: sample.values) }
    }
}

/// One entry of a mapping whose keys are the user's own.
private struct Named<Value> {
  var name: String
  var value: Value
}

extension Form {
  /// A mapping from the user's own names to values of this form. When a scene inherits such a
  /// mapping through `extends`, the two are merged name by name, and `null` removes an entry.
  ///
  /// `label`, `owner` and `example` are for messages. `label` is what one entry is called, `owner`
  /// is the scene's key that holds the mapping, and `example` shows how to write the mapping.
  fileprivate func byName(
    _ nameForm: Form<String>,
    label: String,
    under owner: String,
    example: String
  ) -> Form<[Named<Value>]> {
    Form<[Named<Value>]>(.dictionary(label, shape)) { [read] node, reader in
      guard let pairs = node.isEmpty ? [] : node.pairs else {
        return reader.mismatch(node, expecting: "a mapping", hint: "write " + example)
      }
      guard pairs.count <= Limits.listLength else {
        return reader.refuse(
          "'\(owner)' is over the limit of \(Limits.listLength) \(label)s", at: node)
      }

      var seenKeys: [String: SyntaxNode] = [:]
      return pairs.compactMap { pair in
        if let earlierKey = seenKeys.updateValue(pair.key, forKey: pair.name) {
          if !pair.isInherited { reader.reportRepeat(of: earlierKey, at: pair.key) }
          return nil
        }
        guard !pair.value.isNull, let name = nameForm.read(pair.key, reader) else { return nil }
        return read(pair.value, reader).map { Named(name: name, value: $0) }
      }
    }
    .writing { [write] entries in
      let pairs = entries.compactMap { entry in
        write(entry.value).map { (key: entry.name, value: $0) }
      }
      return .object(pairs)
    }
    .merging { [merge] base, top in
      guard var pairs = base.pairs, let topPairs = top.pairs else { return top }
      // `base` is the inherited mapping and `top` is the scene's own. A `base` with more `pairs`
      // than the limit is dropped.
      guard pairs.count <= Limits.listLength else { return top }

      let indexByName = Dictionary(zip(pairs.map(\.name), pairs.indices)) { first, _ in first }
      for topPair in topPairs {
        if let index = indexByName[topPair.name] {
          pairs[index].value = merge(pairs[index].value, topPair.value)
        } else {
          pairs.append(topPair)
        }
      }
      return top.replaced(by: .mapping(pairs))
    }
  }
}
