import Runnel

// What each kind of move does, before any task resumes.
extension Playthrough {
  /// The user's possible actions, in the generators' order.
  struct Options {
    let actions: [Feature.Action]
    let digests: [ActionNames.Digest]
  }

  var options: Options {
    let actions: [Feature.Action] = scenario.actions(in: journal.state)
    return Options(actions: actions, digests: names.digests(of: actions))
  }

  /// Returns `false`, having done nothing, if the move is not possible now.
  func begin(_ kind: Move.Kind) -> Bool {
    switch kind {
    case .send(let name):
      let options: Options = options
      guard let index = options.digests.firstIndex(of: ActionNames.digest(of: name)) else { return false }
      return send(optionAt: index, of: options)
    case .event(let name):
      guard let event = scenario.events.first(where: { $0.name == name }) else { return false }
      event.happen()
    case .answer(let name, let skipping, let fails):
      guard let request = scenario.server.pending(name, skipping: skipping), !fails || request.error != nil
      else { return false }
      scenario.server.answer(request, failing: fails)
    case .wait:
      guard let deadline = world.clock.nextDeadline else { return false }
      passTime(notAfter: deadline)
    case .pause(let milliseconds):
      passTime(notAfter: world.now + .milliseconds(milliseconds))
    }
    return true
  }

  private func passTime(notAfter limit: Duration) {
    let before: Duration = world.now
    _ = world.clock.wakeNext(notAfter: limit)
    timePassed = world.now - before
  }

  /// Whether `move` sends an action that the user could not take at any point of this history.
  func neverOffered(_ move: Move) -> Bool {
    guard case .send(let name) = move.kind, !moves.contains(where: { $0.kind == move.kind }) else {
      return false
    }
    let digest: ActionNames.Digest = ActionNames.digest(of: name)
    return !states.contains { names.digests(of: scenario.actions(in: $0)).contains(digest) }
  }

  /// `index` must be the first of the options with its description.
  func send(optionAt index: Int, of options: Options) -> Bool {
    let action: Feature.Action = options.actions[index]
    for other in index + 1..<options.digests.count
    where options.digests[other] == options.digests[index]
      && !differences(from: action, to: options.actions[other]).isEmpty
    {
      problem = Problem(
        .impossibleMove,
        """
        The scenario offers different actions that are all described as \(names.name(at: index, of: options.actions)), so a history cannot \
        say which is meant.
        Offer only one of them, or give their payloads descriptions that differ within the first 2,000 characters.
        """)
      return false
    }
    _ = handle.send(action)
    return true
  }
}
