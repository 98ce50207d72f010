/// The templates that show kinds of menu.
extension Template {
  static let menuScene = """
    style: ios26        # `platter list styles` shows the others
    device: iphone-16   # `platter list devices`
    appearance: light   # or dark

    # What lies behind the menu: a colour, a view, or {image: screenshot.png}.
    # `box: []` is a plain shape with nothing in it, which shows only its fill.
    screen: {box: [], fill: {gradient: ["#ffd3a5", "#fd9bb5", "#8ea6f8"], angle: 160}}

    menu:
      items:
        # `platter list icons WORD` searches the names of the icons.
        - {title: Copy, icon: doc.on.doc}
        - {title: Share, icon: square.and.arrow.up}
        - {title: Favourite, subtitle: Shown in your widget, icon: heart}
        - ---           # a divider
        - {title: Add to Album, icon: folder, items: [Travel, Family]}
        - {title: Duplicate, icon: plus.square.on.square, disabled: true}
        - ---
        - {title: Delete, icon: trash, destructive: true}

    # For the menu alone, to put on a page:
    # output: {crop: menu, background: transparent}
    """

  static let appScene = """
    style: ios26

    # A drawn screen follows the language, the appearance and the device.
    screen:
      list:
        title: Recipes
        rows:
          - Lemon Risotto
          - {title: Tomato Soup, id: soup}
          - Rye Bread
      navigationBar:
        trailing: [{icon: ellipsis}]
      tabBar:
        - {title: Recipes, icon: book}
        - {title: Settings, icon: gearshape}

    source: soup

    menu:
      - {title: Share, icon: square.and.arrow.up}
      - {title: Delete, icon: trash, destructive: true}
    """

  static let listScene = """
    style: ios26

    screen:
      list:
        title: Recipes
        rows:
          - {title: Lemon Risotto, subtitle: Serves four, detail: 35 min, icon: star, iconColor: orange}
          - {title: Tomato Soup, subtitle: Freezes well, detail: 25 min, icon: heart, iconColor: pink, id: soup}
          - {title: Rye Bread, subtitle: Start the night before, detail: 14 h, icon: clock, iconColor: brown}
          - {title: Green Curry, subtitle: Mild or hot, detail: 40 min, icon: bookmark, iconColor: green}
          - {title: Plum Cake, subtitle: For late summer, detail: 1 h, icon: calendar, iconColor: purple}

    # What was pressed: the id of a view in the screen.
    source: soup

    menu:
      highlight: Share   # the item under the finger
      items:
        # A small section is a row of icons. Try medium, too.
        - size: small
          section:
            - {title: Pin, icon: pin}
            - {title: Flag, icon: flag}
            - {title: Copy, icon: doc.on.doc}
        - {title: Rename, icon: pencil}
        - {title: Share, icon: square.and.arrow.up}
        - ---
        - {title: Delete, icon: trash, destructive: true}
    """

  static let pullDownScene = """
    style: ios26

    # A pull-down leaves the screen sharp, and its button in place.
    presentation: pullDown

    screen:
      list:
        title: Documents
        rows:
          - {title: Budget, subtitle: Today, icon: doc.text}
          - {title: Floor Plans, subtitle: Yesterday, icon: folder}
          - {title: Garden, subtitle: Monday, icon: photo}
          - {title: Invoices, subtitle: 12 March, icon: folder}
          - {title: Lease, subtitle: 2 March, icon: doc.text}
          - {title: Receipts, subtitle: 17 February, icon: folder}
      navigationBar:
        trailing: [{icon: ellipsis, id: more}]

    # The button, by its id.
    source: more

    menu:
      - {title: Select, icon: checkmark.circle}
      - {title: New Folder, icon: folder.badge.plus}
      - ---
      - {title: Icons, icon: square.grid.2x2}
      - {title: List, icon: list.bullet, state: on}   # a check mark
      - ---
      - {title: Sort By, subtitle: Name, icon: arrow.up.arrow.down, items: [Name, Date, Size]}
    """

  static let macScene = """
    style: macos26   # or macos15, from before glass

    # The desktop. `box: []` is a plain shape with nothing in it, which shows only its fill.
    screen: {box: [], fill: {gradient: ["#5fc3e4", "#7a7fe0", "#e58fb8"], angle: 135}}

    # Where the pointer clicked.
    source: {point: [210, 170]}

    menu:
      open: Open With      # the submenu that is open
      highlight: Sketchbook
      items:
        - {title: Open, shortcut: cmd+o}
        - {title: Open With, items: [Viewer, Sketchbook, ---, Other…]}
        - ---
        - {title: Get Info, shortcut: cmd+i}
        - Rename
        - {title: Duplicate, shortcut: cmd+d}
        - {title: Paste, shortcut: cmd+v, disabled: true}
        - {title: Keep Downloaded, state: on}
        - ---
        - {title: Move to Bin, shortcut: cmd+delete}

    # `platter lint` advises against shortcuts in a context menu. They are here to show the columns.
    allow: [keyboard-shortcut]
    """

  static let editScene = """
    style: ios26
    presentation: edit

    screen:
      article:
        title: Reading the Tide
        paragraphs:
          - The harbour empties twice a day, and the boats settle on the sand to wait.
          # A paragraph may be a list of spans. One with an id can be the source.
          - - "Walkers who cross to the island should turn back at "
            - {text: slack water, id: selection}
            - ", when the sea stands still before it returns."
          - The flood comes in faster than it went out, and it fills the channels first.

    source: selection

    # The responder chain, first responder first. A standard action shows when some
    # responder can perform it: cut, copy, paste, selectAll, lookUp, translate, share…
    responders:
      - can: [copy, lookUp]
      - {id: reader, can: [highlight]}

    # Your own items come after the standard ones. An item with an `action` shows only
    # if some responder lists that action under `can`.
    menu:
      - {title: Highlight, action: highlight}
    """
}
