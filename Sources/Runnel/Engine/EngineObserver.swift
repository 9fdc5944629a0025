/// One `.run` effect, as an observer sees it. Use it only on the store's actor.
package struct EffectInfo {
  package enum Ending: Sendable {
    case finished
    case cancelled

    /// It threw. With `isCaught`, its `catch` made an action of the error.
    case failed(any Error, isCaught: Bool)
  }

  let run: Run

  package var number: Int { run.serial }

  /// The step that returned it.
  package var step: Int { run.work.step }

  /// That step's action, if it had one.
  package var cause: (any Sendable)? { run.work.visits.first?.action }

  package var id: AnyID? { run.job.id }
  package var node: Node { run.node }
}

/// Sees all that an engine does, on the store's actor: for tests, storage and recordings.
package protocol EngineObserver: AnyObject {
  func willReduce()
  func didReduce()

  /// The state has changed and inputs are copied. Subscribers have not been told yet.
  func didStep(_ step: Step)

  /// An effect was accepted. It may yet wait for its policy.
  func didStart(_ effect: EffectInfo)

  func didEnd(_ effect: EffectInfo, _ ending: EffectInfo.Ending)

  /// A signal that no link mapped has come for the listener of `node`.
  func didSignal(_ signal: any Sendable, at node: Node)
}

extension EngineObserver {
  package func willReduce() {}
  package func didReduce() {}
  package func didStep(_ step: Step) {}
  package func didStart(_ effect: EffectInfo) {}
  package func didEnd(_ effect: EffectInfo, _ ending: EffectInfo.Ending) {}
  package func didSignal(_ signal: any Sendable, at node: Node) {}
}
