# A menu too long for the screen scrolls under its pinned title.
extends: ../_mail.yaml
style: ios15
device: iphone-se
presentation: pullDown
source: more
menu:
  title: Move to Month
  side: below
  maxHeight: 400
  scroll: 64
  items: [January, February, March, April, {title: May, state: on}, June, July, August, September, October, November, December]
allow: [scrolling-menu, too-many-items]  # scrolling is what it shows
