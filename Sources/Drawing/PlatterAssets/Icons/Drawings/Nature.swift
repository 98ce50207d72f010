// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Animals, land and sky.
  static let nature = """
    hare: body*.95 M4.8 14.4C4.8 8.6 11.4 8.2 14.8 11L15.6 9.8C12.6 8.6 10.8 6.2 11.4 5.2C12.6 4.2
        16 6 17.6 8.8C20.2 8.8 21.8 11.4 21.6 12.8Q21.2 14.2 17.8 14.2L16.6 15.6L18.4 17.2Q19 18.6
        17.4 18.6L13.6 16.6Q13.8 18.6 12.4 18.6H8.6Q4.8 18.4 4.8 14.4Z;
      body*.85 circles 1.3 3.4,11.8; spot*0 circles .7 18.6,11.4
    tortoise: body*.95 M3.2 14.6C4 5 15.6 5 16.6 14.6Z;
      body*.9 M16.2 12C16.6 8.2 21.8 8.4 21.8 11.4Q21.6 13.2 18.8 13.2L16.6 14.6Z;
      body*.9 M4.8 14.8V16.2A1.4 1.4 0 0 0 7.6 16.2V14.8ZM12.2 14.8V16.2A1.4 1.4 0 0 0 15
        16.2V14.8Z; mark*.7 M6.2 9.2L8.2 11.6H11.6L13.6 9.2M8.2 11.6L7.2 14.4M11.6 11.6L12.6 14.4
    bird: body*.95 M2.8 16.4L12.4 8C13 4 18.2 3.8 19 6.8L21.4 7.8L19 9C19.2 14.4 15.6 17 11 16.4Z;
      mark*.8 M9.4 13.6Q14 14 14.6 10.4; line*.85 M11.4 16.6V19.6M14.6 16.2V19.6;
      spot*0 circles .7 16.4,7.4
    fish: body*.95 M7 12C11 4.8 18.4 6 21.4 12C18.4 18 11 19.2 7 12ZM7 12L2.8 8V16Z;
      spot*0 circles .9 17.2,11; mark*.8 M14.4 8.8Q12.8 12 14.4 15.2
    pawprint: body*.95 M12 11.8C14.6 11.8 15 14.2 16.6 15.6C18.4 17.6 16.8 20.2 14.4 19.4Q12 18.6
        9.6 19.4C7.2 20.2 5.6 17.6 7.4 15.6C9 14.2 9.4 11.8 12 11.8Z;
      body*.9 circles 1.9 12,12 | scale .9 1.2 | move -2.9 -5.4 | mirror;
      body*.9 circles 1.8 12,12 | scale .9 1.15 | move -7.2 -1.2 | mirror
    fossil.shell: body M20 12A8 8 0 0 0 4 12C4 16.6 7.4 19.4 11 19.4C13 19.4 14.4 18.6 15.2
        17.4L19.4 16.6Q20 14.6 20 12Z;
      mark*.85 M15.2 17.2C17.6 13 15.6 8.4 11.8 8.4C7.4 8.4 7 14.8 11 14.8C13.2 14.8 13.4 11.8 11.4
        11.8
    mountain.2: body polygon 1 15.6,8 22,18 9,18; front polygon 1.2 9,5.4 16.6,18 1.8,18;
      mark*.75 M6.2 11L8 12.4L9.4 10.8L11.6 11.6
    zzz: line M4 12.6H10.4L4 19.6H10.6; line*.9 M13 8H17L13 12.6H17.2;
      line*.8 M18 3.8H20.6L18 6.6H20.8
    moon.zzz: use moon | scale .92 | move -1.4 1.2; line*.8 M12.6 7.4H15.8L12.6 11H16;
      line*.7 M17.6 3.8H20L17.6 6.6H20.2
    moon.haze: use moon | scale .72 | move 0 -3.2; line M4 17.2H20M7 20.2H17
    _rain: line*.9 M7.4 17.8L6.2 20.6M11 17.8L9.8 20.6M14.6 17.8L13.4 20.6
    cloud.sun.rain: use cloud.sun | scale .84 | move 0 -2.6; use _rain
    cloud.sun.bolt: use cloud.sun | scale .84 | move 0 -2.6;
      use bolt.fill | scale .4 | weight .4 | move -1.8 6.4 | front
    cloud.moon.rain: use moon | scale .5 | weight .85 | move 4.6 -5.6;
      use cloud | scale .72 | move -2 .2 | front; use _rain
    sun.rain: use sun.max | scale .72 | move 0 -2.8; use _rain | move 1.6 .2
    sun.horizon: body M7.8 14.6A4.2 4.2 0 0 1 16.2 14.6Z;
      line M12 5.8V7.6M5.8 8.4L7 9.6M3.2 14.6H5M3.2 18H12 | mirror
    sun.haze: use sun.horizon | move 0 -1.4; line M6.4 19.8H17.6
    humidity: line*.95 M3.4 6.6Q5.6 4.8 7.8 6.6T12.2 6.6T16.6 6.6M3.4 11Q5.6 9.2 7.8 11T12.2 11M3.4
        15.4Q5.6 13.6 7.8 15.4T11 16; use drop | scale .62 | weight .9 | move 5.2 2.4 | front
    _haze: solid*0 circles .7 12,4 | spin 10
    aqi.low: use _haze; solid*0 circles .8 12,12; solid*0 circles .8 12,7.8 | spin 6
    aqi.medium: use _haze; solid*0 circles 1.3 12,12; solid*0 circles 1.3 12,7.8 | spin 6
    aqi.high: solid*0 circles 1.1 12,3.8 | spin 12; solid*0 circles 1.7 12,12;
      solid*0 circles 1.7 12,7.8 | spin 6
    cat: body polygon .8 4.6,4.4 9.2,7.2 14.8,7.2 19.4,4.4 19.6,14.4,2 16,19.4,4 8,19.4,4
        4.4,14.4,2; spot*0 circles 1 8.9,12 15.1,12; spot*.3 polygon 0 11,14.6 13,14.6 12,15.8
    dog: body M8 5.4Q12 4 16 5.4L17.6 14C17.6 21.4 6.4 21.4 6.4 14Z;
      front*.95 M8 5.4C4.4 5 2 10.4 2.8 12.6C4 15 7.4 12.4 8 5.4Z | mirror;
      spot*0 circles .95 9.9,11 14.1,11; spot*.4 polygon .4 10.6,14 13.4,14 12,15.8;
      mark*.7 M12 15.6V17
    """
}
