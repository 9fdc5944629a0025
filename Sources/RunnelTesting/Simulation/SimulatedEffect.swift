import Runnel
import Synchronization

/// One effect's task, and whether the simulation knows what it is waiting for.
final class SimulatedEffect: Sendable {
  /// The effect that the calling task, or its parent, runs.
  @TaskLocal static var current: SimulatedEffect?

  let number: Int
  private let task: Locked<Task<Void, Never>?> = Locked(nil)
  private let knownWaits: Atomic<Int> = Atomic(0)
  private let outlasted: Atomic<Bool> = Atomic(false)

  init(number: Int) {
    self.number = number
  }

  /// A cancelled effect is not heard, so it does not matter what that waits for.
  var isWaitingOnUnknown: Bool {
    knownWaits.load(ordering: .relaxed) == 0 && task.withLock { $0?.isCancelled == false }
  }

  /// It was once waited for in vain, so it probably listens to something that lasts.
  var hasOutlastedPatience: Bool {
    get { outlasted.load(ordering: .relaxed) }
    set { outlasted.store(newValue, ordering: .relaxed) }
  }

  func setTask(_ task: Task<Void, Never>) {
    self.task.withLock { $0 = task }
  }

  func cancel() {
    task.withLock { $0 }?.cancel()
  }

  func countKnownWaits(_ change: Int) {
    knownWaits.add(change, ordering: .relaxed)
  }
}
