# The library that the photo scenes share.
output: {scale: 2}
screen:
  grid:
    title: Library
    tiles:
      - {image: pictures/lake.svg}
      - {image: pictures/dunes.svg}
      - {image: pictures/meadow.svg}
      - {image: pictures/night.svg}
      - {image: pictures/dawn.svg, id: photo}
      - {image: pictures/sea.svg}
      - {image: pictures/forest.svg}
      - {image: pictures/lavender.svg}
      - {image: pictures/canyon.svg}
      - {image: pictures/sea.svg}
      - {image: pictures/meadow.svg}
      - {image: pictures/dawn.svg}
      - {image: pictures/lavender.svg}
      - {image: pictures/lake.svg}
      - {image: pictures/dunes.svg}
      - {image: pictures/canyon.svg}
      - {image: pictures/forest.svg}
      - {image: pictures/night.svg}
  navigationBar: {trailing: [Select, {icon: ellipsis, id: more}]}
  tabBar:
    - {title: Library, icon: photo.on.rectangle}
    - {title: Albums, icon: rectangle.stack}
    - {title: Search, search: true}
source: photo
menu:
  items:
    - {title: Share, icon: square.and.arrow.up}
    - {title: Favorite, icon: heart}
    - {title: Add to Album, icon: rectangle.stack.badge.plus}
    - ---
    - {title: Delete, icon: trash, destructive: true}
