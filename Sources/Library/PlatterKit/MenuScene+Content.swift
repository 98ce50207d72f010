import PlatterScene

// What a scene shows.
extension MenuScene {
  /// The `name` that the scene's file gives, or else the file's name. A scene that is built in
  /// Swift is named `scene`.
  public var name: String {
    get { model.name }
    set { set(\.name, to: newValue) }
  }

  /// The view that fills the screen before the press; nil for the system background.
  public var screen: View? {
    get { model.screen.map(View.init(measuring:)) }
    set { set(\.screen, to: newValue?.value) }
  }

  /// The parts of the screen that hold private information, in points. Each is covered, and nothing
  /// that lies under it is written to any output file.
  public var redactions: [Rect] {
    get { model.redactions.map { Rect($0.value) } }
    set { set(\.redactions, to: newValue.map { Located($0.value) }) }
  }

  /// What was pressed. With nil, the menu stands alone in the middle of the screen.
  public var source: Source? {
    get { model.source.map(Source.init(value:)) }
    set { set(\.source, to: newValue?.value) }
  }

  /// What stands for the pressed thing while the menu is open: that thing itself, another view, or
  /// nothing.
  public var preview: Preview {
    get { Preview(value: model.preview) }
    set { set(\.preview, to: newValue.value) }
  }

  /// The items and their options.
  public var menu: Menu {
    get { Menu(Part(model.menu)) }
    set { set(\.menu, to: newValue.value) }
    // Swift runs this for a change in place, such as `scene.menu.title = "Edit"`. A loaded scene
    // records what is set, to apply it again if another variant is chosen. `set` records the whole
    // menu, but this records only the fields that change. See `Part`.
    _modify {
      var menu = Menu(Part(inScene: model.menu))
      defer { update(\.menu, from: menu.part) }
      yield &menu
    }
  }

  /// The views that are shown with the menu.
  public var accessories: [Accessory] {
    get { model.accessories.map(Accessory.init) }
    set { set(\.accessories, to: newValue.map(\.value)) }
  }

  /// A bar of reactions on the thing that was pressed, with the menu below.
  public var reactions: Reactions? {
    get { model.reactions.map(Reactions.init(value:)) }
    set { set(\.reactions, to: newValue?.value) }
  }

  /// The responder chain, first responder first.
  public var responders: [Responder] {
    get { model.responders.map(Responder.init(value:)) }
    set { set(\.responders, to: newValue.map(\.value)) }
  }

  /// How far a finger has dragged the preview and the menu from where they opened.
  public var drag: Point {
    get { Point(model.drag) }
    set { set(\.drag, to: newValue.value) }
  }

  /// The crop, background and scale of the picture.
  public var output: Output {
    get { Output(Part(model.output)) }
    set { set(\.output, to: newValue.value) }
    // As for `menu`, a change in place records only the fields that change.
    _modify {
      var output = Output(Part(inScene: model.output))
      defer { update(\.output, from: output.part) }
      yield &output
    }
  }

  /// The ids of the warnings that ``Layout/warnings`` leaves out, such as `scrolling-menu`.
  public var allowedWarnings: Set<String> {
    get { model.allow }
    set { set(\.allow, to: newValue) }
  }

  /// Callouts, which are drawn around the picture.
  public var annotations: [Annotation] {
    get { model.annotations.map(Annotation.init(value:)) }
    set { set(\.annotations, to: newValue.map(\.value)) }
  }

  /// The steps of its animation; nil for the default steps, which are press, open, wait and
  /// dismiss.
  public var timeline: [Step]? {
    get { model.timeline?.map(Step.init) }
    set { set(\.timeline, to: newValue?.map(\.value)) }
  }
}
