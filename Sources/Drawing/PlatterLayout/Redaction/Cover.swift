import PlatterCore

// Redaction removes private content, and does not only paint over it. Pixels and letters are taken
// out before any later step reads them, so that no blur, preview, sampled colour or vector file can
// hold a trace of them.
//
// `ScreenshotRedaction` does this for a screenshot, and `ViewRedactor` for a screen of views.

/// The rounded bar that shows where something was redacted. It looks like the placeholder that an
/// app shows while it loads.
enum Cover {
  /// In points.
  static let radius = 4.0
  /// A cover reaches this many points past what it hides, so that its round corners hide all of it.
  static let margin = radius * 0.3

  /// The *page* is the background around a cover. A page whose luma, or brightness, is above this
  /// gets a darker cover, and any other page gets a lighter one.
  private static let lightLuma = 0.55
  /// How far the cover's colour is from the page's, toward black or white. It was chosen by eye.
  private static let shade = 0.18

  /// The opaque colour of a cover that lies on `page`.
  static func color(on page: RGBA) -> RGBA {
    var color = page.mixed(with: page.luma > lightLuma ? .black : .white, shade)
    color.alpha = 1
    return color
  }
}
