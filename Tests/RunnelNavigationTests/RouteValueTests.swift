import Foundation
import RunnelNavigation
import RunnelTesting
import Testing

private struct Page: Reducer {
  struct State: Equatable, Codable { var name = "", notes: [String] = [] }
  enum Action: Equatable, Codable { case load, loaded, save, closeLater }
  typealias Signal = String

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .load:
      return .run { context in
        try? await context.sleep(for: .seconds(1))
        await context.send(.loaded)
      }
    case .loaded: state.notes.append("loaded")
    case .save: return .merge(.signal(state.name), .close)
    case .closeLater:
      return .run { context in
        try? await context.sleep(for: .seconds(1))
        await context.close()
      }
    }
    return .none
  }
}

private struct Book: Reducer {
  struct State: Equatable, Codable {
    var path = RouteStack<Page.State>()
    var sheet = RouteSlot<Page.State>()
    var tabs = RouteTabs<String, Page.State>(["a": .init(), "b": .init()], selection: "b")
    var saved: [String] = []
  }

  enum Action: Equatable, Codable {
    case path(StackAction<Page>)
    case sheet(SlotAction<Page>)
    case tabs(TabsAction<String, Page>)
    case saved(String)
    case assignFresh
  }

  static var path: ChildStack<Self, Page> {
    ChildStack(Page(), state: \.path, action: Action.path).mapSignals { id, name in
      .send(.saved("\(name) at \(id)"))
    }
  }
  static var sheet: ChildSlot<Self, Page> { ChildSlot(Page(), state: \.sheet, action: Action.sheet) }
  static var tabs: ChildTabs<Self, String, Page> { ChildTabs(Page(), state: \.tabs, action: Action.tabs) }
  static var children: [any ChildLink<Self>] { [path, sheet, tabs] }

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .path(let action): return Self.path.reduce(&state, action)
    case .sheet(let action): return Self.sheet.reduce(&state, action)
    case .tabs(let action): return Self.tabs.reduce(&state, action)
    case .saved(let name): state.saved.append(name)
    case .assignFresh: state = .open
    }
    return .none
  }
}

extension Book.State {
  fileprivate static var open: Self { Self(path: RouteStack([.init()]), sheet: RouteSlot(.init())) }
}

@MainActor struct RouteValueTests {
  @Test func `a stack's mutations keep counting, and pushing the same screen twice gives two entries`() {
    var stack = RouteStack(["a", "a", "b"])
    let second = stack.entries[1].id
    stack.pop(to: second)
    stack.replaceTop(with: "c")
    stack.pop(to: second)
    stack.push("d")
    #expect(stack.screens == ["a", "c", "d"] && Array(stack.entries.ids) == [0, 3, 4])
    stack.set(["a", "x", "d"], keepingWhere: ==)
    #expect(Array(stack.entries.ids) == [0, 5, 6])
    stack.remove(ids: [5, 99])
    stack.set(stack.screens)
    #expect(stack.screens == ["a", "d"] && Array(stack.entries.ids) == [7, 8])
    stack.popToRoot()
    stack.pop()
    #expect(stack.top == nil && stack.push("e") == 9)
  }

  @Test func `a late dismissal spares the screen that replaced its own`() {
    var slot = RouteSlot<String>()
    let first = slot.present("a")
    let second = slot.present("b")
    slot.remove(id: first)
    #expect(slot.screen == "b")
    slot.remove(id: second)
    #expect(slot.screen == nil)
  }

  @Test func `the selection is always a tab that is there`() {
    var tabs = RouteTabs(["a": 1, "b": 2], selection: "missing")
    #expect(tabs.selection == "a")
    tabs.select("b")
    tabs.select("missing")
    #expect(tabs.selection == "b" && tabs.selected == 2)
    tabs.remove("b")
    #expect(tabs.selection == "a" && tabs.tags == ["a"])
  }

  @Test func `routes and their actions come back from JSON, and go on counting`() throws {
    var state = Book.State.open
    state.path.replaceTop(with: .init(name: "second"))
    var decoded = try JSONDecoder().decode(Book.State.self, from: JSONEncoder().encode(state))
    #expect(decoded == state && decoded.path.push(.init()) == 2)
    let actions: [Book.Action] = [.path(.remove([1])), .sheet(.screen(0, .load)), .tabs(.select("a"))]
    #expect(try JSONDecoder().decode([Book.Action].self, from: JSONEncoder().encode(actions)) == actions)
  }

  @Test func `a stored counter that lags does not overwrite an entry`() throws {
    var stack = try JSONDecoder().decode(
      RouteStack<Int>.self, from: Data(#"{"entries":[{"id":0,"screen":7}],"counter":0}"#.utf8))
    stack.push(8)
    #expect(stack.screens == [7, 8])
  }

  @Test func `popping a screen ends its effects, and a screen hands over a result and closes`() async {
    let store = TestStore(Book(), state: .init(path: RouteStack([.init(name: "a"), .init()])))
    await store.send(.path(.screen(1, .load)))
    await store.send(.path(.pop)) { $0.path.pop() }
    await store.send(.path(.screen(0, .save)))
    await store.receive(.saved("a at 0")) { $0.saved = ["a at 0"] }
    await store.receive(.path(.remove([0]))) { $0.path.pop() }
  }

  @Test func `a screen that is tested alone can be seen to ask to close`() async {
    let store = TestStore(Page(), state: .init(name: "a"))
    await store.send(.save)
    await store.receiveSignal("a")
    await store.receiveClose()
  }

  @Test func `no old result or dismissal reaches a freshly assigned route`() async throws {
    let simulation = Simulation()
    let store = simulation.makeStore(Book(), state: .open)
    let (pathID, sheetID) = (store.ids(Book.path)[0], try #require(store.sheet.entry?.id))
    let scope = { [store.scope(Book.path, id: 0), store.scope(Book.sheet), store.scope(Book.tabs, id: "a")] }
    let old = scope()
    for screen in old {
      screen?.send(.load)
      screen?.send(.closeLater)
    }
    store.send(.assignFresh)
    for action in [
      Book.Action.path(.remove([pathID])), .sheet(.remove(sheetID)), .path(.screen(pathID, .loaded)),
    ] {
      store.send(action)
    }
    await simulation.advance(by: .seconds(1))
    #expect(store.state == .open)
    #expect(zip(old, scope()).allSatisfy { $0 != nil && $1 != nil && $0 !== $1 })
    #expect(store.scope(Book.path, id: pathID) == nil)
    for screen in scope() { screen?.send(.closeLater) }
    await simulation.advance(by: .seconds(1))
    #expect(store.state == .init())
  }

  @Test func `a prompt closes and signals its answer`() async {
    let store = TestStore(
      Prompt<Int>(), state: .init("Sure?", buttons: [.cancel("No"), .destructive("Yes", 1)]))
    await store.send(.chose(1))
    await store.receiveClose()
    await store.receiveSignal(1)
  }
}
