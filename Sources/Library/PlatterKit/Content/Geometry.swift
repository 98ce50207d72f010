import PlatterCore
import PlatterScene

extension MenuScene {
  /// A position or an offset, in points. Y grows downward.
  public struct Point: Sendable, Hashable, ExpressibleByArrayLiteral {
    /// The horizontal coordinate, which grows towards the right.
    public var x: Double
    /// The vertical coordinate, which grows downward.
    public var y: Double
    /// Set if an array literal had too many or too few numbers. See `Numbers`.
    private var wrongCount: Int?

    /// The top left of the screen, or no offset.
    public static let zero = Point(x: 0, y: 0)

    /// A point with these coordinates.
    public init(x: Double, y: Double) {
      self.x = x
      self.y = y
    }

    /// `[x, y]`. The renderer refuses a literal with more or fewer numbers.
    public init(arrayLiteral numbers: Double...) {
      self.init(Numbers(literal: numbers, count: 2))
    }

    init(_ point: PlatterCore.Point) {
      self.init(Numbers(inScene: [point.x, point.y]))
    }

    private init(_ numbers: Numbers) {
      self.init(x: numbers.values[0], y: numbers.values[1])
      wrongCount = numbers.wrongCount
    }

    var value: PlatterCore.Point {
      let numbers = Numbers(values: [x, y], wrongCount: wrongCount).forScene
      return PlatterCore.Point(numbers[0], numbers[1])
    }
  }

  /// A width and a height, in points.
  public struct Size: Sendable, Hashable, ExpressibleByArrayLiteral {
    /// From left to right.
    public var width: Double
    /// From top to bottom.
    public var height: Double
    /// Set if an array literal had too many or too few numbers. See `Numbers`.
    private var wrongCount: Int?

    /// A size with these lengths.
    public init(width: Double, height: Double) {
      self.width = width
      self.height = height
    }

    /// `[width, height]`. The renderer refuses a literal with more or fewer numbers.
    public init(arrayLiteral numbers: Double...) {
      self.init(Numbers(literal: numbers, count: 2))
    }

    init(_ size: PlatterCore.Size) {
      self.init(Numbers(inScene: [size.width, size.height]))
    }

    private init(_ numbers: Numbers) {
      self.init(width: numbers.values[0], height: numbers.values[1])
      wrongCount = numbers.wrongCount
    }

    var value: PlatterCore.Size {
      let numbers = Numbers(values: [width, height], wrongCount: wrongCount).forScene
      return PlatterCore.Size(numbers[0], numbers[1])
    }
  }

  /// A rectangle, in points.
  public struct Rect: Sendable, Hashable, ExpressibleByArrayLiteral {
    /// The left edge.
    public var x: Double
    /// The top edge.
    public var y: Double
    /// From left to right.
    public var width: Double
    /// From top to bottom.
    public var height: Double
    /// Set if an array literal had too many or too few numbers. See `Numbers`.
    private var wrongCount: Int?

    /// A rect with its top left corner at `x` and `y`.
    public init(x: Double, y: Double, width: Double, height: Double) {
      self.x = x
      self.y = y
      self.width = width
      self.height = height
    }

    /// `[x, y, width, height]`. The renderer refuses a literal with more or fewer numbers.
    public init(arrayLiteral numbers: Double...) {
      self.init(Numbers(literal: numbers, count: 4))
    }

    init(_ rect: PlatterCore.Rect) {
      self.init(Numbers(inScene: [rect.x, rect.y, rect.width, rect.height]))
    }

    private init(_ numbers: Numbers) {
      let values = numbers.values
      self.init(x: values[0], y: values[1], width: values[2], height: values[3])
      wrongCount = numbers.wrongCount
    }

    /// The right edge.
    public var maxX: Double { x + width }
    /// The bottom edge.
    public var maxY: Double { y + height }
    /// The middle.
    public var center: Point { Point(x: x + width / 2, y: y + height / 2) }

    var value: PlatterCore.Rect {
      let numbers = Numbers(values: [x, y, width, height], wrongCount: wrongCount).forScene
      return PlatterCore.Rect(numbers[0], numbers[1], numbers[2], numbers[3])
    }
  }
}

/// The numbers of a point, a size or a rect, which may come from an array literal of the wrong
/// length. A literal cannot throw, so the wrong count is carried along until the scene is checked.
private struct Numbers {
  /// Two numbers for a point or a size, and four for a rect. They are all zero if the literal had
  /// the wrong length.
  var values: [Double]
  /// How many numbers the literal had, if that was too many or too few.
  var wrongCount: Int?

  /// The numbers to put in a scene. A wrong count is encoded in them by `Miscount`, so that the
  /// scene's check can report it.
  var forScene: [Double] {
    guard let wrongCount else { return values }
    return Miscount.numbers(written: wrongCount, wanted: values.count)
  }
}

extension Numbers {
  init(literal: [Double], count: Int) {
    let hasRightCount = literal.count == count
    values = hasRightCount ? literal : Array(repeating: 0, count: count)
    wrongCount = hasRightCount ? nil : literal.count
  }

  /// The reverse of `forScene`.
  init(inScene numbers: [Double]) {
    wrongCount = Miscount.written(in: numbers)
    values = wrongCount == nil ? numbers : Array(repeating: 0, count: numbers.count)
  }
}

extension MenuScene {
  /// An edge of something, or its middle.
  public struct Alignment: Sendable, Hashable {
    let value: PlatterScene.Alignment

    /// The middle.
    public static let center = Self(value: .center)
    /// The edge at which reading starts.
    public static let leading = Self(value: .leading)
    /// The edge at which reading ends.
    public static let trailing = Self(value: .trailing)
    /// The top edge.
    public static let top = Self(value: .top)
    /// The bottom edge.
    public static let bottom = Self(value: .bottom)
  }
}
