import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// Writes the catalogue of menus as a web page. The HTML has each picture once, in a plain list
/// that needs no script. The page's script replaces that list with a searchable gallery, built from
/// the same images and from embedded JSON.
extension Catalogue {
  /// The page with its pictures inside it.
  var oneFile: String {
    page { picture in "data:image/png;base64," + picture.png.base64 }
  }

  /// Writes the page, its pictures and `strings.json`.
  func write(to site: SiteFolder) throws(Failure) {
    let texts = [
      SiteFolder.pageName: page(addressing: SiteFolder.address(of:)),
      "strings.json": strings.indented() + "\n",
    ]
    try site.write(texts: texts, pictures: entries.map(\.picture))
  }

  private func page(addressing address: (MenuPicture) -> String) -> String {
    var page = WebPage(generator: "platter sheet", title: title, kind: .catalogue)
    page.subtitle = menus.count.counting(isDeck ? "proposal" : "menu")

    page.body.append(#"<div id="plain">"#)
    for menu in menus {
      page.body.append(HTML.element("h2", menu.name))
      for entry in menu.entries {
        page.body.append(Self.plainFigure(of: entry, at: address(entry.picture)))
      }
    }
    page.body += ["</div>", HTML.data(json, id: "catalogue")]
    return page.html
  }

  private static func plainFigure(of entry: CatalogueEntry, at address: String) -> String {
    let variant = entry.job.axes.map { axis, value in axis.words(for: value) }
    let findings = Set(entry.findings + entry.rowFindings.joined()).sorted()
    let titles = entry.picture.rows.map(\.title)

    let lines = [
      variant.joined(separator: ", "),
      entry.note ?? "",
      findings.joined(separator: ", "),
      titles.joined(separator: ", "),
    ]
    let caption = lines.filter { !$0.isEmpty }.map { line in HTML.element("p", line) }

    let image = HTML.image(at: address, alt: entry.picture.alt, size: entry.picture.size)
    return "<figure>\(image)<figcaption>\(caption.joined())</figcaption></figure>"
  }

  // MARK: The page's data

  /// `pictures.js` describes these values as types.
  private var json: JSON {
    // Two menus may share a name, and a link must tell them apart.
    var countsByName: [String: Int] = [:]
    let menus = menus.map { menu in
      let count = countsByName[menu.name, default: 0] + 1
      countsByName[menu.name] = count
      return json(of: menu, id: count == 1 ? menu.name : "\(menu.name) \(count)")
    }

    return [
      "columns": JSON(columns?.rawValue),
      "deckLegend": JSON(isDeck ? Deck.legend : nil),
      "axes": .array(Axis.allCases.compactMap(json(of:))),
      "menus": .array(menus),
    ]
  }

  /// The values that the pictures have on an axis, such as the locale. Nil if none has a value.
  private func json(of axis: Axis) -> JSON? {
    var seen: Set<String> = []
    var values: [String] = []
    for (entryAxis, value) in entries.flatMap(\.job.axes) where entryAxis == axis {
      if seen.insert(value).inserted { values.append(value) }
    }
    guard !values.isEmpty else { return nil }

    let choices = values.map { value -> JSON in
      ["value": .string(value), "words": .string(axis.words(for: value))]
    }
    return ["name": .string(axis.rawValue), "choices": .array(choices)]
  }

  private func json(of menu: Menu, id: String) -> JSON {
    // In a deck of proposals, a designer wrote the names. Other names may be identifiers from code.
    let name = menu.firstEntry.job.name
    return [
      "id": .string(id),
      "title": .string(isDeck ? name : CodeWords.title(ofMenu: name)),
      "group": .string(menu.group),
      "place": JSON(label(of: menu.firstEntry.position)),
      "pictures": .array(menu.entries.map { json(of: $0, in: menu) }),
    ]
  }

  private func json(of entry: CatalogueEntry, in menu: Menu) -> JSON {
    let isSubmenu = entry.job.sceneLabel != menu.name
    let rows = entry.picture.rows.enumerated().map { index, row -> JSON in
      [
        "title": .string(row.title),
        "key": JSON(row.tableEntry?.key),
        "table": JSON(row.tableEntry?.table),
        "place": JSON(label(of: row.item.positions.first)),
        "frame": JSON(row.frame),
        "findings": .array(entry.rowFindings[index].map(JSON.string)),
        "differs": .bool(entry.differingRows.contains(index)),
      ]
    }

    return [
      "submenu": JSON(isSubmenu ? entry.job.name : nil),
      "submenuTitle": JSON(isSubmenu ? entry.submenuTitle : nil),
      "variant": .object(entry.job.axes.map { axis, value in (axis.rawValue, .string(value)) }),
      "note": JSON(entry.note),
      "size": JSON(entry.picture.size),
      "isBareDevice": .bool(entry.isBareDevice),
      "findings": .array(entry.findings.map(JSON.string)),
      "rows": .array(rows),
    ]
  }

  // MARK: strings.json

  /// For each localization key and locale, the first picture that shows the title, and where. This
  /// gives translators a screenshot for each string.
  private var strings: JSON {
    var sightings: [Phrase.TableEntry: [String: JSON]] = [:]
    for entry in entries {
      for row in entry.picture.rows {
        guard let key = row.tableEntry, sightings[key]?[entry.locale] == nil else { continue }
        guard let sighting = Self.sighting(of: row, in: entry.picture) else { continue }
        sightings[key, default: [:]][entry.locale] = sighting
      }
    }

    let tableEntries = sightings.keys.sorted { first, second in
      (first.key, first.table ?? "") < (second.key, second.table ?? "")
    }
    let strings = tableEntries.map { entry -> JSON in
      let locales = sightings[entry, default: [:]]
      return [
        "key": .string(entry.key),
        "table": JSON(entry.table),
        "locales": .object(locales.sorted { $0.key < $1.key }),
      ]
    }
    return ["version": JSON(1), "strings": .array(strings)]
  }

  /// Nil for a row that draws no title, such as an icon in a palette.
  private static func sighting(of row: ShownRow, in picture: MenuPicture) -> JSON? {
    guard let frame = row.titleFrame else { return nil }

    let pixelFrame = Transform.scale(picture.scale).apply(frame).covering(scale: 1)
    return [
      "title": .string(row.title),
      "picture": .string(SiteFolder.address(of: picture)),
      "frame": JSON(pixelFrame),
      "truncated": .bool(row.isTruncated),
    ]
  }
}
