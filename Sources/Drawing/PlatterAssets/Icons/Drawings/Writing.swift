// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Text, lists and the tools that edit them.
  static let writing = """
    line.3.horizontal: line M4 7.4H20M4 12H20M4 16.6H20
    line.3.horizontal.decrease: line*1.08 M4.25 7.7H19.75M6.2 12H17.8M8.1 16.3H15.9 | move 0 .5;
      enclosed .56 .8
    line.horizontal.3.decrease: alias line.3.horizontal.decrease
    list.bullet: line M8.4 7H19.8M8.4 12H19.8M8.4 17H19.8; solid*.5 circles .75 4.7,7 4.7,12 4.7,17;
      directional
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
    text.line.first.and.arrowtriangle.forward: line*.95 M7.4 10H22.2M7.4 14.7H22.2M7.4 19.4H22.2;
      solid*.6 rect 7.2 4.5 22.4 6.3 .6; solid*.5 polygon 0 1.3,3.4 4.8,5.4 1.3,7.4; directional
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
    _smallA: line M9.5 10.3C10.1 7.8 14.5 7.7 14.5 11V16.9M14.5 12.2L11.6 12.5C8.2 12.9 8.6 17 11.2
        17Q13.6 17 14.5 14.8
    _smallB: line M9.2 6.4V16.9M9.2 12.8C9.2 7.2 15 7.2 15 12.8S9.2 18.4 9.2 12.8
    _smallC: line M14.7 10.6C13.8 7.6 9.3 7.8 9.3 12.8S13.8 18 14.7 15
    textformat.abc: use character | scale .9 .88 | weight 1.08 | move -9.2 -.3;
      use _smallB | move 1.2 0; use _smallC | move 10.2 0
    textformat.characters: alias textformat.abc
    characters.lowercase: use _smallA | move -9 0; use _smallB | move 0 0; use _smallC | move 8.9 0
    characters.uppercase: use character | scale .95 .86 | move -10.9 0;
      use _letter.b | scale .98 .86 | move -.4 0; use _letter.c | scale .98 .88 | move 11.1 0
    translate: body*.95 polygon 2.4 -.7,3.2 13.6,3.2 13.6,13.6 6.2,13.6,0 2.8,16.8,0 2.8,13.6,0
        -.7,13.6; mark*.85 M3.4 11.2L5.8 5.6L8.2 11.2M4.2 9.6H7.4;
      gap*2.3 rect 11.4 7.4 24.7 18.2 2.1; solid rect 11.4 7.4 24.7 18.2 2.1;
      solid polygon 0 17.6,18.2 21,21.2 21,18.2;
      cut*.75 M14.9 11H21.3M18.1 9.4V11M20 11.1Q19.2 14.8 15.1 16.2M16.2 11.1Q17 14.8 21.1 16.2
    _pencil: solid*.6 polygon .3 11.35,6.3 12.65,6.3 12.65,18.3 12,20.8 11.35,18.3;
      solid*.6 polygon .6 11.35,3.3 12.65,3.3 12.65,4.6,.1 11.35,4.6,.1
    _pencilOver: cut*3 M12 3V19; use _pencil
    pencil: use _pencil | turn 45
    square.and.pencil: line rect 4.7 5.9 18.3 19.5 1.9;
      use _pencilOver | scale .86 .78 | turn 45 | move 3.3 -3.1
    rectangle.and.pencil.and.ellipsis: line rect .7 8.6 20.4 18.8 2.1;
      solid*.4 circles .85 4.4,13.7 7.8,13.7 11.2,13.7;
      use _pencilOver | scale 1 .78 | turn 45 | move 6.5 -3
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
    selection.pin.in.out: line*1.05 bend 1.8 6.8,3.4 6.8,17.2 17.2,17.2 | spin 2;
      solid*.5 circles 1.15 6.8,2.7 | spin 2
    wand.and.stars: line*1.5 M10.4 10.4L19.4 19.4; cut*.5 M10.6 10.6L12.2 12.2;
      use _sparkle | scale .38 | move -6.2 -6.2; use _sparkle | scale .34 | move 3.6 -6;
      use _sparkle | scale .34 | move -5.8 3.8
    magnifyingglass: line circles 5.7 10.4,10.4; line*1.4 M14.8 14.8L19.2 19.2
    plus.magnifyingglass: use magnifyingglass; line*.85 M10.4 7.9V12.9M7.9 10.4H12.9
    minus.magnifyingglass: use magnifyingglass; line*.85 M7.9 10.4H12.9
    _knob: gap*0 circles 1.6 12,12; body*.85 circles 1.6 12,12
    slider.horizontal.3: line*.92 M4.3 7.1H19.7M4.3 12H19.7M4.3 16.9H19.7;
      use _knob | move 2.9 -4.9; use _knob | move -3 0; use _knob | move 2.9 4.9
    _besideBadge: line*.95 M14.4 5.9H19.8M14.4 10.1H19.8M4.4 14.3H19.8M4.4 18.5H19.8
    text.badge.minus: use _besideBadge; use _badge.minus | move -4.3 -4.4; directional
    text.badge.checkmark: use _besideBadge; use _badge.checkmark | move -4.3 -4.4; directional
    text.badge.xmark: use _besideBadge; use _badge.xmark | move -4.3 -4.4; directional
    text.badge.star: use _besideBadge; use star.fill | scale .48 | weight .4 | move -4.3 -4.5;
      directional
    text.word.spacing: line*1.3 M4.4 7H11M14.4 7H19.6M4.4 12H8M11.4 12H19.6M4.4 17H13; directional
    text.redaction: line*.95 M4.4 5.7H19.6M4.4 18.3H13.8; solid*.5 rect 4.2 9 14.6 10.8 .4;
      solid*.5 rect 9.4 13.2 19.8 15 .4; directional
    checklist.checked: line M12.6 7.4H20.6M12.6 16.6H20.6; solid*0 circles 3.6 6.4,7.4 6.4,16.6;
      cut*.7 M4.8 7.5L6 8.9L8 6.1M4.8 16.7L6 18.1L8 15.3; directional
    checklist.unchecked: line M12.6 7.4H20.6M12.6 16.6H20.6; line*.85 circles 3 6.4,7.4 6.4,16.6;
      directional
    list.triangle: line M9.4 6.8H20M9.4 12H20M9.4 17.2H20;
      solid*.4 M4 5.3L6.6 6.8L4 8.3ZM4 10.5L6.6 12L4 13.5ZM4 15.7L6.6 17.2L4 18.7Z; directional
    list.dash: line M9.4 6.8H20M9.4 12H20M9.4 17.2H20M4 6.8H6.2M4 12H6.2M4 17.2H6.2; directional
    line.2.horizontal: line M4 9.6H20M4 14.4H20
    line.2.horizontal.decrease: line M4 9.6H20M7.4 14.4H16.6; enclosed .54 .85
    character.textbox: use rectangle; use character | scale .6 | weight .9 | move -2.6 0 | knockout;
      mark*.7 M16.4 7.8V16.2M15.2 7.6H17.6M15.2 16.4H17.6
    textformat.size.larger: use character | scale 1.12
    textformat.size.smaller: use character | scale .84 | weight .95
    textformat.alt: use textformat
    bold.italic.underline: use bold | scale .68 | weight .75 | move -7.4 0;
      use italic | scale .68 | weight .9 | move -.6 0;
      use underline | scale .7 | weight .9 | move 6.6 .8
    quote.closing: solid*0 circles 2.4 8.4,10.2 15.6,10.2;
      line*1.1 M10.1 10.4Q10.2 15 6.9 16M17.3 10.4Q17.4 15 14.1 16
    ellipsis.curlybraces: line*.95 M7 5Q4.4 5 4.4 7.4V9.6Q4.4 12 2.4 12Q4.4 12 4.4 14.4V16.6Q4.4 19
        7 19 | mirror; solid*.4 circles .75 8.4,12 12,12 15.6,12
    parentheses: line M8.6 4.6Q2.6 12 8.6 19.4 | mirror
    signature: line*.95 M7 15.4C12.6 10 12.4 4.4 9.8 4.8C6.8 5.4 8.8 16.4 11.6 14.6C13.6 13.2 14
        10.4 14.8 11.2S15 15 16.6 14.4S18.4 12.4 20.8 13.4;
      line*.8 M3 18.8H21M3 12.8L5.4 15.2M5.4 12.8L3 15.2
    scribble: line M4 13.4C7 8.6 11 4.6 12.2 6S5.8 16 7.8 17.2S15.4 7.6 17 9S12.6 17 14.4 18.2Q16.4
        19.2 20 14.8
    scribble.variable: use scribble | weight 1.3
    pencil.and.scribble: use _pencil | scale .84 | turn 45 | move 2.6 -2;
      line*.9 M3 14.6C5 11 7.4 10.2 7 12.6S3.4 19.6 6.4 19.6S11.6 17 12.4 18.6S17 19.6 19.6 18.6
    pencil.and.outline: line circles 7.4 11.4,12.6;
      use _pencilOver | scale .76 | turn 45 | move 3.4 -3.4
    pencil.and.ruler: use _pencil | scale .92 | move -5.4 0; body rect 11.6 3.6 18.6 20.4 1.3;
      mark*.7 M11.8 7H14.8M11.8 10.3H14M11.8 13.7H14.8M11.8 17H14
    pencil.line: use _pencil | scale .96 | turn 45 | move -.6 -.4; line*.95 M10 18.6H20
    paintbrush.pointed: body*.9 M12 1.6Q13.4 1.6 13.6 4L13.7 13.6H10.3L10.4 4Q10.6 1.6 12 1.6Z
        | turn 45;
      solid*.5 M12 15.4C16 15.4 15 20.6 11 22.6C11.4 20.6 9.4 19.8 9.4 17.8Q9.6 15.4 12 15.4Z
        | turn 45
    swatchpalette: body*.95 rect 8 13 20.4 20 1.6;
      front*.95 rect 4.4 5 11 20 1.6 | turn 42 | move 3.2 3.6; front*.95 rect 4 4 11 20 1.8;
      spot*0 circles 1.1 7.5,16.6
    lasso: line M9.4 15C1.6 14 1.8 5.2 12 5.2C23 5.2 23 15.2 12 15.2Z; line*.9 circles 1.8 8.6,14.8;
      line M9.4 16.6Q10.6 19 7.6 20
    crop.rotate: use crop | scale .78; line*.85 M14.6 3.6Q20 3.6 20 8.6 | spin 2;
      solid*.4 polygon 0 15,1.8 12.4,3.6 15,5.4 | spin 2
    wand.and.stars.inverse: alias wand.and.stars
    text.and.command.macwindow: use rectangle; mark*.8 M3.2 8.4H20.8M6 12H11M6 15.2H9.4;
      use command | scale .4 | weight .62 | move 4 1.7 | knockout
    lineweight: line*.6 M4.2 5.8H19.8; line M4.4 9.2H19.6; line*1.5 M4.8 13.2H19.2;
      line*2.1 M5.2 17.8H18.8
    quotelevel: line M4.6 5V19M8.4 5V19; line*.95 M12.2 7H19.6M12.2 12H19.6M12.2 17H17; directional
    increase.quotelevel: line M15.6 5V19M19.4 5V19M4 12H11.6M8.6 8.8L11.8 12L8.6 15.2; directional
    decrease.quotelevel: line M15.6 5V19M19.4 5V19M4.2 12H11.8M7.2 8.8L4 12L7.2 15.2; directional
    eraser.line.dashed: body rect 7.8 4.2 16.2 18.4 1.8 | turn 45 | move 0 -1;
      mark*.85 M8 13H16 | turn 45 | move 0 -1; line*.9 M4 20H6.4M9.2 20H11.4M14.2 20H16.2M19 20H20
    ruler: body rect 2.4 8 21.6 16 1.5; mark*.7 M5.8 8.2V12M8.9 8.2V10.8M12 8.2V12 | mirror
    loupe: body M12 4.2A7.8 7.8 0 0 1 19.8 12V18Q19.8 19.8 18 19.8H12A7.8 7.8 0 0 1 12 4.2Z;
      mark*.85 circles 4.8 12,12
    """
}
