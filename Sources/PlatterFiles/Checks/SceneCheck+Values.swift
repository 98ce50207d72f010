import PlatterCore
import PlatterScene

extension SceneCheck {
  /// The range is that of the form through which a file's number is read.
  mutating func number(_ value: Double?, _ form: Form<Double>, _ path: String) {
    guard let value, case .number(let range) = form.shape, !range.contains(value) else { return }
    let bounds = "from \(range.lowerBound.decimal()) to \(range.upperBound.decimal())"
    refuse(path, "expected a number \(bounds), not \(value)")
  }

  mutating func integer(_ value: Int?, _ range: ClosedRange<Int>, _ path: String) {
    guard let value, !range.contains(value) else { return }
    refuse(path, "expected a number from \(range.lowerBound) to \(range.upperBound), not \(value)")
  }

  mutating func point(_ point: Point?, _ path: String) {
    number(point?.x, .coordinate, path + ".x")
    number(point?.y, .coordinate, path + ".y")
  }

  mutating func rect(_ rect: Rect?, _ path: String, needsArea: Bool = false) {
    guard let rect else { return }
    point(rect.origin, path)
    number(rect.width, .length, path + ".width")
    number(rect.height, .length, path + ".height")
    if needsArea, rect.width == 0 || rect.height == 0 {
      refuse(path, "it needs a width and a height above 0")
    }
  }

  mutating func insets(_ insets: Insets, _ path: String) {
    for side in [insets.top, insets.left, insets.bottom, insets.right] where side != 0 {
      number(side, .length, path)
    }
  }

  mutating func color(_ color: Color?, _ path: String) {
    switch color {
    case .fixed(let rgba):
      for part in [rgba.red, rgba.green, rgba.blue, rgba.alpha] {
        number(part, .number(0...1), path)
      }
    case .themed(let pair):
      self.color(pair.light, path + ".light")
      self.color(pair.dark, path + ".dark")
    case .system, nil: break
    }
  }

  mutating func fill(_ fill: Fill?, _ path: String) {
    switch fill {
    case .color(let plain): color(plain, path)
    case .gradient(let colors, let angle):
      if colors.count < 2 { refuse(path, "a gradient needs two colours or more") }
      each(colors, upTo: 64, path) { $0.color($1, $2) }
      number(angle, .number(-360...360), path + ".angle")
    case .material, nil: break
    }
  }

  mutating func font(_ font: Font?, _ path: String) {
    if case .size(let size) = font { number(size, .number(Limits.fontSizes), path) }
  }

  mutating func icon(_ icon: Icon?, _ path: String) {
    guard case .named(let name) = icon?.kind else { return }
    words(name)
    if name.isEmpty { refuse(path, "an icon needs a name") }
  }
}

extension Path {
  /// Reads the SVG path data of a platter's shape.
  package init(parsing data: String) throws(Failure) {
    do {
      try self.init(data: data)
    } catch {
      throw Failure("cannot read the path at character \(error.offset + 1): \(error.message)")
    }
    guard !bounds.isEmpty, Rect.zero.grown(by: Limits.length).contains(bounds) else {
      throw Failure("the path must enclose an area within \(Limits.length.decimal()) points")
    }
  }
}
