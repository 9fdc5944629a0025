/// A link to rows. It holds a snapshot, and visits only the rows that differ from it.
///
/// A row has a node only while something needs one: a store, a listener, an effect, children of its own,
/// or an identity to compare, as a route's entries have.
final class RowsBranch: Branch {
  let wiring: Wiring
  let isFixed: Bool = false

  private let access: RowsAccess
  private var changes: RowsAccess.Tracker
  private let inputSources: [Selection]
  private var nodes: [AnyID: Node] = [:]

  /// Tells the readers of the ids.
  private var order: Beacon?

  /// Has a part for each row, which tells whoever scoped a store to it that it has gone.
  private var presence: Beacon?

  // What this step has found so far.
  private var changedNodes: [Node] = []
  private var stale: [AnyID] = []
  private var unstarted: [AnyID] = []
  private var unstartedSet: Set<AnyID> = []
  private var isRestarting: Bool = false

  init(_ wiring: Wiring, access: RowsAccess) {
    self.wiring = wiring
    self.access = access
    changes = access.makeTracker()
    inputSources = wiring.options.inputs.map { $0.makeSelection() }
  }

  func reconcile(in parent: Node, state: UnsafeRawPointer) {
    let areInputsNew: Bool = inputSources.reduce(false) { $1.refresh(from: state) || $0 }
    wiring.place.read(state) { rows in
      if let change = changes(rows) {
        for key in change.removed { remove(key, in: parent) }
        if change.changesOrder { announceOrder(in: parent) }
        // Before the visits, so that a row starts before what is inside it.
        if !change.inserted.isEmpty { markUnstarted(change.inserted, in: parent) }
        for key in change.inserted + change.updated { visit(key, rows: rows, in: parent, state: state) }
      }
      if areInputsNew { stale = access.keys(rows).filter { isStale($0, rows: rows, state: state) } }
    }
    if !stale.isEmpty { parent.engine.staleInputs.append((parent, self)) }
  }

  func copyInputs(state: UnsafeMutableRawPointer) {
    let copy: Writer = inputCopier(from: state)
    wiring.place.modify(state) { rows in
      for key in stale.takeAll() { access.modify(rows, key, copy) }
    }
  }

  func observe(state: UnsafeRawPointer) {
    guard !changedNodes.isEmpty else { return }
    for node in changedNodes where !node.isEnded {
      wiring.read(state, key: node.key) { node.observe(state: $0) }
    }
    changedNodes.removeAll(keepingCapacity: true)
  }

  func collectStarts(in parent: Node, state: UnsafeRawPointer, into starts: inout [Node.Start]) {
    guard isRestarting || !unstarted.isEmpty else { return }
    wiring.place.read(state) { rows in
      for key in isRestarting ? access.keys(rows) : unstarted {
        access.read(rows, key) { row in
          if let node = nodes[key] { return node.collectStarts(state: row, into: &starts) }
          guard let operation = wiring.feature.start(row) else { return }
          let node: Node = makeNode(key, in: parent)
          node.isStarted = true
          starts.append((node, operation))
        }
      }
    }
    unstarted = []
    unstartedSet = []
    isRestarting = false
  }

  func child(key: AnyID?, in parent: Node) -> Node? {
    guard let key else { return nil }
    if let node = nodes[key] { return node }
    var isPresent: Bool = false
    parent.read { wiring.read($0, key: key) { _ in isPresent = true } }
    guard isPresent else { return nil }
    let node: Node = makeNode(key, in: parent)
    node.isStarted = !isRestarting && !unstartedSet.contains(key)
    return node
  }

  func existingChild(key: AnyID?) -> Node? {
    key.flatMap { nodes[$0] }
  }

  func track(_ child: Node?) {
    guard let key = child?.key else {
      order = order ?? Beacon()
      return order?.track() ?? ()
    }
    presence = presence ?? Beacon()
    presence?.part(key).track()
  }

  func replace(key: AnyID?, in parent: Node) {
    guard let key else { return }
    remove(key, in: parent)
    markUnstarted([key], in: parent)
  }

  func restart() {
    isRestarting = true
    for node in children { node.restart() }
  }

  func removeChildren() -> [Node] {
    defer { nodes = [:] }
    return children
  }

  /// Drops an idle row's node. The instance lives on, and gets another node when it needs one.
  func forget(_ node: Node) {
    guard let key = node.key, nodes[key] === node else { return }
    nodes[key] = nil
    node.isEnded = true
  }

  var children: [Node] { nodes.values.sorted { $0.serial < $1.serial } }

  private func makeNode(_ key: AnyID, identity: AnyID? = nil, in parent: Node) -> Node {
    let node: Node = parent.makeChild(wiring, key: key, identity: identity)
    nodes[key] = node
    node.setNeedsTidying()
    return node
  }

  private func remove(_ key: AnyID, in parent: Node) {
    nodes.removeValue(forKey: key)?.leave()
    if let presence { parent.engine.dueBeacons.append(presence.part(key)) }
  }

  private func markUnstarted(_ keys: [AnyID], in parent: Node) {
    // A cancellation handler or a `deinit` may have scoped a new row earlier in this step.
    for key in keys { nodes[key]?.isStarted = false }
    unstarted += keys.filter { unstartedSet.insert($0).inserted }
    parent.engine.parentsOfNew.append(parent)
  }

  /// Looks at a row that is new or was written.
  private func visit(_ key: AnyID, rows: UnsafeRawPointer, in parent: Node, state: UnsafeRawPointer) {
    if isStale(key, rows: rows, state: state) { stale.append(key) }
    let identity: AnyID? = wiring.identify?(state, key)
    if let old = nodes[key], old.identity != identity {
      replace(key: key, in: parent)
      announceOrder(in: parent)
    }
    if let parked = parent.unpark(wiring, key: key, identity: identity) { nodes[key] = parked }
    let needsNode: Bool = identity != nil || !wiring.feature.links.isEmpty
    guard let node = nodes[key] ?? (needsNode ? makeNode(key, identity: identity, in: parent) : nil) else {
      return
    }
    if !node.isFixed { access.read(rows, key) { node.reconcile(state: $0) } }
    if node.watcherCount > 0 { changedNodes.append(node) }
  }

  private func isStale(_ key: AnyID, rows: UnsafeRawPointer, state: UnsafeRawPointer) -> Bool {
    guard !inputSources.isEmpty else { return false }
    var isStale: Bool = false
    access.read(rows, key) { isStale = hasStaleInput(parent: state, child: $0) }
    return isStale
  }

  private func announceOrder(in parent: Node) {
    if let order = order.take() { parent.engine.dueBeacons.append(order) }
  }
}
