import PlatterCore
import PlatterGraphics
import PlatterPaint
import PlatterPicture

/// A scene's timeline (its script of presses and other steps) as frames. They are drawn a few at a
/// time, and are never all in memory.
package struct Animation: Sendable {
  /// One picture, and how long it stays the same. A tick lasts `1 / framesPerSecond` seconds.
  package struct Frame: Sendable {
    package let bitmap: Bitmap
    package let ticks: Int
    package let milliseconds: Int
  }

  /// The frame rates and the speeds that a user may ask for.
  package static let frameRates = 1.0...240
  package static let speeds = 0.01...100
  /// The times, in seconds from the start of a phase such as `open`, at which a still may be taken.
  package static let phaseSeconds = 0.0...60

  /// A limit on memory: the total pixels of the frames that are being drawn or waiting to be
  /// written. One frame is always allowed, however large.
  private static let mostPixelsInMemory = 100_000_000.0
  /// How many frames a thread may draw ahead of the writer, if memory allows.
  private static let usualBacklog = 2

  package let isDark: Bool
  private let timeline: Timeline
  private let frames: [Timeline.Frame]
  private let framesPerSecond: Double
  private let camera: Camera

  /// A `speed` of 2 plays twice as fast.
  package init(_ scene: PreparedScene, framesPerSecond: Double = 25, speed: Double = 1)
    throws(Failure)
  {
    self.framesPerSecond = framesPerSecond
    timeline = try Timeline(scene.layout, assets: scene.assets)
    frames = try timeline.frames(rate: framesPerSecond / speed)
    camera = try scene.camera(holding: timeline.viewports)
    isDark = scene.layout.scene.appearance == .dark
  }

  package var frameCount: Int { frames.count }
  package var tickCount: Int { frames.map(\.ticks).reduce(0, +) }

  /// The whole file, in memory.
  package func file(_ encoder: some AnimationEncoder) throws(Failure) -> [UInt8] {
    var encoder = encoder
    var bytes: [UInt8] = []
    try draw(jobs: Workers.cores) { frame throws(Failure) in
      bytes += try encoder.add(frame.bitmap, milliseconds: frame.milliseconds)
    }
    return bytes + (try encoder.finish())
  }

  /// Draws up to `jobs` frames at once, and hands each to `receive` in order.
  package func draw(jobs: Int, _ receive: (Frame) throws(Failure) -> Void) throws(Failure) {
    let first = try picture(of: frames[0])
    let pixelsPerFrame = first.viewport.area * first.scale * first.scale
    let mostFramesInMemory = max(1, (Self.mostPixelsInMemory / pixelsPerFrame).saturatedInt)
    let threads = jobs.clamped(1, mostFramesInMemory)
    let backlog = min(Self.usualBacklog, mostFramesInMemory / threads)

    let spares = SpareBitmaps()
    var previousBitmap: Bitmap?
    var elapsedTicks = 0
    try Workers.run(frames.count, threads: threads, backlogPerThread: backlog) { index in
      Result { () throws(Failure) in try bitmap(of: frames[index], reusing: spares) }
    } receive: { index, result throws(Failure) in
      let bitmap = try result.get()
      let ticks = frames[index].ticks

      // The start and the end are each rounded as times since the animation began. Rounding each
      // frame's duration instead would let the errors add up.
      let start = milliseconds(atTick: elapsedTicks)
      elapsedTicks += ticks
      let end = milliseconds(atTick: elapsedTicks)
      try receive(Frame(bitmap: bitmap, ticks: ticks, milliseconds: end - start))

      // An encoder holds on to each frame until it has the next. So only the previous frame's
      // bitmap can be reused yet.
      if let previousBitmap { spares.give(previousBitmap) }
      previousBitmap = bitmap
    }
  }

  private func milliseconds(atTick tick: Int) -> Int {
    (Double(tick) * 1000 / framesPerSecond).rounded().saturatedInt
  }

  private func bitmap(of frame: Timeline.Frame, reusing spares: SpareBitmaps) throws(Failure)
    -> Bitmap
  {
    var bitmap = spares.take()
    try Rasterizer.draw(picture(of: frame), into: &bitmap)
    return bitmap
  }

  private func picture(of frame: Timeline.Frame) throws(Failure) -> Picture {
    var picture = camera.picture(paintedBy: try timeline.painter(of: frame))
    if let outgoing = try timeline.outgoingScreen(of: frame) {
      // While one screen gives way to the next, the old screen fades out on top of the new one.
      let oldScreen = Node.effect(.isolated(camera.picture(paintedBy: outgoing.painter)))
      picture.nodes.append(.group(opacity: outgoing.opacity, [oldScreen]))
    }
    return picture
  }
}
