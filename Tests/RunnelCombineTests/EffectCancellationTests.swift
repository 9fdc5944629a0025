#if canImport(Combine)
  import Combine
  import Foundation
  import Testing

  /// A publisher for one subscriber, which tells whether that has come and gone. It emits even after a cancellation, as a
  /// source on another thread can. Unchecked because its state is behind the lock.
  private final class Source: Publisher, Subscription, @unchecked Sendable {
    typealias Output = Listener.Action
    typealias Failure = Never

    private let lock = NSLock()
    private var subscriber: (any Combine.Subscriber<Output, Never>)?
    private var cancellations = 0

    var isSubscribed: Bool { lock.withLock { subscriber != nil } }
    var isCancelled: Bool { lock.withLock { cancellations > 0 } }

    func receive<S: Combine.Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Never {
      subscriber.receive(subscription: self)
      lock.withLock { self.subscriber = subscriber }
    }

    func request(_ demand: Subscribers.Demand) {}
    func cancel() { lock.withLock { cancellations += 1 } }
    func emit(_ value: Int) { _ = lock.withLock { subscriber }?.receive(.heard(value)) }
  }

  private struct Listener: Reducer {
    enum Action {
      case follow(Source)
      case stop
      case heard(Int)
    }

    func reduce(_ state: inout [Int], _ action: Action) -> Effect<Self> {
      switch action {
      case .follow(let source): return .publisher(id: "source") { _ in source }
      case .stop: return .cancel(id: "source")
      case .heard(let value):
        state.append(value)
        return .none
      }
    }
  }

  @MainActor @Suite(.timeLimit(.minutes(10))) struct EffectCancellationTests {
    private let store = Store(Listener(), state: [])
    private let source = Source()

    @discardableResult
    private func follow(_ source: Source, in store: Store<Listener>) async throws -> Receipt {
      let receipt = store.send(.follow(source))
      try await wait { source.isSubscribed }
      #expect(!source.isCancelled)
      return receipt
    }

    @Test func `cancelling by id cancels the subscription, and drops what was waiting`() async throws {
      let receipt = try await follow(source, in: store)
      source.emit(1)
      try await wait { store.state == [1] }
      source.emit(2)
      store.send(.stop)
      source.emit(3)
      try await receipt.finish()
      try await wait { source.isCancelled }
      #expect(store.state == [1])
    }

    @Test func `a newer effect with the same id cancels the older subscription`() async throws {
      let newer = Source()
      try await follow(source, in: store)
      try await follow(newer, in: store)
      source.emit(1)
      newer.emit(2)
      try await wait { source.isCancelled && !store.state.isEmpty }
      #expect(store.state == [2] && !newer.isCancelled)
    }

    @Test func `the end of the instance cancels the subscription`() async throws {
      try await follow(source, in: store)
      store.reset()
      source.emit(1)
      try await wait { source.isCancelled }
      #expect(store.state.isEmpty)
    }

    @Test func `releasing the store cancels the subscription`() async throws {
      var store: Store<Listener>? = Store(Listener(), state: [])
      try await follow(source, in: try #require(store))
      store = nil
      try await wait { source.isCancelled }
    }
  }
#endif
