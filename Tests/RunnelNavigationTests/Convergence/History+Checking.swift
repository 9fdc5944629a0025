import RunnelNavigation
import RunnelTesting

extension History {
  /// Lets everything finish. Time passes only for a toolkit that withholds a callback or drops transitions.
  func comeToRest() async {
    if window.isInGesture { endGesture() }
    window.behavior.transitionsToDrop = 0
    if drops { (window.hasForeignModal, window.hasWindow) = (false, true) }
    let isReliable = !drops && tellsOfEachEnd && window.behavior.notifiesAfterCancel
    for _ in 0..<200 {
      window.finishTransitions()
      let count = window.transitions.count
      if !isReliable { await rig.waitOutStall() }
      if window.transitions.count == count { return }
    }
    problems.append("The transitions never end.")
  }

  func checkRest() {
    let (state, shown) = (rig.store.state, window.pictures)
    let wanted = state.pictures(onMore: shown.onMore.filter { deeds.contains("More of \($0)") })
    check(shown.layers == wanted, "The window shows \(shown.layers), and the route is \(wanted).")
    let invented = rig.reportsByScreen.filter { !deeds.contains($0) }
    check(invented.isEmpty, "The user did not \(invented).")

    let count = window.transitions.count
    window.deliverLateCompletions()
    window.notify()
    check(window.transitions.count == count, "A needless callback started a transition.")

    let names = state.all.map(\.name).sorted()
    check(rig.census.coordinators == names, "\(rig.census.coordinators) are alive, for the route \(names).")
    check(rig.census.living(FlowScreen.self).allSatisfy { $0.handler != nil }, "A screen has leaked.")
    check(rig.census.living(Lifecycle.self).count == names.count, "A lifecycle has leaked.")
    check(rig.census.living(Store<Flow>.self).count == names.count, "A store has leaked.")

    guard canTellUserFromToolkit else { return }
    let survivors = removed.compactMap(\.screen?.name)
    check(survivors.isEmpty, "The user removed \(survivors), which are still in the route.")
    for bar in state.all where bar.tabs.tags.contains(where: { bar.tabs[$0]?.name == lastTap }) {
      check(bar.tabs[bar.tabs.selection]?.name == lastTap, "The user's last tap on a tab was lost.")
    }
  }

  private var tellsOfEachEnd: Bool { window.behavior.notifiesAfterTransition || completesOnTime }
  private var completesOnTime: Bool { [.once, .twice].contains(window.behavior.completion) }

  /// A deferred push that ends in silence and is then undone looks just like one that was dropped. And after a dismissal is
  /// dropped in silence, the user's own looks just like its late arrival.
  private var canTellUserFromToolkit: Bool {
    (window.behavior.timing == .atStart || tellsOfEachEnd)
      && (!drops || ![.late, .never].contains(window.behavior.completion))
  }

  private func check(_ condition: Bool, _ problem: @autoclosure () -> String) {
    if !condition { problems.append(problem()) }
  }
}
