import RunnelUIKit

/// A page, a stack or tabs, any of which can present another, or ask a question.
struct Flow: Reducer {
  enum Kind { case page, stack, tabs }

  struct State: ExpressibleByStringLiteral {
    var name: String
    var kind = Kind.page
    var refusesToLeave = false
    var answers: [String] = []
    var path = RouteStack<State>()
    var tabs = RouteTabs<Int, State>([:], selection: 0)
    var alert = RouteSlot<Prompt<String>.State>()
    private var box = [RouteSlot<State>()]

    var sheet: RouteSlot<State> {
      get { box[0] }
      set { box[0] = newValue }
    }

    init(stringLiteral name: String) { self.name = name }

    static func stack(_ root: Self, _ screens: Self...) -> Self {
      var state = root
      (state.kind, state.path) = (.stack, RouteStack(screens))
      return state
    }

    static func tabs(_ screens: Self...) -> Self {
      var state: Self = "tabs"
      state.kind = .tabs
      for (tag, screen) in screens.enumerated() { state.tabs.set(screen, for: tag) }
      return state
    }

    func presenting(_ screen: Self) -> Self {
      var state = self
      state.sheet.present(screen)
      return state
    }

    /// What the window should show, as the simulator draws it.
    var picture: String { ([body] + modals).joined(separator: " + ") }

    private var body: String {
      switch kind {
      case .page: name
      case .stack: "[\(([name] + path.screens.map(\.body)).joined(separator: ", "))]"
      case .tabs:
        "tabs(\(tabs.tags.map { ($0 == tabs.selection ? "*" : "") + tabs[$0]!.body }.joined(separator: ", ")))"
      }
    }

    private var modals: [String] { [sheet.screen?.picture, alert.screen?.title].compactMap { $0 } }
  }

  indirect enum Action {
    case path(StackAction<Flow>)
    case sheet(SlotAction<Flow>)
    case tabs(TabsAction<Int, Flow>)
    case alert(SlotAction<Prompt<String>>)
    case answered(String)
    case become(State)
  }

  static var path: ChildStack<Self, Flow> { ChildStack(Flow(), state: \.path, action: Action.path) }
  static var sheet: ChildSlot<Self, Flow> { ChildSlot(Flow(), state: \.sheet, action: Action.sheet) }
  static var tabs: ChildTabs<Self, Int, Flow> { ChildTabs(Flow(), state: \.tabs, action: Action.tabs) }
  static var alert: ChildSlot<Self, Prompt<String>> {
    ChildSlot(Prompt(), state: \.alert, action: Action.alert).mapSignals { .send(.answered($0)) }
  }
  static var children: [any ChildLink<Self>] { [path, sheet, tabs, alert] }

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .path(.remove(let ids)):
      state.path.remove(ids: ids.filter { state.path[id: $0]?.refusesToLeave != true })
    case .path(let action): return Self.path.reduce(&state, action)
    case .sheet(let action): return Self.sheet.reduce(&state, action)
    case .tabs(let action): return Self.tabs.reduce(&state, action)
    case .alert(let action): return Self.alert.reduce(&state, action)
    case .answered(let answer): state.answers.append(answer)
    case .become(let new): state = new
    }
    return .none
  }
}
