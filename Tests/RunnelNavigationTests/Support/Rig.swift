import RunnelNavigation
import RunnelTesting

/// A store, a fake window and the navigator between them.
@MainActor final class Rig {
  let simulation = Simulation()
  let census = Census()
  let store: Store<Flow>
  let window: FakeToolkit<FlowScreen>
  var navigator: Navigator<FakeToolkit<FlowScreen>>?
  var stalls = 0
  private let log = Locked<[(verb: String, names: [String])]>([])

  init(
    _ state: Flow.State, _ behavior: FakeToolkitBehavior = .init(),
    onStart: @escaping (FlowCoordinator) -> Void = { _ in }
  ) {
    let listener = Middleware<Flow> { [log] state, action, next in
      if let report = state.report(in: action) { log.withLock { $0.append(report) } }
      return next(&state, action)
    }
    store = simulation.makeStore(Flow(), state: state, middleware: [listener])
    window = FakeToolkit(behavior: behavior, name: { $0.name })
    census.onStart = onStart
    navigator = Navigator(
      toolkit: window, store: store, root: .coordinator(FlowCoordinator(store, census: census)))
    navigator?.onStall = { [unowned self] _ in stalls += 1 }
  }

  /// A rig that is at rest, with nothing in its record, and behaves so from now on.
  static func showing(_ state: Flow.State, _ behavior: FakeToolkitBehavior = .init()) -> Rig {
    let rig = Rig(state)
    rig.window.takeTransitions()
    rig.window.behavior = behavior
    return rig
  }

  /// The removals and selections that the store has been sent.
  var reports: [String] { log.withLock { $0.map { "\($0.verb) \($0.names.joined(separator: ", "))" } } }
  var reportsByScreen: [String] {
    log.withLock { $0.flatMap { report in report.names.map { "\(report.verb) \($0)" } } }
  }
  var route: [String] { store.state.all.map(\.name) }

  /// Changes the route in one action.
  func edit(_ change: (inout Flow.State) -> Void) {
    var state = store.state
    change(&state)
    store.send(.become(state))
  }

  func waitOutStall() async { await simulation.advance(by: .seconds(3)) }
}
