style: macos26
presentation: menuBar
menu: {title: Edit, controlSize: small, items: [Undo]}
