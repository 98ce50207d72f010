/// The drawings, a sheet to a family, in the notation that `docs/icons.md` describes.
enum Sheets {
  static let all = [signs, arrows, documents, writing, people, media, things]

  /// Common names that the rules compose. Any other form resolves too, but is not listed.
  static let composedNames = """
    archivebox.fill arrow.down.circle arrow.up.circle.fill arrow.up.right.square
    arrowshape.turn.up.left.fill bell.badge bell.fill bell.slash bookmark.fill bookmark.slash
    camera.fill checkmark.circle checkmark.circle.fill chevron.down.circle.fill circle.fill
    cloud.sun.fill dial.fill doc.badge.plus document.on.clipboard document.on.document
    ellipsis.circle envelope.badge envelope.fill exclamationmark.triangle.fill eye.fill eye.slash
    flag.fill flag.slash folder.badge.gearshape folder.badge.minus folder.badge.plus folder.fill
    heart.fill heart.slash house.fill info.circle info.square line.3.horizontal.decrease.circle
    lock.fill map.fill message.fill minus.circle pause.fill person.badge.minus person.badge.plus
    person.circle person.crop.circle.badge.exclamationmark person.crop.circle.badge.plus
    person.crop.circle.badge.xmark person.crop.circle.fill person.fill person.fill.badge.plus
    phone.fill pin.slash play.circle.fill play.fill plus.circle plus.circle.fill plus.square
    questionmark.circle rectangle.stack.badge.plus speaker.slash.fill square.and.arrow.up.fill
    star.fill star.slash text.page.badge.magnifyingglass trash.fill video.fill xmark.circle
    """
}
