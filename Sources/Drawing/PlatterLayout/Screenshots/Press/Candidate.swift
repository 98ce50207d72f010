import PlatterCore

/// Something in a screenshot that a press may be meant to *lift*, which is to raise it above the
/// screen while its menu is open. Lengths are pixels.
struct Candidate {
  enum Kind {
    /// A thing with an outline of its own: a card, a photo, an icon, a button or a bubble.
    case shape
    /// A stretch of background from side to side, such as a row of a list.
    case row
    /// A word or a symbol on its background.
    case label
  }

  /// A thing is a picture, such as a photo, if less than this share of it is of one colour.
  static let picturePlainness = 0.3
  /// A thing is a plain fill if at least this share of it is of one colour.
  private static let fillPlainness = 0.4

  var kind: Kind
  var box: RoundedBox
  /// The share of it that is of one colour.
  var plainness = 1.0
  /// Whether one unbroken boundary runs around it, which leaves no doubt that it is there. A
  /// candidate that is not certain is called *doubtful*.
  var isCertain = true
  /// Its traced outline, if it is a shape with a tail, such as a chat bubble.
  var bubble: BubbleOutline?
  /// The dots and counts that lie over its corners. They are lifted with it, and are not part of its
  /// frame.
  var badges: [RoundedBox] = []

  /// Its frame without any tail.
  var frame: Rect { box.frame }

  /// Its frame together with any tail.
  var bounds: Rect {
    guard let bubble else { return frame }
    return Path(polygon: bubble.points).bounds.covering(scale: 1)
  }

  var isPicture: Bool { plainness < Self.picturePlainness }
  var isPlain: Bool { plainness >= Self.fillPlainness }
}

// Questions about candidates that several rules ask. The numbers are tuned; see `PressFinder`.
extension PixelGrid {
  /// How far a thing may stick out of another and still count as inside it, in points.
  static let nestingSlack = 2.0
  /// The smallest share of the screen's height that a pane takes up.
  private static let paneHeightShare = 0.7

  /// Whether `inner` lies inside `outer`, give or take `nestingSlack`.
  func holds(_ outer: Candidate, _ inner: Candidate) -> Bool {
    outer.frame.grown(by: pixels(Self.nestingSlack)).contains(inner.frame)
  }

  /// Whether two candidates *cross*: they overlap, but neither holds the other. All candidates lie
  /// under the press, so the overlap needs no test. Real things overlap only by nesting, so at most
  /// one of two crossing candidates is real.
  func cross(_ first: Candidate, _ second: Candidate) -> Bool {
    !holds(first, second) && !holds(second, first)
  }

  /// Whether a candidate is a sidebar or a sheet, which holds things but is not lifted itself.
  func isPane(_ candidate: Candidate) -> Bool {
    let isTall = candidate.frame.height > bounds.height * Self.paneHeightShare
    return candidate.kind == .shape && candidate.isPlain && isTall
  }
}

extension Candidate {
  /// The height of a redacted line of text, at the most, in points.
  private static let tallestRedactedLine = 32.0
  /// A *cover* is the bar that is drawn over a redacted rect. At least this share of it is of one
  /// colour.
  private static let coverPlainness = 0.95
  /// A cover has at most this many times the area of its rect. It is largest on a small JPEG.
  private static let largestCoverRatio = 5.0

  /// Whether it is the blank cover of a redacted rect that has the shape of a line of text.
  func coversText(in rect: Rect, grid: PixelGrid) -> Bool {
    let isBlank = kind == .shape && plainness >= Self.coverPlainness
    let isALine = rect.width > rect.height && grid.points(rect.height) <= Self.tallestRedactedLine
    let fitsRect =
      frame.grown(by: 1).contains(rect) && frame.area <= rect.area * Self.largestCoverRatio
    return isBlank && isALine && fitsRect
  }
}
