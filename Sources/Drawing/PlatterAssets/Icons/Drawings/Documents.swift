// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Documents, folders, books and the things that hold them.
  static let documents = """
    doc: body polygon 2.4 5.65,3.75 12.3,3.75,.9 18.35,9.9,.9 18.35,20.25 5.65,20.25; badge 6.2 18;
      line*.95 bend 1.5 11.9,4 11.9,10.3 18,10.3 | outlined;
      cut*.8 bend 1.5 11.7,3 11.7,10.5 19,10.5 | filled
    doc.text: use doc; mark*.8 M8.8 13.6H15.2M8.8 16.7H15.2; badge 6.2 18
    doc.text.magnifyingglass: use doc | move -1.2 0; mark*.8 M7.4 13.2H10M7.4 16.2H9.4;
      use _badge.magnifyingglass | move 3.8 5.4
    doc.viewfinder: use viewfinder; use doc | scale .58 | weight .8
    doc.plaintext: use rectangle.portrait; mark*.8 M8.8 7.9H15.2M8.8 10.8H15.2M8.8 13.7H12.4;
      directional
    text.page: use rectangle.portrait; mark*.8 M8.8 7.6H15.2M8.8 10.4H15.2M8.8 13.2H11;
      badge 17 17.4; directional
    arrow.up.doc: use doc; mark*.85 M12 17.8V12.8M9.8 14.8L12 12.6L14.2 14.8
    arrow.down.doc: use doc; mark*.85 M12 12.4V17.4M9.8 15.4L12 17.6L14.2 15.4
    _sheet: front*1.04 polygon 2.1 6.4,4.6 11.7,4.6,.8 17.6,10.6,.8 17.6,19.4 6.4,19.4;
      line*.95 bend 1.3 11.6,4.9 11.6,10.7 17.4,10.7 | outlined;
      cut*.75 bend 1.3 11.4,3.8 11.4,10.9 18.4,10.9 | filled
    doc.on.doc: use _sheet | move 2.25 -2.4; use _sheet | move -2.25 2.4
    doc.on.clipboard: solid rect 8.6 2.2 19.9 17.4 1.8; cut*.8 M12.6 4.3H15.9;
      use _sheet | move -2.25 2.4
    clipboard: body rect 5.8 5 18.2 20.6 2.2; gap*1.9 rect 9.2 3.6 14.8 6.4 .9;
      solid*.6 rect 9.2 3.6 14.8 6.4 .9
    note.text: body rect 4 5 20 19 2.2; mark M4.4 8.6H19.6; mark*.8 M7.4 12.2H16.6M7.4 15.4H13.2;
      directional
    folder: body polygon 2.3 3.2,5 8.6,5,1 10.6,6.7,1 20.8,6.7 20.8,19 3.2,19; badge 19 7.6;
      line*.95 M3.4 10.1H20.6 | outlined; cut*.75 M2.6 10.1H21.4 | filled
    trash: use _can; badge 6.2 18.2; mark*.82 M12 9.1V17.6M9.2 9.1L9.5 17.6M14.8 9.1L14.5 17.6
    _box: body bend 2.2 5.3,8.6 5.3,19.2 18.7,19.2 18.7,8.6; front*.9 rect 4.2 4.9 19.8 8.2 .9
    archivebox: use _box; mark*.9 M9.4 12.2H14.6
    xmark.bin: use _box; mark*.9 M9.8 11.9L14.2 16.3M14.2 11.9L9.8 16.3
    arrow.up.bin: use _box; mark*.9 M12 16.8V11.6M9.8 13.6L12 11.4L14.2 13.6
    tray: body polygon 2.4 6.4,5.4,1.6 17.6,5.4,1.6 21,12,.8 21,18.6 3,18.6 3,12,.8;
      mark*.85 M3.4 12.2H9.2A2.8 2.6 0 0 0 14.8 12.2H20.6
    _drive: body polygon 1.6 6.6,5.6 17.4,5.6 21,14.6 20.6,18.4,2.4 3.4,18.4,2.4 3,14.6;
      mark*.9 M3.4 14.2Q4 11.9 6.4 11.9H17.6Q20 11.9 20.6 14.2
    internaldrive: use _drive; mark*.6 M10.6 14.3V16.1M12.8 14.3V16.1M15 14.3V16.1M17.2 14.3V16.1
    externaldrive: use _drive; spot*.4 circles .65 17.2,15.2; badge 4.8 17
    book: body M12 7C10.3 4.6 5.4 4.4 3.4 7V18.6C5.8 16.6 9.9 16.8 12 19C14.1 16.8 18.2 16.6 20.6
        18.6V7C18.6 4.4 13.7 4.6 12 7Z; line M12 7V19 | outlined; cut*.9 M12 6V20 | filled
    book.closed: use _cover; mark*.85 M8.5 4.4V15.6
    _cover: body M5.7 18.2V6.2Q5.7 3.8 8.1 3.8H16.5Q18.3 3.8 18.3 5.6V16.2H7.7Q5.7 16.2 5.7 18.2Z;
      line M5.7 18.2Q5.7 20.2 7.7 20.2H18.3M17.5 16.4Q16.5 18.2 17.5 20
    character.book.closed: use _cover; mark*.8 M9.5 13.3L12 6.7L14.5 13.3M10.3 11.4H13.7
    bookmark: body polygon 1.9 7,3.8 17,3.8 17,20.6,.5 12,15.8,.3 7,20.6,.5
    calendar: line rect 4.4 5 19.6 19 2.2; solid*0 polygon 2 4.4,5 19.6,5 19.6,8.6,0 4.4,8.6,0;
      solid*.3 circles .55 10.7,11.2 13.4,11.2 16.1,11.2 8,13.7 10.7,13.7 13.4,13.7 16.1,13.7 8,16.2
        10.7,16.2 13.4,16.2; badge 19 17.4
    printer: line bend 1.8 7,7 7,4 17,4 17,7; body rect 3.6 7.2 20.4 17.2 2.2;
      gap*0 rect 7 12.2 17 20.4 1.2; gap*2.2 rect 7 12.2 17 20.4 1.2 | filled;
      line*.95 rect 7 12.2 17 20.4 1.2; line*.7 M9.6 15.1H14.4M9.6 17.5H14.4;
      spot*.3 circles .6 17.4,9.7
    paperclip: line*.95 M16.4 8.6V17A4.4 4.4 0 0 1 7.6 17V5.8A3.1 3.1 0 0 1 13.8 5.8V16.4A1.7 1.7 0
        0 1 10.4 16.4V8 | turn 43
    link: line*1.05 M12.6 14.5A3.7 3.7 0 0 0 10.9 7.5H5.8A3.7 3.7 0 0 0 5.8 14.9H7.7 | turn -52
        | spin 2
    tag: body polygon 2 6.45,6.7,1 9.6,3.4,1.1 14.4,3.4,1.1 17.55,6.7,1 17.55,20.8 6.45,20.8
        | turn 45 | move .5 -.5; spot*.4 circles .9 15.5,8.5
    flag: line M5.4 20V5; body M5.4 5.1C10 2.9 13 7 18.8 4.9V14C13 16.1 10 12 5.4 14.2Z
    pin: line*1.05 M12 15.4V21.2;
      body M7.6 3.4H16.4Q16.2 5.2 14.4 6.2L14.7 10.2Q17.6 11.8 17.9 15H6.1Q6.4 11.8 9.3 10.2L9.6
        6.2Q7.8 5.2 7.6 3.4Z
    chart.bar: body*.95 rect 2.8 11.4 7.4 18.8 1; body*.95 rect 9.7 8.3 14.3 18.8 1;
      body*.95 rect 16.6 5.2 21.2 18.8 1
    chart.line.uptrend.xyaxis: line*1.05 bend .5 3.8,4.9 3.8,19 20.2,19;
      line*1.1 bend .5 4,14.4 8.2,10.2 11.8,13.8 17,8.8;
      solid*.5 polygon 0 14.4,7.6 20,6.2 18.6,11.6
    creditcard: body rect 2.9 5.6 21.1 18.4 2.2; line*1.4 M3.6 9.5H20.4 | outlined;
      cut*1.4 M2 9.5H22 | filled; spot*0 rect 5.8 13.2 9.4 15.8 .6
    _can: body polygon 1.9 6.2,6.4,0 17.8,6.4,0 17.2,20.3 6.8,20.3; line M4.65 6.4H19.35;
      line*.95 bend 1.5 9.1,6.2 9.1,3.1 14.9,3.1 14.9,6.2
    _bullets: mark*.8 M11.2 9H15.2M11.2 12H15.2M11.2 15H15.2;
      spot*.3 circles .55 8.9,9 8.9,12 8.9,15
    list.bullet.clipboard: use clipboard; use _bullets | move 0 1.6; directional
    list.clipboard: use clipboard; mark*.8 M8.8 10.6H15.2M8.8 13.6H15.2M8.8 16.6H12.6; directional
    pencil.and.list.clipboard: use list.clipboard | move -2.6 0;
      use _pencilOver | scale .7 | turn 45 | move 5 2; directional
    list.bullet.rectangle.portrait: use rectangle.portrait; use _bullets; directional
    doc.append: use rectangle.portrait; mark*.8 M8.8 7.6H15.2M8.8 10.4H15.2;
      spot*0 rect 8.4 13 15.6 17.4 .7
    note.text.badge.plus: use note.text | move -1 -1; use _badge.plus | move 6 4.4
    books.vertical: body*.92 rect 2.6 7.4 6.2 19.6 .9; body*.92 rect 6.2 9.8 11.6 19.6 .9;
      body*.92 rect 11.6 4.6 15.4 19.6 .9;
      body*.92 rect 17.4 6.6 20.8 19.6 .9 | turn -7 | move -.2 .7; mark*.7 M8.2 12.4H9.6M8.2 17H9.6;
      cut*.6 M6.2 9V21M11.6 9V21 | filled
    book.pages: body M12 9.6C10.2 7.2 5.2 7 3 9.6V19.6C5.6 17.6 9.8 17.8 12 20C14.2 17.8 18.4 17.6
        21 19.6V9.6C18.8 7 13.8 7.2 12 9.6Z; front M12 9.6Q12.8 4.8 18 4V14.8Q13 15.6 12 20Z
    magazine: body polygon 1.4 5.6,6.4,.4 18.4,6.4 18.4,20.6 5.6,20.6;
      line*.9 bend 1 5.8,6.2 16,3.2 16,6.2; spot*0 rect 8.2 9.2 15.8 13.8 .6; mark*.8 M8.6 16.8H15.4
    scroll: body M5.6 4.4H16Q18.2 4.4 18.2 6.6V16H11V17.8A1.8 1.8 0 0 1 7.4 17.8V6.2Q7.4 4.4 5.6
        4.4Z; line M5.6 4.4Q3.8 4.4 3.8 6.2V8.4H7.2;
      body M11 16H20.6V17.4Q20.6 19.6 18.4 19.6H9.2Q11 19.6 11 17.8Z;
      cut*.6 M19 15.2H10.2V17.8 | filled; mark*.8 M10.4 8.4H15.2M10.4 11.6H15.2
    applescript: alias scroll
    tray.full: use tray; mark*.7 M8 7.9H16M7 10H17
    _lowTray: body polygon 2.4 6.4,8.6,1.6 17.6,8.6,1.6 21,14.4,.8 21,20.4 3,20.4 3,14.4,.8;
      mark*.85 M3.4 14.6H9.2A2.8 2.6 0 0 0 14.8 14.6H20.6
    tray.and.arrow.down: use _lowTray; cut*3.2 M12 7V11.4; cut*2.6 M9.4 9.4L12 12L14.6 9.4;
      line M12 2.8V11.8M9.4 9.4L12 12L14.6 9.4
    tray.and.arrow.up: use _lowTray; cut*3.2 M12 7V12.6; line M12 12.8V3.2M9.4 5.6L12 3L14.6 5.6
    mail: use rectangle; spot*0 rect 15.4 7.6 18.6 11 .5; mark*.8 M6.2 13H13M6.2 15.8H10.6
    mail.stack: use rectangle.stack; spot*0 rect 14.6 11 17.6 14 .5; mark*.8 M7 14.8H12M7 17.3H10.2
    mail.and.text.magnifyingglass: use mail | scale .92 | move -1 -1.4;
      use _badge.magnifyingglass | move 5 4.4
    externaldrive.connected.to.line.below: use _network | move 0 .6;
      use externaldrive | scale .84 | move 0 -2.8 | front
    opticaldiscdrive: use _drive; mark*.8 M7.4 15.2H16.6
    scanner: body rect 3 12.6 21 18.8 2; line*1.1 M4 5.4L20 11.6; mark*.8 M6.2 15.7H14;
      spot*.3 circles .6 17.6,15.7
    faxmachine: body rect 3.4 9 20.6 19.6 2; line*.95 bend 1.2 11,8.8 11,4.2 18,4.2 18,8.8;
      front rect 4.8 6.6 8.6 17 1.5;
      spot*.3 circles .55 12.2,12.6 14.8,12.6 17.4,12.6 12.2,15.8 14.8,15.8 17.4,15.8
    chart.bar.xaxis.ascending: line M3.4 19.4H20.6; solid*.5 rect 5 12.2 8 16.8 .6;
      solid*.5 rect 10.5 8.6 13.5 16.8 .6; solid*.5 rect 16 4.8 19 16.8 .6
    chart.dots.scatter: line bend 1.8 4,4.8 4,19 20.2,19;
      solid*.4 circles .9 8.2,14.8 10.6,9.8 13.8,13.6 16,7.2 18.6,11.4
    chart.line.flattrend.xyaxis: line bend 1.8 4,4.8 4,19 20.2,19; line M7 11.6H17;
      solid*.5 polygon 0 16.8,9.4 20.2,11.6 16.8,13.8
    flag.checkered: use flag;
      solid*0 M5.4 5.1Q7.6 4 9.8 4.3V8.8Q7.6 8.6 5.4 9.6ZM9.8 8.8L14.3 10.1V14.7L9.8 13.4ZM14.3
        5.6Q16.6 5.7 18.8 4.9V9.4Q16.6 10.2 14.3 10.1Z | outlined
    shippingbox.and.arrow.backward: body*.95 polygon .9 14,3.6 21,7.2 21,15.6 14,19.4 7,15.6 7,7.2;
      mark*.85 M7.4 7.4L14 11L20.6 7.4M14 11V19; gap*0 circles 5.4 6.4,16.6;
      use _disc | move -5.6 4.6; cut*.8 M8.6 16.6H4.4M6.1 14.8L4.3 16.6L6.1 18.4; directional
    menucard: use rectangle.portrait; use fork.knife | scale .5 | weight .62 | knockout
    """
}
