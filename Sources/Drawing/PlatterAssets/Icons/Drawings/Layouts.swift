// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Windows, panes, grids and pointers.
  static let layouts = """
    rectangle.inset.filled: use rectangle; spot*0 rect 5.1 7.2 18.9 16.8 .7
    rectangle.inset.topleft.filled: use rectangle; spot*0 rect 5.1 7.2 12 11.8 .7
    rectangle.inset.topright.filled: use rectangle.inset.topleft.filled | flip
    rectangle.inset.bottomright.filled: use rectangle.inset.topleft.filled | turn 180
    rectangle.inset.bottomleft.filled: use rectangle.inset.bottomright.filled | flip
    rectangle.lefthalf.inset.filled: use rectangle; spot*0 rect 5.1 7.2 11.8 16.8 .7
    rectangle.righthalf.inset.filled: use rectangle.lefthalf.inset.filled | flip
    rectangle.leftthird.inset.filled: use rectangle; spot*0 rect 5.1 7.2 9.2 16.8 .7
    rectangle.rightthird.inset.filled: use rectangle.leftthird.inset.filled | flip
    rectangle.tophalf.inset.filled: use rectangle; spot*0 rect 5.1 7.2 18.9 11.8 .7
    rectangle.tophalf.filled: line rect 2.9 5 21.1 19 2.2;
      solid*0 polygon 2 2.9,5 21.1,5 21.1,12,0 2.9,12,0
    rectangle.bottomhalf.inset.filled: use rectangle.tophalf.inset.filled | turn 180
    rectangle.bottomhalf.filled: use rectangle.tophalf.filled | turn 180
    rectangle.topthird.inset.filled: use rectangle; spot*0 rect 5.1 7.2 18.9 10.1 .7
    rectangle.bottomthird.inset.filled: use rectangle.topthird.inset.filled | turn 180
    square.inset.filled: use square; spot*0 rect 7.2 7.2 16.8 16.8 .7
    square.lefthalf.inset.filled: use square; spot*0 rect 7.2 7.2 11.8 16.8 .7
    square.righthalf.inset.filled: use square.lefthalf.inset.filled | flip
    square.leftthird.inset.filled: use square; spot*0 rect 7.2 7.2 10.1 16.8 .7
    square.rightthird.inset.filled: use square.leftthird.inset.filled | flip
    square.tophalf.inset.filled: use square; spot*0 rect 7.2 7.2 16.8 11.8 .7
    square.bottomhalf.inset.filled: use square.tophalf.inset.filled | turn 180
    square.topthird.inset.filled: use square; spot*0 rect 7.2 7.2 16.8 10.1 .7
    square.bottomthird.inset.filled: use square.topthird.inset.filled | turn 180
    rectangle.center.inset.filled: use rectangle; spot*0 rect 8 9.2 16 14.8 .7
    rectangle.lefthalf.filled: line rect 2.9 5 21.1 19 2.2;
      solid*0 polygon 2 2.9,5 12,5,0 12,19,0 2.9,19
    rectangle.righthalf.filled: use rectangle.lefthalf.filled | flip
    square.righthalf.filled: line rect 5 5 19 19 2.2; solid*0 polygon 2 19,5 12,5,0 12,19,0 19,19
    square.tophalf.filled: use square.righthalf.filled | turn -90
    square.bottomhalf.filled: use square.righthalf.filled | turn 90
    _divider: line*.9 M12 5.2V18.8 | outlined; cut*.9 M12 4V20 | filled
    square.split.2x1: use square; use _divider
    square.split.1x2: use square.split.2x1 | turn 90
    square.split.2x2: use square.split.2x1; use _divider | turn 90
    square.split.diagonal: use square; mark*.9 M18.2 5.8L5.8 18.2
    rectangle.split.1x2: use rectangle; use _divider | scale 1 1.3 | turn 90
    rectangle.split.2x2: use rectangle.split.1x2; use _divider
    rectangle.grid.2x2: body*.95 rect 3.4 5.4 10.7 10.7 1.1 | mirror | spin 2
    rectangle.grid.1x3: body*.9 rect 4 4.2 20 7.6 1 | spin 2; body*.9 rect 4 10.3 20 13.7 1
    rectangle.grid.1x2.fill: solid*0 rect 3.4 3.4 20.6 10.9 2.2 | spin 2
    square.grid.4x3: solid*.3 rect 3.2 5.4 6.4 8.6 .6 | mirror | spin 2;
      solid*.3 rect 8 5.4 11.2 8.6 .6 | mirror | spin 2;
      solid*.3 rect 3.2 10.4 6.4 13.6 .6 | mirror; solid*.3 rect 8 10.4 11.2 13.6 .6 | mirror
    square.grid.3x1.below.line.grid.1x2: line*.95 M3.4 6H20.6M3.4 9.6H20.6;
      body*.85 rect 3.4 13.4 7.6 17.8 .9 | mirror; body*.85 rect 9.9 13.4 14.1 17.8 .9
    square.grid.3x1.folder: use folder; spot*0 rect 6 13.2 9 16.2 .5 | mirror;
      spot*0 rect 10.5 13.2 13.5 16.2 .5; badge 19 7.6
    _row: solid*.5 rect 4 5.4 9 10.4 1; line*.9 M12 6.4H20M12 9.4H17
    square.fill.text.grid.1x2: use _row; use _row | move 0 8.2; directional
    square.text.square: use square; spot*0 rect 7.8 7.8 11.8 11.6 .7;
      mark*.75 M8.2 13.8H15.8M8.2 16.1H13.4; directional
    list.bullet.below.rectangle: body rect 4 4 20 11.6 1.7; line*.95 M8.2 15.4H20M8.2 19.4H20;
      solid*.5 circles .7 4.8,15.4 4.8,19.4; directional
    list.dash.header.rectangle: use rectangle; mark*.9 M3.2 8.8H20.8;
      mark*.8 M6.2 12.2H7.4M9.8 12.2H17.8M6.2 15.4H7.4M9.8 15.4H17.8; directional
    sidebar.left: use rectangle; use _divider | move -2.8 0; mark*.65 M5.2 8.3H7M5.2 10.6H7M5.2 12.9H7
    sidebar.right: use sidebar.left | flip
    sidebar.leading: use sidebar.left; directional
    sidebar.trailing: use sidebar.right; directional
    sidebar.squares.left: use rectangle; use _divider | move -3 0; spot*0 rect 5 7.4 7 9.4 .4;
      spot*0 rect 5 11 7 13 .4; spot*0 rect 5 14.6 7 16.6 .4
    sidebar.squares.right: use sidebar.squares.left | flip
    dock.rectangle: use rectangle; spot*0 rect 6 14.4 18 16.8 .8
    menubar.dock.rectangle: use dock.rectangle; mark*.9 M3.2 8H20.8
    uiwindow.split.2x1: use rectangle; use _divider | move -2.4 0; mark*.9 M3.2 8.6H20.8
    platter.filled.bottom.iphone: body rect 7.1 3.6 16.9 20.4 2; mark*.7 M10.9 5.7H13.1;
      spot*0 rect 8.9 15 15.1 18.6 .9
    platter.filled.top.iphone: body rect 7.1 3.6 16.9 20.4 2; mark*.7 M10.4 18.3H13.6;
      spot*0 rect 8.9 5.4 15.1 9 .9
    filemenu.and.selection: body rect 4 4.4 20 19.6 2.2; mark*.8 M7.4 7.7H14.6M7.4 16.3H15.6;
      spot*0 rect 4 10 20 14 0; cut*.8 M7.4 12H16.6 | outlined; line*.8 M7.4 12H16.6 | filled;
      directional
    _pointer: solid*.4 polygon .2 9,5.6 17,13.6 13.4,13.9 15.2,18 13.5,18.7 11.7,14.6 9,17
    contextualmenu.and.cursorarrow: body rect 3.4 4 17.4 17.6 2.2;
      mark*.8 M6.6 7.6H14.2M6.6 10.8H11.4M6.6 14H11.4;
      use _pointer | scale .8 | move 5.4 3.6 | front
    filemenu.and.cursorarrow: alias contextualmenu.and.cursorarrow
    cursorarrow.rays: use _pointer | scale .86 | move 2.4 3.2;
      line*.9 M11.6 3.4V6.2M4.4 10.6H7.2M6.4 5.4L8.4 7.4M16.8 5.4L14.8 7.4M6.4 15.8L8.4 13.8
    cursorarrow.click: use _pointer | move 1 2.4;
      line*.9 M10 2.8V5M4.8 8H7M6.2 4.2L7.8 5.8M13.8 4.2L12.2 5.8
    cursorarrow: use _pointer | scale 1.14 | move -.6 0
    rectangle.and.text.magnifyingglass: body rect 2.4 4.4 19.6 17 2.2;
      mark*.8 M5.8 8.4H13.6M5.8 11.4H10; use _badge.magnifyingglass | move 5 3.8
    rectangle.and.paperclip: body rect 2.2 6.6 18.2 19 2.2;
      use paperclip | scale .68 | weight .85 | move 4.8 -2.8 | front
    rectangle.and.hand.point.up.left: body rect 2.4 4 19 15.6 2.2;
      use _finger | scale .72 | turn -25 | move 3.4 3 | front
    rectangle.portrait.inset.filled: use rectangle.portrait; spot*0 rect 8 6 16 18 .7
    rectangle.portrait.split.2x1: use rectangle.portrait; use _divider | scale 1 1.18
    rectangle.ratio.16.to.9: body rect 2.6 6.7 21.4 17.3 2
    rectangle.ratio.9.to.16: use rectangle.ratio.16.to.9 | turn 90
    rectangle.ratio.4.to.3: body rect 3.6 5.7 20.4 18.3 2
    rectangle.ratio.3.to.4: use rectangle.ratio.4.to.3 | turn 90
    slider.horizontal.2.square: use square; mark*.8 M7.8 9.8H16.2M7.8 14.2H16.2;
      spot*0 circles 1.5 13.8,9.8 10.2,14.2
    slider.horizontal.below.rectangle: body rect 4 3.8 20 14.2 2; line*.9 M4 18.8H20;
      use _knob | move -2.6 6.8
    timeline.selection: line*.9 M1.8 9H6M1.8 15H6 | mirror; body*1.2 rect 6.4 6.8 17.6 17.2 1.8
    align.vertical.top: line M4.4 4.4H19.6; solid*0 rect 9.8 6.6 14.2 20.4 1.1
    align.vertical.bottom: use align.vertical.top | turn 180 | flip
    skew: body polygon 1 7.4,6.4 20,4.6 17.6,19.4 4,16.6
    perspective: body polygon 1 5,7.6 19,4.2 19,19.8 5,16.4; mark*.85 M5.2 12H18.8
    grid: line*.9 M9 4.6V19.4 | spin 4
    squares.below.rectangle: body rect 4 4 20 13 1.8; solid*0 rect 3.4 16 8.2 20.4 .9 | mirror;
      solid*0 rect 9.6 16 14.4 20.4 .9
    """
}
