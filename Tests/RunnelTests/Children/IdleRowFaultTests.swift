import Runnel
import RunnelTesting
import Testing

@MainActor struct IdleRowFaultTests {
  @Test func `a row with nothing else to do still gets its part of the parent's sequence`() async {
    let simulation = Simulation()
    let store = simulation.makeStore(Family(), state: .init(rows: makeRows([1])))
    store.send(
      .edit { state in
        .sequence(
          .run { try await $0.sleep(for: .seconds(1)) },
          Family.rows.reduce(&state, id: 1, .perform(.send(.note("later")))))
      })
    await simulation.advance(by: .seconds(1))
    #expect(store.rows[id: 1]?.notes == ["later"])
  }
}
