import PlatterCore

/// Decides whether a thing in a screenshot is only a part of a larger thing around it. Both are
/// *candidates* for what a press *lifts*, or raises above the screen while its menu is open. A press
/// on a card's photo lifts the card, but a press on the card's button lifts the button.
///
/// A candidate is *certain* if one unbroken boundary runs around it, and otherwise *doubtful*. Its
/// *support* is the share of its outline that is an edge in the screenshot. A candidate is *plain*,
/// or a *fill*, if much of it is one colour, and a *picture* if little of it is. The numbers are
/// tuned; see `PressFinder`.
struct Nesting {
  let inner: Candidate
  let outer: Candidate
  let grid: PixelGrid

  /// Lengths in points.
  private enum Length {
    /// The side of an app icon or an avatar, which is one thing whatever is drawn in it.
    static let largestIcon = 84.0
    /// A symbol's longer side is less than this.
    static let symbol = 28.0
    /// The longest side of a button or a tab that carries a symbol.
    static let symbolButton = 120.0
    /// The side of an emoji in a bubble.
    static let largestEmoji = 34.0
    /// A doubtful fill needs corners of at least this radius to pass for a thing.
    static let convincingRadius = 4.0
    static let smallestCardRadius = 8.0
    /// How far outside a card its surroundings are sampled.
    static let surroundings = 5.0
  }

  /// Thresholds for a candidate's support.
  private enum Support {
    /// A doubtful fill needs this much to pass for a thing.
    static let convincingFill = 0.85
    /// A candidate needs this much to have parts.
    static let container = 0.88
    /// A doubtful shape needs this much to be lifted on its own from inside a certain shape.
    static let aloneInShape = 0.92
    /// A shape needs this much to be lifted on its own from inside a doubtful picture.
    static let aloneInPicture = 0.94
    /// One outline is weaker than another only if it falls short by more than this.
    static let margin = 0.04
  }

  /// The outer candidate's area divided by the inner candidate's.
  private enum AreaRatio {
    /// A fill, a picture or an emoji is only a part of the rounded thing around it if the ratio is
    /// below the value for its kind.
    static let fill = 1.6
    static let picture = 3.0
    static let emoji = 12.0
    /// Above this, a shape is too small to be one photo of a grid.
    static let photoOfGrid = 4.5
    /// At this ratio or above, a certain shape is a control that lies on a picture.
    static let controlOnPicture = 40.0
  }

  /// A card's surroundings are a wallpaper if less than this share of them is of one colour, give
  /// or take `wallpaperTolerance` levels.
  private static let wallpaperPlainness = 0.5
  private static let wallpaperTolerance = 12

  /// Whether a press on `inner` should lift `outer` instead. The first rule that applies decides.
  var liftsOuter: Bool {
    guard inner.frame != outer.frame, grid.holds(outer, inner) else { return false }

    if outer.kind == .row { return isPatchOfBackground }
    if isSliceOfPane { return true }
    if isPatchOfBackground && outer.box.support > inner.box.support { return true }

    let canHaveParts = outer.box.support >= Support.container && !grid.isPane(outer)
    guard canHaveParts else { return false }
    if inner.kind == .row { return outerIsWidget || outerIsDividedCard }

    let mayBeSeveralPhotos = !outer.isCertain || outer.box.touchesBorder
    if mayBeSeveralPhotos { return isFragmentOfPhoto }

    if sharesCorner {
      if isSliceOfCard || !inner.isCertain { return true }
      // A tile in the corner of a grid is as clearly outlined as the grid is.
      if !innerIsWeaker { return false }
    }
    return isWeakShape || isDetailOfPicture || isContentOfRoundedThing
  }

  // MARK: Rules

  /// Whether `inner` is only some background that unrelated lines happen to enclose. Such a patch
  /// is plain, and has square corners or a ragged outline.
  private var isPatchOfBackground: Bool {
    let isSquare = inner.box.radius < grid.pixels(Length.convincingRadius)
    let isRagged = inner.box.support < Support.convincingFill
    return !inner.isCertain && inner.isPlain && (isSquare || isRagged)
  }

  /// Whether `inner` is only the part of a sidebar above or below a line across it, such as the edge
  /// of its selected row.
  private var isSliceOfPane: Bool {
    grid.isPane(outer) && !inner.isCertain && inner.isPlain && sharesCorner
  }

  /// Whether `outer` is a card whose dividers only look like a list's separators.
  private var outerIsDividedCard: Bool { outerIsCard && grid.isDividedCard(outer.frame) }

  /// Whether `outer` is a card on a wallpaper. A real list stands on a plain background, so rows in
  /// such a card are only the content of a widget.
  private var outerIsWidget: Bool {
    guard outerIsCard else { return false }

    let ring = outer.frame.grown(by: grid.pixels(Length.surroundings))
    let page = DominantColor(grid.samples(along: ring), tolerance: Self.wallpaperTolerance)
    return page.share < Self.wallpaperPlainness
  }

  /// Whether `inner` is a piece of a photo. `outer` may be a grid of several photos here, so
  /// `inner` is a piece only if its outline is too faint for a whole photo of that grid.
  private var isFragmentOfPhoto: Bool {
    guard outerIsPicture else { return false }
    if innerIsWeaker { return true }

    let isSmall = areaRatio > AreaRatio.photoOfGrid
    let isFaint = inner.box.support < Support.aloneInPicture
    return isSmall && isFaint && !sharesCorner && !outer.isCertain
  }

  /// Whether `inner` is a photo or a header across one end of a card. Such a slice has square
  /// corners where it meets the rest of the card.
  private var isSliceOfCard: Bool {
    outerIsRounded && inner.box.radii.contains { $0 < outer.box.radius / 2 }
  }

  private var isWeakShape: Bool {
    !inner.isCertain && inner.box.support < Support.aloneInShape
  }

  /// A shape in a picture belongs to the picture, unless it is both certain and tiny.
  private var isDetailOfPicture: Bool {
    let isControl = inner.isCertain && areaRatio >= AreaRatio.controlOnPicture
    return outerIsPicture && !isControl
  }

  /// Whether `inner` decorates a rounded `outer`, or fills much of it. A button on a card does
  /// neither, and nor does an icon in a dock, so those are lifted on their own.
  private var isContentOfRoundedThing: Bool {
    guard outerIsRounded else { return false }
    let innerSide = grid.points(inner.frame.longSide)
    let outerSide = grid.points(outer.frame.longSide)

    let innerIsSquare = inner.box.radius < grid.pixels(RoundedBox.roundCorner)
    let isSquareFill = inner.isPlain && innerIsSquare
    let isEmblemOfIcon = outerSide <= Length.largestIcon
    let isSymbolOnButton = innerSide < Length.symbol && outerSide <= Length.symbolButton
    if isSquareFill || isEmblemOfIcon || isSymbolOnButton { return true }

    if inner.isPlain { return areaRatio < AreaRatio.fill }
    if innerSide <= Length.largestEmoji { return areaRatio < AreaRatio.emoji }
    return areaRatio < AreaRatio.picture
  }

  // MARK: Measures

  private var areaRatio: Double { outer.frame.area / inner.frame.area }

  private var innerIsWeaker: Bool { inner.box.support < outer.box.support - Support.margin }

  private var outerIsRounded: Bool { outer.box.radius >= grid.pixels(RoundedBox.roundCorner) }

  /// Whether `outer` is a picture, and not just a page that is crowded with colourful things. Such a
  /// page shows one plain background colour, both along its own margin and around `inner`.
  private var outerIsPicture: Bool {
    guard outer.isPicture else { return false }

    let margin = grid.fill(of: outer.frame)
    let around = grid.page(around: inner.frame)
    let areAlike = contrast(margin.pixel, around.pixel) <= PixelGrid.faintestEdge
    let isCrowdedPage = margin.isBackground && around.isMostlyEven && areAlike
    return !isCrowdedPage
  }

  private var outerIsCard: Bool {
    let isRounded = outer.box.radius >= grid.pixels(Length.smallestCardRadius)
    return outer.isCertain && isRounded && !outer.box.touchesBorder
  }

  private var sharesCorner: Bool {
    inner.frame.sharedEdges(with: outer.frame, within: grid.pixels(PixelGrid.nestingSlack)) >= 2
  }
}
