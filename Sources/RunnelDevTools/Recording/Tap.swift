/// One thing that a store did, kept as it was so that noting it costs little. It becomes text only when it is written out.
///
/// A class, so that a ring moves one word for it.
final class RecordedEvent: Sendable {
  enum Kind: Sendable {
    /// `action` is `nil` for a step without one. `state` is the root's, afterwards.
    case step(StepSummary, action: (any Sendable)?, state: any Sendable)
    case start(effect: Int, step: Int, id: AnyID?, owner: String)
    case end(effect: Int, EffectInfo.Ending)
    case signal(any Sendable, step: Int, owner: String)
    case note(String, step: Int)
  }

  struct StepSummary: Sendable {
    let number: Int
    let kind: StaticString
    let cause: Step.Cause
    var reducerTime: Duration?
    var owner: String?
  }

  let time: Duration
  let kind: Kind

  init(time: Duration, kind: Kind) {
    self.time = time
    self.kind = kind
  }
}

/// Where a recording begins.
struct RecordingStart: Sendable {
  let feature: String
  let date: Double
  var step: Int
  var time: Duration
  var state: any Sendable

  /// The store's clock at `date`.
  let dateTime: Duration

  init<Feature>(_ handle: Handle<Feature>) {
    let root: Node = handle.engine.root ?? handle.node
    feature = root.featureName
    date = handle.engine.scheduler.timeIntervalSince1970
    step = max(0, handle.engine.stepCount)
    time = handle.engine.scheduler.now
    dateTime = time
    state = root.boxedPresentState
  }
}

/// Turns what an engine does into events. Unchecked because it is used only on the store's actor.
final class Tap: EngineObserver, @unchecked Sendable {
  private let engine: Engine
  private let sink: (RecordedEvent) -> Void
  // No access to these overlaps another, and checking that would cost time on every step.
  @exclusivity(unchecked) private var reducerStart: ContinuousClock.Instant = .now
  @exclusivity(unchecked) private var reducerTime: Duration = .zero

  init(_ engine: Engine, sink: @escaping (RecordedEvent) -> Void) {
    self.engine = engine
    self.sink = sink
    if engine.root != nil { engine.observers.append(self) }
  }

  /// Safe on any thread.
  func stop() {
    engine.post { [self] in engine.observers.removeAll { $0 === self } }
  }

  func note(_ text: String) {
    emit(.note(text, step: engine.stepCount))
  }

  func willReduce() {
    reducerStart = .now
  }

  func didReduce() {
    reducerTime = reducerStart.duration(to: .now)
  }

  func didStep(_ step: Step) {
    guard let state = engine.root?.boxedPresentState else { return }
    func summary(_ kind: StaticString, time: Duration? = nil, owner: Node? = nil) -> RecordedEvent.StepSummary
    {
      RecordedEvent.StepSummary(
        number: step.number, kind: kind, cause: step.cause, reducerTime: time, owner: owner?.path)
    }
    switch step.kind {
    case .action(let action): emit(.step(summary("action", time: reducerTime), action: action, state: state))
    case .update(let node, _): emit(.step(summary("update", owner: node), action: nil, state: state))
    case .replacement(let node, _, _):
      emit(.step(summary("replacement", owner: node), action: nil, state: state))
    case .launch: emit(.step(summary("launch"), action: nil, state: state))
    }
  }

  func didStart(_ effect: EffectInfo) {
    emit(.start(effect: effect.number, step: effect.step, id: effect.id, owner: effect.node.path))
  }

  func didEnd(_ effect: EffectInfo, _ ending: EffectInfo.Ending) {
    emit(.end(effect: effect.number, ending))
  }

  func didSignal(_ signal: any Sendable, at node: Node) {
    emit(.signal(signal, step: engine.stepCount, owner: node.path))
  }

  private func emit(_ kind: RecordedEvent.Kind) {
    sink(RecordedEvent(time: engine.scheduler.now, kind: kind))
  }
}
