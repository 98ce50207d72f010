// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Plain shapes, punctuation and the glyphs of Tapbacks, the reactions in Messages.
  static let shapes = """
    circle: body circles 7.8 12,12; badge 5.6 16.8
    square: body rect 5 5 19 19 2.2
    app: body rect 5 5 19 19 3.8
    rectangle: body rect 2.9 5 21.1 19 2.2
    rectangle.portrait: body rect 5.8 3.8 18.2 20.2 2.2
    plus: line*1.14 M12 5.9V18.1M5.9 12H18.1
    minus: line*1.12 M5.9 12H18.1
    xmark: line*1.14 M6.2 6.2L17.8 17.8M17.8 6.2L6.2 17.8; enclosed .5 .85
    checkmark: line*1.16 M5.6 12.9L10.2 18.4L18.4 5.7; enclosed .54 .84
    ellipsis: solid*.5 circles 1.25 5.8,12 12,12 18.2,12; enclosed .63 .9
    exclamationmark: line*1.15 M12 5.4V14.2; solid*.7 circles .75 12,18.2; enclosed .6 .9
    questionmark: line*1.1 M8.2 8.4C8.5 6.2 10 5.2 12 5.2S15.8 6.4 15.8 8.4C15.8 11.6 11.8 11.4 11.8
        14.3; solid*.7 circles .75 11.8,18.2; enclosed .58 .88
    info: line M9.6 10.2H12.3V18.4M9.2 18.4H15.2; solid*.7 circles 1 12,5.4; enclosed .6 .88
    number: line M10.6 4.8L7.8 19.2M16.2 4.8L13.4 19.2M6 9.3H19M5 14.7H18
    at: line M15.2 8.6V13.6C15.2 16.2 19.7 16.4 19.7 11.6C19.7 7.2 16.6 4.3 12.2 4.3A7.7 7.7 0 1 0
        15.8 18.9; line M15.2 12C15.2 7.2 8.6 7.2 8.6 12S15.2 16.8 15.2 12Z
    nosign: line circles 7.8 12,12; line M6.5 6.5L17.5 17.5
    triangle: body polygon 2 12,3.9 20.7,19.4 3.3,19.4
    exclamationmark.triangle: use triangle; mark M12 9.2V13.3; spot*.5 circles .6 12,16.2
    star: body*.95 rosette 5 .5 0,9.4,.7 36,3.8,.3 | move 0 .6
    star.leadinghalf.filled: use star; directional;
      solid*0 polygon 0 12,3.8 9.7,9.4 3.6,9.8 8.2,13.8 6.7,19.8 12,16.5
    heart: body M12 19.4C7.6 16.6 4.4 13.4 4.4 9.8C4.4 7.2 6.2 5.4 8.4 5.4C10 5.4 11.3 6.4 12
        7.8C12.7 6.4 14 5.4 15.6 5.4C17.8 5.4 19.6 7.2 19.6 9.8C19.6 13.4 16.4 16.6 12 19.4Z
    _sparkle: solid*.3 M12 5Q12.7 11.3 19 12Q12.7 12.7 12 19Q11.3 12.7 5 12Q11.3 11.3 12 5Z
    sparkles: use _sparkle | scale .84 .95 | move 1.4 2.4;
      use _sparkle | scale .42 | move -4.4 -3.2; use _sparkle | scale .27 | move -.2 -7.4
    square.grid.2x2: body*.95 rect 5 5 10.7 10.7 1.1 | spin 4
    square.on.square: body rect 4 4 15.8 15.8 2.1; front rect 8.2 8.2 20 20 2.1
    plus.square.on.square: use square.on.square; mark*.95 M14.1 11.3V16.9M11.3 14.1H16.9
    plus.app: use app; mark*.95 M12 8.7V15.3M8.7 12H15.3
    viewfinder: line bend 2.6 4.4,9 4.4,4.4 9,4.4 | spin 4
    faceid: use viewfinder; line*.85 M8.7 9.4V10.6M15.3 9.4V10.6M9 15.2Q12 17.4 15 15.2;
      line*.75 M12.2 9.6V12.8H11.2
    rectangle.on.rectangle: body rect 2.3 4.2 17.4 15.7 1.9; front rect 6.6 8.3 21.7 19.8 1.9
    plus.rectangle.on.rectangle: use rectangle.on.rectangle;
      mark*1.05 M14.15 10.9V17.2M11 14.05H17.3
    rectangle.stack: body rect 3.9 8.4 20.1 20.5 1.9; line*.85 M5.8 5.7H18.2M7.6 3.4H16.4;
      badge 4.4 18.4
    _layer: body*.95 polygon 1.1 12,7.6 20.6,12 12,16.4 3.4,12
    _layerOver: use _layer.fill | weight 2.3 | invert; use _layer
    square.2.layers.3d: use _layer | move 0 2.7; use _layerOver | move 0 -2.7
    square.2.layers.3d.top.filled: use _layer | move 0 2.7; use _layerOver.fill | move 0 -2.7
    square.2.layers.3d.bottom.filled: use _layer.fill | move 0 2.7; use _layerOver | move 0 -2.7
    square.3.layers.3d: use _layer | move 0 4.3; use _layerOver; use _layerOver | move 0 -4.3
    square.3.layers.3d.top.filled: use _layer | move 0 4.3; use _layerOver;
      use _layerOver.fill | move 0 -4.3
    square.3.layers.3d.bottom.filled: use _layer.fill | move 0 4.3; use _layerOver;
      use _layerOver | move 0 -4.3
    _finder: line*.9 rect 5 5 10.7 10.7 1; solid*0 rect 6.9 6.9 8.8 8.8 .2
    _module: solid*0 rect 12.9 12.9 15 15 .2
    qrcode: use _finder | mirror; use _finder | move 0 8.3; use _module; use _module | move 4.6 0;
      use _module | move 2.3 2.3; use _module | move 0 4.6; use _module | move 4.6 4.6
    command: line*.95 M14.4 9.6H9.6V7.2A2.4 2.4 0 1 0 7.2 9.6H9.6 | spin 4
    power: line M12 4V11.6M7.6 6.2A7.4 7.4 0 1 0 16.4 6.2
    shield: body polygon 1.2 12,4.1 18.2,6.5 18.2,16.4,2.6 12,20.1 5.8,16.4,2.6 5.8,6.5
    checkmark.shield: use shield; mark M9.2 12.4L11.3 15L14.9 9.2
    _placeholder: line*.9 M5 8.2V7.8Q5 5 7.8 5H8.2M11 5H13 | spin 4;
      use questionmark | scale .52 | weight .82
    tapback.heart: solid*0 M12 21.2C11.2 21.2 2 15.8 2 9C2 5.5 4.3 3.2 7.3 3.2C9.4 3.2 11.1 4.4 12
        6.2C12.9 4.4 14.6 3.2 16.7 3.2C19.7 3.2 22 5.5 22 9C22 15.8 12.8 21.2 12 21.2Z
    tapback.thumbsUp: solid*0 rect 2 10.4 6.2 20.8 1.8;
      solid*0 M7.3 12.2C7.3 9.6 10.9 7.6 11.6 3.6C12 1.4 15.3 1.6 15.3 4.8C15.3 6.4 14.7 7.6 14.4
        9H19.9C22.4 9 22.6 12 20.9 12.6C22.1 13.6 21.7 15.4 20.3 15.8C21.2 16.9 20.7 18.4 19.4
        18.8C20 20.4 19 21.8 17.2 21.8H13.4C9.8 21.8 7.3 20.8 7.3 18.8Z
    tapback.thumbsDown: use tapback.thumbsUp | turn 180
    _ha: line*1.6 M4.2 8.6V15.4M9.2 8.6V15.4M4.2 12H9.2M12.6 15.4L15.9 8.6H16.5L19.8 15.4;
      line*1.3 M13.6 14.1H18.8
    tapback.haha: use _ha | scale 1.04 | turn -5 | move -.6 -5.3;
      use _ha | scale .98 | turn -5 | move .9 5.3
    _bang: solid*0 M9.3 4.7C9.1 1.1 14.9 1.1 14.7 4.7L13.8 13.6C13.6 15.8 10.4 15.8 10.2 13.6Z;
      solid*0 circles 2.5 12,19.4
    tapback.emphasize: use _bang | turn -4 | move -4.1 0 | mirror
    tapback.question: line*2.9 M7.2 7.7C7.6 5.2 9.6 4 12.1 4S16.8 5.4 16.8 7.8C16.8 11 11.9 11 11.9
        13.8; solid*0 circles 2.5 11.9,19.6
    circlebadge: body circles 5.2 12,12
    capsule: body M8.6 6.2H15.4A5.8 5.8 0 0 1 15.4 17.8H8.6A5.8 5.8 0 0 1 8.6 6.2Z
    capsule.portrait: use capsule | turn 90
    oval: body circles 7.8 12,12 | scale 1.18 .86
    oval.portrait: use oval | turn 90
    seal: body rosette 8 1.5 0,9.3 22.5,7.3,.8
    circle.dashed: line M10.31 4.39A7.8 7.8 0 0 1 13.69 4.39 | spin 8
    circle.dashed.inset.filled: use circle.dashed; solid*0 circles 5.4 12,12
    circle.dotted: solid*.4 circles .5 12,4.2 | spin 16
    circle.dotted.and.circle: use circle.dotted | scale .8 | move -3.8 0; front circles 6.2 15.8,12
    square.dashed: line M5 8.2V7.8Q5 5 7.8 5H8.2M11 5H13 | spin 4
    square.dashed.inset.filled: use square.dashed; solid*0 rect 7.4 7.4 16.6 16.6 .8
    app.dashed: line M5 8.6Q5 5 8.6 5M11.2 5H12.8 | spin 4
    square.dotted: solid*.4 circles .5 5.4,5.4 8.6,5 12,5 15.4,5 | spin 4
    rectangle.dashed: line M2.9 8.2V7.8Q2.9 5 5.7 5H6.1M8.8 5H10.6 | mirror | spin 2;
      line M2.9 11V13 | mirror
    circle.inset.filled: use circle; spot*0 circles 5.6 12,12
    smallcircle.filled.circle: use circle; spot*0 circles 2.6 12,12
    circle.righthalf.filled: line circles 7.8 12,12; solid*0 M12 4.2A7.8 7.8 0 0 1 12 19.8Z
    circle.tophalf.filled: use circle.righthalf.filled | turn -90
    circle.bottomhalf.filled: use circle.righthalf.filled | turn 90
    circle.grid.2x2: body*.95 circles 3 7.8,7.8 | spin 4
    circle.grid.cross: body*.95 circles 2.7 12,6.2 | spin 4
    circle.grid.3x3: body*.85 circles 1.9 6,6 12,6 | spin 4; body*.85 circles 1.9 12,12
    circle.hexagongrid: body*.85 circles 2.1 12,12; body*.85 circles 2.1 18.3,12 | spin 6
    square.on.circle: body circles 6.2 9.8,9.8; front rect 9.4 9.4 20.2 20.2 2
    square.fill.on.circle: use square.on.circle; solid rect 9.4 9.4 20.2 20.2 2
    square.filled.on.square: use square.on.square; solid rect 8.2 8.2 20 20 2.1
    square.fill.on.square: alias square.filled.on.square
    square.on.square.dashed: use square.dashed | scale .84 | move -2.1 -2.1;
      front rect 8.2 8.2 20 20 2.1
    square.on.square.intersection.dashed: use square.dashed | scale .84 | move 2.1 2.1;
      line rect 4 4 15.8 15.8 2.1
    rectangle.on.rectangle.angled: body rect 2.6 4.8 17.2 15.8 1.9 | turn -9;
      front rect 6.9 8.3 21.8 19.7 1.9
    rectangle.portrait.on.rectangle.portrait: body rect 4.6 3 15.2 17 2.1;
      front rect 8.8 7 19.4 21 2.1
    rectangle.inset.filled.on.rectangle: use rectangle.on.rectangle;
      spot*0 rect 8.6 10.4 19.6 17.4 .7
    square.stack.3d.down.right: body*.95 polygon .9 4.4,7.6 10,4 10,16.4 4.4,20;
      front*.95 polygon .9 9.2,7.6 14.8,4 14.8,16.4 9.2,20;
      front*.95 polygon .9 14,7.6 19.6,4 19.6,16.4 14,20
    square.stack.3d.up: alias square.3.layers.3d
    square.3.layers.3d.middle.filled: use _layer | move 0 4.3; use _layerOver.fill;
      use _layerOver | move 0 -4.3
    square.3.layers.3d.down.right: alias square.stack.3d.down.right
    sparkle: use _sparkle | scale 1.2
    staroflife: body*.95 rosette 6 .4 -30,3.8 -13.4,8.3 13.4,8.3
    equal: line M6 9.2H18M6 14.8H18
    divide: line M5.8 12H18.2; solid*.5 circles 1 12,7 12,17
    lessthan: line M17 6.6L6.6 12L17 17.4
    greaterthan: use lessthan | flip
    sum: line M17 5H7L12.8 12L7 19H17
    function: line M4.4 19.2C9.4 20 6.6 4 12 4.8M6 10H11;
      line*.85 M14.6 10.4L19.8 17M19.8 10.4L14.6 17
    line.diagonal: line M18 6L6 18
    space: line bend 1.2 4.4,9.6 4.4,14.4 19.6,14.4 19.6,9.6
    control: line M6.6 14.6L12 9L17.4 14.6
    clear: use rectangle; mark*.95 M9.2 9.2L14.8 14.8M14.8 9.2L9.2 14.8
    exclamationmark.2: use exclamationmark | move -2.6 0 | mirror
    exclamationmark.3: use exclamationmark; use exclamationmark | move -4.8 0 | mirror
    exclamationmark.questionmark: use exclamationmark | move -5.4 0; use questionmark | move 2.2 0
    shield.righthalf.filled: use shield; solid*0 M12 3.8L18.6 6.4V13.6Q18.4 16.6 12 20.4Z
    shield.checkered: use shield; solid*0 M12 3.8L5.4 6.4V11.8H18.6V13.6Q18.4 16.6 12 20.4Z
    togglepower: use circle; mark M12 7.8V16.2
    poweron: line M12 4.6V19.4
    poweroff: line circles 7.4 12,12
    fleuron: body*.9 M12 12C8.4 9 8.4 6 12 3.6C15.6 6 15.6 9 12 12Z | spin 4
    _links: solid*.3 circles .45 10.4,7 13.6,7 7.5,11.4 9,14 16.5,11.4 15,14
    point.3.connected.trianglepath.dotted: use _links; body*.95 circles 2.4 5.4,7 18.6,7 12,17.6
    point.3.filled.connected.trianglepath.dotted: alias point.3.connected.trianglepath.dotted.fill
    point.topleft.down.to.point.bottomright.curvepath: body*.95 circles 2.3 5.8,5.8 | spin 2;
      line M8.4 5.8H13C18 5.8 17.6 10.4 12 12 | spin 2
    point.topleft.filled.down.to.point.bottomright.curvepath: use
        point.topleft.down.to.point.bottomright.curvepath; solid*0 circles 2.3 5.8,5.8
    point.bottomleft.forward.to.point.topright.scurvepath: use
        point.topleft.down.to.point.bottomright.curvepath | turn 180 | flip; directional
    app.connected.to.app.below: line*.95 rect 8.8 2.8 15.2 9.2 2; line M12 9.4V14.6;
      body*.95 rect 8.8 14.8 15.2 21.2 2
    _network: line M12 14V19M3 19H21; solid*0 circles 1.8 12,19
    rectangle.connected.to.line.below: use _network; front rect 5 4 19 13.8 2
    rays: line M12 4V7.8 | spin 8
    slowmo: line*.9 M12 4V7 | spin 16
    timelapse: line*.75 M12 4V7 | spin 12; line*.75 M12 4V5.2 | turn 15 | spin 12
    burst: body*.95 rosette 10 .2 0,8.8 18,5.6
    plusminus: line M12 4.8V14.4M6.8 9.6H17.2M6.8 18.6H17.2
    x.squareroot: line bend .3 3,13 5,12 7.6,19 11,5.6 21,5.6; line*.9 M13.6 10L19 17M19 10L13.6 17
    scope: line circles 6.4 12,12; line M12 3V8.8 | spin 4
    dot.scope: line circles 6.4 12,12; line M12 3V7 | spin 4; solid*0 circles 2 12,12
    viewfinder.rectangular: line bend 2.6 2.9,9.6 2.9,5.4 7.6,5.4 | mirror | spin 2
    cube.transparent: body polygon .9 12,3.6 19.4,7.7 19.4,16.3 12,20.4 4.6,16.3 4.6,7.7;
      mark*.85 M12 12V20 | spin 3; mark*.55 M12 4.6V6.4M12 8.4V10 | spin 3
    sleep: use circle; mark M5.2 15H18.8
    purchased: line M17.5 6.5A7.8 7.8 0 1 0 19.8 12; use _letter.p | scale .6 | weight .9
    """
}
