import PlatterAppMenus

/// What a run has found so far. A run interprets one function or property, which is called the
/// entry.
final class RunLog {
  /// A menu that was made.
  struct MenuSite {
    var object: Object
    /// The entry's call that led to the menu, or nil if the entry made the menu itself.
    var origin: RunCursor.Origin?
    /// Whether it was made elsewhere, and the code only adds to it.
    var isAdopted = false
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
  /// The serials of the menus whose rows the entry's own code changed.
  var changedMenus: Set<Int> = []
  /// Closures that mention menus. Those that nothing calls are run at the end.
  var markedClosures: [Closure] = []
  var orderRequests: [OrderRequest] = []
  /// The members whose code was run.
  var followed: Set<ObjectIdentifier> = []
  /// When the entry is in a protocol or a base class, these are the app's types that implement what
  /// it leaves open.
  var adopters: [NamedType] = []
  /// The labels of the samples that stand for the entry's inputs. A caller would give real text.
  var inputSamples: Set<String> = []
  var problems: [Problem] = []
}

/// What a run has learned of the app's state, beyond what variables and objects hold.
final class RunMemory {
  /// The values of constants, and of the properties of unknown objects, by their keys.
  var properties: [String: Value] = [:]
  /// The menus that stand for unknown ones, by the unknown's `menuKey`.
  var adoptedMenus: [String: Object] = [:]
  /// What has been handed to each deferred element's completion, by the completion's key.
  var completions: [String: [ListElement]] = [:]
  /// Conditions that always hold, such as that an enum has one of its cases.
  var assumptions: [Formula] = []
}
