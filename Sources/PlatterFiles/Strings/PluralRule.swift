/// The plural categories of the Unicode CLDR, for whole numbers.
enum PluralRule {
  /// A number with a fraction is `other`.
  static func category(of number: Double, in locale: LocaleTag) -> String {
    guard let n = Int(exactly: abs(number)) else { return "other" }
    let (ones, tens) = (n % 10, n % 100)
    let endsInOne = ones == 1 && tens != 11
    let endsInFew = (2...4).contains(ones) && !(12...14).contains(tens)
    let isMillions = n > 0 && n % 1_000_000 == 0
    let rules: KeyValuePairs<String, Bool> =
      switch locale.language {
      case "ja", "zh", "yue", "ko", "th", "id", "ms", "my", "km", "lo": [:]
      case "fr": ["one": n <= 1, "many": isMillions]
      case "pt": ["one": n == 1 || n == 0 && locale.region != "PT", "many": isMillions]
      case "es", "it", "ca": ["one": n == 1, "many": isMillions]
      case "hi", "bn", "gu", "kn", "pa", "fa", "am", "hy", "zu", "si", "vi": ["one": n <= 1]
      case "ru", "uk", "be": ["one": endsInOne, "few": endsInFew, "many": true]
      case "pl": ["one": n == 1, "few": endsInFew, "many": true]
      case "hr", "sr", "bs": ["one": endsInOne, "few": endsInFew]
      case "cs", "sk": ["one": n == 1, "few": (2...4).contains(n)]
      case "sl": ["one": tens == 1, "two": tens == 2, "few": tens == 3 || tens == 4]
      case "ro": ["one": n == 1, "few": n == 0 || (1...19).contains(tens)]
      case "lt": ["one": endsInOne, "few": ones >= 2 && !(11...19).contains(tens)]
      case "lv": ["zero": ones == 0 || (11...19).contains(tens), "one": endsInOne]
      case "is", "mk": ["one": endsInOne]
      case "fil": ["one": ![4, 6, 9].contains(ones)]
      case "he": ["one": n == 1, "two": n == 2]
      case "ga":
        ["one": n == 1, "two": n == 2, "few": (3...6).contains(n), "many": (7...10).contains(n)]
      case "cy": ["zero": n == 0, "one": n == 1, "two": n == 2, "few": n == 3, "many": n == 6]
      case "mt":
        [
          "one": n == 1, "two": n == 2, "few": n == 0 || (3...10).contains(tens),
          "many": (11...19).contains(tens),
        ]
      case "ar":
        [
          "zero": n == 0, "one": n == 1, "two": n == 2, "few": (3...10).contains(tens),
          "many": tens >= 11,
        ]
      default: ["one": n == 1]
      }
    return rules.first { $0.value }?.key ?? "other"
  }
}
