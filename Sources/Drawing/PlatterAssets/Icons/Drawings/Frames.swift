// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// The shapes that can hold another icon, as in `checkmark.shield`, and the badges.
  static let frames = """
    _frame.circle: alias circle
    _frame.square: alias square
    _frame.crop.circle: alias circle
    _frame.app: alias app
    _frame.rectangle: alias rectangle
    _frame.rectangle.portrait: alias rectangle.portrait; holds 12 12 .85
    _frame.circle.dashed: alias circle.dashed
    _frame.circle.dotted: alias circle.dotted
    _frame.square.dashed: alias square.dashed; holds 12 12 .9
    _frame.app.dashed: alias app.dashed; holds 12 12 .9
    _frame.diamond: body polygon 2 12,2.6 21.4,12 12,21.4 2.6,12; holds 12 12 .85
    _frame.octagon: body rosette 4 1 22.5,8.5 67.5,8.5
    _frame.triangle: alias triangle; holds 12 13.9 .68
    _frame.seal: alias seal; holds 12 12 .9
    _frame.shield: alias shield; holds 12 11.7 .82
    _frame.heart: alias heart; holds 12 12 .66
    _frame.bubble: alias bubble.left; holds 12 10.8 .78
    _frame.bubble.left: alias _frame.bubble
    _frame.bubble.right: alias bubble.right; holds 12 10.8 .78
    _frame.message: alias message; holds 12 11.5 .85
    _frame.icloud: alias cloud; holds 12.2 12.4 .68
    _frame.folder: alias folder; holds 12 14.7 .6
    _frame.doc: alias doc; holds 12 15.1 .64
    _frame.clipboard: alias clipboard; holds 12 13.6 .82
    _frame.doc.on.clipboard: alias doc.on.clipboard; holds 9.7 17.3 .52
    _frame.book.closed: use _cover; holds 12 10 .75
    _frame.calendar: body rect 4.4 5 19.6 19 2.2; mark M4.8 8H19.2; holds 12 13.5 .8
    _frame.trash: use _can; holds 12 13.7 .76
    _frame.bin: use _box; holds 12 14.1 .68
    _frame.bag: alias bag; holds 12 13.8 .8
    _frame.house: body polygon 1.9 5.4,10.2,0 12,4.4,.6 18.6,10.2,0 18.6,19.6 5.4,19.6;
      line bend .8 2.8,12 12,4 21.2,12; holds 12 13.4 .8
    _frame.camera: body polygon 2.7 2.8,7.2 7.4,7.2,.9 9.2,4.9,1 14.8,4.9,1 16.6,7.2,.9 21.2,7.2
        21.2,19 2.8,19; holds 12 12.8 .85
    _frame.video: alias video; holds 9.3 12 .74
    _frame.tv: body rect 2.9 4.6 21.1 16.8 1.8; line M8 19.8H16; holds 12 10.7 .78
    _frame.display: alias display; holds 12 10.4 .78
    _frame.laptopcomputer: alias laptopcomputer; holds 12 11.9 .72
    _frame.iphone: alias iphone; holds 12 12 .66
    _frame.ipad: alias ipad; holds 12 11.4 .85
    _frame.viewfinder: alias viewfinder
    _frame.magnifyingglass: alias magnifyingglass; holds 10.4 10.4 .72
    _frame.square.on.square: alias square.on.square; holds 14.1 14.1 .8
    _frame.rectangle.on.rectangle: alias rectangle.on.rectangle; holds 14.1 13.9 .74
    _frame.rectangle.on.folder: use folder | scale .84 | move -2.2 -2;
      front rect 8.4 10.4 21.6 20.2 1.9; holds 15 15.3 .68
    _frame.rectangle.stack: alias rectangle.stack; holds 12 14.4 .76
    _frame.square.stack: body rect 5.6 8 18.4 20.8 2.1; line*.75 M7.4 5.4H16.6M9 3.1H15;
      holds 12 14.4 .85
    _frame.goforward: alias goforward; holds 12 12.8 .92
    _frame.gobackward: alias gobackward; holds 12 12.8 .92
    _frame.arrow.circlepath: alias arrow.circlepath; holds 12.6 12 .85
    _frame.arrow.triangle.2.circlepath: alias arrow.triangle.2.circlepath; holds 12 12 .85
    _frame.rotation: use goforward; holds 12 12.8 .85
    _frame.lock: body rect 6 9.6 18 20.6 1.9; line*.95 M8.4 9.4V7A3.6 3.6 0 0 1 15.6 7V9.4;
      holds 12 15.1 .7
    _frame.desktopcomputer: alias _frame.display
    _disc: gap*0 circles 5.2 12,12; solid*0 circles 4.2 12,12
    _badge: gap*0 circles 4 12,12; solid*0 circles 2.9 12,12
    _badge.plus: use _disc; cut*.82 M12 9.9V14.1M9.9 12H14.1
    _badge.minus: use _disc; cut*.82 M9.9 12H14.1
    _badge.xmark: use _badge.plus | turn 45
    _badge.checkmark: use _disc; cut*.82 M10.1 12.2L11.5 13.8L13.9 10.4
    _badge.exclamationmark: use _disc; cut*.85 M12 9.7V12.3; gap*.3 circles .5 12,14.2
    _badge.questionmark: use _disc; use questionmark | scale .35 | weight .62 | invert
    _badge.clock: use _disc; cut*.75 M12.2 9.5V12.4H9.9
    _badge.ellipsis: use _disc; gap*.2 circles .58 9.8,12 12,12 14.2,12
    _badge.gearshape: gap*0 circles 5.3 12,12; solid*0 rosette 8 .35 -15,3.2 -9,4.4 9,4.4 15,3.2;
      gap*0 circles 1.4 12,12
    _badge.magnifyingglass: gap*0 circles 4.9 11.4,11.4; line*.9 circles 3.1 11.4,11.4;
      line*1.15 M13.9 13.9L16.2 16.2
    _badge.gear: alias _badge.gearshape
    _badge.a: use _disc; use _letter.a | scale .38 | weight .62 | invert | move 0 -.2
    _badge.person.crop: gap*0 circles 5.2 12,12; use _bust | scale .52; line*.75 circles 3.9 12,12
    _badge.shield.checkmark: use shield.fill | scale .5 | weight .5 | front;
      cut*.75 M10.4 12L11.6 13.4L13.6 10.4
    _badge.shield.exclamationmark: use shield.fill | scale .5 | weight .5 | front;
      cut*.8 M12 9.6V12.1; gap*.3 circles .45 12,13.9
    _badge.shield.lefthalf.filled: use shield.fill | scale .5 | weight .6 | front;
      gap*0 M12 9L14.4 10V13.6L12 15.1Z
    _badge.moon: use _disc; use moon.fill | scale .32 | weight .3 | invert
    _badge.sparkles: gap*0 circles 4.6 12,12; use _sparkle | scale .62
    _trianglebadge.exclamationmark: use triangle.fill | scale .48 | weight .5 | front;
      cut*.75 M12 10.5V12.5; gap*.3 circles .4 12,14.2
    """
}
