import PlatterCore
import PlatterLayout

/// A list of layouts, stored as the closures that make them, with a small LRU cache.
///
/// The layout of a long menu takes megabytes, and a timeline may have a thousand layouts, so a
/// layout that has left the cache is made again when it is needed.
struct LayoutSeries: Sendable {
  typealias Recipe = @Sendable () throws(Failure) -> Layout

  private struct CacheEntry: Sendable {
    let index: Int
    let layout: Layout
  }

  /// A small cache is enough, because an animation's frames are drawn in order, and each frame
  /// needs only two layouts.
  private static let cacheSize = 6

  private var recipes: [Recipe] = []
  /// The most recently used is last.
  private let cache = Locked<[CacheEntry]>([])

  var count: Int { recipes.count }
  var lastIndex: Int { count - 1 }

  /// Makes the layout at once, so that an error in it shows before any frame is drawn.
  @discardableResult mutating func append(_ recipe: @escaping Recipe) throws(Failure) -> Layout {
    recipes.append(recipe)
    return try self[lastIndex]
  }

  subscript(index: Int) -> Layout {
    get throws(Failure) {
      try cache.withLock { cache throws(Failure) in
        let entry: CacheEntry
        if let place = cache.firstIndex(where: { $0.index == index }) {
          entry = cache.remove(at: place)
        } else {
          entry = CacheEntry(index: index, layout: try recipes[index]())
        }

        // The entry goes last, and the least recently used entry is dropped if there are too many.
        cache = cache.suffix(Self.cacheSize - 1) + [entry]
        return entry.layout
      }
    }
  }
}
