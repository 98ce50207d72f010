import PlatterCore
import PlatterPicture

/// The Bootstrap Icons set, read from the SVG files that its system package installs.
package struct BootstrapIcons: Sendable {
  package static let current = BootstrapIcons(folders: .current)
  package static let prefix = SymbolLibrary.bootstrapPrefix

  /// The folder of the SVG files. Nil when the icons are not installed.
  package let folder: String?

  init(folders: OperatingSystem.Folders) {
    folder = folders.icons.first { Disk().status(of: $0) != nil }
  }

  /// The icons' names, sorted, and without `prefix`.
  package var names: [String] {
    guard let folder else { return [] }
    return Disk().names(in: folder).map(Paths.stem(of:))
  }

  /// The SF Symbols names that Bootstrap icons stand in for. A name is also listed with `.fill` if
  /// its icon has a filled form.
  package var aliases: [String] {
    let stems = Set(names)
    return SymbolLibrary.bootstrapAliases.flatMap { alias in
      guard let stem = SymbolLibrary.bootstrapName(for: alias), stems.contains(stem + "-fill")
      else {
        return [alias]
      }
      return [alias, alias + ".fill"]
    }
  }

  /// Bootstrap's icons are drawn on a grid of 16 units, with lines one unit wide.
  private static let gridCenter = Point(8, 8)
  /// At this scale, a Bootstrap circle is as large as a circle of the built-in set.
  private static let scale = 1.08

  /// The icon as a symbol. Nil unless the file holds only untransformed `<path>` elements, as
  /// nearly all of the set's files do.
  static func symbol(fromSVG bytes: [UInt8]) -> Symbol? {
    guard let root = try? XML.parse(bytes) else { return nil }

    let placement = Transform.translation(gridCenter * -1).then(.scale(scale))
    // Bootstrap's lines are filled outlines, and are thinner than the strokes of the built-in set.
    // So each outline gets a stroke that makes up the difference. A stroke's weight is its width as
    // a share of `regularPen`, the width of a built-in stroke.
    let lineWidthInGrid = 1.0
    let ownWeight = lineWidthInGrid * scale / Symbol.regularPen
    let missingWeight = 1 - ownWeight

    var layers: [Symbol.Layer] = []
    let descendants = root.selfAndDescendants.dropFirst()
    for element in descendants {
      guard element.name == "path", element["transform"] == nil, let data = element["d"],
        let path = try? Path(data: data)
      else { return nil }

      var layer = Symbol.Layer(
        path.applying(placement), isFilled: true, strokeWeight: missingWeight)
      layer.isEvenOdd = element["fill-rule"] == "evenodd"
      layers.append(layer)
    }
    return layers.isEmpty ? nil : Symbol(layers)
  }
}
