/// Platter's own icons, as text. Each family of icons is in a file of its own in this folder.
///
/// The text is in a small drawing language, which `docs/icons.md` explains under "Drawing an icon".
/// `Notation.swift` parses it.
enum BuiltInIcons {
  static let all = [
    shapes, frames, lettering, arrows, layouts, documents, writing, people, media, devices, things,
    nature,
  ]

  /// Names that have no drawing of their own, but are composed from one: `bell.slash` is `bell`
  /// crossed out. Any such name can be drawn. These are the common ones, which `platter list icons`
  /// shows.
  static let composedNames = """
    1.circle a.circle app.badge app.connected.to.app.below.fill apple.terminal.fill archivebox.fill
    arrow.clockwise.circle arrow.down.circle arrow.down.circle.fill arrow.down.doc.fill
    arrow.right.circle.fill arrow.triangle.turn.up.right.diamond.fill arrow.up.arrow.down.circle
    arrow.up.arrow.down.square arrow.up.circle arrow.up.circle.fill arrow.up.right.square
    arrow.uturn.backward.circle.fill arrowshape.right.fill arrowshape.turn.up.forward.fill
    arrowshape.turn.up.left.circle.fill arrowshape.turn.up.left.fill backward.fill bell.badge
    bell.fill bell.slash bolt.fill bookmark.circle.fill bookmark.fill bookmark.slash
    bookmark.slash.fill bubble.left.and.bubble.right.fill camera.fill captions.bubble.fill
    chart.bar.fill checkmark.circle checkmark.circle.fill checkmark.diamond checkmark.square
    checkmark.square.fill chevron.down.circle chevron.down.circle.fill circle.fill
    circle.grid.3x3.fill circlebadge.fill clipboard.fill clock.badge.xmark clock.fill cloud.fill
    cloud.sun.fill cross.case.fill cursorarrow.fill dial.fill die.face.1.fill doc.badge.plus
    doc.fill document.on.clipboard document.on.document ellipsis.circle ellipsis.circle.fill
    envelope.badge envelope.fill exclamationmark.bubble.fill exclamationmark.circle
    exclamationmark.circle.fill exclamationmark.triangle.fill externaldrive.fill eye.fill
    eye.slash.fill flag.fill flag.slash flame.fill folder.badge.gearshape folder.badge.minus
    folder.badge.plus folder.fill forward.fill gearshape.fill gift.fill gobackward.10 gobackward.15
    goforward.10 goforward.15 goforward.30 hand.raised.fill hand.raised.slash hand.raised.slash.fill
    hand.thumbsdown.fill hand.thumbsup.fill heart.circle.fill heart.fill heart.slash
    heart.slash.fill house.circle.fill house.fill info.circle info.circle.fill info.square
    iphone.slash key.fill key.horizontal.fill key.slash.fill line.3.horizontal.decrease.circle
    line.3.horizontal.decrease.circle.fill list.bullet.clipboard.fill location.circle location.fill
    location.north.circle location.north.circle.fill location.slash location.slash.fill
    lock.circle.fill lock.fill lock.open.fill lock.rotation map.fill mappin.circle mappin.slash
    message.fill minus.circle minus.circle.fill moon.fill mountain.2.fill movieclapper.fill
    network.badge.shield.half.filled network.slash paintbrush.fill paperplane.fill pause.circle
    pause.fill pencil.circle pencil.line.fill person.2.badge.gearshape person.2.fill person.3.fill
    person.badge.minus person.badge.plus person.badge.shield.checkmark person.circle
    person.circle.fill person.crop.circle.badge.exclamationmark person.crop.circle.badge.plus
    person.crop.circle.badge.xmark person.crop.circle.fill person.crop.rectangle.stack.fill
    person.fill person.fill.badge.plus person.slash phone.fill photo.badge.plus photo.fill pin.fill
    pin.slash pip.enter.fill play.circle play.circle.fill play.fill play.rectangle.on.rectangle
    playpause.fill plus.circle plus.circle.fill plus.square plus.square.fill questionmark.app
    questionmark.app.dashed questionmark.circle questionmark.circle.fill questionmark.folder
    questionmark.square.dashed rectangle.fill rectangle.portrait.and.arrow.forward
    rectangle.stack.badge.plus rectangle.stack.fill safari.fill server.rack.fill shield.slash.fill
    slash.circle speaker.slash.fill speaker.wave.2.fill speaker.wave.3.fill square.and.arrow.up.fill
    square.and.arrow.up.trianglebadge.exclamationmark square.fill square.grid.2x2.fill star.fill
    star.slash star.slash.fill stop.fill sun.max.fill terminal.fill text.magnifyingglass
    text.page.badge.magnifyingglass trash.circle trash.fill trash.slash video.fill
    waveform.circle.fill wifi.slash x.circle x.circle.fill xmark.circle xmark.circle.fill
    xmark.diamond xmark.diamond.fill xmark.seal.fill
    """
}
