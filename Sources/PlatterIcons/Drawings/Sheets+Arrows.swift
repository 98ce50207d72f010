extension Sheets {
  /// Arrows and chevrons.
  static let arrows = """
    arrow.up: line M12 19V5.2M6.6 10.5L12 5L17.4 10.5
    arrow.down: use arrow.up | turn 180
    arrow.left: use arrow.up | turn -90
    arrow.right: use arrow.up | turn 90
    arrow.backward: alias arrow.left; directional
    arrow.forward: alias arrow.right; directional
    arrow.up.right: line M6.7 17.3L17.1 6.9M9 6.8H17.2V15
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
    chevron.left.forwardslash.chevron.right: line M7 7.6L2.4 12L7 16.4 | mirror;
      line M14 5.2L10 18.8
    arrow.clockwise: line M18.6 13.4A6.6 6.6 0 1 1 12 6.8H14.6M11.6 3.4L15 6.8L11.6 10.2
    arrow.counterclockwise: use arrow.clockwise | flip
    arrow.uturn.left: line M5.4 9.2H14A4.8 4.8 0 0 1 14 18.8H10.8M9.4 5L5.2 9.2L9.4 13.4
    arrow.uturn.right: use arrow.uturn.left | flip
    arrow.uturn.backward: alias arrow.uturn.left; directional
    arrow.uturn.forward: alias arrow.uturn.right; directional
    arrow.2.squarepath: line M5.6 5.8V15.6Q5.6 18.2 8.2 18.2H13.8M2.4 8.8L5.6 5.6L8.8 8.8 | spin 2
        | flip
    arrow.triangle.2.circlepath: line M5.7 7.6A7.7 7.7 0 0 1 19.6 11 | spin 2;
      solid*.5 polygon 0 17.3,10.8 22,10.8 19.65,14 | spin 2
    clock.arrow.circlepath: line M4.9 11A7.8 7.8 0 1 1 6.3 16.6; line*.95 M12.5 7.6V12.4L15.4 15;
      solid*.5 polygon 0 2.6,10.6 7.2,10.6 4.9,13.8
    repeat: line M4.4 11.4V10.6Q4.4 7.6 7.4 7.6H16.6 | spin 2;
      solid*.6 polygon 0 16.2,5.2 19.8,7.6 16.2,10 | spin 2
    shuffle: line M3.2 7.6H5C9.8 7.6 10.4 16.4 15.2 16.4H17.6M3.2 16.4H5C9.8 16.4 10.4 7.6 15.2
        7.6H17.6; solid*.6 M17.4 5.1L21 7.6L17.4 10.1ZM17.4 13.9L21 16.4L17.4 18.9Z
    _reply: body M11.3 5.2V9C17 9 20.2 12.2 20.2 18.6C18.4 15.8 15.6 15 11.3 15V18.8L3.8 12Z
    arrowshape.turn.up.left: use _reply; directional
    arrowshape.turn.up.right: use _reply | flip; directional
    arrowshape.turn.up.backward: alias arrowshape.turn.up.left
    arrowshape.turn.up.forward: alias arrowshape.turn.up.right
    arrowshape.turn.up.left.2: line M8.8 5.4L1.6 12L8.8 18.6; use _reply | move 2.4 0; directional
    square.and.arrow.up: body rect 5.4 8.6 18.6 21 2.2; cut*3.2 M12 7V9 | outlined;
      line M12 14.6V2.8M9.1 5.5L12 2.6L14.9 5.5; cut M12 8.5V14.6 | filled
    square.and.arrow.down: body rect 5.4 8.2 18.6 20.6 2.2; cut*3.2 M12 7V9 | outlined;
      line M12 15V2.8; cut M12 8.1V15 | filled; mark M9.1 12.7L12 15.6L14.9 12.7
    _under: line bend 2.8 17.6,11.6 20.2,11.6 20.2,21.8 8.8,21.8 8.8,19.6
    square.and.arrow.up.on.square: use square.and.arrow.up | scale .84 | move -2.6 -1.6; use _under
    square.and.arrow.down.on.square: use square.and.arrow.down | scale .84 | move -2.6 -1.3;
      use _under
    rectangle.portrait.and.arrow.right: body rect 3 4 15.2 20 2.2; cut*3.4 M14 12H16 | outlined;
      line M9.6 12H21.4M18.7 9.1L21.6 12L18.7 14.9; cut M9.6 12H15.3 | filled; directional
    rotate.left: body rect 4.6 10 15.2 20.6 2; line M19.6 11.4V10.6Q19.6 5.2 14.2 5.2H13.4;
      solid*.5 polygon 0 13.8,3 10.7,5.2 13.8,7.4
    rotate.right: use rotate.left | flip
    """
}
