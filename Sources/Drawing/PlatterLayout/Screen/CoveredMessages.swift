import PlatterCore
import PlatterScene

extension ViewBox {
  /// A message gives way to a bar of reactions that covers at least this share of it.
  private static let coveredShare = 0.5

  /// Marks the messages that a bar of reactions mostly covers. The bar would hide their words, and
  /// leave only a tail and a corner that stick out from under it.
  mutating func markMessages(under accessories: [AccessoryLayout], of scene: Scene) {
    let barIDs = zip(scene.accessoryIDs, scene.accessories)
      .filter { _, accessory in accessory.isTapbackOverPreview }
      .map { id, _ in id }

    for bar in accessories where barIDs.contains(bar.id) {
      markMessages(under: bar.frame, except: scene.source?.id?.value)
    }
  }

  private mutating func markMessages(under bar: Rect, except pressedID: String?) {
    let isBubble = outline != nil
    let isPressed = id != nil && id == pressedID
    let isCovered = frame.intersection(bar).area >= frame.area * Self.coveredShare
    if isBubble, isCovered, !isPressed { isUnderReactions = true }

    for index in children.indices { children[index].markMessages(under: bar, except: pressedID) }
  }
}
