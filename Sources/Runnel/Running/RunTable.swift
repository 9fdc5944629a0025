/// One instance's effects, and the policies between those that share an id.
final class RunTable {
  /// Where one effect stands in the table.
  struct Seat {
    fileprivate let ticket: Roster<Run>.Ticket
    fileprivate var lane: Lane?
    fileprivate var laneTicket: Roster<Run>.Ticket = 0
  }

  private(set) var runs: Roster<Run> = Roster()
  private var lanes: [AnyID: Lane] = [:]

  var isEmpty: Bool { runs.isEmpty && lanes.isEmpty }

  func add(_ run: Run) {
    var seat: Seat = Seat(ticket: runs.append(run))
    if let id = run.job.id {
      let lane: Lane = lanes[id] ?? addLane(id)
      (seat.lane, seat.laneTicket) = (lane, lane.runs.append(run))
    }
    run.seat = seat
  }

  /// Notes that `run` now takes up room in its lane.
  func didProceed(_ run: Run) {
    run.seat?.lane?.runningCount += 1
  }

  /// Starts `run`, holds it back or drops it, as its policy says.
  func admit(_ run: Run) {
    guard let lane = run.seat?.lane else { return run.proceed() }
    switch run.job.policy.rule {
    case .latest:
      cancelRivals(of: run, in: lane)
      run.proceed()
    case .debounce(let pause):
      cancelRivals(of: run, in: lane)
      run.proceed(after: pause)
    case .first:
      if lane.runs.contains(where: { $0 !== run && $0.phase != .dormant }) {
        run.cancel()
      } else {
        run.proceed()
      }
    case .atMost:
      startWaiting(in: lane)
    case .throttle:
      for rival in lane.runs where rival !== run && rival.phase == .waiting { rival.cancel() }
      if lane.pause == nil { endPause(of: lane) }
    }
  }

  func remove(_ run: Run, wasRunning: Bool) {
    guard let seat = run.seat.take() else { return }
    runs.remove(seat.ticket)
    guard let lane = seat.lane else { return }
    lane.runs.remove(seat.laneTicket)
    if wasRunning {
      lane.runningCount -= 1
      startWaiting(in: lane)
    }
    dropIfIdle(lane)
  }

  /// Cancels the effects with `id`, but for those that come after `serial` in the effect of `work`.
  func cancel(id: AnyID, before serial: Int, in work: Work) {
    guard let lane = lanes[id] else { return }
    lane.pause.take()?.cancel()
    for run in lane.runs where !(run.work === work && run.isToCome(after: serial)) { run.cancel() }
    dropIfIdle(lane)
  }

  func cancelAll() {
    // The lanes go first, so that the end of one effect does not start the next in its queue.
    for lane in lanes.values { lane.pause.take()?.cancel() }
    lanes = [:]
    for run in runs { run.seat?.lane = nil }
    for run in runs { run.cancel() }
  }

  private func addLane(_ id: AnyID) -> Lane {
    let lane: Lane = Lane(id: id)
    lanes[id] = lane
    return lane
  }

  /// A newer effect that has yet to begin is spared, whichever action returned it. It will cancel this one in its turn.
  private func cancelRivals(of run: Run, in lane: Lane) {
    for rival in lane.runs where rival !== run && !rival.isToCome(after: run.serial) { rival.cancel() }
  }

  private func startWaiting(in lane: Lane) {
    while let next = lane.nextWaiting, case .atMost(let limit) = next.job.policy.rule,
      lane.runningCount < limit
    {
      next.proceed()
    }
  }

  private func endPause(of lane: Lane) {
    lane.pause = nil
    guard let next = lane.nextWaiting, case .throttle(let interval) = next.job.policy.rule else {
      return dropIfIdle(lane)
    }
    next.proceed()
    lane.pause = Alarm(after: interval, on: next.node.engine) { [self, node = next.node] in
      endPause(of: lane)
      node.setNeedsTidying()
    }
  }

  private func dropIfIdle(_ lane: Lane) {
    if lane.isIdle { lanes[lane.id] = nil }
  }
}
