# One app's bars in each kind of look.
name: bars
variants: {style: [ios18, ios26, macos15, macos26], appearance: [light, dark]}
device: {size: [340, 420], scale: 1, idiom: phone}
presentation: pullDown
screen:
  list:
    title: Recipes
    columnTitles: [Name, Time]
    sections: [{title: Dinner, rows: [{title: Soup, icon: leaf, detail: 25 min}, Risotto], footer: Hot}]
  navigationBar: {back: Home, trailing: [{icon: plus}, {title: Done, prominent: true}]}
  toolbar: [{icon: trash}, {icon: folder, disabled: true}, ---, Select]
  tabBar: [{title: Recipes, icon: book}, {title: Cart, icon: cart, badge: 3}, {title: Find, search: true}]
  sidebar: {sections: [{title: Kitchen, rows: [{title: Recipes, icon: book, detail: "2"}, Drinks]}]}
overrides:
  - {when: {style: [macos15, macos26]}, device: {size: [760, 240], idiom: mac}}
