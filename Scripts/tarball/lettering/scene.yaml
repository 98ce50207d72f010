# A pointer menu leaves the screen sharp, so that the check sees each letter.
allow: svg-text
screen: {image: words.svg}
presentation: pointer
menu: [Copy]
