import PlatterCore
import PlatterLayout
import PlatterScene

// Writes a picture's alt text. The text is stored in the image file, so it must not give away
// anything that the picture hides, such as a row that is cropped out or the end of a truncated
// title.
//
// A *callout* is a label with a line to the thing that it names. An *accessory* is a view beside
// the menu, such as a bar of reactions. A row's `serial` is the number that identifies its item,
// and a submenu's `owner` is the serial of the item that opens it.
extension Layout {
  private static let mostSpokenItems = 40
  /// A title or a callout is cut off after this many characters.
  fileprivate static let longestSpokenText = 200
  /// A title still counts as shown if up to this many points are hidden on each side of its frame.
  /// That is about the blank space above and below its letters.
  private static let titleSlack = 3.0

  /// What the open menu shows within `viewport`, for screen readers and alt text.
  func spokenDescription(within viewport: Rect) -> String {
    // A screen reader speaks the whole text in the page's language, and Platter has sentences only
    // in English. Other languages get just the words that are in the picture.
    let isEnglish = scene.locale.prefix(while: \.isLetter).lowercased() == "en"
    return isEnglish ? englishDescription(within: viewport) : shownWords
  }

  // MARK: In any language

  /// The picture's own words: each menu's heading and titles, and then each callout.
  private var shownWords: String {
    let menuWords = menus.indices.map(words(ofMenuAt:))
    let calloutWords = scene.annotations.indices.map(words(ofCalloutAt:))
    return (menuWords + calloutWords).filter { !$0.isEmpty }.map(\.asSentence).joined(
      separator: " ")
  }

  private func words(ofMenuAt index: Int) -> String {
    let items = shownItems(ofMenuAt: index)
    var titles = items.prefix(Self.mostSpokenItems).compactMap(\.titleWithCheckMark)
    if items.count > Self.mostSpokenItems { titles.append("…") }

    let parts = [heading(ofMenuAt: index) ?? "", titles.joined(separator: ", ")]
    return parts.filter { !$0.isEmpty }.joined(separator: ": ")
  }

  private func words(ofCalloutAt index: Int) -> String {
    let annotation = scene.annotations[index]
    let label = annotation.label(at: index)
    guard let text = label.text ?? shownRow(for: annotation.target.value)?.shownTitle else {
      return ""
    }

    let words = String(text.prefix(Self.longestSpokenText))
    return label.number.map { "\($0): \(words)" } ?? words
  }

  // MARK: In English

  private func englishDescription(within viewport: Rect) -> String {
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
    case .menuBar: "A menu of the menu bar"
    }
  }

  private func sentence(forMenuAt index: Int) -> String {
    let items = shownItems(ofMenuAt: index)
    var names = items.prefix(Self.mostSpokenItems).map(\.spoken)
    if items.count > names.count { names.append("\(items.count - names.count) more") }
    let list = names.joined(separator: ", ")

    let title = heading(ofMenuAt: index)
    if menus[index].owner != nil {
      let subject = title.map { "Its open submenu, \($0)," } ?? "Its open submenu"
      return "\(subject) has the items: \(list)."
    }

    let subject = title.map { "\(spokenKind) titled \($0)" } ?? spokenKind
    return items.isEmpty ? "\(subject)." : "\(subject) with the items: \(list)."
  }

  private func sentence(forCalloutAt index: Int) -> String {
    let annotation = scene.annotations[index]
    let label = annotation.label(at: index)
    let heading = label.number.map { "Callout \($0)" } ?? "Callout"
    let text = label.text ?? spokenName(of: annotation.target.value)
    return "\(heading): \(text.prefix(Self.longestSpokenText))".asSentence
  }

  private func spokenName(of target: Annotation.Target) -> String {
    guard case .named(let name) = target else { return "a region" }

    // The scene names an item by its string key or its whole title. The picture may show neither,
    // so the row's visible title is used instead.
    let isItem = (try? item(named: Located(name, at: nil))) != nil
    guard isItem else { return name }
    return shownRow(for: target)?.shownTitle ?? "an item"
  }

  private func showsReactions(within viewport: Rect) -> Bool {
    guard !showsOnlyMenus else { return false }

    func isInViewport(_ id: String) -> Bool {
      accessories.contains { $0.id == id && $0.frame.overlaps(viewport) }
    }
    // "Tapback" is Apple's name for the bar of reactions.
    return zip(scene.accessoryIDs, scene.accessories).contains { id, accessory in
      accessory.isTapback && isInViewport(id)
    }
  }

  // MARK: What is shown

  /// The title of the whole menu or submenu, if it shows. A section's header does not count.
  private func heading(ofMenuAt index: Int) -> String? {
    let header = shownRows(ofMenuAt: index).first { $0.kind == .header }
    if let owner = menus[index].owner {
      // A submenu that covers its item's row repeats that item's title as its header.
      return header?.serial == owner ? header?.shownTitle : nil
    }
    return header?.title == scene.menu.title ? header?.shownTitle : nil
  }

  /// The row that a callout points at. Nil if the target is not a menu item, or is hidden.
  private func shownRow(for target: Annotation.Target) -> RowLayout? {
    guard case .named(let name) = target,
      let serial = try? item(named: Located(name, at: nil)).serial
    else { return nil }
    return menus.indices.flatMap(shownRows(ofMenuAt:)).first { $0.serial == serial }
  }

  private func shownItems(ofMenuAt index: Int) -> [RowLayout] {
    shownRows(ofMenuAt: index).filter { $0.item != nil && $0.kind != .header }
  }

  /// The rows whose titles are visible: not scrolled away, cropped out, or covered by a submenu or
  /// an accessory.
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

extension String {
  /// The text with a full stop, unless it already ends a sentence.
  fileprivate var asSentence: String {
    let isEnded = last?.unicodeScalars.first?.properties.isSentenceTerminal == true
    return isEnded ? self : self + "."
  }
}

extension PlacedText {
  /// The text as it is drawn. `whole` is the text that was typeset, and is returned unchanged
  /// unless it was truncated.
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

  private var spokenTitle: String? {
    shownTitle.map { String($0.prefix(Layout.longestSpokenText)) }
  }

  /// The title, after a ✓ if the item is checked. The symbol needs no translation, because a screen
  /// reader speaks it in the listener's language.
  fileprivate var titleWithCheckMark: String? {
    spokenTitle.map { title in item?.state == .on ? "✓ " + title : title }
  }

  fileprivate var spoken: String {
    var states: [String] = []
    if item?.state == .on { states.append("checked") }
    if item?.state == .mixed { states.append("partly checked") }
    if item?.isDisabled == true { states.append("dimmed") }
    if kind == .submenu { states.append("submenu") }

    let name = spokenTitle ?? item?.id ?? "an icon"
    return states.isEmpty ? name : "\(name) (\(states.joined(separator: ", ")))"
  }
}
