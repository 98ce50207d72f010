import PlatterCore
import PlatterPicture
import PlatterScene

/// One row or cell. Its positions are measured from the top left of its menu's content.
package struct RowLayout: Sendable {
  package enum Kind: String, Sendable {
    case item, submenu, header, divider, pager
  }

  package var kind: Kind
  package var frame: Rect
  /// The title as it is shown, after translation.
  package var title: String?
  /// Nil for a divider, a title, or a pager (a button that turns an edit bar's pages). The heading
  /// of an open submenu has the item that opened the submenu.
  package var item: MenuItem?
  /// A number that identifies the row's item within the scene.
  package var serial: Int?
  /// The index, in the scene's `responders`, of the responder that performs the item's action.
  package var responder: Int?
  package var text: PlacedText?
  package var subtitle: PlacedText?
  package var icon: PlacedIcon?
  /// The check mark, the chevron and the shortcut.
  package var indicators: [Node] = []
  /// The separators and the highlight, which are clipped to the menu's outline.
  package var backgrounds: [Node] = []
  /// How its title, icon and indicators take on the colour of the material.
  package var vibrancy: Vibrancy?
  /// Whether it stays in place while the other rows scroll.
  package var isPinned = false

  init(_ kind: Kind, frame: Rect, title: String? = nil) {
    self.kind = kind
    self.frame = frame
    self.title = title
  }

  init(_ node: MenuNode, frame: Rect) {
    self.init(node.isSubmenu ? .submenu : .item, frame: frame, title: node.item.title)
    item = node.item
    serial = node.serial
    responder = node.responder
  }

  package var isTruncated: Bool { text?.isTruncated == true }
}

/// One panel: the root menu, an open submenu or an edit bar, which is the horizontal edit menu. Its
/// `frame` is in the screen's coordinates, and its contents are measured from its top left.
package struct MenuLayout: Sendable {
  /// Its frame before `scale` is applied, and without any arrow.
  package var frame: Rect
  package var side: Menu.Side
  package var rows: [RowLayout]
  package var contentHeight: Double
  package var surface: Surface
  package var cornerRadius: Double
  /// The serial of the item that opened this submenu, or nil for the root.
  package var owner: Int?
  /// The scale at which the menu is drawn. It is less than 1 under an open submenu.
  package var scale = 1.0
  /// The anchor of `scale` on the menu's top edge, from 0 at the left to 1 at the right.
  var scaleAnchor = 0.5
  /// The opacity of the rows' content. It is less than 1 under an open submenu.
  package var labelOpacity = 1.0
  /// How far its rows have scrolled up.
  package var scroll = 0.0
  /// The scroll indicator, or the scroll arrows.
  package var scrollIndicators: [Node] = []
  /// The area in which its rows scroll, if they do.
  package var window: Rect?
  package var arrow: EditBarArrow?
  /// The gaps between the cells of an edit bar, in a system version that draws no lines there.
  package var gaps: [Rect] = []

  /// The content may be this many points taller than the frame without scrolling, which allows for
  /// rounding errors.
  private static let heightTolerance = 0.01

  package var scrolls: Bool { contentHeight > frame.height + Self.heightTolerance }

  /// Maps its own coordinates to the screen.
  package var transform: Transform {
    let anchor = Point(frame.width * scaleAnchor, 0)
    return Transform.scale(scale, about: anchor).then(.translation(frame.origin))
  }

  /// Its frame after `scale` is applied.
  package var visibleFrame: Rect { transform.apply(Rect(size: frame.size)) }

  /// Maps a row's coordinates to the screen.
  package func transform(of row: RowLayout) -> Transform {
    let scrolling = Transform.translation(Point(0, row.isPinned ? 0 : -scroll))
    return scrolling.then(transform)
  }

  /// Where a row is on the screen, even if it is scrolled out of sight.
  package func frame(of row: RowLayout) -> Rect { transform(of: row).apply(row.frame) }

  /// The part of a row that can be seen on the screen, which may be empty.
  package func visibleFrame(of row: RowLayout) -> Rect {
    guard !row.isPinned, let window else { return frame(of: row).intersection(visibleFrame) }
    return frame(of: row).intersection(transform.apply(window))
  }
}
