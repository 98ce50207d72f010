import PlatterAssets
import Testing

@Suite struct IconSearchTests {
  @Test(arguments: [
    ("copy", "doc.on.doc"), ("Rename…", "pencil"), ("Rename...", "pencil"), ("settings", "gear"),
    ("edit", "pencil"), ("delete", "trash"), ("favourites", "star"),
    ("sharing", "square.and.arrow.up"),
    ("Mark as Unread", "envelope.badge"), ("log out", "rectangle.portrait.and.arrow.right"),
    ("dupl", "plus.square.on.square"), ("delete photo", "trash"),
  ])
  func aWordFindsItsUsualIconFirst(word: String, icon: String) {
    #expect(IconSearch.names(matching: word).first == icon)
  }

  @Test(arguments: [
    ("arrow up", "arrow.up"), ("person.badge.plus", "person.badge.plus"), ("bold", "bold"),
    ("photo.fill", "photo.fill"), ("bi:trash", "bi:trash"), ("glass", "hourglass"),
  ])
  func aNameFindsItselfFirst(word: String, icon: String) {
    #expect(IconSearch.names(matching: word).first == icon)
  }

  @Test func aKnownWordIsNotFoundInsideAnother() {
    #expect(!IconSearch.names(matching: "edit").contains("creditcard"))
  }

  @Test func ownIconsComeFirst() {
    let found = IconSearch.names(matching: "copy", own: ["logo", "copy-link"])
    #expect(found.prefix(2) == ["copy-link", "doc.on.doc"])
  }

  @Test func noNameIsFoundTwice() {
    let found = IconSearch.names(matching: "star")
    #expect(found.count == Set(found).count)
  }

  @Test(arguments: [
    ("Delete Photo", "trash"), ("Share Photo Library", "square.and.arrow.up"),
    ("Reply All", "arrowshape.turn.up.left.2"), ("Add to Favorites", "star"),
    ("Remove Song from Favorites", "star.slash"), ("Show Comments", "bubble.left"),
    ("Add Widget", "plus"), ("Open in New Tab", "plus.square.on.square"), ("News", "newspaper"),
    ("Categories", "tag"), ("Risotto", nil), ("", nil), ("…", nil),
  ])
  func aTitleHasTheIconOfItsAction(title: String, icon: String?) {
    #expect(IconSearch.meaning(ofTitle: title)?.icon == icon)
  }

  @Test(arguments: [
    ("Delete", true), ("Permanently Delete…", true), ("Move to Trash", true), ("Block Ada", true),
    ("Sign Out", true), ("Copy", false), ("Blocked Users", false), ("Undo Delete", false),
    ("Remove from Favorites", false), ("Block Quote", false), ("Report a Bug", false),
    ("Recently Deleted", false), ("Show Reports", false),
  ])
  func onlyACommandThatLosesSomethingIsDestructive(title: String, isDestructive: Bool) {
    #expect(IconSearch.meaning(ofTitle: title)?.isDestructive == isDestructive)
  }

  @Test(arguments: [
    ("copy", "'doc.on.doc' or 'square.on.square'"), ("Settings", "'gear' or 'gearshape'"),
    ("ic_share_24", "'square.and.arrow.up'"), ("trash.fil", "'trash.fill' or 'trash'"),
    ("Trash", "'trash' or 'trash.fill'"),
  ])
  func anUnknownNameIsAnsweredByMeaningOrSpelling(name: String, offered: String) {
    let hint = IconSearch.suggestion(for: name, among: ["trash", "trash.fill", "copyright"])
    #expect(hint == "did you mean \(offered)?")
  }

  @Test func everyMeaningNamesListedIcons() {
    let icons = Set(Meaning.all.flatMap(\.icons))
    #expect(icons.subtracting(IconNames.builtIn) == [])
  }

  /// This fails for a phrase that is listed twice, or that holds a filler word.
  @Test func everyPhraseFindsItsOwnIcon() {
    for meaning in Meaning.all {
      #expect(
        IconSearch.meaning(ofTitle: meaning.phrase)?.icon == meaning.icon, "\(meaning.phrase)")
    }
  }
}
