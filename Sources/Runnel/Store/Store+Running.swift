// Action creators: asynchronous work from outside a reducer, owned by the instance like any effect.

extension Store {
  /// Starts work that sends actions as it goes. It ends with this store's instance, and its errors go to `finish()` and
  /// to ``activity``. Use it wherever you would start a bare `Task`. The arguments are those of `Effect.run`.
  @discardableResult
  public func run(
    timeout: Duration? = nil, retry: Retry? = nil, _ work: @escaping Effect<Feature>.Work,
    catch recover: (@Sendable (any Error) -> Feature.Action)? = nil
  ) -> Receipt {
    storeHandle.run(.run(timeout: timeout, retry: retry, work, catch: recover))
  }

  /// Starts work under an id that it shares with the instance's own effects.
  @discardableResult
  public func run(
    id: some Hashable & Sendable, policy: EffectPolicy = .latest, timeout: Duration? = nil,
    retry: Retry? = nil,
    _ work: @escaping Effect<Feature>.Work, catch recover: (@Sendable (any Error) -> Feature.Action)? = nil
  ) -> Receipt {
    storeHandle.run(.run(id: id, policy: policy, timeout: timeout, retry: retry, work, catch: recover))
  }
}

extension ActorStore {
  /// Starts work that sends actions as it goes. It ends with this store's instance, and its errors go to `finish()` and
  /// to ``activity``. Use it wherever you would start a bare `Task`. The arguments are those of `Effect.run`.
  @discardableResult
  public func run(
    timeout: Duration? = nil, retry: Retry? = nil, _ work: @escaping Effect<Feature>.Work,
    catch recover: (@Sendable (any Error) -> Feature.Action)? = nil
  ) -> Receipt {
    storeHandle.run(.run(timeout: timeout, retry: retry, work, catch: recover))
  }

  /// Starts work under an id that it shares with the instance's own effects.
  @discardableResult
  public func run(
    id: some Hashable & Sendable, policy: EffectPolicy = .latest, timeout: Duration? = nil,
    retry: Retry? = nil,
    _ work: @escaping Effect<Feature>.Work, catch recover: (@Sendable (any Error) -> Feature.Action)? = nil
  ) -> Receipt {
    storeHandle.run(.run(id: id, policy: policy, timeout: timeout, retry: retry, work, catch: recover))
  }
}
