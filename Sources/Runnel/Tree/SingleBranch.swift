/// A link to at most one instance: a plain, optional or case child.
final class SingleBranch: Branch {
  let wiring: Wiring
  @exclusivity(unchecked) private var child: Node?

  /// Tells whoever scoped a store that another instance, or none, is here now.
  private var occupant: Beacon?

  var isFixed: Bool { isStatic && child?.isFixed == true }

  /// Whether the link's own child is always there and has no inputs.
  private let isStatic: Bool

  init(_ wiring: Wiring) {
    self.wiring = wiring
    isStatic = wiring.isPermanent && wiring.options.inputs.isEmpty
  }

  var children: [Node] { child.map { [$0] } ?? [] }

  func reconcile(in parent: Node, state: UnsafeRawPointer) {
    let identity: AnyID? = wiring.identify?(state, nil)
    var isPresent: Bool = false
    wiring.place.read(state) { childState in
      isPresent = true
      if child == nil || child?.identity != identity {
        setChild(
          parent.unpark(wiring, key: nil, identity: identity) ?? parent.makeChild(wiring, identity: identity),
          in: parent)
        parent.engine.parentsOfNew.append(parent)
      }
      if hasStaleInput(parent: state, child: childState) { parent.engine.staleInputs.append((parent, self)) }
      child?.reconcile(state: childState)
    }
    if !isPresent, child != nil { setChild(nil, in: parent) }
  }

  func copyInputs(state: UnsafeMutableRawPointer) {
    let copy: Writer = inputCopier(from: state)
    wiring.place.modify(state, copy)
  }

  func observe(state: UnsafeRawPointer) {
    // Without retains, which were most of the cost. Sound because no instance ends while its watchers are being found.
    guard let child = child.map(Unmanaged.passUnretained) else { return }
    child._withUnsafeGuaranteedRef { child in
      if child.watcherCount > 0 { wiring.place.read(state) { child.observe(state: $0) } }
    }
  }

  func collectStarts(in parent: Node, state: UnsafeRawPointer, into starts: inout [Node.Start]) {
    guard let child, !child.isStarted else { return }
    wiring.place.read(state) { child.collectStarts(state: $0, into: &starts) }
  }

  func child(key: AnyID?, in parent: Node) -> Node? { child }

  func existingChild(key: AnyID?) -> Node? { child }

  func track(_ child: Node?) {
    guard !wiring.isPermanent else { return }
    let beacon: Beacon = occupant ?? Beacon()
    occupant = beacon
    beacon.track()
  }

  func replace(key: AnyID?, in parent: Node) {
    guard wiring.isPermanent else { return setChild(nil, in: parent) }
    restart()
    parent.engine.parentsOfNew.append(parent)
  }

  func restart() {
    child?.restart()
  }

  func removeChildren() -> [Node] {
    child.take().map { [$0] } ?? []
  }

  private func setChild(_ new: Node?, in parent: Node) {
    child?.leave()
    child = new
    if let occupant = occupant.take() { parent.engine.dueBeacons.append(occupant) }
  }
}
