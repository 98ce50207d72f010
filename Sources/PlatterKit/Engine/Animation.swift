import Dispatch
import PlatterCairo
import PlatterCodecs
import PlatterCore
import PlatterPaint
import Synchronization

/// A scene's timeline as frames, which are drawn a few at a time and never all held.
package struct Animation: Sendable {
  /// One picture, for as many ticks of the frame rate as it stays the same.
  package struct Frame: Sendable {
    package let bitmap: Bitmap
    package let ticks: Int
    package let milliseconds: Int
  }

  private let scene: PreparedScene
  private let timeline: Timeline
  private let frames: [Timeline.Frame]
  private let framesPerSecond: Double
  private let viewport: Rect

  /// A `speed` of 2 plays twice as fast.
  package init(_ scene: PreparedScene, framesPerSecond: Double = 25, speed: Double = 1)
    throws(Failure)
  {
    self.scene = scene
    self.framesPerSecond = framesPerSecond
    timeline = try Timeline(scene.layout.scene, assets: scene.assets)
    frames = try timeline.frames(rate: framesPerSecond / speed)
    viewport = scene.viewport(forMotionAmong: timeline.layouts)
  }

  package var frameCount: Int { frames.count }
  package var tickCount: Int { frames.reduce(0) { $0 + $1.ticks } }

  /// Draws `jobs` frames at once, and hands each to `receive` in order.
  package func draw(jobs: Int, _ receive: (Frame) throws(Failure) -> Void) throws(Failure) {
    var (ticks, elapsed) = (0, 0)
    let batch = max(1, jobs)
    for start in stride(from: 0, to: frames.count, by: batch) {
      let slice = Array(frames[start..<min(frames.count, start + batch)])
      let results = Mutex<[Int: Result<Bitmap, Failure>]>([:])
      DispatchQueue.concurrentPerform(iterations: slice.count) { index in
        let result = Result { () throws(Failure) in
          let painter = timeline.painter(of: slice[index])
          return try Rasterizer.bitmap(of: scene.finished(painter, viewport: viewport))
        }
        results.withLock { $0[index] = result }
      }
      for (index, result) in results.withLock({ $0 }).sorted(by: { $0.key < $1.key }) {
        // Times are rounded from the start, so that rounding does not add up.
        ticks += slice[index].ticks
        let end = (Double(ticks) * 1000 / framesPerSecond).rounded().saturatedInt
        try receive(
          Frame(bitmap: result.get(), ticks: slice[index].ticks, milliseconds: end - elapsed))
        elapsed = end
      }
    }
  }
}
