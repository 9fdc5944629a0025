/// Something that waits in the engine's queue for the step under way to finish.
struct Request {
  enum Kind {
    /// An action of the node's feature.
    case action(any Sendable)

    /// A step with no action.
    case change(Step.Kind)

    /// The engine's own business. It is no step, and is never dropped.
    case chore(() -> Void)
  }

  let kind: Kind
  var node: Node?

  /// For a request from an effect: the node's epoch then. A sender's request only needs the node to be live.
  var epoch: Node.Epoch?

  var cause: Step.Cause = .sender

  /// The work that stays unfinished until this is done. For a sender's request, it is the step's own.
  var work: Work?

  /// How many requests led to this one within the present turn.
  var depth: Int = 0

  var isVoid: Bool {
    guard let node else { return false }
    return node.isEnded || (epoch ?? node.epoch) != node.epoch || work?.isAborted == true
  }
}

/// Tells a long chain of follow-up actions from an endless one.
struct Chain {
  static let depthLimit: Int = 100_000

  /// A chain that branches grows too wide long before it grows too deep. Wide and shallow is ordinary, though:
  /// each of a million rows may start by sending an action.
  private static let shallowDepth: Int = 3
  private static let deepRequestLimit: Int = 1_000_000

  /// The depth of the request that is being carried out.
  var depth: Int = 0
  private var deepRequestCount: Int = 0

  /// The chain was cut, and the rest of it is being dropped.
  var isCut: Bool = false

  mutating func nextDepth() -> Int {
    if depth >= Self.shallowDepth { deepRequestCount += 1 }
    return depth + 1
  }

  var isRunaway: Bool { depth > Self.depthLimit || deepRequestCount > Self.deepRequestLimit }
}
