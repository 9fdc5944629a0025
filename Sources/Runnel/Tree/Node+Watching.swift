// Who listens to an instance, and letting go of what nobody needs any more.
extension Node {
  /// Finds the watches and fields here and beneath whose values changed. Nobody is told yet.
  func observe(state: UnsafeRawPointer) {
    if let lastState, !lastState.hasSameBits(as: state) { lastState.set(state) }
    fields?.refresh(from: state, at: self)
    refreshWatches(state: state)
    // Most often it is all in this node, and then the links need not be visited at all.
    guard watcherCount > watches.count, !branches.isEmpty else { return }
    for branch in branches { branch.observe(state: state) }
  }

  @inline(__always)
  func refreshWatches(state: UnsafeRawPointer) {
    // Without retains, which would be most of the cost. Sound because watches are dropped only between steps.
    var index: Int = 0
    while index < watches.count {
      let watch: Unmanaged<Watch> = .passUnretained(watches[index])
      if watch._withUnsafeGuaranteedRef({ $0.refresh(from: state) }) { engine.dueWatches.append(watch) }
      index += 1
    }
  }

  func countWatchers(_ change: Int) {
    guard !isEnded else { return }
    watcherCount += change
    parent?.countWatchers(change)
  }

  /// Adds a subscriber, which hears at once what there is to hear.
  package func add(_ subscriber: Subscriber) {
    engine.turn {
      if !isEnded { subscriber.attach(to: self) }
      subscriber.resume(at: self)
      if isEnded { subscriber.end() }
    }
  }

  /// Reads a field for Observation.
  package func track<State, Value>(_ path: KeyPath<State, Value>) -> Value {
    if isEnded { return state(as: State.self)[keyPath: path] }
    let fields: TrackedFields = self.fields ?? TrackedFields()
    self.fields = fields
    return fields.read(path, at: self)
  }

  /// Tells the readers of a field to read it again, though it has not changed.
  func redraw(_ path: AnyKeyPath) {
    engine.turn { fields?.redraw(path, at: self) }
  }

  /// Has the node tidied before the next step. One that has ended needs none, and the engine must not keep it.
  func setNeedsTidying() {
    guard !needsTidying, !isEnded else { return }
    needsTidying = true
    engine.untidy.append(self)
  }

  /// Drops silenced subscribers, unread fields and a released store's state; then a row's node itself, if idle.
  func tidy() {
    needsTidying = false
    guard !isEnded else { return }
    // What is dropped is freed last, since an old value's `deinit` may read the store or subscribe to it.
    let unread: [AnyObject] = fields?.dropUnread() ?? []
    let silenced: [Watch] = hasSilencedSubscribers ? dropSilencedSubscribers() : []
    defer { withExtendedLifetime((unread, silenced)) {} }
    if unread.count + silenced.count > 0 { countWatchers(-unread.count - silenced.count) }
    if lastState != nil, store == nil {
      lastState = nil
      countKeptState(-1)
    }
    if key != nil, identity == nil, isIdle, let wiring {
      (parent?.listedBranch(wiring.id) as? RowsBranch)?.forget(self)
    }
  }

  /// Returns the watches among them.
  private func dropSilencedSubscribers() -> [Watch] {
    hasSilencedSubscribers = false
    signals?.listeners.removeAll(where: \.isSilenced)
    if let activity {
      engine.outcomeListenerCount -= activity.listeners.count
      activity.listeners.removeAll(where: \.isSilenced)
      engine.outcomeListenerCount += activity.listeners.count
    }
    var silenced: [Watch] = []
    watches.removeAll { watch in
      guard watch.isSilenced else { return false }
      silenced.append(watch)
      return true
    }
    return silenced
  }

  private var isIdle: Bool {
    watcherCount == 0 && pins == 0 && branches.isEmpty && runs?.isEmpty != false
      && signals?.isIdle != false && activity?.isIdle != false
  }
}
