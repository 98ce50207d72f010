import PlatterCore
import PlatterScene

// How `timeline` is read and written. A timeline lists the steps of an animation.

extension Form where Value == [TimelineStep] {
  static let timeline = step.list(limit: Limits.listLength).checked { steps in
    steps.isEmpty ? [Fault("a timeline needs at least one step")] : []
  }

  private static let step = Form<TimelineStep>
    .either("a step", scalar: wordStep, mapping: stepWithValue)
    .named("step")

  // MARK: Steps that are one word

  private static let stepsByWord: KeyValuePairs<String, TimelineStep> = [
    "press": .press, "open": .open, "dismiss": .dismiss,
  ]

  private static let wordStep = Form<TimelineStep>(
    .names(stepsByWord.map(\.key)), expecting: "a step"
  ) {
    text in
    let name = fold(text)
    if let known = stepsByWord.first(where: { $0.key == name }) { return known.value }

    if valueKeys.contains(where: { $0.name == name }) {
      throw Failure("the step '\(name)' needs a value", hint: "write {\(name): …}")
    }
    // The hint chooses among the names of all steps. The one-word step "open" is left out of the
    // first list, because `valueKeys` has a key of that name and it would appear twice.
    let names = ["press", "dismiss"] + valueKeys.map(\.name)
    throw Failure("unknown step \(Names.quoted(text))", hint: hint(for: text, among: names))
  }
  .spelled { step in stepsByWord.first { $0.value == step }?.key }

  // MARK: Steps with a value

  /// A mapping with exactly one of `valueKeys`. The key says which kind of step it is.
  private static let stepWithValue = Table(
    "a step", record: ValueShape.Record(kinds: valueKeys.map(\.name)), valueKeys
  )
  .form {
    // Reading needs a step to start from. Any step will do, as the key's `set` replaces it.
    .press
  } finish: { _, fields, reader in
    // A mapping with no key, or with more than one, is an error.
    guard let first = fields.all.first else {
      fields.reportMissing("a step needs one of " + listed(valueKeys.map(\.name)), to: reader)
      return
    }
    for other in fields.all.dropFirst() {
      fields.reportClash(first.name, other.name, hint: "make each a step of its own", to: reader)
    }
  }

  /// One key for each step that takes a value, as in `{wait: 2}`.
  private static let valueKeys: [Key<TimelineStep>] = [
    Key("wait", .number(0...60, unit: "s"), "Seconds.") { step in
      if case .wait(let seconds) = step { seconds } else { nil }
    } set: { step, seconds in
      step = .wait(seconds: seconds)
    },
    Key("highlight", .reference, "Moves to an item.") { step in
      if case .highlight(let item) = step { item } else { nil }
    } set: { step, item in
      step = .highlight(item)
    },
    Key("open", .reference, "Opens a submenu.") { step in
      if case .openSubmenu(let item) = step { item } else { nil }
    } set: { step, item in
      step = .openSubmenu(item)
    },
    Key("drag", .point, "Drags to this distance from where the menu opened.") { step in
      if case .drag(let offset) = step { offset } else { nil }
    } set: { step, offset in
      step = .drag(offset)
    },
    Key("show", .reference, "Shows an accessory.") { step in
      if case .show(let accessory) = step { accessory } else { nil }
    } set: { step, accessory in
      step = .show(accessory)
    },
    Key("hide", .reference, "Hides an accessory.") { step in
      if case .hide(let accessory) = step { accessory } else { nil }
    } set: { step, accessory in
      step = .hide(accessory)
    },
    Key("select", .reference, "Highlights an item or a reaction, then dismisses.") { step in
      if case .select(let item) = step { item } else { nil }
    } set: { step, item in
      step = .select(item)
    },
    Key("screen", SceneKeys.screen, "Dismisses, then dissolves to this screen.") { step in
      if case .screen(let view) = step { view } else { nil }
    } set: { step, view in
      step = .screen(view)
    },
  ]
}
