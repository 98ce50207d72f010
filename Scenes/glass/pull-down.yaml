# A glass pull-down takes its button's place.
extends: ../_photos.yaml
style: ios26
device: iphone-17-pro
presentation: pullDown
source: more
menu:
  items:
    - size: medium
      section:
        - {title: Select, icon: checkmark.circle}
        - {title: Search, icon: magnifyingglass}
        - {title: Map, icon: map}
    - title: Show
      section:
        - {title: All Items, icon: square.grid.2x2, state: on}
        - {title: Favorites, icon: heart}
        - {title: Videos, icon: video}
    - {title: Sort By, subtitle: Date taken, icon: arrow.up.arrow.down, items: [Date Taken, Date Added]}
