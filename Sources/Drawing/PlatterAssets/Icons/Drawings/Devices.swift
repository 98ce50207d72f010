// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Computers, signals, gauges and lights.
  static let devices = """
    wave.3.right: line M6.6 8.8Q8.6 12 6.6 15.2M10.6 6.6Q14 12 10.6 17.4M14.8 4.4Q19.6 12 14.8 19.6
    wave.3.left: use wave.3.right | flip
    radiowaves.right: alias wave.3.right
    radiowaves.left: alias wave.3.left
    _waves: line M11.6 8Q14.2 12 11.6 16M15.6 5.4Q20 12 15.6 18.6
    dot.radiowaves.right: use _waves; solid*0 circles 1.9 7.4,12
    badge.plus.radiowaves.right: use _waves | move 2.4 0; use _badge.plus | move -4.6 0
    wifi.exclamationmark: use wifi; gap*0 rect 9.2 3 14.8 20 0; use exclamationmark
    cellularbars: solid*.5 rect 3.6 14.8 6.2 18.2 .5; solid*.5 rect 8.3 12.2 10.9 18.2 .5;
      solid*.5 rect 13.1 9.2 15.7 18.2 .5; solid*.5 rect 17.8 5.8 20.4 18.2 .5
    personalhotspot: line rect 2.6 7 14.6 14.4 3.6; cut*2.6 M12.6 9.6H16;
      line rect 9.4 9.6 21.4 17 3.6
    sensor: body rect 3.4 6.4 13 17.6 2.4; spot*0 circles 1.4 8.2,12;
      line*.95 M16 9.2Q17.8 12 16 14.8M19 7Q22.2 12 19 17
    bolt.horizontal: body*.95 polygon .4 2.6,15.6 9.4,7.8 14.4,11.2 21.4,8.4 14.6,16.2 9.6,12.8
    _battery: line*.95 rect 3.9 8.2 17.9 15.8 1.7; solid*0 M19.1 10.3Q20.7 10.6 20.7 12T19.1 13.7Z
    battery.25percent: use _battery; solid*0 rect 5.4 9.7 8.4 14.3 .2
    battery.75percent: use _battery; solid*0 rect 5.4 9.7 13.8 14.3 .2
    cable.connector.horizontal: line M2.4 12H7; body rect 7 8.8 16.6 15.2 1.6;
      line*.9 bend 1 16.8,10.1 21,10.1 21,13.9 16.8,13.9
    iphone.gen1: body rect 7.1 3.6 16.9 20.4 2; mark*.7 M10.9 5.7H13.1; spot*0 circles .9 12,17.9
    iphone.homebutton: alias iphone.gen1
    iphone.gen2: alias iphone
    iphone.gen3: alias iphone
    smartphone: body rect 7.1 3.6 16.9 20.4 1.5; spot*0 circles .7 12,5.9
    flipphone: body rect 8 4.4 16 20.8 1.8; line M14.8 4.2V2.4; mark*.8 M8.2 12.6H15.8;
      spot*0 rect 10 6.6 14 10.6 .5; spot*.2 circles .55 10.6,15.2 13.4,15.2 10.6,18 13.4,18
    apps.ipad: body rect 5.2 3.6 18.8 20.4 2; spot*0 rect 7.6 6.4 9.8 8.6 .5 | mirror;
      spot*0 rect 10.9 6.4 13.1 8.6 .5; spot*0 rect 7.6 9.8 9.8 12 .5 | mirror;
      spot*0 rect 10.9 9.8 13.1 12 .5; mark*.7 M9.8 18.3H14.2
    macbook.and.iphone: use laptopcomputer | scale .88 | move -1.2 -1.4;
      use iphone | scale .66 | weight .9 | move 6.6 2 | front
    display.2: line bend 1.8 8.2,6.2 8.2,4 22,4 22,13.2 18.4,13.2;
      use display | scale .76 | move -3 2.4
    pc: body rect 2.6 5.4 14.6 15 1.4; line M8.6 15.2V18.4M5.6 18.6H11.6;
      body rect 17.2 5.4 21.6 18.6 1; spot*0 circles .7 19.4,15.8
    macmini: body rect 2.6 9 21.4 14.6 1.8; line*.8 M6.4 16H17.6; spot*0 circles .7 18.2,11.8
    macstudio: body rect 3.4 7 20.6 16 2; line*.8 M6.4 17.4H17.6;
      mark*.7 M6.6 12.4V13.6M8.6 12.4V13.6M11 13H13.6; spot*0 circles .7 17.6,13
    macpro.gen2: body rect 7 4 17 20 2.8; mark*.8 M7.4 6.6Q12 9 16.6 6.6
    macpro.gen3: body rect 6.4 5.6 17.6 18.8 1; line*.95 M6.4 20.6V3.4 | mirror;
      spot*.2 circles .7 9.4,9 12,9 14.6,9 10.7,12.2 13.3,12.2 9.4,15.4 12,15.4 14.6,15.4
    applewatch.watchface: body rect 6.6 6.2 17.4 17.8 3;
      solid*.5 polygon .6 8.8,6 9.6,3 14.4,3 15.2,6 | spin 2; line*.9 M18.8 9.6V11.2;
      mark*.85 M12 9V12.2L14.2 13.6
    tv.and.mediabox: line bend 2.2 7.4,16 2.6,16 2.6,4.4 20,4.4 20,12.6;
      body rect 10.2 15.4 21.6 19.6 1.3
    av.remote: body rect 8 3 16 21 2.2; mark*.8 circles 1.9 12,7.4;
      spot*.2 circles .65 10.6,12.6 13.4,12.6 10.6,15.2 13.4,15.2 10.6,17.8 13.4,17.8
    keyboard.chevron.compact.down: body rect 3 4.4 21 15.2 2;
      spot*.2 circles .6 6.6,7.6 9.3,7.6 12,7.6 14.7,7.6 17.4,7.6 6.6,9.9 9.3,9.9 12,9.9 14.7,9.9
        17.4,9.9; mark*.8 M8.6 12.4H15.4; line M8.4 18.2L12 20L15.6 18.2
    opticid: use viewfinder; use eye | scale .52 | weight .7
    firewall: use rectangle;
      mark*.8 M3.2 9.7H20.8M3.2 14.3H20.8M9 5.2V9.7M15 5.2V9.7M6 9.7V14.3M12 9.7V14.3M18 9.7V14.3M9
        14.3V18.8M15 14.3V18.8
    cylinder: body M5.6 6.8C5.6 3.2 18.4 3.2 18.4 6.8V17.2C18.4 20.8 5.6 20.8 5.6 17.2Z;
      mark*.9 M5.8 7C6.6 10.2 17.4 10.2 18.2 7
    gyroscope: line circles 7.8 12,12; line*.8 circles 7.8 12,12 | scale 1 .38 | turn -25;
      line*.9 M12 2V22 | turn -25
    _gauge: spot*.2 circles .6 7.2,14 7,10.4 9.4,7.4 14.6,7.4 17,10.4 16.8,14
    _needle: mark*.9 M12 12V7; spot*0 circles 1.5 12,12.2
    gauge.with.needle: use circle; use _needle | turn -40
    gauge.with.dots.needle.0percent: use circle; use _gauge; use _needle | scale .8 | turn -130
    gauge.with.dots.needle.33percent: use circle; use _gauge; use _needle | scale .8 | turn -50
    gauge.with.dots.needle.50percent: use circle; use _gauge; use _needle
    gauge.with.dots.needle.67percent: use gauge.with.dots.needle.33percent | flip
    gauge.with.dots.needle.100percent: use gauge.with.dots.needle.0percent | flip
    gauge.open.with.lines.needle.33percent: line M6.2 18.6A8.2 8.2 0 1 1 17.8 18.6;
      line*.8 M12 4.8V6.8M4 12.8H6M20 12.8H18M17.7 7.1L16.3 8.5;
      use _needle | turn -45 | move 0 .8 | outlined;
      use _needle | turn -45 | move 0 .8 | invert | filled
    dial.low: alias dial
    dial.medium: body circles 5.4 12,12; mark*.95 M12 12V7.8;
      solid*.4 circles .55 12,3.4 18.1,5.9 20.6,12 18.1,18.1 5.9,5.9 3.4,12 5.9,18.1
    dial.high: use dial | flip
    lightswitch.on: use rectangle.portrait; mark*.8 rect 9.4 7.4 14.6 16.6 1;
      spot*0 rect 9.4 7.4 14.6 12 1
    lightswitch.off: use lightswitch.on | turn 180
    light.max: line*1.3 M7.8 16.6H16.2; line M12 6.6V11.4M5.2 9.4L8.2 12.6M2.4 16.6H4.8 | mirror
    light.min: line*1.3 M7.8 15H16.2; line M12 8.6V10M6.8 10.4L7.8 11.4M3.6 15H4.8 | mirror
    light.beacon.max: body M7.4 18L8.2 11.6C8.6 7.8 15.4 7.8 15.8 11.6L16.6 18Z;
      line M5.4 20.2H18.6; line*.9 M12 3.2V5.6M5.2 6L6.8 7.6M2.8 12H5 | mirror
    lightbulb.max: use lightbulb | scale .8 | move 0 2;
      line*.9 M12 2.6V4M5.6 5L6.6 6M3.4 11H4.8 | mirror
    lightbulb.led: alias lightbulb
    lightbulb.min: use lightbulb | scale .8 | move 0 2;
      solid*.3 circles .55 12,3.6 6.4,5.8 4.4,11 | mirror
    flashlight.off: body polygon 1 8,3.6 16,3.6 16,7.6 14.4,10.4 14.4,20.6,1.6 9.6,20.6,1.6 9.6,10.4
        8,7.6; mark*.8 M8.2 6.2H15.8; mark*1.1 M12 12.6V14.2
    flashlight.on: use flashlight.off | scale .84 | move 0 2.4;
      line*.85 M12 2.4V4.4M7.6 3.2L8.6 4.8 | mirror
    window.shade.open: line M3.6 4.6H20.4; line bend 1.6 5.4,4.8 5.4,19.6 18.6,19.6 18.6,4.8;
      solid*0 rect 5.4 4.6 18.6 8.6 0; line*.8 M12 8.6V11.4
    window.shade.closed: line M3.6 4.6H20.4; line bend 1.6 5.4,4.8 5.4,19.6 18.6,19.6 18.6,4.8;
      solid*0 rect 5.4 4.6 18.6 15.4 0; line*.8 M12 15.4V17.4
    lightspectrum.horizontal: use capsule; mark*.6 M7 9V15; mark*.9 M10 9V15;
      mark*1.2 M13.3 9.2V14.8; mark*1.5 M17 9.8V14.2
    lines.measurement.horizontal: line M4 6V18M12 6V18M20 6V18; line*.85 M8 9V15M16 9V15
    lines.measurement.vertical: use lines.measurement.horizontal | turn 90
    """
}
