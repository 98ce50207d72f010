import PlatterCore

/// Makes a video by sending frames to `ffmpeg`, one at a time.
///
/// ffmpeg goes back to fill in a video's header, so it cannot write to a pipe. It is given a
/// temporary file, which is removed however the run ends.
package final class VideoEncoder {
  /// The raw value is the file's extension.
  package enum Format: String, Sendable, CaseIterable {
    case mp4, mov, webm

    /// H.264 or VP9, at a quality that keeps small text sharp. `-crf` sets the quality, where lower
    /// is better. The encoders' fast presets lose more detail, so the quality is set high to make
    /// up for that, at the cost of a somewhat larger file.
    fileprivate var codecArguments: [String] {
      switch self {
      case .mp4, .mov:
        let speed = ["-preset", "veryfast", "-bf", "0", "-rc-lookahead", "5"]
        // Threads that share one frame need a third less memory than threads with a frame each.
        let memory = ["-x264-params", "sliced-threads=1:sync-lookahead=0"]
        // `+faststart` moves the index to the front, so that the file can play while it downloads.
        return ["-c:v", "libx264", "-crf", "14"] + speed + memory + ["-movflags", "+faststart"]
      case .webm:
        let speed = ["-deadline", "realtime", "-cpu-used", "5", "-lag-in-frames", "0"]
        // `-b:v 0` lifts VP9's limit on the bit rate.
        return ["-c:v", "libvpx-vp9", "-crf", "21", "-b:v", "0", "-row-mt", "1"] + speed
      }
    }
  }

  /// A running ffmpeg and the file that it writes.
  private struct Recording {
    let ffmpeg: Subprocess
    let file: TemporaryFile
    var frame: VideoFrame
  }

  private let format: Format
  private let framesPerSecond: Double
  private let isOnWhite: Bool
  /// Nil until the first frame tells the video's size.
  private var recording: Recording?
  /// The frame that was added last.
  private var previous: Bitmap?

  /// How many threads ffmpeg encodes with. The video's bytes depend on this number, so it is fixed,
  /// and does not follow the machine's number of cores.
  private static let threads = 4
  /// In pixels. The H.264 encoder, x264, refuses a larger width or height.
  private static let longestSide = 16_384

  package static var isSupported: Bool {
    (try? Subprocess("ffmpeg", ["-version"]))?.finish().succeeded == true
  }

  /// Few players show transparency, so it becomes black, or white if `isOnWhite`.
  package init(_ format: Format, framesPerSecond: Double, isOnWhite: Bool) {
    self.format = format
    self.framesPerSecond = framesPerSecond
    self.isOnWhite = isOnWhite
  }

  /// Shows the frame for `ticks` periods of the frame rate.
  package func add(_ frame: Bitmap, ticks: Int) throws(Failure) {
    try frame.checkAsFrame(after: previous)
    if recording == nil { recording = try start(for: frame) }
    recording?.frame.show(frame, after: previous)
    previous = frame
    guard let ffmpeg = recording?.ffmpeg, let planes = recording?.frame.planes else { return }

    for _ in 0..<ticks {
      guard planes.withUnsafeBytes(ffmpeg.write) else { throw Self.failure(ffmpeg.finish()) }
    }
  }

  /// Ends the video, and gives the whole file.
  package func finish() throws(Failure) -> [UInt8] {
    guard let recording else { throw .noFrames }

    let result = recording.ffmpeg.finish()
    guard result.succeeded else { throw Self.failure(result) }
    let video = try Disk().read(recording.file.path, limit: .max)
    guard !video.isEmpty else { throw Self.failure(result) }
    return video
  }

  private func start(for frame: Bitmap) throws(Failure) -> Recording {
    guard max(frame.width, frame.height) <= Self.longestSide else {
      let size = "\(frame.width) x \(frame.height) pixels"
      throw Failure(
        "\(size) is over a video's limit of \(Self.longestSide) a side",
        hint: "lower the scale, or write frames into a folder")
    }

    let file = try TemporaryFile.forHelper()
    let blank = VideoFrame(for: frame, isOnWhite: isOnWhite)
    let arguments = arguments(for: blank, writingTo: file.path)
    guard let ffmpeg = try Subprocess("ffmpeg", arguments, scratchFile: file) else {
      throw SystemPackage.ffmpeg.missing
    }
    return Recording(ffmpeg: ffmpeg, file: file, frame: blank)
  }

  private func arguments(for frame: VideoFrame, writingTo path: String) -> [String] {
    var arguments = ["-loglevel", "error"]

    arguments += ["-f", "rawvideo", "-pixel_format", "yuv420p"]
    arguments += ["-video_size", "\(frame.width)x\(frame.height)"]
    arguments += ["-framerate", framesPerSecond.decimal(places: 3)]
    arguments += ["-i", "pipe:0"]

    arguments += format.codecArguments
    // These tags tell a player that the colours are sRGB, whose curve is `iec61966-2-1`. Older
    // versions of ffmpeg take the tags from here, and newer ones from the filter `setparams`.
    let tags = "colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
    arguments += ["-vf", "setparams=" + tags]
    arguments += ["-colorspace", "bt709", "-color_primaries", "bt709"]
    arguments += ["-color_trc", "iec61966-2-1", "-color_range", "tv"]

    // `-bitexact` leaves out data that would differ between runs or builds of ffmpeg.
    arguments += ["-threads", String(Self.threads), "-bitexact"]
    // Without "file:", ffmpeg would take a colon in the path for the end of a protocol's name.
    arguments += ["-f", format.rawValue, "-y", "file:" + path]
    return arguments
  }

  private static func failure(_ result: Subprocess.Result) -> Failure {
    // A mishap is a failure for which ffmpeg is not to blame, such as a full disk.
    if let mishap = result.mishap { return mishap }

    let reason = result.errors.first.map { ": " + $0 } ?? ""
    return Failure(
      "ffmpeg could not make the video" + reason,
      hint: "use an ffmpeg with libx264 and libvpx, or write frames into a folder")
  }
}
