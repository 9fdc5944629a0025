import Runnel

/// Named conditions on a state.
struct Invariants {
  private final class Condition {
    let name: String
    let holds: (Cell) -> Bool

    init(name: String, holds: @escaping (Cell) -> Bool) {
      self.name = name
      self.holds = holds
    }
  }

  private var conditions: [Condition] = []

  mutating func add<State>(_ name: String, _ holds: @escaping (State) -> Bool) {
    conditions.append(Condition(name: name) { withBorrowed($0.address.as(State.self), holds) })
  }

  /// The name of the first that does not hold.
  func firstBroken(by state: Cell) -> String? {
    conditions.first { !$0.holds(state) }?.name
  }
}
