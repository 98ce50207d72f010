import PlatterAppMenus

/// The menus and problems that a run has found so far. A run interprets one function or property of
/// the app, which is called the entry.
final class RunLog {
  /// A menu that was made.
  struct MenuSite {
    var object: Object
    /// The entry's call that led to the menu, or nil if the entry made the menu itself.
    var entryCall: RunCursor.EntryCall?
    /// Whether the menu was made elsewhere, such as in a xib, and the code only adds to it.
    var isMadeElsewhere = false
  }

  /// A call such as `.menuOrder(.fixed)`, which sets the order of some menus' rows.
  struct OrderRequest {
    enum Target {
      /// The menus that are written in this view.
      case view(Span)
      /// The menu of the button or configuration with this identity.
      case control(String)
    }

    var order: AppMenu.Order
    var target: Target
  }

  var menus: [MenuSite] = []
  /// The `Object.serial` of each menu whose rows the entry's own code changed.
  var changedMenus: Set<Int> = []
  /// The closures that mention a menu. Any that has not been called is run at the end.
  var markedClosures: [Closure] = []
  var orderRequests: [OrderRequest] = []
  /// The members whose code was run.
  var followed: Set<ObjectIdentifier> = []
  /// If the entry is in a protocol or a base class, these are the subtypes that implement the
  /// abstract members that it uses.
  var subtypes: [NamedType] = []
  /// The names of the placeholders that stand for the entry's parameters in titles. A caller would
  /// pass real text for them.
  var inputSamples: Set<String> = []
  var problems: [Problem] = []
}

/// What a run has learned of the app's state, beyond what variables and objects hold.
final class RunMemory {
  /// A cache of the values of constants and of unknown objects' properties, by keys such as
  /// "self.title".
  var properties: [String: Value] = [:]
  /// For each menu that was made elsewhere, the object that collects the rows added to it. The key
  /// is `Unknown.menuKey`.
  var menusMadeElsewhere: [String: Object] = [:]
  /// The rows passed to each `UIDeferredMenuElement`'s completion handler, by the handler's key.
  var completions: [String: [ListElement]] = [:]
  /// Conditions that always hold, such as that an enum has one of its cases.
  var assumptions: [Formula] = []
}
