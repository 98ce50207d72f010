# A sidebar's row is a source like any other.
variants: {style: [ios18, ios26]}
device: ipad-mini
orientation: landscape
output: {scale: 1}
screen:
  grid:
    title: Library
    columns: 4
    tiles:
      - {image: ../pictures/lake.svg}
      - {image: ../pictures/dunes.svg}
      - {image: ../pictures/meadow.svg}
      - {image: ../pictures/night.svg}
      - {image: ../pictures/dawn.svg}
      - {image: ../pictures/sea.svg}
      - {image: ../pictures/forest.svg}
      - {image: ../pictures/lavender.svg}
      - {image: ../pictures/canyon.svg}
      - {image: ../pictures/lake.svg}
      - {image: ../pictures/meadow.svg}
      - {image: ../pictures/dawn.svg}
  navigationBar: {trailing: [Select, {icon: ellipsis}]}
  sidebar:
    title: Photos
    rows:
      - {title: Library, icon: photo.on.rectangle}
      - {title: Favorites, icon: heart, detail: "12"}
      - {title: Map, icon: map}
    sections:
      - title: Albums
        rows:
          - {title: Summer Trip, image: ../pictures/sea.svg, id: album}
          - {title: Night Sky, image: ../pictures/night.svg}
          - {title: Desert, image: ../pictures/dunes.svg}
source: album
menu:
  - {title: Rename, icon: pencil}
  - {title: Share, icon: square.and.arrow.up}
  - ---
  - {title: Delete Album, icon: trash, destructive: true}
