name: contrast
extends: ../_menu.yaml
variants: {style: [ios18, ios26], appearance: [light, dark]}
accessibility: {increaseContrast: true, boldText: true}
---
name: opaque
extends: ../_menu.yaml
variants: {style: [ios18, ios26], appearance: [light, dark]}
accessibility: {reduceTransparency: true}
---
name: text
extends: ../_menu.yaml
variants: {style: [ios18, ios26], textSize: [xSmall, xxxLarge, ax2]}
device: {size: [400, 400]}
screen: background
output: {crop: menu}
---
name: right-to-left
extends: ../_menu.yaml
variants: {style: [ios18, ios26, macos26]}
direction: rtl
---
name: tint
extends: ../_menu.yaml
style: macos26
tint: purple
---
# Hairlines and rims are thinner than a point.
name: close-up
extends: ../_menu.yaml
variants: {style: [ios18, ios26, ios27, macos26], appearance: [light, dark]}
device: {size: [150, 150], scale: 3}
allow: [off-screen]
source: null
menu: {origin: [20, 20], width: 110, items: [Copy, Move]}
