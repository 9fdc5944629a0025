import Runnel
import Testing

/// Subscriptions that change in the middle of a round of notifications.
@MainActor struct WatchFaultTests {
  let store = Store(Scripted(), state: .init())

  @Test func `a subscriber that is paused during a round hears of it only on resuming`() {
    var seen: [Int] = []
    var second: StoreSubscription?
    let first = store.subscribe(\.count) { if $0 == 1 { second?.setActive(false) } }
    second = store.subscribe(\.count) { seen.append($0) }
    store.send(.add(1))
    #expect(seen == [0])
    second?.setActive(true)
    #expect(seen == [0, 1])
    first.cancel()
  }

  @Test func `a subscriber that cancels itself frees what it captured once it returns`() {
    let events = Log<String>()
    var subscription: StoreSubscription?
    subscription = store.subscribe(\.count) { [canary = Canary { events.add("freed") }] count in
      guard count == 1 else { return }
      subscription?.cancel()
      withExtendedLifetime(canary) { events.add("returning") }
    }
    store.send(.add(1))
    #expect(events.all == ["returning", "freed"])
    withExtendedLifetime(subscription) {}
  }
}
