/// The most that Platter accepts, so that no input can exhaust memory or time.
package enum Limits {
  package static let sceneFileBytes = 4 << 20
  /// How deeply lists and mappings may be nested.
  package static let nesting = 64
  /// The keys and values of one scene.
  package static let nodes = 200_000
  /// The items of one menu.
  package static let items = 2_000
  /// The variants of one scene: its combinations of appearance, locale, device and so on.
  package static let variants = 10_000
  /// The pixels of one picture.
  package static let pixels = 100_000_000
  package static let pixelsPerSide = 32_767
  /// In points, for any length or coordinate. Cairo's own coordinates wrap past 8 million pixels.
  package static let length = 100_000.0

  /// In pixels per point.
  package static let scales = 0.1...16.0
  package static let fontSizes = 1.0...1000
  package static let shadowRadii = 0.0...1000
  /// How many pressed points a scene may list. Each point costs a search of the screenshot for the
  /// thing that lies under it.
  package static let presses = 20
  /// How many candidates the search keeps for one pressed point.
  package static let pressCandidates = 5
  /// The number on the badge of the thing that is pressed.
  package static let badges = 1...999_999
  package static let titleLines = 1...100
  package static let textLines = 1...10_000
  package static let gridColumns = 1...100

  /// Why a picture of this many pixels is refused, or nil when it is allowed.
  package static func refusal(width: Double, height: Double) -> String? {
    let size = "\(width.decimal(places: 0)) x \(height.decimal(places: 0)) pixels"
    guard width >= 1, height >= 1 else { return "\(size) is empty" }

    if max(width, height) > Double(pixelsPerSide) {
      return "\(size) is over the limit of \(pixelsPerSide) pixels a side"
    }
    if width * height > Double(pixels) {
      return "\(size) is over the limit of \(pixels / 1_000_000) megapixels"
    }
    return nil
  }
}
