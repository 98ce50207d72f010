variants: {style: [ios26.4, macos27]}
screen:
  list:
    title: Recipes
    rows: [Risotto]
    sections: [{title: Sweet, rows: [Pie], footer: Baked today}]
  navigationBar: {back: true, trailing: [{icon: ellipsis, id: more}]}
  tabBar: [{title: Recipes, icon: book}, {title: Settings, icon: gear}]
  sidebar: {rows: [All]}
source: more
presentation: pullDown
menu: [{title: Select, icon: checkmark.circle, iconVisibility: visible}, Sort]
