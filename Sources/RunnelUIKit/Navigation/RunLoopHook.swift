#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// Calls a closure from the main run loop, in every common mode, until it is released.
  ///
  /// Only the main thread turns that loop, so its callbacks may assume the main actor.
  final class RunLoopHook {
    private let invalidate: () -> Void

    /// Calls `body` at the end of each turn, after UIKit's own work. It never wakes the run loop.
    init(afterEachTurn body: @escaping @MainActor () -> Void) {
      let activities: CFRunLoopActivity = [.beforeWaiting, .exit]
      let observer: CFRunLoopObserver? = CFRunLoopObserverCreateWithHandler(
        nil, activities.rawValue, true, CFIndex.max
      ) { _, _ in MainActor.assumeIsolated(body) }
      CFRunLoopAddObserver(CFRunLoopGetMain(), observer, .commonModes)
      invalidate = { CFRunLoopObserverInvalidate(observer) }
    }

    /// Calls `body` once.
    init(afterSeconds delay: Double, _ body: @escaping @MainActor () -> Void) {
      let timer: CFRunLoopTimer? = CFRunLoopTimerCreateWithHandler(
        nil, CFAbsoluteTimeGetCurrent() + delay, 0, 0, 0
      ) { _ in MainActor.assumeIsolated(body) }
      CFRunLoopAddTimer(CFRunLoopGetMain(), timer, .commonModes)
      invalidate = { CFRunLoopTimerInvalidate(timer) }
    }

    deinit { invalidate() }

    /// Asks for one more turn. What is changed at the end of a turn is not drawn without one.
    static func requestTurn() {
      CFRunLoopWakeUp(CFRunLoopGetMain())
    }
  }
#endif
