import RunnelPresentation
import RunnelTesting
import Testing

private struct Inbox: Reducer {
  struct State: Identifiable, Equatable {
    let id: String
    var mail: [String] = []
  }
  enum Action {
    case fetch(Reply<String>)
    case fetched(String)
  }

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .fetch(let reply): return .run { await $0.send(.fetched(try await reply.value())) }
    case .fetched(let letter): state.mail.append(letter)
    }
    return .none
  }
}

private struct Mailer: Reducer {
  struct State { var inbox: Inbox.State? }
  enum Action {
    case inbox(Inbox.Action)
    case setUser(String?)
  }

  static var inbox: OptionalChild<Self, Inbox> {
    OptionalChild(Inbox(), state: \.inbox, action: Action.inbox)
  }
  static var children: [any ChildLink<Self>] { [inbox] }

  func reduce(_ state: inout State, _ action: Action) -> Effect<Self> {
    switch action {
    case .inbox(let action): return Self.inbox.reduce(&state, action)
    case .setUser(let name): state.inbox = name.map { Inbox.State(id: $0) }
    }
    return .none
  }
}

private struct Letters: Presenter {
  typealias Feature = Inbox
  func viewState(for state: Inbox.State, isLoading: Bool) -> [String] { state.mail }
}

private struct Badge: Presenter {
  typealias Feature = Mailer
  func viewState(for state: Mailer.State, isLoading: Bool) -> Int { state.inbox?.mail.count ?? 0 }
}

@MainActor struct SignOutScenarioTests {
  @Test func `a fetch that answers after another user has signed in reaches no state or view model`()
    async throws
  {
    let simulation = Simulation()
    let store = simulation.makeStore(Mailer(), state: .init(inbox: .init(id: "ann")))
    let badge = ViewModel(Badge(), store: store)
    let anns = ViewModel(Letters(), store: try #require(store.scope(Mailer.inbox)))
    let (late, fresh) = (Reply<String>(ignoresCancellation: true), Reply<String>())
    anns.send(.fetch(late))
    await simulation.settle()
    #expect(late.waitingCount == 1)

    for user in [nil, "bob"] { store.send(.setUser(user)) }
    let bobs = ViewModel(Letters(), store: try #require(store.scope(Mailer.inbox)))
    bobs.send(.fetch(fresh))
    late.succeed(with: "for Ann")
    fresh.succeed(with: "for Bob")
    await simulation.settle()
    #expect(store.inbox == .init(id: "bob", mail: ["for Bob"]))
    #expect(anns.viewState == [] && bobs.viewState == ["for Bob"] && badge.viewState == 1)
  }
}
