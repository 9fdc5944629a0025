import RunnelNavigation

/// Makes random routes and random changes to them. Every new screen has a new name.
struct RouteChanger {
  let random: RandomSource
  private var made = 0

  init(random: RandomSource) { self.random = random }

  mutating func makeState(depth: Int) -> Flow.State {
    made += 1
    var state = Flow.State("s\(made)")
    state.refusesToLeave = random.oneIn(12)
    state.kind =
      depth == 0 ? .page : random.pick([.stack, .stack, .tabs] + (made > 1 ? [.page, .page] : []))
    if state.kind == .stack { state.path = RouteStack(makeStates(depth: depth - 1)) }
    if state.kind == .tabs {
      for tag in 0..<2 { state.tabs.set(makeState(depth: depth - 1), for: tag) }
      state.tabs.select(random.pick([0, 1]))
    }
    if depth > 0, random.oneIn(5) { state.sheet.present(makeState(depth: depth - 1)) }
    return state
  }

  /// Changes the route of the state, anywhere in `state`, that has this name.
  mutating func change(_ name: String, in state: inout Flow.State) {
    guard state.name != name else { return change(&state) }
    for id in state.path.entries.ids { change(name, in: &state.path[id: id]!) }
    for tag in state.tabs.tags { change(name, in: &state.tabs[tag]!) }
    if state.sheet.screen != nil { change(name, in: &state.sheet.screen!) }
  }

  private mutating func change(_ state: inout Flow.State) {
    switch (state.kind, random.value(in: 0...10)) {
    case (.stack, 0...2): state.path.push(makeState(depth: 1))
    case (.stack, 3): state.path.pop()
    case (.stack, 4): state.path.replaceTop(with: makeState(depth: 1))
    case (.stack, 5): state.path.set(makeStates(depth: 0)) { _, _ in random.oneIn(2) }
    case (.stack, 6): state.path = RouteStack(makeStates(depth: 0))
    case (.stack, 7): state.path.remove(ids: state.path.entries.ids.filter { _ in random.oneIn(2) })
    case (.tabs, 0...4): state.tabs.select(random.pick(state.tabs.tags))
    case (.tabs, 5): state.tabs.set(makeState(depth: 1), for: random.value(in: 0...2))
    case (.tabs, 6) where state.tabs.tags.count > 1: state.tabs.remove(random.pick(state.tabs.tags))
    case (.tabs, 7): state.tabs = RouteTabs([0: makeState(depth: 0), 1: makeState(depth: 0)], selection: 1)
    case (_, 8): state.sheet = RouteSlot(makeState(depth: 0))
    case _ where state.sheet.screen != nil && random.oneIn(2): state.sheet.dismiss()
    default: state.sheet.present(makeState(depth: 1))
    }
  }

  private mutating func makeStates(depth: Int) -> [Flow.State] {
    (0..<random.value(in: 0...2)).map { _ in makeState(depth: depth) }
  }
}

extension RandomSource {
  func oneIn(_ count: Int) -> Bool { value(in: 1...count) == 1 }
  func pick<Element>(_ elements: [Element]) -> Element { elements[value(in: 0...elements.count - 1)] }
}
