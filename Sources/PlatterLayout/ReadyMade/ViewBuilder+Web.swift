import PlatterCore
import PlatterScene

extension ViewBuilder {
  func article(_ article: Article) throws(Failure) -> ViewNode {
    let paragraphs = article.paragraphs.map { text in
      ViewNode(.text(text, lineHeight: (context.size(of: text.font) * 1.5).rounded()))
        .filling(.horizontal)
    }
    let title = article.title.map { ViewNode.text($0, .style(.title), weight: .bold, lines: 4) }
    let body = ViewNode.column(spacing: 16, [title] + paragraphs).filling(.horizontal)
    body.widthRange = 0...672
    let margins = sides(plus: margin + 4, top: safeArea.top + 20, bottom: 20)
    return page(.background, [ViewNode.box([body]).padded(margins)])
  }

  /// A bar with the address, over the page.
  func linkPreview(_ link: LinkPreview) throws(Failure) -> ViewNode {
    var host = Substring(link.url)
    for prefix in ["https://", "http://", "www."] where host.hasPrefix(prefix) {
      host = host.dropFirst(prefix.count)
    }
    let bar = ViewNode.row(
      spacing: 4,
      [
        try symbol("lock.fill", size: 10, color: .secondaryLabel),
        .text(
          String(host.prefix { $0 != "/" }), .style(.footnote), color: .system(.secondaryLabel)),
      ])
    let content = if let view = link.content { try inner.node(for: view) } else { ViewNode?.none }
    let title = link.title.map {
      ViewNode.text($0, .style(.headline), lines: 2).filling(.horizontal)
        .padded(Insets(horizontal: 16, vertical: 12))
    }
    let card = ViewNode.column([
      ViewNode.box([bar]).filling(.horizontal).padded(Insets(horizontal: 16, vertical: 11))
        .filled(barFill),
      hairline(), content?.filling(.horizontal, .vertical).with { $0.clips = true }, title,
    ])
    card.widthRange = 0...400
    card.height = content == nil ? nil : .points(380)
    return card.filled(.secondaryGroupedBackground)
  }
}
