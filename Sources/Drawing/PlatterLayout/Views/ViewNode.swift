import PlatterCore
import PlatterPicture
import PlatterScene

/// A view with its files loaded. A ready-made view, such as a chat or a list, has been expanded
/// into nodes of the few basic kinds in `Kind`. A node caches its measurements.
final class ViewNode {
  enum Axis {
    case horizontal, vertical
  }

  enum Kind {
    case text(Text, lineHeight: Double? = nil)
    case image(LoadedImage)
    case icon(IconDrawing)
    /// A row or a column. `align` places its children across it, from 0 at the start to 1 at the
    /// end.
    case stack(Axis, spacing: Double, align: Double)
    /// Children that lie over one another. A box with no children is a plain shape.
    case box
    /// Empty room in a stack. Without a length, it takes all that is spare.
    case spacer(Double?)
  }

  let kind: Kind
  let children: [ViewNode]
  var id: String?
  /// Where the view is written in the scene's file.
  var position: FilePosition?

  // MARK: Size and place

  /// Its frame in the box that holds it, if it has a fixed one.
  var frame: Rect?
  var width: View.Length?
  var height: View.Length?
  var widthRange = 0...Double.infinity
  /// Set on cells that share a row equally, whatever they hold.
  var hasNoNaturalWidth = false
  /// Its width divided by its height, for a view with no height of its own.
  var aspect: Double?
  /// The padding's `left` is the leading side.
  var padding = Insets.zero
  /// Whether a column that is too tall for its room is scrolled to its bottom, as a chat is.
  var showsEnd = false

  // MARK: Appearance

  var fill: Fill?
  /// A paint in the screen's coordinates, which takes the place of the fill.
  var screenPaint: Paint?
  /// The colour that replaces the fill while a long press lifts the view off the screen.
  var liftedFill: Color?
  var surface: Surface?
  var cornerRadius: Double?
  /// Makes a shape for a frame, which replaces the rounded rect.
  var outline: ((Rect) -> Path)?
  var border: View.Border?
  var shadow: View.DropShadow?
  var opacity = 1.0
  var clips = false
  /// Makes the shapes that lead from the view's `frame` to the `target` that it belongs to, such as
  /// the dots from a bar of reactions to its message.
  var tail: ((_ frame: Rect, _ target: Rect) -> ViewBox.Tail)?
  /// What kind of thing the view is, which matters when it is pressed. `ViewBox` explains each.
  var isAppIcon = false
  var isBarItem = false
  var isRow = false
  /// Whether text that has to be cut short gets a warning.
  var warnsWhenTruncated = false

  // MARK: Measurements

  /// Caches of the view's size and of its wrapped text, keyed by the width that was offered.
  var measuredSizes: [Double: Size] = [:]
  var textBlocks: [Double: TextBlock] = [:]
  /// A cache of the answers of `expands(along:)`.
  private var knownExpansion: [Axis: Bool] = [:]

  init(_ kind: Kind, _ children: [ViewNode] = []) {
    self.kind = kind
    self.children = children
  }

  func length(along axis: Axis) -> View.Length? { axis == .horizontal ? width : height }

  /// The sum of the gaps between its children.
  func totalSpacing(_ spacing: Double) -> Double { spacing * Double(max(0, children.count - 1)) }

  var isFlexibleSpacer: Bool {
    guard case .spacer(let length) = kind else { return false }
    return length == nil
  }

  /// Whether the view asks for all the room that there is. A view that expands makes its parent
  /// expand too.
  func expands(along axis: Axis) -> Bool {
    if let length = length(along: axis) { return length == .fill }
    if axis == .vertical, aspect != nil { return false }
    if let known = knownExpansion[axis] { return known }

    var expands = children.contains { child in child.frame == nil && child.expands(along: axis) }
    if case .stack(let ownAxis, _, _) = kind, ownAxis == axis {
      expands = expands || children.contains(where: \.isFlexibleSpacer)
    }
    knownExpansion[axis] = expands
    return expands
  }

  /// Whether the view fills the room that its parent has. Every view that expands does so. An empty
  /// box with no length of its own does too, but without making its parent expand.
  func stretches(along axis: Axis) -> Bool {
    if case .box = kind, children.isEmpty, length(along: axis) == nil { return true }
    return expands(along: axis)
  }
}

// Short spellings for building the ready-made views. A child that is nil is left out, and each
// modifier changes the node and returns it.
extension ViewNode {
  static func row(spacing: Double = 0, align: Double = 0.5, _ children: [ViewNode?]) -> ViewNode {
    ViewNode(.stack(.horizontal, spacing: spacing, align: align), children.compactMap { $0 })
  }

  static func column(spacing: Double = 0, align: Double = 0, _ children: [ViewNode?]) -> ViewNode {
    ViewNode(.stack(.vertical, spacing: spacing, align: align), children.compactMap { $0 })
  }

  static func box(_ children: [ViewNode?] = []) -> ViewNode {
    ViewNode(.box, children.compactMap { $0 })
  }

  static func spacer(_ length: Double? = nil) -> ViewNode { ViewNode(.spacer(length)) }

  static func text(
    _ string: String, _ font: Font, weight: FontWeight? = nil, color: Color = .system(.label),
    align: Alignment = .leading, lines: Int = 1
  ) -> ViewNode {
    let text = Text(string, font: font, weight: weight, color: color, align: align, lines: lines)
    return ViewNode(.text(text))
  }

  func sized(width: Double? = nil, height: Double? = nil) -> ViewNode {
    if let width { self.width = .points(width) }
    if let height { self.height = .points(height) }
    return self
  }

  func square(_ side: Double) -> ViewNode { sized(width: side, height: side) }

  func filling(_ axes: Axis...) -> ViewNode {
    if axes.contains(.horizontal) { width = .fill }
    if axes.contains(.vertical) { height = .fill }
    return self
  }

  func padded(_ insets: Insets) -> ViewNode {
    padding = insets
    return self
  }

  func filled(_ color: SystemColor, radius: Double? = nil) -> ViewNode {
    filled(.color(.system(color)), radius: radius)
  }

  func filled(_ fill: Fill, radius: Double? = nil) -> ViewNode {
    self.fill = fill
    cornerRadius = radius
    return self
  }

  func clipped() -> ViewNode {
    clips = true
    return self
  }
}

/// An image file and how it is shown.
struct LoadedImage {
  var file: any ImageFile
  /// The size of the whole image, in points.
  var size: Size
  /// The part that is shown, in the same points.
  var crop: Rect
  var fit: ImageView.Fit
  var position: FilePosition?
}
