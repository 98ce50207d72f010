import PlatterCore
import PlatterFiles

extension Draft {
  /// Turns one action from the editor's web page into edits of the scene's text. Most actions map
  /// straight to one `SceneEdit`. The three here need the layout, the lint rules or the icons,
  /// which `SceneEditor` cannot see. `Page/server.js` gives the fields of each action.
  func edits(for action: JSON, in editor: SceneEditor) throws(Failure) -> [SceneEdit] {
    let path = action["path"].asPath

    switch try action.requiredText("action") {
    case "press":
      return try press(action).edits()

    case "cure":
      // A cure is a quick fix for a lint finding.
      guard let cure = Cure(for: action["rule"].asString, at: path, in: editor) else {
        throw Failure("that finding has no cure here")
      }
      return cure.edits

    case "rename":
      let words = try action.requiredText("words")
      let locale = try action.requiredText("locale")

      // A title such as "Delete" also brings its usual icon and colour, unless it is a translation.
      let isOriginalTitle = path.last == "title" && locale == editor.originalLocale
      let usual = UsualItem.edits(retitling: path.dropLast(), as: words, in: editor)
      return [.rename(path, to: words, locale: locale)] + (isOriginalTitle ? usual : [])

    default:
      return [try SceneEdit(request: action)]
    }
  }

  func press(_ fields: JSON) throws(Failure) -> Press {
    let frame = fields["frame"].asRect
    guard let point = fields["point"].asPoint ?? frame?.center else {
      throw Failure("the request needs 'point'")
    }
    return try Press(at: point, frame: frame, isSecondary: fields["isSecondary"].isTrue, in: self)
  }
}

extension SceneEdit {
  fileprivate init(request fields: JSON) throws(Failure) {
    let path = fields["path"].asPath

    switch try fields.requiredText("action") {
    case "set":
      self = .set(path, to: fields["value"])
    case "append":
      self = .append(fields["value"], to: path)
    case "remove":
      self = .remove(path)
    case "move":
      self = .move(path, to: fields["to"].asPath)
    case "addLanguage":
      self = .addLanguage(try fields.requiredText("locale"))
    case "add":
      let name = try fields.requiredText("part")
      guard let part = NewPart(rawValue: name) else {
        throw Failure("there is no part \(Names.quoted(name)) to add")
      }
      let previous = fields["after"].asPath
      self = .add(part, after: previous.isEmpty ? nil : previous)
    case "activate":
      self = .activate(path, isOn: fields["isOn"].isTrue)
    case "reveal":
      self = .reveal(path)
    case "attach":
      self = .attach(path, edge: try fields.requiredText("edge"))
    case "setReactions":
      self = .setReactions(path, typed: try fields.requiredText("typed"))
    case "addCallout":
      self = .addCallout(to: Self.target(fields["target"]))
    case "aim":
      self = .aim(path, at: Self.target(fields["target"]))
    case "useScreenshot":
      self = .useScreenshot(fields["screen"], style: try fields.requiredText("style"))
    case "usePreview":
      let pixels = fields["size"].asPoint ?? .zero
      self = .usePreview(try fields.requiredText("image"), size: Size(pixels.x, pixels.y))
    case let action:
      throw Failure("there is no action \(Names.quoted(action))")
    }
  }

  /// What a callout points at. The page sends either a rect, or the path of a value in the scene.
  private static func target(_ json: JSON) -> Target {
    json.asRect.map(Target.region) ?? .part(json.asPath)
  }
}
