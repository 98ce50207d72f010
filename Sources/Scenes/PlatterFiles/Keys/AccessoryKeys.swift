import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

extension Form where Value == [Accessory] {
  static let accessories: Form = accessoryList.resolving { accessories, resolver in
    // An accessory without an id gets a default one. Register the default id as taken, so that
    // giving it to another accessory is an error.
    for (index, accessory) in accessories.enumerated() where accessory.id == nil {
      let defaultID = Located("accessory-\(index + 1)", at: accessory.position)
      resolver.under(element: index) { resolver.claim(defaultID, of: "accessory") }
    }
    return accessoryList.resolve(accessories, resolver)
  }

  private static let accessoryList: Form = accessory.list(limit: Limits.listLength)

  private static let accessory = Table<Accessory>(
    "an accessory", position: \.position,
    [
      Key("id", .id(of: "accessory"), \.$id, "Default: `accessory-1`, `accessory-2` and so on."),
      Key("view", .view, \.view, "What it shows.", isRequired: true),
      Key(
        "location", location, \.location,
        "What it is attached to. The default, `background`, is the largest free area."),
      Key("anchor", anchor, \.anchor, "Where on the location it sits."),
      Key("offset", .point, \.offset, "Added last. `x` mirrors in right-to-left."),
      Key("trackingAxis", trackingAxes, "The axes on which it follows `drag`.") { accessory in
        var axes: [TrackingAxis] = []
        if accessory.tracksX { axes.append(.x) }
        if accessory.tracksY { axes.append(.y) }
        return axes
      } set: { accessory, axes in
        accessory.tracksX = axes.contains(.x)
        accessory.tracksY = axes.contains(.y)
      },
      Key("visible", .flag, \.isVisible, "A hidden accessory takes no room. Default: `true`."),
      Key(
        "transition", .choice(Accessory.Transition.self), \.transition,
        "How it enters. Default: `fade`, or `pop` for a `tapback`."),
    ]
  ).form { Accessory(View(.box([]))) }.named("accessory")

  // The numbers in these aliases are UIKit's raw values.
  private static let location = Form<Accessory.Location>.choice(
    Accessory.Location.self,
    aliases: ["default": .background, "0": .background, "1": .preview, "2": .menu])
  private static let attachment = Form<Alignment>.choice(
    Alignment.self, aliases: ["0": .center, "1": .top, "2": .leading, "3": .trailing, "4": .bottom])
  private static let alignment = Form<Alignment>.choice(
    Alignment.self, aliases: ["0": .center, "1": .top, "2": .leading, "4": .bottom, "8": .trailing])

  private enum TrackingAxis: String, CaseIterable {
    case x, y, none
  }

  private static let trackingAxes = Form<TrackingAxis>
    .choice(TrackingAxis.self, aliases: ["xaxis": .x, "yaxis": .y])
    .oneOrMore()

  private static let anchor = Table<Accessory.Anchor>(
    "an anchor",
    [
      Key("attachment", attachment, \.attachment, "The edge that it touches. Default: `center`."),
      Key(
        "alignment", alignment, \.alignment,
        "Which ends are flush along that edge. Default: `center`."),
      Key(
        "gravity", .choice(Accessory.Gravity.self), \.gravity,
        "Its side of the edge. Default: `outside`."),
      Key(
        "attachmentOffset", .coordinate, \.attachmentOffset,
        "Away from the edge, on the gravity's side."),
      Key("alignmentOffset", .coordinate, \.alignmentOffset, "Towards trailing, or down."),
    ]
  )
  .form { Accessory.Anchor() }
  .checked(by: alignmentRunsAlongEdge)
  .named("anchor")

  /// Checks that the alignment names an end of the edge that the accessory is attached to. The top
  /// edge, for example, has a leading and a trailing end, so `bottom` makes no sense there.
  @Sendable private static func alignmentRunsAlongEdge(_ anchor: Accessory.Anchor) -> [Fault] {
    let vertical: [Alignment] = [.top, .bottom]
    let horizontal: [Alignment] = [.leading, .trailing]

    let bothVertical = vertical.contains(anchor.attachment) && vertical.contains(anchor.alignment)
    let bothHorizontal =
      horizontal.contains(anchor.attachment) && horizontal.contains(anchor.alignment)
    guard bothVertical || bothHorizontal else { return [] }

    let possible = (bothVertical ? horizontal : vertical) + [.center]
    let edge = anchor.attachment.rawValue
    let fault = Fault(
      "the alignment '\(anchor.alignment.rawValue)' does not run along the \(edge) edge",
      hint: "use " + listed(possible.map(\.rawValue)),
      at: .value(ofKey: "alignment"))
    return [fault]
  }
}
