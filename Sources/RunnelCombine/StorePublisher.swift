#if canImport(Combine)
  import Combine

  /// Publishes a store's state, outcomes or signals, and finishes when the instance ends. It does not keep the store alive.
  ///
  /// Subscribe, request and cancel on any thread. Values and completion always come on the main actor.
  public struct StorePublisher<Output: Sendable>: Publisher, Sendable {
    /// Errors of effects are values of `activity.failures`.
    public typealias Failure = Never

    fileprivate let start: @Sendable (Outlet<Output>) -> Void

    /// Starts a subscription of the subscriber's own.
    public func receive<Downstream: Combine.Subscriber>(subscriber: Downstream)
    where Downstream.Input == Output, Downstream.Failure == Never {
      let outlet: Outlet<Output> = Outlet(subscriber)
      subscriber.receive(subscription: outlet)
      start(outlet)
    }
  }

  extension Store {
    /// A part of the state now, and then each change of it, once that is stored and before `send` returns.
    ///
    /// A subscriber without demand gets only the latest value when it next asks. For the whole state, pass `\.self`.
    public func publisher<Value: Sendable>(_ path: KeyPath<Feature.State, Value>) -> StorePublisher<Value> {
      let watch: @MainActor (Outlet<Value>) -> Void = { [storeHandle] outlet in
        let watch: Watch = Watch(Selection(path)) { (value: Value) in outlet.offer(value) }
        watch.onEnd = { outlet.finish() }
        let subscription: StoreSubscription = storeHandle.subscribe(watch)
        outlet.onCancel { subscription.cancel() }
      }
      return StorePublisher { outlet in onMainActor { watch(outlet) } }
    }
  }

  extension StoreStream {
    /// The stream's elements from the moment of subscribing, each a little after its step. Without demand they wait in the
    /// stream's own buffer.
    public var publisher: StorePublisher<Element> { StorePublisher(pulling: self) }
  }

  extension SignalStream {
    /// The signals. One leaves the store only when there is demand for it, so the rest wait for the next listener.
    public var publisher: StorePublisher<Signal> { StorePublisher(pulling: self) }
  }

  extension StorePublisher {
    fileprivate init<Source: AsyncSequence<Output, Never> & Sendable>(pulling source: Source)
    where Source.AsyncIterator: SendableMetatype {
      self.init { outlet in
        // Made here so that no later step is missed. Sound because only the task uses it.
        nonisolated(unsafe) let first: Source.AsyncIterator = source.makeAsyncIterator()
        let task: Task<Void, Never> = Task { @MainActor in
          var iterator: Source.AsyncIterator = first
          while await outlet.waitForDemand(), let value = await iterator.next(isolation: MainActor.shared) {
            outlet.offer(value)
          }
          outlet.finish()
        }
        outlet.onCancel { task.cancel() }
      }
    }
  }
#endif
