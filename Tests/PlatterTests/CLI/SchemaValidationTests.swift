import Testing

/// The schema, read by an independent validator.
@Suite struct SchemaValidationTests {
  private static let validator = """
    import json, sys, jsonschema, yaml
    schema = json.load(open("schema.json"))
    checker = jsonschema.validators.validator_for(schema)
    checker.check_schema(schema)
    for path in sys.argv[1:]:
        for scene in yaml.safe_load_all(open(path, encoding="utf-8")):
            print("valid" if checker(schema).is_valid(scene) else "invalid " + path)
    """

  private static let sceneWithAliases = """
    source: {view: {systemImage: star, color: blue}}
    reactions: {items: [heart, haha], tail: false}
    menu: {children: [{title: Copy, systemImage: doc.on.doc}]}
    """

  private func verdicts(on files: String) throws -> [String] {
    let workspace = try Workspace([
      "check.py": Self.validator,
      "bad.yaml": "menu: [{titel: Copy}]",
      "aliases.yaml": Self.sceneWithAliases,
    ])
    let result = try workspace.run(
      """
      python=python3; $python -c 'import jsonschema, yaml' 2>/dev/null || python=/usr/bin/python3
      platter schema > schema.json && $python check.py \(files)
      """)
    #expect(result.code == 0, "\(result.errors)")
    return result.lines
  }

  @Test func itAcceptsEveryFileInScenes() throws {
    let found = try verdicts(on: "'\(Studio.repository)'/Scenes/{,*/}*.yaml")
    #expect(found.count > 30)
    #expect(found.filter { $0 != "valid" } == [])
  }

  @Test func itAcceptsTheOtherNamesThatTheReferenceGivesAKey() throws {
    #expect(try verdicts(on: "aliases.yaml") == ["valid"])
  }

  @Test func itRefusesAMistypedKey() throws {
    #expect(try verdicts(on: "bad.yaml") == ["invalid bad.yaml"])
  }
}
