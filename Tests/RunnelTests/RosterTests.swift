import Runnel
import Testing

struct RosterTests {
  @Test(arguments: 0..<10 as Range<UInt64>)
  func `a roster keeps the order of an array through any comings and goings`(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    var roster = Roster<Canary>()
    var model: [(ticket: Int, element: Canary)] = []
    for step in 0..<600 {
      // It fills and empties in turn.
      if model.isEmpty || Int.random(in: 0..<10, using: &random) < (step / 100 % 2 == 0 ? 7 : 2) {
        let element = Canary()
        model.append((roster.append(element), element))
      } else {
        roster.remove(model.remove(at: .random(in: model.indices, using: &random)).ticket)
      }
      #expect(roster.elementsEqual(model.map(\.element), by: ===))
      #expect(roster.isEmpty == model.isEmpty)
    }
  }

  @Test func `an element is let go as it leaves`() {
    let freed = Log<Void>()
    var roster = Roster<Canary>()
    _ = roster.append(Canary())
    roster.remove(roster.append(Canary { freed.add(()) }))
    #expect(freed.all.count == 1)
    #expect(!roster.isEmpty)
  }
}
