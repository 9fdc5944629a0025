import Runnel

// Whole histories: at random from a seed, or from a list of moves.
extension Playthrough {
  /// How many moves may follow the user's last action before the app is taken never to come to rest.
  private static var windDownLimit: Int { 1_000 }

  /// Plays `actionCount` random user actions and outside events, mixed with replies, failures and time.
  func play(seed: UInt64, actionCount: Int, failureRate: Double) {
    start()
    var player: RandomPlayer = RandomPlayer(seed: seed, failureRate: failureRate)
    var remaining: Int = actionCount
    var movesSinceAction: Int = 0
    while problem == nil, movesSinceAction < Self.windDownLimit {
      let deadline: Duration? = world.clock.nextDeadline
      let canWait: Bool = deadline != nil
      if remaining > 0, let deadline, player.dawdles(), world.queue.count == 0,
        let pause = player.pause(within: deadline - world.now)
      {
        make(pause)
      }
      if remaining > 0, (!canWait && scenario.server.pending.isEmpty) || player.isUserFirst() {
        let options: Options = options
        let digests: [ActionNames.Digest] = options.digests
        let count: Int = digests.count + scenario.events.count
        if count > 0 {
          let rank: Int = player.pick(below: count)
          // By description, so that the choice does not depend on the generators' order.
          if rank < digests.count, let index = digests.firstIndex(of: digests.sorted()[rank]) {
            make(player.pace(.send(names.name(at: index, of: options.actions)))) {
              send(optionAt: index, of: options)
            }
          } else {
            make(player.pace(.event(scenario.events[rank - digests.count].name)))
          }
          remaining -= 1
          movesSinceAction = 0
          continue
        }
      }
      if let kind = player.answerOrWait(pending: scenario.server.pending, canWait: canWait) {
        make(player.pace(kind))
        movesSinceAction += 1
      } else if world.queue.count > 0, entries.last?.move.taskLimit != nil {
        finishLastMove()
      } else {
        break
      }
    }
    conclude()
  }

  /// Makes the moves that are possible, then answers requests oldest first and lets time pass until all is quiet.
  func play(_ moves: [Move]) {
    start()
    for move in moves { make(move) }
    finishLastMove()
    for _ in 0..<Self.windDownLimit {
      guard make(scenario.server.pending.first.map { .reply(to: $0.name) } ?? .wait) else { break }
      windDownCount += 1
    }
    conclude()
  }

  /// Judges a history that has run out of moves.
  private func conclude() {
    finishLastMove()
    // A poll that is caught between its request and the answer is not at rest.
    for _ in 0..<(allowsBackgroundEffects ? Self.windDownLimit : 0) {
      guard let request = scenario.server.pending.first, make(.reply(to: request.name)) else { break }
      windDownCount += 1
    }
    let unknown: [Int] = world.effectsWaitingOnUnknown.map(\.number)
    if world.queue.sawOtherThread {
      problem = Problem(
        .leftSimulation, "A task came back from outside the simulation.\n" + World.outsideAdvice)
    }
    guard problem == nil else { return }
    if allowsBackgroundEffects { return isQuiet ? () : checkAtRest() }
    let advice: String = "If that is as it should be, set allowsBackgroundEffects."
    if !isQuiet {
      let effects: String = describeEffects()
      problem = Problem(
        .endless,
        "The app never comes to rest: 1,000 replies and waits after the last action, this is still going:\n\(effects)\n\(advice)"
      )
    } else if !unknown.isEmpty {
      problem = Problem(
        .leftSimulation,
        "Waiting on something unknown, or stuck for good:\n\(describeEffects(numbered: unknown))\n\(World.outsideAdvice)\n\(advice)"
      )
    }
  }
}
