/// The SF Symbols names for which Platter has no drawing of its own, and the icons of the Bootstrap
/// Icons set that stand in for them.
enum BootstrapTable {
  /// Names that are offered to users but have no entry below. Each is drawn from the entry that has
  /// `left` or `right` in place of its last word, here `delete.left`, and is flipped in a
  /// right-to-left scene.
  static let directionalNames = ["delete.backward"]

  /// Each entry is `name=stem`: an SF Symbols name, and a Bootstrap file's name without `.svg`.
  static let entries = """
    accessibility=universal-access-circle airplayvideo=cast airpods=earbuds
    align.horizontal.center=align-center align.horizontal.left=align-start
    align.horizontal.right=align-end align.vertical.center=align-middle ant=bug
    antenna.radiowaves.left.and.right=broadcast-pin applewatch=smartwatch
    arrow.3.trianglepath=recycle arrow.turn.down.left=arrow-return-left
    arrow.turn.down.right=arrow-return-right arrow.turn.left.down=arrow-90deg-down
    arrow.turn.left.up=arrow-90deg-up arrow.turn.up.left=arrow-90deg-left
    arrow.turn.up.right=arrow-90deg-right arrow.up.and.down.and.arrow.left.and.right=arrows-move
    arrowtriangle.down=caret-down arrowtriangle.left=caret-left arrowtriangle.right=caret-right
    arrowtriangle.up=caret-up aspectratio=aspect-ratio asterisk=asterisk backward.end=skip-start
    backward.end.alt=skip-backward balloon=balloon bandage=bandaid banknote=cash barcode=upc
    barcode.viewfinder=upc-scan basket=basket battery.0=battery battery.0percent=battery
    battery.100=battery-full battery.100.bolt=battery-charging battery.100percent=battery-full
    battery.50=battery-half battery.50percent=battery-half bicycle=bicycle binoculars=binoculars
    bitcoinsign=currency-bitcoin briefcase=briefcase building=building building.2=buildings
    building.columns=bank building.columns.fill=bank2 bus=bus-front cable.connector=usb-plug
    calendar.day.timeline.left=calendar-range camera.macro=flower1 capslock=capslock car=car-front
    character.cursor.ibeam=input-cursor-text chart.bar.doc.horizontal=file-earmark-bar-graph
    chart.bar.xaxis=bar-chart-line chart.line.downtrend.xyaxis=graph-down-arrow chart.pie=pie-chart
    chart.xyaxis.line=graph-up checkmark.icloud=cloud-check checkmark.seal=patch-check
    chevron.compact.down=chevron-compact-down
    chevron.compact.left=chevron-compact-left chevron.compact.right=chevron-compact-right
    chevron.compact.up=chevron-compact-up chevron.down.2=chevron-double-down
    chevron.left.2=chevron-double-left chevron.right.2=chevron-double-right
    chevron.up.2=chevron-double-up circle.lefthalf.filled=circle-half cloud.bolt=cloud-lightning
    cloud.bolt.rain=cloud-lightning-rain cloud.drizzle=cloud-drizzle cloud.fog=cloud-fog
    cloud.hail=cloud-hail cloud.heavyrain=cloud-rain-heavy cloud.moon=cloud-moon
    cloud.rain=cloud-rain cloud.sleet=cloud-sleet cloud.snow=cloud-snow computermouse=mouse
    cone=cone cpu=cpu cube=box cup.and.saucer=cup-hot curlybraces=braces cylinder.split.1x2=database
    decrease.indent=text-indent-right delete.left=backspace delete.right=backspace-reverse
    desktopcomputer=display diamond=diamond dice=dice-5 die.face.2=dice-2 die.face.3=dice-3
    die.face.4=dice-4 die.face.5=dice-5 die.face.6=dice-6 doc.richtext=file-earmark-richtext
    doc.text.image=file-earmark-post doc.zipper=file-earmark-zip dollarsign=currency-dollar
    dollarsign.circle=coin door.left.hand.closed=door-closed door.left.hand.open=door-open
    dot.radiowaves.left.and.right=broadcast dot.radiowaves.up.forward=rss dpad=dpad
    drop.halffull=droplet-half ear=ear earbuds=earbuds eject=eject ellipsis.bubble=chat-left-dots
    ellipsis.message=chat-dots ellipsis.vertical=three-dots-vertical eraser=eraser escape=escape
    eurosign=currency-euro ev.charger=ev-station exclamationmark.octagon=exclamation-octagon
    exclamationmark.shield=shield-exclamation eyedropper=eyedropper eyedropper.full=eyedropper
    eyedropper.halffull=eyedropper fan=fan flowchart=diagram-3 forward.end=skip-end
    forward.end.alt=skip-forward fuelpump=fuel-pump gamecontroller=controller gauge=speedometer2
    globe.americas=globe-americas globe.americas.fill=globe-americas
    globe.asia.australia=globe-asia-australia globe.asia.australia.fill=globe-asia-australia
    globe.central.south.asia=globe-central-south-asia
    globe.central.south.asia.fill=globe-central-south-asia globe.europe.africa=globe-europe-africa
    globe.europe.africa.fill=globe-europe-africa graduationcap=mortarboard hammer=hammer
    hand.point.up=hand-index hand.point.up.left=hand-index-thumb hand.tap=hand-index-thumb
    handbag=handbag headset=headset heart.text.square=postcard-heart hexagon=hexagon
    hifispeaker=speaker hourglass.bottomhalf.filled=hourglass-bottom
    hourglass.tophalf.filled=hourglass-top hurricane=hurricane increase.indent=text-indent-left
    indianrupeesign=currency-rupee infinity=infinity ipad.landscape=tablet-landscape
    iphone.landscape=phone-landscape iphone.radiowaves.left.and.right=phone-vibrate
    ipod=music-player keyboard=keyboard ladybug=bug lamp.table=lamp lifepreserver=life-preserver
    list.bullet.indent=list-nested list.bullet.rectangle=card-list list.number=list-ol
    list.star=list-stars lock.doc=file-earmark-lock lock.shield=shield-lock lungs=lungs
    macbook=laptop macwindow=window macwindow.badge.plus=window-plus
    macwindow.on.rectangle=window-stack mappin.and.ellipse=pin-map medal=award megaphone=megaphone
    memorychip=memory menubar.rectangle=menu-button-wide moon.stars=moon-stars
    music.quarternote.3=music-note-beamed note=sticky octagon=octagon
    opticaldisc=disc option=option paintpalette=palette paragraphsign=paragraph
    parkingsign.circle=p-circle pause.rectangle=pause-btn peacesign=peace pencil.tip=vector-pen
    pentagon=pentagon percent=percent person.crop.rectangle=person-video
    person.text.rectangle=person-vcard phone.arrow.down.left=telephone-inbound
    phone.arrow.right=telephone-forward phone.arrow.up.right=telephone-outbound photo.stack=images
    pill=capsule pills=capsule-pill pip=pip play.rectangle=play-btn
    play.square.stack=collection-play plus.forwardslash.minus=plus-slash-minus
    poweroutlet.type.b=outlet powerplug=plug puzzlepiece=puzzle puzzlepiece.extension=puzzle
    qrcode.viewfinder=qr-code-scan questionmark.diamond=question-diamond quote.opening=quote
    radio=boombox rainbow=rainbow receipt=receipt record.circle=record-circle
    recordingtape=voicemail rectangle.3.group=columns-gap rectangle.grid.1x2=view-stacked
    rectangle.grid.3x2=grid-3x2-gap rectangle.split.2x1=layout-split
    rectangle.split.3x1=layout-three-columns rectangle.split.3x3=grid-3x3 repeat.1=repeat-1
    return=arrow-return-left rosette=award scooter=scooter screwdriver=screwdriver sdcard=sd-card
    shield.lefthalf.filled=shield-shaded shift=shift shippingbox=box-seam
    signpost.right=signpost
    signpost.right.and.left=signpost-2 simcard=sim slider.vertical.3=sliders2-vertical
    snowflake=snow speedometer=speedometer square.grid.3x2=grid-3x2-gap square.grid.3x3=grid-3x3-gap
    square.lefthalf.filled=square-half square.stack=collection sterlingsign=currency-pound
    stopwatch=stopwatch storefront=shop suit.club=suit-club suit.diamond=suit-diamond
    suit.heart=suit-heart suit.spade=suit-spade sun.min=brightness-low sunglasses=sunglasses
    sunrise=sunrise sunset=sunset switch.2=toggles tablecells=table target=bullseye
    text.book.closed=journal-text text.justify.left=justify-left
    text.justify.right=justify-right text.quote=blockquote-left textformat.123=123
    textformat.abc.dottedunderline=spellcheck thermometer=thermometer-half
    thermometer.high=thermometer-high thermometer.low=thermometer-low
    thermometer.medium=thermometer-half thermometer.snowflake=thermometer-snow
    thermometer.sun=thermometer-sun ticket=ticket-perforated tornado=tornado touchid=fingerprint
    train.side.front.car=train-lightrail-front tram=train-front tray.2=inboxes tree=tree
    trophy=trophy tropicalstorm=tropical-storm truck.box=truck tv=tv umbrella=umbrella
    videoprojector=projector wallet.bifold=wallet2 wallet.pass=pass wand.and.rays=magic
    water.waves=water waveform.path.ecg=activity web.camera=webcam wifi.router=router wind=wind
    wrench.adjustable=wrench-adjustable xmark.octagon=x-octagon xmark.shield=shield-x
    yensign=currency-yen
    """
}
