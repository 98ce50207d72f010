import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// A scene's animation, as layouts and the motions between those layouts. The scene describes it as
/// *steps*, such as `press`, `open` and `wait`.
///
/// `TimelineBuilder` plays the steps on a copy of the scene, and lays the copy out whenever a step
/// changes it. Each stretch of time becomes a `Segment`, which names the layouts that it starts and
/// ends on and gives the `Moment`, the progress of every motion, at any time. `frames(rate:)`
/// samples the segments, and `painter(of:)` paints a frame from its two layouts and its moment. No
/// frame depends on the one before it, so frames can be drawn in any order and on any thread.
package struct Timeline: Sendable {
  /// One picture of an animation. Time passes in *ticks* of the frame rate, and successive ticks
  /// that look the same make one long frame.
  package struct Frame: Sendable {
    /// The indices of the two layouts that the frame lies between.
    fileprivate var previousLayout: Int
    fileprivate var currentLayout: Int
    fileprivate var moment: Moment
    /// How many ticks of the frame rate it lasts.
    package var ticks = 1

    fileprivate func looksLike(_ other: Frame) -> Bool {
      previousLayout == other.previousLayout
        && currentLayout == other.currentLayout
        && moment == other.moment
    }
  }

  /// One motion, or one wait.
  struct Segment: Sendable {
    /// The indices of the layouts that it starts and ends on.
    var previousLayout: Int
    var currentLayout: Int
    var seconds: Double
    /// Gives the moment at a number of seconds from its start.
    var moment: @Sendable (Double) -> Moment
  }

  /// The old screen during a cross-dissolve. It fades out on top of the new screen.
  package struct OutgoingScreen {
    package let painter: Painter
    package let opacity: Double
  }

  private static let mostTicks = 36_000.0

  /// The crop of each layout, apart from the layouts that a `screen` step made. An animation's crop
  /// must hold them all.
  package let viewports: [Rect]
  private let layouts: LayoutSeries
  private let segments: [Segment]
  /// The index of the first layout that a `screen` step made. Such a step replaces the scene's
  /// screen and menu with another screen.
  private let firstOtherScreen: Int?
  private let position: FilePosition?

  package init(_ layout: Layout, assets: any Assets) throws(Failure) {
    var builder = TimelineBuilder(layout, assets: assets)
    try builder.play(layout.scene.timeline ?? TimelineStep.standard)

    viewports = builder.viewports
    layouts = builder.layouts
    segments = builder.segments
    firstOtherScreen = builder.firstOtherScreen
    position = layout.scene.position
  }

  /// `rate` is the number of ticks in each second of the timeline.
  package func frames(rate: Double) throws(Failure) -> [Frame] {
    let tickCount = segments.reduce(0) { sum, segment in
      sum + (segment.seconds * rate).rounded(.up)
    }
    guard tickCount <= Self.mostTicks else {
      throw Failure(
        "the animation is over the limit of \(Self.mostTicks.decimal()) frames",
        hint: "shorten its waits, lower --fps or raise --speed", at: position)
    }

    // Successive ticks that look the same merge into one longer frame.
    var frames: [Frame] = []
    for frame in segments.flatMap({ Self.ticks(of: $0, rate: rate) }) {
      if let last = frames.last, last.looksLike(frame) {
        frames[frames.count - 1].ticks += 1
      } else {
        frames.append(frame)
      }
    }
    return frames
  }

  /// A frame for each tick. The last shows the segment's very end, so that every motion completes.
  private static func ticks(of segment: Segment, rate: Double) -> [Frame] {
    // Without the slack, a rounding error just above a whole number would add a tick.
    let roundingSlack = 1e-9
    let count = max(1, (segment.seconds * rate - roundingSlack).rounded(.up).saturatedInt)

    return (1...count).map { tick in
      let seconds = tick == count ? segment.seconds : Double(tick) / rate
      let moment = segment.moment(seconds)

      // Once a change is complete, the previous layout no longer shows. The frame then names the
      // current layout twice, as the frames of a wait do, so that it can merge with a wait that
      // follows.
      let hasArrived = moment.change == 1 && moment.entrance == nil
      return Frame(
        previousLayout: hasArrived ? segment.currentLayout : segment.previousLayout,
        currentLayout: segment.currentLayout,
        moment: moment)
    }
  }

  /// There is one layout to start with, and one more for each step that changes anything.
  package var layoutCount: Int { layouts.count }

  package func layout(at index: Int) throws(Failure) -> Layout { try layouts[index] }

  package func painter(of frame: Frame) throws(Failure) -> Painter {
    let current = try layouts[frame.currentLayout]
    if showsOtherScreen(frame) { return Painter(current, at: .untouched) }
    return Painter(current, from: try layouts[frame.previousLayout], at: frame.moment)
  }

  /// What is to be drawn over the frame while one screen dissolves into the next.
  package func outgoingScreen(of frame: Frame) throws(Failure) -> OutgoingScreen? {
    guard showsOtherScreen(frame), frame.moment.change < 1 else { return nil }

    let painter = Painter(try layouts[frame.previousLayout], at: .untouched)
    return OutgoingScreen(painter: painter, opacity: 1 - frame.moment.change)
  }

  private func showsOtherScreen(_ frame: Frame) -> Bool {
    guard let firstOtherScreen else { return false }
    return frame.currentLayout >= firstOtherScreen
  }
}
