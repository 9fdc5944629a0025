/// An instance with its feature's types: all that `Store`, `ActorStore` and the test store have in common.
///
/// Use it only on the store's actor, but for the methods that say otherwise.
@usableFromInline
package struct Handle<Feature: Reducer>: Sendable {
  @usableFromInline package let node: Node
  @usableFromInline package let engine: Engine

  /// `node` must be an instance of `Feature`.
  @usableFromInline package init(node: Node) {
    self.node = node
    engine = node.engine
  }

  @usableFromInline init(engine: Engine) {
    // A new engine always has its root.
    self.init(node: engine.root!)
  }

  /// The root of a new engine, which has yet to be booted. Inlinable, so that the reducer is specialised.
  @inlinable package init(
    _ feature: Feature,
    state: Feature.State,
    middleware: [Middleware<Feature>] = [],
    configuration: Engine.Configuration
  ) {
    let reduce: Engine.Reduce
    if middleware.isEmpty {
      reduce = { state, action in
        feature.reduce(&state.as(Feature.State.self).pointee, action.as(Feature.Action.self).pointee)
          .operation
      }
    } else {
      reduce = { state, action in
        Middleware.run(
          middleware[...], &state.as(Feature.State.self).pointee, action.as(Feature.Action.self).pointee,
          then: feature.reduce
        ).operation
      }
    }
    self.init(engine: Engine(feature, state: state, configuration: configuration, reduce: reduce))
  }

  @inlinable package func send(_ action: Feature.Action) -> Receipt {
    Receipt(work: withUnsafePointer(to: action) { engine.send($0, at: node) })
  }

  /// Queues an action. Safe on any thread.
  package func post(_ action: Feature.Action) -> Receipt {
    Receipt(work: engine.post(action: action, at: node))
  }

  package func run(_ effect: Effect<Feature>) -> Receipt {
    Receipt(work: effect.operation.map { engine.run($0, at: node) })
  }

  package var state: Feature.State {
    node.state(as: Feature.State.self)
  }

  /// The real state, even while time travel shows a past one.
  package var presentState: Feature.State {
    var present: Feature.State?
    engine.readPresent { node.read(in: $0) { present = $0.as(Feature.State.self).pointee } }
    return present ?? state
  }

  package var activity: StoreActivity<Feature> { StoreActivity(node: node) }

  package func subscribe(_ subscriber: Subscriber) -> StoreSubscription {
    let subscription: StoreSubscription = StoreSubscription(subscriber, at: node)
    node.add(subscriber)
    return subscription
  }

  /// `reader` is made in inlinable code, so that it is specialised for `Value`.
  @usableFromInline
  func subscribe<Value>(_ path: KeyPath<Feature.State, Value>, reader: @escaping Reader) -> StoreSubscription
  {
    subscribe(Watch(Selection(path), reader: reader))
  }

  package func rehydrate(_ state: Feature.State) {
    engine.replace(at: node, restarting: true) { $0.as(Feature.State.self).pointee = state }
  }

  package func reset() {
    var first: Feature.State?
    node.read(in: engine.firstState.address) { first = $0.as(Feature.State.self).pointee }
    if let first { rehydrate(first) } else { engine.report(.noFirstState(feature: node.feature.name)) }
  }

  /// The store for a child: the one that the app already holds, or else a new one.
  package func scope<Link: ChildLink, Scoped: AnyObject>(
    _ link: Link,
    key: AnyID? = nil,
    tracks: Bool,
    make: (Handle<Link.Feature>) -> Scoped
  ) -> Scoped? {
    guard let child = node.scope(link, key: key, tracks: tracks) else { return nil }
    if let store = child.store as? Scoped { return store }
    child.keepLastState()
    let store: Scoped = make(Handle<Link.Feature>(node: child))
    child.store = store
    return store
  }

  package func value<Value>(at path: KeyPath<Feature.State, Value>) -> Value {
    node.value { (state: UnsafePointer<Feature.State>) in state.pointee[keyPath: path] }
  }

  /// Ends everything, for a root; for a scoped store, only lets go of what was kept for it. Safe on any thread.
  func storeWasReleased() {
    if node.parent == nil { return engine.close() }
    engine.post { [weak node] in if node?.isEnded == false { node?.setNeedsTidying() } }
  }
}
