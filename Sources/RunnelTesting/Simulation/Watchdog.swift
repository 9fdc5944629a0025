import Dispatch
import Runnel
import Synchronization

/// Why a simulation had to be given up.
enum Spin: Error, CustomStringConvertible {
  case endlessJobs(count: Int)
  case blocked(for: Duration)

  var description: String {
    switch self {
    case .endlessJobs(let count):
      """
      An effect spins forever: tasks resumed \(grouped(count)) times without time passing or anything left to wait for.
      A loop that polls, yields or sends must wait in between, with context.sleep, a Reply or a Feed.
      """
    case .blocked(let limit):
      """
      An effect or a reducer spins forever: it has run for \(readable(limit)) of real time without suspending.
      Look for a loop with no way out, or for a call that blocks its thread.
      """
    }
  }
}

/// Notes that a simulation does something, so that another thread can see that it has stopped.
final class Progress: Sendable {
  private let hasTicked: Atomic<Bool> = Atomic(false)

  /// Reads first, since threads that all write to one place slow each other down.
  func tick() {
    if !hasTicked.load(ordering: .relaxed) { hasTicked.store(true, ordering: .relaxed) }
  }

  /// Whether there was a tick since the last call.
  func takeTicks() -> Bool {
    hasTicked.exchange(false, ordering: .relaxed)
  }
}

/// Runs a simulation on a thread of its own, so that code which never suspends cannot hang the test.
struct Watchdog: Sendable {
  let queue: DispatchQueue = DispatchQueue(label: "Runnel simulation")
  let progress: Progress = Progress()

  /// Returns what `body` does.
  ///
  /// - Throws: ``Spin`` if there is no progress for `limit`. The thread is then left to itself.
  func run<Value: Sendable>(limit: Duration, _ body: @escaping @Sendable () throws(Spin) -> Value)
    async throws(Spin) -> Value
  {
    let result: Waiter<Result<Value, Spin>> = Waiter()
    queue.async {
      _ = progress.takeTicks()
      watch(result, limit: limit)
      result.resume(with: .success(Result { () throws(Spin) -> Value in try body() }))
    }
    return try ((try? await result.value()) ?? .failure(.blocked(for: limit))).get()
  }

  private func watch<Value>(_ result: Waiter<Result<Value, Spin>>, limit: Duration) {
    DispatchQueue(label: "Runnel watchdog").asyncAfter(deadline: .now() + limit / .seconds(1)) {
      [weak result] in
      guard let result, !result.isResumed else { return }
      if progress.takeTicks() { return watch(result, limit: limit) }
      result.resume(with: .success(.failure(.blocked(for: limit))))
    }
  }
}
