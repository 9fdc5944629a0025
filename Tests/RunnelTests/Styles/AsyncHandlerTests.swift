import Runnel
import RunnelTesting
import Testing

private struct Account: AsyncHandler {
  struct State: Equatable { var name = "", age = 0, text = "" }
  enum Action {
    case loadName(after: Int)
    case loadAge(after: Int)
    case typed(String)
    case save
  }
  typealias Signal = String

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .typed(let text):
      state.text = text
      return .none
    case .loadName: return .run(id: "name") { try await handle(action, $0) }
    case .loadAge, .save: return .run { try await handle(action, $0) }
    }
  }

  func handle(_ action: Action, _ context: EffectContext<Self>) async throws {
    switch action {
    case .loadName(let seconds):
      try? await context.sleep(for: .seconds(seconds))
      await context.update { $0.name += "Ann \(seconds)" }
    case .loadAge(let seconds):
      try await context.sleep(for: .seconds(seconds))
      await context.update { $0.age = 30 }
    case .save:
      await context.signal("saving")
      await context.send(.typed(""))
      throw Oops()
    case .typed: break
    }
  }
}

private struct Settings: Reducer {
  enum State {
    case closed
    case open(Account.State)
    var account: Account.State? { if case .open(let account) = self { account } else { nil } }
  }
  enum Action {
    case account(Account.Action)
    case set(State)
  }
  static var account: CaseChild<Self, Account> {
    CaseChild(Account(), state: \.account, embed: State.open, action: Action.account)
  }
  static var children: [any ChildLink<Self>] { [account] }
  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .account(let action): return Self.account.reduce(&state, action)
    case .set(let new): state = new
    }
    return .none
  }
}

@MainActor struct AsyncHandlerTests {
  @Test func `two handlers overlap, and both changes and the typing between them are kept`() async {
    let store = TestStore(Account(), state: .init())
    await store.send(.loadName(after: 2))
    await store.send(.loadAge(after: 1))
    await store.send(.typed("a")) { $0.text = "a" }
    await store.advance(by: .seconds(2))
    await store.receiveUpdate { $0.age = 30 }
    await store.receiveUpdate { $0.name = "Ann 2" }
    #expect(store.state == .init(name: "Ann 2", age: 30, text: "a"))
  }

  @Test func `a handler that its policy cancelled updates nothing`() async {
    let store = TestStore(Account(), state: .init())
    await store.send(.loadName(after: 1))
    await store.send(.loadName(after: 2))
    await store.advance(by: .seconds(2))
    await store.receiveUpdate { $0.name = "Ann 2" }
  }

  @Test func `a handler signals, sends and throws`() async {
    let store = TestStore(Account(), state: .init(text: "draft"))
    await store.send(.save)
    await store.receiveSignal("saving")
    await store.receive(.typed("")) { $0.text = "" }
    await store.receiveFailure(Oops())
  }

  @Test func `without a reducer of its own, each action starts a handler`() async throws {
    struct Adder: AsyncHandler {
      typealias State = Int
      func handle(_ action: Int, _ context: EffectContext<Self>) async {
        await context.update { $0 += action }
      }
    }
    let store = ActorStore(Adder(), state: 0)
    for receipt in (1...100).map(store.post) { try await receipt.finish() }
    #expect(await store.state == 5_050)
  }

  @Test func `a child's update is written back through the links, and never reaches its successor`()
    async throws
  {
    let simulation = Simulation()
    let store = simulation.makeStore(Settings(), state: .open(.init()))
    let account = try #require(store.scope(Settings.account))
    var ages: [Int] = []
    let watching = account.subscribe(\.age) { ages.append($0) }
    account.send(.loadAge(after: 1))
    account.send(.loadName(after: 2))
    await simulation.advance(by: .seconds(1))
    #expect(ages == [0, 30] && store.account?.age == 30)
    store.send(.set(.closed))
    store.send(.set(.open(.init())))
    await simulation.advance(by: .seconds(1))
    #expect(store.account == .init() && account.age == 30)
    watching.cancel()
  }

  @Test func `work started on a store belongs to its instance`() async throws {
    let simulation = Simulation()
    let store = simulation.makeStore(Family(), state: .init(detail: .init()))
    let receipts = [store.scope(Family.left), store.scope(Family.detail)].compactMap {
      $0?.run { context in
        try await context.sleep(for: .seconds(1))
        await context.send(.note(context.dependencies[Greeting.self]))
        throw Oops()
      }
    }
    store.send(.edit { Family.detail.replace(&$0, with: .init()) })
    await simulation.advance(by: .seconds(1))
    #expect(store.left.notes == ["bonjour"] && store.detail?.notes == [])
    await #expect(throws: Oops()) { try await receipts[0].finish() }
    try await receipts[1].finish()
  }

  @Test func `work started on a store shares its ids with the reducer's effects`() async {
    let simulation = Simulation()
    let store = simulation.makeStore(Scripted(), state: .init())
    store.send(.perform(.note("reducer's", after: 1)))
    store.run(id: "load") { await $0.send(.note("creator's")) }
    await simulation.advance(by: .seconds(1))
    #expect(store.notes == ["creator's"])
  }

  @Test func `work started on a store can time out, be retried and be caught`() async {
    let simulation = Simulation()
    let store = simulation.makeStore(Scripted(), state: .init())
    store.run(timeout: .seconds(1), retry: Retry(attempts: 2, delay: .zero)) { context in
      await context.send(.add(1))
      try await context.sleep(for: .seconds(5))
    } catch: {
      .note("\($0)")
    }
    await simulation.advance(by: .seconds(2))
    #expect(store.count == 2 && store.notes == ["\(TimeoutError(limit: .seconds(1)))"])
  }

  @Test func `two independent stores follow one repository`() async {
    let repository = Feed<Int>()
    let follower = Scripted { _ in
      .run { for await count in repository.stream() { await $0.send(.set(count)) } }
    }
    let simulation = Simulation()
    var stores = (0..<2).map { _ in simulation.makeStore(follower, state: .init()) }
    await simulation.settle()
    stores[0].run { _ in repository.send(3) }
    await simulation.settle()
    #expect(stores.map(\.count) == [3, 3])
    stores.removeLast()
    await simulation.settle()
    #expect(repository.listenerCount == 1)
  }
}
