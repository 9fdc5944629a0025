/// The ways in which real toolkits differ, for a ``FakeToolkit`` to play. By default it is prompt and reliable.
public struct FakeToolkitBehavior: Sendable {
  /// Which transitions stay under way until the test calls ``FakeToolkit/finishTransition()``.
  public enum Pace: CaseIterable, Sendable {
    /// None.
    case instant

    /// Those that are animated.
    case holdsAnimated

    /// All.
    case holdsAll
  }

  /// When a transition's result can be read back.
  public enum Timing: CaseIterable, Sendable {
    /// As soon as it starts.
    case atStart

    /// When it ends.
    case atEnd

    /// When it ends, and meanwhile the toolkit does not seem busy. Only the completion tells of it.
    case atEndUnseen
  }

  /// When a transition's completion is called.
  public enum Completion: CaseIterable, Sendable {
    /// When it ends.
    case once

    /// When it starts.
    case early

    /// When the test calls ``FakeToolkit/deliverLateCompletions()``.
    case late

    /// When it ends, and again when the test calls ``FakeToolkit/deliverLateCompletions()``.
    case twice

    /// Not at all.
    case never
  }

  /// Which transitions take time.
  public var pace: Pace

  /// When a transition's result can be read back.
  public var timing: Timing

  /// When a completion is called, for a dropped transition too.
  public var completion: Completion

  /// How many of the next transitions are dropped.
  public var transitionsToDrop: Int = 0

  /// Whether the end of a transition is also told through ``FakeToolkit/onChange``.
  public var notifiesAfterTransition: Bool = true

  /// Whether the end of a cancelled gesture is told through ``FakeToolkit/onChange``.
  public var notifiesAfterCancel: Bool = true

  /// Whether a stack loses its top screen as soon as a swipe begins, and regains it if that is cancelled.
  public var popsWhenSwipeBegins: Bool = true

  /// Makes a behavior.
  public init(pace: Pace = .instant, timing: Timing = .atStart, completion: Completion = .once) {
    self.pace = pace
    self.timing = timing
    self.completion = completion
  }
}
