import Dispatch
import Runnel
import Testing

@MainActor struct OverrideScenarioTests {
  @Test func `an override holds in a callback outside any task, and not in the sibling's`() async throws {
    let store = Store(Family(), state: .init(), dependencies: .test)
    let greet = Effect<Scripted>.run { context in
      let greeting = await withCheckedContinuation { continuation in
        DispatchQueue.global().async { continuation.resume(returning: context.dependencies[Greeting.self]) }
      }
      await context.send(.note(greeting))
    }
    let receipts = [store.send(.left(.perform(greet))), store.send(.right(.perform(greet)))]
    for receipt in receipts { try await receipt.finish() }
    #expect([store.left.notes, store.right.notes] == [["bonjour"], ["hello"]])
  }
}
