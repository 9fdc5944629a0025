import Runnel

/// Makes one history's random choices.
///
/// Each history draws its own temper first: a hasty user or a patient one, a failing server or a sound one, orderly
/// tasks or jumbled ones. Extremes find more than the same average in every history would.
struct RandomPlayer {
  private var random: SeededGenerator
  private var haste: Double = 0
  private var failureRate: Double = 0
  private var disorder: Double = 0
  private var dawdling: Double = 0

  init(seed: UInt64, failureRate: Double) {
    random = SeededGenerator(seed: seed)
    haste = [0.15, 0.4, 0.6, 0.85][pick(below: 4)]
    self.failureRate = failureRate >= 1 ? 1 : failureRate * Double(pick(below: 3))
    disorder = [0, 0.2, 0.6][pick(below: 3)]
    dawdling = [0, 0, 0.3][pick(below: 3)]
  }

  // By remainder and not with the standard library's ranges, whose method may change between Swift versions.
  mutating func pick(below count: Int) -> Int {
    Int(random.next() % UInt64(count))
  }

  /// Whether the user acts before the next reply or timer.
  mutating func isUserFirst() -> Bool {
    happens(haste)
  }

  mutating func answerOrWait(pending: [FakeServer.Request], canWait: Bool) -> Move.Kind? {
    let count: Int = pending.count + (canWait ? 1 : 0)
    guard count > 0 else { return nil }
    let index: Int = pick(below: count)
    guard index < pending.count else { return .wait }
    let request: FakeServer.Request = pending[index]
    let skipping: Int = pending[..<index].count { $0.name == request.name }
    return .answer(request.name, skipping: skipping, fails: request.error != nil && happens(failureRate))
  }

  /// Whether to let a part of the time to the next deadline pass. Otherwise everything would begin at the instant that
  /// some sleep ends, and a short timer could never end after a long one that was already running.
  mutating func dawdles() -> Bool {
    happens(dawdling)
  }

  mutating func pause(within gap: Duration) -> Move? {
    let share: Double = [0.1, 0.5, 0.9][pick(below: 3)]
    let milliseconds: Int = Int(min(gap / .milliseconds(1) * share, Double(Int32.max / 2)))
    return milliseconds > 0 ? .pause(milliseconds: milliseconds) : nil
  }

  /// Decides how the tasks resume after a move.
  mutating func pace(_ kind: Move.Kind) -> Move {
    Move(
      kind: kind, order: happens(disorder) ? 1 + pick(below: 999) : 0,
      taskLimit: happens(disorder / 2) ? pick(below: 4) : nil)
  }

  private mutating func happens(_ chance: Double) -> Bool {
    Double(pick(below: 1_000_000)) < chance * 1_000_000
  }
}
