import CCairo

/// The pictures in this repository, which are drawn on Debian 12. On a later Debian, `make` fetches
/// that release's fonts, so only Cairo differs.
enum StoredPictures {
  /// The flags with which `platter test` and `platter diff` compare a picture with a stored one.
  /// One level is forgiven everywhere, as processors and libraries round differently.
  static var comparisonFlags: String { "--tolerance 1 --max-pixels \(forgivenPixels)" }

  /// Debian 12 has Cairo 1.16. Later versions shade a few pixels at the edges of shapes
  /// differently: Cairo 1.18 changes about 20 in the picture that it changes most.
  private static var forgivenPixels: Int {
    let recordingCairo: Int32 = 1_16_00
    return cairo_version() == recordingCairo ? 0 : 40
  }
}
