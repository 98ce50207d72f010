import PlatterAppMenus

/// Finds a row's title, subtitle and icon in a SwiftUI control. However the views of a label are
/// arranged, a menu takes the first text as the title, the second as the subtitle, and the first
/// image as the icon.
struct ViewLabels: RowReading {
  /// A text or an image that was found in a label.
  private enum Piece {
    case text(Guarded<Title>)
    case image(Guarded<Artwork>)
    /// A label's style asks for its icon to be shown.
    case requestForIcon
    /// A view that is not known. It matters only if the label has no text.
    case unknownView(Guarded<Unknown>)
  }

  /// The title and symbol that the system gives a control such as `ShareLink`, when the app gives
  /// none.
  private struct SystemLabel {
    var title: String
    var symbol: String?
  }

  let reader: RowReader

  private static let labelsOfControls = [
    "ShareLink": SystemLabel(title: "Share…", symbol: "square.and.arrow.up"),
    "PasteButton": SystemLabel(title: "Paste", symbol: "doc.on.clipboard"),
    "EditButton": SystemLabel(title: "Edit"),
    "RenameButton": SystemLabel(title: "Rename", symbol: "pencil"),
    "SettingsLink": SystemLabel(title: "Settings…"),
  ]
  private static let labelsOfRoles = [
    "destructive": SystemLabel(title: "Delete", symbol: "trash"),
    "cancel": SystemLabel(title: "Cancel", symbol: "xmark"),
    "close": SystemLabel(title: "Close", symbol: "xmark"),
    "confirm": SystemLabel(title: "Done", symbol: "checkmark"),
  ]
  private static let symbolVariants: Set = ["fill", "circle", "square", "slash"]
  /// From this version of macOS, a `Label` in a menu shows its icon without being asked to.
  private static let firstMacWithLabelIcons = [26]

  /// The views in a stack, a group or the like.
  func content(ofContainer container: Object) -> Value {
    guard container.frameworkType != "Spacer", let last = container.arguments.last else {
      return .nothing
    }
    return swiftUI.content(last.value)
  }

  /// The label of a button, a menu or a picker. `hasContent` says that the control's first closure
  /// holds rows, and so is not its label.
  func label(ofControl control: Object, hasContent: Bool, _ environment: RowEnvironment) -> RowLabel
  {
    let arguments = control.arguments
    if let title = arguments.unlabeled, title.closure == nil {
      // A share link keeps the system's icon beside a title of the app's.
      let systemIcon = control.frameworkType == "ShareLink" ? systemLabel(of: control)?.symbol : nil
      let icon = images.icon(in: arguments) ?? systemIcon.map { Value.icon(.symbol($0)) }
      return arranged(pieces(title: title, icon: icon, at: control.span, environment), environment)
    }
    if let content = labelContent(of: control, hasContent: hasContent) {
      return label(in: content, at: control.span, environment)
    }
    guard let system = systemLabel(of: control) else { return RowLabel() }

    var key = Title.Key(system.title)
    key.basis = .builtIn
    let icon = system.symbol.map { Value.icon(.symbol($0)) }
    return arranged(
      pieces(title: .key(key), icon: icon, at: control.span, environment), environment)
  }

  /// The label that `content` makes. `content` is a view, or a closure that builds views.
  func label(in content: Value, at span: Span, _ environment: RowEnvironment) -> RowLabel {
    arranged(pieces(in: content, at: span, environment), environment)
  }

  private func labelContent(of control: Object, hasContent: Bool) -> Value? {
    let arguments = control.arguments
    if let label = arguments["label"] { return label }

    let trailingIsRows = hasContent && arguments["content"] == nil
    let hasLabeledAction = arguments["action"] != nil || arguments["intent"] != nil
    let trailingIsAction =
      control.frameworkType == "PasteButton"
      || (control.frameworkType == "Button" && !hasLabeledAction)
    return trailingIsRows || trailingIsAction ? nil : arguments.trailing
  }

  private func systemLabel(of control: Object) -> SystemLabel? {
    if let role = control.arguments["role"]?.caseName { return Self.labelsOfRoles[role] }
    return control.frameworkType.flatMap { Self.labelsOfControls[$0] }
  }

  // MARK: Finding the pieces

  private func pieces(in content: Value, at span: Span, _ environment: RowEnvironment) -> [Piece] {
    reader.flatMap(swiftUI.content(content)) { value in
      switch value {
      case .image: return imagePieces(value)
      case .object(let view): return pieces(ofView: view, environment)
      default:
        var unknown = value.unknown ?? make.unknown("label")
        if value.unknown == nil { unknown.span = span }
        return [.unknownView(Guarded(unknown, when: live))]
      }
    }
  }

  private func pieces(ofView view: Object, _ environment: RowEnvironment) -> [Piece] {
    guard let frameworkType = view.frameworkType else {
      return reader.inBody(of: view) { pieces(in: $0, at: view.span, environment) } ?? []
    }
    if let modifier = view.modifierName {
      var inner = environment
      let first = view.arguments.first?.value ?? .nothing
      if modifier == "labelStyle" { inner.labelStyle = ViewRows.style(first, ending: "LabelStyle") }
      let content = modifier == "hidden" ? nil : view.fields["content"]
      return pieces(in: content ?? .nothing, at: view.span, inner)
    }

    switch frameworkType {
    case "Text": return textPieces(.object(view), at: view.span)
    case "Label": return pieces(ofLabel: view, environment)
    case _ where Vocabulary.containers.contains(frameworkType):
      return pieces(in: content(ofContainer: view), at: view.span, environment)
    default: return []
    }
  }

  private func pieces(ofLabel label: Object, _ environment: RowEnvironment) -> [Piece] {
    let arguments = label.arguments
    if let title = arguments.unlabeled {
      return pieces(title: title, icon: images.icon(in: arguments), at: label.span, environment)
    }
    let title = arguments["title"] ?? arguments.trailing ?? .nothing
    let titlePieces = pieces(in: title, at: label.span, environment)
    guard showsIconOfLabel(environment) else { return titlePieces }

    // Anything in the icon's place counts as an image, even a view that is not known.
    let icon = arguments["icon"] ?? arguments.trailing ?? .nothing
    let iconPieces = pieces(in: icon, at: label.span, environment).flatMap { piece -> [Piece] in
      switch piece {
      case .text, .requestForIcon: []
      case .image: [piece]
      case .unknownView(let view):
        branches.given(view.when) { imagePieces(.unknown(view.value)) } ?? []
      }
    }
    return titlePieces + iconPieces + iconRequests(in: environment)
  }

  /// The pieces of a control that is given a title and an icon, from which SwiftUI makes a `Label`.
  private func pieces(title: Value, icon: Value?, at span: Span, _ environment: RowEnvironment)
    -> [Piece]
  {
    let texts = textPieces(localization.asKey(title), at: span)
    guard let icon, showsIconOfLabel(environment) else { return texts }
    return texts + imagePieces(icon) + iconRequests(in: environment)
  }

  private func iconRequests(in environment: RowEnvironment) -> [Piece] {
    environment.labelStyle == "titleAndIcon" ? [.requestForIcon] : []
  }

  private func showsIconOfLabel(_ environment: RowEnvironment) -> Bool {
    if environment.labelStyle == "titleOnly" { return false }
    let isAskedFor =
      environment.labelStyle == "titleAndIcon" || environment.labelStyle == "iconOnly"
    return isAskedFor || settings.platform == .ios
      || settings.isAtLeast(Self.firstMacWithLabelIcons)
  }

  private func textPieces(_ value: Value, at span: Span) -> [Piece] {
    reader.titles(value, at: span).map { .text(Guarded($0.value, when: logic.and($0.when, live))) }
  }

  private func imagePieces(_ value: Value) -> [Piece] {
    reader.icons(value).map { .image(Guarded($0.value, when: logic.and($0.when, live))) }
  }

  // MARK: Arranging them

  /// Picks the title, the subtitle and the icon. Each piece is present only under its own
  /// condition, so a text is the title in just those states in which no earlier text is present.
  private func arranged(_ pieces: [Piece], _ environment: RowEnvironment) -> RowLabel {
    var label = RowLabel()
    var whenHasTitle = Formula.never
    var whenHasSubtitle = Formula.never
    var whenHasIcon = Formula.never

    for case .text(let text) in pieces {
      let whenFirst = logic.and(text.when, not: whenHasTitle)
      let whenSecond = logic.and(logic.and(text.when, whenHasTitle), not: whenHasSubtitle)
      if whenFirst != .never { label.titles.append(Guarded(text.value, when: whenFirst)) }
      if whenSecond != .never { label.subtitles.append(Guarded(text.value, when: whenSecond)) }
      whenHasSubtitle = logic.or(whenHasSubtitle, whenSecond)
      whenHasTitle = logic.or(whenHasTitle, text.when)
    }

    for case .unknownView(let view) in pieces where !logic.implies(view.when, whenHasTitle) {
      let whenFirst = logic.and(view.when, not: whenHasTitle)
      label.titles.append(Guarded(title(ofUnknownView: view.value), when: whenFirst))
      whenHasTitle = logic.or(whenHasTitle, view.when)
    }

    for case .image(let image) in pieces {
      let whenFirst = logic.and(image.when, not: whenHasIcon)
      label.icons.append(Guarded(styled(image.value, environment), when: whenFirst))
      whenHasIcon = logic.or(whenHasIcon, image.when)
    }
    for case .requestForIcon in pieces { label.asksForIcon = true }
    return label
  }

  /// The title for a label that is an unknown view. If the view is passed in or comes from data,
  /// the title is a sample, which is a named placeholder. Otherwise it is reported as unread.
  private func title(ofUnknownView view: Unknown) -> Title {
    if view.isInput { reader.usesInput = true }
    guard view.madeAs != nil || view.failure != nil else { return Title(sample: view.label) }
    return reader.unreadTitle(at: view.span, because: view.failure ?? "its code is not at hand")
  }

  /// Applies the `tint` and `symbolVariant` modifiers to an icon.
  private func styled(_ artwork: Artwork, _ environment: RowEnvironment) -> Artwork {
    var styled = artwork
    if let tint = environment.tint, !artwork.keepsTint {
      styled.tint = tint
      styled.keepsTint = true
    }
    if let variant = environment.symbolVariant, Self.symbolVariants.contains(variant),
      case .symbol(let name) = artwork.icon, !name.split(separator: ".").contains(variant[...])
    {
      styled.icon = .symbol(name + "." + variant)
    }
    return styled
  }
}
