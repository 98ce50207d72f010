extension Sheets {
  /// Sound, pictures and devices.
  static let media = """
    play: body polygon 1.3 7.2,5 19.2,12 7.2,19; enclosed .52 .55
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
    music.mic: line*.95 circles 3.2 12,5.4 | turn 45; line*.9 M8.9 6H15.1 | turn 45;
      line*.95 M9.8 8.2L10.9 19H13.1L14.2 8.2M12 19V21.4 | turn 45; line*.95 M12.8 14.2V20.6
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
    """
}
