// Reaching an instance's state and wrapping its actions, both by way of its ancestors.
extension Node {
  /// Reads the instance's state in place. One that has ended gives its last state.
  package func read(_ body: Reader) {
    if isEnded || engine.isReducing, let lastState, lastState.isFull { return body(lastState.address) }
    guard let parent, let wiring else { return engine.readState(body) }
    guard let lastState, lastState.isFull else { return parent.read { wiring.read($0, key: key, body) } }
    // In the middle of a step, an instance may have left the state and not have been ended yet.
    var isPresent: Bool = false
    parent.read { parentState in
      guard wiring.identify?(parentState, key) == identity else { return }
      wiring.read(parentState, key: key) { state in
        isPresent = true
        body(state)
      }
    }
    if !isPresent { body(lastState.address) }
  }

  /// A copy of the instance's state. `State` must be its type.
  package func state<State>(as type: State.Type) -> State {
    value { (state: UnsafePointer<State>) in state.pointee }
  }

  /// A copy of the instance's state, for code that need not know its type.
  package func snapshot() -> Cell {
    let cell: Cell = feature.makeCell()
    read(cell.set)
    return cell
  }

  /// Something worked out from the instance's state. `State` must be its type.
  func value<State, Value>(_ select: (UnsafePointer<State>) -> Value) -> Value {
    var value: Value?
    read { value = .some(select($0.as(State.self))) }
    guard let value else {
      preconditionFailure(
        "The state of \(feature.name) was read in the middle of a reducer that had it in hand.")
    }
    return value
  }

  /// Reads this instance's place in any root state, if there is something in it.
  package func read(in root: UnsafeRawPointer, _ body: Reader) {
    guard let parent, let wiring else { return body(root) }
    parent.read(in: root) { wiring.read($0, key: key, body) }
  }

  /// Changes the instance's part of the store's state.
  func modify(_ body: Writer) {
    modify(in: engine.state.address, isOwnState: true, body)
  }

  /// Changes this instance's place in any root state, if the instance is in it.
  ///
  /// In the store's own state, kept copies on the way are let go meanwhile, so that the edit copies no buffers.
  func modify(in root: UnsafeMutableRawPointer, isOwnState: Bool, _ body: Writer) {
    guard let parent, let wiring else { return body(root) }
    parent.modify(in: root, isOwnState: isOwnState) { parentState in
      guard wiring.identify?(parentState, key) == identity else { return }
      wiring.modify(parentState, key: key) { state in
        let kept: Cell? = isOwnState ? lastState : nil
        kept?.clear()
        body(state)
        kept?.set(state)
      }
    }
  }

  /// Wraps an action of this instance in its ancestors' actions, up to the root's.
  func withRootAction(_ action: UnsafeRawPointer, _ body: Reader) {
    guard let parent, let wiring else { return body(action) }
    wiring.embed(action, key ?? identity) { parent.withRootAction($0, body) }
  }

  /// Whether the instance can end while the store lives on.
  var canEnd: Bool {
    guard let parent, let wiring else { return false }
    return !wiring.isPermanent || parent.canEnd
  }

  /// Whether this is a row or lies in one. Such state is shared with a snapshot, so edits copy it anyway.
  var isInRows: Bool {
    key != nil || parent?.isInRows == true
  }

  /// Starts keeping the last state, for a scoped store.
  func keepLastState() {
    guard lastState == nil, canEnd else { return }
    lastState = snapshot()
    if !isEnded { countKeptState(1) }
  }

  func countKeptState(_ change: Int) {
    countWatchers(change)
    if !isInRows { engine.keptStateCount += change }
  }
}
