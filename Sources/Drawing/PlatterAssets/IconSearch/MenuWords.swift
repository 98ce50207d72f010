/// The English words that menus use, and the icons that usually stand beside them.
///
/// Each line lists phrases, a colon, and their icons with the most usual one first. A phrase is in
/// lower case and in the singular, and leaves out the `fillers`.
enum MenuWords {
  /// Words that add nothing to what a title means.
  static let fillers: Set<Substring> = [
    "a", "an", "and", "as", "at", "by", "for", "from", "my", "of", "or", "permanently", "the",
    "this", "to", "with", "your",
  ]

  /// Verbs that say less than the words after them, as `Show` does in `Show Comments`.
  static let vagueVerbs: Set<Substring> = [
    "add", "change", "choose", "create", "go", "insert", "manage", "new", "open", "show", "start",
    "view",
  ]

  /// Actions that delete, block or end something, which menus usually draw in red.
  static let destructive = """
    delete, destroy, discard, uninstall, purge, wipe: trash xmark.bin minus.circle
    move trash, empty trash, move bin: trash
    remove: trash minus.circle xmark.circle
    remove download: trash xmark.circle
    remove member, remove user, remove friend, remove contact, unfriend, kick: person.badge.minus
    erase: trash eraser
    clear all, clear history, clear cache, clear data, clear chat: trash xmark.circle
    block: hand.raised nosign person.crop.circle.badge.xmark
    ban: nosign person.slash
    report, report abuse: exclamationmark.bubble flag exclamationmark.triangle
    sign out, log out, logout, leave: rectangle.portrait.and.arrow.right
    revoke: xmark.circle key.slash.fill
    unsend: arrow.uturn.backward
    end call, hang up: phone.down
    """

  static let ordinary = [
    editing, files, organizing, messages, people, viewing, media, text, system,
  ]

  private static let editing = """
    copy: doc.on.doc square.on.square
    copy link, copy url, copy address: link doc.on.doc
    cut: scissors
    paste, clipboard, pasteboard: doc.on.clipboard clipboard
    duplicate, clone, make copy: plus.square.on.square doc.on.doc
    edit, modify, change: pencil square.and.pencil slider.horizontal.3
    rename: pencil rectangle.and.pencil.and.ellipsis character.cursor.ibeam
    compose, write, draft, new message, new note, new post, new chat: square.and.pencil
    undo, revert, restore, recover, put back: arrow.uturn.backward arrow.counterclockwise
    redo: arrow.uturn.forward
    reset, start over: arrow.counterclockwise
    add, new, create, insert: plus plus.circle plus.square
    subtract, decrease: minus minus.circle
    increase: plus plus.circle
    select, choose, pick, select all: checkmark.circle
    select text: selection.pin.in.out
    deselect, unselect, uncheck: circle
    done, ok, confirm, accept, apply, approve, check, tick: checkmark checkmark.circle
    complete, finish, resolve, mark done, mark played: checkmark.circle checkmark
    cancel, close, dismiss, decline, reject, deny: xmark xmark.circle
    clear: xmark.circle clear eraser
    replace, swap, switch, transfer, convert: arrow.left.arrow.right arrow.2.squarepath
    merge, combine: arrow.triangle.merge
    branch, fork: arrow.triangle.branch
    split: rectangle.split.2x1 square.split.2x1
    markup, annotate, draw, sketch: pencil.tip.crop.circle scribble
    highlight: highlighter
    sign, signature: signature
    crop: crop
    trim: timeline.selection scissors
    rotate, rotate right: rotate.right rotate.left
    rotate left: rotate.left
    flip, mirror: arrow.left.and.right.righttriangle.left.righttriangle.right
    resize, scale: square.resize aspectratio
    adjust, customize, customise, configure, tune: slider.horizontal.3
    enhance, magic, auto: wand.and.stars sparkles
    suggest, suggestion, generate, ai: sparkles lightbulb
    summarize, summarise, summary: text.alignleft sparkles
    bring front, bring forward: square.2.layers.3d.top.filled
    send back, send backward: square.2.layers.3d.bottom.filled
    layer, arrange: square.3.layers.3d
    """

  private static let files = """
    open, launch: arrow.up.forward.app arrow.up.right.square
    share: square.and.arrow.up
    export: square.and.arrow.up arrow.up.doc
    import: square.and.arrow.down arrow.down.doc
    save, save photo, add photo library: square.and.arrow.down
    download, offline, install: arrow.down.circle icloud.and.arrow.down square.and.arrow.down
    upload, publish: arrow.up.circle icloud.and.arrow.up square.and.arrow.up
    backup, back up: icloud.and.arrow.up externaldrive
    cloud: cloud icloud
    print: printer
    scan: doc.viewfinder qrcode.viewfinder barcode.viewfinder
    qr, qr code, scan qr: qrcode qrcode.viewfinder
    file, document, page: doc doc.text
    pdf: doc.richtext doc
    new file, new document, add file: doc.badge.plus
    folder, directory, move, browse, finder, reveal: folder
    new folder, add folder, create folder: folder.badge.plus
    attach, attachment: paperclip
    compress, zip, unzip, uncompress, extract: doc.zipper archivebox
    archive: archivebox
    unarchive: arrow.up.bin tray.and.arrow.up
    trash, recently deleted: trash
    bin, garbage, rubbish: trash xmark.bin
    link, url, hyperlink, permalink: link
    browser, safari, open link: safari globe
    web, website, internet, online: globe safari network
    storage, disk, drive: internaldrive externaldrive
    database: cylinder.split.1x2
    server: server.rack
    package, delivery: shippingbox
    """

  private static let organizing = """
    favorite, favourite, fave, star, starred: star heart star.fill
    unfavorite, unfavourite, unstar, remove favorite, remove favourite: star.slash heart.slash
    rate, rating, review: star
    like: heart hand.thumbsup
    love: heart
    unlike: heart.slash
    dislike, downvote, suggest less, not interested: hand.thumbsdown arrow.down
    upvote, vote, suggest more: arrow.up hand.thumbsup
    bookmark, save later, read later, saved: bookmark
    unbookmark, unsave, remove bookmark: bookmark.slash
    reading list, reader: eyeglasses doc.plaintext
    pin, pinned: pin mappin
    unpin, remove pin: pin.slash
    flag, flagged: flag
    unflag, remove flag, clear flag: flag.slash
    tag, label, category: tag
    hashtag, topic, channel: number
    priority, important, urgent: exclamationmark.circle exclamationmark.2 flag
    sort, order, reorder: arrow.up.arrow.down line.3.horizontal
    filter: line.3.horizontal.decrease line.3.horizontal.decrease.circle
    group: square.grid.3x1.below.line.grid.1x2 person.3 rectangle.3.group
    move up: arrow.up
    move down: arrow.down
    move top, scroll top: arrow.up.to.line
    move bottom, scroll bottom: arrow.down.to.line
    search, find, lookup: magnifyingglass doc.text.magnifyingglass
    history, recent, version: clock.arrow.circlepath clock
    remind, reminder: bell alarm clock
    snooze, later, postpone: clock moon.zzz
    schedule, date, event, calendar, today, deadline: calendar clock
    time: clock timer
    timer, countdown, duration, sleep timer: timer hourglass
    task, todo, checklist: checklist
    note, memo: note.text
    library: books.vertical
    collection, album: rectangle.stack
    add album, new album, add collection: rectangle.stack.badge.plus
    """

  private static let messages = """
    reply, respond, answer: arrowshape.turn.up.left
    reply all: arrowshape.turn.up.left.2
    forward: arrowshape.turn.up.right
    send, submit, post: paperplane arrow.up.circle
    message, chat, sms: message bubble.left
    comment: bubble.left text.bubble
    thread, conversation, discussion: bubble.left.and.bubble.right
    quote, cite: quote.bubble text.quote
    repost, retweet, boost, reblog: arrow.2.squarepath
    mention: at
    react, reaction, emoji, sticker: face.smiling
    mail, email: envelope mail
    read, mark read: envelope.open
    unread, mark unread: envelope.badge
    inbox: tray tray.full
    junk, spam, move junk: xmark.bin
    call, phone, dial, telephone: phone iphone
    facetime, video call: video
    mute, silence, hide alert, turn off notification: bell.slash speaker.slash
    unmute: bell speaker.wave.2
    notification, notify, alert: bell bell.badge
    subscribe: plus.circle bell
    unsubscribe: minus.circle bell.slash
    do not disturb: moon
    announce, announcement: megaphone
    poll: chart.bar
    feed, rss: dot.radiowaves.up.forward
    news, article: newspaper
    feedback, report bug, report problem, report issue: exclamationmark.bubble ladybug
    """

  private static let people = """
    profile, account, avatar: person.crop.circle person
    user, contact, author: person person.crop.circle
    people, member, friend, participant, follower, team, collaborate: person.2 person.3
    follow, invite, add friend, add people, add member, add user, add account: person.badge.plus
    add contact, new contact, sign up, register: person.crop.circle.badge.plus
    unfollow: person.badge.minus
    unblock, unban: hand.raised.slash
    assign: person.fill.checkmark
    sign in, log in, login: person.crop.circle key
    join: person.badge.plus plus.circle
    admin, moderate, moderator, security, protect: shield lock.shield
    verify, verified: checkmark.seal
    privacy, permission: hand.raised lock
    lock, private, secure, encrypt: lock lock.fill
    unlock: lock.open
    password, passkey, passcode, credential: key
    """

  private static let viewing = """
    show, view, preview, quick look, unhide, visible, watch: eye
    hide, hidden, conceal, invisible, ignore: eye.slash
    info, information, detail, about, property, inspect, inspector: info.circle
    help, support, faq: questionmark.circle lifepreserver
    tip, hint, idea: lightbulb
    warning, error, problem, issue: exclamationmark.triangle exclamationmark.circle
    more, option, other, action: ellipsis ellipsis.circle
    menu: line.3.horizontal ellipsis.circle
    refresh, reload, retry, try again, update: arrow.clockwise
    sync, synchronize, synchronise: arrow.triangle.2.circlepath
    back, previous: chevron.backward arrow.backward
    next, continue, go forward: chevron.forward arrow.forward
    go, jump: arrow.forward arrow.right.circle.fill
    home: house
    add home screen: plus.square plus.app
    zoom, zoom in, magnify, enlarge: plus.magnifyingglass minus.magnifyingglass
    zoom out: minus.magnifyingglass
    expand, maximize, maximise, full screen, fullscreen: arrow.up.left.and.arrow.down.right
    collapse, minimize, minimise, shrink, exit full screen: arrow.down.right.and.arrow.up.left
    list: list.bullet
    grid, gallery, icon, dashboard: square.grid.2x2
    column: rectangle.split.3x1
    table, spreadsheet: tablecells
    sidebar, hide sidebar: sidebar.leading
    window: macwindow
    new window: macwindow.badge.plus plus.square.on.square
    tab: square.on.square
    new tab: plus.square.on.square
    appearance, theme, contrast: circle.lefthalf.filled paintbrush
    color, colour: paintpalette eyedropper
    dark, night, dark mode: moon
    light, brightness, light mode: sun.max
    chart, graph, statistic, stat, analytics, insight: chart.bar chart.line.uptrend.xyaxis
    trend, trending, activity: chart.line.uptrend.xyaxis
    popular, hot: flame
    location, locate, nearby: location mappin.and.ellipse
    place, address: mappin.and.ellipse mappin
    map: map
    direction, navigate, route: arrow.triangle.turn.up.right.diamond.fill map
    explore, discover, compass: safari binoculars
    """

  private static let media = """
    play, resume, run, start: play play.fill
    pause: pause pause.fill
    stop: stop stop.fill
    record: record.circle mic
    skip: forward.end goforward.30
    rewind: backward gobackward.15
    fast forward: forward goforward.15
    play next: text.line.first.and.arrowtriangle.forward text.insert
    play last, play later, queue: text.line.last.and.arrowtriangle.forward text.append
    shuffle, random: shuffle dice
    repeat, loop: repeat
    speed: gauge speedometer
    playlist: music.note.list
    add playlist, add list: text.badge.plus
    music, song, track: music.note
    artist: music.mic
    lyric: quote.bubble
    volume, sound, audio, speak, read aloud: speaker.wave.2 waveform
    listen, podcast: headphones
    microphone, dictate, dictation, voice: mic waveform
    subtitle, caption, transcript: captions.bubble
    airplay, cast, stream: airplayvideo airplayaudio
    picture in picture: pip.enter pip
    photo, image, picture, wallpaper, background: photo photo.on.rectangle
    photo library, media: photo.on.rectangle photo.on.rectangle.angled
    add photo, add image: photo.badge.plus
    camera, take photo, take picture, capture, screenshot: camera
    video, movie, record video: video film
    slideshow, present, presentation: play.rectangle
    """

  private static let text = """
    translate, translation: translate character.book.closed
    language, region: globe
    look up, define, definition, dictionary: character.book.closed book
    font, format, style, text, typography: textformat
    text size, font size: textformat.size
    bigger, larger: textformat.size.larger
    smaller: textformat.size.smaller
    uppercase, upper case: characters.uppercase
    lowercase, lower case: characters.lowercase
    capitalize, capitalise: textformat.characters
    spelling, spell, grammar, proofread: textformat.abc.dottedunderline
    align, align left: text.alignleft
    align right: text.alignright
    center, centre, align center, align centre: text.aligncenter
    justify: text.justify
    indent: increase.indent
    outdent, unindent, decrease indent: decrease.indent
    bullet: list.bullet
    numbered list: list.number
    block quote: text.quote
    code, source, embed, developer: chevron.left.forwardslash.chevron.right curlybraces
    """

  private static let system = """
    setting, preference, pref, config, configuration, setup, manage: gear gearshape
    tool, utility, repair, fix: wrench.and.screwdriver hammer
    build: hammer
    debug, bug: ladybug ant
    console, terminal, shell: terminal
    extension, plugin: puzzlepiece.extension
    shortcut, hotkey: command keyboard
    quit, exit, shut down, shutdown, turn off, turn on: power
    restart, reboot: arrow.clockwise restart
    enable, allow: checkmark.circle
    disable, forbid: nosign slash.circle
    connect: link network
    disconnect: network.slash wifi.slash
    device: iphone laptopcomputer desktopcomputer
    computer, desktop, screen, monitor: desktopcomputer display
    buy, purchase, shop, checkout, store, cart, basket: cart bag
    pay, payment, billing, subscription: creditcard
    money, price, cash: dollarsign.circle banknote
    redeem, donate: gift heart
    upgrade, premium: crown sparkles
    manual, guide, documentation: book
    weather: cloud.sun
    game: gamecontroller
    work: briefcase
    """
}
