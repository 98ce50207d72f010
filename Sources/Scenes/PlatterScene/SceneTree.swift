import PlatterCore

/// A part of a scene that can hold more parts of the same type, as a view holds views.
package protocol SceneTree {
  /// The parts that this part holds directly.
  var branches: [Self] { get }
}

extension SceneTree {
  /// How many levels the tree has. Nil if it is deeper than `Limits.nesting`, or has more nodes
  /// than `Limits.nodes`. The tree is walked one level at a time, as recursion could overflow the
  /// caller's stack.
  package var measuredDepth: Int? {
    var level = [self]
    var depth = 0
    var nodeCount = 1

    while !level.isEmpty {
      depth += 1

      var nextLevel: [Self] = []
      for node in level {
        let branches = node.branches
        nodeCount += branches.count
        guard depth <= Limits.nesting, nodeCount <= Limits.nodes else { return nil }
        nextLevel += branches
      }
      level = nextLevel
    }
    return depth
  }
}

extension View: SceneTree {
  package var branches: [View] {
    switch kind {
    case .row(let stack), .column(let stack): stack.children
    case .box(let children): children
    case .grid(let grid): grid.tiles
    case .linkPreview(let card): card.content.map { [$0] } ?? []
    case .text, .image, .icon, .spacer, .bubble, .tapback, .chat, .list, .homeScreen, .article: []
    }
  }
}

extension MenuEntry: SceneTree {
  package var branches: [MenuEntry] {
    switch self {
    case .item(let item): item.children ?? []
    case .section(let section): section.entries
    case .divider: []
    }
  }
}
