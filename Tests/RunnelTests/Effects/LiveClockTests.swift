import Runnel
import Testing

/// These are on the real clock and real threads, which is their point.
struct LiveClockTests {
  @Test func `a sleep that is long enough to go in stages never ends early`() async throws {
    let clock = StoreClock(scheduler: LiveScheduler())
    let deadline = clock.now.advanced(by: .milliseconds(2_100))
    try await clock.sleep(until: deadline)
    #expect(clock.now >= deadline)
  }

  @MainActor @Test func `an effect that only sends leaves the main actor between its actions`() async throws {
    let store = Store(Scripted(), state: Scripted.State())
    let sending = store.send(.perform(.run { while !Task.isCancelled { await $0.send(.add(1)) } }))
    await eventually { store.count > 10 }
    sending.cancel()
    try await sending.finish()
  }

  @Test(arguments: [Duration.seconds(86_400), .seconds(Int64.max)])
  func `cancelling a long sleep ends it, and spares another`(duration: Duration) async {
    let clock = StoreClock(scheduler: LiveScheduler())
    let ended = Log<Int>()
    let tasks = (0..<2).map { number in
      Task {
        defer { ended.add(number) }
        try await clock.sleep(for: duration)
      }
    }
    for (number, task) in tasks.enumerated() {
      await Task.yield()
      task.cancel()
      await #expect(throws: CancellationError.self) { try await task.value }
      #expect(ended.all == Array(0...number))
    }
  }
}
