/// A feature instance: one place in the state tree, with its children, effects and listeners.
///
/// A node holds no state of its own, and reaches it through its parent. It and its parent hold each other until it
/// ends. Unchecked because it is used only where its store runs; other threads merely pass it back there.
@usableFromInline
package final class Node: @unchecked Sendable {
  typealias Epoch = UInt32

  package let engine: Engine
  let feature: any ErasedFeature
  let parent: Node?

  /// The link from the parent. The root has none.
  let wiring: Wiring?

  /// The row's id, under a link to rows.
  let key: AnyID?

  /// What tells this instance from others in the same place.
  let identity: AnyID?

  /// The order of creation, wherever order must not depend on hashing.
  let serial: Int

  /// One for each of the feature's links, in their order.
  @exclusivity(unchecked) var branches: [any Branch] = []

  @exclusivity(unchecked) var watches: [Watch] = []
  @exclusivity(unchecked) var fields: TrackedFields?

  /// How many watches, fields and kept states there are here and beneath. Steps skip a subtree with none.
  @exclusivity(unchecked) var watcherCount: Int = 0

  /// The instance's last state, kept while a scoped store could outlive the instance.
  @exclusivity(unchecked) var lastState: Cell?

  @exclusivity(unchecked) var runs: RunTable?
  var signals: Signals?
  var activity: ActivityHub?

  /// The serial of the last work whose action reached this instance.
  @exclusivity(unchecked) var lastVisitor: Int = 0

  /// The one store for this instance, for as long as the app holds it.
  weak var store: AnyObject?

  /// After the end: the children that have a store, so that a closing screen still scopes the same objects.
  var formerChildren: [FormerChild] = []

  // The rest are small and stand together so that they share two words: there can be a node for each of a million rows.

  /// Counts the times that it ended or restarted. What was set going in an earlier epoch is void.
  @exclusivity(unchecked) var epoch: Epoch = 0

  /// Parts of effects that are yet to be carried out here. They keep a row's node.
  @exclusivity(unchecked) var pins: Int32 = 0

  /// Whether nothing beneath can appear, end or need an input, so that steps need not look.
  @exclusivity(unchecked) var isFixed: Bool = false
  @exclusivity(unchecked) package var isEnded: Bool = false
  var isStarted: Bool = false
  var needsTidying: Bool = false
  var hasSilencedSubscribers: Bool = false

  init(
    engine: Engine, feature: any ErasedFeature, parent: Node?, wiring: Wiring?, key: AnyID?, identity: AnyID?
  ) {
    self.engine = engine
    self.feature = feature
    self.parent = parent
    self.wiring = wiring
    self.key = key
    self.identity = identity
    serial = engine.nextSerial()
  }

  /// A live instance beneath this one. Its own children are found by the next reconciling.
  func makeChild(_ wiring: Wiring, key: AnyID? = nil, identity: AnyID?) -> Node {
    let child: Node = Node(
      engine: engine, feature: wiring.feature, parent: self, wiring: wiring, key: key, identity: identity)
    child.makeBranches()
    return child
  }

  /// A stand-in for an instance that has already ended. Only the signals that its link maps get anywhere.
  func makeEndedChild(_ wiring: Wiring, key: AnyID?) -> Node {
    let child: Node = Node(
      engine: engine, feature: wiring.feature, parent: self, wiring: wiring, key: key, identity: nil)
    child.isEnded = true
    return child
  }

  func makeSignals() -> Signals {
    let signals: Signals = self.signals ?? Signals()
    self.signals = signals
    return signals
  }

  func makeRuns() -> RunTable {
    let runs: RunTable = self.runs ?? RunTable()
    self.runs = runs
    return runs
  }

  func makeActivity() -> ActivityHub {
    let activity: ActivityHub = self.activity ?? ActivityHub()
    self.activity = activity
    return activity
  }

  /// The store's surroundings, with the dependencies that links override on the way here.
  var surroundings: SendContext {
    guard let parent, let wiring else { return engine.surroundings }
    var surroundings: SendContext = parent.surroundings
    for override in wiring.options.overrides { override(&surroundings.dependencies) }
    return surroundings
  }

  package var featureName: String { feature.name }

  /// The features from the root's child down to this one, for messages: `Home/Team[7]`. Empty for the root.
  package var path: String {
    guard let parent else { return "" }
    let step: String = feature.name + (key.map { "[\($0.base)]" } ?? "")
    return parent.parent == nil ? step : "\(parent.path)/\(step)"
  }
}
