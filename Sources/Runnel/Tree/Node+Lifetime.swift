// How instances appear, start, restart and end.
extension Node {
  /// An instance that has appeared, and what its `start` returned.
  typealias Start = (node: Node, operation: Operation)

  /// Brings the instances beneath into line with `state`, and notes stale inputs.
  func reconcile(state: UnsafeRawPointer) {
    guard !isFixed else { return }
    var isFixed: Bool = true
    for branch in branches where !branch.isFixed {
      branch.reconcile(in: self, state: state)
      isFixed = isFixed && branch.isFixed
    }
    self.isFixed = isFixed
  }

  /// Asks each instance here and beneath that has not started what it starts with, parents first.
  func collectStarts(state: UnsafeRawPointer, into starts: inout [Start]) {
    if !isStarted {
      isStarted = true
      if let operation = feature.start(state) { starts.append((self, operation)) }
    }
    for branch in branches { branch.collectStarts(in: self, state: state, into: &starts) }
  }

  /// Ends the effects and pending signals here and beneath, to start afresh. Stores and subscribers stay.
  func restart() {
    stopWork()
    isStarted = false
    for branch in branches { branch.restart() }
  }

  /// Ends this instance and all beneath it, for good.
  func end() {
    guard !isEnded else { return }
    if lastState != nil { countKeptState(-1) }
    countWatchers(-watcherCount)
    isEnded = true
    var children: [Node] = []
    for branch in branches.takeAll() {
      for child in branch.removeChildren() {
        children.append(child)
        if child.store != nil {
          formerChildren.append(FormerChild(link: branch.wiring.id, key: child.key, node: child))
        }
      }
    }
    // Only now, because their cancellation handlers and `deinit`s may use this instance's store.
    for child in children { child.end() }
    stopWork()
    fields = nil
    if store == nil { lastState = nil }
    engine.retire(self)
  }

  /// Lets the subscribers of an ended instance go.
  func endSubscribers() {
    let outcomeListeners: [OutcomeListener] = activity?.listeners.takeAll() ?? []
    engine.outcomeListenerCount -= outcomeListeners.count
    let subscribers: [Subscriber] = watches.takeAll() + (signals.take()?.listeners ?? []) + outcomeListeners
    for subscriber in subscribers { subscriber.end() }
  }

  private func stopWork() {
    epoch &+= 1
    signals?.discardWaiting()
    runs?.cancelAll()
  }
}
