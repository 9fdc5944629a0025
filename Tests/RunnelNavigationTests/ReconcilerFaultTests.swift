import RunnelNavigation
import RunnelTesting
import Testing

/// A root that can be swapped, under a sheet that belongs to neither root.
private struct Shell: Reducer {
  struct State { var root: Flow.State? = "first", sheet = RouteSlot<Flow.State>() }
  enum Action {
    case root(Flow.Action)
    case sheet(SlotAction<Flow>)
  }

  static var root: OptionalChild<Self, Flow> {
    OptionalChild(Flow(), state: \.root, id: \.name, action: Action.root)
  }
  static var sheet: ChildSlot<Self, Flow> { ChildSlot(Flow(), state: \.sheet, action: Action.sheet) }
  static var children: [any ChildLink<Self>] { [root, sheet] }

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .root(let action): Self.root.reduce(&state, action)
    case .sheet(let action): Self.sheet.reduce(&state, action)
    }
  }
}

@MainActor struct ReconcilerFaultTests {
  @Test func `a sheet that outlasts its root is taken down for the swap, and put up again`() {
    let simulation = Simulation()
    let store = simulation.makeStore(Shell(), state: .init())
    let window = FakeToolkit<FlowScreen>(name: { $0.name })
    let page: @MainActor (Store<Flow>) -> RouteLayout<FlowScreen> = { .screen(FlowScreen($0.name)) }
    let navigator = Navigator(
      toolkit: window, store: store,
      root: .child(store, Shell.root, page).presenting(store, Shell.sheet, as: .sheet, page))
    store.send(.sheet(.present("S")))
    window.takeTransitions()
    store.send(.root(.become("second")))
    #expect(window.transitions == ["dismiss S", "set root second", "present S as sheet"])
    #expect(window.picture == "second + sheet S")
    withExtendedLifetime((navigator, simulation)) {}
  }

  @Test func `a transition that never ends is reported once`() async {
    let rig = Rig.showing(.stack("root"), .init(pace: .holdsAll))
    rig.store.send(.path(.push("A")))
    for _ in 0..<3 { await rig.waitOutStall() }
    #expect(rig.stalls == 1)
  }

  @Test func `each of several transitions in a row has the whole stall limit`() async {
    let rig = Rig.showing(.stack("root"), .init(pace: .holdsAll))
    rig.store.send(.path(.push("A")))
    rig.store.send(.sheet(.present("B")))
    await rig.simulation.advance(by: .seconds(2))
    rig.window.finishTransition()
    await rig.simulation.advance(by: .seconds(2))
    #expect(rig.stalls == 0)
    await rig.simulation.advance(by: .seconds(1))
    #expect(rig.stalls == 1)
  }
}
