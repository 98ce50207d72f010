// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// Letters, digits and signs that are drawn only inside a frame, as in `a.circle`.
  static let lettering = """
    _letter.a: line M7.3 18L12 6L16.7 18M8.9 14.2H15.1; enclosed .6 .9
    _letter.b: line M8.4 6H12.6C16.4 6 16.4 11.7 12.6 11.7H8.4H13C17.2 11.7 17.2 18 13 18H8.4Z;
      enclosed .6 .9
    _letter.c: line M16.6 9C15.4 4.4 7.2 4.4 7.2 12S15.4 19.6 16.6 15; enclosed .6 .9
    _letter.d: line M8 6H11.4C18.6 6 18.6 18 11.4 18H8Z; enclosed .6 .9
    _letter.e: line M15.6 6H8.6V18H15.6M8.6 11.8H15; enclosed .6 .9
    _letter.f: line M15.8 6H8.8V18M8.8 12H15; enclosed .6 .9
    _letter.g: line M16.5 8.8C15.2 4.6 7.1 4.4 7.1 12C7.1 20 16.8 19.8 16.8 12.6H12.6;
      enclosed .6 .9
    _letter.h: line M7.8 6V18M16.2 6V18M7.8 11.8H16.2; enclosed .6 .9
    _letter.i: line M12 6V18; enclosed .6 .9
    _letter.j: line M14.8 6V14.6C14.8 19 9 19.2 8.6 15.4; enclosed .6 .9
    _letter.k: line M8.4 6V18M15.8 6L8.6 13.4M11.2 11L16.2 18; enclosed .6 .9
    _letter.l: line M9 6V18H15.8; enclosed .6 .9
    _letter.m: line M6.6 18V6L12 17L17.4 6V18; enclosed .6 .9
    _letter.n: line M7.8 18V6L16.2 18V6; enclosed .6 .9
    _letter.o: line M12 5.8C18.8 5.8 18.8 18.2 12 18.2S5.2 5.8 12 5.8Z; enclosed .6 .9
    _letter.p: line M8.8 18V6H12.6C17.4 6 17.4 13.2 12.6 13.2H8.8; enclosed .6 .9
    _letter.q: line M12 5.8C18.8 5.8 18.8 18.2 12 18.2S5.2 5.8 12 5.8ZM12.6 14.4L16 19;
      enclosed .6 .9
    _letter.r: line M8.4 18V6H12.4C17 6 17 12.8 12.4 12.8H8.4M12.8 12.8L16 18; enclosed .6 .9
    _letter.s: line M15.8 8.4C15.2 4.8 8.2 4.9 8.2 8.8C8.2 12.8 16 11.2 16 15.2C16 19.1 8.4 19.2 7.9
        15.6; enclosed .6 .9
    _letter.t: line M7.4 6H16.6M12 6V18; enclosed .6 .9
    _letter.u: line M7.7 6V13.6C7.7 19.6 16.3 19.6 16.3 13.6V6; enclosed .6 .9
    _letter.v: line M7.4 6L12 18L16.6 6; enclosed .6 .9
    _letter.w: line M5.4 6.4L8.6 18L12 6.8L15.4 18L18.6 6.4; enclosed .6 .9
    _letter.x: line M7.8 6L16.2 18M16.2 6L7.8 18; enclosed .6 .9
    _letter.y: line M7.6 6L12 13L16.4 6M12 13V18; enclosed .6 .9
    _letter.z: line M8 6H16L8 18H16.2; enclosed .6 .9
    _letter.0: line M12 5.8C17.4 5.8 17.4 18.2 12 18.2S6.6 5.8 12 5.8Z; enclosed .6 .9
    _letter.1: line M9.4 8.4L13 6V18; enclosed .6 .9
    _letter.2: line M8.3 9C8.5 4.8 15.6 4.8 15.6 9.2C15.6 11.6 12 14 8.4 18H16; enclosed .6 .9
    _letter.3: line M8.4 8.4C9 4.9 15.4 5 15.4 8.8Q15.4 11.7 11.4 11.7Q15.9 11.7 15.9 14.9C15.9 19.1
        8.7 19.2 8.1 15.5; enclosed .6 .9
    _letter.4: line M14.2 18V6H13.6L7.6 15H16.6; enclosed .6 .9
    _letter.5: line M15.3 6H9.2L8.6 12.2C10.6 9.4 15.9 10 15.9 14.2C15.9 19 9 19.3 8.3 15.6;
      enclosed .6 .9
    _letter.6: line M15.4 7.8C13.6 4.6 8 4.8 8 12.4C8 20.2 16 19.4 16 14.2C16 9.4 9 9.2 8.1 14;
      enclosed .6 .9
    _letter.7: line M8.2 6H15.8L10.2 18; enclosed .6 .9
    _letter.8: line M12 11.6C7.4 11.6 7.4 5.8 12 5.8S16.6 11.6 12 11.6C6.6 11.6 6.6 18.2 12
        18.2S17.4 11.6 12 11.6Z; enclosed .6 .9
    _letter.9: use _letter.6 | turn 180; enclosed .6 .9
    _letter.slash: line M17 7L7 17; enclosed .6 .95
    _letter.text: line M5.6 7H18.4M5.6 12H18.4M5.6 17H13.6; enclosed .56 .8; directional
    _letter.list: alias list.bullet; enclosed .56 .72
    _letter.dot: solid*0 circles 3.4 12,12
    """
}
