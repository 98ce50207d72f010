import PlatterCore
import PlatterLayout
import PlatterScene
import Testing

@Suite struct EastAsianSpacingTests {
  private func width(_ title: String, locale: String = "ja") throws -> Double {
    let layout = try Studio.layout("locale: \(locale)\nmenu: ['\(title)']")
    return try #require(layout.menus[0].rows[0].text?.frame.width)
  }

  /// How much wider two texts are when joined than when set apart.
  private func gap(_ first: String, _ second: String, locale: String) throws -> Double {
    let apart = try width(first, locale: locale) + width(second, locale: locale)
    return try width(first + second, locale: locale) - apart
  }

  @Test(arguments: [("北", "3", "ja"), ("PDF", "を", "ja"), ("ー", "A", "ja"), ("第", "1", "zh-Hans")])
  func aGapPartsTheScripts(first: String, second: String, locale: String) throws {
    #expect(abs(try gap(first, second, locale: locale) - 2.4) < 0.1)
  }

  @Test(arguments: [("北", "口", "ja"), ("・", "A", "ja"), ("北", "%", "ja"), ("3", "개", "ko")])
  func punctuationAndKoreanGetNoGap(first: String, second: String, locale: String) throws {
    #expect(abs(try gap(first, second, locale: locale)) < 0.1)
  }

  @Test(arguments: [("ja", 2.5), ("zh-Hans", 3)])
  func onlyJapaneseBracketsAreNarrow(locale: String, ems: Double) throws {
    let em = try width("北", locale: locale)
    #expect(abs(try width("（北）", locale: locale) - ems * em) < 0.1)
  }
}
