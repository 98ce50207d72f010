import PlatterCore
import PlatterScene

/// The sizes of a menu and its accessories, and the area in which they and the preview are placed.
///
/// The preview and the menu each form a `Cluster` with the accessories that are attached to them.
/// The preview or the menu itself is the cluster's *host*. Each kind of menu has its own `arrange`
/// method. They all try the sides in the system's order of preference, and keep the clusters within
/// the limits. Where there is too little room, bisection finds the largest preview and the tallest
/// menu that still fit. `docs/placement.md` shows each rule with a picture.
///
/// Everything in this folder works from the leading edge, as if the scene ran from left to right.
/// The results are mirrored afterwards, so the two directions cannot disagree.
struct PlacementProblem {
  var screen: Rect
  var safeArea: Insets
  /// The area that the clusters keep within: the safe area minus the margins.
  var limits: Rect
  var metrics: PlacementMetrics
  /// Pixels per point.
  var scale: Double
  /// Nil when there are no items.
  var menuSize: Size?
  /// The side and the alignment that the scene asks for.
  var side: Menu.Side
  var alignment: Menu.Alignment
  /// The accessories that are attached to the preview, and those attached to the menu.
  var onPreview: [MeasuredAccessory]
  var onMenu: [MeasuredAccessory]

  /// This many halvings find a length to well under a thousandth of a pixel.
  private static let bisections = 30
  /// Two areas that differ by less than this many square points are equal but for rounding.
  private static let areaTolerance = 1e-3

  // MARK: Testing for room

  /// Snapping to pixels can move an edge by this much, in points.
  var halfPixel: Double { 0.5 / scale }

  func isWithinLimits(_ rect: Rect) -> Bool { limits.grown(by: halfPixel).contains(rect) }

  func isShortEnough(_ rect: Rect) -> Bool { rect.height <= limits.height + roundingError }

  /// The move, in whole pixels, that brings a rect within the limits.
  func slideIntoLimits(_ rect: Rect) -> Point {
    (rect.moved(into: limits).origin - rect.origin).inWholePixels(at: scale)
  }

  /// A cluster moved up or down into the limits.
  func slidVertically(_ cluster: Cluster) -> Cluster {
    cluster.offset(by: Point(0, slideIntoLimits(cluster.bounds).y))
  }

  /// The largest value from `low` to `high` that fits, or `low` when none does.
  func largest(from low: Double, to high: Double, fits: (Double) -> Bool) -> Double {
    guard high > low, !fits(high) else { return high }
    guard fits(low) else { return low }

    var fitting = low
    var tooLarge = high
    for _ in 0..<Self.bisections {
      let middle = (fitting + tooLarge) / 2
      if fits(middle) {
        fitting = middle
      } else {
        tooLarge = middle
      }
    }
    return fitting
  }

  /// A menu's size, with its height reduced until it fits. The height is not reduced below
  /// `metrics.shortestMenu`.
  func shortened(_ size: Size, until fits: (Size) -> Bool) -> Size {
    let shortest = min(size.height, metrics.shortestMenu)
    let height = largest(from: shortest, to: size.height) { fits(Size(size.width, $0)) }
    return height == size.height ? size : Size(size.width, height.snappedDown(to: scale))
  }

  /// The largest empty rect that some obstacles leave within the limits.
  func freeArea(around obstacles: [Rect]) -> Rect {
    var areas = [limits]
    for obstacle in obstacles {
      areas = areas.flatMap { $0.stripsAround(obstacle.grown(by: metrics.gap)) }
    }

    // If areas are equal but for rounding, the first one wins.
    var best = areas.first ?? limits
    for candidate in areas where candidate.area > best.area + Self.areaTolerance {
      best = candidate
    }
    return best
  }

  // MARK: Placing the menu

  /// How the menu lines up with its host: 0 for their leading edges, 0.5 for their centres and 1
  /// for their trailing edges. `automatic` is used unless the scene asks for an alignment.
  func menuAlignment(automatic: Double) -> Double {
    switch alignment {
    case .auto: automatic
    case .leading: 0
    case .center: 0.5
    case .trailing: 1
    }
  }

  /// A host with its accessories. The host is moved sideways until it and the accessories at its
  /// sides are within the limits.
  func cluster(_ host: Rect, _ attached: [MeasuredAccessory]) -> Cluster {
    let room = limits.inset(by: Cluster.sideReach(of: attached))
    var host = host.snapped(to: scale)
    host.x = host.moved(into: room).x
    return Cluster(host, attached, limits: limits)
  }

  /// The menu above or below the preview's cluster, lined up with the preview itself.
  func menu(_ size: Size, stackedOn preview: Cluster, isBelow: Bool, alignment: Double) -> Cluster {
    let x = preview.host.x + (preview.host.width - size.width) * alignment
    let menu = cluster(Rect(origin: Point(x, 0), size: size), onMenu)

    let shift =
      isBelow
      ? preview.bounds.maxY + metrics.gap - menu.bounds.minY
      : preview.bounds.minY - metrics.gap - menu.bounds.maxY
    return menu.offset(by: Point(0, shift.snapped(to: scale)))
  }

  /// The menu beside the preview's cluster, level with the preview's top where the limits allow.
  func menu(_ size: Size, beside preview: Cluster, isTrailing: Bool) -> Cluster {
    let levelWithPreview = Rect(origin: Point(0, preview.host.y), size: size)
    let menu = slidVertically(Cluster(levelWithPreview, onMenu))
    let bounds = menu.bounds

    // An accessory that lies more than a point above or below the menu is not in its way.
    let inTheWay = preview.parts.map(\.frame).filter { frame in
      frame.maxY > bounds.minY - 1 && frame.minY < bounds.maxY + 1
    }
    let obstacle = inTheWay.reduce(preview.host) { $0.union($1) }

    let shift =
      isTrailing
      ? obstacle.maxX + metrics.gap - bounds.minX
      : obstacle.minX - metrics.gap - bounds.maxX
    return menu.offset(by: Point(shift.snapped(to: scale), 0))
  }

  /// The menu by itself, as near to `frame` as the limits allow.
  func menu(near frame: Rect) -> Cluster {
    func menu(ofSize size: Size) -> Cluster {
      cluster(Rect(origin: frame.origin, size: size), onMenu)
    }
    let size = shortened(frame.size) { isShortEnough(menu(ofSize: $0).bounds) }
    return slidVertically(menu(ofSize: size))
  }
}

extension Rect {
  /// The parts of the rect that lie below, above, right of and left of an obstacle, in that order
  /// of preference. The parts may overlap one another.
  fileprivate func stripsAround(_ obstacle: Rect) -> [Rect] {
    guard overlaps(obstacle) else { return [self] }

    let strips = [
      Rect(minX: minX, minY: obstacle.maxY, maxX: maxX, maxY: maxY),
      Rect(minX: minX, minY: minY, maxX: maxX, maxY: obstacle.minY),
      Rect(minX: obstacle.maxX, minY: minY, maxX: maxX, maxY: maxY),
      Rect(minX: minX, minY: minY, maxX: obstacle.minX, maxY: maxY),
    ]
    return strips.filter { !$0.isEmpty }
  }
}
