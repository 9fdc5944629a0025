#if canImport(Combine)
  import Combine
  import Foundation

  /// One subscriber's subscription. It takes requests and cancellation on any thread, and delivers on the main actor.
  ///
  /// Unchecked because the subscriber is only called on the main actor; other threads only release it.
  final class Outlet<Output: Sendable>: Subscription, @unchecked Sendable {
    private struct Status {
      var subscriber: (any Combine.Subscriber<Output, Never>)?
      var demand: Subscribers.Demand = .none
      var waiting: Output?
      var isFinished: Bool = false
      var stop: (@Sendable () -> Void)?
    }

    private let status: Locked<Status>
    private let requests: (stream: AsyncStream<Void>, continuation: AsyncStream<Void>.Continuation) =
      AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
    @MainActor private var isDelivering: Bool = false

    init(_ subscriber: some Combine.Subscriber<Output, Never>) {
      status = Locked(Status(subscriber: subscriber))
    }

    func request(_ demand: Subscribers.Demand) {
      status.withLock { $0.demand += demand }
      requests.continuation.yield()
      onMainActor { self.deliver() }
    }

    func cancel() {
      // Released after the lock, since the subscriber's `deinit` may cancel again.
      let old: Status = status.withLock { status in
        defer { status = Status() }
        return status
      }
      old.stop?()
      requests.continuation.finish()
    }

    /// Sets what ends the source, and calls it at once if the subscriber has gone.
    func onCancel(_ stop: @escaping @Sendable () -> Void) {
      let isLive: Bool = status.withLock { status in
        if status.subscriber != nil { status.stop = stop }
        return status.subscriber != nil
      }
      if !isLive { stop() }
    }

    /// Delivers `value` when there is demand, unless a newer one has come by then.
    @MainActor func offer(_ value: Output) {
      status.withLock { if $0.subscriber != nil { $0.waiting = .some(value) } }
      deliver()
    }

    @MainActor func finish() {
      status.withLock { $0.isFinished = true }
      deliver()
    }

    /// Returns `true` once there is demand, or `false` after cancellation.
    @MainActor func waitForDemand() async -> Bool {
      var iterator: AsyncStream<Void>.Iterator = requests.stream.makeAsyncIterator()
      while !status.withLock({ $0.demand > 0 }) {
        guard await iterator.next(isolation: MainActor.shared) != nil else { return false }
      }
      return true
    }

    @MainActor private func deliver() {
      guard !isDelivering else { return }
      isDelivering = true
      defer { isDelivering = false }
      while let (subscriber, value) = takeDemandedValue() {
        let more: Subscribers.Demand = subscriber.receive(value)
        status.withLock { if $0.subscriber != nil { $0.demand += more } }
      }
      guard let subscriber = status.withLock({ $0.isFinished && $0.waiting == nil ? $0.subscriber : nil })
      else {
        return
      }
      cancel()
      subscriber.receive(completion: .finished)
    }

    private func takeDemandedValue() -> (any Combine.Subscriber<Output, Never>, Output)? {
      status.withLock { status in
        guard status.demand > 0, let subscriber = status.subscriber, let value = status.waiting.take() else {
          return nil
        }
        status.demand -= 1
        return (subscriber, value)
      }
    }
  }

  /// Runs `body` now on the main thread, and from any other as soon as the main actor is free.
  func onMainActor(_ body: @escaping @MainActor () -> Void) {
    // The main actor runs on the main thread, so being on that thread is enough to assume it.
    if Thread.isMainThread { MainActor.assumeIsolated(body) } else { Task { @MainActor in body() } }
  }
#endif
