import PlatterCore

/// A YAML or JSON value and where it was written. Scalars stay text: the key decides their type.
final class Node: Sendable {
  enum Content: Sendable {
    case scalar(String)
    /// JSON's `null`.
    case null
    case list([Node])
    case mapping([Pair])
  }

  struct Pair: Sendable {
    var key: Node
    var value: Node
    /// From a YAML merge key, so it gives way to an earlier pair.
    var isInherited = false

    var name: String { key.text ?? "" }
  }

  /// Words beside a scalar that YAML took for its own syntax.
  enum LostText: Sendable {
    case comment(String)
    case unusedAnchor(String)
  }

  let content: Content
  let place: Place
  /// An unquoted YAML scalar, or a YAML collection without brackets.
  let isPlain: Bool
  let extent: Extent
  /// Only the parser writes this, before the node is shared.
  nonisolated(unsafe) var lostText: LostText?

  init(_ content: Content, at place: Place, isPlain: Bool = false) {
    self.content = content
    self.place = place
    self.isPlain = isPlain
    var extent = Extent(nodes: 1)
    switch content {
    case .null: break
    case .scalar(let text): extent.bytes = text.utf8.count
    case .list(let nodes): for node in nodes { extent.add(node.extent, below: 1) }
    case .mapping(let pairs):
      for pair in pairs {
        extent.add(pair.key.extent, below: 1)
        extent.add(pair.value.extent, below: 1)
      }
    }
    self.extent = extent
  }

  var position: FilePosition { place.position }

  var text: String? {
    if case .scalar(let text) = content { text } else { nil }
  }

  var elements: [Node]? {
    if case .list(let nodes) = content { nodes } else { nil }
  }

  var pairs: [Pair]? {
    if case .mapping(let pairs) = content { pairs } else { nil }
  }

  /// Nothing was written.
  var isEmpty: Bool { isPlain && text == "" }

  var isNull: Bool {
    switch content {
    case .null: true
    case .scalar(let text): isPlain && ["null", "Null", "NULL", "~"].contains(text)
    default: false
    }
  }

  /// The value of a key, spelled exactly so.
  subscript(name: String) -> Node? { pairs?.first { $0.name == name }?.value }

  /// The value of a key, however that is spelled.
  subscript(folded name: String) -> Node? { pairs?.first { fold($0.name) == name }?.value }

  /// Other content at the same place.
  func replaced(by content: Content) -> Node { Node(content, at: place, isPlain: isPlain) }

  /// A mapping that holds this node under each of the keys: the long form of a shorthand.
  func wrapped(in names: String...) -> Node {
    Node(.mapping(names.map { Pair(key: Node(.scalar($0), at: place), value: self) }), at: place)
  }

  /// What a message calls it.
  var summary: String {
    switch content {
    case .scalar(let text): Names.quoted(text)
    case .null: "null"
    case .list: "a list"
    case .mapping: "a mapping"
    }
  }
}

/// A line and column of a text, both from 1.
struct Place: Sendable {
  var source: SourceText
  var line: Int
  var column: Int

  var position: FilePosition {
    FilePosition(
      file: source.path, line: line + source.firstLine - 1, column: column, lines: source.lines)
  }
}
