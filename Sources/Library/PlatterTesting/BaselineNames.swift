import PlatterCore

/// Names baselines (the stored files that tests compare with) as swift-snapshot-testing does, and
/// keeps two tests from sharing a baseline.
enum BaselineNames {
  /// The first assertion to use a baseline's path: its test's id, and its `named:` argument as it
  /// was typed. The name is nil for a snapshot without one.
  private struct Owner {
    var test: String?
    var name: String?
  }

  /// Keyed by a baseline's path without its extension. A test that numbers its snapshots also owns
  /// their path without the number.
  private static let owners = Locked<[String: Owner]>([:])
  /// How many snapshots without a name each test has taken, keyed by their path without the number.
  private static let counts = Locked<[String: Int]>([:])

  private static let namingHint = "give each snapshot its own 'named:', of letters and digits"

  /// The baseline's file name without its extension: `<test>.<name>`, or `<test>.<n>` for the
  /// test's nth snapshot without a name.
  static func stem(test: String, name: String?, in folder: String) throws(Failure) -> String {
    guard let name else { return try numberedStem(test: test, in: folder) }
    guard !sanitized(name).isEmpty else {
      throw Failure("\(Names.quoted(name)) cannot name a file", hint: namingHint)
    }

    let stem = sanitized(test) + "." + sanitized(name)
    try claim(Paths.join(folder, stem), for: name)
    return stem
  }

  private static func numberedStem(test: String, in folder: String) throws(Failure) -> String {
    guard !RunningTest.isParameterized else {
      throw Failure("the cases of a parameterized test run in no fixed order", hint: namingHint)
    }

    let path = Paths.join(folder, sanitized(test))
    try claim(path, for: nil)

    let number = counts.withLock { counts in
      counts[path, default: 0] += 1
      return counts[path, default: 0]
    }

    // The first snapshot without a name would share its file with a snapshot that is named "1".
    let stem = "\(sanitized(test)).\(number)"
    try claim(Paths.join(folder, stem), for: nil)
    return stem
  }

  /// Throws if another test, or another `name` in the running test, already keeps its snapshots at
  /// `path`. Two names can lead to one path, because `sanitized` drops punctuation.
  private static func claim(_ path: String, for name: String?) throws(Failure) {
    let test = RunningTest.id
    let owner = owners.withLock { owners in
      var owner = owners[path] ?? Owner(test: test, name: name)
      if owner.test == nil { owner.test = test }
      owners[path] = owner
      return owner
    }

    // If the running test is unknown, its id is nil. It might be the owner, so that is not an
    // error.
    if test != nil, owner.test != test {
      throw Failure("another test also keeps its snapshots as '\(path)'", hint: namingHint)
    }
    if owner.name != name {
      throw Failure(
        "\(label(for: owner.name)) and \(label(for: name)) are both kept as '\(path)'",
        hint: namingHint)
    }
  }

  private static func label(for name: String?) -> String {
    guard let name else { return "a snapshot without a name" }
    return Names.quoted(name)
  }

  /// Words joined by hyphens: `menu(for:)` becomes `menu-for`.
  private static func sanitized(_ text: String) -> String {
    text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.joined(separator: "-")
  }
}
