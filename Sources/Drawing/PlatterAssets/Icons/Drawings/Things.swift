// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Tools, places, time and weather.
  static let things = """
    gearshape: body*.92 rosette 8 .6 -14,6.2 -8.5,8.3 8.5,8.3 14,6.2;
      line*.92 circles 2.7 12,12 | outlined; gap*0 circles 2.8 12,12 | filled
    gear: line circles 6.8 12,12; line*1.05 M12 5V3.7 | spin 15; line*.9 M13.4 12H18.4 | spin 3;
      line*.8 circles 1.2 12,12
    dial: body circles 5.4 12,12; mark*.95 M12 12L9 9;
      solid*.4 circles .55 12,3.4 18.1,5.9 20.6,12 18.1,18.1 5.9,5.9 3.4,12 5.9,18.1
    _wrench: body*.9 M10.5 10C7 8.4 7.2 3.8 10.3 2.4V6L12 7L13.7 6V2.4C16.8 3.8 17 8.4 13.5
        10V20.4A1.5 1.5 0 0 1 10.5 20.4Z
    wrench: use _wrench | turn 45
    wrench.and.screwdriver: line*.95 M12 5V14 | turn 45;
      body*.9 rect 10.2 14.4 13.8 22 1.4 | turn 45;
      solid*.5 polygon 0 11.1,2 12.9,2 13.2,4.6 12,6 10.8,4.6 | turn 45;
      cut*3.8 M12 9V16 | turn -45; use _wrench | turn -45
    lock: body rect 6.6 10.6 17.4 19.6 1.7; line*.95 M8.6 10.4V7.8A3.4 3.4 0 0 1 15.4 7.8V10.4
    lock.open: body rect 4 10.6 14.8 19.6 1.7; line*.95 M12.8 10.4V7.6A3.4 3.4 0 0 1 19.6 7.6V9.8
    key: body*.95 M10.2 11.8A4.5 4.5 0 1 1 13.9 11.7L15 13.4L13.4 15L14.9 16.6L13.4 18.1L14.2 19L12
        21L10.2 19.4Z; spot*.4 circles .9 12,6.4
    clock: use circle; mark*.9 M12 7V12.5H7.9; badge 18 17
    alarm: body circles 6.9 12,12.8; mark*.9 M12 8.6V13.2H8.6; line M7.2 18.2L5.6 20 | mirror;
      solid*.5 M4.4 7C3.2 4.8 5.8 2.8 7.8 4.1Z | mirror
    timer: line M12 7.2V4.2A7.8 7.8 0 1 1 6.4 6.6;
      solid*.5 M8.2 8.2L12.9 11.3A1.15 1.15 0 1 1 11.3 12.9Z
    hourglass: line M7.4 4.2C7.4 9.6 11 10 11 12S7.4 14.4 7.4 19.8 | mirror;
      line M6.6 4.2H17.4M6.6 19.8H17.4; solid*0 M9.2 18.6L12 15.4L14.8 18.6ZM9.6 7.6H14.4L12 10.4Z
    safari: use circle; spot*.3 polygon 0 16.2,7.8 13.7,13.7 7.8,16.2 10.3,10.3;
      gap*0 circles 1 12,12 | outlined; solid*0 circles 1 12,12 | filled
    globe: use circle;
      mark*.8 M12 4.4V19.6M4.4 12H19.6M6.6 6.6Q12 10 17.4 6.6M6.6 17.4Q12 14 17.4 17.4;
      mark*.8 M12 4.2C6.4 7 6.4 17 12 19.8 | mirror
    network: use circle;
      mark*.75 M9.6 4.8Q7 13.6 13.6 19.4M4.6 10.2Q12 6.4 19.4 10.4M5.6 16.2Q14.6 16.4 16.4 5.8;
      spot*.4 circles 1.05 9,8.7 15.5,8.9 10.5,15.1
    house: body polygon 1.7 5.2,10,0 12,4,.6 18.8,10,0 18.8,20 5.2,20;
      line bend .8 2.7,11.8 12,3.6 21.3,11.8; line*1.5 M17.6 5.8V8.2;
      spot*0 polygon .8 9.7,13.4 14.3,13.4 14.3,19.4,0 9.7,19.4,0
    location: body polygon .8 19,5 12.2,19.8 12,12,.3 4.2,11.8 | move -.5 .3
    mappin: body circles 2.9 12,6.8; line M12 9.8V20.2
    map: body polygon .6 3.8,7.4 9.2,4.6 14.8,7.4 20.2,4.6 20.2,16.6 14.8,19.4 9.2,16.6 3.8,19.4;
      line*.9 M9.2 4.8V16.4M14.8 7.6V19.2 | outlined; cut*.85 M9.2 3V19M14.8 5V21 | filled
    airplane: solid*.4 M19 10.6C22.6 10.6 22.6 13.4 19 13.4H14.6L9.6 20H7.8L10.4 13.3L5.8 13L3.9
        15.4H2.6L3.7 12L2.6 8.6H3.9L5.8 11L10.4 10.7L7.8 4H9.6L14.6 10.6Z
    cart: line bend 1.4 2.8,5 6,5,.6 7.8,16 18.6,16; solid*.5 circles 1 9,19.2 17,19.2;
      body polygon 1.2 6.5,7.2,0 20.4,7.2,.6 19.4,13.2 7.4,13.2,0
    bag: body rect 5 7.6 19 20 2.1; line*.95 M8.9 7.4C8.9 2.8 15.1 2.8 15.1 7.4
    gift: body bend 2.4 5.6,12 5.6,20.2 18.4,20.2 18.4,12; front rect 4.4 8 19.6 12 1.1;
      mark*.9 M12 8V20.2; line*.9 M12 7.8C12 2.6 7.4 3.2 7.6 5.6Q7.9 7.8 12 7.8Z | mirror
    lightbulb: body M9.4 15.8C9.4 13 7 12.2 7 8.6A5 5 0 0 1 17 8.6C17 12.2 14.6 13 14.6 15.8Z;
      line*.9 M9.6 18.3H14.4M10.8 20.5H13.2
    bolt: body*.95 polygon .4 14.2,3.2 12.4,10.6 17.8,10.6 9.8,20.8 11.6,13.4 6.2,13.4
    flame: body M10.2 3.6C15.4 4.2 18.4 9 18.4 13.6C18.4 17.8 15.6 20.4 11.8 20.4S5.6 18 5.6
        14.4Q5.6 12 7 10.2Q7.4 11.6 8.6 12C8.4 9.4 12 7.6 10.2 3.6Z;
      spot*0 M12 12.2C14 13.2 14.8 14.6 14.8 15.8C14.8 19 9.4 19 9.4 16C9.4 14.4 12.2 14.4 12 12.2Z
    leaf: body M4.2 5.2C8 7.6 18.6 3 18.6 13C18.6 16 16 18 12.6 18C6 18 3.6 12 4.2 5.2Z;
      mark*.85 M8.2 10C10.4 13.2 15 12.2 17.8 15.6; line M18 15.8Q19.6 17.6 20 19.6
    drop: body M12 3.8C14.4 7.6 17.4 11.2 17.4 14.8A5.4 5.4 0 0 1 6.6 14.8C6.6 11.2 9.6 7.6 12 3.8Z
    sun.max: body circles 3.6 12,12; line M12 3.6V5.4 | spin 8
    moon: body M9.8 4.6C7.6 11 12.6 16.6 19.4 14.4A7.8 7.8 0 1 1 9.8 4.6Z
    cloud.sun: body*.9 circles 2.9 16,9;
      line*.85 M16 2.8V3.7M20.4 4.6L19.8 5.2M22.2 9H21.3M11.6 4.6L12.2 5.2M20.4 13.4L19.8 12.8;
      use cloud.fill | scale .82 | move -2.4 3.4 | weight 2.5 | invert;
      use cloud | scale .82 | move -2.4 3.4
    _cog: body*.85 rosette 8 .4 -15,3.9 -9,5.4 9,5.4 15,3.9; line*.8 circles 1.5 12,12 | outlined;
      gap*0 circles 1.7 12,12 | filled
    gearshape.2: use _cog | scale .8 | turn 22 | move 5.9 -4.2; use _cog | scale 1.04 | move -4.3 3
    key.horizontal: use key | turn -90 | scale 1.08
    stethoscope: line M5.8 4.4H4.4V8.4A4 4.6 0 0 0 12.4 8.4V4.4H11M8.4 13.2V15.4A4.6 4.6 0 0 0 17.6
        15.4V13.4; body circles 2.2 17.6,11
    _tube: line*.95 M9.8 4V17.8A2.2 2.2 0 0 0 14.2 17.8V4M8.8 4H15.2;
      solid*0 M9.8 11.6V17.8A2.2 2.2 0 0 0 14.2 17.8V11.6Z
    testtube.2: use _tube | move -4.6 0 | mirror
    flask: body polygon 2.4 9.8,4,0 14.2,4,0 14.2,9.6,.6 20,20 4,20 9.8,9.6,.6; line M8.6 4H15.4;
      mark*.85 M7.4 14.6H16.6
    atom: line*.8 circles 8.8 12,12 | scale .4 1 | spin 3; solid*0 circles 1.4 12,12
    syringe: body*.95 rect 9.4 6.6 14.6 17.4 1 | turn 45;
      line*.95 M12 17.6V22.4M12 6.4V2.6M9.6 2.4H14.4M8 6.6H16 | turn 45;
      mark*.7 M9.6 10.4H11.8M9.6 13.4H11.8 | turn 45
    cross: body rosette 4 1.1 -45,3.8,.3 -20,7.9 20,7.9
    cross.case: use case; spot*.3 M11.1 10.2H12.9V12.5H15.2V14.3H12.9V16.6H11.1V14.3H8.8V12.5H11.1Z
    crown: body polygon .6 3.6,7.6 8.4,11.8 12,5.4 15.6,11.8 20.4,7.6 18.4,18.6,1.4 5.6,18.6,1.4;
      solid*0 circles 1.3 3.6,7.2 12,5 20.4,7.2
    suitcase: body rect 3.2 7.4 20.8 19.4 2.2; line*.95 bend 1.6 8.8,7.2 8.8,4.4 15.2,4.4 15.2,7.2;
      mark*.85 M7 7.6V19.2 | mirror
    case: body rect 3.2 7.4 20.8 19.4 2.2; line*.95 bend 1.6 8.8,7.2 8.8,4.4 15.2,4.4 15.2,7.2
    backpack: body M5.6 18.2V11.6C5.6 3.6 18.4 3.6 18.4 11.6V18.2Q18.4 20.6 16 20.6H8Q5.6 20.6 5.6
        18.2Z; line*.9 M9.8 5.6C9.8 2.4 14.2 2.4 14.2 5.6; mark*.8 rect 8.6 13 15.4 17.8 1;
      mark*.8 M9.8 9.8H14.2
    giftcard: use rectangle; mark*.85 M9 5.2V18.8M3.2 11.6H20.8;
      mark*.75 M9 11.4C8.6 7.4 5.2 7.6 5.8 9.8Q6.4 11.4 9 11.4C9.4 7.4 12.8 7.6 12.2 9.8Q11.6 11.4 9
        11.4
    scalemass: body polygon 1.8 7,8.6 17,8.6 19.6,19.6 4.4,19.6; line*.95 circles 2.1 12,6.2
    tshirt: body polygon .8 8.8,4.6 12,7,2.6 15.2,4.6 21.4,8.2 19.4,11.8 17,10.6,.2 17,19.6,1.4
        7,19.6,1.4 7,10.6,.2 4.6,11.8 2.6,8.2
    birthday.cake: body bend 2.4 4.8,19.6,0 4.8,10.6 19.2,10.6 19.2,19.6,0;
      line M3.2 19.8H20.8M12 10.4V7.6; mark*.8 M5 14Q6.8 16.4 8.5 14.6T12 14.6T15.5 14.6T19 14;
      solid*.3 M12 2.8C13.8 4.8 13.2 5.9 12 5.9S10.2 4.8 12 2.8Z
    party.popper: body polygon .9 8.6,9 15,15.4 4,20;
      line*.9 M11.6 7.4Q13.4 5.6 12.4 3.6M16.6 12.4Q18.4 10.6 20.4 11.6M14 10L17.6 6.4;
      solid*.3 circles .7 16.4,3.6 20.2,7.4 19,15.6 8.4,5
    popcorn: body polygon 1.4 5.8,10.2,.4 18.2,10.2,.4 16.6,20.6 7.4,20.6;
      mark*.8 M10 10.4L10.5 20.4 | mirror;
      line*.9 M6.2 10C4.4 7.6 6.6 5.4 8.6 6.2C8.8 2.6 13.6 2.6 14 5.4C16.6 4 19.8 7.2 17.8 10
    fork.knife: line M5.6 4V8.2A2.6 2.6 0 0 0 10.8 8.2V4M8.2 4V20.2M17.6 13V20.2;
      solid*.8 M17.8 4V13.6H15C14.4 9.6 15.4 5.6 17.8 4Z
    wineglass: body M7.8 4H16.2C18 10 15.6 13.2 12 13.2S6 10 7.8 4Z; line M12 13.4V20M8.4 20.2H15.6
    mug: body polygon 3 4.4,5.4,.8 16,5.4,.8 16,19 4.4,19;
      line M16.2 8.4H17.4C21.6 8.4 21.6 15 17.4 15H16.2
    bed.double: body bend 2 3,18.8,0 3,11.8 21,11.8 21,18.8,0 | outlined;
      solid rect 3 12.4 21 16.6 1.4 | filled; line M3 16.6H21M3 16V18.8M21 16V18.8;
      line bend 2 5,11.6 5,5.6 19,5.6 19,11.6; line*.8 bend 1 7.4,11.6 7.4,9 12,9 12,11.6 | mirror
    dumbbell: line*1.2 M8.4 12H15.6; body*.95 rect 5 6.8 8.4 17.2 1.1 | mirror;
      body*.95 rect 2.2 9.2 5 14.8 1 | mirror
    sportscourt: use rectangle; use _divider; mark*.8 circles 2.4 12,12;
      mark*.8 M3.2 9.4H5.8V14.6H3.2 | mirror
    stairs: line bend .4 3.6,19 8,19 8,14.4 12,14.4 12,9.6 16,9.6 16,5 20.4,5
    die.face.1: body*.98 rect 3.9 3.9 20.1 20.1 2.7; spot*0 circles 1.75 12,12
    location.north: body polygon .8 12,3.8 18.2,19.8 12,15.4,.3 5.8,19.8
    location.north.line: use location.north | scale .76 | move 0 2.6; line M12 3V6
    signpost.left: body polygon 1.3 19,6 19,13 7,13,.6 3.8,9.5,.6 7,6,.6;
      line M12 3.6V5.8M12 13.2V20.4
    road.lanes: line M8 4.6L3.8 19.4 | mirror; line*.95 M12 4.6V7M12 10.2V13.2M12 16.4V19.4
    bubbles.and.sparkles: body*.95 circles 4.6 10,14.8; body*.9 circles 2.5 17.4,8.4;
      use _sparkle | scale .44 | move -4.6 -6.2; use _sparkle | scale .36 | move 6.6 5
    alarm.waves.left.and.right: use alarm | scale .8;
      line*.85 M4.4 9.4Q3.4 12.4 4.4 15.4M2 8Q.6 12.4 2 16.8 | mirror
    soccerball: line circles 7.8 12,12;
      solid*.3 polygon 0 12,9.2 14.7,11.1 13.6,14.3 10.4,14.3 9.3,11.1;
      line*.7 M12 9.2V6.4 | spin 5; solid*.3 polygon 0 12,6.6 9.4,4.8 12,4.2 14.6,4.8 | spin 5
    basketball: use circle; mark*.8 M12 4.4V19.6M4.4 12H19.6;
      mark*.8 M6.6 6.6Q11 12 6.6 17.4 | mirror
    tennisball: use circle; mark*.85 M6.6 6.6Q12.4 12 6.6 17.4 | mirror | turn 35
    football: body M12 2.6C19.4 6 19.4 18 12 21.4C4.6 18 4.6 6 12 2.6Z | turn 45;
      mark*.8 M12 8V16M10.4 9.4H13.6M10.4 12H13.6M10.4 14.6H13.6 | turn 45
    sofa: line bend 2.4 5,10.4 5,6 19,6 19,10.4;
      body polygon 1.4 2.4,10.4 6.4,10.4 6.4,13.6,.3 17.6,13.6,.3 17.6,10.4 21.6,10.4 21.6,17.4
        2.4,17.4; line M5 17.6V19 | mirror
    tent: body polygon .9 12,4.8 21,18.8 3,18.8; mark*.85 M8.6 18.6L12 11.6L15.4 18.6
    sailboat: body*.95 polygon .6 12.8,3.4 19,14.4 12.8,14.4;
      body*.95 polygon .6 10,7 10,14.4 5.2,14.4;
      body*.95 polygon 1.2 3.8,17.2,.4 20.2,17.2,.4 18,20.4 6,20.4
    """
}
