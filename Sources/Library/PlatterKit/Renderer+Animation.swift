import PlatterBatch
import PlatterCore
import PlatterGraphics
import PlatterPaint

extension Renderer {
  /// A file format for an animation of a scene's timeline. The animation loops for ever.
  public struct AnimationFormat: Sendable, Hashable {
    /// The usual extension of such a file, without the dot.
    public let fileExtension: String

    /// A GIF, which is small but has only 256 colours.
    public static let gif = Self(fileExtension: "gif")
    /// An animated PNG, in full colour.
    public static let apng = Self(fileExtension: "png")
  }

  /// One stage of a menu's animation.
  public struct Phase: Sendable, Hashable {
    let value: PlatterPaint.Phase

    /// The thing that is pressed grows under the finger.
    public static let press = Self(value: .press)
    /// The menu opens.
    public static let open = Self(value: .open)
    /// The menu closes.
    public static let dismiss = Self(value: .dismiss)
  }

  /// The scene's ``MenuScene/timeline`` as one file. A `speed` of 2 plays twice as fast.
  public func animation(
    _ scene: MenuScene, as format: AnimationFormat, framesPerSecond: Double = 25, speed: Double = 1
  ) throws(PlatterError) -> Data {
    try play(scene, framesPerSecond, speed) { animation throws(Failure) in
      if format == .gif { return Data(try animation.file(GIFEncoder())) }
      return Data(try animation.file(APNGEncoder(frameCount: animation.frameCount)))
    }
  }

  /// The scene's timeline as a PNG file for each frame, at the constant rate that a video needs.
  public func frames(_ scene: MenuScene, framesPerSecond: Double = 25, speed: Double = 1)
    throws(PlatterError) -> [Data]
  {
    try play(scene, framesPerSecond, speed) { animation throws(Failure) in
      var files: [Data] = []
      try animation.draw(jobs: Workers.cores) { frame throws(Failure) in
        // A picture that stays the same is drawn once, and lasts for `ticks` frames of the video.
        files += repeatElement(Data(PNG.encode(frame.bitmap)), count: frame.ticks)
      }
      return files
    }
  }

  /// Draws one moment of a phase. `seconds` is the time since the phase began, from 0 to 60.
  public func still(
    _ scene: MenuScene, during phase: Phase, at seconds: Double, as format: Format = .png
  )
    throws(PlatterError) -> Data
  {
    try PlatterError.onDeepStack { () throws(Failure) in
      try Self.require(seconds, named: "seconds", in: Animation.phaseSeconds)

      let prepared = try engine.prepare(scene.resolved().scene)
      let bytes = try engine.bytes(
        of: prepared, as: format.value, at: (phase.value, seconds), svgText: format.svgText)
      return Data(bytes)
    }
  }

  /// Checks the arguments, lays the scene out, and hands its animation to `work`.
  private func play<Value>(
    _ scene: MenuScene, _ framesPerSecond: Double, _ speed: Double,
    _ work: @escaping (Animation) throws(Failure) -> Value
  ) throws(PlatterError) -> Value {
    try PlatterError.onDeepStack { () throws(Failure) in
      try Self.require(framesPerSecond, named: "framesPerSecond", in: Animation.frameRates)
      try Self.require(speed, named: "speed", in: Animation.speeds)
      let prepared = try engine.prepare(scene.resolved().scene)
      return try work(Animation(prepared, framesPerSecond: framesPerSecond, speed: speed))
    }
  }

  private static func require(_ number: Double, named name: String, in range: ClosedRange<Double>)
    throws(Failure)
  {
    guard !range.contains(number) else { return }
    let bounds = "from \(range.lowerBound.decimal()) to \(range.upperBound.decimal())"
    throw Failure("\(name): expected a number \(bounds), not \(number)")
  }
}
