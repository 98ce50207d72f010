# A menu from a bar button leaves the screen sharp.
extends: ../_mail.yaml
presentation: pullDown
source: more
menu:
  items:
    - {title: Select, icon: checkmark.circle}
    - {title: New Mailbox, icon: folder.badge.plus, disabled: true}
    - title: Sort By
      section:
        - {title: Date, subtitle: Newest first, icon: calendar, state: on}
        - {title: Sender, icon: person}
        - {title: Subject, icon: textformat}
