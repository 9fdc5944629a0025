#if canImport(Combine)
  import Combine

  extension Effect {
    /// Sends each action that a publisher emits, in order, until it completes. Cancelling the effect cancels the subscription.
    ///
    /// `make` runs off the main actor, a moment after the step, and its publisher may emit on any thread. `catch` turns the
    /// publisher's failure, or a ``PublisherOverflowError``, into an action.
    public static func publisher<Source: Publisher>(
      _ make: @escaping @Sendable (EffectContext<Feature>) -> Source,
      catch recover: (@Sendable (any Error) -> Feature.Action)? = nil
    ) -> Effect where Source.Output == Feature.Action, Source: SendableMetatype {
      .run({ try await forward(make($0), to: $0) }, catch: recover)
    }

    /// Sends each action that a publisher emits, under an id that `cancel(id:)` and `policy` refer to.
    public static func publisher<Source: Publisher>(
      id: some Hashable & Sendable,
      policy: EffectPolicy = .latest,
      _ make: @escaping @Sendable (EffectContext<Feature>) -> Source,
      catch recover: (@Sendable (any Error) -> Feature.Action)? = nil
    ) -> Effect where Source.Output == Feature.Action, Source: SendableMetatype {
      .run(id: id, policy: policy, { try await forward(make($0), to: $0) }, catch: recover)
    }

    private static func forward(
      _ source: some Publisher<Feature.Action, some Error>, to context: EffectContext<Feature>
    ) async throws {
      typealias Actions = AsyncThrowingStream<Feature.Action, any Error>
      let (actions, continuation): (Actions, Actions.Continuation) =
        Actions.makeStream(bufferingPolicy: .bufferingOldest(PublisherOverflowError.limit))
      // Unlimited demand and a buffer, because a subject drops whatever comes while there is no demand.
      let subscription: AnyCancellable = source.sink { completion in
        switch completion {
        case .finished: continuation.finish()
        case .failure(let error): continuation.finish(throwing: error)
        }
      } receiveValue: { action in
        if case .dropped = continuation.yield(action) {
          continuation.finish(throwing: PublisherOverflowError())
        }
      }
      defer { subscription.cancel() }
      for try await action in actions {
        try Task.checkCancellation()
        await context.send(action)
      }
    }
  }

  /// An effect's publisher got too far ahead of the store. The actions that were waiting have been sent.
  public struct PublisherOverflowError: Error, CustomStringConvertible {
    static let limit: Int = 100_000

    /// The cause and the cure.
    public var description: String {
      "A publisher got more than 100,000 actions ahead of the store. Throttle it, or collect its values into fewer actions."
    }
  }
#endif
