import RunnelNavigation
import RunnelTesting
import Testing

@MainActor struct FakeToolkitTests {
  private final class Plain {}

  private let stack = Plain(), first = Plain(), second = Plain()
  private let window = FakeToolkit<Plain>()

  private func perform(_ transition: RouteTransition<Plain>) { window.perform(transition, animated: true) {} }

  private func expectFailure(_ words: String, _ body: () -> Void) {
    withKnownIssue(nil, body, matching: { $0.description.contains(words) })
  }

  @Test func `what a real toolkit could not do fails the test`() {
    perform(.setStack([first], in: stack))
    expectFailure("no root") { perform(.present(second, as: .sheet)) }
    perform(.setRoot(stack))
    expectFailure("twice") { perform(.push(first, onto: stack)) }
    expectFailure("another stack") { perform(.setStack([stack], in: second)) }
    expectFailure("not in the container") { perform(.pop(to: second, in: stack)) }
    expectFailure("not in the container") { perform(.select(first, in: second)) }
    expectFailure("in the window already") { perform(.present(first, as: .sheet)) }
    expectFailure("not presented") { perform(.dismiss(second)) }
    #expect(window.picture == "[Plain]")
    window.behavior.pace = .holdsAnimated
    perform(.present(second, as: .cover))
    expectFailure("under way") { perform(.dismiss(second)) }
    window.finishTransition()
    expectFailure("still presented") { perform(.setRoot(first)) }
  }

  @Test func `what a user could not do fails the test`() {
    perform(.setRoot(first))
    expectFailure("go back") { window.goBack() }
    expectFailure("pull down") { window.pullDown() }
    expectFailure("tap tab 0") { window.tapTab(at: 0) }
    expectFailure("no gesture") { window.cancelGesture() }
  }

  @Test(
    arguments: zip(
      FakeToolkitBehavior.Completion.allCases, [[0, 1, 1], [1, 1, 1], [0, 0, 1], [0, 1, 2], [0, 0, 0]]))
  func `completions come when the behavior says`(completion: FakeToolkitBehavior.Completion, counts: [Int]) {
    var count = 0
    window.behavior = .init(pace: .holdsAll, timing: .atEnd, completion: completion)
    window.perform(.setRoot(first), animated: false) { count += 1 }
    #expect(count == counts[0] && window.root == nil && window.isBusy)
    window.finishTransition()
    #expect(count == counts[1] && window.root === first && !window.isBusy)
    window.deliverLateCompletions()
    #expect(count == counts[2])
  }
}
