import Foundation
import RunnelNavigation
import RunnelTesting

/// One seeded run of route changes, gestures and callbacks, against one variant of the toolkit.
@MainActor final class History {
  struct Removed { weak var screen: FlowScreen? }

  let random: RandomSource
  let rig: Rig
  var window: FakeToolkit<FlowScreen> { rig.window }
  var steps: [String] = []
  var problems: [String] = []

  /// Whether the toolkit drops transitions.
  let drops: Bool

  // What the user has done.
  var removed: [Removed] = []
  var deeds: Set<String> = []
  var lastTap: String?
  var pendingRemoval = Removed()

  private var changer: RouteChanger
  private let firstState: Flow.State

  init(seed: Int) {
    random = RandomSource(seed: UInt64(seed))
    changer = RouteChanger(random: random)
    var behavior = FakeToolkitBehavior(
      pace: random.pick([.instant, .holdsAnimated, .holdsAnimated, .holdsAll]),
      timing: random.pick([.atStart, .atStart, .atEnd, .atEndUnseen]),
      completion: random.pick(FakeToolkitBehavior.Completion.allCases))
    // A toolkit that seems idle and says that it has finished cannot be told from one that has.
    if behavior.timing == .atEndUnseen, behavior.completion == .early { behavior.completion = .once }
    behavior.notifiesAfterTransition = random.oneIn(2)
    behavior.notifiesAfterCancel = !random.oneIn(3)
    behavior.popsWhenSwipeBegins = !random.oneIn(3)
    drops = random.oneIn(3)
    firstState = changer.makeState(depth: 2)
    rig = Rig(firstState, behavior)
    window.onMisuse = { [unowned self] in problems.append($0) }
    if !random.oneIn(4) { finishTransitionsWithCallbacks() }
  }

  func step() async {
    if window.isInTransition, random.oneIn(2) {
      if window.canInterruptPush, random.oneIn(2) { return interruptPush() }
      return note("finish transition", window.finishTransition)
    }
    if window.isInGesture, random.oneIn(2) { return endGesture() }
    switch random.value(in: 0...19) {
    case 0...8 where window.acceptsGestures: makeGesture()
    case 9: note("late completions", window.deliverLateCompletions)
    case 10: note("needless callback", window.notify)
    // Past the stall limit, a transition that cannot be seen is rightly taken to have been dropped.
    case 11 where window.isBusy || !window.isInTransition:
      steps.append("wait")
      await rig.waitOutStall()
    case 12...14 where drops: obstruct()
    case 15: replaceState()
    default: changeRoute()
    }
  }

  func note(_ step: String, _ body: () -> Void) {
    steps.append("\(step), at \(window.picture)")
    body()
  }

  private func finishTransitionsWithCallbacks() {
    while window.isInTransition {
      window.finishTransition()
      window.notify()
    }
  }

  private func changeRoute() {
    lastTap = nil
    note("change the route") {
      rig.edit { state in
        for _ in 0..<random.pick([1, 1, 2]) {
          let all = state.all
          changer.change(random.pick(all + all.filter { $0.kind != .page } + [state]).name, in: &state)
        }
      }
    }
  }

  private func replaceState() {
    lastTap = nil
    switch random.value(in: 0...2) {
    case 0: note("rehydrate the same state") { rig.store.rehydrate(rig.store.state) }
    case 1: note("rehydrate the first state") { rig.store.rehydrate(firstState) }
    default:
      note("rehydrate from JSON") {
        do {
          rig.store.rehydrate(
            try JSONDecoder().decode(Flow.State.self, from: JSONEncoder().encode(rig.store.state)))
        } catch {
          problems.append("\(error)")
        }
      }
    }
  }

  private func obstruct() {
    switch random.value(in: 0...3) {
    case 0: note("toggle the window") { window.hasWindow.toggle() }
    case 1 where window.hasForeignModal || (window.acceptsGestures && window.root != nil):
      note("toggle a foreign modal") { window.hasForeignModal.toggle() }
    default: note("drop a transition") { window.behavior.transitionsToDrop += 1 }
    }
  }
}
