# A menu of the menu bar. Version 27 hides each icon that is not marked as visible.
variants: {style: [macos26, macos27]}
presentation: menuBar
device: {size: [480, 260], scale: 2, idiom: mac}
screen:
  box: [{image: ../pictures/lake.svg, frame: [0, 0, 480, 400]}]
menu:
  title: File
  highlight: Open…
  items:
    - {title: New Recipe, icon: plus, shortcut: cmd+n}
    - {title: Open…, icon: arrow.up.forward.square, shortcut: cmd+o}
    - ---
    - {title: Duplicate, icon: plus.square.on.square, shortcut: cmd+shift+s}
    - {title: Move To…, icon: folder}
    - ---
    - {title: Scan a Page…, icon: camera, iconVisibility: visible}
    - {title: Print…, icon: printer, shortcut: cmd+p}
allow: [hidden-icon]
