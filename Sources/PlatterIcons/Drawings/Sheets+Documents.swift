extension Sheets {
  /// Documents, folders, books and the things that hold them.
  static let documents = """
    doc: body polygon 2.9 5.8,3.8 12.4,3.8,.9 18.2,9.7,.9 18.2,20.2 5.8,20.2; badge 6.2 18;
      line*.9 bend 1.7 11.9,4 11.9,10.1 18,10.1 | outlined;
      cut*.8 bend 1.7 11.7,3 11.7,10.3 19,10.3 | filled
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
    _sheet: front polygon 2.5 6.67,4.95 12.34,4.95,.77 17.33,10.02,.77 17.33,19.05 6.67,19.05;
      line*.85 bend 1.5 12.2,5.2 12.2,10.2 17.1,10.2 | outlined;
      cut*.75 bend 1.5 11.9,4.2 11.9,10.4 18,10.4 | filled
    doc.on.doc: use _sheet | move 2.4 -2.4; use _sheet | move -2.4 2.4
    doc.on.clipboard: body rect 4.2 4 15.6 18 2; gap*1.9 rect 7.6 2.6 12.2 5.2 .8;
      solid*.6 rect 7.6 2.6 12.2 5.2 .8; use _sheet | scale .96 | move 2.8 2.9
    clipboard: body rect 5.8 5 18.2 20.6 2.2; gap*1.9 rect 9.2 3.6 14.8 6.4 .9;
      solid*.6 rect 9.2 3.6 14.8 6.4 .9
    note.text: body rect 4 5 20 19 2.2; mark M4.4 8.6H19.6; mark*.8 M7.4 12.2H16.6M7.4 15.4H13.2;
      directional
    folder: body polygon 2.7 3.2,5 8.8,5,1 10.8,6.9,1 20.8,6.9 20.8,19 3.2,19; badge 19 7.6;
      line*.9 M3.4 10.3H20.6 | outlined; cut*.75 M2.6 10.3H21.4 | filled
    trash: body polygon 2.2 6,6.8,0 18,6.8,0 17.3,20.6 6.7,20.6; line M4.4 6.8H19.6; badge 6.2 18.2;
      line*.95 bend 1.7 9.1,6.6 9.1,3.5 14.9,3.5 14.9,6.6;
      mark*.8 M12 9.8V17.7M9.2 9.8L9.5 17.7M14.8 9.8L14.5 17.7
    _box: body bend 2.7 5.1,8.8 5.1,19.4 18.9,19.4 18.9,8.8; front rect 3.8 4.7 20.2 8.6 1.1
    archivebox: use _box; mark*.9 M9.4 12.2H14.6
    xmark.bin: use _box; mark*.9 M9.8 11.9L14.2 16.3M14.2 11.9L9.8 16.3
    arrow.up.bin: use _box; mark*.9 M12 16.8V11.6M9.8 13.6L12 11.4L14.2 13.6
    tray: body polygon 2.4 6.4,5.4,1.6 17.6,5.4,1.6 21,12,.8 21,18.6 3,18.6 3,12,.8;
      mark*.85 M3.4 12.2H9.2A2.8 2.6 0 0 0 14.8 12.2H20.6
    _drive: body polygon 1.6 6.6,5.6 17.4,5.6 21,14.6 20.6,18.4,2.4 3.4,18.4,2.4 3,14.6;
      mark*.9 M3.4 14.2Q4 11.9 6.4 11.9H17.6Q20 11.9 20.6 14.2
    internaldrive: use _drive; mark*.6 M10.6 14.3V16.1M12.8 14.3V16.1M15 14.3V16.1M17.2 14.3V16.1
    externaldrive: use _drive; spot*.4 circles .65 17.2,15.2; badge 4.8 17
    book: body M12 7C10.2 4.6 5.2 4.4 3 7V18.6C5.6 16.6 9.8 16.8 12 19C14.2 16.8 18.4 16.6 21
        18.6V7C18.8 4.4 13.8 4.6 12 7Z; line M12 7V19 | outlined; cut*.9 M12 6V20 | filled
    book.closed: use _cover; mark*.7 M8.8 4.4V15.6
    _cover: body M6 18.2V6.2Q6 3.8 8.4 3.8H16.2Q18 3.8 18 5.6V16.2H8Q6 16.2 6 18.2Z;
      line*.95 M6 18.2Q6 20.2 8 20.2H18M17.2 16.4Q16.2 18.2 17.2 20
    character.book.closed: use _cover; mark*.8 M9.5 13.3L12 6.7L14.5 13.3M10.3 11.4H13.7
    bookmark: body polygon 2.4 7,4 17,4 17,20.4,.5 12,15.7,.3 7,20.4,.5
    calendar: line rect 4.4 5 19.6 19 2.2; solid*0 polygon 2 4.4,5 19.6,5 19.6,8.6,0 4.4,8.6,0;
      solid*.3 circles .55 10.7,11.2 13.4,11.2 16.1,11.2 8,13.7 10.7,13.7 13.4,13.7 16.1,13.7 8,16.2
        10.7,16.2 13.4,16.2; badge 19 17.4
    printer: line bend 1.8 7,7 7,4 17,4 17,7; body rect 3.6 7.2 20.4 17.2 2.2;
      gap*0 rect 7 12.2 17 20.4 1.2; gap*2.2 rect 7 12.2 17 20.4 1.2 | filled;
      line*.95 rect 7 12.2 17 20.4 1.2; line*.7 M9.6 15.1H14.4M9.6 17.5H14.4;
      spot*.3 circles .6 17.4,9.7
    paperclip: line*.95 M16.4 8.6V17A4.4 4.4 0 0 1 7.6 17V5.8A3.1 3.1 0 0 1 13.8 5.8V16.4A1.7 1.7 0
        0 1 10.4 16.4V8 | turn 43
    link: line M13.6 13.3A3.4 3.4 0 0 0 11 7.7H6.6A3.4 3.4 0 0 0 6.6 14.5H6.8 | scale 1.04
        | turn -53 | spin 2
    tag: body polygon 2 7,8.2,1.2 12,3,1.6 17,8.2,1.2 17,20.6 7,20.6 | turn 45 | move 1 -1;
      spot*.4 circles .8 15.7,8.3
    flag: line M5.4 20V5; body M5.4 5.1C10 2.9 13 7 18.8 4.9V14C13 16.1 10 12 5.4 14.2Z
    pin: line*.9 M12 15.4V21;
      body M7.8 3.8H16.2Q16 5.4 14.4 6.4L14.7 10.4Q17.4 12 17.6 15H6.4Q6.6 12 9.3 10.4L9.6 6.4Q8 5.4
        7.8 3.8Z
    chart.bar: body*.95 rect 2.8 11.4 7.4 18.8 1; body*.95 rect 9.7 8.3 14.3 18.8 1;
      body*.95 rect 16.6 5.2 21.2 18.8 1
    chart.line.uptrend.xyaxis: line bend 1.8 4,4.8 4,19 20.2,19;
      line M6.8 14.6L10.6 10.6L13.2 13.2L17.6 8.6; solid*.5 polygon 0 15.7,7.4 19.6,6.5 18.8,10.4
    creditcard: body rect 2.9 5.6 21.1 18.4 2.2; line*1.4 M3.6 9.5H20.4 | outlined;
      cut*1.4 M2 9.5H22 | filled; spot*0 rect 5.8 13.2 9.4 15.8 .6
    """
}
