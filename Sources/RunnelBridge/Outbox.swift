/// What a store has for its reader, kept as values until the reader asks, on any thread.
final class Outbox: Sendable {
  typealias Value = any Encodable & Sendable

  private struct Contents {
    var state: Value
    var isStateUnread: Bool = false
    var signals: [Value] = []
    var hasOverflowed: Bool = false
    var isLoading: Bool = false
  }

  let tell: @Sendable (BridgeEvent) -> Void
  private let contents: Locked<Contents>

  init(state: Value, tell: @escaping @Sendable (BridgeEvent) -> Void) {
    contents = Locked(Contents(state: state))
    self.tell = tell
  }

  func put(state: Value) {
    let wasUnread: Bool = contents.withLock { contents in
      defer { (contents.state, contents.isStateUnread) = (state, true) }
      return contents.isStateUnread
    }
    if !wasUnread { tell(.stateChanged) }
  }

  func put(isLoading: Bool) {
    let wasLoading: Bool = contents.withLock { contents in
      defer { contents.isLoading = isLoading }
      return contents.isLoading
    }
    if wasLoading != isLoading { tell(.loadingChanged(isLoading)) }
  }

  func put(signal: Value) {
    let event: BridgeEvent? = contents.withLock { contents in
      contents.signals.append(signal)
      if contents.signals.count == 1 {
        contents.hasOverflowed = false
        return .signalsWaiting
      }
      guard contents.signals.count > BridgeLimits.waitingSignals else { return nil }
      contents.signals.removeFirst()
      defer { contents.hasOverflowed = true }
      return contents.hasOverflowed ? nil : .failed(CaughtError(Self.overflow))
    }
    if let event { tell(event) }
  }

  func readState() -> Value {
    contents.withLock { contents in
      contents.isStateUnread = false
      return contents.state
    }
  }

  func takeSignal() -> Value? {
    contents.withLock { $0.signals.isEmpty ? nil : $0.signals.removeFirst() }
  }

  func discardSignals() {
    contents.withLock { $0.signals = [] }
  }

  private static let overflow: BridgeError = BridgeError(
    "Over \(BridgeLimits.waitingSignals) signals are waiting, so the oldest are being dropped. Collect them.")
}
