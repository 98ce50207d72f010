import PlatterCore
import PlatterScene

/// The scenes of one file, compared as rival proposals for one menu. They stand side by side in
/// each variant (such as dark or German), and the rows in which they differ are marked. Pictures
/// are referred to by their index in the list of `SheetEntry` values.
struct Deck: Sendable {
  /// All the proposals in one variant.
  struct Slide: Sendable {
    /// The variant in words, such as "Dark, German". Empty if the scenes have no variants.
    let variant: String
    /// The picture of each proposal, in the order of the file.
    let members: [Int]
  }

  /// What a reader is told about the marks.
  static let legend = "Outlined rows are not the same in every proposal."
  /// More would be too small to compare on one page.
  private static let mostProposals = 6

  let slides: [Slide]
  /// For each picture, the indices of its rows that differ.
  private(set) var differingRows: [Set<Int>]

  /// Nil unless the pictures are those of a few scenes of one file, which have the same variants.
  init?(_ entries: [SheetEntry]) {
    let scenes = SheetEntry.indicesByScene(of: entries)
    guard (2...Self.mostProposals).contains(scenes.count),
      entries.allSatisfy({ $0.file == entries[0].file }),
      !Self.includesSubmenu(names: scenes.map { pictures in entries[pictures[0]].name })
    else { return nil }

    // Scenes may list the same values in another order, so each picture is found by its variant.
    let picturesByVariant = scenes.map { scene in
      Dictionary(grouping: scene) { entries[$0].variantWords }
    }
    var slides: [Slide] = []
    for first in scenes[0] {
      let variant = entries[first].variantWords
      let members = picturesByVariant.flatMap { $0[variant] ?? [] }
      guard members.count == scenes.count else { return nil }
      slides.append(Slide(variant: variant.joined(separator: ", "), members: members))
    }
    guard slides.count * scenes.count == entries.count else { return nil }
    self.slides = slides

    differingRows = Array(repeating: [], count: entries.count)
    for slide in slides {
      let menus = slide.members.map { Self.identities(of: entries[$0].rows) }
      let alike = Self.rowsThatAreAlike(in: menus)
      for (member, rows) in zip(slide.members, menus) {
        differingRows[member] = Set(rows.indices.filter { !alike.contains(rows[$0]) })
      }
    }
  }

  func hasDifferences(on slide: Slide) -> Bool {
    slide.members.contains { !differingRows[$0].isEmpty }
  }

  /// A scene such as `Inbox.share` shows a submenu of `Inbox`, and is no rival to it.
  private static func includesSubmenu(names: [String]) -> Bool {
    names.contains { name in
      names.contains { other in other.hasPrefix(name + ".") }
    }
  }

  // MARK: Comparing rows

  /// All that a reader can see of a row, apart from its place.
  private struct RowIdentity: Hashable {
    let title: String
    let look: MenuOutline.Look
    let iconColor: Color?
    let opensSubmenu: Bool
    let depth: Int
    /// How many equal rows come before it.
    var repetition = 0

    /// `Color` is not `Hashable`, so only the fields that tell most rows apart are hashed.
    func hash(into hasher: inout Hasher) {
      hasher.combine(title)
      hasher.combine(look)
      hasher.combine(repetition)
    }
  }

  private static func identities(of rows: [ShownRow]) -> [RowIdentity] {
    var counts: [RowIdentity: Int] = [:]
    return rows.map { row in
      let first = RowIdentity(
        title: row.title,
        look: MenuOutline.Look(of: row.item),
        iconColor: row.item.iconColor,
        opensSubmenu: row.item.children != nil,
        depth: row.depth)

      var identity = first
      identity.repetition = counts[first, default: 0]
      counts[first] = identity.repetition + 1
      return identity
    }
  }

  /// The rows that every menu has, in the same order. A row that is added pushes the others down,
  /// but does not change their order, so they stay alike.
  private static func rowsThatAreAlike(in menus: [[RowIdentity]]) -> Set<RowIdentity> {
    var alike = menus[0]
    for other in menus.dropFirst() {
      let shared = Set(alike).intersection(other)
      alike = alike.filter(shared.contains)

      // Dropping the rows that the diff removes leaves the longest common subsequence.
      let moves = other.filter(shared.contains).difference(from: alike)
      for case .remove(let offset, _, _) in moves.removals.reversed() {
        alike.remove(at: offset)
      }
    }
    return Set(alike)
  }
}
