/// One thing that a review has to say about a menu, such as "“Delete” is now disabled".
struct Remark: Sendable {
  enum Kind: Sendable, Equatable {
    /// Any change that is not an addition, a retitling or a rewording.
    case change
    /// The row is new.
    case addition
    /// The row's title has changed in the menu's first language, which the review uses to name
    /// rows.
    case retitling
    /// The row's title has changed in one of the other languages.
    case rewording(newTitle: String)

    /// The row's title has no translation.
    case untranslated
    /// The row's title no longer fits.
    case truncated
    /// Any other lint finding that is new since the base commit.
    case finding
  }

  let kind: Kind
  let sentence: Sentence
  /// The row that the remark is about, as an index into `RowChanges.pairs`.
  var row: Int?
  /// The name by which the review calls that row.
  var rowName = ""

  static func untranslated(row: Int, name: String) -> Remark {
    Remark(
      kind: .untranslated, sentence: "\(quoting: name) is untranslated", row: row, rowName: name)
  }

  var isFinding: Bool {
    switch kind {
    case .untranslated, .truncated, .finding: true
    case .change, .addition, .retitling, .rewording: false
    }
  }
}
