/// Scenes and catalogs that several suites read.
enum SceneSamples {
  static let folder = SceneFolder([
    "a.png": "", "b.png": "", "font.otf": "", "icons/x.svg": "", "L.xcstrings": catalog,
    "en.lproj/L.strings": #""copy.title" = "Copy"; "Only" = "Only English";"#,
    "de.lproj/L.strings": germanStrings, "ru.lproj/L.stringsdict": russianPlurals,
  ])

  /// Every key that is not about views, variants or translation.
  static let whole = """
    version: 1
    name: whole
    style: ios26
    presentation: pullDown
    device: {name: kiosk, size: [400, 900], scale: 2, safeArea: {top: 50, bottom: 30, left: 1, right: 2}}
    orientation: landscape
    appearance: dark
    textSize: ax2
    locale: pt_br
    direction: rtl
    accessibility: {boldText: true, increaseContrast: yes, reduceTransparency: on}
    statusBar: {time: "10:09"}
    tint: "#ff000080"
    fonts: font.otf
    fontFamily: Example Sans
    iconFolders: [icons]
    allow: [scrolling_menu, tooManyItems]
    screen: {light: white, dark: black}
    source:
      frame: {x: 1, y: 2, width: 3, height: 4}
      units: px
      path: M0 0 H3 V4 Z
      background: systemGrey6
      unmasked: true
      lift: 1.5
      badge: 3
    preview: {image: {light: a.png, dark: b.png}, frame: [5, 6, 7, 8]}
    menu:
      title: Header
      alignment: centre
      side: over
      origin: [9, 10]
      width: 200pt
      maxHeight: "300"
      order: priority
      highlight: first
      open: More
      scroll: 11
      maxLines: 3
      page: 2
      expanded: true
      items:
        - {title: One, subtitle: Sub, icon: star, selectedIcon: a.png, iconColor: accent, roundIcon: true, id: first,
           state: mixed, destructive: true, disabled: true, hidden: true, shortcut: ⇧⌘c, action: go}
        - ---
        - {section: [{icon: 🙂}, {loading: true}], title: Group, size: palette}
        - {title: More, items: [Inner]}
    accessories:
      - id: bar
        view: {tapback: {reactions: [heart, 🎉], selected: 👀}}
        location: menu
        anchor: {attachment: leading, alignment: top, gravity: inside, attachmentOffset: 1, alignmentOffset: -2}
        offset: [3, -4]
        trackingAxis: [yAxis]
        visible: false
        transition: none
    drag: [12, -13]
    note: For review
    redact: [[1, 2, 3, 4]]
    responders: [{can: copy}, {id: reader, can: [go, paste]}]
    output: {crop: menu, padding: 14, background: transparent, scale: 1.5, deviceFrame: true, canvas: [600, 400], dim: 0.4, caption: {text: Above, subtitle: Below, fontFamily: Inter, weight: heavy, color: red}, alt: Words, touches: true}
    annotations: [{target: first, text: Note, number: 2, side: top}, {target: [1, 2, 3, 4]}]
    timeline: [press, open, {wait: 0.5}, {highlight: a}, {open: b}, {drag: [1, 2]}, {show: c}, {hide: d}, {select: e}, dismiss, {screen: {text: Done}}]
    """

  static let views = """
    x-card: &card {cornerRadius: 4, opacity: 0.5}
    screen:
      spacing: 3
      align: trailing
      column:
        - text: [a, {text: b, id: span, link: true, weight: bold, italic: true, color: red}, {text: c, link: "x.test"}]
          font: footnote
          weight: light
          color: label
          align: center
          lines: 2
        - {image: a.png, fit: stretch, crop: [1, 2, 3, 4], imageScale: 2}
        - {icon: star, color: blue, font: 30, weight: heavy}
        - row: [{spacer: true}, {spacer: 5}]
        - <<: *card
          corner_radius: 6
          box: [{box: [], frame: [1, 2, 3, 4], shadow: true}]
          id: card
          size: [fill, 20]
          padding: [1, 2, 3, 4]
          fill: {gradient: [red, blue], angle: 90}
          border: {color: green, width: 2}
          shadow: {color: black, radius: 7, offset: [8, 9]}
        - {bubble: [hi, {text: there, link: true}], side: received, tail: false}
        - chat: {title: T, placeholder: P, messages: [{received: x}, {sent: y, id: m}]}
        - list: {title: T, rows: [R, {title: a, subtitle: b, detail: c, icon: d, iconColor: red, image: a.png, id: r}]}
        - grid: {title: T, columns: 3, tiles: [{box: [], fill: material}]}
        - homeScreen: {apps: [{title: a, icon: b, image: a.png, fill: red, id: app}], dock: [Phone]}
        - article: {title: T, paragraphs: [one, [two, {text: three, id: word}]]}
        - linkPreview: {url: x.test, title: T, content: {tapback: }}
    """

  static let bars = """
    screen:
      list: {columnTitles: [N], sections: [{title: S, rows: [{title: a, selected: true}], footer: F}]}
      navigationBar: {title: T, subtitle: S, largeTitle: true, back: true, leading: L, trailing: [{icon: plus, prominent: true, disabled: true, id: add}]}
      tabBar: [A, {title: B, icon: book, badge: 2, selected: true, search: true, id: tab}]
      toolbar: [A, ---, {icon: trash}]
      sidebar: [A, B]
    """

  static let varied = """
    strings: L.xcstrings
    variants: {appearance: [light, dark], locale: [en, ru, en-XA], device: [ipad, {name: k, size: [9, 9]}]}
    menu: [Copy, {key: "%lld photos", arguments: [3]}, {en: Cut, ru: Вырезать}, {key: mixed, arguments: [1, A]}]
    overrides: [{when: {locale: ru}, menu: {title: Open}, tint: {light: red, dark: blue}}]
    """

  static let json = #"""
    {"style": "ios15", "screen": {"box": [], "fill": "#fff"}, "source": {"frame": [1, 2.5, 3e1, 4]},
     "menu": ["\ud83d\ude00", "---", {"title": "a\nb", "subtitle": null, "state": true}]}
    """#

  static let germanStrings = #"""
    /* A comment with "quotes"; */
    "copy.title" = "Kopieren"; // another
    "Say \"hi\"" = "Sag \"hallo\"\n\U00FC";
    bare = "%2$@ vor %1$@";
    """#

  static let russianPlurals = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
    <plist version="1.0"><dict>
      <!-- <key>hidden</key> -->
      <key>move</key>
      <dict>
        <key>NSStringLocalizedFormatKey</key><string>%2$#@files@ &amp; %1$@&#x2026;</string>
        <key>files</key>
        <dict>
          <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
          <key>NSStringFormatValueTypeKey</key><string>d</string>
          <key>zero</key><string/>
          <key>one</key><string>%d файл</string>
          <key>few</key><string><![CDATA[<%d> файла]]></string>
          <key>other</key><string>%d файлов</string>
        </dict>
      </dict>
      <key>Only</key>
      <dict><key>NSStringDeviceSpecificRuleType</key>
        <dict><key>mac</key><string>Щелчок</string><key>iphone</key><string>Касание</string></dict>
      </dict>
      <key>copy.title</key>
      <dict><key>NSStringVariableWidthRuleType</key>
        <dict><key>100</key><string>Скопировать</string><key>20</key><string>Коп.</string></dict>
      </dict>
    </dict></plist>
    """

  static let catalog = """
    {"sourceLanguage": "en", "version": "1.0", "strings": {
      "Copy": {"localizations": {"de": \(unit("Kopieren")), "de-CH": \(unit("Kopiere")),
        "zh-Hans": \(unit("拷贝")), "zh-Hant": \(unit("拷貝")), "nb": \(unit("Kopier")), "fr": \(unit(""))}},
      "Share": {"localizations": {"de": \(unit("Freigeben"))}},
      "Message": {"localizations": {"de": \(unit("Nachricht"))}},
      "Brand": {"shouldTranslate": false},
      "menu.pin": {"localizations": {"en": \(unit("Pin"))}},
      "Open": {"localizations": {"en": {"variations": {"device": {
        "mac": \(unit("Click")), "other": \(unit("Tap"))}}}}},
      "%lld photos": {"localizations": {
        "en": {"variations": {"plural": {
          "zero": \(unit("No photos")), "one": \(unit("%lld photo")), "other": \(unit("%lld photos"))}}},
        "ru": {"variations": {"plural": {"one": \(unit("%lld снимок")), "few": \(unit("%lld снимка")),
          "many": \(unit("%lld снимков")), "other": \(unit("%lld снимка"))}}}}},
      "mixed": {"localizations": {"en": {
        "stringUnit": {"state": "translated", "value": "Move %#@files@ to %@"},
        "substitutions": {"files": {"argNum": 1, "formatSpecifier": "lld", "variations": {"plural": {
          "one": \(unit("%arg file")), "other": \(unit("%arg files"))}}}}}}}
    }}
    """

  private static func unit(_ value: String) -> String {
    #"{"stringUnit": {"state": "translated", "value": "\#(value)"}}"#
  }
}
