import PlatterScene

/// Changes inside a kind's payload. Each does nothing to a kind without that payload.
extension View.Kind {
  /// An icon takes the colour, font and weight.
  mutating func editText(_ change: (inout Text) -> Void) {
    switch self {
    case .text(var text):
      change(&text)
      self = .text(text)
    case .icon(let icon, let color, let font, let weight):
      var text = Text("", font: font, weight: weight, color: color)
      change(&text)
      self = .icon(icon, color: text.color, font: text.font, weight: text.weight)
    default: editBubble { change(&$0.text) }
    }
  }

  mutating func editBubble(_ change: (inout Bubble) -> Void) {
    guard case .bubble(var bubble) = self else { return }
    change(&bubble)
    self = .bubble(bubble)
  }

  mutating func editImage(_ change: (inout ImageView) -> Void) {
    guard case .image(var image) = self else { return }
    change(&image)
    self = .image(image)
  }

  mutating func editStack(_ change: (inout Stack) -> Void) {
    switch self {
    case .row(var stack):
      change(&stack)
      self = .row(stack)
    case .column(var stack):
      change(&stack)
      self = .column(stack)
    default: break
    }
  }
}
