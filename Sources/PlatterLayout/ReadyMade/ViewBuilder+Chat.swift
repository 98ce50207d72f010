import PlatterCore
import PlatterScene

extension ViewBuilder {
  func chat(_ chat: Chat) throws(Failure) -> ViewNode {
    var rows: [ViewNode] = []
    for (index, message) in chat.messages.enumerated() {
      // Only the last of a run of messages from one side has a tail.
      let endsRun = chat.messages.dropFirst(index + 1).first?.side != message.side
      let bubble = bubble(Bubble(message.text, side: message.side, hasTail: endsRun))
      bubble.id = message.id
      let indent = ViewNode.spacer(endsRun ? 0 : metrics.tail.width)
      let parts = [indent, bubble, .spacer(), .spacer(40)]
      rows.append(.row(message.side == .sent ? parts.reversed() : parts))
      rows.append(.spacer(endsRun ? 10 - metrics.tail.height : 2))
    }
    let transcript = ViewNode.column(rows).filling(.horizontal, .vertical)
      .padded(sides(plus: margin, top: 14))
    transcript.showsEnd = true
    transcript.clips = !metrics.hasFloatingBars
    let bar = try chatBar(chat.title)
    let page = page(.background, [bar, transcript, try composer(chat.placeholder)])
    guard metrics.hasFloatingBars else { return page }
    // Messages fade out under a floating bar. The first copy of it only keeps its room free.
    bar.opacity = 0
    let veil = [0.94, 0.9, 0.84, 0.6, 0].map { Color.fixed(context.palette[.background].faded($0)) }
    let front = try chatBar(chat.title).filled(.gradient(veil))
    return .box([page, ViewNode.column([front]).filling(.horizontal, .vertical)])
  }

  private func chatBar(_ title: String?) throws(Failure) -> ViewNode {
    let isTall = !(context.device.isLandscape && context.device.idiom == .phone)
    var person: [ViewNode?] = []
    if let title {
      let initials = title.split(separator: " ").prefix(2).compactMap(\.first)
      let avatar = ViewNode.text(
        String(initials).uppercased(), .size(21), weight: .semibold, color: .white, align: .center
      )
      .sized(50, 50).filled(
        .gradient([.fixed(RGBA(0xa5abb9)), .fixed(RGBA(0x858994))]), radius: 25)
      let name = ViewNode.row(
        spacing: 1,
        [
          metrics.hasFloatingBars
            ? .text(title, .size(15), weight: .semibold) : .text(title, .size(isTall ? 12 : 15)),
          try symbol("chevron.forward", size: 8, weight: .bold, color: .tertiaryLabel),
        ])
      if metrics.hasFloatingBars {
        name.padding = Insets(top: 5, left: 12, bottom: 5, right: 8)
      }
      person = [isTall ? avatar : nil, metrics.hasFloatingBars ? floating(name) : name]
    }
    let controls = ViewNode.row(
      spacing: 8, align: isTall ? 0 : 0.5,
      [
        try barButton("chevron.backward"),
        ViewNode.box([.column(spacing: 4, align: 0.5, person)])
          .filling(.horizontal),
        try barButton("video"),
      ]
    )
    .padded(
      sides(plus: metrics.hasFloatingBars ? margin : 10, top: max(6, safeArea.top), bottom: 7))
    return metrics.hasFloatingBars ? controls : .column([controls.filled(barFill), hairline()])
  }

  private func composer(_ placeholder: String) throws(Failure) -> ViewNode {
    let height = metrics.hasFloatingBars ? 40.0 : 34
    let plus = try symbol(
      "plus", size: 17, weight: .medium, color: metrics.hasFloatingBars ? .label : .secondaryLabel
    ).sized(height, height)
    let field = ViewNode.row([
      .text(placeholder, .size(17), color: .system(.placeholderText)), .spacer(),
      try symbol("mic", size: 15, color: .gray2),
    ])
    .padded(Insets(left: 13, right: 8)).sized(nil, height)
    let parts =
      metrics.hasFloatingBars
      ? [floating(plus), floating(field)]
      : [
        plus.filled(.tertiaryFill, radius: height),
        field.with { ($0.border, $0.cornerRadius) = (.init(color: .system(.gray4)), height) },
      ]
    return ViewNode.row(spacing: 10, parts)
      .padded(sides(plus: margin, top: 6, bottom: safeArea.bottom + 8))
  }
}
