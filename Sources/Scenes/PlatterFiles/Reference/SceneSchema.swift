import PlatterCore
import PlatterResources

/// A JSON Schema of scene files, made from the same descriptions by which the files are read.
///
/// The schema uses draft 7, which editors support best. It knows every name that the reference
/// gives a key, but not the looser spellings that Platter also reads, such as `corner_radius`.
package enum SceneSchema {
  /// The keywords of one schema, in order.
  private typealias Keywords = [(key: String, value: JSON)]

  package static var json: String {
    let root = SceneKeys.table.shape
    let definitions = root.definitions.map { name, shape in
      (key: identifier(name), value: schema(shape))
    }

    var document: Keywords = [
      ("$schema", "http://json-schema.org/draft-07/schema#"),
      ("title", "Platter scene"),
    ]
    document += keywords(root)
    document.append(("definitions", .object(definitions)))
    return JSON.object(document).indented() + "\n"
  }

  private static func schema(_ shape: ValueShape) -> JSON { .object(keywords(shape)) }

  private static func keywords(_ shape: ValueShape) -> Keywords {
    switch shape {
    case .string:
      // An editor's YAML parser reads `1.10` as a number and `No` as false, though Platter keeps
      // both as text.
      [("type", strings(["string", "number", "boolean", "null"]))]
    case .pattern(let pattern, _):
      [("type", "string"), ("pattern", .string(pattern))]
    case .boolean:
      [("type", "boolean")]
    case .yes:
      [("const", .bool(true))]
    case .null:
      [("type", "null")]
    case .number(let range):
      [("type", "number")] + bounds(range)
    case .integer(let range):
      [("type", "integer")] + bounds(range)
    case .names(let names):
      [("enum", strings(names))]
    case .list(let element):
      [("type", "array"), ("items", schema(element))]
    case .tuple(let parts):
      [
        ("type", "array"),
        ("items", .array(parts.map { schema($0.shape) })),
        ("minItems", JSON(parts.count)),
        ("maxItems", JSON(parts.count)),
      ]
    case .languages(let value):
      [
        ("type", "object"),
        ("minProperties", JSON(1)),
        ("patternProperties", [LocaleTag.pattern: schema(value)]),
        ("additionalProperties", .bool(false)),
      ]
    case .dictionary(_, let value):
      [("type", "object"), ("additionalProperties", schema(.either([value, .null])))]
    case .record(let keys, let record):
      keywords(ofMappingWith: keys, record)
    case .either:
      [("anyOf", .array(shape.alternatives.map(schema)))]
    case .defined(let name, _):
      [("$ref", .string("#/definitions/" + identifier(name)))]
    case .unlisted(let shape):
      keywords(shape)
    }
  }

  private static func keywords(ofMappingWith keys: [KeyDescription], _ record: ValueShape.Record)
    -> Keywords
  {
    // A layer is a mapping that is merged over a base scene. There, `null` removes a base's value.
    var properties: Keywords = []
    for key in keys {
      let keySchema = property(key, allowsNull: record.isLayer)
      for name in [key.name] + key.aliases {
        properties.append((name, keySchema))
      }
    }

    var keywords: Keywords = [
      ("type", "object"),
      ("properties", .object(properties)),
      ("additionalProperties", .bool(false)),
    ]

    // Keys such as `x` and `y`, or `light` and `dark`, are not required here, as a scene may
    // inherit one of the pair. Nothing marks these keys but their empty `doc`: every other required
    // key has a description.
    let required = keys.filter { key in key.isRequired && !key.doc.isEmpty }
    if !required.isEmpty {
      keywords.append(("required", strings(required.map(\.name))))
    }
    if !record.kinds.isEmpty {
      keywords.append(("oneOf", schemasRequiringEach(of: record.kinds, among: keys)))
    }

    // A key that only some kinds of view take needs one of those kinds beside it.
    var dependencies: Keywords = []
    for key in keys where !key.scope.isEmpty {
      let needsKind: JSON = ["anyOf": schemasRequiringEach(of: key.scope, among: keys)]
      for name in [key.name] + key.aliases {
        dependencies.append((name, needsKind))
      }
    }
    if !dependencies.isEmpty {
      keywords.append(("dependencies", .object(dependencies)))
    }
    if record.allowsExtensions {
      // Allows `$schema`, and any key that starts with `x-`.
      keywords.append(("patternProperties", ["^(x-|\\$schema$)": .bool(true)]))
    }
    return keywords
  }

  private static func property(_ key: KeyDescription, allowsNull: Bool) -> JSON {
    let shape = allowsNull ? .either([key.shape, .null]) : key.shape
    guard !key.doc.isEmpty else { return schema(shape) }

    let description: Keywords = [("description", .string(key.doc))]
    if case .defined = shape {
      // Draft 7 ignores whatever stands beside a reference, so the reference is wrapped.
      return .object(description + [("allOf", .array([schema(shape)]))])
    }
    return .object(description + keywords(shape))
  }

  /// One schema for each of these names and their aliases, which asks only that it is present.
  private static func schemasRequiringEach(of names: [String], among keys: [KeyDescription]) -> JSON
  {
    let namedKeys = keys.filter { key in names.contains(key.name) }
    let spellings: [String] = names + namedKeys.flatMap(\.aliases)
    return .array(spellings.map { name in ["required": strings([name])] })
  }

  private static func bounds(_ range: ClosedRange<Double>) -> Keywords {
    [("minimum", .number(range.lowerBound)), ("maximum", .number(range.upperBound))]
  }

  private static func strings(_ values: [String]) -> JSON { .array(values.map(JSON.string)) }

  private static func identifier(_ name: String) -> String { name.replacingAll(" ", with: "-") }
}
