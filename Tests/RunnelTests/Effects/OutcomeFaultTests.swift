import Runnel
import RunnelTesting
import Testing

/// What becomes of an action when only a part of its work fails or is cancelled.
@MainActor struct OutcomeFaultTests {
  let simulation = Simulation()
  let store: Store<Scripted>

  init() {
    store = simulation.makeStore(Scripted(), state: .init())
  }

  private func failure(after seconds: Int) -> Effect<Scripted> {
    .run { context in
      try await context.sleep(for: .seconds(seconds))
      throw Oops(code: seconds)
    }
  }

  @Test func `a sequence stops at a merge with a failed part, though the last part to end succeeds`() async {
    store.send(.perform(.sequence(.merge(failure(after: 1), .note("slow", after: 2)), .send(.note("next")))))
    await simulation.advance(by: .seconds(9))
    #expect(store.notes == ["slow"])
  }

  @Test func `finish throws the first of several errors`() async {
    let receipt = store.send(.perform(.merge(failure(after: 2), failure(after: 1))))
    await #expect(throws: Oops(code: 1)) { try await simulation.complete { try await receipt.finish() } }
  }

  @Test func `an action whose follow-up is cancelled does not complete`() async {
    let outcomes = Log<String>()
    let listening = store.activity.logOutcomes(to: outcomes)
    store.send(.perform(.send(.spin(.note("late", after: 1)))))
    store.send(.edit { _ in .cancel(id: "load") })
    await simulation.advance(by: .seconds(9))
    #expect(outcomes.all == ["completed Scripted.Action.edit"])
    listening.cancel()
  }

  @Test(arguments: [false, true])
  func `a follow-up that waits for the present comes, unless its receipt is cancelled`(cancels: Bool) async {
    let engine = store.storeHandle.engine
    let watching = store.subscribe(\.count) { if $0 == 1 { engine.showPast(Scripted.State()) } }
    let receipt = store.send(
      .edit { state in
        state.count = 1
        return .send(.note("follow-up"))
      })
    watching.cancel()
    if cancels { receipt.cancel() }
    engine.returnToPresent()
    await simulation.settle()
    #expect(store.count == 1 && store.notes == (cancels ? [] : ["follow-up"]))
  }
}
