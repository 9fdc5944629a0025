import Runnel

/// Deals the seeds of a search to the threads that play them, and keeps the first history that went wrong.
///
/// Seeds are dealt in one order and every one that is dealt is played, so that is the same history however many threads
/// there are.
struct SeedDeck<Failure> {
  struct Card {
    let number: Int
    let seed: UInt64
  }

  private(set) var firstFailure: (card: Card, failure: Failure)?
  private(set) var hasMoved: Bool = false

  /// Those that have been dealt and not noted, in order.
  private(set) var inPlay: [Card] = []
  private var next: Card

  init(first seed: UInt64) {
    next = Card(number: 0, seed: seed)
  }

  /// The next history to play, unless `count` have been dealt or one has failed.
  mutating func deal(upTo count: Int) -> Card? {
    guard next.number < count, firstFailure == nil else { return nil }
    // Each seed leads to the next, so that a finding's own seed plays its history first.
    var generator: SeededGenerator = SeededGenerator(seed: ~next.seed)
    inPlay.append(next)
    return exchange(&next, with: Card(number: next.number + 1, seed: generator.next() >> 16))
  }

  mutating func note(_ card: Card, hasMoved: Bool, failure: Failure?) {
    inPlay.removeAll { $0.number == card.number }
    self.hasMoved = self.hasMoved || hasMoved
    guard let failure, card.number < firstFailure?.card.number ?? .max else { return }
    firstFailure = (card, failure)
  }
}
