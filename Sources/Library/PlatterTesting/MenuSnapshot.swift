import PlatterBatch
import PlatterCore
import PlatterKit

/// The form in which a scene is stored and compared.
public struct MenuSnapshot: Sendable {
  let format: OutputFormat
  /// How far a channel may be off, out of 255, before its pixel counts as changed.
  var channelTolerance = 0
  /// How many pixels may be changed.
  var maxPixels = 0

  var tolerance: Tolerance {
    get throws(Failure) {
      guard (0...255).contains(channelTolerance), maxPixels >= 0 else {
        throw Failure(
          "expected a tolerance from 0 to 255 and maxPixels from 0, "
            + "not \(channelTolerance) and \(maxPixels)")
      }
      return Tolerance(levels: channelTolerance, pixels: maxPixels)
    }
  }

  /// A PNG file, whose pixels must be exactly the same.
  public static let picture = MenuSnapshot(format: .png)

  /// An SVG file, compared as text.
  public static let svg = MenuSnapshot(format: .svg)

  /// The frames of the menu, its rows and its accessories, with the rows' text and states, as JSON.
  /// It leaves out colours, actions, closed submenus and the choice of each row's icon.
  public static let layout = MenuSnapshot(format: .json)

  /// A PNG file that may differ a little. Its size must still be the same.
  ///
  /// - Parameters:
  ///   - tolerance: How far a channel may be off, out of 255, before its pixel counts as changed.
  ///   - maxPixels: How many pixels may be changed.
  public static func picture(tolerance: Int = 0, maxPixels: Int = 0) -> MenuSnapshot {
    MenuSnapshot(format: .png, channelTolerance: tolerance, maxPixels: maxPixels)
  }

  /// Which baselines an assertion writes. A baseline is the stored file that a scene is compared
  /// with. An assertion that writes a baseline always fails.
  public struct Record: Sendable, Hashable {
    let mode: RecordMode

    /// Writes every baseline, without comparing.
    public static let all = Record(mode: .all)

    /// Writes a baseline that differs or does not exist.
    public static let failed = Record(mode: .failed)

    /// Writes a baseline that does not exist. This is the default.
    public static let missing = Record(mode: .missing)

    /// Writes no baseline, which suits continuous integration.
    public static let never = Record(mode: .never)
  }
}
