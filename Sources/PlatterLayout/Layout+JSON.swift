import PlatterCore
import PlatterScene

extension Layout {
  /// Format 1 of `platter layout`. Keys may be added, but none may change its meaning.
  package var json: JSON {
    [
      "version": JSON(1), "name": .string(scene.name),
      "variant": [
        "style": .string(scene.style.rawValue), "device": .string(device.name),
        "orientation": .string((device.isLandscape ? Orientation.landscape : .portrait).rawValue),
        "appearance": .string(scene.appearance.rawValue),
        "textSize": .string(scene.textSize.rawValue),
        "locale": .string(scene.locale),
      ],
      "screen": ["size": JSON(device.size), "scale": .number(device.scale)],
      "source": source.map {
        ["frame": JSON($0.frame), "lineRects": .array($0.lineRects.map { JSON($0) })]
      } ?? .null,
      "preview": preview.map {
        [
          "frame": JSON($0.frame), "scale": .number($0.scale),
          "shapes": JSON($0.custom == nil ? source?.outlines.count ?? 1 : 1),
        ]
      } ?? .null,
      "menus": .array(menus.map(json(of:))),
      "accessories": .array(
        accessories.map {
          ["id": .string($0.id), "frame": JSON($0.frame), "nudge": JSON($0.nudge)]
        }),
      "warnings": .array(warnings.map { ["rule": JSON($0.rule), "message": .string($0.message)] }),
    ]
  }

  private func json(of menu: MenuLayout) -> JSON {
    var pairs: [(key: String, value: JSON)] = [
      ("frame", JSON(menu.visibleFrame)), ("side", .string(menu.side.rawValue)),
      ("scale", .number(menu.scale)), ("scrolls", .bool(menu.scrolls)),
    ]
    if traits.isEditing(scene) {
      pairs.append(("arrow", menu.arrow.map { JSON(menu.transform.apply($0.tip)) } ?? .null))
    }
    return .object(pairs + [("rows", .array(menu.rows.map { json(of: $0, in: menu) }))])
  }

  private func json(of row: RowLayout, in menu: MenuLayout) -> JSON {
    let transform = menu.transform(of: row)
    let baseline = row.text?.lines.first.map { transform.apply(Point(0, $0.baseline)).y }
    var pairs: [(key: String, value: JSON)] = [
      ("kind", .string(row.kind.rawValue)), ("id", JSON(row.item?.name)),
      ("title", JSON(row.title)),
      ("frame", JSON(transform.apply(row.frame))),
      ("lines", .array(row.text?.lines.map { .string($0.text) } ?? [])),
      ("textFrame", JSON(row.text.map { transform.apply($0.frame) })),
      ("baseline", baseline.map(JSON.number) ?? .null),
      ("iconFrame", JSON(row.icon.map { transform.apply($0.frame) })),
      ("truncated", .bool(row.isTruncated)),
    ]
    if traits.isEditing(scene) {
      pairs.append(
        (
          "responder",
          row.responder.map { scene.responders[$0].id.map(JSON.string) ?? JSON($0) } ?? .null
        ))
    }
    guard let item = row.item else { return .object(pairs) }
    return .object(
      pairs + [
        ("subtitle", JSON(item.subtitle)), ("state", .string(item.state.rawValue)),
        ("destructive", .bool(item.isDestructive)), ("disabled", .bool(item.isDisabled)),
      ])
  }
}
