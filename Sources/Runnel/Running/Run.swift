/// One `.run` effect, from the step that returned it to its end, through every wait and attempt.
///
/// All decisions are made here, on the store's actor. The task only does the work, so it does not matter whether
/// the work heeds cancellation. Unchecked because its task touches it only after hopping back to that actor.
final class Run: @unchecked Sendable {
  enum Phase {
    /// A later part of a sequence, or not reached yet in this step.
    case dormant

    /// Held back by its policy.
    case waiting

    /// At work, or between two attempts.
    case running

    case over
  }

  let serial: Int
  let node: Node
  let job: Job
  let work: Work
  @exclusivity(unchecked) private(set) var phase: Phase = .dormant

  /// The number of the one attempt that is heard. It moves on whenever that attempt is given up.
  @exclusivity(unchecked) private(set) var attemptNumber: Int = 0

  /// Its place in its node's table.
  @exclusivity(unchecked) var seat: RunTable.Seat?

  private var workTicket: Roster<Run>.Ticket = 0
  private let epoch: Node.Epoch
  private var task: Task<Void, Never>?
  private var alarm: Alarm?
  private var completion: Engine.Completion?

  private var engine: Engine { node.engine }
  private var info: EffectInfo { EffectInfo(run: self) }

  /// Whether the instance that returned it is still the one in its place.
  var isInstanceLive: Bool { !node.isEnded && node.epoch == epoch }

  init(_ job: Job, at node: Node, for work: Work) {
    serial = node.engine.nextSerial()
    self.node = node
    self.job = job
    self.work = work
    epoch = node.epoch
    workTicket = work.add(self)
    if node.isEnded { cancel() } else { node.makeRuns().add(self) }
  }

  /// Whether it was returned after whatever has `serial`, and has not begun.
  func isToCome(after serial: Int) -> Bool {
    phase == .dormant && self.serial > serial
  }

  /// Puts the effect to its policy.
  func begin(then completion: Engine.Completion?) {
    guard phase == .dormant else { return completion?(false) ?? () }
    self.completion = completion
    phase = .waiting
    for observer in engine.observers { observer.didStart(info) }
    node.makeRuns().admit(self)
  }

  /// Lets the work start at the end of this step, unless it is cancelled first.
  func proceed() {
    if phase != .running { node.runs?.didProceed(self) }
    phase = .running
    engine.launches.append(self)
  }

  func proceed(after delay: Duration) {
    alarm = Alarm(after: delay, on: engine) { [self] in proceed() }
  }

  func launch() {
    guard phase == .running else { return }
    let attempt: Attempt = Attempt(of: self)
    if let limit = job.timeout { setTimeout(limit) }
    task = engine.scheduler.start(effect: serial) {
      await attempt.perform(attempt.work, on: attempt.isolation)
    }
  }

  /// Hears that the present attempt's work returned or threw.
  func attemptDidEnd(error: (any Error)?) {
    task = nil
    if let error { fail(error) } else { end(.finished) }
  }

  func cancel() {
    guard phase != .over else { return }
    work.wasCancelled = true
    skip()
  }

  /// Ends the effect without counting its action as cancelled.
  func skip() {
    guard phase != .over else { return }
    giveUpAttempt()
    end(.cancelled)
  }

  /// An attempt is not heard during time travel, so it cannot be late then. It gets its time again.
  private func setTimeout(_ limit: Duration) {
    alarm = Alarm(after: limit, on: engine) { [self] in
      if engine.isShowingPast { setTimeout(limit) } else { fail(TimeoutError(limit: limit)) }
    }
  }

  private func fail(_ error: any Error) {
    giveUpAttempt()
    if let delay = job.retry?.delay(
      afterFailures: attemptNumber, error: error, random: engine.surroundings.random)
    {
      return proceed(after: delay)
    }
    if let action = job.recover?(error) {
      engine.enqueue(
        Request(kind: .action(action), node: node, epoch: epoch, cause: .effect(serial), work: work))
    } else {
      work.fail(with: error, at: node)
    }
    end(.failed(error, isCaught: job.recover != nil))
  }

  private func giveUpAttempt() {
    attemptNumber += 1
    alarm.take()?.cancel()
    task.take()?.cancel()
  }

  private func end(_ ending: EffectInfo.Ending) {
    let last: Phase = phase
    phase = .over
    alarm.take()?.cancel()
    node.runs?.remove(self, wasRunning: last == .running)
    if node.key != nil { node.setNeedsTidying() }
    if last != .dormant { for observer in engine.observers { observer.didEnd(info, ending) } }
    if case .finished = ending { completion.take()?(true) } else { completion.take()?(false) }
    work.remove(run: workTicket)
  }
}
