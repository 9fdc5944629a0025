/// What an engine has put by while it shows a past state.
///
/// The present is only paused. Its effects run on but are not heard until it returns, and its instances that the past lacks
/// are parked and not ended, so that returning cancels nothing and starts nothing again.
struct Absence {
  struct Address: Hashable {
    let parent: Int
    let link: ObjectIdentifier
    let key: AnyID?
    let identity: AnyID?
  }

  let present: Cell
  var parked: [Address: Node] = [:]
  var heldRequests: [Request] = []
  var waitingEffects: [CheckedContinuation<Void, Never>] = []
}

extension Engine {
  /// Shows another root state to subscribers and views. Observers hear nothing, and nothing is started or ended.
  package func showPast(_ past: any Sendable) {
    turn {
      let chore: Request.Kind = .chore { [self] in
        guard let root else { return }
        if absence == nil {
          absence = Absence(present: root.feature.makeCell())
          absence?.present.set(state.address)
          (isShowingPast, runsEffects) = (true, false)
        }
        show { root.feature.assign(state: past, to: $0) }
      }
      enqueue(Request(kind: chore))
    }
  }

  /// Puts the present back, and lets what was held up go on.
  package func returnToPresent() {
    turn { enqueue(Request(kind: .chore { [self] in endAbsence() })) }
  }

  /// Reads the root's real state, even while a past one is shown.
  func readPresent(_ body: Reader) {
    if let present = absence?.present { body(present.address) } else { readState(body) }
  }

  /// Waits until the engine is back in the present.
  func waitForPresent() async {
    await withCheckedContinuation { waiter in
      post { [self] in if absence == nil { waiter.resume() } else { absence?.waitingEffects.append(waiter) } }
    }
  }

  /// Keeps an effect's request for the present. A sender's action is dropped, since it was aimed at the past.
  func holdForPresent(_ request: Request) {
    guard request.cause != .sender else {
      request.work?.wasCancelled = true
      return
    }
    request.work?.hold()
    request.node?.pins += 1
    absence?.heldRequests.append(request)
  }

  func endAbsence() {
    guard let present = absence?.present else { return }
    show { present.assign(to: $0) }
    guard let absence = absence.take() else { return }
    (isShowingPast, runsEffects) = (false, true)
    for node in absence.parked.values.sorted(by: { $0.serial < $1.serial }) { node.end() }
    for request in absence.heldRequests { queue.append(request) }
    for waiter in absence.waitingEffects { waiter.resume() }
    pastBeacon.fire()
  }

  private func show(_ change: Writer) {
    guard let root else { return }
    isReducing = true
    change(state.address)
    isReducing = false
    reconcile(root)
    notify(root)
    startNewInstances()
  }
}

extension Node {
  /// A root's real state, even while a past one is shown.
  package var boxedPresentState: any Sendable {
    feature.box(state: (engine.absence?.present ?? engine.state).address)
  }

  /// Leaves the tree, because the state no longer has this instance.
  func leave() {
    guard engine.isShowingPast, let parent, let wiring else { return end() }
    engine.absence?.parked[parent.address(wiring, key: key, identity: identity)] = self
  }

  /// The instance that was parked from this place, if there is one.
  func unpark(_ wiring: Wiring, key: AnyID?, identity: AnyID?) -> Node? {
    guard engine.isShowingPast else { return nil }
    let node: Node? = engine.absence?.parked.removeValue(
      forKey: address(wiring, key: key, identity: identity))
    return node?.isEnded == false ? node : nil
  }

  private func address(_ wiring: Wiring, key: AnyID?, identity: AnyID?) -> Absence.Address {
    Absence.Address(parent: serial, link: ObjectIdentifier(wiring), key: key, identity: identity)
  }
}
