import PlatterCore
import PlatterFiles

/// Arranges the pictures of a contact sheet in sections, rows and columns, and gives each a
/// caption. Pictures are referred to by their index in `entries`. An axis is something that varies
/// among a scene's pictures (its variants), such as the locale.
struct SheetTable: Sendable {
  /// Nil leaves a place empty.
  typealias Row = [Int?]

  struct Section: Sendable {
    enum Arrangement {
      /// The pictures fill one row after another, so the rows may be cut to any length.
      case flowing
      /// Each column is one value of an axis.
      case axisColumns
      /// One row of rival proposals for a menu, each under its name.
      case proposals
    }

    var heading: String?
    /// The note that its pictures share.
    var note: String?
    /// All rows have the same length.
    var rows: [Row]
    var arrangement = Arrangement.flowing

    var columns: Int { rows.first?.count ?? 0 }
    /// Its pictures in reading order.
    var members: [Int] { rows.joined().compactMap { $0 } }
  }

  /// The aspect ratio that a block of pictures aims for. It suits a monitor.
  private static let idealShape = 1.6
  /// The weight of empty cells in a grid's cost, relative to its distance from the ideal shape.
  private static let emptinessCost = 2.0

  private(set) var sections: [Section] = []
  /// One for each entry.
  private(set) var captions: [String] = []
  /// Set when the sheet compares proposals.
  let deck: Deck?
  let entries: [SheetEntry]

  /// `axis` is the one whose values are to be the columns.
  init(_ entries: [SheetEntry], columns axis: Axis?, deck: Deck?) {
    self.entries = entries
    self.deck = deck

    if let deck {
      captions = entries.map(\.nameAndVariant)
      sections = deck.slides.map { slide in Self.section(for: slide, of: deck) }
    } else {
      addSections(across: axis)
    }
  }

  /// The pictures in rows of one length, with the last row filled up by empty places.
  static func rows(of members: [Int], columns: Int) -> [Row] {
    stride(from: 0, to: members.count, by: columns).map { start in
      (start..<start + columns).map { place in place < members.count ? members[place] : nil }
    }
  }

  /// Fails for an axis that no scene has variants of.
  static func check(columns axis: Axis?, of entries: [SheetEntry]) throws(Failure) {
    guard let axis else { return }

    let usedAxes = Axis.allCases.filter { candidate in
      entries.contains { $0.value(of: candidate) != nil }
    }
    if usedAxes.contains(axis) { return }

    var hint = "list some under 'variants' or with a flag"
    if !usedAxes.isEmpty {
      hint += ", or choose " + usedAxes.map(\.rawValue).joined(separator: " or ")
    }
    throw Failure("no scene has variants of '\(axis.rawValue)' to make columns of", hint: hint)
  }

  private static func section(for slide: Deck.Slide, of deck: Deck) -> Section {
    Section(
      heading: slide.variant.isEmpty ? "Proposals" : slide.variant,
      note: deck.hasDifferences(on: slide) ? Deck.legend : nil,
      rows: [slide.members],
      arrangement: .proposals)
  }

  /// Each scene with variants gets its own section. Consecutive scenes with a single picture share
  /// a section.
  private mutating func addSections(across axis: Axis?) {
    var singles: [Int] = []
    for scene in SheetEntry.indicesByScene(of: entries) {
      if scene.count == 1 {
        // A picture that has no heading over it needs its scene's name in its caption.
        captions.append(entries[scene[0]].nameAndVariant)
        singles += scene
      } else {
        captions += scene.map { index in entries[index].variantWords.joined(separator: ", ") }
        addSection(ofSingles: singles)
        singles = []
        addSection(ofVariants: scene, across: axis)
      }
    }
    addSection(ofSingles: singles)
  }

  private mutating func addSection(ofSingles singles: [Int]) {
    guard !singles.isEmpty else { return }
    sections.append(Section(rows: bestRows(of: singles, lengths: Array(1...singles.count))))
  }

  private mutating func addSection(ofVariants scene: [Int], across axis: Axis?) {
    let first = entries[scene[0]]
    var section = Section(heading: first.name, note: first.note, rows: [])

    if let axis, let rows = grid(of: scene, across: axis) {
      section.rows = rows
      section.arrangement = .axisColumns
    } else {
      section.rows = bestRows(of: scene, lengths: tidyRowLengths(for: scene))
    }
    sections.append(section)
  }

  /// A column for each value of the axis, and a row for each mix of the other axes. Nil if the
  /// pictures cannot be arranged so.
  private func grid(of scene: [Int], across axis: Axis) -> [Row]? {
    var columnOfValue: [String: Int] = [:]
    var rowOfMix: [[String]: Int] = [:]
    // For each row, its pictures by their column.
    var rows: [[Int: Int]] = []

    for index in scene {
      guard let value = entries[index].value(of: axis) else { return nil }
      let column = columnOfValue[value] ?? columnOfValue.count
      columnOfValue[value] = column

      let mix = entries[index].axes.filter { $0.axis != axis }.map(\.value)
      let row = rowOfMix[mix] ?? rowOfMix.count
      rowOfMix[mix] = row
      if row == rows.count { rows.append([:]) }

      // Two documents of a file may share a name and a variant, and neither may hide the other.
      guard rows[row][column] == nil else { return nil }
      rows[row][column] = index
    }

    let columns = 0..<columnOfValue.count
    return rows.map { row in columns.map { column in row[column] } }
  }

  /// The row lengths that keep matching variants in the same column. For two appearances times
  /// three languages, they are six and three.
  private func tidyRowLengths(for scene: [Int]) -> [Int] {
    let valueCounts = entries[scene[0]].axes.map { axis, _ in
      Set(scene.map { entries[$0].value(of: axis) }).count
    }
    let varying = valueCounts.filter { $0 > 1 }
    guard varying.count > 1 else { return Array(1...scene.count) }

    // The last axis changes fastest, so a row holds every mix of the last few.
    return varying.indices.map { first in min(scene.count, varying[first...].reduce(1, *)) }
  }

  /// The pictures in rows of whichever length comes nearest to the ideal shape and leaves the
  /// fewest places empty.
  private func bestRows(of members: [Int], lengths: [Int]) -> [Row] {
    let sizes = members.map { entries[$0].size }
    let totalWidth = sizes.map(\.width).reduce(0, +)
    let totalHeight = sizes.map(\.height).reduce(0, +)
    let pictureShape = totalWidth / totalHeight

    func cost(columns: Int) -> Double {
      let rows = members.count.dividedRoundingUp(by: columns)
      let shape = pictureShape * Double(columns) / Double(rows)
      let emptyShare = 1 - Double(members.count) / Double(rows * columns)
      // With the logarithm, twice too wide is as bad as twice too tall.
      return abs(log(shape / Self.idealShape)) + Self.emptinessCost * emptyShare
    }

    let columns = lengths.min { cost(columns: $0) < cost(columns: $1) }
    return Self.rows(of: members, columns: columns ?? 1)
  }
}

extension Int {
  /// Ceiling division, for a number of at least 1.
  func dividedRoundingUp(by size: Int) -> Int { (self - 1) / size + 1 }
}
