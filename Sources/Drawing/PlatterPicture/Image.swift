import PlatterCore

/// Decoded pixels, shared by every picture that shows them. It also caches results that are
/// computed from the pixels, so that a batch of pictures does that work once.
package final class Image: Sendable {
  private struct CachedAnswer: Sendable {
    let question: any Sendable
    let answer: any Sendable
  }

  package let bitmap: Bitmap
  package let colors: ColorMap
  /// Nil unless the file's compression is lossy.
  package let blocks: CompressionBlocks?
  /// Smaller copies of the bitmap, keyed by how many times smaller they are.
  private let reductions = Locked<[Int: Bitmap]>([:])
  /// The most recent question of each type, with its answer.
  private let answers = Locked<[ObjectIdentifier: CachedAnswer]>([:])

  package init(_ bitmap: Bitmap, blocks: CompressionBlocks? = nil) {
    self.bitmap = bitmap
    self.blocks = blocks
    colors = ColorMap(bitmap)
  }

  /// The bitmap made `factor` times smaller. `reduce` is called only the first time.
  package func reduced(by factor: Int, using reduce: (Bitmap) -> Bitmap) -> Bitmap {
    reductions.withLock { known in
      let reduced = known[factor] ?? reduce(bitmap)
      known[factor] = reduced
      return reduced
    }
  }

  /// Answers a question about the pixels, such as which thing lies under a press, by calling
  /// `find`.
  ///
  /// The last answer to each type of question is cached, because one screenshot is often asked the
  /// same question again: for each version of a scene that is drawn, and after each change in the
  /// editor.
  package func answer<Question: Equatable & Sendable, Answer: Sendable>(
    to question: Question, _ find: () -> Answer
  ) -> Answer {
    let type = ObjectIdentifier(Question.self)
    let last = answers.withLock { $0[type] }
    if let last, last.question as? Question == question, let answer = last.answer as? Answer {
      return answer
    }

    let answer = find()
    answers.withLock { $0[type] = CachedAnswer(question: question, answer: answer) }
    return answer
  }
}

/// Samples of an image's colours on a coarse grid, from edge to edge. They are enough to choose a
/// colour that is legible on top of the image.
package struct ColorMap: Sendable {
  /// The number of steps across and down. There is one more sample than that in each direction.
  private static let steps = 32
  private var samples: [UInt32] = []

  init(_ bitmap: Bitmap) {
    guard !bitmap.pixels.isEmpty else { return }

    for row in 0...Self.steps {
      let y = (bitmap.height - 1) * row / Self.steps
      for column in 0...Self.steps {
        let x = (bitmap.width - 1) * column / Self.steps
        samples.append(bitmap[x, y])
      }
    }
  }

  /// The colour near a point of an image that fills `frame`. Nil where the image is mostly
  /// transparent.
  package func color(at point: Point, in frame: Rect) -> RGBA? {
    guard frame.contains(point), !samples.isEmpty else { return nil }

    let column = Self.nearestStep(to: (point.x - frame.x) / frame.width)
    let row = Self.nearestStep(to: (point.y - frame.y) / frame.height)
    let samplesPerRow = Self.steps + 1
    let sample = samples[row * samplesPerRow + column]

    let alpha = sample >> 24
    let isMostlyOpaque = alpha > 127
    return isMostlyOpaque ? RGBA(sample) : nil
  }

  private static func nearestStep(to share: Double) -> Int {
    (share * Double(steps)).rounded().saturatedInt
  }
}
