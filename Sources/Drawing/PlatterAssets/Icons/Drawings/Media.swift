// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Sound, pictures and devices.
  static let media = """
    play: body polygon 1.1 7.3,5.3 19.1,12 7.3,18.7; enclosed .53 .55
    pause: line*1.5 M9.2 6.2V17.8 | mirror | outlined;
      solid*.6 rect 7.4 5.8 10.4 18.2 .6 | mirror | filled; enclosed .5 .5
    stop: body rect 6.2 6.2 17.8 17.8 1.4; enclosed .46 .55
    forward: body polygon 1 3.4,6.4 12.6,12 3.4,17.6; body polygon 1 12.8,6.4 22,12 12.8,17.6
    backward: use forward | flip
    speaker: body polygon 1.5 7,9.1 10.6,9.1,.4 15.8,4.8,.9 15.8,19.2,.9 10.6,14.9,.4 7,14.9
    speaker.slash: line bend 1.5 5.8,9.4 5.8,15 9.8,15,.4 15.4,19.8,.9 15.4,18.6 | outlined;
      line bend .9 11.2,7.8 15.4,4.2 15.4,11 | outlined;
      use speaker | scale 1.06 | move -.7 0 | filled; cut*2.2 M5.4 4.6L19 18.2;
      line*.95 M5.4 4.6L19 18.2
    speaker.wave.1: use speaker | move -2 0; line*.95 M17.2 9.2Q19 12 17.2 14.8
    speaker.wave.2: use speaker | move -3.6 0;
      line*.95 M15.5 9.2Q17.3 12 15.5 14.8M18.7 7Q22.1 12 18.7 17
    speaker.wave.3: use speaker | move -5.2 0;
      line*.95 M13.8 9.4Q15.4 12 13.8 14.6M16.8 7.4Q19.8 12 16.8 16.6M19.8 5.4Q24.2 12 19.8 18.6
    mic: body rect 9.3 3.4 14.7 14.2 2.7;
      line*.95 M6.4 10.4V11.4A5.6 5.6 0 0 0 17.6 11.4V10.4M12 17V20.4M8.6 20.4H15.4
    music.mic: solid*0 M8.4 5.8A3.6 3.6 0 0 1 15.6 5.8Z | turn 45;
      line*.9 M9 6.8Q9.4 8.8 12 8.8T15 6.8 | turn 45;
      line*.95 M9.9 8.6L11 19H13L14.1 8.6M12 19V21.8 | turn 45; line M12.4 14.4V20
    music.note: line*.9 M12.4 16.6V6; solid*.5 polygon .6 12.2,5.2 17,4 17,7.2 12.2,8.5;
      solid*.5 M12.6 15.2V16.6C12.6 20.4 7.2 20.6 7.2 17.8C7.2 15.4 11 15.6 12.6 14.6Z
    waveform: line*.95 M4.4 10.6V13.4M7.4 7.4V16.6M10.5 4V20M13.5 8.6V15.4M16.6 6.2V17.8M19.6
        10.2V13.8
    headphones: line M4.4 16V12A7.6 7.6 0 0 1 19.6 12V16; solid rect 5 14 7.6 19.4 1 | mirror
    video: body rect 2.6 6.2 16 17.8 2.3;
      body polygon .9 16.4,10.4,0 21.4,6.8 21.4,17.2 16.4,13.6,0 | outlined;
      solid polygon .8 18.4,10.2,0 21.8,7.2 21.8,16.8 18.4,13.8,0 | filled
    camera: body polygon 2.7 2.8,7.2 7.4,7.2,.9 9.2,4.9,1 14.8,4.9,1 16.6,7.2,.9 21.2,7.2 21.2,19
        2.8,19; mark*.9 circles 3.4 12,12.8; spot*.3 circles .65 18,10.1
    _view: solid*0 circles 1.8 8.6,9.9;
      solid*0 polygon 1 3,16.6,0 7.2,13 9.8,15.2,.2 14.6,10.6 21,16.2,0 21,19,2 3,19,2
    photo: use rectangle; use _view | knockout; line rect 2.9 5 21.1 19 2.2
    _print: front rect 4.54 6.26 19.46 17.74 1.8; use photo | scale .82
    photo.on.rectangle: body rect 2.4 4.4 17.4 15.6 1.9; use _print | move 2.1 1.9
    photo.on.rectangle.angled: body rect 2.6 4.8 17.2 15.8 1.9 | turn -9; use _print | move 2.4 2
    livephoto: line*.85 circles 2.1 12,12; line*.75 circles 5.2 12,12;
      solid*0 circles .55 12,3.8 | spin 24
    airplayaudio: line*.85 M6.6 17.4A7.9 7.9 0 1 1 17.4 17.4M8.7 15.1A4.8 4.8 0 1 1 15.3 15.1;
      line*.85 circles 1.6 12,11.6; solid*.5 polygon .5 12,15.6 16,20.2 8,20.2
    airplay.audio: alias airplayaudio
    shareplay: solid*0 circles 2.5 12,9.8; solid*.5 M7.8 18.2Q8 14.2 12 14.2T16.2 18.2Z;
      line*.9 M7 7.4Q5.2 10.4 7 13.4M4 5.6Q1 10.4 4 15.2 | mirror
    iphone: body rect 7.1 3.6 16.9 20.4 2; mark*.7 M10.9 5.7H13.1M10.4 18.3H13.6
    ipad: body rect 5.2 3.6 18.8 20.4 2; mark*.7 M9.8 18.3H14.2
    apps.iphone: body rect 7.1 3.6 16.9 20.4 2; spot*0 rect 9.3 6.4 11.5 8.6 .5 | mirror;
      spot*0 rect 9.3 9.6 11.5 11.8 .5 | mirror; spot*0 rect 9.3 12.8 11.5 15 .5 | mirror;
      mark*.6 M10.4 18.3H13.6
    ipad.and.iphone: use ipad | move -2.8 -.2; gap rect 14.2 8.8 21.4 20.4 1.6;
      body rect 14.2 8.8 21.4 20.4 1.6; mark*.6 M16.8 18.4H18.8
    display: body rect 2.9 4.4 21.1 16.4 1.8; line M12 16.6V19.6M8.2 19.8H15.8
    terminal: use rectangle; mark*.9 M6 8.4L8.8 10.2L6 12M10.2 12.2H13.4
    apple.terminal: alias terminal
    server.rack: use rectangle; mark*.9 M3.2 9.7H20.8M3.2 14.3H20.8;
      spot*0 circles 1 17.4,7.4 17.4,12 17.4,16.6
    laptopcomputer: body bend 1.8 4.4,17.4 4.4,6.2 19.6,6.2 19.6,17.4; line*1.1 M1.8 17.8H22.2
    wifi: line*1.3 M3.8 9.4A11.8 11.8 0 0 1 20.2 9.4M7.1 12.9A7 7 0 0 1 16.9 12.9;
      solid*.6 M12 18.2L9.8 16A3.1 3.1 0 0 1 14.2 16Z
    cloud: body M6.6 17.6C1.4 17.6 1.2 11.2 5.4 10.5C5.4 8 7.6 7 9.4 7.7C11.8 3.6 18 5.2 18
        10.2C22.8 10.6 22.6 17.6 17.6 17.6Z
    icloud: alias cloud
    icloud.and.arrow.down: use cloud | move 0 -2.4; cut*3.6 M12 14V17 | outlined;
      line M12 10V21M9.2 18.4L12 21.2L14.8 18.4; cut M12 10V15.3 | filled
    icloud.and.arrow.up: use cloud | move 0 -2.2; cut*3.6 M12 14V17 | outlined; line M12 9V20.6;
      cut M12 9V15.5 | filled; mark M9.4 11.2L12 8.6L14.6 11.2
    playpause: body polygon 1 2.8,6.4 12.6,12 2.8,17.6; line*1.5 M16 6.8V17.2M20.4 6.8V17.2
    forward.frame: line*1.5 M6 6.8V17.2; body polygon 1 10,6.4 19.8,12 10,17.6
    backward.frame: use forward.frame | flip
    speaker.plus: use speaker | move -3.6 0; line*.95 M18.2 9.2V14.8M15.4 12H21
    speaker.minus: use speaker | move -3.6 0; line*.95 M15.4 12H21
    speaker.zzz: use speaker | move -3.8 0; use zzz | scale .52 | weight .8 | move 6.4 0
    movieclapper: body bend 2.4 4,10.6 4,20 20,20 20,10.6; line M4 10.6H20;
      line*.95 rect 4 7 20 10.2 .7 | turn -13 | move -.3 -2;
      line*1.3 M9 7.4L7.6 9.8M13.4 7.4L12 9.8M17.8 7.4L16.4 9.8 | turn -13 | move -.3 -2;
      mark*.8 M7.2 14H16.8M7.2 16.8H13
    film: use rectangle; line*.8 M7 5.2V18.8M17 5.2V18.8M7 12H17 | outlined;
      line*.7 M3.2 8.6H7M3.2 12H7M3.2 15.4H7M17 8.6H20.8M17 12H20.8M17 15.4H20.8 | outlined;
      cut*.8 M8.2 12H15.8 | filled;
      cut*1.3 M4.8 7.5H5.2M4.8 10.5H5.2M4.8 13.5H5.2M4.8 16.5H5.2 | filled;
      cut*1.3 M18.8 7.5H19.2M18.8 10.5H19.2M18.8 13.5H19.2M18.8 16.5H19.2 | filled
    newspaper: body rect 6.4 4 20.8 20 2; line M6.4 9H4.6Q3.2 9 3.2 10.4V18Q3.2 20 5.2 20H9;
      mark*.8 M9.6 7.8H17.6M9.6 10.6H17.6M15.2 13.6H17.6M15.2 16.4H17.6; spot*0 rect 9.3 13.1 13.2 16.9 .6
    film.stack: use rectangle.stack; mark*.8 M7.6 8.8V20M16.4 8.8V20M7.6 14.4H16.4;
      mark*.65 M4.2 12.4H7.4M4.2 16.4H7.4 | mirror
    text.below.photo: use photo | scale .8 .72 | move 0 -3.4; line*.95 M4.8 17H19.2M4.8 20.2H14;
      directional
    photo.artframe: body rect 2.9 5 21.1 19 1.2; use photo | scale .68 .62 | weight .7 | knockout
    camera.aperture: use circle; mark*.8 M10.2 8.9H18.9 | spin 6
    camera.filters: line*.9 circles 4.9 12,8.6 | spin 3 | move 0 .8
    camera.on.rectangle: body rect 2.4 4.2 17.4 15.4 1.9;
      use camera | scale .8 | move 2.4 2.4 | front
    _screen: line bend 2.6 8.6,16.6 2.6,16.6 2.6,4.4 19.4,4.4 19.4,10.2;
      solid*.5 rect 11.4 12.8 21.6 19.8 1.4
    pip.exit: use _screen; line*.9 M10.2 12L6 7.8M5.9 11V7.7H9.2
    pip.swap: use _screen; line*.9 M10.2 11.8L6 7.6M5.9 10V7.5H8.4M10.3 9.4V11.9H7.8
    pip.enter: use _screen; line*.9 M5.6 7.4L9.4 11.2M9.5 8.2V11.3H6.4
    waveform.path: line*.9 bend .3 2.4,12 5,12 6.4,8.6 8.2,16.4 10.4,4 12.6,20 14.8,7 16.6,15 18,12
        21.6,12
    guitars: line*1.2 M12 3V13 | turn 42; solid*.5 rect 10.8 .8 13.2 4 .6 | turn 42;
      body*.95 M12 9.6C15.4 9.6 15.6 12 15 14C18.4 17 16.8 21.8 12 21.8S5.6 17 9 14C8.4 12 8.6 9.6
        12 9.6Z | turn 42; spot*0 circles 1.4 12,14.4 | turn 42; mark*.8 M10.4 18.4H13.6 | turn 42
    pianokeys: use rectangle; mark*.75 M7.4 12V18.8M12 12V18.8M16.6 12V18.8;
      spot*0 rect 6.1 5 8.7 13.4 .5 | mirror; spot*0 rect 10.7 5 13.3 13.4 .5
    metronome: body polygon 1.6 9.6,4 14.4,4 19,20 5,20; mark*.85 M6.4 15.8H17.6;
      line*.95 M12 15.4L18.8 6 | front
    theatermasks: use _mask | scale .94 | turn 12 | move 3.8 1.8;
      use _mask | scale .94 | turn -10 | move -3.8 -1.6 | front
    _mask: body*.95 M6.8 6.2Q12 4.6 17.2 6.2V11.6C17.2 16 14.4 18.6 12 18.6S6.8 16 6.8 11.6Z;
      spot*.3 circles .75 9.8,10 14.2,10; mark*.8 M9.8 13.8Q12 16 14.2 13.8
    theatermask.and.paintbrush: use _mask | turn -10 | move -3.4 -1;
      use paintbrush.pointed | scale .76 | move 4 2 | front
    livephoto.play: line*.75 circles 5.2 12,12; solid*0 circles .55 12,3.8 | spin 24;
      solid*.4 polygon .4 10.6,9.6 14.6,12 10.6,14.4
    pano: body M2.6 6Q12 9.6 21.4 6V18Q12 14.4 2.6 18Z
    list.and.film: line*.9 M3 7.6H7.6M3 12H7.6M3 16.4H7.6; body rect 10.4 5.4 21.4 18.6 1.6;
      mark*.7 M13.2 5.6V18.4M18.6 5.6V18.4M10.6 12H21.2M10.6 8.8H13.2M10.6 15.2H13.2M18.6
        8.8H21.2M18.6 15.2H21.2; directional
    """
}
