/// An effect whose parts have been tied to their instances.
///
/// The whole effect is tied in the step that returns it, later parts of a sequence too, so that those can be
/// cancelled before they start and never reach an instance that came afterwards.
enum Plan {
  /// An instance as it was when the plan was made.
  struct Target {
    let node: Node
    let epoch: Node.Epoch

    init(_ node: Node) {
      self.node = node
      epoch = node.epoch
      node.pins += 1
    }

    /// The node, unless it has ended or restarted since. Call it exactly once.
    func claim() -> Node? {
      node.unpin()
      return node.epoch == epoch ? node : nil
    }
  }

  case send(Target, @Sendable (SendContext) -> any Sendable)
  case signal(Target, any Sendable)
  case cancel(Target, AnyID, serial: Int)
  case run(Run)
  case merge([Plan])
  case sequence([Plan])

  static var nothing: Plan { .merge([]) }

  /// Whether anything is left to do once the plan has been set going.
  var takesTime: Bool {
    switch self {
    case .send, .run: true
    case .signal, .cancel: false
    case .merge(let parts), .sequence(let parts): parts.contains(where: \.takesTime)
    }
  }

  /// Gives up a plan that will never be carried out.
  func abandon() {
    switch self {
    case .send(let target, _), .signal(let target, _), .cancel(let target, _, _): _ = target.claim()
    case .run(let run): run.skip()
    case .merge(let parts), .sequence(let parts): for part in parts { part.abandon() }
    }
  }
}
