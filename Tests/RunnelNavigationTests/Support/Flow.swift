import RunnelNavigation

/// A feature that nests without limit: a page, a stack or tabs, any of which can present another.
struct Flow: Reducer {
  enum Kind: Codable { case page, stack, tabs }

  struct State: Codable {
    var name: String
    var kind = Kind.page
    var refusesToLeave = false
    var count = 0
    var path = RouteStack<State>()
    var tabs = RouteTabs<Int, State>([:], selection: 0)
    private var box = [RouteSlot<State>()]

    var sheet: RouteSlot<State> {
      get { box[0] }
      set { box[0] = newValue }
    }

    init(_ name: String) { self.name = name }
  }

  indirect enum Action {
    case path(StackAction<Flow>)
    case sheet(SlotAction<Flow>)
    case tabs(TabsAction<Int, Flow>)
    case become(State)
    case count, countLater, close
  }

  static var path: ChildStack<Self, Flow> { ChildStack(Flow(), state: \.path, action: Action.path) }
  static var sheet: ChildSlot<Self, Flow> { ChildSlot(Flow(), state: \.sheet, action: Action.sheet) }
  static var tabs: ChildTabs<Self, Int, Flow> { ChildTabs(Flow(), state: \.tabs, action: Action.tabs) }
  static var children: [any ChildLink<Self>] { [path, sheet, tabs] }

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .path(.remove(let ids)):
      state.path.remove(ids: ids.filter { state.path[id: $0]?.refusesToLeave != true })
    case .sheet(.remove) where state.sheet.screen?.refusesToLeave == true: break
    case .path(let action): return Self.path.reduce(&state, action)
    case .sheet(let action): return Self.sheet.reduce(&state, action)
    case .tabs(let action): return Self.tabs.reduce(&state, action)
    case .become(let new): state = new
    case .count: state.count += 1
    case .close: return .close
    case .countLater:
      return .run { context in
        try? await context.sleep(for: .seconds(1))
        await context.send(.count)
      }
    }
    return .none
  }
}

extension Flow.State: ExpressibleByStringLiteral {
  init(stringLiteral name: String) { self.init(name) }

  static func stack(_ name: String, _ screens: Self...) -> Self {
    var state = Self(name)
    (state.kind, state.path) = (.stack, RouteStack(screens))
    return state
  }

  static func tabs(_ name: String, _ screens: Self...) -> Self {
    var state = Self(name)
    state.kind = .tabs
    for (tag, screen) in screens.enumerated() { state.tabs.set(screen, for: tag) }
    return state
  }

  static func stubborn(_ name: String) -> Self {
    var state = Self(name)
    state.refusesToLeave = true
    return state
  }

  func presenting(_ screen: Self) -> Self {
    var state = self
    state.sheet.present(screen)
    return state
  }

  /// This state and all that are inside it.
  var all: [Self] {
    [self]
      + (path.screens + tabs.tags.compactMap { tabs[$0] } + [sheet.screen].compactMap { $0 }).flatMap(\.all)
  }

  /// What an action says that the user did.
  func report(in action: Flow.Action) -> (verb: String, names: [String])? {
    switch action {
    case .path(.screen(let id, let action)): path[id: id]?.report(in: action)
    case .sheet(.screen(_, let action)): sheet.screen?.report(in: action)
    case .tabs(.screen(let tag, let action)): tabs[tag]?.report(in: action)
    case .path(.remove(let ids)): ("remove", ids.map { path[id: $0]?.name ?? "nothing" })
    case .sheet(.remove): ("remove", [sheet.screen?.name ?? "nothing"])
    case .tabs(.select(let tag)): ("select", [tabs[tag]?.name ?? "nothing"])
    default: nil
    }
  }
}
