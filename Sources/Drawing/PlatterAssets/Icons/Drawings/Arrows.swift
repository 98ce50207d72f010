// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Arrows and chevrons.
  static let arrows = """
    arrow.up: line*1.1 M12 19V5.2M6.6 10.5L12 5L17.4 10.5
    arrow.down: use arrow.up | turn 180
    arrow.left: use arrow.up | turn -90
    arrow.right: use arrow.up | turn 90
    arrow.backward: alias arrow.left; directional
    arrow.forward: alias arrow.right; directional
    arrow.up.right: line*1.1 M6.7 17.3L17.1 6.9M9 6.8H17.2V15
    arrow.up.left: use arrow.up.right | flip
    arrow.down.left: use arrow.up.right | turn 180
    arrow.down.right: use arrow.up.right | turn 90
    arrow.up.forward: alias arrow.up.right; directional
    arrow.up.forward.app: use app; mark*.95 M9.2 14.8L14.7 9.3M10.4 9.2H14.8V13.6; directional
    arrow.down.to.line: line M12 4.2V16M7 11.2L12 16.2L17 11.2M6.2 19.6H17.8
    arrow.up.to.line: use arrow.down.to.line | turn 180
    arrow.up.arrow.down: line M7.3 19V5.2M3.4 9L7.3 5L11.2 9 | spin 2
    arrow.left.arrow.right: use arrow.up.arrow.down | turn 90 | flip
    arrow.up.left.and.arrow.down.right: line M10.4 10.4L5.1 5.1M5 10.6V5H10.6 | spin 2
    chevron.up: line*1.08 M5.6 15.2L12 8.6L18.4 15.2; enclosed .56 .9
    chevron.down: use chevron.up | turn 180; enclosed .56 .9
    chevron.left: use chevron.up | turn -90; enclosed .56 .9
    chevron.right: use chevron.up | turn 90; enclosed .56 .9
    chevron.backward: alias chevron.left; directional
    chevron.forward: alias chevron.right; directional
    chevron.up.chevron.down: line M7.5 9.4L12 4.9L16.5 9.4 | spin 2
    chevron.left.forwardslash.chevron.right: line*1.15 M6.8 7L1.1 12L6.8 17 | mirror;
      line*1.1 M14.1 4.8L9.9 19.2
    arrow.clockwise: line*1.05 M18.7 13.7A6.7 6.7 0 1 1 12 7H14.6M11.6 3.7L15 7L11.6 10.3
    arrow.counterclockwise: use arrow.clockwise | flip
    arrow.uturn.left: line M5.4 9.2H14A4.8 4.8 0 0 1 14 18.8H10.8M9.4 5L5.2 9.2L9.4 13.4
    arrow.uturn.right: use arrow.uturn.left | flip
    arrow.uturn.backward: alias arrow.uturn.left; directional
    arrow.uturn.forward: alias arrow.uturn.right; directional
    arrow.2.squarepath: line M5.6 5.8V15.6Q5.6 18.2 8.2 18.2H13.8M2.4 8.8L5.6 5.6L8.8 8.8 | spin 2
        | flip
    arrow.triangle.2.circlepath: line*1.2 M6 6.6A8.1 8.1 0 0 1 20 11 | spin 2;
      solid*.5 polygon 0 17.5,10.6 22.5,10.6 20,14.2 | spin 2
    clock.arrow.circlepath: line M4.9 11A7.8 7.8 0 1 1 6.3 16.6; line*.95 M12.5 7.6V12.4L15.4 15;
      solid*.5 polygon 0 2.6,10.6 7.2,10.6 4.9,13.8
    repeat: line M4.4 11.4V10.6Q4.4 7.6 7.4 7.6H16.6 | spin 2;
      solid*.6 polygon 0 16.2,5.2 19.8,7.6 16.2,10 | spin 2
    shuffle: line*1.08 M3.2 7.5H5C9.8 7.5 10.4 16.5 15.2 16.5H17.6M3.2 16.5H5C9.8 16.5 10.4 7.5 15.2
        7.5H17.6; solid*.6 M17.4 4.8L21.1 7.5L17.4 10.2ZM17.4 13.8L21.1 16.5L17.4 19.2Z
    _reply: body M11.3 5.2V9C17 9 20.2 12.2 20.2 18.6C18.4 15.8 15.6 15 11.3 15V18.8L3.8 12Z
    arrowshape.turn.up.left: use _reply; directional
    arrowshape.turn.up.right: use _reply | flip; directional
    arrowshape.turn.up.backward: alias arrowshape.turn.up.left
    arrowshape.turn.up.forward: alias arrowshape.turn.up.right
    arrowshape.turn.up.left.2: line M8.8 5.4L1.6 12L8.8 18.6; use _reply | move 2.4 0; directional
    square.and.arrow.up: body rect 5.25 8.4 18.75 20.5 1.9; cut*3.2 M12 7V9 | outlined;
      line*.95 M12 14V3.4M9.3 5.8L12 3.2L14.7 5.8; cut M12 8.3V14 | filled
    square.and.arrow.down: body rect 5.25 8 18.75 20.2 1.9; cut*3.2 M12 7V9 | outlined;
      line*.95 M12 15V3.7; cut M12 7.9V15 | filled; mark*.95 M9.3 12.9L12 15.6L14.7 12.9
    _under: line bend 2.8 17.6,11.6 20.2,11.6 20.2,21.8 8.8,21.8 8.8,19.6
    square.and.arrow.up.on.square: use square.and.arrow.up | scale .84 | move -2.6 -1.6; use _under
    square.and.arrow.down.on.square: use square.and.arrow.down | scale .84 | move -2.6 -1.3;
      use _under
    rectangle.portrait.and.arrow.right: body rect 3 4 15.2 20 2.2; cut*3.4 M14 12H16 | outlined;
      line M9.6 12H21.4M18.7 9.1L21.6 12L18.7 14.9; cut M9.6 12H15.3 | filled; directional
    rotate.left: body rect 4.6 10 15.2 20.6 2; line M19.6 11.4V10.6Q19.6 5.2 14.2 5.2H13.4;
      solid*.5 polygon 0 13.8,3 10.7,5.2 13.8,7.4
    rotate.right: use rotate.left | flip
    arrow.left.to.line: use arrow.down.to.line | turn 90
    arrow.right.to.line: use arrow.down.to.line | turn -90
    arrow.down.to.line.compact: line M12 6V14.4M7.4 10L12 14.6L16.6 10M6.2 18H17.8
    arrow.up.to.line.compact: use arrow.down.to.line.compact | turn 180
    arrow.left.to.line.compact: use arrow.down.to.line.compact | turn 90
    arrow.right.to.line.compact: use arrow.down.to.line.compact | turn -90
    arrow.up.and.down: line M12 12V3.8M7.6 8L12 3.6L16.4 8 | spin 2
    arrow.left.and.right: use arrow.up.and.down | turn 90
    arrow.down.right.and.arrow.up.left: line M4.4 4.4L10.2 10.2M10.3 4.9V10.3H4.9 | spin 2
    arrow.down.left.and.arrow.up.right: use arrow.up.left.and.arrow.down.right | flip
    arrow.up.right.and.arrow.down.left: use arrow.down.right.and.arrow.up.left | flip
    arrow.up.left.and.down.right.and.arrow.up.right.and.down.left: line M12 12L4.9 4.9M4.8
        8.6V4.8H8.6 | spin 4
    arrow.up.left.and.down.right.magnifyingglass: use magnifyingglass;
      line*.7 M10.4 10.4L8.2 8.2M8.1 10.1V8.1H10.1M10.4 10.4L12.6 12.6M12.7 10.7V12.7H10.7
    arrow.down.and.line.horizontal.and.arrow.up: line M12 2.6V9M9 6.2L12 9.2L15 6.2 | spin 2;
      line M5 12H19
    arrow.up.and.line.horizontal.and.arrow.down: line M12 9.2V2.8M9 5.6L12 2.6L15 5.6 | spin 2;
      line M5 12H19
    arrow.right.and.line.vertical.and.arrow.left: use arrow.down.and.line.horizontal.and.arrow.up
        | turn 90
    arrow.left.and.line.vertical.and.arrow.right: use arrow.up.and.line.horizontal.and.arrow.down
        | turn 90
    arrowtriangle.left.and.line.vertical.and.arrowtriangle.right: body polygon .8 2.4,12 8.8,8
        8.8,16 | mirror; line M12 4.6V19.4
    arrowtriangle.right.and.line.vertical.and.arrowtriangle.left: body polygon .8 9.4,12 3,8 3,16
        | mirror; line M12 4.6V19.4
    arrow.left.and.right.righttriangle.left.righttriangle.right: body*.95 polygon .6 10.4,9.4
        10.4,20 3.6,20 | mirror; line*.9 M12 5.4H6.6M8.6 3.2L6.4 5.4L8.6 7.6 | mirror
    arrow.up.and.down.righttriangle.up.righttriangle.down: use
        arrow.left.and.right.righttriangle.left.righttriangle.right | turn -90
    _upAndDown: line M5.6 5V19M2.8 7.6L5.6 4.8L8.4 7.6M2.8 16.4L5.6 19.2L8.4 16.4
    arrow.up.and.down.text.horizontal: use _upAndDown;
      line*.95 M11.8 6.6H21M11.8 10.2H21M11.8 13.8H21M11.8 17.4H17.6; directional
    arrow.up.and.down.and.sparkles: use _upAndDown; use _sparkle | scale .72 | move 4.4 2.4;
      use _sparkle | scale .38 | move 1.4 -5.2
    arrow.turn.right.up: line M5 19H10Q14.2 19 14.2 14.8V5.2M9.6 9.6L14.2 5L18.8 9.6
    arrow.turn.right.down: use arrow.turn.right.up | turn 180 | flip
    arrow.uturn.up: use arrow.uturn.left | turn 90
    arrow.uturn.down: use arrow.uturn.left | turn -90
    goforward: line M17.9 8.3A7.4 7.4 0 1 1 12 5.4; solid*.5 polygon 0 11.8,3 15.4,5.4 11.8,7.8
    gobackward: use goforward | flip
    arrow.circlepath: line M4.9 11A7.8 7.8 0 1 1 6.3 16.6;
      solid*.5 polygon 0 2.6,10.6 7.2,10.6 4.9,13.8
    arrow.triangle.2.clockwise: use arrow.triangle.2.circlepath | turn 90
    arrow.2.counterclockwise: use arrow.triangle.2.circlepath | flip
    clock.arrow.2.circlepath: use arrow.triangle.2.circlepath; line*.95 M12 7.8V12.4H8.6
    memories: use goforward; solid*.5 polygon .6 10,9.4 15.6,12.8 10,16.2
    restart: body polygon 1.3 17.4,5 5,12 17.4,19
    _tip: solid*.5 polygon 0 9.6,7.4 12,4 14.4,7.4
    arrow.triangle.branch: line M12 19.8V16.4Q12 13.6 7 8.4 | mirror;
      use _tip | turn -44 | move -1.3 -.3 | mirror
    arrow.triangle.merge: line M12 7V10.6Q12 14.8 6.6 19.6 | mirror; use _tip
    arrow.triangle.pull: line M9.4 7V19.8M9.4 11Q9.4 14 12.8 15T16.6 19.8; use _tip | move -2.6 0
    arrow.triangle.swap: line M6.4 19.4V8.2A2.8 2.8 0 0 1 12 8.2V12 | spin 2 | flip;
      use _tip | move -5.6 0 | spin 2
    arrow.triangle.turn.up.right: line*1.1 M6.6 18V13.4Q6.6 10 10 10H14;
      solid*.6 polygon 0 13.6,6 19,10 13.6,14; enclosed .6 .9
    arrow.rectanglepath: line bend 3.4 9,6.4 3.8,6.4 3.8,18.6 20.2,18.6 20.2,6.4 15.6,6.4;
      solid*.5 polygon 0 16,4 12.4,6.4 16,8.8
    arrowshape.up: body polygon .9 12,4 19.4,12.2 15,12.2,.2 15,19.6,1.4 9,19.6,1.4 9,12.2,.2
        4.6,12.2
    arrowshape.down: use arrowshape.up | turn 180
    arrowshape.left: use arrowshape.up | turn -90
    arrowshape.right: use arrowshape.up | turn 90
    arrowshape.turn.up.backward.2: alias arrowshape.turn.up.left.2
    arrowshape.bounce.right: body M14.6 5.4L21.2 11L14.6 16.6V13.4Q10.6 13.6 8.6 18.6Q6.6 13.4 2.8
        12.4V9.4Q6.6 9.8 8.4 13Q10.4 8.8 14.6 8.6Z
    arrowshape.zigzag.right: body polygon .4 14.8,5.6 21.4,11.4 14.8,17.2 14.8,13.8 12.2,13.8 9,17.8
        6.8,13.6 2.6,16.6 7.2,7.4 9.4,11.6 11.2,9 14.8,9
    chevron.down.chevron.up: line M7.5 4.9L12 9.4L16.5 4.9 | spin 2
    chevron.left.to.line: line*1.08 M17.6 5.6L11 12L17.6 18.4M6.6 5.4V18.6
    chevron.right.to.line: use chevron.left.to.line | flip
    rectangle.compress.vertical: body rect 4 9.6 20 14.4 1.4;
      line*.95 M12 2.4V6.8M9.6 4.6L12 7L14.4 4.6 | spin 2
    rectangle.expand.vertical: body rect 4 9.6 20 14.4 1.4;
      line*.95 M12 7V2.6M9.6 4.8L12 2.4L14.4 4.8 | spin 2
    rectangle.portrait.rotate: body rect 4.8 8 13.6 20.8 1.9; line M19.2 11.4V10Q19.2 5 14.6 5;
      solid*.5 polygon 0 14.8,2.8 11.7,5 14.8,7.2
    rectangle.landscape.rotate: body rect 3.4 10.6 16.4 19.8 1.9;
      line M20.4 11.8V11.4Q20.4 6 15 6H14.2; solid*.5 polygon 0 14.6,3.8 11.5,6 14.6,8.2
    rectangle.2.swap: body*.95 rect 11.4 4 20.6 10.6 1.5 | spin 2;
      line*.9 M8.4 6.4Q5.4 6.4 5.4 9 | spin 2; solid*.4 polygon 0 3.6,8.4 7.2,8.4 5.4,11 | spin 2
    iphone.and.arrow.forward: use iphone | move -3.6 0; cut*3.4 M12 12H14 | outlined;
      line M8.8 12H20.4M17.7 9.1L20.6 12L17.7 14.9; cut M8.8 12H13.4 | filled; directional
    return.left: line bend 3 19.6,5.6 19.6,13.6 4.6,13.6; line M9 9L4.4 13.6L9 18.2
    return.right: use return.left | flip
    square.resize: use square; mark*.85 M8.6 8.6L15.4 15.4M8.5 11.6V8.5H11.6M15.5 12.4V15.5H12.4
    display.and.arrow.down: use display | move 0 1.2; cut*3.2 M12 4V6.4; line M12 2.6V5;
      mark M12 5V13M9.4 10.6L12 13.2L14.6 10.6
    move.3d: line M12 13.4V4M9.6 6.2L12 3.8L14.4 6.2 | move 0 -1.4 | spin 3 | move 0 1.8
    """
}
