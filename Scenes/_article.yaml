# The page that the text scenes share.
output: {scale: 2}
screen:
  article:
    title: Reading the Night Sky
    paragraphs:
      - Away from the city, a clear night shows a few thousand stars. Give your eyes twenty minutes to adjust before you start counting.
      - - "Begin with "
        - {text: a chart of the season's brightest constellations, link: true, id: wrapped}
        - ", and hold it over your head with north pointing north. "
        - {text: The patterns are larger than they look on paper, id: sentence}
        - "."
      - - "Planets give themselves away by their steady light. The "
        - {text: moons of Jupiter, link: true, id: moons}
        - " show in ordinary binoculars, and change places from one night to the next."
      - A red torch keeps your night vision, and a flask of something hot keeps everything else.
      - Meteors need no equipment at all. Lie back, look at nothing in particular, and wait.
  navigationBar: {back: true, trailing: [{icon: bookmark}, {icon: square.and.arrow.up}]}
