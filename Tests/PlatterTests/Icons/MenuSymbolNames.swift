/// The 200 SF Symbols names that the own set must answer to, most used first.
enum MenuSymbolNames {
  static let all = text.split(whereSeparator: \.isWhitespace).map(String.init)

  private static let text = """
    square.and.arrow.up trash ellipsis plus doc.on.doc pencil safari checkmark chevron.down
    list.bullet arrow.clockwise ellipsis.circle link folder gear star.fill play.fill eye.slash
    line.3.horizontal.decrease.circle eye speaker.slash square.and.arrow.down pin bookmark
    slider.horizontal.3 magnifyingglass checkmark.circle.fill globe checkmark.circle
    line.3.horizontal.decrease arrow.up.arrow.down lock.fill star photo xmark.circle envelope bell
    arrow.down.circle arrow.2.squarepath arrowshape.turn.up.left bell.fill camera person.badge.plus
    number text.append exclamationmark.triangle.fill clock chevron.up info.circle network gearshape
    doc.text face.smiling plus.circle arrow.up.right minus.circle bell.slash doc
    character.book.closed folder.badge.gearshape house pin.slash plus.square.on.square arrow.left
    photo.on.rectangle.angled shuffle tag video speaker flag pause heart
    person.crop.circle.badge.plus play rectangle.on.rectangle selection.pin.in.out scissors
    document.on.document document.on.clipboard xmark arrow.uturn.backward arrow.uturn.forward
    square.and.pencil paperclip textformat.superscript textformat.subscript bold italic underline
    text.aligncenter text.justify text.alignright text.page.badge.magnifyingglass printer
    person.crop.circle hand.thumbsdown hand.thumbsup square.3.layers.3d.top.filled
    square.3.layers.3d.bottom.filled square.2.layers.3d.top.filled square.2.layers.3d.bottom.filled
    alarm archivebox calendar text.alignleft strikethrough textformat textformat.size eyeglasses
    plus.square heart.fill heart.slash star.slash arrowshape.turn.up.right arrowshape.turn.up.left.2
    envelope.open envelope.badge flag.slash flag.fill xmark.bin folder.badge.plus lock lock.open
    message phone location map translate rectangle.stack.badge.plus photo.on.rectangle apps.iphone
    qrcode music.note.list text.insert arrow.up.right.square arrow.up.forward.app
    icloud.and.arrow.down doc.badge.plus rotate.left rotate.right crop wand.and.stars mic
    bookmark.slash rectangle.portrait.and.arrow.right arrow.counterclockwise circle.fill
    person.circle chevron.right circle arrow.down arrow.up plus.circle.fill pause.fill bookmark.fill
    chevron.left clock.arrow.circlepath exclamationmark.triangle bubble.left.and.bubble.right
    internaldrive doc.on.clipboard exclamationmark.bubble play.circle.fill questionmark.circle
    person.badge.minus at minus arrow.right arrowshape.turn.up.left.fill bell.badge chevron.backward
    chevron.forward chevron.up.chevron.down doc.plaintext paperplane person.2 person.fill.badge.plus
    speaker.slash.fill speaker.wave.2 square.grid.2x2 wifi person quote.bubble
    arrow.left.arrow.right book captions.bubble chart.bar person.crop.circle.badge.exclamationmark
    person.crop.circle.badge.xmark person.crop.square.filled.and.at.rectangle
    square.and.arrow.up.fill text.bubble timer trash.fill book.closed chevron.down.circle.fill
    eye.fill folder.badge.minus hand.raised highlighter
    """
}
