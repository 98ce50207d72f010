extension Sheets {
  /// Text, lists and the tools that edit them.
  static let writing = """
    line.3.horizontal: line M4 7.4H20M4 12H20M4 16.6H20
    line.3.horizontal.decrease: line M3.6 7.6H20.4M6 12H18M8.4 16.4H15.6 | move 0 .6;
      enclosed .54 .85
    line.horizontal.3.decrease: alias line.3.horizontal.decrease
    list.bullet: line M8.6 6.8H20M8.6 12H20M8.6 17.2H20;
      solid*.5 circles .85 4.6,6.8 4.6,12 4.6,17.2; directional
    checklist: line M12.6 7.4H20.6M12.6 16.6H20.6; line*.85 circles 3 6.4,16.6;
      solid*0 circles 3.6 6.4,7.4; cut*.7 M4.8 7.5L6 8.9L8 6.1; directional
    text.alignleft: line*.95 M4.4 5.7H19.6M4.4 9.9H13.8M4.4 14.1H19.6M4.4 18.3H13.8
    text.alignright: use text.alignleft | flip
    text.aligncenter: line*.95 M4.4 5.7H19.6M7.4 9.9H16.6M4.4 14.1H19.6M7.4 18.3H16.6
    text.justify: line*.95 M4.4 5.7H19.6M4.4 9.9H19.6M4.4 14.1H19.6M4.4 18.3H19.6
    text.append: line*.95 M4.4 5.7H19.6M4.4 9.9H19.6M13 14.1H19.6M13 18.3H19.6;
      line*.9 bend 2 4.4,13.2 4.4,17.2 7.6,17.2; solid*.5 polygon 0 7.4,15.2 10.2,17.2 7.4,19.2;
      directional
    text.insert: use text.append | turn 180 | flip; directional
    text.line.first.and.arrowtriangle.forward: line*.8 M4.4 10.4H19.6M4.4 14.4H19.6M4.4 18.4H19.6;
      line*1.5 M11 6H19.3; solid*.5 polygon 0 4.2,3.9 7.8,6 4.2,8.1; directional
    text.line.last.and.arrowtriangle.forward: use text.line.first.and.arrowtriangle.forward
        | turn 180 | flip; directional
    text.viewfinder: use viewfinder; line*.85 M8.2 8.8H15.8M8.2 12H15.8M8.2 15.2H13
    text.badge.plus: line*.95 M14.4 5.9H19.8M14.4 10.1H19.8M4.4 14.3H19.8M4.4 18.5H19.8;
      use _badge.plus | move -4.3 -4.4; directional
    music.note.list: line*.9 M3.6 7.6H11M3.6 11H11M3.6 14.4H8.4; use music.note | move 3.8 0
    bold: line*1.65 M8.2 6.2H12.8C16.8 6.2 16.8 11.7 12.8 11.7H8.2H13.2C17.6 11.7 17.6 17.8 13.2
        17.8H8.2Z
    italic: line M10.6 6H16.2M7.8 18H13.4M13.4 6L10.6 18
    underline: line M7.8 5V11.6C7.8 17.2 16.2 17.2 16.2 11.6V5; line*.85 M7.2 19.2H16.8
    strikethrough: line M15.8 8.2C15.2 4.6 8.2 4.8 8.2 8.7C8.2 12.8 16 11.2 16 15.3C16 19.3 8.4 19.4
        7.9 15.8; line*.85 M5 12H19
    character: line M7.3 18L12 6L16.7 18M8.9 14.2H15.1
    textformat: use character | move -4.6 0;
      line M15.2 10.9C15.8 8.7 21 8.6 21 11.8V18M21 13.2L17.6 13.5C13.8 13.9 14.2 18.1 17.3 18.1Q20
        18.1 21 15.8
    textformat.size: use character | move 4.4 0; use character | scale .66 | weight .9 | move -6.3 2
    textformat.superscript: use character | move -1.4 .8; line*.8 M16 5.8L18 4.4V10.2
    textformat.subscript: use character | move -2.6 -.8; line*.8 M16.6 15.6L18.6 14.2V20
    textformat.abc: use character | scale .7 | weight .9 | move -7.3 0;
      line*.9 M10.8 7.4V16.2M10.8 13.3C10.8 9.3 15.5 9.3 15.5 13.3S10.8 17.3 10.8 13.3;
      line*.9 M22.4 11.5C21.6 9.4 17.9 9.8 17.9 13.3S21.6 17.2 22.4 15.1
    translate: body*.95 polygon 2.4 2,3.6 13.4,3.6 13.4,13.4 7.8,13.4,0 4.8,16.2,0 4.8,13.4,0
        2,13.4; mark*.75 M5.5 11L7.5 6L9.5 11M6.2 9.6H8.8; gap*2.3 rect 12.4 9.6 22 18.2 1.8;
      solid rect 12.4 9.6 22 18.2 1.8; solid polygon 0 16.4,18.2 19.4,20.8 19.4,18.2;
      cut*.65 M14.5 12.4H19.9M17.2 11.1V12.4M18.8 12.5Q18.1 15.5 14.7 16.7M15.6 12.5Q16.3 15.5 19.7
        16.7
    _pencil: solid*.35 polygon .3 10.9,6 13.1,6 13.1,18.2 12,21 10.9,18.2;
      solid*.35 polygon .9 10.9,2.8 13.1,2.8 13.1,4.7,.1 10.9,4.7,.1
    _pencilOver: cut*3.3 M12 3V19; use _pencil
    pencil: use _pencil | turn 45
    square.and.pencil: line rect 4.6 6 18.2 19.6 2.2;
      use _pencilOver | scale .8 | turn 45 | move 3.2 -3
    rectangle.and.pencil.and.ellipsis: line rect 1.6 9 20 18.2 2.2;
      solid*.4 circles .7 5.2,13.6 8.2,13.6 11.2,13.6;
      use _pencilOver | scale .7 | turn 45 | move 6.2 -2.6
    pencil.tip.crop.circle: line circles 7.8 12,12; line*.9 M8.4 18.8V15.4L12 6.8L15.6 15.4V18.8;
      solid*.4 polygon 0 12,6.8 13.5,10.4 10.5,10.4; line*.7 M8.6 15.2H15.4; badge 5.6 16.8
    highlighter: body*.95 polygon 1.6 9.2,3 14.8,3 14.8,14,.5 13.6,17,0 10.4,17,0 9.2,14,.5
        | turn 45 | move .4 -1; mark*.75 M9.6 13.4H14.4 | turn 45 | move .4 -1;
      solid*.5 polygon 0 10.6,17 13.4,17 13.4,18.8 10.6,21.4 | turn 45 | move .4 -1;
      line*1.1 M9.6 19.8H19.4
    paintbrush: body*.95 M10.4 3.4A1.6 1.6 0 0 1 13.6 3.4L13.3 8.6Q16.6 9.2 16.6 11.6V19Q16.6 20
        15.6 20H8.4Q7.4 20 7.4 19V11.6Q7.4 9.2 10.7 8.6Z | turn 45 | move 1 -1;
      mark*.8 M7.6 13.4H16.4M10.4 17.4V19.8M13.6 16.6V19.8 | turn 45 | move 1 -1
    scissors: line*.95 circles 2.7 6.2,7.4 6.2,16.6;
      line*1.1 M8.5 9L11 11.4L20.4 16.8M8.5 15L11 12.6L20.4 7.2
    crop: line bend 1.2 7.2,3.4 7.2,16.8 20.6,16.8 | spin 2
    selection.pin.in.out: line M5.4 6V18 | spin 2; solid*.5 circles 1.7 5.4,4.8 | spin 2;
      line*.75 M8.4 8H15.6 | spin 2
    wand.and.stars: line*1.5 M10.4 10.4L19.4 19.4; cut*.5 M10.6 10.6L12.2 12.2;
      use _sparkle | scale .38 | move -6.2 -6.2; use _sparkle | scale .34 | move 3.6 -6;
      use _sparkle | scale .34 | move -5.8 3.8
    magnifyingglass: line circles 5.7 10.4,10.4; line*1.4 M14.8 14.8L19.2 19.2
    plus.magnifyingglass: use magnifyingglass; line*.85 M10.4 7.9V12.9M7.9 10.4H12.9
    minus.magnifyingglass: use magnifyingglass; line*.85 M7.9 10.4H12.9
    _knob: gap*0 circles 1.75 12,12; body*.85 circles 1.75 12,12
    slider.horizontal.3: line*.9 M4 6.8H20M4 12H20M4 17.2H20; use _knob | move 3 -5.2;
      use _knob | move -3.2 0; use _knob | move 2.6 5.2
    """
}
