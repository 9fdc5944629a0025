/// All that one step has set going: its effects, the actions that they send, and so on. It is what `finish()` waits
/// for, and what a spinner shows.
///
/// Unchecked because only `ending` is used away from the store's actor, and that is locked.
@usableFromInline
package final class Work: @unchecked Sendable {
  /// An instance that the step's action reached, and the action as that instance saw it.
  struct Visit {
    let node: Node
    let action: any Sendable
    var showsSpinner: Bool = false
  }

  let engine: Engine
  @exclusivity(unchecked) var ending: Ending = .pending([])
  @exclusivity(unchecked) var step: Int = 0
  @exclusivity(unchecked) private(set) var visits: [Visit] = []

  /// Some of it was cancelled, so its action is neither completed nor failed.
  @exclusivity(unchecked) var wasCancelled: Bool = false

  /// All of it was cancelled from outside, so nothing more of it may start.
  private(set) var isAborted: Bool = false

  private var error: (any Error)?
  @exclusivity(unchecked) private var holds: Int = 0
  @exclusivity(unchecked) private var runs: Roster<Run> = Roster()
  private var children: Roster<Work> = Roster()
  private var parent: Work?
  private var ticket: Roster<Work>.Ticket = 0

  /// Lazy, so that work with no parent can be made on any thread.
  private lazy var serial: Int = engine.nextSerial()

  /// Nobody asks after this step's own outcome, so what it causes reports straight to its parent. An endless chain of
  /// actions, such as polling, then takes no more memory as it goes.
  private var isTransparent: Bool = false

  init(engine: Engine, parent: Work?) {
    self.engine = engine
    self.parent = parent
    ticket = parent?.children.append(self) ?? 0
    parent?.hold()
  }

  convenience init(engine: Engine, cause: Work?) {
    self.init(engine: engine, parent: cause?.isTransparent == true ? cause?.parent : cause)
  }

  func visit(_ node: Node, action: any Sendable) {
    guard node.lastVisitor != serial else { return }
    node.lastVisitor = serial
    visits.append(Visit(node: node, action: action))
  }

  /// Turns on the spinners that the step's action asks for.
  func begin(takesTime: Bool) {
    for index in visits.indices where takesTime {
      let visit: Visit = visits[index]
      guard !visit.node.isEnded, visit.node.feature.showsSpinner(for: visit.action) else { continue }
      visits[index].showsSpinner = true
      visit.node.countLoading(1)
    }
    isTransparent =
      parent != nil && !visits.contains { $0.showsSpinner || $0.node.activity?.awaitsCompletions == true }
  }

  func hold() {
    holds += 1
  }

  func release() {
    holds -= 1
    if holds == 0 { engine.settled.append(self) }
  }

  func add(_ run: Run) -> Roster<Run>.Ticket {
    hold()
    return runs.append(run)
  }

  func remove(run ticket: Roster<Run>.Ticket) {
    runs.remove(ticket)
    release()
  }

  /// Reports an uncaught error to every instance that the action reached, and to `node` and its ancestors.
  func fail(with error: any Error, at node: Node) {
    self.error = self.error ?? error
    for visit in visits { visit.node.tell(.failed(error, action: visit.action)) }
    for node in sequence(first: node, next: \.parent) where !visits.contains(where: { $0.node === node }) {
      node.tell(.failed(error, action: nil))
    }
  }

  /// Cancels all that is still at work, however far down.
  func abort() {
    var pending: [Work] = [self]
    while let work = pending.popLast() {
      guard work.holds > 0 else { continue }
      work.isAborted = true
      work.wasCancelled = true
      for run in work.runs { run.cancel() }
      pending += work.children.reversed()
    }
  }

  /// Turns off its spinners, once nothing holds it.
  func stopSpinners() {
    for visit in visits where visit.showsSpinner { visit.node.countLoading(-1) }
  }

  /// Reports the outcome, and hands it on to the work that caused this.
  func conclude() {
    let visits: [Visit] = self.visits.takeAll()
    if error == nil, !wasCancelled {
      for visit in visits { visit.node.tell(.completed(action: visit.action)) }
    }
    resolve(error: error)
    guard let parent = parent.take() else { return }
    parent.error = parent.error ?? error
    parent.wasCancelled = parent.wasCancelled || wasCancelled
    parent.children.remove(ticket)
    parent.release()
  }
}
