/// How some work came out, for any number of tasks to wait on.
enum Ending {
  /// Checked, because Thread Sanitizer reports false races on an unsafe one that another thread resumes at once.
  typealias Waiter = CheckedContinuation<Void, any Error>

  case pending([Waiter])
  case resolved(Result<Void, any Error>)
}

// `ending` is reached only under the engine's lock, which spares each work a lock of its own.
extension Work {
  func resolve(error: (any Error)?) {
    let result: Result<Void, any Error> = error.map { .failure($0) } ?? .success(())
    let old: Ending = engine.endings.withLock { _ in exchange(&ending, with: .resolved(result)) }
    guard case .pending(let waiters) = old else { return }
    for waiter in waiters { waiter.resume(with: result) }
  }

  /// Waits on the caller's actor, since leaving it and coming back would cost more than a short effect does.
  func wait(isolation: isolated (any Actor)? = #isolation, onCancel: @Sendable () -> Void) async throws {
    try await withTaskCancellationHandler {
      // Naming the actor is what keeps this closure on it.
      _ = isolation
      try await withCheckedThrowingContinuation { add($0) }
    } onCancel: {
      onCancel()
    }
  }

  private func add(_ waiter: Ending.Waiter) {
    engine.endings.withLock { _ in
      switch ending {
      case .pending(let waiters): ending = .pending(waiters + [waiter])
      case .resolved(let result): waiter.resume(with: result)
      }
    }
  }
}
