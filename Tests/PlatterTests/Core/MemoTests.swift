import PlatterCore
import Testing

@Suite struct MemoTests {
  /// The keys, of those that are asked for in turn, whose values have to be made.
  private func misses(among keys: [Int], in memo: Memo<Int, Int>) -> [Int] {
    var misses: [Int] = []
    for key in keys {
      let value = memo.value(for: key) {
        misses.append(key)
        return key * 2
      }
      #expect(value == key * 2)
    }
    return misses
  }

  @Test func aValueIsMadeOnce() {
    #expect(misses(among: [1, 2, 1, 2], in: Memo(capacity: 2)) == [1, 2])
  }

  @Test func aFullMemoStartsAgain() {
    #expect(misses(among: [1, 2, 3, 3, 1], in: Memo(capacity: 2)) == [1, 2, 3, 1])
  }

  @Test func aValueThatIsTooLargeIsNotKeptAndDrivesNothingOut() {
    let memo = Memo<Int, Int>(capacity: 5) { key, _ in key }
    #expect(misses(among: [1, 9, 9, 1], in: memo) == [1, 9, 9])
  }

  @Test func aFailureIsNotRemembered() {
    let memo = Memo<Int, Int>(capacity: 2)
    #expect(throws: Failure.self) {
      try memo.value(for: 1) { () throws(Failure) in throw Failure("not now") }
    }
    #expect(misses(among: [1], in: memo) == [1])
  }
}
