# The inbox that the list scenes share.
output: {scale: 2}
screen:
  list:
    title: Inbox
    rows:
      - {title: Trail Club, detail: "9:12", image: pictures/lake.svg, subtitle: "Saturday's walk starts at the lake. Bring water, a hat and something to share."}
      - {title: Night Sky Society, detail: "8:40", image: pictures/night.svg, id: message, subtitle: "Clear skies are forecast, so the telescopes go up on the hill at ten."}
      - {title: Garden Centre, detail: Yesterday, image: pictures/meadow.svg, subtitle: "Your bulbs are ready to collect. We will keep them until Friday."}
      - {title: Ferry Bookings, detail: Yesterday, image: pictures/sea.svg, subtitle: "Your crossing is confirmed. Boarding closes twenty minutes before we sail."}
      - {title: Photo Prints, detail: Tuesday, image: pictures/dunes.svg, subtitle: "Twelve matte prints are on their way to you."}
      - {title: Library, detail: Monday, image: pictures/lavender.svg, subtitle: "The book that you reserved has come in and is waiting at the desk."}
      - {title: Cabin Rentals, detail: Sunday, image: pictures/forest.svg, subtitle: "The key is in the box by the door, and firewood is under the porch."}
      - {title: Climbing Gym, detail: Sunday, image: pictures/canyon.svg, subtitle: "Forty new routes went up this week."}
  navigationBar: {back: Mailboxes, trailing: [{icon: ellipsis.circle, id: more}]}
  toolbar: [{icon: line.3.horizontal.decrease}, {icon: square.and.pencil}]
source: message
menu:
  items:
    - {title: Reply, icon: arrowshape.turn.up.left}
    - {title: Forward, icon: arrowshape.turn.up.right}
    - ---
    - title: Mark
      icon: flag
      items:
        - {title: Flag, icon: flag.fill}
        - {title: Mark as Unread, icon: envelope.badge}
        - {title: Move to Junk, icon: xmark.bin}
    - {title: Archive, icon: archivebox}
    - ---
    - {title: Delete, icon: trash, destructive: true}
