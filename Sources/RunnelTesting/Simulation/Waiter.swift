import Runnel

/// One suspension that the simulation knows of: a sleep, a reply, or the next element of a feed.
///
/// The first result counts, whether it comes before the task suspends or after.
final class Waiter<Value: Sendable>: Sendable {
  private enum Status {
    case idle
    case waiting(UnsafeContinuation<Value, any Error>)
    case resumed(Result<Value, any Error>)
  }

  private let status: Locked<Status> = Locked(.idle)

  var isResumed: Bool {
    status.withLock { if case .resumed = $0 { true } else { false } }
  }

  /// Returns whether this was the first result.
  @discardableResult
  func resume(with result: Result<Value, any Error>) -> Bool {
    let old: Status = status.withLock { status in
      let old: Status = status
      if case .resumed = old { return old }
      status = .resumed(result)
      return old
    }
    if case .resumed = old { return false }
    if case .waiting(let continuation) = old { continuation.resume(with: result) }
    return true
  }

  /// Suspends until there is a result. Call it once.
  @inline(__always)
  func value() async throws -> Value {
    let effect: SimulatedEffect? = SimulatedEffect.current
    effect?.countKnownWaits(1)
    defer { effect?.countKnownWaits(-1) }
    // Unchecked, because a halted simulation drops its tasks on purpose. `status` sees that it resumes only once.
    return try await withUnsafeThrowingContinuation { continuation in
      status.withLock { status in
        if case .resumed(let result) = status {
          continuation.resume(with: result)
        } else {
          status = .waiting(continuation)
        }
      }
    }
  }

  /// Like `value()`, but throws `CancellationError` if the task is cancelled first, after calling `forget`.
  @inline(__always)
  func value(onCancel forget: @Sendable () -> Void) async throws -> Value {
    try await withTaskCancellationHandler {
      try await value()
    } onCancel: {
      forget()
      resume(with: .failure(CancellationError()))
    }
  }
}
