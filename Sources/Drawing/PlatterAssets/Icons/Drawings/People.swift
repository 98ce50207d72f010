// One family of the built-in icons. Each entry is a name, a colon, and a drawing on a grid of 24 by
// 24 units. The drawings are in a small language, which `docs/icons.md` explains under "Drawing an
// icon" and `Notation.swift` parses. A name that starts with `_` is a part for other drawings to
// use.

extension BuiltInIcons {
  /// People, and the ways they reach each other.
  static let people = """
    person: body M12 4.8C16.3 4.8 16.3 11.6 12 11.6S7.7 4.8 12 4.8Z; badge 18.4 16.2;
      body M6.4 19.2Q5.3 19.2 5.4 18.2C5.7 16.2 8.2 14.2 12 14.2S18.3 16.2 18.6 18.2Q18.7 19.2 17.6
        19.2Z
    person.2: use person | scale .84 | move -5.3 1;
      use person.fill | scale .99 | move 4.3 0 | weight 2.5 | invert;
      use person | scale .99 | move 4.3 0
    _bust: solid*0 circles 2.85 12,9.9;
      solid*0 M6.2 17.2C8.4 13.2 15.6 13.2 17.8 17.2A7.8 7.8 0 0 1 6.2 17.2Z
    person.crop.circle: use circle; use _bust | knockout; line circles 7.8 12,12; badge 4.8 16
    _portrait: solid*0 circles 2.8 12,10.4; solid*0 M6.6 19C7.2 13.2 16.8 13.2 17.4 19Z
    person.crop.square: use square; use _portrait | knockout; line rect 5 5 19 19 2.2
    person.crop.square.filled.and.at.rectangle: line rect 1.9 5.2 22.1 18.8 2.2;
      use person.crop.square.fill | scale .5 | weight .5 | move -4.2 0;
      use at | scale .38 | weight .55 | move 4.6 0
    face.smiling: use circle;
      spot*.4 M9.6 9.2C10.5 9.2 10.5 11.1 9.6 11.1S8.7 9.2 9.6 9.2Z | mirror;
      mark*.9 M9 14.3Q12 17.2 15 14.3
    eye: body*1.08 M1.4 12C3.2 8.6 7.2 5.6 12 5.6S20.8 8.6 22.6 12C20.8 15.4 16.8 18.4 12 18.4S3.2
        15.4 1.4 12Z; spot*0 circles 4.5 12,12; gap*0 circles 1.5 12,12 | outlined;
      solid*0 circles 1.9 12,12 | filled
    eye.slash: use eye; cut*2.5 M5.6 5.6L18.4 18.4; line*.95 M5.6 5.6L18.4 18.4
    eyeglasses: line*.95 circles 3.9 6.5,12 | mirror; line*.9 M10.4 11.2Q12 10 13.6 11.2;
      line*.9 M1.2 11.2H2.6 | mirror
    hand.thumbsup: body*.95 M8.2 12C8.2 9.8 11.2 8.2 11.9 4.9C12.3 3.1 14.8 3.4 14.7 5.8C14.7 7.2
        14.1 8.4 13.9 9.7H18C20 9.7 20.2 12 18.9 12.6C19.8 13.4 19.5 14.8 18.4 15.1C19.1 16 18.7
        17.2 17.7 17.5C18.1 18.8 17.3 19.8 15.9 19.8H13C10.2 19.8 8.2 19 8.2 17.4Z;
      body*.95 M8.2 11.2H6Q4.4 11.2 4.4 12.8V17Q4.4 18.6 6 18.6H8.4 | outlined;
      solid*.5 rect 3.6 11 6.2 18.8 1.1 | filled
    hand.thumbsdown: use hand.thumbsup | turn 180
    hand.raised: body*.85 M5.6 14V7.6A1.3 1.3 0 0 1 8.2 7.6V5.4A1.3 1.3 0 0 1 10.8 5.4V4.4A1.3 1.3 0
        0 1 13.4 4.4V5.6A1.3 1.3 0 0 1 16 5.6V13.6L17.2 11.4C18 10 20 10.8 19.4 12.4L17.6 16.8C16.4
        19.6 14.4 20.8 11.8 20.8C8 20.8 5.6 18.4 5.6 14Z;
      line*.7 M8.2 7.6V11.8M10.8 5.4V11.2M13.4 5.6V11.4 | outlined;
      cut*.55 M7.9 4V11.8M10.7 3V11.2M13.5 3V11.4 | filled
    envelope: body rect 2.9 5.4 21.1 18.6 2.1;
      line*.85 M3.8 6.5L10.6 12.9Q12 14.1 13.4 12.9L20.2 6.5M3.9 17.5L9.3 11.9M20.1 17.5L14.7 11.9
        | outlined;
      cut*.75 M2.4 5.2L10.6 12.9Q12 14.1 13.4 12.9L21.6 5.2M2.5 18.9L9.3 11.9M21.5 18.9L14.7 11.9
        | filled
    envelope.open: body polygon 2.6 3.2,9.4,1.2 12,3,1.6 20.8,9.4,1.2 20.8,20 3.2,20;
      mark*.85 M3.9 19.1L10.6 13.7Q12 12.7 13.4 13.7L20.1 19.1M3.6 9.8L9.3 14.6M20.4 9.8L14.7 14.6
    paperplane: body polygon .9 20,4 13.6,20.4 10.6,13.4,.3 3.6,10.4 | move -.3 .3;
      mark*.85 M10.4 13.6L18.8 5.2
    message: body M12 4.6C16.9 4.6 20.6 7.6 20.6 11.5S16.9 18.4 12 18.4Q10.6 18.4 9.4 18.1Q7.2 19.8
        4.8 19.8Q6.2 18.4 6.2 16.7C4.4 15.4 3.4 13.6 3.4 11.5C3.4 7.6 7.1 4.6 12 4.6Z
    bubble.left: body polygon 3.6 3.5,4.6 20.5,4.6 20.5,16.9 11.8,16.9,.4 7.7,20.7,.3 7.7,16.9,.2
        3.5,16.9
    bubble.right: use bubble.left | flip
    bubble: alias bubble.left; directional
    text.bubble: use bubble.left; mark*.75 M7.4 8.3H16.6M7.4 10.8H16.6M7.4 13.3H13.2; directional
    captions.bubble: use bubble.left; mark*.75 M6.8 11H9.2M11.4 11H17.2M6.8 13.6H12.8M15 13.6H17.2
    exclamationmark.bubble: use bubble.left; mark M12 7.7V11.2; spot*.5 circles .55 12,13.8
    _quote: spot*0 circles 1.75 12,9.9; mark*.65 M13.3 10Q13.3 12.8 11.1 13.3
    quote.bubble: use bubble.left; use _quote | move -2.3 0; use _quote | move 2.3 0
    bubble.left.and.bubble.right: use bubble.left | scale .8 | move -3.6 -1.8;
      use bubble.right.fill | scale .7 | move 4.5 2.4 | weight 2.4 | invert;
      use bubble.right | scale .7 | move 4.5 2.4
    phone: body M6.2 4.8Q7.6 3.8 8.4 5.1L10 7.5Q10.5 8.3 9.9 9.1L9.1 10.1Q8.8 10.6 9.1 11.1Q10.6
        13.4 12.9 14.9Q13.4 15.2 13.9 14.9L14.9 14.1Q15.7 13.5 16.5 14L18.9 15.6Q20.2 16.4 19.2
        17.8C17.2 20.8 13 19.6 8.7 15.3S3.2 6.8 6.2 4.8Z
    bell: body M5.4 17Q4.4 17 4.8 16C5.4 14.8 6.8 14.4 6.8 11C6.8 7.8 8 5.9 10.4 5.2C10.8 3.3 13.2
        3.3 13.6 5.2C16 5.9 17.2 7.8 17.2 11C17.2 14.4 18.6 14.8 19.2 16Q19.6 17 18.6 17Z;
      badge 16.6 6.6; line*.9 M9.5 17.4C9.7 21.2 14.3 21.2 14.5 17.4 | outlined;
      solid*0 M9.4 18.7C9.9 21.8 14.1 21.8 14.6 18.7Z | filled
    person.3: use person | scale .62 | weight .9 | move -6.6 .9 | mirror;
      use person | scale .78 | weight .95 | move 0 .4 | front
    person.3.sequence: use person | scale .68 | weight .9 | move 6.4 0;
      use person | scale .68 | weight .9 | front;
      use person | scale .68 | weight .9 | move -6.4 0 | front
    person.2.wave.2: use person.2 | scale .76 | weight .9 | move -2.2 1.6;
      line*.85 M17.4 6.2Q18.8 8.4 17.4 10.6M20 4.6Q22.4 8.4 20 12.2
    person.wave.2: use person | scale .92 | move -3 .4;
      line*.9 M15.4 6.2Q16.8 8.4 15.4 10.6M18.4 4.4Q21 8.4 18.4 12.4
    person.line.dotted.person: use person | scale .6 | weight .9 | move -6.8 0 | mirror;
      solid*.3 circles .5 9.6,11.4 12,11.4 14.4,11.4
    person.and.background.dotted: use person | scale .8 | move 0 1.6;
      solid*.3 circles .5 4,4.6 8,4.6 4,8.4 4,12.2 4,16 | mirror; solid*.3 circles .5 12,4.2
    _asidePerson: use person.fill | scale .92 | move -3.6 0
    person.fill.questionmark: use _asidePerson; use questionmark | scale .66 | move 6.4 -1.4
    person.fill.checkmark: use _asidePerson; use checkmark | scale .52 | move 6 -1.6
    person.fill.xmark: use _asidePerson; use xmark | scale .48 | move 6.2 -1.6
    person.fill.viewfinder: use viewfinder; use person.fill | scale .58 | weight .6
    person.bust: use person | scale .8 | move 0 -2.4; line M12 15.4V20M8.6 20.2H15.4
    person.crop.rectangle.stack: use rectangle.stack;
      use _portrait | scale .8 | move 0 2.5 | knockout; line rect 4 8.6 20 20.2 2.1
    person.crop.square.stack: use _frame.square.stack;
      use _portrait | scale .84 | move 0 2.7 | knockout; line rect 5.6 8 18.4 20.8 2.1
    person.2.crop.square.stack: use _frame.square.stack;
      use _portrait | scale .56 | move -2.6 4.6 | mirror | knockout; line rect 5.6 8 18.4 20.8 2.1
    person.crop.circle.dashed: use circle.dashed; use _bust | scale .8 | move 0 -.4
    figure: solid*0 circles 1.9 12,4.6; line*1.3 M12 8.6L5.4 8.2M11.4 9V13.6L9.4 20.4 | mirror
    figure.arms.open: alias figure
    figure.stand: solid*0 circles 1.9 12,4.4;
      line*1.3 M12 8.2H10Q8.6 8.4 8 13.4M10.9 9V20.6 | mirror
    figure.wave: solid*0 circles 1.9 12.4,4.6;
      line*1.3 M7.2 3.6L7.8 7.2L10.8 8.6H14.4Q15.8 8.8 16.4 13.6M11.3 9V20.6M13.5 9V20.6
    figure.walk: solid*0 circles 1.9 13,4.2; line*1.9 M12.2 8.4L11.4 13;
      line*1.3 M7.6 12.6L8.6 9.4L12 7.9L14 11L16.6 12.2M11.6 13.2L14 16.2L15.4 20.4M11 13.6L10.2
        17L7.8 20.4
    figure.walk.motion: use figure.walk | move 2.4 0; line*.8 M4.4 8H8.2M3.4 11.6H7M4.4 15.2H9
    figure.run: solid*0 circles 1.9 14.6,4.4; line*1.9 M13 8.6L11.2 13;
      line*1.3 M6.8 10.8L9 8L13 8L15.4 11.2L18.6 10.8M11.4 13.2L14.8 15.8L13.6 20.4M10.8 13.6L9.2
        16.8L5.2 17.6
    figure.hiking: use figure.walk; line*.8 M17.6 9.6L18.2 20.6;
      solid*.5 rect 7.2 6.6 10 11.6 1 | turn 10 | move -.8 .4
    figure.climbing: solid*0 circles 1.9 10,5.6; line*1.9 M11.2 9.6L11.4 14;
      line*1.3 M6.4 12.6L8.6 10L12 9L15 7L15.8 3.4M11.6 14L15.6 13.4L16.2 17.2M11.2 14.4L10.8
        17.6L8.6 20.8
    face: alias face.smiling
    face.smiling.inverse: alias face.smiling.fill
    face.dashed: use circle.dashed; solid*0 circles 1 9.6,10.1 14.4,10.1;
      line*.9 M9 14.3Q12 17.2 15 14.3
    eyes: body*.95 circles 6.6 12,12 | scale .6 1 | move -4.8 0 | mirror;
      spot*0 circles 1.8 6,13 15.6,13
    brain: body*.95 M12 6C11.4 3.6 7.6 3.8 7.2 6.6C4.6 6.8 3.8 9.4 4.8 10.8C2.8 12.4 3.6 15.4 5.6
        15.8C5.6 19.8 11.2 20.8 12 17.6Z | mirror;
      mark*.75 M7.2 6.8Q7.4 8.8 9.2 9M5 10.8Q6.8 12.6 9 12M5.8 15.8Q8.2 16.6 9.2 15 | mirror;
      cut*.75 M12 4V20 | filled
    brain.head.profile: body M8.6 20.4V16.6C2 11.6 5 3.8 11.6 3.8C15.6 3.8 18 6.2 18.2 9.6L20
        13.2L18.2 13.8V16Q18.2 17.8 16.2 17.8H15V20.4Z;
      use brain.fill | scale .46 | weight .45 | move -.6 -2.4 | knockout
    _finger: body*.95 M9 13.6V5A1.5 1.5 0 0 1 12 5V9.8Q14 8.8 14.6 10.6Q16.6 9.8 17 11.6Q19.2 11.2
        19.2 13.6V15.6C19.2 19 17 20.8 14 20.8C11 20.8 9.6 19.6 8.2 17.6L5.6 13.8C4.8 12.4 6.6 11.2
        7.6 12.2Z
    hand.draw: use _finger | scale .82 | turn -22 | move 2 2;
      line*.85 M3 8.6C4 3 6.4 3.4 7.4 4.6S11 3.2 13 3.2Q15.4 3.2 16.6 5.6
    hand.point.right: use _finger | turn 90
    hand.point.left: use hand.point.right | flip
    hand.point.down: use _finger | turn 180
    hand.point.up.braille: use _finger | scale .9 | move 2.6 .8;
      solid*.3 circles .7 4,4.4 7.2,4.4 4,7.4 7.2,7.4 4,10.4
    hand.wave: use hand.raised | scale .9 | turn -24 | move .4 .2;
      line*.75 M16.4 3.4Q18.8 4.4 19.4 6.8M3.2 16Q4 18.8 6.4 20
    hand.raised.fingers.spread: alias hand.raised
    _leftBubble: use bubble.left | scale .8 | move -3.6 -2.6
    _rightBubble: use bubble.right | scale .76 | move 4 2.6 | front
    bubble.left.and.text.bubble.right: use _leftBubble; use _rightBubble;
      mark*.75 M12.6 12.4H19.4M12.6 15H17.4
    bubble.left.and.exclamationmark.bubble.right: use _leftBubble; use _rightBubble;
      mark*.9 M16 11.2V13.8; spot*.3 circles .55 16,16
    bubble.middle.bottom: body polygon 4 3.6,4.8 20.4,4.8 20.4,16.8 14.6,16.8,.4 12,20.2,.4
        9.4,16.8,.4 3.6,16.8
    bubble.middle.top: use bubble.middle.bottom | turn 180
    phone.down: use phone | turn 135 | move 0 1.6
    phone.connection: use phone.down | move 0 -3.4;
      solid*.4 circles .8 6,17.6 10,17.6 14,17.6 18,17.6
    bell.and.waves.left.and.right: use bell | scale .8;
      line*.85 M5.2 8.4Q3.8 11.2 4.6 14M2.8 6.6Q.8 11 2.2 15.4 | mirror
    envelope.arrow.triangle.branch: use envelope | scale .9 | move -1.4 -2;
      gap*0 circles 6 17.6,16.2; use arrow.triangle.branch | scale .56 | weight .85 | move 5.6 4.4
    shared.with.you: line circles 7.8 12,12; use person.2.fill | scale .54 | weight .5
    hands.clap: use hand.raised | scale .8 | turn -32 | move 2.6 .6;
      use hand.raised | scale .8 | turn -32 | move -2.2 2.6 | front;
      line*.75 M12.6 2.4V3.8M16.4 2.8L15.6 4
    """
}
