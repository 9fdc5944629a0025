import Runnel
import RunnelNavigation

extension FakeToolkit {
  /// Whether a transition is waiting for ``finishTransition()``.
  public var isInTransition: Bool { activity?.transition != nil }

  /// Starts a transition, as ``behavior`` says. The navigator calls this.
  public func perform(
    _ transition: RouteTransition<Screen>, animated: Bool, completion: @escaping @MainActor () -> Void
  ) {
    let description: String = transition.description(name: name)
    transitions.append(description)
    if animated { animatedTransitions.append(description) }
    if let objection = activity == nil
      ? window.objection(to: transition) : "another transition or a gesture is under way"
    {
      onMisuse("The toolkit cannot \(description): \(objection).\nThe window shows \(picture).")
      return completion()
    }
    let behavior: FakeToolkitBehavior = behavior
    let complete: () -> Void = { [unowned self] in
      if [.late, .twice].contains(behavior.completion) { lateCompletions.append(completion) }
      if [.once, .twice].contains(behavior.completion) { completion() }
    }
    if drops(transition) { return behavior.completion == .early ? completion() : complete() }
    if behavior.timing == .atStart { window.apply(transition) }
    activity = Activity(
      transition: transition, timing: behavior.timing,
      finish: { [unowned self] in if behavior.timing != .atStart { window.apply(transition) } },
      announce: { [unowned self] in
        complete()
        if behavior.notifiesAfterTransition { notify() }
      })
    if behavior.completion == .early { completion() }
    if behavior.pace == .instant || (behavior.pace == .holdsAnimated && !animated) { finishActivity() }
  }

  /// Ends the transition that is under way. The navigator may then start another.
  public func finishTransition() {
    guard isInTransition else { return onMisuse("There is no transition to finish.") }
    finishActivity()
  }

  /// Ends transitions until the navigator starts no more.
  public func finishTransitions() {
    while isInTransition { finishActivity() }
  }

  /// Calls the completions that ``FakeToolkitBehavior/Completion`` has held back so far, oldest first.
  public func deliverLateCompletions() {
    for completion in lateCompletions.takeAll() { completion() }
    forgetReleasedContainers()
  }

  func finishActivity() {
    activity?.finish()
    // The transition holds its screens, so it goes before anyone is told.
    let announce: (() -> Void)? = activity.take()?.announce
    announce?()
    forgetReleasedContainers()
  }

  private func drops(_ transition: RouteTransition<Screen>) -> Bool {
    if case .present = transition, !hasWindow || window.hasForeignModal { return true }
    guard behavior.transitionsToDrop > 0 else { return false }
    behavior.transitionsToDrop -= 1
    return true
  }
}
