#if canImport(Combine)
  import Combine
  import Testing

  private struct Refused: Error, Equatable {
    let amount: Int
  }

  /// Takes any payment up to 10.
  private struct Till: Reducer {
    enum Action: Equatable {
      case pay(Int)
      case paid(Int)
    }

    func showsSpinner(for action: Action) -> Bool { if case .pay = action { true } else { false } }

    func reduce(_ total: inout Int, _ action: Action) -> Effect<Self> {
      switch action {
      case .pay(let amount):
        return .run { context in
          guard amount <= 10 else { throw Refused(amount: amount) }
          await context.send(.paid(amount))
        }
      case .paid(let amount):
        total += amount
        return .none
      }
    }
  }

  @MainActor private final class Heard<Value: Sendable> {
    var values: [Value] = []
    var isFinished = false
    private var subscription: AnyCancellable?

    init(_ publisher: StorePublisher<Value>) {
      subscription = publisher.sink { [weak self] _ in
        self?.isFinished = true
      } receiveValue: { [weak self] in
        MainActor.assertIsolated()
        self?.values.append($0)
      }
    }
  }

  @MainActor @Suite(.timeLimit(.minutes(10))) struct ActivityPublisherTests {
    private let store = Store(Till(), state: 0)

    @Test func `loading is published now, and as work starts and ends`() async throws {
      let loading = Heard(store.activity.loading.publisher)
      try await store.send(.pay(3)).finish()
      try await wait { loading.values.count >= 3 }
      #expect(loading.values == [false, true, false])
    }

    @Test func `a completion comes with the state then, and a failed action has none`() async throws {
      let completions = Heard(store.activity.completions.publisher)
      try? await store.send(.pay(99)).finish()
      try await store.send(.pay(3)).finish()
      try await wait { completions.values.contains { $0.action == .pay(3) } }
      #expect(completions.values.first { $0.action == .pay(3) }?.state == 3)
      #expect(!completions.values.contains { $0.action == .pay(99) })
    }

    @Test func `errors are values, and their publishers carry on after one`() async throws {
      let (failures, errors) = (
        Heard(store.activity.failures.publisher), Heard(store.activity.errors.publisher)
      )
      for amount in [11, 3, 12] { try? await store.send(.pay(amount)).finish() }
      try await wait { failures.values.count >= 2 && errors.values.count >= 2 }
      #expect(failures.values.map(\.action) == [.pay(11), .pay(12)])
      #expect(errors.values.map { $0 as? Refused } == [Refused(amount: 11), Refused(amount: 12)])
      #expect(!failures.isFinished && !errors.isFinished)
    }

    @Test func `an actor store's activity is published on the main actor`() async throws {
      let store = ActorStore(Till(), state: 0)
      let failures = Heard(await store.activity.failures.publisher)
      try? await store.send(.pay(11)).finish()
      try await wait { !failures.values.isEmpty }
      #expect(failures.values.map(\.action) == [.pay(11)])
    }

    @Test func `releasing the store finishes its activity's publishers`() async throws {
      var store: Store<Till>? = Store(Till(), state: 0)
      let loading = Heard(try #require(store).activity.loading.publisher)
      try await wait { loading.values == [false] }
      #expect(!loading.isFinished)
      store = nil
      try await wait { loading.isFinished }
    }
  }
#endif
