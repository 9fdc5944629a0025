#if canImport(Combine)
  import Combine
  import Testing

  /// Unchecked because the stand-in's subject has a lock.
  private struct Wire: @unchecked Sendable {
    let subject = PassthroughSubject<Counter.Action, any Error>()
  }

  private struct Counter: Reducer {
    enum Action {
      case add(Int)
      case ping(Int)
      case follow(Wire)
    }
    typealias Signal = Int

    func reduce(_ state: inout Int, _ action: Action) -> Effect<Self> {
      switch action {
      case .add(let amount): state += amount
      case .ping(let value): return .signal(value)
      case .follow(let wire): return .publisher(id: "wire") { _ in wire.subject }
      }
      return .none
    }
  }

  /// Unchecked because the tests wait for one thread to finish with it before another starts.
  private final class Probe: Combine.Subscriber, @unchecked Sendable {
    var subscription: (any Subscription)?
    var values: [Int] = []
    var isFinished = false

    func receive(subscription: any Subscription) { self.subscription = subscription }
    func receive(completion: Subscribers.Completion<Never>) { isFinished = true }
    func receive(_ input: Int) -> Subscribers.Demand {
      MainActor.assertIsolated()
      values.append(input)
      return .none
    }
  }

  @MainActor @Suite(.timeLimit(.minutes(10))) struct PublisherTests {
    private let store = Store(Counter(), state: 0)
    private let probe = Probe()

    @Test func `state waits for demand, keeps the latest, and takes requests from any thread`() async throws {
      let (publisher, probe) = (store.publisher(\.self), probe)
      await Task.detached {
        publisher.subscribe(probe)
        probe.subscription?.request(.max(1))
      }.value
      try await wait { probe.values == [0] }
      for _ in 1...3 { store.send(.add(1)) }
      #expect(probe.values == [0])
      probe.subscription?.request(.unlimited)
      try await wait { probe.values == [0, 3] }
      store.send(.add(1))
      await Task.detached { probe.subscription?.cancel() }.value
      store.send(.add(1))
      #expect(probe.values == [0, 3, 4])
    }

    @Test func `releasing the store finishes its publishers`() async throws {
      Store(Counter(), state: 0).publisher(\.self).subscribe(probe)
      probe.subscription?.request(.unlimited)
      try await wait { probe.isFinished }
    }

    @Test func `signals beyond the demand are left for the next listener`() async throws {
      store.signals().publisher.subscribe(probe)
      for value in 1...3 { store.send(.ping(value)) }
      probe.subscription?.request(.max(1))
      try await wait { probe.values == [1] }
      probe.subscription?.cancel()
      var rest: [Int] = []
      let listening = store.onSignal { rest.append($0) }
      try await wait { rest == [2, 3] }
      listening.cancel()
    }

    @Test func `a stream's elements wait for demand`() async throws {
      store.states().publisher.subscribe(probe)
      for _ in 1...2 { store.send(.add(1)) }
      probe.subscription?.request(.max(3))
      try await wait { probe.values == [0, 1, 2] }
    }

    @Test func `the wrapper announces before a change, and only while started`() {
      let object = ObservableStore(store)
      var before: [Int] = []
      let watching = object.objectWillChange.sink { before.append(object.state) }
      object.start()
      object.send(.add(1))
      object.stop()
      for _ in 1...2 { object.send(.add(1)) }
      object.start()
      watching.cancel()
      #expect(before == [0, 1] && object.state == 3)
    }

    @Test func `an effect loses none of a burst, and then throws the failure`() async throws {
      struct Broken: Error {}
      let wire = Wire()
      let receipt = store.send(.follow(wire))
      try await wait {
        wire.subject.send(.add(1))
        return store.state > 0
      }
      for _ in 1...100 { wire.subject.send(.add(1_000_000)) }
      wire.subject.send(completion: .failure(Broken()))
      await #expect(throws: Broken.self) { try await receipt.finish() }
      #expect(store.state / 1_000_000 == 100)
    }
  }
#endif
