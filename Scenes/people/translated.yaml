# A drawn screen follows the locale, bars and all.
variants: {locale: [de, ar]}
style: ios26
device: iphone-17-pro
output: {scale: 2}
screen:
  list:
    title: {en: Recipes, de: Rezepte, ar: الوصفات}
    sections:
      - title: {en: Dinner, de: Abendessen, ar: العشاء}
        rows:
          - {title: {en: Risotto, de: Risotto, ar: ريزوتو}, icon: 🍚}
          - {title: {en: Lentil Soup, de: Linsensuppe, ar: شوربة العدس}, icon: 🍲}
          - {title: {en: Salad, de: Salat, ar: سلطة}, icon: 🥗}
      - title: {en: Baking, de: Backen, ar: المخبوزات}
        rows:
          - {title: {en: Bread, de: Brot, ar: خبز}, icon: 🍞}
          - {title: {en: Lemon Cake, de: Zitronenkuchen, ar: كعكة الليمون}, icon: 🍋}
  navigationBar: {back: true, trailing: [{icon: ellipsis, id: more}]}
  tabBar:
    - {title: {en: Recipes, de: Rezepte, ar: الوصفات}, icon: book}
    - {title: {en: Shopping, de: Einkauf, ar: التسوق}, icon: cart, badge: 3}
    - {title: {en: Settings, de: Einstellungen, ar: الإعدادات}, icon: gearshape}
source: more
presentation: pullDown
menu:
  - {title: {en: Select, de: Auswählen, ar: تحديد}, icon: checkmark.circle}
  - {title: {en: Sort, de: Sortieren, ar: فرز}, icon: arrow.up.arrow.down}
