import PlatterCore
import PlatterScene

// A conversation in the manner of Messages: a bar, the bubbles, and the field for typing. From
// iOS 26 the bars are *floating*, which means that their buttons lie on glass over the content.
extension ViewBuilder {
  private enum ChatLength {
    /// The gap under a message. A *run* is a series of messages from one side.
    static let gapInRun = 2.0
    static let gapAfterRun = 10.0
    /// The least room between a bubble and the far side of the conversation.
    static let farMargin = 40.0
    static let avatar = 50.0
  }

  /// A floating bar has no background, so a veil of the page's colour lies behind it. These are the
  /// veil's opacities from top to bottom.
  private static let veilOpacities = [0.94, 0.9, 0.84, 0.6, 0]

  /// A conversation. `hasOwnFill` tells whether the scene gives the conversation a background.
  func chat(_ chat: Chat, hasOwnFill: Bool) throws(Failure) -> ViewNode {
    let transcript = transcript(of: chat.messages, hasOwnFill: hasOwnFill)
    let bar = try chatBar(chat.title)
    let page = page([bar, transcript, try composer(chat.placeholder)])
    guard metrics.hasFloatingBars else { return page }

    // Messages run on under a floating bar, so the bar must be drawn in front of them. The bar in
    // the page is made invisible and only keeps its room free. A second bar is drawn in front, on a
    // gradient that fades the messages out.
    bar.opacity = 0
    let frontBar = try chatBar(chat.title)
    if hasOwnFill {
      page.fill = nil
    } else {
      let background = context.palette[.background]
      frontBar.fill = .gradient(Self.veilOpacities.map { .fixed(background.faded($0)) })
    }
    return .box([page, ViewNode.column([frontBar]).filling(.horizontal, .vertical)])
  }

  private func transcript(of messages: [Chat.Message], hasOwnFill: Bool) -> ViewNode {
    var rows: [ViewNode] = []
    for (index, message) in messages.enumerated() {
      // Only the last of a run of messages from one side has a tail.
      let next = messages.dropFirst(index + 1).first
      let endsRun = next?.side != message.side

      let bubble = bubble(Bubble(message.text, side: message.side, hasTail: endsRun))
      bubble.id = message.id
      if hasOwnFill, metrics.hasFloatingBars, message.side == .received {
        // The background shows through the bubble, until a long press lifts the bubble off it.
        bubble.fill = .color(Color(light: .white.faded(0.65), dark: .black.faded(0.4)))
        bubble.liftedFill = Self.receivedColor
      }

      // A bubble without a tail is indented by a tail's width, so that the bodies line up.
      let indent = ViewNode.spacer(endsRun ? 0 : metrics.tail.width)
      // The spacer with no length stretches, and pushes the bubble to its own side.
      let parts = [indent, bubble, .spacer(), .spacer(ChatLength.farMargin)]
      rows.append(.row(message.side == .sent ? parts.reversed() : parts))

      // A tail that hangs below its bubble takes up part of the gap.
      let gap = endsRun ? ChatLength.gapAfterRun - metrics.tail.height : ChatLength.gapInRun
      rows.append(.spacer(gap))
    }

    let transcript = ViewNode.column(rows)
      .filling(.horizontal, .vertical)
      .padded(safePadding(sides: margin, top: 14))
    // A conversation that is too long shows its last messages.
    transcript.showsEnd = true
    transcript.clips = !metrics.hasFloatingBars
    return transcript
  }

  // MARK: The bar at the top

  /// A phone in landscape has a low bar, with no room for an avatar.
  private var hasLowBar: Bool { isPhoneInLandscape }

  private func chatBar(_ title: String?) throws(Failure) -> ViewNode {
    var person: [ViewNode?] = []
    if let title { person = [hasLowBar ? nil : avatar(for: title), try nameButton(title)] }

    let back = try barButton("chevron.backward")
    let middle = ViewNode.box([.column(spacing: 4, align: 0.5, person)]).filling(.horizontal)
    let video = try barButton("video")

    let sides = metrics.hasFloatingBars ? margin : 10
    let controls = ViewNode.row(spacing: 8, align: hasLowBar ? 0.5 : 0, [back, middle, video])
      .padded(safePadding(sides: sides, top: max(6, safeArea.top), bottom: 7))
    return metrics.hasFloatingBars ? controls : .column([controls.filled(barFill), hairline()])
  }

  private func avatar(for name: String) -> ViewNode {
    let firstTwoWords = name.split(separator: " ").prefix(2)
    let initials = String(firstTwoWords.compactMap(\.first)).uppercased()
    let gray = Fill.gradient([.fixed(RGBA(0xa5abb9)), .fixed(RGBA(0x858994))])

    return ViewNode.text(initials, .size(21), weight: .semibold, color: .white, align: .center)
      .square(ChatLength.avatar)
      .filled(gray, radius: ChatLength.avatar / 2)
  }

  private func nameButton(_ name: String) throws(Failure) -> ViewNode {
    let chevron = try symbol("chevron.forward", size: 8, weight: .bold, color: .tertiaryLabel)
    guard metrics.hasFloatingBars else {
      return .row(spacing: 1, [.text(name, .size(hasLowBar ? 15 : 12)), chevron])
    }

    let row = ViewNode.row(spacing: 1, [.text(name, .size(15), weight: .semibold), chevron])
    return floating(row.padded(Insets(top: 5, left: 12, bottom: 5, right: 8)))
  }

  // MARK: The bar at the bottom

  /// The field in which a message is typed, and the plus button before it.
  private func composer(_ placeholder: String) throws(Failure) -> ViewNode {
    let floats = metrics.hasFloatingBars
    let height = floats ? 40.0 : 34

    let plusColor: SystemColor = floats ? .label : .secondaryLabel
    var plus = try symbol("plus", size: 17, weight: .medium, color: plusColor).square(height)
    let prompt = ViewNode.text(placeholder, .size(17), color: .system(.placeholderText))
    let microphone = try symbol("mic", size: 15, color: floats ? .secondaryLabel : .gray2)
    var field = ViewNode.row([prompt, .spacer(), microphone])
      .padded(Insets(left: 13, right: 8))
      .sized(height: height)

    if floats {
      plus = floating(plus)
      field = floating(field)
    } else {
      plus = plus.filled(.tertiaryFill, radius: height)
      field.border = View.Border(color: .system(.gray4))
      field.cornerRadius = height
    }

    return ViewNode.row(spacing: 10, [plus, field])
      .padded(safePadding(sides: margin, top: 6, bottom: safeArea.bottom + 8))
  }
}
