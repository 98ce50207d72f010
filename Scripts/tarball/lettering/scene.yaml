allow: svg-text
screen: {image: words.svg}
menu: [Copy]
