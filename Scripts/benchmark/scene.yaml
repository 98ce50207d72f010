# What page.html shows. Each copy gets its own NUMBER, so that no two pictures are alike.
screen:
  box:
    - chat:
        title: Hiking Club NUMBER
        messages:
          - received: Are we still on for Saturday?
          - sent: Yes! Trailhead at eight
          - sent: I will bring NUMBER coffees
          - {received: The summit is clear today NUMBER, id: pressed}
          - sent: That view is unreal
          - received: Wait until you see the lake
          - sent: Here is one from last year
          - received: Send it over
          - received: Okay, now I am excited
    - {box: [], frame: [157, 560, 220, 160], cornerRadius: 19, fill: {gradient: [orange, pink, indigo], angle: 135}}
source: {id: pressed, unmasked: true}
accessories:
  - view: {tapback: {reactions: [❤️, 👍, 👎, 😂, ‼️, ❓]}}
    location: preview
    anchor: {attachment: top, alignment: leading}
    offset: [0, -10]
menu:
  - {title: Reply NUMBER, icon: arrowshape.turn.up.left}
  - {title: Add Sticker, icon: plus.circle}
  - {title: Copy, icon: doc.on.doc}
  - {title: Translate, icon: translate}
  - {title: Delete, icon: trash, destructive: true}
