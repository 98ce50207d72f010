import PlatterKit
import PlatterTesting
import Testing

/// A few small pictures, one subject each, for what geometry and single pixels cannot tell.
@Suite struct BaselineTests {
  private static let menu = """
    device: {size: [280, 200], scale: 1}
    screen: {box: [], fill: {gradient: [orange, indigo], angle: 90}}
    menu:
      - {title: Pinned, icon: pin.slash, state: on}
      - {title: Move, icon: folder.badge.plus, items: [Inbox]}
      - ---
      - {title: Delete, icon: trash, destructive: true}

    """

  @Test(arguments: ["ios18", "ios26", "macos15"]) func look(_ style: String) throws {
    assertSnapshot(of: try MenuScene(yaml: Self.menu + "style: \(style)"), named: style)
  }

  @Test func bubbleAndReactions() throws {
    let scene = try MenuScene(
      yaml: """
        device: {size: [340, 180], scale: 1}
        source: {view: {bubble: On my way}, unmasked: true}
        accessories:
          - view: {tapback: {selected: haha}}
            location: preview
            anchor: {attachment: top, alignment: trailing, attachmentOffset: 16}
        """)
    assertSnapshot(of: scene, named: "light")
  }
}
