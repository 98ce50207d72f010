import PlatterFiles

/// Gathers a review's remarks (sentences about changes) on every edition of a menu. An edition is
/// the menu in one language, style and so on, and each of those settings is an axis. A remark that
/// several editions share becomes one line, which says where it holds.
struct RemarkList {
  private struct Entry {
    let remark: Remark
    /// The axes of each edition that it came up in.
    var editions: [[Axis: String]] = []
    /// For a rewording, the new title by locale.
    var titles: [String: String] = [:]
  }

  private var entries: [Entry] = []
  /// Where each sentence is in `entries`.
  private var indices: [Sentence: Int] = [:]

  /// A line names up to this many languages. If there are more, it gives only their number.
  private static let mostLanguagesNamed = 3

  var isEmpty: Bool { entries.isEmpty }

  mutating func add(_ remark: Remark, in axes: [Axis: String]) {
    let index = indices[remark.sentence] ?? entries.count
    if index == entries.count { entries.append(Entry(remark: remark)) }
    indices[remark.sentence] = index

    entries[index].editions.append(axes)
    if case .rewording(let title) = remark.kind {
      entries[index].titles[axes[.locale] ?? ""] = title
    }
  }

  /// The lines about changes, followed by those about findings. `all` holds the axes of every
  /// edition of the menu.
  func lines(among all: [[Axis: String]]) -> [Change.Line] {
    // By row name. An entry is taken out once it has been merged into another line.
    var untranslated: [String: Entry] = [:]
    for entry in entries {
      if case .untranslated = entry.remark.kind { untranslated[entry.remark.rowName] = entry }
    }

    var lines: [Change.Line] = []
    for entry in entries where !entry.remark.isFinding {
      let remark = entry.remark
      let sentence: Sentence = "\(remark.sentence)\(Self.scope(of: entry, among: all))"

      switch remark.kind {
      case .rewording where entry.titles.count <= Self.mostLanguagesNamed:
        lines += entry.titles.sorted { $0.key < $1.key }.map { locale, title in
          let language = Axis.locale.words(for: locale)
          return Change.Line(
            "\(quoting: remark.rowName) now reads \(quoting: title) in \(words: language)")
        }
      case .addition, .retitling:
        // A new title and its missing translation are told in one line.
        if let missing = untranslated.removeValue(forKey: remark.rowName) {
          let languages = Self.scope(of: missing, among: all)
          lines.append(Change.Line("\(sentence), and untranslated\(languages)", isFinding: true))
        } else {
          lines.append(Change.Line(sentence))
        }
      default:
        lines.append(Change.Line(sentence))
      }
    }

    for entry in entries where entry.remark.isFinding {
      let remark = entry.remark
      let isAlreadyTold = remark.kind == .untranslated && untranslated[remark.rowName] == nil
      if isAlreadyTold { continue }

      let sentence: Sentence = "\(remark.sentence)\(Self.scope(of: entry, among: all))"
      lines.append(Change.Line(sentence, isFinding: true))
    }
    return lines
  }

  /// Says where a remark holds, such as " in German and French (Dark)". It is empty if the remark
  /// holds in every edition.
  private static func scope(of entry: Entry, among all: [[Axis: String]]) -> Sentence {
    /// The values of an axis for which the remark holds, or nil if it holds for all of them.
    func values(of axis: Axis) -> [String]? {
      let own = Set(entry.editions.compactMap { $0[axis] })
      guard own != Set(all.compactMap { $0[axis] }) else { return nil }
      return own.map(axis.words).sorted()
    }

    var languages = values(of: .locale) ?? []
    // A retitling is always in the first language, so no language is named.
    if case .retitling = entry.remark.kind { languages = [] }

    let others = Axis.apartFromCase.filter { $0 != .locale }.compactMap(values).joined()
    let variants: Sentence = others.isEmpty ? "" : " (\(message: others.joined(separator: ", ")))"
    return "\(words: phrase(for: languages))\(variants)"
  }

  private static func phrase(for languages: [String]) -> String {
    guard let last = languages.last else { return "" }
    guard languages.count <= mostLanguagesNamed else { return " in \(languages.count) languages" }
    guard languages.count > 1 else { return " in " + last }
    return " in \(languages.dropLast().joined(separator: ", ")) and \(last)"
  }
}
