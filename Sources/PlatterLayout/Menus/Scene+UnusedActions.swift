import PlatterCore
import PlatterScene

extension Scene {
  /// A responder may be able to do more than one menu asks of it. So these are only for an action
  /// that looks like a slip, or that would show under another presentation.
  func unusedActionWarnings(isEditing: Bool) -> [Diagnostic] {
    guard !responders.isEmpty else { return [] }
    func actions(in entries: [MenuEntry]) -> [String] {
      entries.flatMap { entry in
        let own = if case .item(let item) = entry { item.action } else { String?.none }
        return [own].compactMap { $0 } + actions(in: entry.branches)
      }
    }
    let (own, standard) = (actions(in: menu.entries), StandardAction.allCases.map(\.rawValue))
    let (ownNames, standardNames) = (Set(own.map(Names.folded)), Set(standard.map(Names.folded)))
    lazy var unanswered = (own + standard).filter { responders.taker(of: $0) == nil }
    let idle = responders.lazy.flatMap { responder in
      responder.can.lazy.filter { !ownNames.contains(Names.folded($0)) }
        .map { (action: $0, position: responder.position) }
    }
    // Finding the nearest name is slow, and a real chain is far shorter.
    return idle.prefix(100).compactMap { action, position in
      guard standardNames.contains(Names.folded(action)) else {
        return Names.suggestion(for: action, in: unanswered).map {
          Warning.unusedAction(
            "no item has the action \(Names.quoted(action))", hint: $0, at: position)
        }
      }
      guard !isEditing, own.isEmpty else { return nil }
      return Warning.unusedAction(
        "the standard action \(Names.quoted(action)) shows only in an edit menu",
        hint: "add 'presentation: edit'", at: position)
    }
  }
}
