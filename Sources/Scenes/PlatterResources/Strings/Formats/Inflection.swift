/// Makes the words of `^[3 photo](inflect: true)` agree with their number. Apple's platforms do
/// this for several languages, with a dictionary for each. Platter has rules for English only.
enum Inflection {
  private typealias Forms = (singular: String, plural: String)

  /// The phrase with its noun and verbs in the singular or the plural, to suit the number in it.
  /// Nil if it has no number, or if the words would have to change and Platter cannot tell how.
  static func agreeing(_ phrase: String, in language: LocaleTag) -> String? {
    // A language without plural forms, such as Japanese, puts the sample numbers 1, 2 and 5 all in
    // the plural category `other`.
    let hasPlurals = ["1", "2", "5"].contains { language.pluralCategory(of: $0) != "other" }
    guard hasPlurals else { return phrase }

    var words = phrase.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    let numbers = words.map { Number($0.replacing(",", with: "")) }
    guard let numberIndex = numbers.firstIndex(where: { $0 != nil }),
      let number = numbers[numberIndex]
    else { return nil }

    // Apps write these phrases in the singular. So in a language whose rules Platter lacks, the
    // phrase is still right if its number takes the singular.
    let isSingular = language.pluralCategory(of: number.decimal) == "one"
    guard language.language == "en" else { return isSingular ? phrase : nil }

    // The noun is the last word before "in", "selected" or the like, as in "3 new photo selected".
    let indicesAfterNumber = words.indices.dropFirst(numberIndex + 1).filter { !words[$0].isEmpty }
    guard let first = indicesAfterNumber.first else { return phrase }
    let restOfNounPhrase = indicesAfterNumber.dropFirst().prefix {
      !endsNounPhrase(words[$0].lowercased())
    }
    let nounIndex = restOfNounPhrase.last ?? first

    for index in indicesAfterNumber where index >= nounIndex {
      let letters = words[index].prefix { $0.isLetter || $0 == "-" }
      let punctuation = words[index].dropFirst(letters.count)
      let form = form(of: letters.lowercased(), isNoun: index == nounIndex, isSingular: isSingular)
      words[index] = cased(form, like: letters) + punctuation
    }
    return words.joined(separator: " ")
  }

  private static func endsNounPhrase(_ word: String) -> Bool {
    // "Selected" is a participle, but "feed" and short words such as "bed" are nouns.
    let isShort = word.count <= 4
    let isParticiple = word.hasSuffix("ed") && !word.hasSuffix("eed") && !isShort
    let isVerb = forms(of: word, in: verbs) != nil
    let startsWithLetter = word.first?.isLetter == true
    return !startsWithLetter || wordsAfterNouns.contains(word) || isParticiple || isVerb
  }

  private static func form(of word: String, isNoun: Bool, isSingular: Bool) -> String {
    if let forms = forms(of: word, in: isNoun ? irregularNouns : verbs) {
      return isSingular ? forms.singular : forms.plural
    }
    guard isNoun else { return word }
    return isSingular ? regularSingular(of: word) : regularPlural(of: word)
  }

  private static func forms(of word: String, in table: [Forms]) -> Forms? {
    table.first { $0.singular == word || $0.plural == word }
  }

  private static func regularPlural(of word: String) -> String {
    let isSingular = regularSingular(of: word) == word
    guard !word.isEmpty, isSingular else { return word }

    if ["s", "x", "z", "ch", "sh"].contains(where: word.hasSuffix) { return word + "es" }
    if word.hasSuffix("y"), let before = word.dropLast().last, !"aeiou".contains(before) {
      return word.dropLast() + "ies"
    }
    return word + "s"
  }

  private static func regularSingular(of word: String) -> String {
    let isPlural = word.hasSuffix("s") && !["ss", "us", "is"].contains(where: word.hasSuffix)
    guard isPlural else { return word }

    if word.hasSuffix("ies") { return word.dropLast(3) + "y" }
    let endsInES = ["sses", "xes", "ches", "shes"].contains(where: word.hasSuffix)
    return String(word.dropLast(endsInES ? 2 : 1))
  }

  /// Gives `form`, which is in lower case, the capitals of the word as it was `written`. A short
  /// word in capitals is taken for an acronym, so "PDF" gives "PDFs", but "PHOTO" gives "PHOTOS".
  private static func cased(_ form: String, like written: Substring) -> String {
    let longestAcronym = 4
    let isAllCapitals = written.count > longestAcronym && written.allSatisfy { !$0.isLowercase }
    if isAllCapitals { return form.uppercased() }

    // The letters that both words start with keep their written case.
    let sharedLetters = zip(form, written.lowercased()).prefix(while: ==).count
    if sharedLetters == 0, written.first?.isUppercase == true {
      return form.prefix(1).uppercased() + form.dropFirst()
    }
    return String(written.prefix(sharedLetters) + form.dropFirst(sharedLetters))
  }

  // MARK: Words

  private static let verbs: [Forms] = [
    ("is", "are"), ("was", "were"), ("has", "have"), ("does", "do"),
  ]

  /// The words that often come straight after a counted noun.
  private static let wordsAfterNouns: Set = [
    "ago", "and", "as", "at", "available", "away", "by", "for", "found", "from", "hidden", "in",
    "into", "later", "left", "of", "on", "or", "per", "remaining", "sent", "shown", "that", "to",
    "total", "will", "with",
  ]

  private static let unchangingNouns = [
    "data", "deer", "fish", "media", "more", "new", "news", "selected", "series", "sheep",
    "species", "unread",
  ]

  /// The nouns for which the regular rules give a wrong singular or plural.
  private static let irregularNouns: [Forms] =
    [
      ("alias", "aliases"), ("analysis", "analyses"), ("axis", "axes"), ("bus", "buses"),
      ("cache", "caches"), ("calorie", "calories"), ("canvas", "canvases"), ("child", "children"),
      ("cookie", "cookies"), ("criterion", "criteria"), ("foot", "feet"), ("half", "halves"),
      ("hero", "heroes"), ("knife", "knives"), ("leaf", "leaves"), ("lens", "lenses"),
      ("life", "lives"), ("loaf", "loaves"), ("man", "men"), ("matrix", "matrices"),
      ("menu", "menus"), ("mouse", "mice"), ("movie", "movies"), ("person", "people"),
      ("pie", "pies"), ("potato", "potatoes"), ("quiz", "quizzes"), ("selfie", "selfies"),
      ("shelf", "shelves"), ("status", "statuses"), ("tomato", "tomatoes"), ("tooth", "teeth"),
      ("vertex", "vertices"), ("woman", "women"),
    ] + unchangingNouns.map { noun in (noun, noun) }
}
