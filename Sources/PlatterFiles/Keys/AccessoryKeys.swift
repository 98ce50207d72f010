import PlatterCore
import PlatterScene

extension Form where Value == [Accessory] {
  static let accessories: Form = accessory.list(limit: Limits.listLength).then {
    all, node, reader in
    // The ids that are given by default must not be taken either.
    for (index, element) in (node.elements ?? []).enumerated() where element[folded: "id"] == nil {
      reader.claim(id: "accessory-\(index + 1)", of: "accessory", at: element)
    }
    return all
  }

  private static let accessory = Table<Accessory>(
    "an accessory",
    [
      Key("id", .id(of: "accessory"), "Default: `accessory-1`, `accessory-2` and so on.") {
        $0.id = $1
      },
      Key("view", .view, "What it shows.", isRequired: true) { $0.view = $1 },
      Key(
        "location", .choice(Accessory.Location.self),
        "What it is attached to. The default, `background`, is the largest free area."
      ) { $0.location = $1 },
      Key("anchor", anchor, "Where on the location it sits.") { $0.anchor = $1 },
      Key("offset", .point, "Added last. `x` mirrors in right-to-left.") { $0.offset = $1 },
      Key("trackingAxis", trackingAxis.oneOrMore(), "The axes on which it follows `drag`.") {
        ($0.tracksX, $0.tracksY) = ($1.contains(.x), $1.contains(.y))
      },
      Key("visible", .flag, "A hidden accessory takes no room. Default: `true`.") {
        $0.isVisible = $1
      },
      Key(
        "transition", .choice(Accessory.Transition.self),
        "How it enters. Default: `fade`, or `pop` for a `tapback`."
      ) { $0.transition = $1 },
    ]
  ).form {
    Accessory(View(.box([])))
  } finish: { accessory, fields, _ in
    accessory.position = fields.node.position
  }.named("accessory")

  private enum TrackingAxis: String, CaseIterable {
    case x, y
  }

  private static let trackingAxis = Form<TrackingAxis>.choice(
    TrackingAxis.self, aliases: ["xaxis": .x, "yaxis": .y])

  private static let anchor = Table<Accessory.Anchor>(
    "an anchor",
    [
      Key("attachment", .alignment, "The edge that it touches. Default: `center`.") {
        $0.attachment = $1
      },
      Key("alignment", .alignment, "Which ends are flush along that edge. Default: `center`.") {
        $0.alignment = $1
      },
      Key("gravity", .choice(Accessory.Gravity.self), "Its side of the edge. Default: `outside`.") {
        $0.gravity = $1
      },
      Key("attachmentOffset", .coordinate, "Away from the edge, on the gravity's side.") {
        $0.attachmentOffset = $1
      },
      Key("alignmentOffset", .coordinate, "Towards trailing, or down.") { $0.alignmentOffset = $1 },
    ]
  ).form {
    Accessory.Anchor()
  } finish: { anchor, fields, reader in
    let pairs: [[Alignment]] = [[.top, .bottom], [.leading, .trailing]]
    guard let across = pairs.firstIndex(where: { $0.contains(anchor.attachment) }),
      pairs[across].contains(anchor.alignment), let field = fields["alignment"]
    else { return }
    reader.report.error(
      "the alignment '\(anchor.alignment.rawValue)' does not run along the \(anchor.attachment.rawValue) edge",
      hint: "use " + listed(pairs[1 - across].map(\.rawValue) + ["center"]), at: field.value)
  }.named("anchor")
}

extension Form where Value == Alignment {
  static let alignment = choice(Alignment.self)
}
