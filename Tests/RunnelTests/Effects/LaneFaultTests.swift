import Runnel
import RunnelTesting
import Testing

/// Effects that share an id, where policies meet retries, sequences and resets.
@MainActor struct LaneFaultTests {
  let simulation = Simulation()
  let store: Store<Scripted>

  init() {
    store = simulation.makeStore(Scripted(), state: .init())
  }

  @Test func `an effect that retries holds one place in its queue, and gives it back`() async {
    let attempts = Log<Void>()
    store.send(
      .perform(
        .run(id: "load", policy: .queue, retry: Retry(attempts: 2, delay: .seconds(5))) { context in
          attempts.add(())
          if attempts.all.count == 1 { throw Oops() }
          await context.send(.note("retried"))
        }))
    store.send(.perform(.note("next", after: 1, policy: .queue)))
    await simulation.advance(by: .seconds(6))
    #expect(store.notes == ["retried", "next"])
  }

  @Test func `a throttle's interval from before a reset does not hide a later effect from cancellation`()
    async
  {
    store.send(.perform(.note("old", after: 1, policy: .throttle(.seconds(10)))))
    await simulation.advance(by: .seconds(2))
    store.reset()
    store.send(.perform(.note("new", after: 20)))
    await simulation.advance(by: .seconds(15))
    store.send(.perform(.cancel(id: "load")))
    await simulation.advance(by: .seconds(15))
    #expect(store.notes == [])
  }

  @Test func `first gives way to no effect that is still to come`() async {
    store.send(.perform(.sequence(["a", "b"].map { .note($0, after: 1, policy: .first) })))
    await simulation.advance(by: .seconds(2))
    #expect(store.notes == ["a", "b"])
  }

  @Test func `a cancellation late in a sequence reaches what a later action has still to come`() async {
    store.send(.perform(.sequence(.note("a", after: 1, id: "a"), .cancel(id: "load"))))
    store.send(.perform(.sequence(.note("b", after: 2, id: "b"), .note("cancelled", after: 1))))
    await simulation.advance(by: .seconds(9))
    #expect(store.notes == ["a", "b"])
  }
}
