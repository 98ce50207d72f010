extension Sheets {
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
    safari: use circle; spot*.3 polygon 0 16,8 13.5,13.5 8,16 10.5,10.5;
      gap*0 circles 1 12,12 | outlined; solid*0 circles 1 12,12 | filled
    globe: use circle;
      mark*.8 M12 4.4V19.6M4.4 12H19.6M6.6 6.6Q12 10 17.4 6.6M6.6 17.4Q12 14 17.4 17.4;
      mark*.8 M12 4.2C6.4 7 6.4 17 12 19.8 | mirror
    network: use circle;
      mark*.75 M9.6 4.8Q7 13.6 13.6 19.4M4.6 10.2Q12 6.4 19.4 10.4M5.6 16.2Q14.6 16.4 16.4 5.8;
      spot*.4 circles 1.05 9,8.7 15.5,8.9 10.5,15.1
    house: body polygon 1.9 5.4,10.2,0 12,4.4,.6 18.6,10.2,0 18.6,19.6 5.4,19.6;
      line bend .8 2.8,12 12,4 21.2,12; line*1.3 M17.4 5.6V8.2;
      line*.9 bend .9 10,19.4 10,13.8 14,13.8 14,19.4 | outlined;
      gap*0 polygon .8 9.9,13.6 14.1,13.6 14.1,19,0 9.9,19,0 | filled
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
    """
}
