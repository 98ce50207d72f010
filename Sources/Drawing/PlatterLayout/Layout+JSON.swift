import PlatterCore
import PlatterScene

// The *source* is the thing that was pressed, and the *preview* is what a long press shows above
// the dimmed screen. A *responder* is an object of the app that performs a menu's actions.
extension Layout {
  private typealias Members = [(key: String, value: JSON)]

  /// The output of `platter layout`, in version 1 of its format. Keys may be added to that version,
  /// but no key may change its meaning.
  package var json: JSON {
    [
      "version": JSON(1),
      "name": .string(scene.name),
      "variant": variantJSON,
      "screen": ["size": JSON(device.size), "scale": .number(device.scale)],
      "source": source.map(json(of:)) ?? .null,
      "preview": preview.map(json(of:)) ?? .null,
      "menus": .array(menus.map(json(of:))),
      "accessories": .array(accessories.map(json(of:))),
      "warnings": .array(warnings.map(json(of:))),
    ]
  }

  private var variantJSON: JSON {
    let orientation: Orientation = device.isLandscape ? .landscape : .portrait
    return [
      "style": .string(scene.style.rawValue),
      "device": .string(device.name),
      "orientation": .string(orientation.rawValue),
      "appearance": .string(scene.appearance.rawValue),
      "textSize": .string(scene.textSize.rawValue),
      "locale": .string(scene.locale),
    ]
  }

  private func json(of source: SourceLayout) -> JSON {
    var members: Members = [
      ("frame", JSON(source.frame)),
      ("lineRects", .array(source.lineRects.map { JSON($0) })),
    ]

    // These keys are written only if the scene gives its source as a pressed point in a screenshot.
    // The layouts that users have stored for other scenes lack the keys, and must still match.
    if let presses = scene.source?.presses, !presses.isEmpty {
      members += [
        ("cornerRadius", .number(source.foundRadius ?? source.cornerRadius)),
        ("candidates", .array(reading.candidates.map { JSON($0) })),
        ("others", .array(reading.cutouts.dropFirst().map { JSON($0.frame) })),
      ]
    }
    return .object(members)
  }

  private func json(of preview: PreviewLayout) -> JSON {
    let sourceShapes = source?.outlines.count ?? 1
    return [
      "frame": JSON(preview.frame),
      "scale": .number(preview.scale),
      "shapes": JSON(preview.custom == nil ? sourceShapes : 1),
    ]
  }

  private func json(of accessory: AccessoryLayout) -> JSON {
    ["id": .string(accessory.id), "frame": JSON(accessory.frame), "nudge": JSON(accessory.nudge)]
  }

  private func json(of warning: Diagnostic) -> JSON {
    ["rule": JSON(warning.rule), "message": .string(warning.message)]
  }

  private func json(of menu: MenuLayout) -> JSON {
    var members: Members = [
      ("frame", JSON(menu.visibleFrame)),
      ("side", .string(menu.side.rawValue)),
      ("scale", .number(menu.scale)),
      ("scrolls", .bool(menu.scrolls)),
    ]
    if traits.isEditing {
      let tip = menu.arrow.map { JSON(menu.transform.apply($0.tip)) }
      members.append(("arrow", tip ?? .null))
    }
    members.append(("rows", .array(menu.rows.map { json(of: $0, in: menu) })))
    return .object(members)
  }

  private func json(of row: RowLayout, in menu: MenuLayout) -> JSON {
    let toScreen = menu.transform(of: row)
    let lines = row.text?.lines ?? []
    let baseline = lines.first.map { toScreen.apply(Point(0, $0.baseline)).y }

    var members: Members = [
      ("kind", .string(row.kind.rawValue)),
      ("id", JSON(row.item?.name)),
      ("title", JSON(row.title)),
      ("frame", JSON(toScreen.apply(row.frame))),
      ("lines", .array(lines.map { .string($0.text) })),
      ("textFrame", JSON(row.text.map { toScreen.apply($0.frame) })),
      ("baseline", baseline.map(JSON.number) ?? .null),
      ("iconFrame", JSON(row.icon.map { toScreen.apply($0.frame) })),
      ("truncated", .bool(row.isTruncated)),
    ]
    if traits.isEditing {
      members.append(("responder", row.responder.map(json(ofResponder:)) ?? .null))
    }
    if let item = row.item {
      members += [
        ("subtitle", JSON(item.subtitle)),
        ("state", .string(item.state.rawValue)),
        ("destructive", .bool(item.isDestructive)),
        ("disabled", .bool(item.isDisabled)),
      ]
    }
    if let entry = row.item?.$title.tableEntry {
      members += [("key", .string(entry.key)), ("table", JSON(entry.table))]
    }
    return .object(members)
  }

  /// A responder's id, or its index in the chain if it has none.
  private func json(ofResponder index: Int) -> JSON {
    scene.responders[index].id.map(JSON.string) ?? JSON(index)
  }
}
