import PlatterCore
import PlatterScene

extension Layout {
  /// The rect that the scene crops to, with its padding. Nil if the scene gives its crop by a name,
  /// such as `menu`, and not as a rect.
  ///
  /// Its corner is moved to the nearest pixel, so that rects of one size give pictures of one size.
  package var fixedCrop: Rect? {
    let output = scene.output
    let padded = output.crop.rect?.grown(by: output.padding ?? 0)
    return padded?.snapped(to: output.scale ?? device.scale)
  }

  /// The part of the screen that a fixed crop leaves, or else the whole screen.
  package var croppedBounds: Rect { fixedCrop?.intersection(bounds) ?? bounds }

  /// Fails if the picture would show nothing of the screen.
  package func checkCrop() throws(Failure) {
    guard let crop = scene.output.crop.rect else { return }
    try checkOverlap(of: Located(crop, at: scene.position), with: bounds, calling: "the crop")
  }
}

/// Fails for a rect that lies wholly off the screen. The usual cause is that the rect was written
/// in pixels and not in points. `noun` is what the message calls the rect.
func checkOverlap(of rect: Located<Rect>, with screen: Rect, calling noun: String) throws(Failure) {
  if rect.value.overlaps(screen) { return }

  throw Failure(
    "\(noun) \(rect.value.label) lies outside the screen of \(screen.size.label) points",
    hint: "if its lengths are pixels, divide them by the screenshot's scale, such as 3",
    at: rect.position)
}
