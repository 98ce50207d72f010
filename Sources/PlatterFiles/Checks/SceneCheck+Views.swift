import PlatterCore
import PlatterScene

extension SceneCheck {
  mutating func view(_ view: View?, _ path: String, takesFrame: Bool = false, level: Int = 1) {
    guard let view else { return }
    guard level <= Limits.nesting else { return refuseNesting(in: path) }
    if view.frame != nil, !takesFrame {
      refuse(
        path, "only a view in a box, or a preview, takes a 'frame'",
        hint: "use 'size' here, or put the view in a box")
    }
    adjustments(of: view, path)
    content(view.kind, path)
    let isBox = if case .box = view.kind { true } else { false }
    each(view.branches, path + ".views") { $0.view($1, $2, takesFrame: isBox, level: level + 1) }
  }

  private mutating func adjustments(of view: View, _ path: String) {
    id(view.id, of: "view", path)
    rect(view.frame, path + ".frame")
    if case .points(let width) = view.width { number(width, .length, path + ".width") }
    if case .points(let height) = view.height { number(height, .length, path + ".height") }
    insets(view.padding, path + ".padding")
    fill(view.fill, path + ".fill")
    number(view.cornerRadius, .length, path + ".cornerRadius")
    if view.opacity != 1 { number(view.opacity, .number(0...1), path + ".opacity") }
    if let border = view.border {
      color(border.color, path + ".border.color")
      number(border.width, .length, path + ".border.width")
    }
    if let shadow = view.shadow {
      color(shadow.color, path + ".shadow.color")
      number(shadow.radius, .number(Limits.shadowRadii), path + ".shadow.radius")
      point(shadow.offset, path + ".shadow.offset")
    }
  }

  private mutating func content(_ kind: View.Kind, _ path: String) {
    switch kind {
    case .text(let words): text(words, path)
    case .image(let picture): image(picture, path)
    case .icon(let symbol, let ink, let size, _):
      icon(symbol, path)
      color(ink, path + ".color")
      font(size, path + ".font")
    case .row(let stack), .column(let stack): number(stack.spacing, .coordinate, path + ".spacing")
    case .box: break
    case .spacer(let length): number(length, .length, path + ".length")
    case .bubble(let bubble): text(bubble.text, path)
    case .tapback(let tapback):
      if tapback.reactions.isEmpty { refuse(path, "a tapback needs at least one reaction") }
      // A selected emoji may be one more than the list that a file can hold.
      each(tapback.reactions, upTo: 101, path + ".reactions") { check, reaction, _ in
        if case .emoji(let emoji) = reaction { check.words(emoji) }
      }
    case .chat(let chat):
      words(chat.title, chat.placeholder)
      each(chat.messages, path + ".messages") { check, message, path in
        check.id(message.id, of: "view", path)
        check.text(message.text, path)
      }
    case .list(let list):
      words(list.title)
      each(list.rows, path + ".rows") { $0.row($1, $2) }
    case .grid(let grid):
      words(grid.title)
      integer(grid.columns, Limits.gridColumns, path + ".columns")
    case .homeScreen(let home):
      each(home.apps, upTo: Limits.listLength, path + ".apps") { $0.app($1, $2) }
      each(home.dock, upTo: 20, path + ".dock") { $0.app($1, $2) }
    case .article(let article):
      words(article.title)
      each(article.paragraphs, path + ".paragraphs") { $0.text($1, $2) }
    case .linkPreview(let card): words(card.url, card.title)
    }
  }

  private mutating func text(_ text: Text, _ path: String) {
    font(text.font, path + ".font")
    color(text.color, path + ".color")
    integer(text.lines, Limits.textLines, path + ".lines")
    if text.spans.count == 1 { return span(text.spans[0], path) }
    each(text.spans, path + ".spans") { $0.span($1, $2) }
  }

  private mutating func span(_ span: TextSpan, _ path: String) {
    words(span.text, span.link)
    id(span.id, of: "view", path)
    color(span.color, path + ".color")
  }

  private mutating func image(_ image: ImageView?, _ path: String) {
    rect(image?.crop, path + ".crop", needsArea: true)
    number(image?.scale, .scale, path + ".scale")
  }

  private mutating func row(_ row: List.Row, _ path: String) {
    words(row.title, row.subtitle, row.detail)
    id(row.id, of: "view", path)
    icon(row.icon, path + ".icon")
    color(row.iconColor, path + ".iconColor")
    image(row.image, path + ".image")
  }

  private mutating func app(_ app: HomeScreen.App, _ path: String) {
    words(app.title)
    id(app.id, of: "view", path)
    icon(app.icon, path + ".icon")
    fill(app.fill, path + ".fill")
    image(app.image, path + ".image")
  }
}
