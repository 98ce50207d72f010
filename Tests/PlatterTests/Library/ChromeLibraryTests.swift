import PlatterKit
import Testing

/// An app's bars, as the library sets and reads them.
struct ChromeLibraryTests {
  private static let yaml = """
    style: ios26
    device: ipad-mini
    output: {scale: 0.5}
    screen:
      list:
        columnTitles: [Name]
        sections: [{title: Soups, rows: [{title: Leek, selected: true}], footer: Hot}]
      navigationBar:
        title: Recipes
        subtitle: Two
        largeTitle: true
        back: true
        leading: {title: Edit, disabled: true}
        trailing: [{icon: checkmark, prominent: true, id: done}]
      tabBar: [{title: Cook, icon: book, badge: 2, selected: true}, {title: Find, search: true}]
      toolbar: [Select, ---, {icon: trash}]
      sidebar: {title: Books, rows: [All], sections: [{title: Tags, rows: [Quick]}]}
    """

  private let built = MenuScene.View
    .list(
      sections: [.section("Soups", rows: [.row("Leek", selected: true)], footer: "Hot")],
      columnTitles: ["Name"]
    )
    .navigationBar(
      title: "Recipes", subtitle: "Two", largeTitle: true, back: .button(),
      leading: [.button("Edit", disabled: true)],
      trailing: [.button(icon: "checkmark", prominent: true, id: "done")]
    )
    .tabBar([.tab("Cook", icon: "book", badge: 2, selected: true), .tab("Find", search: true)])
    .toolbar([.button("Select"), .space, .button(icon: "trash")])
    .sidebar(
      title: "Books", rows: [.row("All")], sections: [.section("Tags", rows: [.row("Quick")])])

  @Test func barsThatAreBuiltAreDrawnAsThoseOfAFile() throws {
    let read = try MenuScene(yaml: Self.yaml)
    var scene = read
    scene.screen = built
    #expect(try Renderer().png(scene) == Renderer().png(read))
  }

  @Test func aFilesBarsCanBeRead() throws {
    let screen = try #require(MenuScene(yaml: Self.yaml).screen)

    #expect(screen.navigationBar?.subtitle == "Two")
    #expect(screen.navigationBar?.back?.title == "")
    #expect(screen.navigationBar?.trailing.map(\.id) == ["done"])
    #expect(screen.tabBar.map(\.badge) == [2, nil])
    #expect(screen.toolbar.map(\.button?.title) == ["Select", nil, ""])
    #expect(screen.sidebar?.sections.map(\.title) == ["Tags"])
    #expect(screen.sections.map(\.footer) == ["Hot"])
    #expect(screen.columnTitles == ["Name"])
  }
}
