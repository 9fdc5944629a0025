import Runnel
import RunnelNavigation

extension FakeToolkit {
  /// Whether the user can act on the app's screens: nothing is under way, and no foreign modal covers them.
  public var acceptsGestures: Bool { activity == nil && !window.hasForeignModal }

  /// Whether a gesture is waiting for ``finishGesture()`` or ``cancelGesture()``.
  public var isInGesture: Bool { activity != nil && !isInTransition }

  /// What the back menu lists: the screens under the top of the innermost visible stack that has any, root first.
  public var backMenu: [Screen] { backStack.map { window[$0].screens.dropLast() } ?? [] }

  /// Whether a push is on its way in, for ``interruptPush()``.
  public var canInterruptPush: Bool {
    guard case .push(_, let stack) = activity?.transition else { return false }
    return activity?.timing == .atStart && stack === backStack && !window.hasForeignModal
  }

  /// Taps Back, or picks from the back menu to pop several screens in one transition.
  public func goBack(by count: Int = 1) {
    guard allows("go back by \(count)", if: count > 0 && count <= backMenu.count), let stack = backStack
    else {
      return
    }
    window[stack].screens.removeLast(count)
    notify()
  }

  /// Starts to swipe back.
  public func beginSwipeBack() {
    guard allows("swipe back", if: backStack != nil), let stack = backStack else { return }
    let screens: [Screen] = window[stack].screens
    if behavior.popsWhenSwipeBegins { window[stack].screens.removeLast() }
    beginGesture(
      finish: { [unowned self] in window[stack].screens = screens.dropLast() },
      cancel: { [unowned self] in window[stack].screens = screens })
  }

  /// Grabs a screen that is being pushed: the push ends, and a swipe back begins before the toolkit is ever idle.
  public func interruptPush() {
    guard canInterruptPush, let push = activity.take() else {
      return onMisuse("There is no push to interrupt.")
    }
    beginSwipeBack()
    push.announce()
  }

  /// Starts to pull the topmost modal down.
  public func beginPullDown() {
    guard allows("pull down a sheet", if: !modals.isEmpty) else { return }
    beginGesture(finish: { [unowned self] in window.modals.removeLast() }, cancel: {})
  }

  /// Pulls the topmost modal all the way down.
  public func pullDown() {
    guard allows("pull down a sheet", if: !modals.isEmpty) else { return }
    beginPullDown()
    finishGesture()
  }

  /// Carries the swipe or pull through.
  public func finishGesture() {
    guard isInGesture else { return onMisuse("There is no gesture to finish.") }
    finishActivity()
  }

  /// Lets go, so that the screen slides back.
  public func cancelGesture() {
    guard isInGesture else { return onMisuse("There is no gesture to cancel.") }
    activity.take()?.cancel()
    if behavior.notifiesAfterCancel { notify() }
  }

  /// Taps a button of the topmost modal, an alert. The alert goes first, and then `handler` runs.
  public func answerAlert(_ handler: (Screen) -> Void) {
    guard allows("answer an alert", if: !modals.isEmpty) else { return }
    let alert: Screen = window.modals.removeLast().screen
    beginGesture(finish: {}, cancel: {})
    handler(alert)
    finishGesture()
  }

  /// Has a presented screen dismiss itself, and all that are over it, without asking the route.
  public func dismissDirectly(_ screen: Screen) {
    guard allows("dismiss \(name(screen))", if: modals.contains { $0 === screen }) else { return }
    window.apply(.dismiss(screen))
    notify()
  }

  /// Whether other code has presented something over the topmost screen. Meanwhile, presentations are dropped. It goes
  /// when the screen under it does.
  public var hasForeignModal: Bool {
    get { window.hasForeignModal }
    set {
      guard !newValue || allows("present a foreign modal", if: root != nil) else { return }
      window.hasForeignModal = newValue
      notify()
    }
  }

  /// Fails the test unless the user could do this now.
  func allows(_ gesture: String, if isPossible: Bool) -> Bool {
    if acceptsGestures, isPossible { return true }
    let cause: String =
      activity != nil ? " during a transition or gesture" : hasForeignModal ? " under a foreign modal" : ""
    onMisuse("Nobody could \(gesture)\(cause).\nThe window shows \(picture).")
    return false
  }

  private var backStack: Screen? {
    window.visiblePath.last { window[$0].kind == .stack && window[$0].screens.count > 1 }
  }

  private func beginGesture(finish: @escaping () -> Void, cancel: @escaping () -> Void) {
    activity = Activity(finish: finish, cancel: cancel) { [unowned self] in notify() }
    notify()
  }
}
