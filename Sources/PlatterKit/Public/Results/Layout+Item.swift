import PlatterLayout

extension MenuScene.Layout {
  /// An item of a laid-out menu, which can be performed.
  public struct Item: Sendable {
    private let listed: ListedItem
    /// The first that can perform its action.
    private let responder: MenuScene.Responder?

    init(_ listed: ListedItem, responders: [MenuScene.Responder]) {
      self.listed = listed
      responder = listed.responder.map { responders[$0] }
    }

    var serial: Int { listed.serial }

    /// Its id, or else its title as written.
    public var name: String { listed.item.name }
    /// Its title, after translation.
    public var title: String { listed.item.title }
    /// Its second line, after translation.
    public var subtitle: String? { listed.item.subtitle }
    /// Its check mark or dash.
    public var state: MenuScene.Item.State { .init(value: listed.item.state) }
    /// Whether it is marked as destroying something.
    public var isDestructive: Bool { listed.item.isDestructive }
    /// Its named action, if it has one.
    public var action: String? { listed.item.action }
    /// False when it, or a submenu that holds it, is disabled.
    public var isEnabled: Bool { listed.isEnabled }

    /// Runs the item's closure or, without one, sends its named action up the responder chain.
    ///
    /// An item that is not enabled does nothing; nor does a submenu or a loading placeholder.
    @MainActor @discardableResult public func perform() -> Outcome {
      guard isEnabled, !listed.item.isLoading, listed.item.children == nil else {
        return Outcome(wasHandled: false)
      }
      if let closure = listed.item.handler {
        closure()
        return Outcome(wasHandled: true)
      }
      guard let action, let responder else { return Outcome(wasHandled: false) }
      responder.handler?(action)
      return Outcome(
        wasHandled: true, responderIndex: listed.responder, responderID: responder.value.id)
    }
  }

  /// What came of performing an item.
  public struct Outcome: Sendable, Hashable {
    /// Whether a closure ran or a responder took the action.
    public let wasHandled: Bool
    /// The place in the chain of the responder that took the action, from 0; nil if none did.
    public internal(set) var responderIndex: Int?
    /// That responder's id, if it has one.
    public internal(set) var responderID: String?
  }
}
