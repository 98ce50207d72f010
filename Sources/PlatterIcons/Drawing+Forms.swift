import PlatterCore
import PlatterPicture

/// The rules that make `.fill`, `.slash`, `.circle`, `.square` and `.badge` from any drawing.
extension Drawing {
  var solid: Drawing {
    var result = self
    result.outlined = filled
    return result
  }

  /// Crossed out from the top left, with a gap on both sides of the line.
  var slashed: Drawing {
    let box = bounds
    let reach = ((box.width + box.height) / 4 + 0.2).clamped(6.5, 8)
    let half = Point(reach, reach)
    let line = Path(polyline: [box.center - half, box.center + half])
    var result = self
    result.add(Ink.cut.drawing(line, weight: Ink.gapWeight))
    result.add(Ink.line.drawing(line, weight: 0.95))
    return result.keptOnGrid
  }

  /// The filled form, shrunk into a frame. When the frame is filled it is knocked out.
  func enclosed(in frame: Drawing) -> Drawing {
    let center = Self.grid.center
    let reach = solid.inkPoints.map { ($0 - center).length }.max() ?? 1
    let isPlain = filled.allSatisfy { !$0.isFilled && !$0.erases } && reach < 9.5
    let (scale, weight) = enclosure ?? (min(0.55, 5.2 / reach), isPlain ? 0.95 : 0.62)
    let content = applying(.scale(scale, about: center)).weighted(by: weight)
    return Drawing(
      outlined: content.filled + frame.outlined, filled: frame.filled + content.inverted.filled,
      isDirectional: isDirectional, badgeCenter: frame.badgeCenter)
  }

  /// With a badge, which is drawn about the middle of the grid, over one corner.
  func badged(with badge: Drawing) -> Drawing {
    let box = bounds
    let center = badgeCenter ?? Point(box.maxX - 0.6, box.y + 1.4)
    var result = self
    result.add(badge.applying(.translation(center - Self.grid.center)))
    // The badge may hang above or below, but a column of icons needs them centred across.
    return result.applying(.translation(Point(box.midX - result.bounds.midX, 0))).keptOnGrid
  }

  private var keptOnGrid: Drawing {
    let room = Self.grid.grown(by: -Symbol.regularPen / 2)
    let box = bounds
    let scale = min(1, room.width / max(box.width, box.height, 1))
    let shrunk = applying(.scale(scale, about: box.center))
    let place = shrunk.bounds
    return shrunk.applying(.translation(place.moved(into: room).origin - place.origin))
  }
}
