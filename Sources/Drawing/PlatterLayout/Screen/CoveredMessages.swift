import PlatterCore
import PlatterScene

extension ViewBox {
  /// A message is hidden if a bar of reactions covers at least this share of its area.
  private static let coveredShare = 0.5

  /// Marks the messages that a bar of reactions mostly covers, so that they fade away. Otherwise a
  /// stray tail or corner of a bubble would stick out from under the bar.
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
