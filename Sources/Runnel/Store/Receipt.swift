/// What `send` returns: a handle on all the work that the action caused. Most callers ignore it.
public struct Receipt: Sendable {
  @usableFromInline let work: Work?

  @inlinable package init(work: Work?) {
    self.work = work
  }

  /// Waits until the action's effects have ended, and the effects of the actions that they sent, and so on.
  ///
  /// It does not wait for what the `start` of a new instance runs. If the work is cancelled, it returns. Cancelling
  /// the task that waits here cancels the work.
  ///
  /// - Throws: The first error that one of those effects threw and no `catch` took.
  public nonisolated(nonsending) func finish() async throws {
    guard let work else { return }
    try await work.wait(onCancel: cancel)
  }

  /// Cancels all the work that ``finish()`` would wait for. Nothing that it sends from now on is heard.
  public func cancel() {
    guard let work else { return }
    work.engine.post { work.abort() }
  }
}
