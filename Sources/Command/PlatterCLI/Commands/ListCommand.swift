import PlatterAssets
import PlatterCore
import PlatterFiles
import PlatterScene

struct ListCommand: Command {
  private enum Subject: String, CaseIterable {
    case devices, styles, icons, templates
  }

  private struct Row {
    let name: String
    var description = ""
  }

  let name = "list"
  let summary = "List the devices, styles, icons or templates that can be named"
  let details = """
    Each line starts with a name. With a WORD, only the names that hold it are listed. Icons are \
    also found by the words that menus use, such as 'copy' or 'mark as read', with the most usual \
    icon first.
    """
  let operands = Operands(
    "devices|styles|icons|templates [WORD]", count: 1...2, completion: .cases(of: Subject.self))
  let examples = [
    Example("platter list devices", "Every device, with its size"),
    Example("platter list icons arrow", "The icons with 'arrow' in their names"),
    Example("platter list icons rename", "The icons that menus use for Rename"),
  ]

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let subject = try Subject(parsing: arguments.operands[0], as: "list")
    let word = arguments.operands.dropFirst().first ?? ""

    let matches = Self.rows(of: subject, matching: word)
    if matches.isEmpty {
      let note = Diagnostic(
        .note, "no \(subject.rawValue) match \(Names.quoted(word))",
        hint: Names.suggestion(for: word, in: Self.searchWords(of: subject), limit: 3))
      terminal.report([note])
    } else {
      try terminal.result(Self.table(of: matches))
    }
    return .success
  }

  private static func rows(of subject: Subject, matching word: String) -> [Row] {
    if subject == .icons, !word.isEmpty {
      return IconSearch.names(matching: word).map { Row(name: $0) }
    }
    // `IconNames.place` finds a word in any name, not only an icon's. It ignores case, spaces and
    // punctuation, and gives nil if the name does not contain the word.
    return rows(of: subject).filter { IconNames.place(of: word, in: $0.name) != nil }
  }

  /// The candidates for a "did you mean" hint.
  private static func searchWords(of subject: Subject) -> Set<String> {
    let names = Set(rows(of: subject).map(\.name))
    return subject == .icons ? names.union(Meaning.all.map(\.phrase)) : names
  }

  private static func rows(of subject: Subject) -> [Row] {
    switch subject {
    case .devices: Device.all.map { Row(name: $0.name, description: dimensions(of: $0)) }
    case .styles: Style.allCases.map { Row(name: $0.rawValue, description: $0.summary) }
    case .templates: Template.allCases.map { Row(name: $0.rawValue, description: $0.summary) }
    case .icons: IconNames.builtIn.map { Row(name: $0) }
    }
  }

  /// Such as `393 x 852 pt    @3x  1179 x 2556 px`.
  private static func dimensions(of device: Device) -> String {
    func text(_ size: Size) -> String { "\(size.width.decimal()) x \(size.height.decimal())" }
    let pointsColumnWidth = 16

    let points = "\(text(device.size)) pt".padded(to: pointsColumnWidth)
    let pixels = "\(text(device.size * device.scale)) px"
    return "\(points)@\(device.scale.decimal())x  \(pixels)"
  }

  private static func table(of rows: [Row]) -> String {
    let gap = 2
    let nameWidth = (rows.map(\.name.count).max() ?? 0) + gap

    let lines = rows.map { row in
      row.description.isEmpty ? row.name : row.name.padded(to: nameWidth) + row.description
    }
    return lines.joined(separator: "\n")
  }
}
