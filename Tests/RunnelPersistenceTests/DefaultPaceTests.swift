import RunnelPersistence
import RunnelTesting
import Testing

@MainActor struct DefaultPaceTests {
  @Test(arguments: [0, 50, 190])
  func `by default a change is stored within a second, whatever follows it`(gap: Int) async throws {
    let (simulation, storage) = (Simulation(), MemoryStorage())
    let store = simulation.makeStore(Notes(), state: .init())
    let persistence = store.persist([countSlice.kept(in: storage)])
    try await simulation.complete(persistence.waitUntilRestored)
    store.send(.increment)
    for millisecond in stride(from: 10, to: 1_000, by: 10) {
      await simulation.advance(by: .milliseconds(10))
      if gap > 0, millisecond.isMultiple(of: gap) { store.send(.increment) }
    }
    #expect(storage.writeCount > 0)
  }
}
