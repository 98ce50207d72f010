# A secondary click, with shortcuts and a cascading submenu.
variants: {style: [macos15, macos26], appearance: [light, dark]}
device: {size: [720, 440], scale: 2, idiom: mac}
output: {scale: 1.5}
screen:
  box:
    - {image: {light: ../pictures/lake.svg, dark: ../pictures/night.svg}, frame: [0, 0, 720, 440]}
    - frame: [28, 24, 664, 380]
      list:
        title: Pictures
        columnTitles: [Name, Size]
        rows:
          - {title: Canyon.png, image: ../pictures/canyon.svg, detail: 2.4 MB}
          - {title: Dawn.png, image: ../pictures/dawn.svg, detail: 1.8 MB}
          - {title: Dunes.png, image: ../pictures/dunes.svg, detail: 3.1 MB, selected: true, id: dunes}
          - {title: Forest.png, image: ../pictures/forest.svg, detail: 4.2 MB}
          - {title: Lavender.png, image: ../pictures/lavender.svg, detail: 2.9 MB}
          - {title: Meadow.png, image: ../pictures/meadow.svg, detail: 3.6 MB}
          - {title: Sea.png, image: ../pictures/sea.svg, detail: 1.2 MB}
      navigationBar: {back: true}
      toolbar: [{icon: square.and.arrow.up}, {icon: tag}, {icon: ellipsis}, ---, {icon: magnifyingglass}]
      sidebar:
        sections:
          - title: Favorites
            rows:
              - {title: Recents, icon: clock}
              - {title: Documents, icon: doc}
              - {title: Downloads, icon: arrow.down.circle}
              - {title: Pictures, icon: photo}
          - title: Tags
            rows:
              - {title: Travel, icon: circle.fill, iconColor: orange}
              - {title: Prints, icon: circle.fill, iconColor: purple}
source: {id: dunes, point: [370, 163]}
menu:
  open: Open With
  highlight: Photo Editor
  items:
    - {title: Open, icon: arrow.up.forward.app, shortcut: cmd+o}
    - title: Open With
      icon: square.grid.2x2
      items:
        - {title: Image Viewer, state: on}
        - Photo Editor
        - ---
        - Other…
    - title: Edit
      section:
        - {title: Copy, icon: doc.on.doc, shortcut: cmd+c}
        - {title: Duplicate, icon: plus.square.on.square, shortcut: cmd+d}
        - {title: Revert, icon: arrow.counterclockwise, shortcut: cmd+shift+r, disabled: true}
    - {title: Share…, icon: square.and.arrow.up}
    - {title: Move to Trash, icon: trash, shortcut: cmd+delete, destructive: true}
allow: [keyboard-shortcut]  # the columns of keys are what it shows
