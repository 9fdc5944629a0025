import RunnelNavigation
import RunnelTesting
import Testing

@MainActor struct BackMenuScenarioTests {
  @Test func `a back menu ends the effects of the three screens that it pops, and no others`() async throws {
    let rig = Rig.showing(.stack("root", "A", "B", "C", "D"))
    let screens = rig.store.ids(Flow.path).compactMap { rig.store.scope(Flow.path, id: $0) }
    let receipts = screens.map { $0.send(.countLater) }
    await rig.simulation.settle()
    let start = rig.simulation.clock.now
    rig.window.goBack(by: 3)
    try await rig.simulation.complete { for receipt in receipts.dropFirst() { try await receipt.finish() } }
    #expect(rig.simulation.clock.now == start)
    await rig.simulation.advance(by: .seconds(1))
    #expect(screens.map(\.count) == [1, 0, 0, 0] && rig.window.picture == "[root, A]")
  }
}
