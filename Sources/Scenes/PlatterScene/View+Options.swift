/// Accessors for the payloads of `View.Kind`, so that an option such as a font can be read or set
/// without a `switch`.
///
/// If the kind of view has no such payload, the property reads as nil, and setting it does nothing.
extension View.Kind {
  /// The text of a text view or a bubble. An icon has a font, a weight and a colour too, so for an
  /// icon this is an empty text that carries those three.
  package var lettering: Text? {
    get {
      switch self {
      case .text(let text): text
      case .icon(_, let color, let font, let weight):
        Text("", font: font, weight: weight, color: color)
      default: bubble?.text
      }
    }
    set {
      guard let text = newValue else { return }
      switch self {
      case .text:
        self = .text(text)
      case .icon(let icon, _, _, _):
        self = .icon(icon, color: text.color, font: text.font, weight: text.weight)
      default:
        bubble?.text = text
      }
    }
  }

  package var bubble: Bubble? {
    get {
      if case .bubble(let bubble) = self { bubble } else { nil }
    }
    set {
      if case .bubble = self, let newValue { self = .bubble(newValue) }
    }
  }

  package var image: ImageView? {
    get {
      if case .image(let image) = self { image } else { nil }
    }
    set {
      if case .image = self, let newValue { self = .image(newValue) }
    }
  }

  /// The views of a row or a column.
  package var stack: Stack? {
    get {
      switch self {
      case .row(let stack), .column(let stack): stack
      default: nil
      }
    }
    set {
      guard let newValue else { return }
      if case .row = self { self = .row(newValue) }
      if case .column = self { self = .column(newValue) }
    }
  }

  /// The same kind with every option at its default. A text, a bubble or a stack is also emptied.
  package var withDefaultOptions: Self {
    var kind = self
    // Each assignment does nothing unless the kind has that part.
    kind.bubble = Bubble(Text(""))
    kind.lettering = Text("")
    kind.image = image.map { ImageView(files: $0.files) }
    kind.stack = Stack([])
    return kind
  }
}
