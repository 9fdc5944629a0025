/// Code that runs in a turn of the engine after a while on the store's clock, unless it is cancelled first.
///
/// Unchecked because the scheduler calls it only in turn with the store's other work.
package final class Alarm: @unchecked Sendable {
  private var body: (() -> Void)?
  private var callOff: (() -> Void)?

  package init(after delay: Duration, on engine: Engine, _ body: @escaping () -> Void) {
    self.body = body
    callOff = engine.scheduler.call(after: delay) { [self] in
      callOff = nil
      engine.turn { self.body.take()?() }
    }
  }

  package func cancel() {
    body = nil
    callOff.take()?()
  }
}
