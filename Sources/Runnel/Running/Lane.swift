/// The effects with one id, oldest first.
final class Lane {
  let id: AnyID
  @exclusivity(unchecked) var runs: Roster<Run> = Roster()

  /// How many of them are running.
  @exclusivity(unchecked) var runningCount: Int = 0

  /// The end of a throttle's interval.
  @exclusivity(unchecked) var pause: Alarm?

  init(id: AnyID) {
    self.id = id
  }

  var isIdle: Bool { runs.isEmpty && pause == nil }
  var nextWaiting: Run? { runs.first { $0.phase == .waiting } }
}
