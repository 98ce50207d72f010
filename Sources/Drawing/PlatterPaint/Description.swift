import PlatterCore
import PlatterLayout
import PlatterScene

// A picture's description is written into its file, so it names only what the picture shows.
extension Layout {
  private static let mostSpokenItems = 40
  /// The most characters that are given of one title or callout.
  fileprivate static let longestSpokenText = 200
  /// A title counts as shown when no more than this is cut off each side of its frame, in points.
  /// The blank room above and below its letters is about this deep.
  private static let titleSlack = 3.0

  /// What the open menu shows within `viewport`, for screen readers and alt text.
  func spokenDescription(within viewport: Rect) -> String {
    var sentences = menus.indices.map(sentence(forMenuAt:))
    if menus.isEmpty {
      sentences = [preview == nil ? Self.spokenDescriptionWithoutMenu : "A lifted preview."]
    }

    if showsReactions(within: viewport) {
      sentences.append("A bar of reactions is shown.")
    }
    sentences += scene.annotations.indices.map(sentence(forCalloutAt:))
    return sentences.joined(separator: " ")
  }

  static let spokenDescriptionWithoutMenu = "A screen with no menu."

  private var spokenKind: String {
    switch traits.presentation {
    case .context, .pointer: "A context menu"
    case .pullDown: "A pull-down menu"
    case .edit: "An edit menu"
    }
  }

  private func sentence(forMenuAt index: Int) -> String {
    let items = shownItems(ofMenuAt: index)
    var names = items.prefix(Self.mostSpokenItems).map(\.spoken)
    if items.count > names.count { names.append("\(items.count - names.count) more") }
    let list = names.joined(separator: ", ")

    let header = shownRows(ofMenuAt: index).first { $0.kind == .header }
    if let owner = menus[index].owner {
      // A submenu that covers its item's row repeats that item's title as its header.
      let title = header?.serial == owner ? header?.shownTitle : nil
      let subject = title.map { "Its open submenu, \($0)," } ?? "Its open submenu"
      return "\(subject) has the items: \(list)."
    }

    var subject = spokenKind
    if header?.title == scene.menu.title, let title = header?.shownTitle {
      subject += " titled \(title)"
    }
    return items.isEmpty ? "\(subject)." : "\(subject) with the items: \(list)."
  }

  private func sentence(forCalloutAt index: Int) -> String {
    let annotation = scene.annotations[index]
    let label = annotation.label(at: index)
    let heading = label.number.map { "Callout \($0)" } ?? "Callout"
    let text = label.text ?? spokenName(of: annotation.target.value)
    let words = text.prefix(Self.longestSpokenText)

    let endsASentence = words.last?.unicodeScalars.first?.properties.isSentenceTerminal == true
    return "\(heading): \(words)" + (endsASentence ? "" : ".")
  }

  private func spokenName(of target: Annotation.Target) -> String {
    guard case .named(let name) = target else { return "a region" }

    // The scene may name an item by its whole title. Only the part of the title that shows is
    // given.
    let serial = try? item(named: Located(name, at: nil)).serial
    guard let serial else { return name }
    let row = shownRows.first { $0.serial == serial }
    return row?.shownTitle ?? "an item"
  }

  private func showsReactions(within viewport: Rect) -> Bool {
    guard !showsOnlyMenus else { return false }

    return zip(scene.accessoryIDs, scene.accessories).contains { id, accessory in
      accessory.isTapback && accessories.contains { $0.id == id && $0.frame.overlaps(viewport) }
    }
  }

  private var shownRows: [RowLayout] { menus.indices.flatMap(shownRows(ofMenuAt:)) }

  private func shownItems(ofMenuAt index: Int) -> [RowLayout] {
    shownRows(ofMenuAt: index).filter { $0.item != nil && $0.kind != .header }
  }

  /// The rows whose title is neither scrolled away, nor off the screen, nor under another layer.
  package func shownRows(ofMenuAt index: Int) -> [RowLayout] {
    let menu = menus[index]
    var covers = menus[(index + 1)...].map(\.visibleFrame)
    if !showsOnlyMenus {
      covers += accessories.filter { $0.view.background != nil }.map(\.frame)
    }

    return menu.rows.filter { row in
      // The core is the part of the title, or of the icon, that must be in sight.
      let label = row.text?.frame ?? row.icon?.frame ?? row.frame
      let slack = min(Self.titleSlack, label.width / 4, label.height / 4)
      let core = menu.transform(of: row).apply(label.grown(by: -slack))

      let isInSight = menu.visibleFrame(of: row).intersection(croppedBounds).contains(core)
      return isInSight && !covers.contains(where: core.overlaps)
    }
  }
}

extension PlacedText {
  /// The part of `whole`, the text that was typeset, that is drawn. That is all of it unless it was
  /// truncated.
  func shownPart(of whole: String) -> String {
    isTruncated ? lines.map(\.text).joined(separator: " ") : whole
  }
}

extension RowLayout {
  /// The title up to its ellipsis. A cell that draws only an icon is known by its whole title.
  package var shownTitle: String? {
    guard let title, !title.isEmpty else { return nil }
    return text?.shownPart(of: title) ?? title
  }

  fileprivate var spoken: String {
    var states: [String] = []
    if item?.state == .on { states.append("checked") }
    if item?.state == .mixed { states.append("partly checked") }
    if item?.isDisabled == true { states.append("dimmed") }
    if kind == .submenu { states.append("submenu") }

    let title = shownTitle.map { String($0.prefix(Layout.longestSpokenText)) }
    let name = title ?? item?.id ?? "an icon"
    return states.isEmpty ? name : "\(name) (\(states.joined(separator: ", ")))"
  }
}
